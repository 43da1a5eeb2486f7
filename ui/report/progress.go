package report

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/ir"
)

const (
	refresh   = 200 * time.Millisecond // also how long work goes unmentioned
	clearLine = "\r\x1b[K"
)

// Progress keeps one line at the foot of a terminal that says what the searches are doing. A nil
// Progress shows nothing. Its methods may be called from any goroutine.
type Progress struct {
	screen *os.File
	start  time.Time
	timer  *time.Timer

	mu      sync.Mutex
	running []*ir.Theorem
	status  map[*ir.Theorem]string // finished theorems stay, so that a late word cannot revive them
	drawn   bool
	stopped bool
}

// ShowProgress starts the display, or returns nil if screen is not a terminal.
func ShowProgress(screen *os.File) *Progress {
	if !IsTerminal(screen) {
		return nil
	}
	p := &Progress{screen: screen, start: clock.Now(), status: map[*ir.Theorem]string{}}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer = time.AfterFunc(refresh, p.draw)
	return p
}

// Update records what is being done for a theorem. An empty status says that the work is over.
func (p *Progress) Update(theorem *ir.Theorem, status string) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if _, known := p.status[theorem]; !known {
		p.running = append(p.running, theorem)
	}
	p.status[theorem] = status
	if status == "" {
		p.running = slices.DeleteFunc(p.running, func(t *ir.Theorem) bool { return t == theorem })
	}
}

// Finish takes a theorem off the line, and keeps the line out of the way while report writes.
func (p *Progress) Finish(theorem *ir.Theorem, report func()) {
	p.Update(theorem, "")
	if p != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.erase()
	}
	report()
}

// Stop removes the line for good.
func (p *Progress) Stop() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = true
	p.timer.Stop()
	p.erase()
}

func (p *Progress) erase() {
	if p.drawn {
		p.write("")
	}
}

func (p *Progress) draw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopped {
		return
	}
	doing := ir.Map(p.running, func(t *ir.Theorem) string { return t.Name + ": " + p.status[t] })
	style := StyleFor(p.screen)
	line := fmt.Sprintf("[%.0f s] %s", clock.Since(p.start).Seconds(), strings.Join(doing, "; "))
	p.write(style.paint(faint, clip(line, style.width()-1)))
	p.timer.Reset(refresh)
}

func (p *Progress) write(line string) {
	p.drawn = line != ""
	_, _ = io.WriteString(p.screen, clearLine+line) // the verdicts do not depend on it
}
