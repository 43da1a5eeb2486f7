package ir

import "fmt"

// Declared is the narrowest type that the declarations promise for t.
func Declared(t *Term) *Type {
	switch t.Op {
	case OpVar:
		return t.Var.Type
	case OpCall:
		return t.Func.Result
	case OpSelect, OpHead:
		return Declared(t.Args[0]).Elem
	case OpTail, OpSlice, OpRemove, OpIntersection, OpDifference:
		return Declared(t.Args[0])
	case OpUnion:
		if second := Declared(t.Args[1]); second != t.Type && second == Declared(t.Args[0]) {
			return second
		}
		return t.Type
	case OpTabulate:
		if t.Type.Kind == KindSet {
			return SetOf(t.Var.Type)
		}
		return t.Type
	case OpField:
		return Declared(t.Args[0]).Fields[t.Index].Type
	default:
		return t.Type
	}
}

// Fits says that the simplified term t, of the sort of typ, lies in typ.
func Fits(t *Term, typ *Type) *Term {
	switch {
	case typ == typ.Sort() || Declared(t) == typ:
		return True
	case typ.Kind == KindInt:
		return Within(t, typ)
	case typ.Kind == KindSet:
		return Every(t, func(element *Term) *Term { return Fits(element, typ.Elem) })
	case t.Op == OpJoin:
		return And(Fits(t.Args[0], typ), Fits(t.Args[1], typ))
	case t.Op == OpIte:
		return Ite(t.Args[0], Fits(t.Args[1], typ), Fits(t.Args[2], typ))
	case typ.Kind == KindRecord:
		parts := make([]*Term, len(typ.Fields))
		for i, f := range typ.Fields {
			parts[i] = Fits(GetField(t, i), f.Type)
		}
		return And(parts...)
	case t.Op == OpList || typ.Spread():
		return And(Map(Parts(t), func(part *Term) *Term { return Fits(part, typ.Elem) })...)
	case t.Op == OpFill:
		return Or(Not(Inhabited(typ.Index)), Fits(t.Args[0], typ.Elem))
	case t.Op == OpAppend:
		return And(Fits(t.Args[0], typ), Fits(t.Args[1], typ.Elem))
	case t.Op == OpStore && Fits(t.Args[0], typ) == True:
		return Fits(t.Args[2], typ.Elem)
	case typ.Kind == KindSeq:
		k := NewVar("k", Nat, Bound)
		return Forall(k, Implies(Lt(k.Term(), Len(t)), Fits(Select(t, k.Term()), typ.Elem)))
	}
	k := NewVar("k", typ.Index, Bound)
	return Forall(k, Fits(Select(t, k.Term()), typ.Elem))
}

// Within says that an integer lies between the bounds of a type.
func Within(t *Term, typ *Type) *Term {
	inside := True
	if typ.Lo != nil {
		inside = Le(Simplify(typ.Lo), t)
	}
	if typ.Hi != nil && Declared(t).Hi != typ.Hi {
		inside = And(inside, Le(t, Simplify(typ.Hi)))
	}
	return inside
}

// Inhabited says that a type has a value.
func Inhabited(t *Type) *Term {
	switch {
	case t.Lo != nil && t.Hi != nil:
		return Le(Simplify(t.Lo), Simplify(t.Hi))
	case t.Kind == KindArray:
		return Or(Not(Inhabited(t.Index)), Inhabited(t.Elem))
	}
	return And(Map(t.Fields, func(f Field) *Term { return Inhabited(f.Type) })...)
}

// Padded is a type that is never empty, and has the values of t wherever t has any.
func Padded(t *Type) *Type {
	switch {
	case Inhabited(t) == True:
		return t
	case t.Kind == KindInt:
		return Range(t.Lo, Max(Simplify(t.Lo), Simplify(t.Hi)))
	case t.Kind == KindArray:
		return t.Holding(Padded(t.Elem))
	}
	fields := Map(t.Fields, func(f Field) Field { return Field{f.Name, Padded(f.Type)} })
	return &Type{Kind: KindRecord, Name: t.Name, Fields: fields, sort: t.Sort()}
}

type undefinedKey struct {
	op              Op
	operand, result *Type
	call            *Func
}

var undefined cache[undefinedKey, Func]

// Undefined is the unknown function of t's arguments that gives t its value where its operation
// fails. The term is a Partial operation or a call, as written.
func Undefined(t *Term) *Func {
	if t.Op == OpCall && t.Func.Body == nil {
		return t.Func
	}
	key := undefinedKey{op: t.Op, result: Declared(t), call: t.Func}
	name := t.Op.String()
	if t.Op == OpCall {
		name = t.Func.Name
	} else {
		key.operand = t.Args[0].Type
	}
	return undefined.get(key, func() *Func {
		f := &Func{Name: "undefined " + name, Result: Padded(key.result)}
		for i, a := range t.Args {
			f.Params = append(f.Params, NewVar(fmt.Sprint("operand", i+1), a.Type, Bound))
		}
		return f
	})
}
