package portfolio

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/lower"
)

// quietTime is the allowance for finding a counterexample in which the environment does nothing.
const quietTime = time.Second

// withoutInterference looks for a counterexample without interference in place of one that has some, so that a
// report blames the environment only where that seems to be needed.
func (j *job) withoutInterference(ctx context.Context, w *candidate) *candidate {
	hasProgram := slices.ContainsFunc(j.theorem.Givens, func(c ir.Clause) bool { return c.Term.Has(ir.HasProgram) })
	if !hasProgram || !interferes(w.run) {
		return w
	}
	ctx, stop := j.allowance(ctx, quietTime)
	defer stop()
	alone := *j.theorem
	alone.Givens = append(slices.Clip(alone.Givens), ir.Clause{Term: ir.Closed(alone.Globals), Span: alone.Span})
	problem, err := j.kernel.LowerOther(ctx, &alone, j.lowering(lower.Options{Whole: !isPrefix(w.run)}))
	if err != nil {
		return w
	}
	q := j.sideQuestion(problem)
	q.engines, q.replay = j.Engines, true
	if f := j.race(ctx, q); f.refutes() {
		return f.candidate
	}
	return w
}

func interferes(run *trace.Run) bool {
	for i, step := range run.Steps {
		next := run.Next
		if i+1 < len(run.Steps) {
			next = run.Steps[i+1].State
		} else if run.Shape == trace.Lasso {
			next = run.Steps[run.Loop].State
		}
		if step.After != nil && !slices.Equal(step.After, next) {
			return true
		}
	}
	return false
}
