package ir

import (
	"math/big"
	"slices"
)

// Add is the sum of one or more terms of one numeric sort.
func Add(ts ...*Term) *Term {
	l := Linear{Constant: zero}
	for _, t := range ts {
		l.add(one, t)
	}
	l.collect()
	return l.build(ts[0].Type)
}

// Sub is a - b.
func Sub(a, b *Term) *Term { return Linear{Parts: []Part{{one, a}, {minusOne, b}}}.Term(a.Type) }

// Neg is -t.
func Neg(t *Term) *Term { return Scale(minusOne, t) }

// Scale is k * t, where k is whole if t is.
func Scale(k *big.Rat, t *Term) *Term { return Linear{Parts: []Part{{k, t}}}.Term(t.Type) }

// Mul is a * b. Small products are multiplied out, so that equal polynomials are equal terms.
func Mul(a, b *Term) *Term {
	const mostParts, highestDegree = 64, 8
	switch {
	case a.Op == OpLit:
		return Scale(a.Num, b)
	case b.Op == OpLit:
		return Scale(b.Num, a)
	}
	x, y := AsLinear(a), AsLinear(b)
	if len(x.Parts)*len(y.Parts) > mostParts {
		return Make(OpMul, a.Type, a, b)
	}
	sum := Linear{Parts: []Part{{x.Constant, b}}}
	for _, p := range x.Parts {
		sum.Parts = append(sum.Parts, Part{product(p.Factor, y.Constant), p.Term})
		for _, q := range y.Parts {
			all := slices.Concat(factors(p.Term), factors(q.Term))
			if len(all) > highestDegree {
				all = []*Term{p.Term, q.Term}
			}
			slices.SortFunc(all, Compare)
			sum.Parts = append(sum.Parts, Part{product(p.Factor, q.Factor), Make(OpMul, a.Type, all...)})
		}
	}
	return sum.Term(a.Type)
}

func factors(monomial *Term) []*Term {
	if monomial.Op == OpMul {
		return monomial.Args
	}
	return []*Term{monomial}
}

func isDivisor(t *Term) bool { return t.Op == OpLit && t.Num.Sign() != 0 }

// Quo is the real a / b.
func Quo(a, b *Term) *Term {
	if isDivisor(b) {
		return Scale(new(big.Rat).Inv(b.Num), a)
	}
	return Make(OpQuo, Real, a, b)
}

// Div is the Euclidean a div b.
func Div(a, b *Term) *Term {
	switch {
	case isDivisor(b) && a.Op == OpLit:
		return Literal(Int, new(big.Rat).SetInt(new(big.Int).Div(a.Num.Num(), b.Num.Num())))
	case b == Number(1):
		return a
	}
	return Make(OpDiv, Int, a, b)
}

// Mod is the Euclidean a mod b.
func Mod(a, b *Term) *Term {
	if !isDivisor(b) {
		return Make(OpMod, Int, a, b)
	}
	b = Abs(b)
	if a.Op != OpLit && Le(Number(0), a) == True && Lt(a, b) == True {
		return a
	}
	residue := func(k *big.Rat) *big.Rat { return new(big.Rat).SetInt(new(big.Int).Mod(k.Num(), b.Num.Num())) }
	l := AsLinear(a)
	l.Parts = slices.DeleteFunc(l.Parts, func(p Part) bool { return residue(p.Factor).Sign() == 0 })
	l.Constant = residue(l.Constant)
	a = l.Term(Int)
	if a.Op == OpLit {
		return a
	}
	return Make(OpMod, Int, a, b)
}

// Abs is the absolute value of t.
func Abs(t *Term) *Term {
	if sign := Le(Literal(t.Type, zero), t); sign.Op == OpLit {
		return Ite(sign, t, Neg(t))
	}
	return Make(OpAbs, t.Type, t)
}

// Min is the smaller of a and b.
func Min(a, b *Term) *Term { return extreme(OpMin, a, b, a, b) }

// Max is the larger of a and b.
func Max(a, b *Term) *Term { return extreme(OpMax, a, b, b, a) }

func extreme(op Op, a, b, ifLess, ifMore *Term) *Term {
	switch {
	case Le(a, b) == True:
		return ifLess
	case Le(b, a) == True:
		return ifMore
	case Compare(a, b) > 0:
		a, b = b, a
	}
	return Make(op, a.Type, a, b)
}

// ToReal is an integer as a real.
func ToReal(t *Term) *Term {
	l := AsLinear(t)
	for i, p := range l.Parts {
		l.Parts[i].Term = Make(OpToReal, Real, p.Term)
	}
	return l.Term(Real)
}
