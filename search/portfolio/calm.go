package portfolio

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/lower"
)

// calmTime is the allowance for finding a counterexample in which the environment does nothing.
const calmTime = time.Second

// calm looks for a counterexample without interference in place of one that has some, so that a
// report blames the environment only where that seems to be needed.
func (j *job) calm(ctx context.Context, w *witness) *witness {
	hasProgram := slices.ContainsFunc(j.theorem.Givens, func(c ir.Clause) bool { return c.Term.Has(ir.HasProgram) })
	if !hasProgram || !interferes(w.run) {
		return w
	}
	ctx, stop := j.allowance(ctx, calmTime)
	defer stop()
	alone := *j.theorem
	alone.Givens = append(slices.Clip(alone.Givens), ir.Clause{Term: ir.Closed(alone.Globals), Span: alone.Span})
	sys, failed := j.lower(ctx, j.file, &alone, lower.Options{Whole: !isPrefix(w.run)})
	if failed != nil {
		return w
	}
	q := j.aside(sys)
	q.engines = j.Engines
	q.judge = func(ctx context.Context, run *trace.Run) eval.Judgement {
		return eval.Replay(ctx, j.file, j.theorem, run)
	}
	if f := j.race(ctx, q); f.refutes() {
		return f.witness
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
