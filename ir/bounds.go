package ir

import "slices"

// An interval bounds an integer term. An end at or beyond ±far is open.
type interval struct{ lo, hi int64 }

const far = 1 << 60

var everything = interval{-far, far}

// Bounds are limits on an integer term that follow from the declared types of its variables.
func (t *Term) Bounds() (lo, hi int64, hasLo, hasHi bool) {
	return t.bounds.lo, t.bounds.hi, t.bounds.lo > -far, t.bounds.hi < far
}

func (a interval) plus(b interval) interval {
	sum := everything
	if a.lo > -far && b.lo > -far {
		sum.lo = a.lo + b.lo
	}
	if a.hi < far && b.hi < far {
		sum.hi = a.hi + b.hi
	}
	return sum.clamped()
}

// clamped keeps both ends small enough to add, and only ever widens.
func (a interval) clamped() interval {
	return interval{min(max(a.lo, -far), far-1), max(min(a.hi, far), 1-far)}
}

func (a interval) times(k int64) interval {
	const small = 1 << 29
	if k < -small || k > small {
		return everything
	}
	if k < 0 {
		a, k = interval{-a.hi, -a.lo}, -k
	}
	product := everything
	if a.lo > -small {
		product.lo = min(a.lo, small) * k
	}
	if a.hi < small {
		product.hi = max(a.hi, -small) * k
	}
	return product
}

func (t *Type) interval() interval {
	b := everything
	if t.Lo != nil {
		b.lo = t.Lo.bounds.lo
	}
	if t.Hi != nil {
		b.hi = t.Hi.bounds.hi
	}
	return b
}

func (t *Term) ownBounds() interval {
	if t.Type.Kind != KindInt {
		return everything
	}
	switch t.Op {
	case OpLit:
		if n, ok := t.Int64(); ok {
			return interval{n, n}.clamped()
		}
	case OpVar, OpSelect, OpField, OpHead, OpCall:
		return Declared(t).interval()
	case OpLen, OpAbs, OpCard, OpCount:
		return interval{0, far}
	case OpAdd:
		sum := interval{}
		for _, a := range t.Args {
			sum = sum.plus(a.bounds)
		}
		return sum
	case OpMul:
		if k, ok := t.Args[0].Int64(); ok && len(t.Args) == 2 {
			return t.Args[1].bounds.times(k)
		}
		if !slices.ContainsFunc(t.Args, func(a *Term) bool { return a.bounds.lo < 0 }) {
			return interval{0, far}
		}
	case OpDiv:
		if k, ok := t.Args[1].Int64(); ok && k > 0 && t.Args[0].bounds.lo >= 0 {
			return interval{0, t.Args[0].bounds.hi}
		}
	case OpMod:
		if k, ok := t.Args[1].Int64(); ok && k > 0 && k < far {
			return interval{0, k - 1}
		}
	case OpIte:
		return interval{min(t.Args[1].bounds.lo, t.Args[2].bounds.lo), max(t.Args[1].bounds.hi, t.Args[2].bounds.hi)}
	case OpMin:
		return interval{min(t.Args[0].bounds.lo, t.Args[1].bounds.lo), min(t.Args[0].bounds.hi, t.Args[1].bounds.hi)}
	case OpMax:
		return interval{max(t.Args[0].bounds.lo, t.Args[1].bounds.lo), max(t.Args[0].bounds.hi, t.Args[1].bounds.hi)}
	}
	return everything
}
