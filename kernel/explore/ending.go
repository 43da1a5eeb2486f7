package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// The reductions do not keep fair cycles, but they do keep whether there is any infinite path at
// all. So beside the search for a fair cycle runs a reduced one, which settles the matter if the
// system always comes to an end, and is given up at the first cycle that it meets. It also serves
// where only the goal's counter keeps the full search from being reduced.

// unfairly is a system in which every infinite path is a counterexample. A step that changes nothing
// becomes final, since the reductions would leave it out.
// It may forget some slots, and then has more paths.
func unfairly(sys *system.System, forgotten ...*ir.Var) *system.System {
	out, recurring := *sys, sys.Recurring()
	out.Marks, out.Transitions = nil, ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition {
		plain := *t
		plain.Pending = nil
		for _, slot := range forgotten {
			forget(&plain, slot)
		}
		return &plain
	})
	sliced := system.Slice(&out) // first, since it may leave a step with nothing to change
	for i, t := range sliced.Transitions {
		switch {
		case len(t.Updates) > 0 || t.Kind.Final():
		case recurring[i]:
			t.Kind = system.End
		default:
			t.Guard = ir.False
		}
	}
	if len(forgotten) > 0 {
		dropSubsumed(sliced.Transitions)
	}
	return sliced
}

// goalCounters are those that no other slot takes its value from. A step has a variant for each move of such a counter,
// and a stubborn set with one variant needs all that can enable the others.
func goalCounters(sys *system.System) (counters []*ir.Var) {
	for _, thread := range sys.Threads {
		feeds := func(u system.Update) bool {
			return u.Slot != thread.Counter && system.SupportOf(u.Value).Has(thread.Counter)
		}
		if thread.Goal && thread.Counter != nil &&
			!slices.ContainsFunc(sys.Transitions, func(t *system.Transition) bool { return slices.ContainsFunc(t.Updates, feeds) }) {
			counters = append(counters, thread.Counter)
		}
	}
	return counters
}

func forget(t *system.Transition, slot *ir.Var) {
	t.Guard = ir.And(slices.DeleteFunc(slices.Clone(ir.Conjuncts(t.Guard)), func(c *ir.Term) bool { return system.SupportOf(c).Has(slot) })...)
	t.Updates = slices.DeleteFunc(slices.Clone(t.Updates), func(u system.Update) bool { return u.Slot == slot })
}

// dropSubsumed disables each transition for which another does the same, under a part of its guard.
func dropSubsumed(transitions []*system.Transition) {
	for _, t := range transitions {
		subsumes := func(u *system.Transition) bool {
			return u != t && u.Kind == t.Kind && slices.Equal(u.Updates, t.Updates) && slices.Equal(u.Inputs, t.Inputs) &&
				!slices.ContainsFunc(ir.Conjuncts(u.Guard), func(c *ir.Term) bool { return !slices.Contains(ir.Conjuncts(t.Guard), c) })
		}
		if slices.ContainsFunc(transitions, subsumes) {
			t.Guard = ir.False
		}
	}
}

// reductions are those that apply. Symmetry is preferred, being cheaper for each state.
func (p *Program) reductions() reductions {
	if narrowing := p.newNarrowing(); narrowing != nil {
		return reductions{narrowing: narrowing}
	}
	if symmetry := p.newSymmetry(); symmetry != nil {
		return reductions{symmetry: symmetry}
	}
	stubborn := p.newStubborn()
	return reductions{stubborn: stubborn, postpones: stubborn != nil}
}

// keepsFairness reports whether the search must tell fair cycles from others, which no reduction does.
func (p *Program) keepsFairness() bool { return p.Cycles && len(p.system.Marks) > 0 }

// startEnding starts the reduced search, if a reduction applies. Preparing that takes work for each pair of
// transitions, and for each initial state. So it waits until the full search has done as much, and has met no cycle.
func (s *search) startEnding() {
	const pairsInUnit = 8
	if g := s.graph; s.triedEnding || g.cyclic || g.work < len(s.transitions)*len(s.transitions)/pairsInUnit || g.store.len() < 2*g.initials {
		return
	}
	s.triedEnding = true
	counters := goalCounters(s.system)
	if !s.Cycles && len(counters) == 0 {
		return // the full search has had the same reductions
	}
	prepare := func(forgotten ...*ir.Var) (*Program, reductions) {
		p := Compile(unfairly(s.system, forgotten...))
		p.StopWith(s.ctx)
		return p, p.reductions()
	}
	p, r := prepare()
	if r.stubborn != nil && len(counters) > 0 {
		p, r = prepare(counters...)
	}
	if r != (reductions{}) {
		s.ending = p.newGraph(s.breadth, r, s.workerPool, s.Memory/4)
	}
}

// alwaysEnds gives the reduced search some more work, and reports whether it has shown that there
// is no counterexample.
func (s *search) alwaysEnds(work int) bool {
	g := s.ending
	if g == nil {
		return false
	}
	const lead = 8
	if g.isAheadOf(s.graph) {
		work *= lead
	}
	for !g.finished() && g.work < work && !g.reducesLittle() {
		g.advance(work - g.work)
	}
	futile := g.goal != none || g.doubt != 0 || g.full || g.Stopped()
	if !futile && !g.finished() && (g.reducesLittle() || g.savesFewStates()) {
		g.reductions = reductions{}
		futile = !g.isAheadOf(s.graph)
	}
	if futile || len(g.fairComponents().fair) > 0 {
		s.ending = nil
		return false
	}
	return g.finished() && !g.Stopped()
}

// isAheadOf reports whether g has twice the levels of another graph, which shows that its reduction has saved much.
func (g *graph) isAheadOf(other *graph) bool {
	levels := func(g *graph) int { return len(g.parents.approach(uint32(g.store.len() - 1))) }
	return levels(g) >= 2*levels(other)
}
