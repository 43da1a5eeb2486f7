package ir

import (
	"math/big"
	"slices"
	"strings"
	"sync/atomic"
)

// A Kind is the shape of a type.
type Kind uint8

// The kinds of type. KindInt covers int, nat and subranges.
const (
	KindBool Kind = iota
	KindInt
	KindReal
	KindEnum
	KindOpaque
	KindRecord
	KindArray
	KindSeq
	KindSet
)

// A Type is a set of values. Two types are the same exactly when they are the same pointer:
// enumerations, records and opaque types are new with each constructor call, the others are shared.
type Type struct {
	Kind   Kind
	Name   string   // of an enumeration, a record or an opaque type; may be empty
	Lo, Hi *Term    // KindInt: static bounds, nil where there is none
	Values []string // KindEnum: value i is the literal with Num i
	Fields []Field  // KindRecord
	Index  *Type    // KindArray
	Key    *Type    // KindArray: see KeyedArrayOf; may be nil
	Elem   *Type    // KindArray, KindSeq, KindSet

	// Size is the static variable that holds the number of values of an opaque type, or 0 for
	// infinitely many. The values are numbered from 0.
	Size *Var

	sort         *Type
	cachedTraits atomic.Uint32
}

// A Field is one part of a record.
type Field struct {
	Name string
	Type *Type
}

type containerKey struct {
	kind             Kind
	index, key, elem *Type
}

// The shared types.
var (
	ranges     cache[[2]*Term, Type]
	containers cache[containerKey, Type]
)

// The predeclared types.
var (
	Bool = &Type{Kind: KindBool}
	Int  = &Type{Kind: KindInt}
	Real = &Type{Kind: KindReal}
	Nat  = Range(Number(0), nil)
)

// Range is the integers from lo to hi. A nil bound leaves that side open.
func Range(lo, hi *Term) *Type {
	if lo == nil && hi == nil {
		return Int
	}
	return ranges.get([2]*Term{lo, hi}, func() *Type { return &Type{Kind: KindInt, Lo: lo, Hi: hi, sort: Int} })
}

// NewEnum is an enumeration of the named values.
func NewEnum(name string, values []string) *Type {
	return &Type{Kind: KindEnum, Name: name, Values: values}
}

// NewOpaque is a non-empty set of unknown size.
func NewOpaque(name string) *Type {
	return &Type{Kind: KindOpaque, Name: name, Size: NewVar("size of "+name, Nat, Static)}
}

// NewRecord is a record of the given fields.
func NewRecord(name string, fields []Field) *Type {
	t := &Type{Kind: KindRecord, Name: name, Fields: fields}
	if slices.ContainsFunc(fields, func(f Field) bool { return f.Type.Sort() != f.Type }) {
		wide := slices.Clone(fields)
		for i := range wide {
			wide[i].Type = wide[i].Type.Sort()
		}
		t.sort = &Type{Kind: KindRecord, Name: name, Fields: wide}
	}
	return t
}

// ArrayOf is the arrays from index to elem.
func ArrayOf(index, elem *Type) *Type {
	return elem.derive(&Type{Kind: KindArray, Index: index, Elem: elem})
}

// SeqOf is the finite sequences of elem.
func SeqOf(elem *Type) *Type { return elem.derive(&Type{Kind: KindSeq, Elem: elem}) }

// SetOf is the finite sets of elem, which holds no array and no sequence.
func SetOf(elem *Type) *Type { return elem.derive(&Type{Kind: KindSet, Elem: elem}) }

// Holding is the array, sequence or set type that is like t, but has other elements.
func (t *Type) Holding(elem *Type) *Type {
	return elem.derive(&Type{Kind: t.Kind, Index: t.Index, Key: t.Key, Elem: elem})
}

// derive is the shared container of the given kind and index type, with elements of type t.
func (t *Type) derive(container *Type) *Type {
	return containers.get(containerKey{container.Kind, container.Index, container.Key, t}, func() *Type {
		if wide := t.Sort(); wide != t {
			container.sort = container.Holding(wide)
		}
		return container
	})
}

// Sort is t with every subrange widened to int, except for the index types of arrays. Terms
// have sorts; only variables and functions promise a narrower type.
func (t *Type) Sort() *Type {
	if t.sort != nil {
		return t.sort
	}
	return t
}

// Scalar reports whether a value of t is a single truth value or number.
func (t *Type) Scalar() bool { return t.Kind <= KindOpaque }

// Numeric reports whether t has arithmetic.
func (t *Type) Numeric() bool { return t.Kind == KindInt || t.Kind == KindReal }

// Count is the number of values of a scalar type, when that is known and fits an int.
func (t *Type) Count() (int, bool) {
	switch {
	case t.Kind == KindBool:
		return 2, true
	case t.Kind == KindEnum:
		return len(t.Values), true
	case t.Kind != KindInt || t.Lo == nil || t.Hi == nil || t.Lo.Op != OpLit || t.Hi.Op != OpLit:
		return 0, false
	}
	gap := new(big.Int).Sub(t.Hi.Num.Num(), t.Lo.Num.Num())
	if gap.Sign() < 0 {
		return 0, true
	}
	return int(gap.Int64()) + 1, gap.BitLen() < 31
}

// Value is the i-th value, from 0, of a type that has a Count.
func (t *Type) Value(i int) *Term {
	n := big.NewRat(int64(i), 1)
	if t.Kind == KindInt {
		n.Add(n, t.Lo.Num)
	}
	return Literal(t, n)
}

// Ordinal undoes Value. It reports false for a literal that lies outside the type.
func (t *Type) Ordinal(lit *Term) (int, bool) {
	n := lit.Num.Num()
	if t.Kind == KindInt {
		n = new(big.Int).Sub(n, t.Lo.Num.Num())
	}
	count, _ := t.Count()
	return int(n.Int64()), n.IsInt64() && n.Sign() >= 0 && n.Int64() < int64(count)
}

// Default is one fixed value of t, provided that t has any.
func (t *Type) Default() *Term {
	switch t.Kind {
	case KindRecord:
		parts := make([]*Term, len(t.Fields))
		for i, f := range t.Fields {
			parts[i] = f.Type.Default()
		}
		return Make(OpRecord, t, parts...)
	case KindArray:
		return Fill(t, t.Elem.Default())
	case KindSeq, KindSet:
		return Make(OpList, t)
	default:
		if t.Lo != nil {
			return t.Lo
		}
		if t.Hi != nil {
			return t.Hi
		}
		return Literal(t, new(big.Rat))
	}
}

// String spells the type as the source does.
func (t *Type) String() string {
	switch {
	case t.Name != "":
		return t.Name
	case t == Nat:
		return "nat"
	case t.Lo != nil || t.Hi != nil:
		return t.Lo.String() + ".." + t.Hi.String()
	}
	switch t.Kind {
	case KindBool:
		return "bool"
	case KindReal:
		return "real"
	case KindEnum:
		return "(" + strings.Join(t.Values, ", ") + ")"
	case KindArray:
		index, elem := t.AsDeclared()
		return "array[" + index.String() + "] of " + elem.String()
	case KindSet:
		return "set of " + t.Elem.String()
	case KindSeq:
		return "seq of " + t.Elem.String()
	case KindRecord:
		parts := make([]string, len(t.Fields))
		for i, f := range t.Fields {
			parts[i] = f.Name + ": " + f.Type.String()
		}
		return "record " + strings.Join(parts, "; ") + " end"
	default:
		return "int"
	}
}
