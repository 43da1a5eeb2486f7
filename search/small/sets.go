package small

import "github.com/parvc/parvc/ir"

// A set is spelt out as a truth value for each element of its declared type. The sort of a term does
// not tell that type, so only a variable, or a part of one, has a value by itself.

// has says that an element is in a set that is a variable or a part of one.
func (s *Scope) has(set *ir.Term, element value) *ir.Term {
	parts := s.value(set).parts
	domain := s.instance.Domain(placeOf(set).Elem)
	if len(parts) != len(domain) {
		panic(refuse(set))
	}
	ways := make([]*ir.Term, len(parts))
	for i, candidate := range domain {
		ways[i] = ir.And(equal(element, valueOf(candidate)), parts[i].scalar)
	}
	return ir.Or(ways...)
}

// members says of each value of a type whether it is in a set.
func (s *Scope) members(set *ir.Term, elem *ir.Type) []*ir.Term {
	v := ir.NewVar("element", elem, ir.Bound)
	membership := ir.Member(v.Term(), set)
	return ir.Map(s.instance.Domain(elem), func(x *ir.Term) *ir.Term { return s.With(v, x).Spell(membership) })
}

// valueAs is the value of a term that is stored in a place of some type.
func (s *Scope) valueAs(t *ir.Term, typ *ir.Type) value {
	switch {
	case isSet(typ):
		return value{parts: ir.Map(s.members(t, typ.Elem), valueOf)}
	case !typ.Involves(isSet):
		return s.value(t)
	case t.Op == ir.OpIte:
		return s.conditional(t, typ)
	case typ.Kind == ir.KindRecord:
		var v value
		for i, f := range typ.Fields {
			v.parts = append(v.parts, s.valueAs(ir.GetField(t, i), f.Type))
		}
		return v
	case typ.Kind != ir.KindArray:
		panic(refuse(typ))
	}
	index := ir.NewVar("index", typ.Index, ir.Bound)
	row := ir.Select(t, index.Term())
	return value{parts: ir.Map(s.instance.Domain(typ.Index), func(at *ir.Term) value { return s.With(index, at).valueAs(row, typ.Elem) })}
}

// equalAs says that two terms are equal, as values of the type that one of them is declared with.
func (s *Scope) equalAs(a, b *ir.Term) *ir.Term {
	typ := ir.Declared(a)
	if b.Op == ir.OpVar || b.Op == ir.OpSelect {
		typ = ir.Declared(b)
	}
	return equal(s.valueAs(a, typ), s.valueAs(b, typ))
}

// placeOf is the declared type of the variable, or the part of one, that a term is a changed copy of. Without
// one it is the term's sort.
func placeOf(t *ir.Term) *ir.Type {
	if !t.Type.Involves(isSet) {
		return t.Type
	}
	switch t.Op {
	case ir.OpStore:
		return placeOf(t.Args[0])
	case ir.OpIte:
		if then := placeOf(t.Args[1]); then != t.Type {
			return then
		}
		return placeOf(t.Args[2])
	case ir.OpSelect:
		return placeOf(t.Args[0]).Elem
	case ir.OpField:
		return placeOf(t.Args[0]).Fields[t.Index].Type
	default:
		return ir.Declared(t)
	}
}

func isSet(t *ir.Type) bool { return t.Kind == ir.KindSet }
