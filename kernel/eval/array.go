package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// listLimit is the most indexes that an array may have and be kept as a list. A larger one is a
// table of the places where it differs from its commonest element.
const listLimit = 1024

func (v *view) fill(t *ir.Type, element value) (value, *evalError) {
	indexes, s := v.extent(t.Index)
	if s != nil {
		return unset, s
	}
	if n := v.size(indexes); n <= listLimit {
		return v.list(slices.Repeat([]value{element}, n)), nil
	}
	return v.table(nil, nil, element), nil
}

// array makes an array of its elements in index order.
func (v *view) array(t *ir.Type, elements []value) (value, *evalError) {
	indexes, s := v.extent(t.Index)
	if s != nil || v.size(indexes) != len(elements) {
		return unset, unknown
	}
	if len(elements) <= listLimit {
		return v.list(elements), nil
	}
	return v.tabulate(indexes, elements), nil
}

func (h heap) table(keys, parts []value, rest value) value {
	key := appendKeys(appendKeys(appendKeys([]byte{'t'}, rest), keys...), parts...)
	return h.share(key, datum{keys: keys, parts: parts, rest: rest, table: true})
}

func (h heap) tabulate(indexes extent, elements []value) value {
	counts, rest := map[value]int{}, elements[0]
	for _, e := range elements {
		counts[e]++
		if counts[e] > counts[rest] {
			rest = e
		}
	}
	var keys, parts []value
	for i, e := range elements {
		if e != rest {
			keys, parts = append(keys, h.add(indexes.lo, whole(i))), append(parts, e)
		}
	}
	return h.table(keys, parts, rest)
}

// indexes are the selectors of the parts of x, a record, an array or a sequence of type t.
func (v *view) indexes(x value, t *ir.Type) (extent, *evalError) {
	if t.Kind == ir.KindArray {
		return v.extent(t.Index)
	}
	return extent{whole(0), whole(len(x.parts()) - 1)}, nil
}

// part selects from x, of type t. It fails if the selector is out of range.
func (v *view) part(x value, t *ir.Type, selector value) (value, *evalError) {
	indexes, s := v.indexes(x, t)
	switch {
	case s != nil:
		return unset, s
	case !indexes.has(selector):
		return unset, failure
	case !x.ref.table:
		return x.parts()[v.sub(selector, indexes.lo).n], nil
	}
	if i, listed := slices.BinarySearchFunc(x.ref.keys, selector, compare); listed {
		return x.parts()[i], nil
	}
	return x.ref.rest, nil
}

// replace is x with one part changed. It fails if the selector is out of range.
func (v *view) replace(x value, t *ir.Type, selector, part value) (value, *evalError) {
	indexes, s := v.indexes(x, t)
	switch {
	case s != nil:
		return unset, s
	case !indexes.has(selector):
		return unset, failure
	case x.ref.table:
		return v.replaceInTable(x.ref, indexes, selector, part), nil
	}
	parts := slices.Clone(x.parts())
	parts[v.sub(selector, indexes.lo).n] = part
	return v.list(parts), nil
}

func (h heap) replaceInTable(d *datum, indexes extent, key, part value) value {
	keys, parts := slices.Clone(d.keys), slices.Clone(d.parts)
	i, listed := slices.BinarySearchFunc(keys, key, compare)
	if listed {
		keys, parts = slices.Delete(keys, i, i+1), slices.Delete(parts, i, i+1)
	}
	if part != d.rest {
		keys, parts = slices.Insert(keys, i, key), slices.Insert(parts, i, part)
	}
	return h.large(indexes, keys, parts, d.rest)
}

// A cell is an index with an element.
type cell struct{ key, part value }

// replaceAll is the array x with some cells stored in turn. Those outside its index type are left out.
func (v *view) replaceAll(x value, t *ir.Type, cells []cell) (value, *evalError) {
	indexes, s := v.extent(t.Index)
	if s != nil {
		return unset, s
	}
	cells = slices.DeleteFunc(cells, func(c cell) bool { return !indexes.has(c.key) })
	if !x.ref.table {
		parts := slices.Clone(x.parts())
		for _, c := range cells {
			parts[v.sub(c.key, indexes.lo).n] = c.part
		}
		return v.list(parts), nil
	}
	all := make([]cell, 0, len(x.ref.keys)+len(cells))
	for i, key := range x.ref.keys {
		all = append(all, cell{key, x.parts()[i]})
	}
	all = append(all, cells...)
	slices.SortStableFunc(all, func(a, b cell) int { return compare(a.key, b.key) })
	keys, parts := make([]value, 0, len(all)), make([]value, 0, len(all))
	for i, c := range all {
		if last := i+1 == len(all) || all[i+1].key != c.key; last && c.part != x.ref.rest {
			keys, parts = append(keys, c.key), append(parts, c.part)
		}
	}
	return v.large(indexes, keys, parts, x.ref.rest), nil
}

// large is the array above listLimit that has some parts at some keys, and another element elsewhere.
func (h heap) large(indexes extent, keys, parts []value, rest value) value {
	if 2*len(keys) < h.size(indexes) {
		return h.table(keys, parts, rest)
	}
	// Another element may now be the commonest.
	elements := slices.Repeat([]value{rest}, h.size(indexes))
	for i, key := range keys {
		elements[h.sub(key, indexes.lo).n] = parts[i]
	}
	return h.tabulate(indexes, elements)
}

func partType(t *ir.Type, selector value) *ir.Type {
	if t.Kind == ir.KindRecord {
		return t.Fields[selector.n].Type
	}
	return t.Elem
}

// get follows a path of selectors into x, of type t.
func (v *view) get(x value, t *ir.Type, path []value) (value, *evalError) {
	for _, selector := range path {
		var s *evalError
		x, s = v.part(x, t, selector)
		if s != nil {
			return unset, s
		}
		t = partType(t, selector)
	}
	return x, nil
}

// put is x, of type t, with the part at the end of a path replaced.
func (v *view) put(x value, t *ir.Type, path []value, part value) (value, *evalError) {
	if len(path) == 0 {
		return part, nil
	}
	inner, s := v.part(x, t, path[0])
	if s != nil {
		return unset, s
	}
	inner, s = v.put(inner, partType(t, path[0]), path[1:], part)
	if s != nil {
		return unset, s
	}
	return v.replace(x, t, path[0], inner)
}
