package ir

import "slices"

// An array that is indexed by a record is nested arrays, one for each scalar of the record, and the
// outermost has the record as its Key. Only the front end and printing know the difference.

// KeyedArrayOf is the arrays from an index type, which may be a record, to elem.
func KeyedArrayOf(index, elem *Type) *Type {
	if index.Scalar() {
		return ArrayOf(index, elem)
	}
	scalars := index.Scalars()
	for _, scalar := range slices.Backward(scalars[1:]) {
		elem = ArrayOf(scalar, elem)
	}
	return elem.derive(&Type{Kind: KindArray, Index: scalars[0], Key: index, Elem: elem})
}

// AsDeclared is the index type and the element type of an array, as KeyedArrayOf was given them.
func (t *Type) AsDeclared() (index, elem *Type) {
	if t.Key == nil {
		return t.Index, t.Elem
	}
	elem = t
	for range t.Key.Scalars() {
		elem = elem.Elem
	}
	return t.Key, elem
}

// Scalars lists the types in t that are not records, in the order of the fields.
func (t *Type) Scalars() []*Type {
	if t.Kind != KindRecord {
		return []*Type{t}
	}
	return slices.Concat(Map(t.Fields, func(f Field) []*Type { return f.Type.Scalars() })...)
}

// KeyParts takes a term apart as Scalars does its type, and simplifies nothing.
func KeyParts(key *Term) []*Term {
	if key.Type.Kind != KindRecord {
		return []*Term{key}
	}
	var parts []*Term
	for i := range key.Type.Fields {
		if key.Op == OpRecord {
			parts = append(parts, KeyParts(key.Args[i])...)
		} else {
			parts = append(parts, KeyParts(MakeField(key, i))...)
		}
	}
	return parts
}

// MakeKey undoes KeyParts for a term of type t.
func MakeKey(t *Type, parts []*Term) *Term {
	if t.Kind != KindRecord {
		return parts[0]
	}
	fields := Map(t.Fields, func(f Field) *Term {
		field := MakeKey(f.Type, parts)
		parts = parts[len(f.Type.Scalars()):]
		return field
	})
	record := Make(OpRecord, t, fields...)
	if first := fields[0]; first.Op == OpField && first.Args[0].Type == record.Type && slices.Equal(KeyParts(first.Args[0]), KeyParts(record)) {
		return first.Args[0]
	}
	return record
}

// subscript is the array and the index of an OpSelect as the source has them.
func subscript(t *Term) (array, index *Term) {
	var parts []*Term
	for inner := t; inner.Op == OpSelect; inner = inner.Args[0] {
		parts = slices.Insert(parts, 0, inner.Args[1])
		if key := inner.Args[0].Type.Key; key != nil && len(key.Scalars()) == len(parts) {
			return inner.Args[0], MakeKey(key, parts)
		}
	}
	return t.Args[0], t.Args[1]
}

// Listed is the elements of an OpList as the source has them: one for each record, if that is its index.
func Listed(list *Term) []*Term {
	if list.Type.Key == nil {
		return list.Args
	}
	elements := list.Args
	for range list.Type.Key.Scalars()[1:] {
		if slices.ContainsFunc(elements, func(row *Term) bool { return row.Op != OpList }) {
			return list.Args
		}
		elements = slices.Concat(Map(elements, func(row *Term) []*Term { return row.Args })...)
	}
	return elements
}

// A Sparse is an array value that holds Usual except at some Indexes, where it holds Elements.
type Sparse struct {
	Usual             *Term
	Indexes, Elements []*Term
}

// AsSparse takes apart an array value that is indexed by a record and is no list. It gives nil for
// any other term, and where infinitely many elements may differ from the usual one.
func AsSparse(array *Term) *Sparse {
	key := array.Type.Key
	if key == nil || array.Op == OpList || !array.IsValue() {
		return nil
	}
	s := &Sparse{Usual: array}
	for range key.Scalars() {
		for s.Usual.Op == OpStore {
			s.Usual = s.Usual.Args[0]
		}
		if len(s.Usual.Args) == 0 {
			return nil
		}
		s.Usual = s.Usual.Args[0]
	}
	if !s.gather(key, array, nil) {
		return nil
	}
	return s
}

// gather adds the exceptions in t, which the first few parts of an index lead to. A nil part stands for any.
func (s *Sparse) gather(key *Type, t *Term, parts []*Term) bool {
	if len(parts) == len(key.Scalars()) {
		if t != s.Usual && !slices.Contains(parts, nil) {
			s.Indexes, s.Elements = append(s.Indexes, MakeKey(key, parts)), append(s.Elements, t)
		}
		return t == s.Usual || !slices.Contains(parts, nil)
	}
	var indexes []*Term
	rest := t
	for ; rest.Op == OpStore; rest = rest.Args[0] {
		indexes = append(indexes, rest.Args[1])
	}
	if rest.Op == OpList {
		indexes = t.Type.Index.All()
	} else if !s.gather(key, rest.Args[0], append(slices.Clip(parts), nil)) {
		return false
	}
	slices.SortFunc(indexes, Compare)
	return !slices.ContainsFunc(slices.Compact(indexes), func(i *Term) bool {
		return !s.gather(key, Select(t, i), append(slices.Clip(parts), i))
	})
}
