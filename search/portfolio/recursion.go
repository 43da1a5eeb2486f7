package portfolio

import (
	"context"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/lower"
)

// The levels to which a recursion of unknown depth is unfolded, at first and at most.
const (
	firstDepth = 4
	lastDepth  = 256
)

// shallowTime is what the search of one shallow unfolding gets where there is no time limit.
const shallowTime = 30 * time.Second

// settleRecursion is settleWith, for a program that may call itself. It tries induction where the
// theorem is the procedure's own `ensures`, and then unfolds ever deeper while some run is cut off.
func (j *job) settleRecursion(ctx context.Context, lemmas []*ir.Theorem) *finding {
	options := lower.Options{Lemmas: lemmas}
	if proc := j.theorem.Ensures; proc != nil && proc.Recursive {
		options.Recursion = lower.Recursion{Induction: true}
		first, stop := part(ctx, 1.0/2, abstractionTime)
		f := j.settleWith(first, options)
		stop()
		if f.empty() || f.refutes() {
			return f
		}
	}
	options.Recursion = lower.Recursion{Depth: firstDepth}
	f := j.settleWith(ctx, options)
	for reachesCutOff(f) && ctx.Err() == nil && options.Recursion.Depth < lastDepth {
		if shallow := j.searchShallow(ctx, options); shallow.refutes() {
			return shallow
		}
		options.Recursion.Depth *= 2
		deeper := j.settleWith(ctx, options)
		if !deeper.empty() && !deeper.refutes() && (!reachesCutOff(deeper) || len(deeper.system.Transitions) <= len(f.system.Transitions)) {
			break
		}
		f = deeper
	}
	return f
}

// reachesCutOff reports whether a deeper unfolding may do better.
func reachesCutOff(f *finding) bool {
	return f.system != nil && f.system.CutOff && f.candidate != nil && !f.refutes() && !f.empty()
}

// searchShallow looks for a counterexample among the runs that are not cut off.
func (j *job) searchShallow(ctx context.Context, options lower.Options) *finding {
	ctx, stop := part(ctx, 1.0/4, shallowTime)
	defer stop()
	options.Recursion.Shallow = true
	problem, err := j.kernel.LowerOther(ctx, j.theorem, j.lowering(options))
	if err != nil {
		return unlowered(ctx, err)
	}
	return j.race(ctx, question{problem: problem, engines: j.Engines, replay: true})
}
