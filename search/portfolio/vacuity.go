package portfolio

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/verdict"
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
	usual, givens, keep := runTime, j.theorem.Givens, func(*ir.Term) bool { return true }
	if start, isPure := startOfPure(givens); isPure {
		usual, givens, keep = startTime, start, aboutStart
	}
	ctx, stop := j.allowance(ctx, usual)
	defer stop()
	problem, err := j.kernel.LowerGivens(ctx, keep, j.lowering(lower.Options{}))
	if err != nil {
		return unlowered(ctx, err)
	}
	if !seesOnlyInstances(problem.System()) {
		return j.race(ctx, j.sideQuestion(problem))
	}
	first, stopFirst := part(ctx, 0.75, usual)
	defer stopFirst()
	found := j.race(first, j.sideQuestion(problem))
	if found.empty() {
		return found
	}
	return j.scrutinise(ctx, problem, givens, found)
}

func aboutStart(t *ir.Term) bool { return !t.Has(ir.NotState | ir.HasProgram) }

// anyRun looks for a run of some formulas.
func (j *job) anyRun(ctx context.Context, givens []ir.Clause) *finding {
	if start, ok := startOfPure(givens); ok {
		givens = start
	}
	return j.probe(ctx, givens, ir.False, lower.Options{Whole: true})
}

// probe asks a side question: whether another goal follows from some givens.
func (j *job) probe(ctx context.Context, givens []ir.Clause, goal *ir.Term, options lower.Options) *finding {
	problem, err := j.kernel.LowerOther(ctx, verdict.Variant(j.theorem, givens, goal), j.lowering(options))
	if err != nil {
		return unlowered(ctx, err)
	}
	return j.race(ctx, j.sideQuestion(problem))
}

// startOfPure applies to givens that are conditions on the first state, at most one program made of
// statements alone, and perhaps a quiet environment. These have a run from every state that meets
// the conditions, so it gives just those.
func startOfPure(givens []ir.Clause) (start []ir.Clause, ok bool) {
	programs := 0
	for _, given := range givens {
		for _, part := range conjuncts(given.Term) {
			switch {
			case aboutStart(part):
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
