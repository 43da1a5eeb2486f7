// Package clock is the time that limits are measured in. It stands still while the user has parvc
// suspended, so Ctrl-Z costs a theorem nothing.
package clock

import (
	"context"
	"sync"
	"time"
)

var (
	mu      sync.RWMutex // held for the whole of a pause, so that a timer which fires just after it sees it
	stopped time.Duration
)

// Pause stops the clock while wait runs. Nothing in wait may read the clock.
func Pause(wait func()) {
	mu.Lock()
	defer mu.Unlock()
	began := time.Now()
	wait()
	stopped += time.Since(began)
}

// Now is the time, less all pauses so far.
func Now() time.Time {
	mu.RLock()
	defer mu.RUnlock()
	return time.Now().Add(-stopped)
}

// Since is how long ago a time of this clock was.
func Since(t time.Time) time.Duration { return Now().Sub(t) }

// AfterFunc calls f after a while, on the clock that now reads. Stop reports whether it came in time.
func AfterFunc(now func() time.Time, d time.Duration, f func()) (stop func() bool) {
	const shortestWait = 5 * time.Millisecond
	var mu sync.Mutex
	var timer *time.Timer
	due, over := now().Add(d), false
	mu.Lock()
	defer mu.Unlock()
	timer = time.AfterFunc(d, func() {
		mu.Lock()
		defer mu.Unlock()
		switch left := due.Sub(now()); {
		case over:
		case left > 0:
			timer.Reset(max(left, shortestWait))
		default:
			over = true
			f()
		}
	})
	return func() (inTime bool) {
		mu.Lock()
		defer mu.Unlock()
		timer.Stop()
		inTime, over = !over, true
		return inTime
	}
}

// WithTimeout is context.WithTimeout on this clock.
func WithTimeout(ctx context.Context, d time.Duration) (context.Context, context.CancelFunc) {
	return WithTimeoutCause(ctx, d, context.DeadlineExceeded)
}

// WithTimeoutCause is context.WithTimeoutCause on this clock. Only the cause tells a timeout from a cancellation.
func WithTimeoutCause(ctx context.Context, d time.Duration, cause error) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	if d <= 0 {
		cancel(cause)
	}
	stop := AfterFunc(Now, d, func() { cancel(cause) })
	return &limited{ctx, Now().Add(d)}, func() {
		stop()
		cancel(nil)
	}
}

type limited struct {
	context.Context
	due time.Time
}

// Deadline is in real time, supposing that no further pause comes.
func (l *limited) Deadline() (time.Time, bool) {
	own := time.Now().Add(-Since(l.due))
	if outer, ok := l.Context.Deadline(); ok && outer.Before(own) {
		return outer, true
	}
	return own, true
}
