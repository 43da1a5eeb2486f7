package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// withoutPrimes says with `next` what a formula says with a primed observer. The environment moves
// no branch, so that is its value in the next state. In a last state it is its present value: nobody.
func (p *placer) withoutPrimes(formula *ir.Term) *ir.Term {
	primed := primedObservation(formula)
	switch {
	case primed == nil:
		return formula
	case formula.Has(ir.HasTemporal) || formula.Binds() && formula.Type == ir.Bool || isConnective(formula):
		return formula.WithArgs(ir.Map(formula.Args, p.withoutPrimes))
	case !isFixed(primed, formula):
		p.refuse(p.theorem.Span, diag.BadPlace, "in `%s`, the primed branch is not named by a constant from outside it", formula).
			Help("say it of the next state, with `next` or `wnext`")
		return formula
	}
	with := func(value *ir.Term) *ir.Term {
		return p.withoutPrimes(ir.Transform(formula, func(t *ir.Term) *ir.Term {
			if t == primed {
				return value
			}
			return nil
		}))
	}
	if primed.Type == ir.Bool {
		return ir.Make(ir.OpIte, ir.Bool, ir.Make(ir.OpNext, ir.Bool, unprimed(primed)), with(ir.True), with(ir.False))
	}
	n := ir.NewVar("next "+primed.Var.Name, ir.Nat, ir.Bound)
	is := func(a, b *ir.Term) *ir.Term { return ir.Make(ir.OpEq, ir.Bool, a, b) }
	value := ir.Make(ir.OpIte, ir.Bool, ir.Last, is(n.Term(), ir.Number(0)), ir.Make(ir.OpNext, ir.Bool, is(n.Term(), unprimed(primed))))
	return ir.MakeBinder(ir.OpForall, n, ir.Make(ir.OpImplies, ir.Bool, value, with(n.Term())))
}

// isFixed reports whether the branch that an observation names is the same throughout an atom, and in the next state.
func isFixed(observation, atom *ir.Term) bool {
	if observation.Op != ir.OpIn {
		return true
	}
	varies := func(v *ir.Var) bool { return v.Changes() || !slices.Contains(ir.FreeVars(atom), v) }
	return !slices.ContainsFunc(ir.FreeVars(observation.Args[0]), varies)
}

func isConnective(t *ir.Term) bool {
	return t.Op == ir.OpNot || t.Op == ir.OpAnd || t.Op == ir.OpOr || t.Op == ir.OpImplies || t.Op == ir.OpIff
}

// primedObservation is some `at(l)'`, `at(l, i)'` or `count(l)'` in t, or nil.
func primedObservation(t *ir.Term) (found *ir.Term) {
	isPrimed := func(u *ir.Term) bool { return u.Op == ir.OpVar && u.Var.Observes != nil && u.Index > 0 }
	ir.Walk(func(u *ir.Term) bool {
		if found == nil && (isPrimed(u) || u.Op == ir.OpIn && isPrimed(u.Args[1])) {
			found = u
		}
		return found == nil && u.Has(ir.HasPrime|ir.HasDoublePrime)
	}, t)
	return found
}

// unprimed is a primed observation, whose index is a constant, as the next state has it.
func unprimed(t *ir.Term) *ir.Term {
	if t.Op == ir.OpIn {
		return t.WithArgs([]*ir.Term{t.Args[0], unprimed(t.Args[1])})
	}
	return t.Var.Term()
}
