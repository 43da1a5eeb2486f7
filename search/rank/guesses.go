package rank

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// untied say that the two sides of a guard's comparison differ. Where each branch waits to be the
// least, progress rests on that.
func untied(sys *system.System) []*ir.Term {
	var candidates []*ir.Term
	for _, atom := range atoms(ir.Map(sys.Transitions, func(t *system.Transition) *ir.Term { return t.Guard })) {
		if isComparison(atom) && atom.Args[0].Op == ir.OpAdd {
			if differ := ir.Not(ir.Eq(atom.Args[0], atom.Args[0].Type.Default())); !slices.Contains(candidates, differ) {
				candidates = append(candidates, differ)
			}
		}
	}
	return candidates
}

// lastTested are what guards say of arrays and functions, restated for after a step that counts. A
// loop's test is made in the step before, so this is what holds at its head.
func lastTested(sys *system.System) []*ir.Term {
	var candidates []*ir.Term
	for _, t := range sys.Transitions {
		back := ir.Bindings{}
		for _, u := range t.Updates {
			if slot := u.Slot.Term(); slot.Type == ir.Int && ir.Sub(u.Value, slot).Op == ir.OpLit {
				back[slot] = ir.Sub(slot, ir.Sub(u.Value, slot))
			}
		}
		for _, test := range ir.Conjuncts(t.Guard) {
			if earlier := ir.Substitute(test, back); earlier != test && !test.Has(ir.HasInput|ir.HasQuantifier) && looksUp(test) {
				candidates = append(candidates, earlier)
			}
		}
	}
	return candidates
}

func looksUp(t *ir.Term) bool {
	return t.Op == ir.OpCall || t.Op == ir.OpSelect || slices.ContainsFunc(t.Args, looksUp)
}
