// Package heap holds the values of the concrete search. Each is one word, and large ones are interned.
// A Value is no integer: the only way to a machine number is Small, which says whether there is one.
package heap

import "math/bits"

// A Value is any datum. Two values of one sort are equal exactly when their words are, except for
// arrays with a finite index type that are not spread.
//
// A truth value, an enumerated or opaque value and a small whole number stand for themselves. Any
// other number is boxed: it stands for a place in the heap. So does a record, a sequence, a set or an
// array. The zero Value is 0, false and the empty list.
type Value struct{ word int64 }

// SmallLimit bounds the small numbers, which lie in [-SmallLimit, SmallLimit), so that two can be added.
const SmallLimit = 1 << 61

const boxed = 1 << 62

// FromInt64 gives the value of n, if that needs no box.
func FromInt64(n int64) (v Value, small bool) { return Value{n}, uint64(n+SmallLimit) < 2*SmallLimit }

// Int is the value of a count, or of another number that is known to be small. It panics on any other.
func Int[N int | int64](n N) Value {
	if uint64(int64(n)+SmallLimit) >= 2*SmallLimit {
		panic("heap: a number needs a box")
	}
	return Value{int64(n)}
}

// Truth is 1 for true and 0 for false.
func Truth(b bool) Value {
	if b {
		return Value{1}
	}
	return Value{}
}

// Small gives a scalar as a machine number, unless it is boxed.
func (v Value) Small() (n int64, small bool) { return v.word, v.word < boxed }

// IsZero reports whether v is 0, false or the empty list.
func (v Value) IsZero() bool { return v.word == 0 }

// Not negates a truth value.
func (v Value) Not() Value { return Value{v.word ^ 1} }

// A Word is the bits of a value, for packing, hashing and telling values apart. Words of small numbers
// are in the order of the numbers, and all others come after them, in no order that means anything.
type Word int64

// MaxWord is the greatest word.
const MaxWord Word = 2*boxed - 1

// Word gives the bits of v.
func (v Value) Word() Word { return Word(v.word) }

// Value undoes Value.Word.
func (w Word) Value() Value { return Value{int64(w)} }

// Mix adds a word to a hash.
func Mix(h, x uint64) uint64 {
	hi, lo := bits.Mul64(h^x^0xe7037ed1a0b428db, 0x9e3779b97f4a7c15)
	return hi ^ lo
}

// Hash is a hash of the words of some values.
func Hash(values []Value) uint64 {
	var h uint64
	for _, v := range values {
		h = Mix(h, uint64(v.word))
	}
	return h * 0xbf58476d1ce4e5b9
}
