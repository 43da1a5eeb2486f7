package smtlib

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// The array of a set is true exactly at its elements, so equal sets have equal arrays.

// A candidate is a value of which an assertion asks whether a set holds it.
type candidate struct {
	value Tuple
	sort  *ir.Type
}

// holds says that a value is in a set whose elements are known to lie in a type.
func (e *encoder) holds(set *Expr, elem *ir.Type, value Tuple) *Expr {
	var all []*Expr
	e.eachPart(value, elem, func(part Tuple, t *ir.Type) { all = append(all, e.shallow(part, t)) })
	return e.And(append(all, e.readAt(set, value))...)
}

func (e *encoder) membership(t *ir.Term) *Expr {
	x, s := t.Args[0], t.Args[1]
	if simpler := ir.Member(x, s); simpler != t {
		return e.Scalar(simpler)
	}
	e.readAt(e.Encode(s)[0], e.Encode(x)).tests = &candidate{e.Encode(x), x.Type}
	return e.holds(e.Encode(s)[0], ir.Declared(s).Elem, e.Encode(x))
}

// set encodes a set that is built from elements or from other sets.
func (e *encoder) set(t *ir.Term) *Expr {
	isListed := func(s *ir.Term) bool { return s.Op == ir.OpList || s.Op == ir.OpMembers }
	switch {
	case t.Op == ir.OpList && len(t.Args) == 0:
		return e.emptySet(t)
	case isListed(t):
		return e.changed(e.Encode(ir.NewSet(t.Type))[0], t, true)
	case (t.Op == ir.OpUnion || t.Op == ir.OpDifference) && isListed(t.Args[1]):
		return e.changed(e.Encode(t.Args[0])[0], t.Args[1], t.Op == ir.OpUnion)
	}
	return e.described(t)[0]
}

func (e *encoder) emptySet(t *ir.Term) *Expr {
	keys := e.Layout(t.Type.Elem)
	if !e.ConstArrays && slices.ContainsFunc(keys, func(l leaf) bool { return l.sort != IntSort }) {
		return e.described(t)[0]
	}
	set := e.No
	for _, key := range slices.Backward(keys) {
		set = e.fill(key.sort, set)
	}
	return set
}

// changed is a set with the elements of a listed one added or removed.
func (e *encoder) changed(set *Expr, listed *ir.Term, added bool) *Expr {
	for _, element := range ir.Elements(listed) {
		value := e.Encode(element.Value)
		set = e.writeAt(set, value, e.ite(e.Scalar(element.Guard), e.truth(added), e.readAt(set, value)))
		set.tests = &candidate{value, element.Value.Type}
	}
	return set
}

// isSetOf says that an array stands for a finite set of values of a type. No formula says "finite",
// so that is a predicate of which the solver knows nothing.
func (e *encoder) isSetOf(set *Expr, elem *ir.Type) *Expr {
	x := e.fresh("k", elem, e.bound)
	typed := e.quantify("forall", x, e.implies(e.readAt(set, x), e.member(x, elem)))
	if elem.Finite() {
		return typed
	}
	return e.And(typed, e.unknown("finite", string(set.Sort), BoolSort, set))
}

// described is new arrays, with a fact that says what they hold. It serves where SMT-LIB has no term
// for a collection. Reads do not come here: the simplifier passes them on to the parts.
func (e *encoder) described(t *ir.Term) Tuple {
	value := e.chosen("collection", t.Type, t)
	arrays := value
	if t.Type.Kind == ir.KindSeq {
		value[0], value[1], arrays = e.integer(0), e.Scalar(ir.Len(t)), value[counters:]
	}
	var fact *Expr
	if t.Type.Kind == ir.KindSet {
		x := e.fresh("k", t.Type.Elem, e.bound)
		fact = e.quantify("forall", x, e.Equal(e.readAt(value[0], x), e.isElement(x, t)))
	} else {
		k, index := e.anyIndex(value, t.Type)
		indexes := ir.Int
		if t.Type.Kind == ir.KindArray {
			indexes = t.Type.Index
		}
		element := e.Encode(ir.Select(t, e.standIn(ir.NewVar("k", indexes, ir.Bound), Tuple{index}).Term()))
		fact = e.quantify("forall", Tuple{k}, e.implies(e.counts(value, t.Type, index), e.Identical(e.element(value, t.Type, index), element)))
	}
	for _, array := range arrays {
		array.Facts = []*Expr{fact}
	}
	return value
}

// isElement says that some leaves stand for an element of the set s.
func (e *encoder) isElement(value Tuple, s *ir.Term) *Expr {
	x := e.standIn(ir.NewVar("k", s.Type.Elem, ir.Bound), value)
	return e.And(e.member(value, x.Type), e.Scalar(ir.Member(x.Term(), s)))
}

// chosen is a new value of type t that may depend on the bound variables in a term.
func (e *encoder) chosen(name string, t *ir.Type, within *ir.Term) Tuple {
	var open []*Expr
	for _, x := range e.EncodeAll(TermsOf(ir.FreeVars(within))) {
		for _, v := range x.open {
			if !slices.Contains(open, v) {
				open = append(open, v)
			}
		}
	}
	return e.fresh(name, t, func(name string, s Sort) *Expr { return e.readAt(e.Constant(name, arrayFrom(SortsOf(open), s)), open) })
}
