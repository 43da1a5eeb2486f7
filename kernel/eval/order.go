package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// inOrder evaluates a quantifier of a statement value by value, up to the first that decides it or fails.
func (v *view) inOrder(q *ir.Term) (value, *evalError) {
	decisive, tried := q.Op == ir.OpExists, 0
	for x := range v.ascending(q.Var.Type) {
		tried++
		if x == unset || tried > rangeLimit {
			return unset, unknown
		}
		if result, s := v.instance(q, x); s != nil || result.isTrue() == decisive {
			return result, s
		}
	}
	return boolean(!decisive), nil
}

// ascending lists the values of an ordered type. It gives unset for one that it cannot make.
func (v *view) ascending(t *ir.Type) iter.Seq[value] {
	if t.Kind == ir.KindRecord {
		return v.tuples(ir.Map(t.Fields, func(f ir.Field) *ir.Type { return f.Type }), nil, v.list)
	}
	scalar := t
	if t.Kind == ir.KindArray {
		scalar = t.Index
	}
	e, s := v.extent(scalar)
	switch {
	case s != nil, t.Kind == ir.KindArray && v.size(e) > choiceLimit:
		return slices.Values([]value{unset})
	case t.Kind != ir.KindArray:
		return v.members(e)
	}
	return v.tuples(slices.Repeat([]*ir.Type{t.Elem}, v.size(e)), nil, func(elements []value) value {
		array, _ := v.array(t, elements)
		return array
	})
}

// tuples lists the ways to extend a prefix by a value of each further type, as a dictionary does.
func (v *view) tuples(types []*ir.Type, prefix []value, build func([]value) value) iter.Seq[value] {
	switch {
	case len(prefix) > 0 && prefix[len(prefix)-1] == unset:
		return slices.Values([]value{unset})
	case len(prefix) == len(types):
		return slices.Values([]value{build(slices.Clone(prefix))})
	}
	return flatMap(v.ascending(types[len(prefix)]), func(x value) iter.Seq[value] { return v.tuples(types, append(prefix, x), build) })
}
