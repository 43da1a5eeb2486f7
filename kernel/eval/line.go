package eval

import (
	"maps"
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
)

var linearOps = []ir.Op{ir.OpAdd, ir.OpSub, ir.OpNeg, ir.OpMul, ir.OpToReal}

// A line is a sum of multiples of variables, none of them 0, and a number.
type line struct {
	slopes map[*ir.Var]*big.Rat
	offset *big.Rat
}

// plus adds a multiple of another line.
func (l line) plus(factor *big.Rat, m line) line {
	sum := line{map[*ir.Var]*big.Rat{}, new(big.Rat).Add(l.offset, new(big.Rat).Mul(factor, m.offset))}
	maps.Copy(sum.slopes, l.slopes)
	for x, slope := range m.slopes {
		total := new(big.Rat).Mul(factor, slope)
		if earlier := l.slopes[x]; earlier != nil {
			total.Add(total, earlier)
		}
		sum.slopes[x] = total
		if total.Sign() == 0 {
			delete(sum.slopes, x)
		}
	}
	return sum
}

// line reads a term as linear in some variables, which have no value in v.
func (v *view) line(t *ir.Term, variables []*ir.Var) (result line, ok bool) {
	zero, one := line{offset: new(big.Rat)}, big.NewRat(1, 1)
	if t.Op == ir.OpVar && slices.Contains(variables, t.Var) {
		return line{map[*ir.Var]*big.Rat{t.Var: one}, zero.offset}, true
	}
	if !slices.Contains(linearOps, t.Op) {
		x, s := v.eval(t)
		if s != nil {
			return zero, false
		}
		return line{offset: x.rat()}, true
	}
	result = zero
	for i, arg := range t.Args {
		part, ok := v.line(arg, variables)
		switch product := t.Op == ir.OpMul && i > 0; {
		case !ok || product && len(part.slopes) > 0 && len(result.slopes) > 0:
			return zero, false
		case product && len(part.slopes) > 0:
			result = zero.plus(result.offset, part)
		case product:
			result = zero.plus(part.offset, result)
		case t.Op == ir.OpNeg || t.Op == ir.OpSub && i > 0:
			result = result.plus(big.NewRat(-1, 1), part)
		default:
			result = result.plus(one, part)
		}
	}
	return result, true
}
