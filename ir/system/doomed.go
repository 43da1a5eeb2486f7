package system

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A step that can tell that the next check will fail leads to a location of its own. The steps from there, on which
// the check passes, are never taken. Yet they stand in the guards of other threads, and so tie all threads together.
//
// A location is doomed if a failure is enabled whenever it is entered. A search stops at the first enabled final
// transition, so it takes no step while a thread is there.

// ignoreDoomed simplifies all but the final transitions for the states in which no thread is at a doomed location.
func (s *System) ignoreDoomed() {
	first, writers := s.firstValues(), map[*ir.Var][]*Transition{}
	for _, t := range s.Transitions {
		for i := 0; !t.Kind.Final() && i < len(t.Updates); i++ {
			writers[t.Updates[i].Slot] = append(writers[t.Updates[i].Slot], t)
		}
	}
	absent := ir.Bindings{}
	for there, fails := range s.failuresByLocation() {
		counter, location := Test(there)
		if first[counter] != nil && first[counter] != location &&
			!slices.ContainsFunc(writers[counter], func(t *Transition) bool { return t.mayEnterSafely(there, fails) }) {
			atom, positive := ir.Atom(there)
			absent[atom] = ir.Truth(!positive)
		}
	}
	if len(absent) == 0 {
		return
	}
	fold := absent.Rewriter().Apply
	for i, t := range s.Transitions {
		if !t.Kind.Final() {
			s.Transitions[i] = t.folded(fold).withInputsKnown()
		}
	}
}

// failuresByLocation gives for the test of a location the condition under which a check fails there.
func (s *System) failuresByLocation() map[*ir.Term]*ir.Term {
	isCounter, fails := map[*ir.Var]bool{}, map[*ir.Term]*ir.Term{}
	for _, t := range s.Threads {
		isCounter[t.Counter] = t.Counter != nil
	}
	for _, t := range s.Transitions {
		if t.Kind != Failure || len(t.Inputs) > 0 {
			continue
		}
		for _, c := range ir.Conjuncts(t.Guard) {
			if v, _ := Test(c); isCounter[v] && fails[c] == nil {
				fails[c] = t.Guard
			} else if isCounter[v] {
				fails[c] = ir.Or(fails[c], t.Guard)
			}
		}
	}
	return fails
}

// mayEnterSafely reports false only if a condition holds whenever t leads to a location from elsewhere.
func (t *Transition) mayEnterSafely(there, fails *ir.Term) bool {
	counter, location := Test(there)
	next := t.Updates[slices.IndexFunc(t.Updates, func(u Update) bool { return u.Slot == counter })].Value
	if next.Op == ir.OpLit && next != location {
		return false
	}
	enters := ir.And(ir.Not(there), ir.Eq(next, location))
	if !ir.Plausible(enters) {
		return false
	}
	after := ir.Bindings{}
	for _, u := range t.Updates {
		after[u.Slot.Term()] = u.Value
	}
	return ir.Plausible(ir.And(enters, t.Guard, ir.Not(ir.Substitute(fails, after))))
}

// withInputsKnown puts in the values of the inputs that the guard leaves no choice for.
func (t *Transition) withInputsKnown() *Transition {
	fixed := keep(ir.Conjuncts(t.Guard), func(c *ir.Term) bool {
		v, _ := Test(c)
		return v != nil && v.Role == ir.Input
	})
	if len(fixed) == 0 {
		return t
	}
	known := ir.And(fixed...)
	out := t.folded(ir.Assuming(known).Apply)
	out.Guard = ir.And(out.Guard, known)
	return out
}
