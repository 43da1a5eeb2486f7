package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// quantifier translates a `forall` or an `exists` without temporal operators. In a statement it takes
// the values of an ordered type in turn, and stops at the first that decides it. Over any other type
// it fails if its body does for some value. A type that depends on a parameter of a lemma has no
// order, whatever the argument, since the lemma was proved so.
func (r *reader) quantifier(t *ir.Term) *ir.Term {
	typ, stopsEarly := r.typeIn(t.Var.Type, r.scope), t.StopsEarly()
	if s, body := ir.Over(t); s != nil && (t.IsOverElements() || !r.checking) {
		return r.overElements(t, typ, r.value(s), body)
	}
	bodyAt := func(value *ir.Term) *ir.Term {
		defer r.bind(t.Var, place{root: value})()
		return r.value(t.Args[0])
	}
	op, quantify := ir.OpAnd, ir.Forall
	if t.Op == ir.OpExists {
		op, quantify = ir.OpOr, ir.Exists
	}
	if n, ok := typ.Count(); ok && n <= ir.ExpandLimit && (stopsEarly || !r.checking) {
		return r.junction(op, n, func(i int) *ir.Term { return bodyAt(typ.Value(i)) })
	}
	value, vars := anyValue(t.Var.Name, typ, ir.Bound)
	first := len(r.checks)
	body := bodyAt(value)
	checks, decided := r.checks[first:], ir.False
	if stopsEarly && len(checks) > 0 {
		decided = someBefore(value, typ, ir.Eq(body, ir.Truth(op == ir.OpOr)))
	}
	for i := range checks {
		checks[i].holds = bound(ir.Forall, vars, ir.Or(checks[i].holds, decided))
	}
	return bound(quantify, vars, body)
}

func bound(quantify func(*ir.Var, *ir.Term) *ir.Term, vars []*ir.Var, body *ir.Term) *ir.Term {
	for _, v := range slices.Backward(vars) {
		body = quantify(v, body)
	}
	return body
}

// someBefore says that p, which speaks of a value made of variables, holds of an earlier value of the
// type. Where p has a failing operation it may go either way, but then a still earlier check has failed.
func someBefore(value *ir.Term, t *ir.Type, p *ir.Term) *ir.Term {
	earlier, vars := anyValue("earlier", t, ir.Bound)
	instead := ir.Bindings{}
	zip(value, earlier, func(v *ir.Var, part *ir.Term) { instead[v.Term()] = part })
	return bound(ir.Exists, vars, ir.And(precedes(earlier, value), ir.Substitute(p, instead)))
}

// precedes says that a comes before b, in an ordered type.
func precedes(a, b *ir.Term) *ir.Term {
	switch t := a.Type; {
	case t.Kind == ir.KindInt:
		return ir.Lt(a, b)
	case t.Kind == ir.KindRecord || t.Spread():
		as, bs, before := ir.Parts(a), ir.Parts(b), ir.False
		for i := range slices.Backward(as) {
			before = ir.Or(precedes(as[i], bs[i]), ir.And(ir.Eq(as[i], bs[i]), before))
		}
		return before
	case t.Kind == ir.KindArray:
		index, vars := anyValue("index", t.Index, ir.Bound)
		x, y := ir.Select(a, index), ir.Select(b, index)
		return bound(ir.Exists, vars, ir.And(precedes(x, y), ir.Not(someBefore(index, t.Index, ir.Not(ir.Eq(x, y))))))
	}
	n, _ := a.Type.Count()
	before, passed := ir.False, ir.False
	for i := range n {
		value := a.Type.Value(i)
		before = ir.Or(before, ir.And(passed, ir.Eq(b, value)))
		passed = ir.Or(passed, ir.Eq(a, value))
	}
	return before
}
