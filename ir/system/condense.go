package system

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// Condense is a Slice with fewer and smaller states, for a search that visits them one by one. Up to its first state
// with an enabled final transition, a path of it is a Path of s. It has a counterexample exactly when s has one.
// Its invariants need not be those of s.
func Condense(s *System) *System {
	s = Slice(s)
	if s.FoldConstants && s.Monitor == nil {
		s.ignoreDoomed()
		s = s.withConstantsFolded()
	}
	if s.ResetDead && s.Monitor == nil {
		s.resetDead()
	}
	s.separateSequences()
	return s
}

// separateSequences changes the transitions in place. After `q[i] := append(q[i], x)` each cell of a spread array
// mentions all the others, although where it changes it reads only itself.
func (s *System) separateSequences() {
	const mostCells, deepest = 256, 6
	for _, t := range s.Transitions {
		if len(t.Updates) > mostCells {
			continue
		}
		t.Updates = ir.Map(t.Updates, func(u Update) Update {
			if u.Slot.Type.Kind == ir.KindSeq {
				u.Value = simplifyArms(u.Value, deepest)
			}
			return u
		})
	}
}

// simplifyArms simplifies what is chosen by a condition under that condition.
func simplifyArms(t *ir.Term, depth int) *ir.Term {
	if t.Op != ir.OpIte || depth == 0 {
		return t
	}
	return ir.Ite(t.Args[0], simplifyArms(ir.Under(t.Args[0], t.Args[1]), depth-1), simplifyArms(t.Args[2], depth-1))
}

// firstValues are those that Init gives to scalar slots.
func (s *System) firstValues() map[*ir.Var]*ir.Term {
	first := map[*ir.Var]*ir.Term{}
	for _, c := range ir.Conjuncts(s.Init) {
		if v, value := Test(c); v != nil && v.Role == ir.Slot {
			first[v] = value
		}
	}
	return first
}

// withConstantsFolded puts its first value in the place of each slot that is never given another.
// That can disable a transition, and so make more slots constant.
func (s *System) withConstantsFolded() *System {
	const mostRounds = 4
	out, open := *s, s.firstValues()
	for _, t := range s.Threads {
		delete(open, t.Counter)
	}
	folded := map[*ir.Var]bool{}
	for range mostRounds {
		constants := out.unchanged(open)
		if len(constants) == 0 {
			break
		}
		for slot := range constants {
			delete(open, slot.Var)
			folded[slot.Var] = true
		}
		fold := constants.Rewriter().Apply
		out.Transitions = ir.Map(out.Transitions, func(t *Transition) *Transition { return t.folded(fold) })
	}
	switch {
	case len(folded) == 0:
		return s
	case out.SafetyOnly():
		return Slice(&out)
	}
	// A loop has to close in each slot that mattered before.
	return out.slice(ir.Map(keep(s.Slots, func(v *ir.Var) bool { return !folded[v] }), (*ir.Var).Term))
}

// unchanged is those of some slots that no transition takes away from the given values.
func (s *System) unchanged(values map[*ir.Var]*ir.Term) ir.Bindings {
	constants := ir.Bindings{}
	for slot, value := range values {
		constants[slot.Term()] = value
	}
	for _, t := range s.Transitions {
		for _, u := range t.Updates {
			if t.Guard != ir.False && u.Value != values[u.Slot] {
				delete(constants, u.Slot.Term())
			}
		}
	}
	return constants
}

// folded rewrites the parts of t that a search reads.
func (t *Transition) folded(fold func(*ir.Term) *ir.Term) *Transition {
	out := *t
	out.Guard, out.Updates = fold(t.Guard), nil
	if out.Guard != ir.False {
		out.Updates = ir.Map(t.Updates, func(u Update) Update { return Update{u.Slot, fold(u.Value)} })
		out.Updates = slices.DeleteFunc(out.Updates, func(u Update) bool { return u.Value == u.Slot.Term() })
	}
	out.Pending = ir.Map(t.Pending, func(p Pending) Pending { return Pending{Mark: p.Mark, When: fold(p.When)} })
	return &out
}
