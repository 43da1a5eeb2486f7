package portfolio

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/parvc/parvc/backend/clock"
)

// What may follow the end of a theorem's time. Together they stay below a second.
const (
	windDown   = 100 * time.Millisecond // for the searches to hand in their best attempts
	explaining = 400 * time.Millisecond // for the sequent that is still open
	abandon    = windDown + explaining + 50*time.Millisecond
	reaping    = 200 * time.Millisecond // for the last solvers to be gone
)

// A limit is the cause of a context that ended because time or memory ran out.
type limit string

func (l limit) Error() string { return string(l) }

// A Panic is a bug in parvc that was caught in one of its goroutines.
type Panic struct {
	Value string
	Stack []byte
}

func (p *Panic) Error() string { return "internal fault: " + p.Value }

// caught runs f, and returns its error or its panic.
func caught(f func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &Panic{fmt.Sprint(value), debug.Stack()}
		}
	}()
	return f()
}

// bounded gives the context in which one theorem is decided.
func (v *verifier) bounded(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	if v.Memory > 0 {
		go v.watchHeap(ctx, cancel)
	}
	if v.Timeout <= 0 {
		return ctx, func() { cancel(nil) }
	}
	ctx, stop := clock.WithTimeoutCause(ctx, v.Timeout, limit(fmt.Sprintf("the time limit of %v was reached", v.Timeout)))
	return ctx, func() { stop(); cancel(nil) }
}

// watchHeap bounds the stages that keep no account of their own memory.
func (v *verifier) watchHeap(ctx context.Context, cancel context.CancelCauseFunc) {
	const interval = 25 * time.Millisecond
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	over := func() bool {
		metrics.Read(heap)
		return heap[0].Value.Uint64() > uint64(v.Memory/4*3) // the runtime and the solvers need the rest
	}
	for tick := time.Tick(interval); ctx.Err() == nil; <-tick {
		if over() {
			debug.FreeOSMemory()
			if over() {
				cancel(v.memoryLimit())
			}
		}
	}
}

func (v *verifier) memoryLimit() limit {
	if v.Memory <= 0 {
		return "memory ran out"
	}
	return limit("the memory limit of " + humanize.Bytes(uint64(v.Memory)) + " was reached")
}

// whyEnded words the end of a context.
func whyEnded(ctx context.Context) string {
	if reached, ok := errors.AsType[limit](context.Cause(ctx)); ok {
		return string(reached)
	}
	return interrupted
}

const interrupted = "the search was interrupted"

// part gives a context with a fraction of the time that ctx has left, or with otherwise if that has no end.
func part(ctx context.Context, fraction float64, otherwise time.Duration) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		otherwise = time.Duration(fraction * float64(time.Until(deadline)))
	}
	return clock.WithTimeoutCause(ctx, otherwise, limit("its part of the time limit was used up"))
}

// allowance gives the context for a question beside the proof. That has some usual time, more under
// a time limit of over a minute, and at least as long as the proof took.
func (j *job) allowance(ctx context.Context, usual time.Duration) (context.Context, context.CancelFunc) {
	return clock.WithTimeout(ctx, max(j.scaled(usual), clock.Since(j.started)))
}

func (j *job) scaled(usual time.Duration) time.Duration {
	return time.Duration(float64(usual) * max(1, j.Timeout.Minutes()))
}

// extended gives a context that ends a while after ctx does.
func extended(ctx context.Context, extra time.Duration) (context.Context, context.CancelFunc) {
	longer, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(extra, cancel) })
	return longer, func() { stop(); cancel() }
}

// drain waits until the solvers of the searches that have been told to stop are gone. It does not
// wait for the searches, which may be in the middle of something.
func (v *verifier) drain() {
	for deadline := clock.Now().Add(reaping); v.pool.Watched() && clock.Now().Before(deadline); {
		time.Sleep(200 * time.Microsecond)
	}
}
