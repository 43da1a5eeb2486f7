package ir

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

// The variables of random terms, each with the values that it is tried with.
var (
	small    = Range(Number(-1), Number(2))
	integers = []*Var{NewVar("a", small, Slot), NewVar("n", Nat, Slot), NewVar("z", Int, Slot)}
	truths   = []*Var{NewVar("p", Bool, Slot), NewVar("q", Bool, Slot)}
)

type valuation map[*Var]int64

func drawValuation(t *rapid.T) valuation {
	v := valuation{}
	for i, lo := range []int64{-1, 0, -4} {
		v[integers[i]] = rapid.Int64Range(lo, int64(2+i)).Draw(t, "integer")
	}
	for _, p := range truths {
		v[p] = rapid.Int64Range(0, 1).Draw(t, "truth")
	}
	return v
}

func drawInteger(t *rapid.T, depth int, bound []*Var) *Term {
	operand := func() *Term { return drawInteger(t, depth-1, bound) }
	switch kind := rapid.IntRange(0, 11).Draw(t, "kind"); {
	case kind == 0 || depth <= 0 && kind < 4:
		return Number(rapid.Int64Range(-3, 3).Draw(t, "number"))
	case kind == 1 || depth <= 0:
		return rapid.SampledFrom(append(bound[:len(bound):len(bound)], integers...)).Draw(t, "variable").Term()
	case kind == 2:
		return Make(OpIte, Int, drawFormula(t, depth-1, bound), operand(), operand())
	case kind == 3:
		return Make(rapid.SampledFrom([]Op{OpNeg, OpAbs}).Draw(t, "op"), Int, operand())
	case kind == 4:
		divisor := rapid.SampledFrom([]*Term{Number(2), Number(-3), Number(1), Make(OpAdd, Int, integers[1].Term(), Number(1))})
		return Make(rapid.SampledFrom([]Op{OpDiv, OpMod}).Draw(t, "op"), Int, operand(), divisor.Draw(t, "divisor"))
	case kind == 5:
		list := Make(OpList, ArrayOf(small, Int), operand(), operand(), operand(), operand())
		return Make(OpSelect, Int, Make(OpStore, list.Type, list, integers[0].Term(), operand()), small.Value(rapid.IntRange(0, 3).Draw(t, "index")))
	default:
		return Make(rapid.SampledFrom([]Op{OpAdd, OpAdd, OpSub, OpMul, OpMin, OpMax}).Draw(t, "op"), Int, operand(), operand())
	}
}

func drawFormula(t *rapid.T, depth int, bound []*Var) *Term {
	operand := func() *Term { return drawFormula(t, depth-1, bound) }
	switch kind := rapid.IntRange(0, 9).Draw(t, "kind"); {
	case kind == 0:
		return rapid.SampledFrom(truths).Draw(t, "variable").Term()
	case kind <= 3 || depth <= 0:
		op := rapid.SampledFrom([]Op{OpEq, OpNe, OpLt, OpLe, OpGt, OpGe}).Draw(t, "op")
		return Make(op, Bool, drawInteger(t, depth-2, bound), drawInteger(t, depth-2, bound))
	case kind == 4:
		return Make(OpNot, Bool, operand())
	case kind == 5:
		return Make(OpIte, Bool, operand(), operand(), operand())
	case kind == 6:
		v := NewVar("k", small, Bound)
		return MakeBinder(rapid.SampledFrom([]Op{OpForall, OpExists}).Draw(t, "op"), v, drawFormula(t, depth-1, append(bound[:len(bound):len(bound)], v)))
	default:
		return Make(rapid.SampledFrom([]Op{OpAnd, OpAnd, OpOr, OpOr, OpImplies, OpIff}).Draw(t, "op"), Bool, operand(), operand())
	}
}

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// of evaluates a term from the definitions.
func (v valuation) of(t *Term) int64 {
	switch t.Op {
	case OpLit:
		return t.Num.Num().Int64()
	case OpVar:
		return v[t.Var]
	case OpForall, OpExists:
		holding := 0
		for v[t.Var] = -1; v[t.Var] <= 2; v[t.Var]++ {
			holding += int(v.of(t.Args[0]))
		}
		return bit(holding == 4 || holding > 0 && t.Op == OpExists)
	case OpSelect:
		if store := t.Args[0]; v.of(store.Args[1]) == v.of(t.Args[1]) {
			return v.of(store.Args[2])
		}
		return v.of(t.Args[0].Args[0].Args[v.of(t.Args[1])+1])
	}
	args := Map(t.Args, v.of)
	switch t.Op {
	case OpNot:
		return 1 - args[0]
	case OpNeg:
		return -args[0]
	case OpAbs:
		return max(args[0], -args[0])
	case OpIte:
		return args[2-args[0]]
	}
	result := args[0]
	for _, b := range args[1:] {
		result = binary(t.Op, result, b)
	}
	return result
}

func binary(op Op, a, b int64) int64 {
	if op == OpDiv || op == OpMod {
		quotient, remainder := new(big.Int).DivMod(big.NewInt(a), big.NewInt(b), new(big.Int))
		return map[Op]int64{OpDiv: quotient.Int64(), OpMod: remainder.Int64()}[op]
	}
	return map[Op]int64{
		OpAnd: a & b, OpOr: a | b, OpImplies: bit(a <= b), OpIff: bit(a == b), OpEq: bit(a == b), OpNe: bit(a != b),
		OpLt: bit(a < b), OpLe: bit(a <= b), OpGt: bit(a > b), OpGe: bit(a >= b),
		OpAdd: a + b, OpSub: a - b, OpMul: a * b, OpMin: min(a, b), OpMax: max(a, b),
	}[op]
}

func (v valuation) bindings() Bindings {
	b := Bindings{}
	for _, x := range append(integers[:3:3], truths...) {
		b[x.Term()] = Literal(x.Type, big.NewRat(v[x], 1))
	}
	return b
}

func TestSimplifyingKeepsTheValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			f, v := drawFormula(t, 5, nil), drawValuation(t)
			simple, want := Simplify(f), v.of(f)
			if v.of(simple) != want {
				t.Fatalf("%s became %s, which differs at %v", f, simple, v.bindings())
			}
			if got := Substitute(simple, v.bindings()); got != Truth(want == 1) {
				t.Fatalf("%s is %s at %v", simple, got, v.bindings())
			}
			if want == 1 && !Plausible(simple) {
				t.Fatalf("%s is taken for unsatisfiable, but holds at %v", simple, v.bindings())
			}
		}
	})
}

func TestSimplifyingUnderAContextKeepsTheValueThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			context, f := Simplify(drawFormula(t, 2, nil)), Simplify(drawFormula(t, 4, nil))
			if v := drawValuation(t); v.of(context) == 1 && v.of(Under(context, f)) != v.of(f) {
				t.Fatalf("under %s, %s became %s, which differs at %v", context, f, Under(context, f), v.bindings())
			}
		}
	})
}

func TestBoundsHoldTheValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			e, v := Simplify(drawInteger(t, 4, nil)), drawValuation(t)
			if lo, hi, hasLo, hasHi := e.Bounds(); hasLo && v.of(e) < lo || hasHi && v.of(e) > hi {
				t.Fatalf("%s is %d at %v, outside %d..%d", e, v.of(e), v.bindings(), lo, hi)
			}
		}
	})
}

func TestQuantifiersOverInfiniteTypes(t *testing.T) {
	k, n, z := NewVar("k", Nat, Bound), integers[1].Term(), integers[2].Term()
	for _, c := range []struct{ got, want *Term }{
		{Exists(k, Eq(k.Term(), z)), Le(Number(0), z)},
		{Exists(k, Lt(k.Term(), n)), Lt(Number(0), n)},
		{Forall(k, Le(z, k.Term())), Le(z, Number(0))},
		{Exists(NewVar("k", Range(Number(1), n), Bound), True), Le(Number(1), n)},
	} {
		if c.got != c.want {
			t.Errorf("got %s, not %s", c.got, c.want)
		}
	}
	if odd := Exists(k, Eq(Scale(big.NewRat(2, 1), k.Term()), n)); odd.Op != OpExists {
		t.Errorf("`exists k :: 2 * k = n` became %s", odd)
	}
}

func TestStoreInASequence(t *testing.T) {
	s := NewVar("s", SeqOf(Int), Slot).Term()
	listed := Make(OpList, s.Type, Number(4), Number(5))
	if got := Store(listed, Number(1), Number(7)); got != Make(OpList, s.Type, Number(4), Number(7)) {
		t.Errorf("got %s", got)
	}
	if stored := Store(s, Number(1), Number(7)); Len(stored) != Len(s) || Select(stored, Number(1)) != Number(7) {
		t.Errorf("%s has length %s and element %s", stored, Len(stored), Select(stored, Number(1)))
	}
}

func TestSimplifiedTermsReadAsPeopleWriteThem(t *testing.T) {
	z, n, p, q := integers[2].Term(), integers[1].Term(), truths[0].Term(), truths[1].Term()
	for want, term := range map[string]*Term{
		"z >= 0": Le(Number(0), z), "n < z": Lt(n, z), "p and q": Not(Or(Not(p), Not(q))), "z - n": Sub(z, n),
	} {
		if got := term.String(); got != want {
			t.Errorf("got %s, not %s", got, want)
		}
	}
}
