package explore

import (
	"cmp"
	"math/big"

	"github.com/parvc/parvc/kernel/explore/heap"
)

// mostBits bounds the size of a number, so that repeated squaring cannot stall the search.
const mostBits = 1 << 13

func (m *Machine) box(n *big.Rat) Value {
	size := n.Num().BitLen() + n.Denom().BitLen()
	if size > mostBits {
		return m.fail(doubtHuge)
	}
	m.Work += 4 + size/128
	m.Interned += 24 + size/64
	return m.heap.Number(n)
}

// bothSmall gives two numbers as machine numbers, unless one is boxed.
func bothSmall(a, b Value) (x, y int64, small bool) {
	x, xSmall := a.Small()
	y, ySmall := b.Small()
	return x, y, xSmall && ySmall
}

// Add is the sum of two numbers.
func (m *Machine) Add(a, b Value) Value {
	if x, y, small := bothSmall(a, b); small {
		if sum, fits := heap.FromInt64(x + y); fits {
			return sum
		}
	}
	return m.box(new(big.Rat).Add(m.heap.Rat(a), m.heap.Rat(b)))
}

func (m *Machine) subtract(a, b Value) Value {
	if x, y, small := bothSmall(a, b); small {
		if difference, fits := heap.FromInt64(x - y); fits {
			return difference
		}
	}
	return m.box(new(big.Rat).Sub(m.heap.Rat(a), m.heap.Rat(b)))
}

func (m *Machine) multiply(a, b Value) Value {
	const half = 1 << 30
	if x, y, small := bothSmall(a, b); small && uint64(x+half) < 2*half && uint64(y+half) < 2*half {
		return heap.Int(x * y)
	}
	return m.box(new(big.Rat).Mul(m.heap.Rat(a), m.heap.Rat(b)))
}

func (m *Machine) abs(v Value) Value { return m.maximum(v, m.subtract(Value{}, v)) }

func (m *Machine) compare(a, b Value) int {
	if x, y, small := bothSmall(a, b); small {
		return cmp.Compare(x, y)
	}
	m.Work++
	return m.heap.Rat(a).Cmp(m.heap.Rat(b))
}

func (m *Machine) minimum(a, b Value) Value {
	if m.compare(a, b) <= 0 {
		return a
	}
	return b
}

func (m *Machine) maximum(a, b Value) Value {
	if m.compare(a, b) >= 0 {
		return a
	}
	return b
}

// unspecified is the result of an operation that fails, which the system makes irrelevant.
func (m *Machine) unspecified() Value {
	m.undefined = true
	return Value{}
}

func (m *Machine) quotient(a, b Value) Value {
	if b.IsZero() {
		return m.unspecified()
	}
	return m.box(new(big.Rat).Quo(m.heap.Rat(a), m.heap.Rat(b)))
}

func (m *Machine) modulo(a, b Value) Value {
	x, y, small := bothSmall(a, b)
	switch {
	case b.IsZero():
		return m.unspecified()
	case !small:
		return m.box(new(big.Rat).SetInt(new(big.Int).Mod(m.heap.Rat(a).Num(), m.heap.Rat(b).Num())))
	}
	return heap.Int(euclidean(x, y))
}

// euclidean is the remainder that is never negative.
func euclidean(x, y int64) int64 {
	if x%y < 0 {
		return x%y + max(y, -y)
	}
	return x % y
}

func (m *Machine) divide(a, b Value) Value {
	if b.IsZero() {
		return m.unspecified()
	}
	if x, y, small := bothSmall(a, b); small && x >= 0 && y > 0 {
		return heap.Int(x / y)
	} else if small {
		if q, fits := heap.FromInt64((x - euclidean(x, y)) / y); fits {
			return q
		}
	}
	return m.box(new(big.Rat).SetInt(new(big.Int).Div(m.heap.Rat(a).Num(), m.heap.Rat(b).Num())))
}
