package explore

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// The reductions do not keep fair cycles, but they do keep whether there is any infinite path at
// all. So beside the search for a fair cycle runs a reduced one, which settles the matter if the
// system always comes to an end, and is given up at the first cycle that it meets.

// unfairly is a system in which every infinite path is a counterexample. A step that changes nothing
// becomes final, since the reductions would leave it out.
func unfairly(sys *system.System) *system.System {
	out, recurring := *sys, sys.Recurring()
	out.Marks, out.Transitions = nil, ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition {
		plain := *t
		plain.Pending = nil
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
	return sliced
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
	if g := s.graph; g.cyclic || g.work < len(s.transitions)*len(s.transitions) || g.store.len() < 2*g.initials {
		return
	}
	s.reduced = true
	p := Compile(unfairly(s.system))
	p.StopWith(s.ctx)
	if r := p.reductions(); r != (reductions{}) {
		s.ending = p.newGraph(s.breadth, r, s.workerPool, s.Memory/4)
	}
}

// alwaysEnds gives the reduced search some more work, and reports whether it has shown that there
// is no counterexample.
func (s *search) alwaysEnds(work int) bool {
	g := s.ending
	for g != nil && !g.finished() && g.work < work && !g.reducesLittle() {
		g.advance(work - g.work)
	}
	if g == nil || g.goal != none || g.doubt != 0 || g.full || g.Stopped() || g.reducesLittle() || g.savesFewStates() || len(g.fairComponents().fair) > 0 {
		s.ending = nil
		return false
	}
	return g.finished() && !g.Stopped()
}
