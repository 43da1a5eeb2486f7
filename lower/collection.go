package lower

import "github.com/parvc/parvc/ir"

// overElements translates a quantifier whose variable, of type t, ranges over a set or a sequence.
func (r *reader) overElements(q *ir.Term, t *ir.Type, collection, body *ir.Term) *ir.Term {
	all := ir.Truth(q.Op == ir.OpForall)
	var instances []*ir.Term
	for _, e := range ir.Elements(collection) {
		e.Guard = ir.And(e.Guard, ir.Fits(e.Value, t))
		instances = append(instances, e.Forall(ir.Eq(r.instance(q.Var, body, e), all)))
	}
	return ir.Eq(ir.And(instances...), all)
}

// comprehension translates `[v: T :: body]`. In a statement it fails if its body does for some value.
func (r *reader) comprehension(t *ir.Term) *ir.Term {
	sort, typ := r.typeIn(t.Type, r.scope), r.typeIn(t.Var.Type, r.scope)
	at := func(value *ir.Term) *ir.Term {
		return r.instance(t.Var, t.Args[0], ir.Element{Value: value, Guard: ir.True})
	}
	switch {
	case sort.Spread():
		return ir.Make(ir.OpList, sort, ir.Map(typ.All(), at)...)
	case sort.Kind == ir.KindSet && typ.Few():
		return ir.Members(sort, typ.All(), ir.Map(typ.All(), at))
	}
	v := ir.NewVar(t.Var.Name, typ, ir.Bound)
	return ir.Tabulate(sort, v, r.instance(t.Var, t.Args[0], ir.Element{Var: v, Value: v.Term(), Guard: ir.True}))
}

// instance translates body with v for the value of e. Its checks speak of all that e stands for.
func (r *reader) instance(v *ir.Var, body *ir.Term, e ir.Element) *ir.Term {
	defer r.bind(v, place{root: e.Value})()
	first := len(r.checks)
	value := r.under(e.Guard, func() *ir.Term { return r.value(body) })
	for i := first; e.Var != nil && i < len(r.checks); i++ {
		r.checks[i].holds = ir.Forall(e.Var, r.checks[i].holds)
	}
	return value
}
