package explore

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/ir"
)

// drawNumber favours the places where machine arithmetic gives way to big numbers.
func drawNumber(t *rapid.T) *ir.Term {
	n := big.NewInt(rapid.Int64Range(-3, 3).Draw(t, "offset"))
	if bits := rapid.SampledFrom([]uint{0, 0, 0, 16, 30, 32, 61, 62, 63, 64}).Draw(t, "bits"); bits > 0 {
		n.Add(n, new(big.Int).Lsh(big.NewInt(rapid.Int64Range(-1, 1).Draw(t, "sign")), bits))
	}
	return ir.Literal(ir.Int, new(big.Rat).SetInt(n))
}

func drawTerm(t *rapid.T, leaves []*ir.Term, depth int) *ir.Term {
	if depth == 0 {
		return rapid.SampledFrom(append([]*ir.Term{drawNumber(t)}, leaves...)).Draw(t, "leaf")
	}
	a, b, c := drawTerm(t, leaves, depth-1), drawTerm(t, leaves, rapid.IntRange(0, depth-1).Draw(t, "depth")), drawTerm(t, leaves, 0)
	unlessZero := func(divide func(a, b *ir.Term) *ir.Term) *ir.Term { return ir.Ite(ir.Eq(b, num(0)), c, divide(a, b)) }
	table, list := ir.Fill(ir.ArrayOf(ir.Int, ir.Int), c), ir.Make(ir.OpList, ir.SeqOf(ir.Int), c)
	k := ir.NewVar("k", ir.Int, ir.Bound)
	return rapid.SampledFrom([]func() *ir.Term{
		func() *ir.Term { return ir.Add(a, b, c) },
		func() *ir.Term { return ir.Sub(a, b) },
		func() *ir.Term { return ir.Mul(a, b) },
		func() *ir.Term { return unlessZero(ir.Div) },
		func() *ir.Term { return unlessZero(ir.Mod) },
		func() *ir.Term { return ir.Min(ir.Abs(a), ir.Max(b, c)) },
		func() *ir.Term { return ir.Ite(ir.Or(ir.Le(a, b), ir.Eq(b, c)), a, c) },
		func() *ir.Term { return ir.Ite(ir.Eq(c, num(0)), a, ir.Ite(ir.Eq(c, num(1)), b, c)) },
		func() *ir.Term { return ir.Ite(ir.Lt(ir.Quo(ir.ToReal(a), ratio(3, 2)), ir.ToReal(b)), a, c) },
		func() *ir.Term { return ir.Ite(ir.Eq(ir.Store(ir.Store(table, a, b), b, c), table), a, b) },
		func() *ir.Term { return ir.Ite(ir.Eq(ir.Tail(ir.Append(list, a)), list), b, c) },
		func() *ir.Term {
			window := ir.And(ir.Le(a, k.Term()), ir.Le(ir.Mul(num(2), k.Term()), plus(ir.Mul(num(2), a), 5)))
			return ir.Ite(ir.Exists(k, ir.And(window, ir.Eq(ir.Mod(k.Term(), num(5)), num(0)))), b, c)
		},
	}).Draw(t, "operation")()
}

func TestCompiledTermsAgreeWithTheSimplifier(t *testing.T) {
	check := func(t *rapid.T) {
		b, values := newBuilder(), map[*ir.Var]*ir.Term{}
		var leaves []*ir.Term
		for _, typ := range []*ir.Type{ir.Int, ir.Int, ir.Nat} {
			first := drawNumber(t)
			if typ == ir.Nat {
				first = ir.Abs(first)
			}
			x := b.slot(typ, first)
			leaves, values[x.Var] = append(leaves, x), first
		}
		term := drawTerm(t, leaves, rapid.IntRange(1, 3).Draw(t, "depth"))
		want := ir.NewEvaluator(func(v *ir.Var) *ir.Term { return values[v] }, nil).Evaluate(term)
		if !want.IsValue() {
			return
		}
		result := b.slot(ir.Int, num(7))
		b.step(ir.True, set(result, term))
		if out := searched(t, b.never(ir.Eq(result, want)), Options{}); out.Kind != Found {
			t.Fatalf("%s is not %s where %s", term, want, b.Init)
		}
	}
	for range 10 {
		rapid.Check(t, check)
	}
}
