package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// rank orders the elements of a set: numbers by size, records and sets by their parts.
func rank(a, b value) int {
	if a.ref == nil || a.ref.number != nil {
		return compare(a, b)
	}
	return slices.CompareFunc(a.parts(), b.parts(), rank)
}

// set is the list of some elements in order, each once.
func (h heap) set(elements []value) value {
	return h.list(slices.Compact(slices.SortedFunc(slices.Values(elements), rank)))
}

// sift lists the elements of a that are in b, or those that are not.
func sift(a, b value, inside bool) []value {
	return slices.DeleteFunc(slices.Clone(a.parts()), func(x value) bool { return slices.Contains(b.parts(), x) != inside })
}

func (h heap) setOperation(op ir.Op, args []value) value {
	switch op {
	case ir.OpIn:
		return boolean(slices.Contains(args[1].parts(), args[0]))
	case ir.OpSubset:
		return boolean(len(sift(args[0], args[1], false)) == 0)
	case ir.OpUnion:
		return h.set(slices.Concat(args[0].parts(), args[1].parts()))
	case ir.OpIntersection, ir.OpDifference:
		return h.set(sift(args[0], args[1], op == ir.OpIntersection))
	case ir.OpCard:
		return whole(len(args[0].parts()))
	default:
		var members []value
		for pair := range slices.Chunk(args, 2) {
			if pair[1].isTrue() {
				members = append(members, pair[0])
			}
		}
		return h.set(members)
	}
}

// subsets lists the sets of a type if they are few, and otherwise some small ones.
func (v *view) subsets(t *ir.Type) (sets []value, complete bool) {
	elements, complete := v.population(t.Elem)
	sets = []value{v.set(nil)}
	for _, x := range elements {
		if 2*len(sets) > choiceLimit || !complete && len(sets) >= fewValues {
			return sets, false
		}
		for _, s := range slices.Clone(sets) {
			sets = append(sets, v.set(append(slices.Clip(s.parts()), x)))
		}
	}
	return sets, complete
}

// excerpt is a slice of a sequence, or what removing an element leaves of it.
func (h heap) excerpt(op ir.Op, elements, indexes []value) (value, *evalError) {
	from, to := indexes[0], h.add(indexes[0], whole(1))
	if op == ir.OpSlice {
		to = indexes[1]
	}
	switch {
	case compare(whole(0), from) > 0 || compare(from, to) > 0 || compare(to, whole(len(elements))) > 0:
		return unset, failure
	case op == ir.OpSlice:
		return h.list(elements[from.n:to.n]), nil
	}
	return h.list(slices.Concat(elements[:from.n], elements[to.n:])), nil
}

// neighbour is the succ or the pred of an enumerated value.
func neighbour(t *ir.Term, x value) (value, *evalError) {
	if t.Op == ir.OpSucc {
		x.n++
	} else {
		x.n--
	}
	if x.n < 0 || x.n >= int64(len(t.Type.Values)) {
		return unset, failure
	}
	return x, nil
}
