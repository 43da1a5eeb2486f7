// Package modal finds the states from which a system has a counterexample, for the `box` and
// `diamond` that are not a theorem's whole goal. It takes a system whose paths are whole runs, and
// gives two conditions: one that is enough, and one that is needed. It uses no solver.
package modal

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Decide is a lower.Modal. The two conditions are the same term where the answer is exact.
func Decide(ctx context.Context, sys *system.System, slots []*ir.Var) (surely, possibly *ir.Term) {
	// Slicing keeps only whether there is a start, so what is asked of the named slots is set apart,
	// and what the other slots start from is kept as if a hint named it.
	var asked, derived []*ir.Term
	for _, c := range ir.Conjuncts(sys.Init) {
		if slices.ContainsFunc(ir.FreeVars(c), func(v *ir.Var) bool { return v.Role == ir.Slot && !slices.Contains(slots, v) }) {
			derived = append(derived, c)
		} else {
			asked = append(asked, c)
		}
	}
	rest := *sys
	rest.Init = ir.And(derived...)
	rest.Invariants, rest.Ranks = nil, nil
	for _, v := range ir.FreeVars(derived...) {
		if v.Role != ir.Slot || slices.Contains(slots, v) {
			rest.Invariants = append(rest.Invariants, ir.Clause{Term: v.Term()})
		}
	}
	sys = system.SliceWithHints(&rest)
	slots = slices.DeleteFunc(slices.Clone(slots), func(v *ir.Var) bool { return !slices.Contains(sys.Slots, v) })
	if surely = tabulate(ctx, sys, slots); surely != nil {
		possibly = surely
	} else {
		surely, possibly = execute(ctx, sys, slots)
	}
	return ir.And(ir.And(asked...), surely), ir.And(ir.And(asked...), possibly)
}
