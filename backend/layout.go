package backend

import (
	"strconv"

	"github.com/parvc/parvc/ir"
)

// A tuple is the encoding of a value. A scalar is one leaf. A record or a spread array is its parts
// in order. Any other array is one SMT array for each leaf of its element. A sequence is two
// counters, and then such arrays, whose entries count from the first counter up to the second.
type tuple []*expr

// A leaf describes one part of a tuple.
type leaf struct {
	suffix string
	sort   sort
}

const counters = 2

func (e *encoder) layout(t *ir.Type) []leaf {
	if leaves, ok := e.layouts[t]; ok {
		return leaves
	}
	var leaves []leaf
	add := func(suffix string, part *ir.Type, wrap func(sort) sort) {
		for _, l := range e.layout(part) {
			leaves = append(leaves, leaf{suffix + l.suffix, wrap(l.sort)})
		}
	}
	switch {
	case t.Scalar():
		leaves = []leaf{{sort: scalarSort(t)}}
	case isFlat(t):
		for i, part := range partTypes(t) {
			name := strconv.Itoa(i)
			if t.Kind == ir.KindRecord {
				name = t.Fields[i].Name
			}
			add("."+name, part, func(s sort) sort { return s })
		}
	case t.Kind == ir.KindSeq:
		leaves = []leaf{{".from", intSort}, {".to", intSort}}
		fallthrough
	default:
		add("", t.Elem, arrayOf)
	}
	e.layouts[t] = leaves
	return leaves
}

func scalarSort(t *ir.Type) sort {
	switch t.Kind {
	case ir.KindBool:
		return boolSort
	case ir.KindReal:
		return realSort
	default:
		return intSort
	}
}

// isFlat reports whether a value of t is its parts side by side.
func isFlat(t *ir.Type) bool { return t.Kind == ir.KindRecord || t.Spread() }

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
func (e *encoder) split(value tuple, flat *ir.Type) []tuple {
	return ir.Map(partTypes(flat), func(t *ir.Type) tuple {
		n := len(e.layout(t))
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
func (e *encoder) fresh(name string, t *ir.Type, newLeaf func(string, sort) *expr) tuple {
	return ir.Map(e.layout(t), func(l leaf) *expr { return newLeaf(name+l.suffix, l.sort) })
}

// blank is a tuple about which nothing is known, for entries that do not count.
func (e *encoder) blank(t *ir.Type) tuple {
	return ir.Map(e.layout(t), func(l leaf) *expr {
		if e.blanks[l.sort] == nil {
			e.blanks[l.sort] = e.constant("unused", l.sort)
		}
		return e.blanks[l.sort]
	})
}

func (e *encoder) choose(c *expr, a, b tuple) tuple {
	result := make(tuple, len(a))
	for i := range result {
		result[i] = e.ite(c, a[i], b[i])
	}
	return result
}

func (e *encoder) length(seq tuple) *expr { return e.minus(seq[1], seq[0]) }

// key is an index as an integer.
func (e *encoder) key(index *expr) *expr {
	if index.sort == boolSort {
		return e.ite(index, e.integer(1), e.integer(0))
	}
	return index
}

// element reads an array or a sequence of type t.
func (e *encoder) element(container tuple, t *ir.Type, index *expr) tuple {
	if t.Spread() {
		parts := e.split(container, t)
		if len(parts) == 0 {
			return e.blank(t.Elem)
		}
		chosen := parts[len(parts)-1]
		for i := len(parts) - 2; i >= 0; i-- {
			chosen = e.choose(e.equal(index, e.scalar(t.Index.Value(i))), parts[i], chosen)
		}
		return chosen
	}
	if t.Kind == ir.KindSeq {
		container, index = container[counters:], e.plus(container[0], index)
	}
	return ir.Map(container, func(array *expr) *expr { return e.read(array, e.key(index)) })
}

func (e *encoder) writeAll(arrays tuple, index *expr, element tuple) tuple {
	result := make(tuple, len(arrays))
	for i := range result {
		result[i] = e.write(arrays[i], e.key(index), element[i])
	}
	return result
}

// counts says that an index is one of those of a container of type t.
func (e *encoder) counts(container tuple, t *ir.Type, index *expr) *expr {
	if t.Kind == ir.KindSeq {
		at := e.plus(container[0], index)
		return e.and(e.atMost(container[0], at), e.less(at, container[1]))
	}
	return e.within(index, t.Index)
}

// anyIndex is a bound variable, and an index of the container that ranges with it. For a sequence
// the variable is the place in its arrays, which gives the solver a pattern without arithmetic.
func (e *encoder) anyIndex(container tuple, t *ir.Type) (variable, index *expr) {
	if t.Kind == ir.KindSeq {
		variable = e.bound("k", intSort)
		return variable, e.minus(variable, container[0])
	}
	variable = e.bound("k", scalarSort(t.Index))
	return variable, variable
}
