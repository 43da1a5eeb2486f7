package smtlib

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// within says that a scalar lies in its type.
func (e *encoder) within(x *Expr, t *ir.Type) *Expr {
	zero := e.integer(0)
	switch t.Kind {
	case ir.KindEnum:
		return e.And(e.atMost(zero, x), e.atMost(x, e.integer(len(t.Values)-1)))
	case ir.KindOpaque:
		size := e.Scalar(t.Size.Term())
		return e.And(e.atMost(zero, x), e.Or(e.Equal(size, zero), e.less(x, size)))
	}
	lower, upper := e.Yes, e.Yes
	if t.Lo != nil {
		lower = e.atMost(e.Scalar(ir.Simplify(t.Lo)), x)
	}
	if t.Hi != nil {
		upper = e.atMost(x, e.Scalar(ir.Simplify(t.Hi)))
	}
	return e.And(lower, upper)
}

// eachPart visits the scalars, sequences, sets and unspread arrays that lie side by side in a value.
func (e *encoder) eachPart(value Tuple, t *ir.Type, visit func(Tuple, *ir.Type)) {
	if !IsFlat(t) {
		visit(value, t)
		return
	}
	types := partTypes(t)
	for i, part := range e.split(value, t) {
		e.eachPart(part, types[i], visit)
	}
}

// shallow says what the type of such a part promises without looking at any element.
func (e *encoder) shallow(part Tuple, t *ir.Type) *Expr {
	switch t.Kind {
	case ir.KindSeq:
		return e.atMost(part[0], part[1])
	case ir.KindArray:
		return e.Scalar(ir.Inhabited(t))
	case ir.KindSet:
		return e.Yes
	default:
		return e.within(part[0], t)
	}
}

// member says that a value lies in its type, elements and all.
func (e *encoder) member(value Tuple, t *ir.Type) *Expr {
	var all []*Expr
	e.eachPart(value, t, func(part Tuple, t *ir.Type) {
		all = append(all, e.shallow(part, t))
		if t.Kind == ir.KindSet {
			all = append(all, e.isSetOf(part[0], t.Elem))
		} else if !t.Scalar() {
			k, index := e.anyIndex(part, t)
			typed := e.implies(e.counts(part, t, index), e.member(e.element(part, t, index), t.Elem))
			all = append(all, e.quantify("forall", []*Expr{k}, typed))
		}
	})
	return e.And(all...)
}

// promise records that a value lies in its type where the condition holds. Its elements get their
// own promises when they are read.
func (e *encoder) promise(value Tuple, t *ir.Type, condition *Expr) {
	e.eachPart(value, t, func(part Tuple, t *ir.Type) {
		fact := e.implies(condition, e.shallow(part, t))
		for _, x := range part {
			if fact != e.Yes && !slices.Contains(x.Facts, fact) {
				x.Facts = append(x.Facts, fact)
			}
		}
	})
}

// promised is the condition under which a place is known to hold a value of its declared type: it
// is part of a free variable or a function's result, and every index on the way to it counts.
func (e *encoder) promised(place *ir.Term) *Expr {
	switch place.Op {
	case ir.OpVar:
		if !e.relativised[place.Var] {
			return e.Yes
		}
	case ir.OpCall:
		if !e.definitions[place.Func] {
			return e.Scalar(ir.Inhabited(place.Func.Result))
		}
	case ir.OpField:
		return e.promised(place.Args[0])
	case ir.OpSelect:
		container := place.Args[0]
		return e.And(e.promised(container), e.counts(e.Encode(container), container.Type, e.Scalar(place.Args[1])))
	}
	return e.No
}

// typeParameters are the static terms on which the values of t depend.
func typeParameters(t *ir.Type) []*ir.Term {
	if t == nil {
		return nil
	}
	terms := slices.Concat(typeParameters(t.Index), typeParameters(t.Elem))
	for _, f := range t.Fields {
		terms = append(terms, typeParameters(f.Type)...)
	}
	for _, bound := range []*ir.Term{t.Lo, t.Hi} {
		if bound != nil && bound.Op != ir.OpLit {
			terms = append(terms, ir.Simplify(bound))
		}
	}
	if t.Size != nil {
		terms = append(terms, t.Size.Term())
	}
	return terms
}
