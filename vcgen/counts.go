package vcgen

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// Tally is the one law of counts. A weight gives each value j of a finite type the number
//
//	w(j) = constant + the sum of the factors of those counts whose bodies hold for j,
//
// and the sum of w over the type is then constant * size + the sum of factor * count. If w(j) >= 0 for
// each j outside some exceptions, that sum is at least the sum of w over the distinct exceptions.
//
// With the right weights this says that a count lies between 0 and the size, that a change to one index
// changes it by that index alone, that it is 0 unless there is a witness, that it grows with its set, and
// that two majorities meet. It says nothing unless all the counts are over one type.
func Tally(constant int64, factors []int64, counts, exceptions []*ir.Term) Instance {
	isCount := func(c *ir.Term) bool { return c.Op == ir.OpCount && c.Var.Type == counts[0].Var.Type }
	if len(counts) == 0 || len(factors) != len(counts) || counts[0].Op != ir.OpCount || !allOf(counts, isCount) {
		return Instance{}
	}
	typ := counts[0].Var.Type
	if !allOf(exceptions, func(e *ir.Term) bool { return e.Type == typ.Sort() }) {
		return Instance{}
	}
	weight := func(j *ir.Term) *ir.Term {
		w := ir.Number(constant)
		for i, c := range counts {
			holds := ir.Substitute(c.Args[0], ir.Bindings{c.Var.Term(): j})
			w = ir.Add(w, ir.Mul(ir.Number(factors[i]), ir.Ite(holds, ir.Number(1), ir.Number(0))))
		}
		return w
	}
	sum := ir.Mul(ir.Number(constant), typ.Cardinality())
	for i, c := range counts {
		sum = ir.Add(sum, ir.Mul(ir.Number(factors[i]), c))
	}
	excepted := ir.Number(0)
	for i, e := range exceptions {
		isNew := ir.And(ir.Fits(e, typ), outside(e, exceptions[:i]))
		excepted = ir.Add(excepted, ir.Ite(isNew, weight(e), ir.Number(0)))
	}
	j := ir.NewVar(counts[0].Var.Name, typ, ir.Bound)
	other := outside(j.Term(), exceptions)
	negative := ir.Exists(j, ir.And(other, ir.Under(other, ir.Lt(ir.Under(other, weight(j.Term())), ir.Number(0)))))
	return law(ir.Or(negative, ir.Le(excepted, sum)))
}

func outside(t *ir.Term, others []*ir.Term) *ir.Term {
	return ir.And(ir.Map(others, func(other *ir.Term) *ir.Term { return ir.Not(ir.Eq(t, other)) })...)
}

func allOf(terms []*ir.Term, wanted func(*ir.Term) bool) bool {
	return !slices.ContainsFunc(terms, func(t *ir.Term) bool { return !wanted(t) })
}

// Least says that if a condition holds for some value of a finite type, there is one for which an integer
// key is least. The condition and the key are terms over v.
func Least(v *ir.Var, condition, key *ir.Term) Instance {
	if v.Role != ir.Bound || !isFinite(v.Type) || condition.Type != ir.Bool || key.Type != ir.Int {
		return Instance{}
	}
	at := func(x *ir.Var, t *ir.Term) *ir.Term { return ir.Substitute(Total(t), ir.Bindings{v.Term(): x.Term()}) }
	some, least, other := ir.NewVar(v.Name, v.Type, ir.Bound), ir.NewVar(v.Name, v.Type, ir.Bound), ir.NewVar(v.Name, v.Type, ir.Bound)
	noneLess := ir.Forall(other, ir.Implies(at(other, condition), ir.Le(at(least, key), at(other, key))))
	return law(ir.Or(ir.Forall(some, ir.Not(at(some, condition))), ir.Exists(least, ir.And(at(least, condition), noneLess))))
}
