package smtlib

import (
	"strconv"

	"github.com/parvc/parvc/ir"
)

// A Tuple is the encoding of a value. A scalar is one leaf. A record or a spread array is its parts
// in order. Any other array is one SMT array for each leaf of its element. A sequence is two
// counters, and then such arrays, whose entries count from the first counter up to the second.
// A set is one array of truth values, nested with a level for each leaf of its element.
type Tuple []*Expr

// A leaf describes one part of a tuple.
type leaf struct {
	suffix string
	sort   Sort
}

const counters = 2

// Layout describes the leaves of a value of type t.
func (e *encoder) Layout(t *ir.Type) []leaf {
	if leaves, ok := e.layouts[t]; ok {
		return leaves
	}
	var leaves []leaf
	add := func(suffix string, part *ir.Type, wrap func(Sort) Sort) {
		for _, l := range e.Layout(part) {
			leaves = append(leaves, leaf{suffix + l.suffix, wrap(l.sort)})
		}
	}
	switch {
	case t.Scalar():
		leaves = []leaf{{sort: ScalarSort(t)}}
	case IsFlat(t):
		for i, part := range partTypes(t) {
			name := strconv.Itoa(i)
			if t.Kind == ir.KindRecord {
				name = t.Fields[i].Name
			}
			add("."+name, part, func(s Sort) Sort { return s })
		}
	case t.Kind == ir.KindSet:
		keys := ir.Map(e.Layout(t.Elem), func(l leaf) Sort { return l.sort })
		leaves = []leaf{{sort: arrayFrom(keys, BoolSort)}}
	case t.Kind == ir.KindSeq:
		leaves = []leaf{{".from", IntSort}, {".to", IntSort}}
		fallthrough
	default:
		add("", t.Elem, arrayOf)
	}
	e.layouts[t] = leaves
	return leaves
}

// ScalarSort is the sort that encodes a scalar type.
func ScalarSort(t *ir.Type) Sort {
	switch t.Kind {
	case ir.KindBool:
		return BoolSort
	case ir.KindReal:
		return RealSort
	default:
		return IntSort
	}
}

// IsFlat reports whether a value of t is its parts side by side.
func IsFlat(t *ir.Type) bool { return t.Kind == ir.KindRecord || t.Spread() }

func partTypes(flat *ir.Type) []*ir.Type {
	if flat.Kind == ir.KindRecord {
		return ir.Map(flat.Fields, func(f ir.Field) *ir.Type { return f.Type })
	}
	n, _ := flat.Index.Count()
	parts := make([]*ir.Type, n)
	for i := range parts {
		parts[i] = flat.Elem
	}
	return parts
}

// split takes a value of a flat type apart.
func (e *encoder) split(value Tuple, flat *ir.Type) []Tuple {
	return ir.Map(partTypes(flat), func(t *ir.Type) Tuple {
		n := len(e.Layout(t))
		part := value[:n:n]
		value = value[n:]
		return part
	})
}

// isCanonical reports whether equal values of t have identical tuples. Others may differ in their
// counters, and in the entries that do not count.
func isCanonical(t *ir.Type) bool {
	switch t.Kind {
	case ir.KindSeq:
		return false
	case ir.KindArray:
		return (t.Spread() || t.Index == ir.Int) && isCanonical(t.Elem)
	}
	for _, f := range t.Fields {
		if !isCanonical(f.Type) {
			return false
		}
	}
	return true
}

// fresh is a tuple of new constants or bound variables.
func (e *encoder) fresh(name string, t *ir.Type, newLeaf func(string, Sort) *Expr) Tuple {
	return ir.Map(e.Layout(t), func(l leaf) *Expr { return newLeaf(name+l.suffix, l.sort) })
}

// Blank is a tuple about which nothing is known, for entries that do not count.
func (e *encoder) Blank(t *ir.Type) Tuple {
	return ir.Map(e.Layout(t), func(l leaf) *Expr {
		if e.blanks[l.sort] == nil {
			e.blanks[l.sort] = e.Constant("unused", l.sort)
		}
		return e.blanks[l.sort]
	})
}

func (e *encoder) choose(c *Expr, a, b Tuple) Tuple {
	result := make(Tuple, len(a))
	for i := range result {
		result[i] = e.ite(c, a[i], b[i])
	}
	return result
}

func (e *encoder) length(seq Tuple) *Expr { return e.minus(seq[1], seq[0]) }

// key is an index as an integer.
func (e *encoder) key(index *Expr) *Expr {
	if index.Sort == BoolSort {
		return e.ite(index, e.integer(1), e.integer(0))
	}
	return index
}

// element reads an array or a sequence of type t.
func (e *encoder) element(container Tuple, t *ir.Type, index *Expr) Tuple {
	if t.Spread() {
		parts := e.split(container, t)
		if len(parts) == 0 {
			return e.Blank(t.Elem)
		}
		chosen := parts[len(parts)-1]
		for i := len(parts) - 2; i >= 0; i-- {
			chosen = e.choose(e.Equal(index, e.Scalar(t.Index.Value(i))), parts[i], chosen)
		}
		return chosen
	}
	if t.Kind == ir.KindSeq {
		container, index = container[counters:], e.plus(container[0], index)
	}
	return ir.Map(container, func(array *Expr) *Expr { return e.read(array, e.key(index)) })
}

func (e *encoder) writeAll(arrays Tuple, index *Expr, element Tuple) Tuple {
	result := make(Tuple, len(arrays))
	for i := range result {
		result[i] = e.write(arrays[i], e.key(index), element[i])
	}
	return result
}

// counts says that an index is one of those of a container of type t.
func (e *encoder) counts(container Tuple, t *ir.Type, index *Expr) *Expr {
	if t.Kind == ir.KindSeq {
		at := e.plus(container[0], index)
		return e.And(e.atMost(container[0], at), e.less(at, container[1]))
	}
	return e.within(index, t.Index)
}

// anyIndex is a bound variable, and an index of the container that ranges with it. For a sequence
// the variable is the place in its arrays, which gives the solver a pattern without arithmetic.
func (e *encoder) anyIndex(container Tuple, t *ir.Type) (variable, index *Expr) {
	if t.Kind == ir.KindSeq {
		variable = e.bound("k", IntSort)
		return variable, e.minus(variable, container[0])
	}
	variable = e.bound("k", ScalarSort(t.Index))
	return variable, variable
}
