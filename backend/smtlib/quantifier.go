package smtlib

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// standIn is a new variable of the sort of v that encodes as value.
func (e *encoder) standIn(v *ir.Var, value Tuple) *ir.Var {
	u := ir.NewVar(v.Name, v.Type.Sort(), ir.Bound)
	e.tuples[u.Term()], e.relativised[u] = value, true
	return u
}

// instance is the body of a quantifier for one value of its variable.
func (e *encoder) instance(t *ir.Term, value Tuple) *ir.Term {
	return ir.Bindings{t.Var.Term(): e.standIn(t.Var, value).Term()}.Replace(t.Args[0])
}

func (e *encoder) quantifier(t *ir.Term) *Expr {
	vars := e.fresh(t.Var.Name, t.Var.Type, e.bound)
	value := vars
	if seq := indexedSequence(t); seq != nil {
		value = Tuple{e.minus(vars[0], e.Encode(seq)[0])}
	}
	typed, body := e.member(value, t.Var.Type), e.Scalar(e.instance(t, value))
	if t.Op == ir.OpForall {
		return e.quantify("forall", vars, e.implies(typed, body))
	}
	return e.quantify("exists", vars, e.And(typed, body))
}

// indexedSequence is a free variable that the body of a quantifier reads at the bound one, or nil.
// Ranging over the places in its arrays instead gives the solver a pattern without arithmetic.
func indexedSequence(t *ir.Term) *ir.Term {
	var seq *ir.Term
	ir.Walk(func(u *ir.Term) bool {
		if seq == nil && u.Op == ir.OpSelect && u.Args[1] == t.Var.Term() && u.Args[0].Op == ir.OpVar &&
			u.Args[0].Type.Kind == ir.KindSeq && slices.Contains(ir.FreeVars(t), u.Args[0].Var) {
			seq = u.Args[0]
		}
		return seq == nil
	}, t.Args[0])
	return seq
}

// equation is exact: it looks only at the entries that count.
func (e *encoder) equation(a, b *ir.Term) *Expr {
	if isCanonical(a.Type) {
		return e.Identical(e.Encode(a), e.Encode(b))
	}
	return e.Scalar(e.spellOut(a, b))
}

// spellOut states the equality of two containers or records by that of their parts.
func (e *encoder) spellOut(a, b *ir.Term) *ir.Term {
	key := [2]*ir.Term{a, b}
	if e.speltOut[key] == nil {
		e.speltOut[key] = partsAgree(a, b)
	}
	return e.speltOut[key]
}

func partsAgree(a, b *ir.Term) *ir.Term {
	if IsFlat(a.Type) {
		return ir.Eq(a, b)
	}
	if a.Type.Kind == ir.KindSet {
		return ir.SameMembers(a, b)
	}
	agree := func(k *ir.Var) *ir.Term { return ir.Eq(ir.Select(a, k.Term()), ir.Select(b, k.Term())) }
	if a.Type.Kind == ir.KindArray {
		k := ir.NewVar("k", a.Type.Index, ir.Bound)
		return ir.MakeBinder(ir.OpForall, k, agree(k))
	}
	k := ir.NewVar("k", ir.Nat, ir.Bound)
	return ir.And(ir.Eq(ir.Len(a), ir.Len(b)), ir.MakeBinder(ir.OpForall, k, ir.Implies(ir.Lt(k.Term(), ir.Len(a)), agree(k))))
}
