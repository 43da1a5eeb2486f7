package infer

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// implicant picks from a formula that the last model satisfies enough literals to make it true. It
// keeps whole whatever the model does not settle.
func (o *oracle) implicant(formula *ir.Term) *ir.Term {
	var options []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpAnd && t != formula || t.Op == ir.OpOr {
			options = append(options, filter(t.Args, func(a *ir.Term) bool { return !o.grounder.Needs(a) })...)
		}
		return t.Op == ir.OpAnd || t.Op == ir.OpOr || t.Op == ir.OpNot
	}, formula)
	if len(options) == 0 {
		return formula
	}
	values, err := o.solver.Values(options)
	if o.note(err); err != nil {
		return formula
	}
	value := map[*ir.Term]*ir.Term{}
	for i, t := range options {
		value[t] = values[i]
	}
	var picked, seen termSet
	var pick func(t *ir.Term, holds bool)
	pick = func(t *ir.Term, holds bool) {
		literal := ir.Eq(t, ir.Truth(holds))
		if t.Op == ir.OpNot {
			pick(t.Args[0], !holds)
			return
		}
		if seen.has[literal] {
			return
		}
		seen.add(literal)
		decisive := slices.IndexFunc(t.Args, func(a *ir.Term) bool { return value[a] == ir.Truth(holds) })
		switch {
		case t.Op == ir.OpAnd && holds, t.Op == ir.OpOr && !holds:
			for _, a := range t.Args {
				pick(a, holds)
			}
		case (t.Op == ir.OpAnd || t.Op == ir.OpOr) && decisive >= 0:
			pick(t.Args[decisive], holds)
		default:
			picked.add(literal)
		}
	}
	pick(formula, true)
	return ir.And(picked.list...)
}
