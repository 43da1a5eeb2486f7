package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// divisions are the remainders by an unknown, but for those that wrap an index round.
func (a *Analysis) divisions() []*ir.Term {
	if len(a.rings()) > 0 {
		return nil
	}
	return filter(a.operations(ir.OpMod), func(t *ir.Term) bool {
		return vcgen.IsDivision(t) && !t.Has(ir.HasInput|ir.HasBound) && !slices.Contains(a.usedIndexes(ir.Int), t)
	})
}

func (a *Analysis) integers() []*ir.Term {
	return ir.Map(filter(a.system.Slots, func(v *ir.Var) bool { return v.Type.Sort() == ir.Int && !a.isCounter(v) }), (*ir.Var).Term)
}

func divides(divisor, n *ir.Term) *ir.Term { return ir.Eq(ir.Mod(n, divisor), ir.Number(0)) }

// multiples claim of each integer that it is a multiple of an unknown by which the system divides,
// or leaves the remainder that a constant does.
func (a *Analysis) multiples() []*ir.Term {
	var claims termSet
	for _, remainder := range filter(a.divisions(), func(t *ir.Term) bool { return a.isSteady(t.Args[1]) }) {
		for _, n := range a.integers() {
			claims.add(divides(remainder.Args[1], n))
			if a.isSteady(remainder) {
				claims.add(ir.Eq(ir.Mod(n, remainder.Args[1]), remainder))
			}
		}
	}
	return firstOf(mostCompounds, claims.list)
}

// commonDivisors claim that the integers which start as constants have the same common divisors as those.
// The divisor is a symbolic one, unless the system names it with a constant.
func (a *Analysis) commonDivisors() []*ir.Term {
	var now, first, claims termSet
	for _, as := range a.assignments {
		if as.slot.Type == ir.Int && as.value.Op == ir.OpVar && a.isSteady(as.value) {
			now.add(as.slot)
			first.add(as.value)
		}
	}
	for _, remainder := range filter(a.divisions(), func(t *ir.Term) bool { return first.has[t.Args[0]] }) {
		divisor := remainder.Args[1]
		if !a.isSteady(divisor) {
			divisor = a.second.Term()
		}
		dividesAll := func(numbers termSet) *ir.Term {
			return ir.And(ir.Lt(ir.Number(0), divisor), ir.And(ir.Map(numbers.list, func(n *ir.Term) *ir.Term { return divides(divisor, n) })...))
		}
		claims.add(ir.Implies(dividesAll(now), dividesAll(first)), ir.Implies(dividesAll(first), dividesAll(now)))
	}
	return claims.list
}
