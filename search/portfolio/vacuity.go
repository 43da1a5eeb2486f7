package portfolio

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/lower"
)

// The allowance for finding a run of the givens, and for finding their first state where that is all it takes.
const (
	runTime   = 8 * time.Second
	startTime = 2 * time.Second
)

// vacuity looks for a run of the givens of a theorem that has been proved. It gives nil where the
// goal is plain `false`, since then their contradiction is the point.
func (j *job) vacuity(ctx context.Context) *finding {
	if j.theorem.Goal.Term == ir.False {
		return nil
	}
	j.status("looking for a run of the givens")
	usual := runTime
	if _, isPure := startOfPure(j.theorem.Givens); isPure {
		usual = startTime
	}
	ctx, stop := j.allowance(ctx, usual)
	defer stop()
	return j.anyRun(ctx, j.theorem.Givens)
}

// anyRun looks for a run of some formulas.
func (j *job) anyRun(ctx context.Context, givens []ir.Clause) *finding {
	if start, ok := startOfPure(givens); ok {
		givens = start
	}
	return j.probe(ctx, givens, ir.False, lower.Options{Whole: true})
}

// probe asks a side question: whether another goal follows from some givens.
func (j *job) probe(ctx context.Context, givens []ir.Clause, goal *ir.Term, options lower.Options) *finding {
	other := *j.theorem
	other.Givens, other.Goal.Term, other.Decreases, other.Using = givens, goal, nil, nil
	if !slices.ContainsFunc(givens, func(c ir.Clause) bool { return c.Term.Has(ir.HasProgram) }) {
		other.Invariants = nil
	}
	sys, failed := j.lower(ctx, j.file, &other, options)
	if failed != nil {
		return failed
	}
	return j.race(ctx, j.aside(sys))
}

// startOfPure applies to givens that are conditions on the first state, at most one program made of
// statements alone, and perhaps a quiet environment. These have a run from every state that meets
// the conditions, so it gives just those.
func startOfPure(givens []ir.Clause) (start []ir.Clause, ok bool) {
	programs := 0
	for _, given := range givens {
		for _, part := range conjuncts(given.Term) {
			switch {
			case !part.Has(ir.NotState | ir.HasProgram):
				start = append(start, ir.Clause{Term: part, Span: given.Span})
			case part.Op == ir.OpProgram && programs == 0 && pure(part.Stmt, map[*ir.Proc]bool{}):
				programs++
			case part.Op != ir.OpAlways || slices.ContainsFunc(conjuncts(part.Args[0]), mayMove):
				return nil, false
			}
		}
	}
	return start, true
}

// conjuncts flattens a conjunction as it was written.
func conjuncts(t *ir.Term) []*ir.Term {
	if t.Op != ir.OpAnd {
		return []*ir.Term{t}
	}
	return slices.Concat(ir.Map(t.Args, conjuncts)...)
}

// mayMove reports false for `stable(e)`, which an environment that does nothing satisfies.
func mayMove(t *ir.Term) bool {
	if t == ir.True {
		return false
	}
	if t.Op != ir.OpEq || t.Has(ir.HasStepFact|ir.HasTemporal) {
		return true
	}
	idle := func(side *ir.Term) *ir.Term {
		return ir.Transform(side, func(part *ir.Term) *ir.Term {
			if part.Op == ir.OpVar && part.Index == 2 {
				return part.Var.Primed(1)
			}
			return nil
		})
	}
	return idle(t.Args[0]) != idle(t.Args[1])
}

func pure(s ir.Stmt, seen map[*ir.Proc]bool) bool {
	switch s := s.(type) {
	case *ir.Spec:
		return false
	case *ir.Invoke:
		if seen[s.Proc] {
			return true
		}
		seen[s.Proc] = true
		return s.Proc.Body != nil && pure(s.Proc.Body, seen)
	}
	inside, _ := ir.Children(s)
	return !slices.ContainsFunc(inside, func(s ir.Stmt) bool { return !pure(s, seen) })
}
