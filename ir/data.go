package ir

import "slices"

// SpreadLimit is the most scalars that a value may hold and still be spelt out part by part.
const SpreadLimit = 1024

// Spread reports whether the simplifier keeps arrays of type t as lists of their elements.
func (t *Type) Spread() bool { return t.Kind == KindArray && t.parts() <= SpreadLimit }

func (t *Type) parts() int {
	switch t.Kind {
	case KindArray:
		if n, ok := t.Index.Count(); ok {
			return min(n*t.Elem.parts(), SpreadLimit+1)
		}
		return SpreadLimit + 1
	case KindRecord:
		total := 0
		for _, f := range t.Fields {
			total += f.Type.parts()
		}
		return min(total, SpreadLimit+1)
	default:
		return 1
	}
}

// Parts are the fields of a record or the elements of a spread array.
func Parts(t *Term) []*Term {
	if t.Op == OpRecord || t.Op == OpList {
		return t.Args
	}
	var parts []*Term
	if t.Type.Kind == KindRecord {
		for i := range t.Type.Fields {
			parts = append(parts, GetField(t, i))
		}
		return parts
	}
	n, _ := t.Type.Index.Count()
	for i := range n {
		parts = append(parts, Select(t, t.Type.Index.Value(i)))
	}
	return parts
}

// GetField is field i of a record.
func GetField(record *Term, i int) *Term {
	switch record.Op {
	case OpRecord:
		return record.Args[i]
	case OpIte:
		return Ite(record.Args[0], GetField(record.Args[1], i), GetField(record.Args[2], i))
	default:
		return MakeField(record, i)
	}
}

// SetField is a record with field i replaced.
func SetField(record *Term, i int, value *Term) *Term {
	parts := slices.Clone(Parts(record))
	parts[i] = value
	return Make(OpRecord, record.Type, parts...)
}

// Fill is the array of type t that holds value everywhere.
func Fill(t *Type, value *Term) *Term {
	if t.Spread() {
		n, _ := t.Index.Count()
		return Make(OpList, t, slices.Repeat([]*Term{value}, n)...)
	}
	return Make(OpFill, t, value)
}

// Select is the element of an array or a sequence at an index that is in range.
func Select(t, index *Term) *Term {
	for t.Op == OpStore && differ(t.Args[1], index) {
		t = t.Args[0]
	}
	switch t.Op {
	case OpList:
		return selectListed(t, index)
	case OpFill:
		return t.Args[0]
	case OpStore:
		if same := Eq(t.Args[1], index); same != True {
			return Ite(same, t.Args[2], Select(t.Args[0], index))
		}
		return t.Args[2]
	case OpAppend:
		return Ite(Eq(index, Len(t.Args[0])), t.Args[1], Select(t.Args[0], index))
	case OpTail:
		return Select(t.Args[0], Add(index, Number(1)))
	case OpSlice:
		return Select(t.Args[0], Add(index, t.Args[1]))
	case OpJoin:
		first := Len(t.Args[0])
		return Ite(Lt(index, first), Select(t.Args[0], index), Select(t.Args[1], Sub(index, first)))
	case OpTabulate:
		return Substitute(t.Args[0], Bindings{t.Var.Term(): index})
	default:
		return Make(OpSelect, t.Type.Elem, t, index)
	}
}

func selectListed(list, index *Term) *Term {
	indexes := indexesOf(list.Type, len(list.Args))
	if index.Op == OpLit {
		if i, ok := indexes.Ordinal(index); ok {
			return list.Args[i]
		}
	}
	var chosen *Term
	for i, element := range slices.Backward(list.Args) {
		switch here := Eq(index, indexes.Value(i)); {
		case here == False:
		case chosen == nil:
			chosen = element
		default:
			chosen = Ite(here, element, chosen)
		}
	}
	if chosen == nil {
		return Declared(list).Elem.Default()
	}
	return chosen
}

// Store is an array or a sequence with the element at an index that is in range replaced.
func Store(t, index, value *Term) *Term {
	if !t.Type.Spread() && (t.Op != OpList || t.Type.Kind != KindSeq) {
		return Make(OpStore, t.Type, without(t, index), index, value)
	}
	parts := slices.Clone(Parts(t))
	indexes := indexesOf(t.Type, len(parts))
	if index.Op == OpLit {
		if i, ok := indexes.Ordinal(index); ok {
			parts[i] = value
		}
	} else {
		for i := range parts {
			parts[i] = Ite(Eq(index, indexes.Value(i)), value, parts[i])
		}
	}
	return Make(OpList, t.Type, parts...)
}

// indexesOf is the index type of a list with n elements.
func indexesOf(list *Type, n int) *Type {
	if list.Kind == KindSeq {
		return Range(Number(0), Number(int64(n-1)))
	}
	return list.Index
}

// without drops an earlier store at an index that is about to be stored again.
func without(array, index *Term) *Term {
	switch {
	case array.Op != OpStore:
		return array
	case array.Args[1] == index:
		return array.Args[0]
	}
	if rest := without(array.Args[0], index); rest != array.Args[0] {
		return Make(OpStore, array.Type, rest, array.Args[1], array.Args[2])
	}
	return array
}

func equalData(a, b *Term) *Term {
	if a.Op == OpList || b.Op == OpIte || b.Op != OpList && a.Op != OpIte && Compare(a, b) > 0 {
		a, b = b, a
	}
	switch {
	case a.Type.Kind == KindSet:
		return equalSets(a, b)
	case a.Type.Kind == KindRecord || a.Type.Spread():
		return allEqual(Parts(a), Parts(b))
	case a.Op == OpIte:
		return Ite(a.Args[0], Eq(a.Args[1], b), Eq(a.Args[2], b))
	case a.Type.Kind == KindArray:
		if a.IsValue() && b.IsValue() {
			return equalTables(a, b)
		}
	case Eq(Len(a), Len(b)) == False:
		return False
	case b.Op == OpList:
		elements := make([]*Term, len(b.Args))
		for i := range elements {
			elements[i] = Select(a, Number(int64(i)))
		}
		return And(Eq(Len(a), Len(b)), allEqual(elements, b.Args))
	case a.Op == OpAppend && b.Op == OpAppend:
		return allEqual(a.Args, b.Args)
	}
	return Make(OpEq, Bool, a, b)
}

func allEqual(as, bs []*Term) *Term {
	parts := make([]*Term, len(as))
	for i := range parts {
		parts[i] = Eq(as[i], bs[i])
	}
	return And(parts...)
}

// equalTables compares two array values that are not spread.
func equalTables(a, b *Term) *Term {
	index := a.Type.Index
	var keys, parts []*Term
	rest := [2]*Term{a, b}
	for i := range rest {
		for ; rest[i].Op == OpStore; rest[i] = rest[i].Args[0] {
			keys = append(keys, rest[i].Args[1])
		}
	}
	if rest[0].Op != OpFill || rest[1].Op != OpFill {
		return allEqual(Parts(a), Parts(b))
	}
	slices.SortFunc(keys, Compare)
	var listed []*Term
	for _, key := range slices.Compact(keys) {
		inside := Fits(key, index)
		if index.Kind == KindOpaque {
			inside = Or(Eq(index.Size.Term(), Number(0)), Lt(Literal(Int, key.Num), index.Size.Term()))
		}
		listed = append(listed, Ite(inside, Number(1), Number(0)))
		parts = append(parts, Implies(inside, Eq(Select(a, key), Select(b, key))))
	}
	allListed := index.hasAtMost(Add(append(listed, Number(0))...))
	return And(append(parts, Or(allListed, Eq(rest[0].Args[0], rest[1].Args[0])))...)
}

// hasAtMost says that the scalar type has no more than n values.
func (t *Type) hasAtMost(n *Term) *Term {
	switch {
	case t.Kind == KindOpaque:
		return And(Lt(Number(0), t.Size.Term()), Le(t.Size.Term(), n))
	case t.Lo != nil && t.Hi != nil:
		return Lt(Sub(Simplify(t.Hi), Simplify(t.Lo)), n)
	}
	if count, ok := t.Count(); ok {
		return Le(Number(int64(count)), n)
	}
	return False
}
