package portfolio

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/sizes"
)

const (
	proverWeight    = 8
	proverHeadStart = 250 * time.Millisecond // in which an easy theorem has the machine to itself
	sideHeadStart   = time.Second            // of the small sizes on a side question; it ends when they are done
	sizesModesty    = 0.85

	// Each round of the search at sizes has four times the states and twice the time of the last.
	firstStates = 4000
	leastStates = 1000
	firstTime   = 250 * time.Millisecond
	firstSizes  = 5 // that the first round may settle
	mostRounds  = 9
	solverRound = 3 // the first in which a size also gets the solver's searches
)

// settleSizes looks for a proof for all sizes and, beside that, for a counterexample at some size.
func (j *job) settleSizes(ctx context.Context, space *sizes.Space, lemmas []*ir.Theorem) *finding {
	proving, stopProving := context.WithCancel(ctx)
	defer stopProving()
	refuting, stopRefuting := context.WithCancel(ctx)
	defer stopRefuting()
	waiting, stopWaiting := context.WithCancel(refuting)
	defer stopWaiting()
	l := &ladder{job: j, space: space, settled: stopProving}
	climbed := make(chan error, 1)
	go func() {
		sleep(waiting, proverHeadStart)
		climbed <- caught(func() error { l.search(refuting); return nil })
	}()
	f := j.settleSymbolic(proving, lemmas)
	if f.empty() {
		return f
	}
	stopWaiting()
	if j.Solver == nil {
		defer time.AfterFunc(3*unaidedTime, stopRefuting).Stop()
	}
	if f.refutes() {
		stopRefuting()
	}
	var err error
	select {
	case err = <-climbed:
	case <-afterEnd(refuting, windDown):
	}
	return l.outcome(ctx, f, err)
}

// afterEnd is closed a while after a context ends.
func afterEnd(ctx context.Context, extra time.Duration) <-chan struct{} {
	ended := make(chan struct{})
	context.AfterFunc(ctx, func() { time.AfterFunc(extra, func() { close(ended) }) })
	return ended
}

// outcome adds what the sizes showed to the finding for all of them.
func (l *ladder) outcome(ctx context.Context, f *finding, fault error) *finding {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.least != nil {
		return l.least
	}
	if l.covered != nil {
		return l.covered
	}
	if f.fault == nil {
		f.fault = fault
	}
	if f.fault == nil {
		f.fault = l.fault
	}
	if ctx.Err() != nil && !slices.Contains(f.obstacles, whyEnded(ctx)) {
		f.obstacles = slices.Insert(f.obstacles, 0, whyEnded(ctx))
	}
	proved := 0
	for proved < len(l.rungs) && l.rungs[proved].proved {
		proved++
	}
	for _, r := range l.rungs {
		if r.sizedJob != nil && !r.proved {
			f.reach.size = l.space.Name(r.size)
		}
	}
	if upTo := l.space.UpTo(proved); upTo != "" {
		f.obstacles = append(f.obstacles, "it is proved for "+upTo+", but not for all sizes")
	}
	return f
}
