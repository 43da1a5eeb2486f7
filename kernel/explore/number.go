package explore

import (
	"cmp"
	"math/big"
)

// mostBits bounds the size of a number, so that repeated squaring cannot stall the search.
const mostBits = 1 << 13

func (m *machine) box(n *big.Rat) value {
	size := n.Num().BitLen() + n.Denom().BitLen()
	if size > mostBits {
		return m.fail(doubtHuge)
	}
	m.work += 4 + size/128
	m.interned += 24 + size/64
	return m.heap.number(n)
}

func (m *machine) add(a, b value) value {
	if sum := a + b; max(a, b) < boxed && isSmall(sum) {
		return sum
	}
	return m.box(new(big.Rat).Add(m.heap.rat(a), m.heap.rat(b)))
}

func (m *machine) multiply(a, b value) value {
	const half = 1 << 30
	if uint64(a+half) < 2*half && uint64(b+half) < 2*half {
		return a * b
	}
	return m.box(new(big.Rat).Mul(m.heap.rat(a), m.heap.rat(b)))
}

func (m *machine) compare(a, b value) int {
	if max(a, b) < boxed {
		return cmp.Compare(a, b)
	}
	m.work++
	return m.heap.rat(a).Cmp(m.heap.rat(b))
}

func (m *machine) minimum(a, b value) value {
	if m.compare(a, b) <= 0 {
		return a
	}
	return b
}

func (m *machine) maximum(a, b value) value {
	if m.compare(a, b) >= 0 {
		return a
	}
	return b
}

// unspecified is the result of an operation that fails, which the system makes irrelevant.
func (m *machine) unspecified() value {
	m.undefined = true
	return 0
}

func (m *machine) quotient(a, b value) value {
	if b == 0 {
		return m.unspecified()
	}
	return m.box(new(big.Rat).Quo(m.heap.rat(a), m.heap.rat(b)))
}

func (m *machine) modulo(a, b value) value {
	switch {
	case b == 0:
		return m.unspecified()
	case max(a, b) >= boxed:
		return m.box(new(big.Rat).SetInt(new(big.Int).Mod(m.heap.rat(a).Num(), m.heap.rat(b).Num())))
	case a%b < 0:
		return a%b + max(b, -b)
	}
	return a % b
}

func (m *machine) divide(a, b value) value {
	if b == 0 {
		return m.unspecified()
	}
	if max(a, b) < boxed {
		if q := (a - m.modulo(a, b)) / b; isSmall(q) {
			return q
		}
	}
	return m.box(new(big.Rat).SetInt(new(big.Int).Div(m.heap.rat(a).Num(), m.heap.rat(b).Num())))
}
