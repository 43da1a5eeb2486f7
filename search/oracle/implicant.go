package oracle

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// Implicant picks from a formula that the last model satisfies enough literals to make it true, with
// each conditional taken as the model takes it. It keeps whole whatever the model does not settle.
func (o *Oracle) Implicant(formula *ir.Term) *ir.Term {
	formula = o.literals(formula)
	var tests []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpIte && !t.Args[0].Has(ir.HasQuantifier) {
			tests = append(tests, t.Args[0])
		}
		return !t.Binds()
	}, formula)
	value := o.valuesOf(tests)
	var taken []*ir.Term
	resolve := &ir.Rewriter{Only: ir.HasVar}
	resolve.Replace = func(t *ir.Term) *ir.Term {
		if t.Op != ir.OpIte || value[t.Args[0]] == nil {
			return nil
		}
		taken = append(taken, ir.Eq(t.Args[0], value[t.Args[0]]))
		return resolve.Apply(ir.Ite(value[t.Args[0]], t.Args[1], t.Args[2]))
	}
	if formula = resolve.Apply(formula); len(taken) == 0 {
		return formula
	}
	return o.literals(ir.And(append(taken, formula)...))
}

// valuesOf has those of some terms that the last model settles.
func (o *Oracle) valuesOf(terms []*ir.Term) map[*ir.Term]*ir.Term {
	value := map[*ir.Term]*ir.Term{}
	if len(terms) > 0 {
		values, _ := o.Values(terms)
		for i, v := range values {
			value[terms[i]] = v
		}
	}
	return value
}

func (o *Oracle) literals(formula *ir.Term) *ir.Term {
	var options []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpAnd && t != formula || t.Op == ir.OpOr {
			options = append(options, slices.DeleteFunc(slices.Clone(t.Args), o.Quantified)...)
		}
		return t.Op == ir.OpAnd || t.Op == ir.OpOr || t.Op == ir.OpNot
	}, formula)
	value := o.valuesOf(options)
	var picked []*ir.Term
	seen := map[*ir.Term]bool{}
	var pick func(t *ir.Term, holds bool)
	pick = func(t *ir.Term, holds bool) {
		literal := ir.Eq(t, ir.Truth(holds))
		if t.Op == ir.OpNot {
			pick(t.Args[0], !holds)
			return
		}
		if seen[literal] {
			return
		}
		seen[literal] = true
		decisive := slices.IndexFunc(t.Args, func(a *ir.Term) bool { return value[a] == ir.Truth(holds) })
		switch {
		case t.Op == ir.OpAnd && holds, t.Op == ir.OpOr && !holds:
			for _, a := range t.Args {
				pick(a, holds)
			}
		case (t.Op == ir.OpAnd || t.Op == ir.OpOr) && decisive >= 0:
			pick(t.Args[decisive], holds)
		default:
			picked = append(picked, literal)
		}
	}
	pick(formula, true)
	return ir.And(picked...)
}
