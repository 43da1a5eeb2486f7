package eval

import (
	"cmp"
	"encoding/binary"
	"math/big"

	"github.com/parvc/parvc/ir"
)

// A value is a datum of any type. Each has one representation, so == compares values.
// Truth values, enumerated and opaque values are numbers.
type value struct {
	n   int64
	ref *datum // nil for a whole number that fits n
}

// A datum is a value that does not fit a machine word.
type datum struct {
	id     int
	number *big.Rat
	parts  []value // fields, elements, or for a table the elements at keys
	keys   []value // for a table: the indexes, in order, at which it differs from rest
	rest   value
	table  bool
}

// unset is no value at all.
var unset = value{ref: &datum{id: -1}}

func whole(n int) value { return value{n: int64(n)} }

func boolean(b bool) value {
	if b {
		return whole(1)
	}
	return whole(0)
}

func (v value) isTrue() bool { return v.n != 0 }

func (v value) parts() []value { return v.ref.parts }

func (v value) rat() *big.Rat {
	if v.ref != nil {
		return v.ref.number
	}
	return new(big.Rat).SetInt64(v.n)
}

func (v value) isWhole() bool { return v.ref == nil || v.ref.number.IsInt() }

// modest numbers can be added and multiplied in a machine word.
func (v value) modest() bool { return v.ref == nil && v.n == int64(int32(v.n)) }

func compare(a, b value) int {
	if a.ref == nil && b.ref == nil {
		return cmp.Compare(a.n, b.n)
	}
	return a.rat().Cmp(b.rat())
}

// A heap holds one datum for each value.
type heap struct {
	data map[string]*datum
	*meter
}

func (h heap) share(key []byte, d datum) value {
	h.spend(1 + len(key)/bytesPerStep)
	shared, ok := h.data[string(key)]
	if !ok {
		d.id = len(h.data) + 1
		shared = &d
		h.data[string(key)] = shared
	}
	return value{ref: shared}
}

func appendKeys(key []byte, values ...value) []byte {
	for _, v := range values {
		if v.ref == nil {
			key = binary.AppendVarint(append(key, 0), v.n)
		} else {
			key = binary.AppendVarint(append(key, 1), int64(v.ref.id))
		}
	}
	return key
}

func (h heap) number(r *big.Rat) value {
	if r.IsInt() && r.Num().IsInt64() {
		return value{n: r.Num().Int64()}
	}
	return h.share([]byte("n"+r.Num().Text(16)+"/"+r.Denom().Text(16)), datum{number: r})
}

// list is a record, a sequence or a listed array. It keeps parts.
func (h heap) list(parts []value) value {
	return h.share(appendKeys([]byte{'l'}, parts...), datum{parts: parts})
}

func (h heap) add(a, b value) value {
	if a.modest() && b.modest() {
		return value{n: a.n + b.n}
	}
	return h.number(new(big.Rat).Add(a.rat(), b.rat()))
}

func (h heap) mul(a, b value) value {
	if a.modest() && b.modest() {
		return value{n: a.n * b.n}
	}
	return h.number(new(big.Rat).Mul(a.rat(), b.rat()))
}

func (h heap) neg(a value) value { return h.mul(a, whole(-1)) }

func (h heap) sub(a, b value) value { return h.add(a, h.neg(b)) }

// divide applies `/`, `div` or `mod` to a divisor other than 0. big.Int divides as Euclid does.
func (h heap) divide(op ir.Op, a, b value) value {
	switch op {
	case ir.OpDiv:
		return h.number(new(big.Rat).SetInt(new(big.Int).Div(a.rat().Num(), b.rat().Num())))
	case ir.OpMod:
		return h.number(new(big.Rat).SetInt(new(big.Int).Mod(a.rat().Num(), b.rat().Num())))
	default:
		return h.number(new(big.Rat).Quo(a.rat(), b.rat()))
	}
}
