package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

func (a *Analysis) isSteady(t *ir.Term) bool {
	return !t.Has(ir.HasInput) && !slices.ContainsFunc(ir.FreeVars(t), a.isWritten)
}

// multiples claim of each integer that it is a multiple of an unknown by which the system divides,
// or leaves the remainder that a constant does.
func (a *Analysis) multiples() []*ir.Term {
	if len(a.rings()) > 0 {
		return nil
	}
	var found gleaning
	found.take(a.system.Terms()...)
	var claims termSet
	numbers := filter(a.system.Slots, func(v *ir.Var) bool { return v.Type.Sort() == ir.Int && !a.isCounter(v) })
	for _, remainder := range found.choices.list {
		if remainder.Op != ir.OpMod || !vcgen.IsDivision(remainder) || !a.isSteady(remainder.Args[1]) || slices.Contains(a.usedIndexes(ir.Int), remainder) {
			continue
		}
		for _, v := range numbers {
			own := ir.Mod(v.Term(), remainder.Args[1])
			claims.add(ir.Eq(own, ir.Number(0)))
			if a.isSteady(remainder) {
				claims.add(ir.Eq(own, remainder))
			}
		}
	}
	return firstOf(mostCompounds, claims.list)
}
