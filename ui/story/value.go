package story

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A Value is a variable, or a part of one, and what it holds, both in source syntax.
type Value struct{ Name, Text string }

func (v Value) String() string { return v.Name + " = " + v.Text }

// differences appends the smallest parts in which two values differ. A nil before differs everywhere.
func differences(found []Value, name string, before, after *ir.Term) []Value {
	if before == after {
		return found
	}
	return differencesAt(found, ir.NewVar(name, after.Type, ir.Global).Term(), before, after)
}

func differencesAt(found []Value, place, before, after *ir.Term) []Value {
	switch {
	case before == after:
		return found
	case before == nil || before.Type != after.Type:
	case after.Op == ir.OpRecord:
		for i := range after.Type.Fields {
			found = differencesAt(found, ir.MakeField(place, i), before.Args[i], after.Args[i])
		}
		return found
	case after.Type.Kind == ir.KindSet:
		after = setChange(place, before, after)
	case after.Type.Kind == ir.KindSeq && before.Op == ir.OpList && after.Op == ir.OpList:
		after = sequenceChange(place, before, after)
	case after.Type.Kind == ir.KindArray:
		if indexes, ok := differingIndexes(before, after); ok {
			for _, i := range indexes {
				found = differencesAt(found, ir.Make(ir.OpSelect, after.Type.Elem, place, i), ir.Select(before, i), ir.Select(after, i))
			}
			return found
		}
	}
	return append(found, Value{place.String(), after.String()})
}

// setChange tells the new value of a set by what it has lost and gained, if that is shorter.
func setChange(place, before, after *ir.Term) *ir.Term {
	change := place
	if lost := ir.Difference(before, after); len(lost.Args) > 0 {
		change = ir.Make(ir.OpDifference, place.Type, change, lost)
	}
	if gained := ir.Difference(after, before); len(gained.Args) > 0 {
		change = ir.Make(ir.OpUnion, place.Type, change, gained)
	}
	const short = 24
	if len(after.String()) <= max(short, len(change.String())) {
		return after
	}
	return change
}

// sequenceChange tells the new value of a long sequence by the slices of the old one that it starts and ends with.
func sequenceChange(place, before, after *ir.Term) *ir.Term {
	const short, mostDropped = 8, 4
	old, fresh := before.Args, after.Args
	from, kept := 0, 0
	for dropped := range min(mostDropped+1, len(old)) {
		if n := alike(old[dropped:], fresh); n > kept {
			from, kept = dropped, n
		}
	}
	last := 0
	for last < min(len(old)-from, len(fresh))-kept && old[len(old)-1-last] == fresh[len(fresh)-1-last] {
		last++
	}
	if kept+last <= short {
		return after
	}
	var parts []*ir.Term
	if kept > 0 {
		parts = append(parts, sliceOf(place, from, from+kept, len(old)))
	}
	if added := fresh[kept : len(fresh)-last]; len(added) > 0 {
		parts = append(parts, after.WithArgs(added))
	}
	if last > 0 {
		parts = append(parts, sliceOf(place, len(old)-last, len(old), len(old)))
	}
	return ir.Make(ir.OpJoin, place.Type, parts...)
}

// alike is the length of the common start of two lists.
func alike(a, b []*ir.Term) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func sliceOf(place *ir.Term, from, to, length int) *ir.Term {
	switch {
	case from == 0 && to == length:
		return place
	case from == 1 && to == length:
		return ir.Make(ir.OpTail, place.Type, place)
	}
	return ir.Make(ir.OpSlice, place.Type, place, ir.Number(int64(from)), ir.Number(int64(to)))
}

// differingIndexes lists indexes outside which two arrays agree, if there is such a list.
func differingIndexes(a, b *ir.Term) ([]*ir.Term, bool) {
	if count, known := a.Type.Index.Count(); known && (a.Op == ir.OpList || b.Op == ir.OpList) {
		var indexes []*ir.Term
		for i := range count {
			if a.Op != b.Op || a.Args[i] != b.Args[i] {
				indexes = append(indexes, a.Type.Index.Value(i))
			}
		}
		return indexes, true
	}
	if index, ok := soleDifference(a, b); ok {
		return []*ir.Term{index}, true
	}
	baseA, storedA := Stores(a)
	baseB, storedB := Stores(b)
	indexes := slices.Concat(storedA, storedB)
	slices.SortFunc(indexes, ir.Compare)
	return slices.Compact(indexes), baseA == baseB
}

// soleDifference is the index of the one store that b has besides those of a, or in place of one. That is what most steps do.
func soleDifference(a, b *ir.Term) (*ir.Term, bool) {
	for ; b.Op == ir.OpStore; a, b = a.Args[0], b.Args[0] {
		sameIndex := a.Op == ir.OpStore && a.Args[1] == b.Args[1]
		if b.Args[0] == a || sameIndex && a.Args[0] == b.Args[0] {
			return b.Args[1], true
		}
		if !sameIndex || a.Args[2] != b.Args[2] {
			break
		}
	}
	return nil, false
}

// Stores takes an array value apart into the array that it began as and the indexes stored since.
func Stores(array *ir.Term) (base *ir.Term, indexes []*ir.Term) {
	for array.Op == ir.OpStore {
		indexes = append(indexes, array.Args[1])
		array = array.Args[0]
	}
	slices.SortFunc(indexes, ir.Compare)
	return array, slices.Compact(indexes)
}
