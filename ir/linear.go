package ir

import (
	"math/big"
	"slices"
)

// A Linear is a sum of multiples of terms, and a number. The simplified form of a sum is
// OpAdd over OpMul(literal, term) or the bare term, in Compare order, with the number last.
// A simplified comparison of numbers is OpEq, OpLe or (for reals) OpLt between such a sum, whose
// first factor is positive, and a literal.
type Linear struct {
	Parts    []Part
	Constant *big.Rat
}

// A Part is Factor times Term.
type Part struct {
	Factor *big.Rat
	Term   *Term
}

var zero, one, minusOne = new(big.Rat), big.NewRat(1, 1), big.NewRat(-1, 1)

// AsLinear reads a simplified numeric term as a sum. The caller must not change its numbers.
func AsLinear(t *Term) Linear {
	l := Linear{Constant: zero}
	l.add(one, t)
	return l
}

func product(a, b *big.Rat) *big.Rat {
	switch {
	case a == one:
		return b
	case b == one:
		return a
	}
	return new(big.Rat).Mul(a, b)
}

func (l *Linear) add(k *big.Rat, t *Term) {
	switch {
	case t.Op == OpLit:
		l.Constant = new(big.Rat).Add(l.Constant, product(k, t.Num))
	case t.Op == OpAdd:
		for _, a := range t.Args {
			l.add(k, a)
		}
	case t.Op == OpMul && len(t.Args) == 2 && t.Args[0].Op == OpLit:
		l.add(product(k, t.Args[0].Num), t.Args[1])
	default:
		l.Parts = append(l.Parts, Part{k, t})
	}
}

// collect orders the parts and merges those with the same term.
func (l *Linear) collect() {
	slices.SortStableFunc(l.Parts, func(a, b Part) int { return Compare(a.Term, b.Term) })
	merged := l.Parts[:0]
	for _, p := range l.Parts {
		if n := len(merged); n > 0 && merged[n-1].Term == p.Term {
			merged[n-1].Factor = new(big.Rat).Add(merged[n-1].Factor, p.Factor)
		} else {
			merged = append(merged, p)
		}
	}
	l.Parts = slices.DeleteFunc(merged, func(p Part) bool { return p.Factor.Sign() == 0 })
}

// Term is the sum as a simplified term of the given sort.
func (l Linear) Term(sort *Type) *Term {
	sum := Linear{Constant: zero}
	if l.Constant != nil {
		sum.Constant = l.Constant
	}
	for _, p := range l.Parts {
		sum.add(p.Factor, p.Term)
	}
	sum.collect()
	return sum.build(sort)
}

func (l Linear) build(sort *Type) *Term {
	args := make([]*Term, 0, len(l.Parts)+1)
	for _, p := range l.Parts {
		if p.Factor.IsInt() && p.Factor.Num().Cmp(one.Num()) == 0 {
			args = append(args, p.Term)
		} else {
			args = append(args, Make(OpMul, sort, Literal(sort, p.Factor), p.Term))
		}
	}
	if l.Constant.Sign() != 0 || len(args) == 0 {
		args = append(args, Literal(sort, l.Constant))
	}
	if len(args) == 1 {
		return args[0]
	}
	return Make(OpAdd, sort, args...)
}

// Le is a <= b, for numbers or enumerated values.
func Le(a, b *Term) *Term { return compare(OpLe, a, b) }

// Lt is a < b.
func Lt(a, b *Term) *Term { return compare(OpLt, a, b) }

func compare(op Op, a, b *Term) *Term {
	if a.Op == OpLit && b.Op == OpLit {
		return Truth(holds(op, compareNumbers(a, b)))
	}
	if a.Type.Kind == KindEnum {
		a, b = Ord(a), Ord(b)
	}
	l := AsLinear(a)
	l.add(minusOne, b)
	l.collect()
	if len(l.Parts) == 0 {
		return Truth(holds(op, l.Constant.Sign()))
	}
	// Divide by the first factor, or for integers by the greatest common one. That may turn the
	// comparison round: s >= c is not s < c.
	unit := l.Parts[0].Factor
	if a.Type == Int {
		common := new(big.Int)
		for _, p := range l.Parts {
			common.GCD(nil, nil, common, p.Factor.Num())
		}
		unit = new(big.Rat).SetInt(common.Mul(common, big.NewInt(int64(unit.Sign()))))
	}
	limit := new(big.Rat).Neg(l.Constant)
	if !unit.IsInt() || unit.Num().Cmp(one.Num()) != 0 {
		for i, p := range l.Parts {
			l.Parts[i].Factor = new(big.Rat).Quo(p.Factor, unit)
		}
		limit.Quo(limit, unit)
	}
	l.Constant = zero
	if unit.Sign() < 0 && op != OpEq {
		return Not(compareWith(OpLe+OpLt-op, l.build(a.Type), limit))
	}
	return compareWith(op, l.build(a.Type), limit)
}

func holds(op Op, sign int) bool { return sign == 0 && op != OpLt || sign < 0 && op != OpEq }

func compareWith(op Op, sum *Term, limit *big.Rat) *Term {
	if sum.Type == Int {
		switch {
		case !limit.IsInt() && op == OpEq:
			return False
		case !limit.IsInt():
			op, limit = OpLe, new(big.Rat).SetInt(new(big.Int).Div(limit.Num(), limit.Denom()))
		case op == OpLt:
			op, limit = OpLe, new(big.Rat).Sub(limit, one)
		}
	}
	lit := Literal(sum.Type, limit)
	if n, ok := lit.Int64(); ok && sum.Type == Int {
		lo, hi, hasLo, hasHi := sum.Bounds()
		switch {
		case hasLo && n < lo, op == OpEq && hasHi && n > hi:
			return False
		case hasHi && hi <= n && (op == OpLe || hasLo && lo == n):
			return True
		case op == OpLe && hasLo && lo == n:
			op = OpEq
		}
	}
	if isChain(sum) {
		return Ite(sum.Args[0], compare(op, sum.Args[1], lit), compare(op, sum.Args[2], lit))
	}
	return Make(op, Bool, sum, lit)
}
