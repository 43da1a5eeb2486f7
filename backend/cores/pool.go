// Package cores shares a fixed number of cores among searches, in proportion to their weights.
// A search holds a Share, and asks it how many cores it may use or has its solvers paused through it.
// Shares change only how soon a search gets somewhere, never where.
package cores

import (
	"slices"
	"sync"
	"time"

	"github.com/parvc/parvc/backend/clock"
)

// slice is how long a grant stands while some share waits.
const slice = 20 * time.Millisecond

// A Pool hands its cores to the shares that have had the least for their weight.
type Pool struct {
	size int

	mu      sync.Mutex
	shares  []*Share
	granted time.Time
	timer   *time.Timer
	watched int
}

// NewPool makes a pool of some cores.
func NewPool(size int) *Pool { return &Pool{size: size} }

// Join adds a search that can keep up to most cores busy. Leave must follow.
func (p *Pool) Join(weight float64, most int) *Share {
	s := &Share{pool: p, weight: weight, most: most, pausedAt: clock.Now(), watchers: map[*func(bool)]bool{}}
	p.update(func() {
		s.had = p.front()
		p.shares = append(p.shares, s)
	})
	return s
}

// Watched reports whether any share, present or past, still has a watcher.
func (p *Pool) Watched() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.watched > 0
}

// update charges the shares for the time since the last grant, makes a change, and grants anew.
func (p *Pool) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := clock.Now()
	for _, s := range p.shares {
		s.had += now.Sub(p.granted).Seconds() * float64(s.Cores()) / s.weight
	}
	// A share that has all it can use builds up no claim on later.
	front := p.front()
	for _, s := range p.shares {
		s.had = max(s.had, front-slice.Seconds())
	}
	change()
	p.granted = now
	if p.timer != nil {
		p.timer.Stop()
	}
	if contested := p.grant(now); contested {
		p.timer = time.AfterFunc(slice, func() { p.update(func() {}) })
	}
}

// front is the least that a share which wants more has had, or else the most that any has had.
func (p *Pool) front() (had float64) {
	wanting := false
	for _, s := range p.shares {
		switch wants := s.Cores() < s.most; {
		case wants && (!wanting || s.had < had):
			had, wanting = s.had, true
		case !wanting:
			had = max(had, s.had)
		}
	}
	return had
}

func (p *Pool) grant(now time.Time) (contested bool) {
	grants := make([]int, len(p.shares))
	after := func(i int) float64 { return p.shares[i].had + slice.Seconds()*float64(grants[i])/p.shares[i].weight }
	for range p.size {
		next := -1
		for i, s := range p.shares {
			if grants[i] < s.most && (next < 0 || after(i) < after(next)) {
				next = i
			}
		}
		if next >= 0 {
			grants[next]++
		}
	}
	for i, s := range p.shares {
		s.give(grants[i], now)
		contested = contested || grants[i] < min(s.most, p.size)
	}
	return contested
}

func (p *Pool) remove(s *Share) {
	p.shares = slices.DeleteFunc(p.shares, func(other *Share) bool { return other == s })
	s.give(1, clock.Now()) // so that what is left of its search can finish
}
