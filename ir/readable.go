package ir

import (
	"math/big"
	"slices"
)

var opposites = map[Op]Op{OpEq: OpNe, OpLe: OpGt, OpLt: OpGe}

// Readable undoes the simplifier's normal forms at the root: a person writes x < y, not x + -1 * y <= -1.
func Readable(t *Term) *Term {
	switch t.Op {
	case OpToReal:
		return Readable(t.Args[0])
	case OpCount:
		return Make(OpCard, Int, MakeTabulate(SetOf(t.Var.Type), t.Var, t.Args[0]))
	case OpMembers:
		return asUnion(t)
	case OpAnd, OpOr:
		if len(t.Args) == 0 {
			return Truth(t.Op == OpAnd)
		} else if len(t.Args) == 1 {
			return Readable(t.Args[0])
		}
	case OpNot:
		if inner := Readable(t.Args[0]); opposites[inner.Op] != 0 {
			return Make(opposites[inner.Op], Bool, inner.Args...)
		} else if inner == Last {
			return moreSpelling
		} else if isDoubleNegative(inner) {
			return Make(OpAnd+OpOr-inner.Op, Bool, Map(inner.Args, Not)...)
		}
	case OpEq, OpLe, OpLt:
		if t.Args[0].Op == OpAdd && t.Args[1].Op == OpLit {
			t = balanced(t)
		}
		if t.Op == OpLe && t.Args[1] == Number(-1) {
			return Make(OpLt, Bool, t.Args[0], Number(0))
		}
	case OpAdd, OpMul:
		if gains, losses := bySign(t); len(losses) > 0 {
			return difference(t.Type, gains, losses)
		}
	}
	return t
}

// asUnion is a set of guarded elements as the union of a set for each.
func asUnion(members *Term) *Term {
	parts := Map(Elements(members), func(e Element) *Term {
		single := Make(OpList, members.Type, e.Value)
		if e.Guard == True {
			return single
		}
		return Make(OpIte, members.Type, e.Guard, single, Make(OpList, members.Type))
	})
	if len(parts) == 1 {
		return parts[0]
	}
	return Make(OpUnion, members.Type, parts...)
}

// isDoubleNegative reports whether t joins nothing but negations.
func isDoubleNegative(t *Term) bool {
	return (t.Op == OpAnd || t.Op == OpOr) && !slices.ContainsFunc(t.Args, func(a *Term) bool { return a.Op != OpNot })
}

var moreSpelling = Call(&Func{Name: "more", Result: Bool})

// bySign sorts the parts of a sum into those that are added and, negated, those that are taken away.
func bySign(sum *Term) (gains, losses []*Term) {
	parts := []*Term{sum}
	if sum.Op == OpAdd {
		parts = sum.Args
	}
	for _, a := range parts {
		switch {
		case a.Op == OpLit && a.Num.Sign() < 0:
			losses = append(losses, Literal(a.Type, new(big.Rat).Neg(a.Num)))
		case a.Op == OpMul && len(a.Args) == 2 && a.Args[0].Op == OpLit && a.Args[0].Num.Sign() < 0:
			losses = append(losses, Neg(a))
		default:
			gains = append(gains, a)
		}
	}
	return gains, losses
}

func total(sort *Type, parts []*Term) *Term {
	if len(parts) == 1 {
		return parts[0]
	}
	return Make(OpAdd, sort, parts...)
}

func difference(sort *Type, gains, losses []*Term) *Term {
	if len(gains) == 0 {
		gains, losses = []*Term{Make(OpNeg, sort, losses[0])}, losses[1:]
	}
	if len(losses) == 0 {
		return gains[0]
	}
	return Make(OpSub, sort, slices.Concat([]*Term{total(sort, gains)}, losses)...)
}

// balanced moves what a comparison takes away to its other side.
func balanced(t *Term) *Term {
	op, sort, limit := t.Op, t.Args[0].Type, t.Args[1]
	gains, losses := bySign(t.Args[0])
	if len(losses) == 0 || len(gains) == 0 {
		return t
	}
	if op == OpLe && limit == Number(-1) {
		op = OpLt
	} else if limit.Num.Sign() != 0 {
		losses = append(losses, limit)
	}
	return Make(op, Bool, total(sort, gains), total(sort, losses))
}
