package soak

import (
	"context"
	"slices"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
)

// A problem is a case that has been loaded.
type problem struct {
	file    *ir.File
	theorem *ir.Theorem
}

func load(c Case) (problem, error) {
	file, errs := frontend.Load("case.par", []byte(c.String()), frontend.Options{Under: ir.Fused})
	if file == nil {
		return problem{}, errs
	}
	return problem{file, file.Theorems[len(file.Theorems)-1]}, nil
}

func (p problem) holds(ctx context.Context, f *ir.Term, run *trace.Run) eval.Truth {
	return eval.Holds(ctx, p.file, p.theorem.Globals, f, run)
}

func (p problem) givens() []*ir.Term {
	return ir.Map(p.theorem.Givens, func(c ir.Clause) *ir.Term { return c.Term })
}

// valid has the evaluator alone decide a finite theorem: it is true if box(givens, goal) holds in
// every state.
func (p problem) valid(ctx context.Context) eval.Truth {
	givens, goal := p.givens(), p.theorem.Goal.Term
	for goal.Op == ir.OpImplies {
		givens, goal = append(givens, goal.Args[0]), goal.Args[1]
	}
	return p.everywhere(ctx, givens, goal)
}

// empty has the evaluator alone decide whether the givens have no run.
func (p problem) empty(ctx context.Context) eval.Truth {
	return p.everywhere(ctx, p.givens(), ir.False)
}

func (p problem) everywhere(ctx context.Context, givens []*ir.Term, goal *ir.Term) eval.Truth {
	box := ir.Make(ir.OpBox, ir.Bool, ir.Make(ir.OpAnd, ir.Bool, givens...), goal)
	result := eval.True
	for _, start := range p.starts(ctx) {
		start.Shape = trace.Finite
		result = min(result, p.holds(ctx, box, start))
		if result == eval.False {
			return result
		}
	}
	if ctx.Err() != nil {
		return eval.Unknown
	}
	return result
}

// A budget is a context that ends once it has been asked so often whether it has. The evaluator asks
// at fixed intervals of work, so its answers under a budget do not depend on the machine.
type budget struct {
	context.Context
	left int
}

func withBudget(ctx context.Context, questions int) context.Context { return &budget{ctx, questions} }

func (r *budget) Err() error {
	r.left--
	if r.left < 0 {
		return context.DeadlineExceeded
	}
	return r.Context.Err()
}

// refutes reports whether a whole run is a counterexample, through its goal or a check in any entry.
func (p problem) refutes(ctx context.Context, run *trace.Run) eval.Truth {
	truths := map[eval.Outcome]eval.Truth{eval.Refutes: eval.True, eval.Rejected: eval.False}
	result := truths[eval.Replay(ctx, p.file, p.theorem, run).Outcome]
	for i := 0; i < len(run.Steps) && result != eval.True; i++ {
		failing := *run
		failing.Failure = &trace.Failure{Step: i}
		result = max(result, truths[eval.Replay(ctx, p.file, p.theorem, &failing).Outcome])
	}
	return result
}

// bruteForce replays the shortest runs with an idle environment, up to a number of prefixes, and
// reports whether one is a counterexample.
func (p problem) bruteForce(ctx context.Context, prefixes int) bool {
	givens := ir.Make(ir.OpAnd, ir.Bool, p.givens()...)
	queue := p.starts(ctx)
	for ; len(queue) > 0 && prefixes > 0 && ctx.Err() == nil; queue = queue[1:] {
		prefixes--
		for _, run := range completions(queue[0]) {
			if p.refutes(ctx, run) == eval.True {
				return true
			}
		}
		for _, longer := range successors(queue[0]) {
			if len(queue) <= prefixes && p.holds(ctx, givens, longer) != eval.False {
				queue = append(queue, longer)
			}
		}
	}
	return false
}

// successors extends a prefix by each step that changes at most one variable.
func successors(prefix *trace.Run) []*trace.Run {
	state := finalState(prefix)
	runs := []*trace.Run{extended(prefix, state, state, false), extended(prefix, state, state, true)}
	for i, v := range prefix.Globals {
		for _, x := range values(v.Type) {
			if x != state[i] {
				after := slices.Clone(state)
				after[i] = x
				runs = append(runs, extended(prefix, after, after, false))
			}
		}
	}
	return runs
}
