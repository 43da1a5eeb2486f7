package portfolio

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/sample"
)

// misreadStates is the budget of each search for a run that a goal seems to rule out, and does not.
const misreadStates = 20_000

var unblocked = ir.Make(ir.OpNot, ir.Bool, ir.Blocked)

// glance is a search of states with a budget.
func (j *job) glance(ctx context.Context, sys *system.System, states int) explore.Outcome {
	states = min(states, cmp.Or(j.mostStates, states))
	outcome, err := explore.Search(ctx, sys, explore.Options{Dive: divesWithin(leastDiving + 4*states), Jobs: max(1, j.Jobs/j.workers), MaxStates: states, NoReduction: j.NoReduction, Log: j.log})
	if err != nil {
		panic(err) // a fault in the search, which the job reports
	}
	return outcome
}

// leastDiving is the work that a glance has for random walks, however few states it may keep.
const leastDiving = 1 << 17

// divesWithin shares some work among all the dives of a search. Where that samples, each round asks for four times
// as much as the last, even if it finds hardly any new states.
func divesWithin(work int) func(*explore.Program, explore.Effort) *explore.Trail {
	return func(p *explore.Program, effort explore.Effort) *explore.Trail {
		if work == 0 {
			return nil
		}
		effort.Work = min(effort.Work, work)
		work -= effort.Work
		return sample.Dive(p, effort)
	}
}

// wholeRuns is the system of the runs of the givens that break another goal. It is nil unless it is exact.
func (j *job) wholeRuns(ctx context.Context, goal *ir.Term) *system.System {
	problem, err := j.kernel.LowerOther(ctx, verdict.Variant(j.theorem, j.theorem.Givens, goal), j.lowering(lower.Options{Whole: true}))
	if err != nil || problem.System().Inexact != "" {
		return nil
	}
	return problem.System()
}

// deadlock looks for a run that is blocked for ever, of which `finally` asks nothing.
func (j *job) deadlock(ctx context.Context) []Remark {
	isFinally := func(t *ir.Term) bool { return t.Op == ir.OpFinally }
	if !j.theorem.Runs || !slices.ContainsFunc(conjuncts(j.theorem.Goal.Term), isFinally) {
		return nil
	}
	moves := ir.Make(ir.OpEventually, ir.Bool, unblocked)
	sys := j.wholeRuns(ctx, ir.Make(ir.OpAlways, ir.Bool, moves))
	mayBlock := func(t *system.Transition) bool { return t.Kind == system.Step && t.Blocked != ir.False }
	if sys == nil || !slices.ContainsFunc(sys.Transitions, mayBlock) {
		return nil
	}
	outcome := j.glance(ctx, sys, misreadStates)
	if outcome.Kind != explore.Found {
		return nil
	}
	return []Remark{{j.theorem.Goal.Span, "some run deadlocks before its end, and `finally` asks nothing of it; `always not blocked` shows that run"}}
}

// starvation looks for a run in which one branch waits for ever, which `always not blocked` allows while others move.
func (j *job) starvation(ctx context.Context) []Remark {
	if !j.theorem.Runs || !slices.Contains(conjuncts(j.theorem.Goal.Term), ir.Make(ir.OpAlways, ir.Bool, unblocked)) {
		return nil
	}
	sys := j.wholeRuns(ctx, ir.False)
	if sys == nil {
		return nil
	}
	waiters := slices.DeleteFunc(slices.Clone(sys.Threads), func(t *system.Thread) bool { return !mayWait(sys, t) })
	if len(waiters) == 0 {
		return nil
	}
	watching, watched := withIdler(sys, waiters)
	outcome := j.glance(ctx, watching, misreadStates/16) // a cycle is only looked for among all the states so far
	if outcome.Kind != explore.Found && outcome.Kind != explore.Empty {
		outcome = j.glance(ctx, watching, misreadStates)
	}
	if outcome.Kind != explore.Found {
		return nil
	}
	run, err := watching.Run(outcome.Path)
	if err != nil {
		return nil
	}
	idler := waiters[watched(outcome.Path)].Branch
	for _, place := range run.Steps[len(run.Steps)-1].Places {
		if place.Branch == idler {
			return []Remark{{place.Span, fmt.Sprintf("%s can wait here for ever while others move, which `always not blocked` allows", idler.Name)}}
		}
	}
	return nil
}

// mayWait reports whether a thread is an innermost branch that can block.
func mayWait(sys *system.System, t *system.Thread) bool {
	blocks := func(at system.Location) bool { return at.Waits != nil && at.Waits != ir.False }
	isChild := func(other *system.Thread) bool { return other.Parent == t }
	return t.Parent != nil && t.Branch != nil && slices.ContainsFunc(t.Locations, blocks) && !slices.ContainsFunc(sys.Threads, isChild)
}

// withIdler keeps those infinite paths of a system on which one of some threads, which has not
// ended, makes no active step from some point on. The function tells from a path which one that is.
func withIdler(sys *system.System, threads []*system.Thread) (*system.System, func(*system.Path) int) {
	idler := ir.NewVar("idler", ir.Range(ir.Number(-1), ir.Number(int64(len(threads)-1))), ir.Slot)
	is := func(i int) *ir.Term { return ir.Eq(idler.Term(), ir.Number(int64(i))) }
	out := *sys
	out.Slots, out.Init = append(slices.Clip(sys.Slots), idler), ir.And(sys.Init, is(-1))
	out.Marks = append(slices.Clip(sys.Marks), system.Mark{Name: "a branch idles"})
	var allPending []system.Pending
	for mark := range out.Marks {
		allPending = append(allPending, system.Pending{Mark: mark, When: ir.True})
	}
	out.Transitions = nil
	idles := ir.False
	for i, t := range threads {
		idles = ir.Or(idles, ir.And(is(i), t.Active))
		out.Transitions = append(out.Transitions, &system.Transition{
			Kind: system.Silent, Guard: ir.And(is(-1), t.Active), Blocked: ir.False, Pending: allPending,
			Updates: []system.Update{{Slot: idler, Value: ir.Number(int64(i))}},
		})
	}
	for _, t := range sys.Transitions {
		if t.Kind.Final() {
			continue
		}
		kept := *t
		kept.Pending = append(slices.Clip(t.Pending), system.Pending{Mark: len(sys.Marks), When: ir.Not(idles)})
		if i := slices.Index(threads, t.Thread); i >= 0 && t.Kind == system.Step {
			kept.Guard = ir.And(t.Guard, ir.Or(t.Blocked, ir.Not(is(i))))
		}
		out.Transitions = append(out.Transitions, &kept)
	}
	return &out, func(p *system.Path) int {
		return p.Moves[slices.IndexFunc(p.Moves, func(m system.Move) bool { return m.Transition < len(threads) })].Transition
	}
}
