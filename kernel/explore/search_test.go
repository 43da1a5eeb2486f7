package explore

import (
	"context"
	"math/big"
	"slices"
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

func TestPartialOrderTamesThePhilosophers(t *testing.T) {
	out := expect(t, philosophers(30, true), Empty)
	if !slices.Equal(out.Reductions, []Reduction{PartialOrder}) {
		t.Errorf("reductions: %v", out.Reductions)
	}
	if out := expect(t, philosophers(100, false), Found); len(out.Path.Moves) != 101 {
		t.Errorf("the deadlock takes %d moves", len(out.Path.Moves))
	}
}

func TestSymmetryIsCheckedNotTrusted(t *testing.T) {
	if out := expect(t, semaphore(40, -1), Empty); !slices.Equal(out.Reductions, []Reduction{Symmetry}) {
		t.Errorf("reductions: %v", out.Reductions)
	}
	if Compile(semaphore(9, 4)).newSymmetry() != nil {
		t.Error("a family with one odd member passes as symmetric")
	}
	expect(t, semaphore(12, 6), Found)
}

func TestACounterReachesAMillion(t *testing.T) {
	b := newBuilder()
	x := b.slot(ir.Int, num(0))
	b.step(ir.True, set(x, plus(x, 1)))
	out, err := Search(context.Background(), b.never(ir.Eq(x, num(1_000_000))), Options{})
	if err != nil || out.Kind != Found || len(out.Path.Moves) != 1_000_001 {
		t.Errorf("%v, %v", out.Kind, err)
	}
}

func TestNumbersOutgrowTheMachineWord(t *testing.T) {
	for _, factor := range []int64{2, -2, 3} {
		limit := ir.Literal(ir.Int, new(big.Rat).SetInt(new(big.Int).Exp(big.NewInt(factor), big.NewInt(101), nil)))
		for bad, want := range map[*ir.Term]Kind{limit: Found, plus(limit, 1): Empty, num(0): Empty} {
			b := newBuilder()
			x := b.slot(ir.Int, num(1))
			b.step(ir.Not(ir.Eq(x, limit)), set(x, ir.Mul(x, ir.Number(factor))))
			if out := expect(t, b.never(ir.Eq(x, bad)), want); out.States != 102 {
				t.Errorf("%d states", out.States)
			}
		}
	}
}

func TestBoundsKeepAnInputFinite(t *testing.T) {
	build := func(bad int) *system.System {
		b := newBuilder()
		x, i, j := b.slot(ir.Int, num(0)), input(ir.Int), input(ir.Int)
		b.step(ir.And(ir.Lt(x, i), ir.Le(ir.Mul(num(2), i), num(1001))), set(x, i))
		b.step(ir.And(ir.Eq(x, num(500)), ir.Or(ir.Eq(j, plus(x, 7)), ir.Eq(j, plus(x, 9)))), set(x, j))
		return b.never(ir.Eq(x, num(bad)))
	}
	if out := expect(t, build(508), Empty); out.States != 503 {
		t.Errorf("%d states", out.States)
	}
	expect(t, build(509), Found)
}

func TestManyFiniteChoicesAreAllTried(t *testing.T) {
	b := newBuilder()
	var ones []*ir.Term
	for range 16 {
		ones = append(ones, ir.Ite(b.slot(ir.Bool, nil), num(1), num(0)))
	}
	total := b.slot(ir.Int, ir.Add(ones...))
	if out := expect(t, b.never(ir.Eq(total, num(17))), Empty); out.States != 1<<16 {
		t.Errorf("%d states", out.States)
	}
}

// Each of these has a counterexample that no sample hits, so Empty would be wrong.
func TestASampledSearchIsNeverEmpty(t *testing.T) {
	rare := func(x *ir.Term) *ir.Term { return ir.Eq(ir.Mul(x, x), num(12345*12345)) }
	unknown := &ir.Func{Name: "f", Params: []*ir.Var{ir.NewVar("n", ir.Int, ir.Bound)}, Result: ir.Int}
	k := ir.NewVar("k", ir.Int, ir.Bound)
	for name, bad := range map[string]func(builder) *ir.Term{
		"constant": func(b builder) *ir.Term { return rare(b.constant(ir.Nat)) },
		"slot":     func(b builder) *ir.Term { return rare(b.slot(ir.Int, nil)) },
		"input":    func(builder) *ir.Term { return rare(input(ir.Int)) },
		"range":    func(builder) *ir.Term { return rare(input(between(0, 1<<30))) },
		"function": func(builder) *ir.Term { return rare(ir.Call(unknown, num(0))) },
		"array":    func(b builder) *ir.Term { return rare(ir.Select(b.slot(ir.ArrayOf(ir.Int, ir.Int), nil), num(0))) },
		"sequence": func(b builder) *ir.Term { return rare(ir.Len(b.slot(ir.SeqOf(ir.Bool), nil))) },
		"exists":   func(builder) *ir.Term { return ir.Exists(k, rare(k.Term())) },
		"size":     func(b builder) *ir.Term { return rare(b.opaque().Size.Term()) },
		"real": func(b builder) *ir.Term {
			x := b.slot(ir.Real, nil)
			return ir.And(ir.Lt(ratio(0, 1), x), ir.Lt(x, ratio(1, 1)), ir.Eq(ir.Mul(x, x), ratio(1, 12345*12345)))
		},
	} {
		b, told := newBuilder(), 0
		out := searched(t, b.never(bad(b)), Options{Sampling: func() { told++ }})
		if out.Kind != Incomplete || told != 1 {
			t.Errorf("%s: the search is %v, and said %d times that it samples", name, out.Kind, told)
		}
	}
}

func TestSamplesFindBugs(t *testing.T) {
	unknown := &ir.Func{Name: "f", Params: []*ir.Var{ir.NewVar("n", ir.Int, ir.Bound)}, Result: ir.Int}
	for name, bad := range map[string]func(builder) *ir.Term{
		"literal": func(b builder) *ir.Term {
			x, y := b.slot(ir.Int, b.constant(ir.Nat)), b.slot(ir.Int, num(0))
			b.step(ir.True, set(y, x))
			return ir.Lt(num(70_000), y)
		},
		"reals": func(b builder) *ir.Term {
			lo, hi := b.constant(ir.Real), b.constant(ir.Real)
			b.Axioms = ir.And(ir.Lt(ratio(0, 1), lo), ir.Lt(lo, hi), ir.Lt(hi, ratio(1, 1)))
			return ir.True
		},
		"function": func(builder) *ir.Term { return ir.Lt(ir.Call(unknown, num(0)), ir.Call(unknown, num(1))) },
		"axiom": func(b builder) *ir.Term {
			b.Axioms = ir.Eq(ir.Call(unknown, num(3)), num(999))
			return ir.Lt(num(0), ir.Call(unknown, num(1)))
		},
		"array": func(b builder) *ir.Term {
			n := b.constant(ir.Nat)
			a := b.slot(ir.ArrayOf(ir.Range(num(1), n), ir.Nat), nil)
			return ir.And(ir.Lt(num(2), n), ir.Lt(ir.Select(a, num(1)), ir.Select(a, n)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBuilder()
			expect(t, b.never(bad(b)), Found)
		})
	}
}

func TestFiniteFunctionsAreAllTried(t *testing.T) {
	f := &ir.Func{Name: "f", Params: []*ir.Var{ir.NewVar("b", ir.Bool, ir.Bound)}, Result: ir.Bool}
	once := func(x *ir.Term) *ir.Term { return ir.Call(f, x) }
	b := newBuilder()
	x := b.slot(ir.Bool, nil)
	expect(t, b.never(ir.Not(ir.Eq(once(once(once(x))), once(x)))), Empty)
	b = newBuilder()
	x = b.slot(ir.Bool, nil)
	expect(t, b.never(ir.Not(ir.Eq(once(once(x)), once(x)))), Found)
	b = newBuilder()
	b.Axioms = once(ir.True)
	expect(t, b.never(once(ir.False)), Found)
}

func TestRecursiveFunctions(t *testing.T) {
	n := ir.NewVar("n", ir.Nat, ir.Bound)
	fib := &ir.Func{Name: "fib", Params: []*ir.Var{n}, Result: ir.Int, Decreases: []*ir.Term{n.Term()}}
	fib.Body = ir.Ite(ir.Le(n.Term(), num(1)), n.Term(), ir.Add(ir.Call(fib, plus(n.Term(), -1)), ir.Call(fib, plus(n.Term(), -2))))
	for start, want := range map[int]Kind{1: Empty, 2: Found} {
		b := newBuilder()
		i, x, y := b.slot(ir.Nat, num(0)), b.slot(ir.Int, num(0)), b.slot(ir.Int, num(start))
		b.step(ir.Lt(i, num(120)), set(i, plus(i, 1)), set(x, y), set(y, ir.Add(x, y)))
		expect(t, b.never(ir.And(ir.Eq(i, num(120)), ir.Not(ir.Eq(x, ir.Call(fib, i))))), want)
	}
}

func TestOpaqueTypesNeedEnoughValues(t *testing.T) {
	differ := func(a, b *ir.Term) *ir.Term { return ir.Not(ir.Eq(a, b)) }
	t.Run("apart from constants", func(t *testing.T) {
		b := newBuilder()
		data := b.opaque()
		c, d, x := b.constant(data), b.constant(data), b.slot(data, nil)
		expect(t, b.never(ir.And(differ(c, d), differ(x, c), differ(x, d))), Found)
	})
	t.Run("apart from each other", func(t *testing.T) {
		b := newBuilder()
		data := b.opaque()
		x, i := b.slot(data, nil), input(data)
		y, z := b.slot(data, x), b.slot(data, x)
		b.step(ir.True, set(x, i), set(y, x), set(z, y))
		out := expect(t, b.never(ir.And(differ(x, y), differ(y, z), differ(x, z), differ(i, x), differ(i, y), differ(i, z))), Found)
		if size, _ := out.Path.Start[data.Size].Int64(); size < 4 || size > 5 {
			t.Errorf("the size is %d", size)
		}
	})
	t.Run("a queue keeps its order", func(t *testing.T) {
		b := newBuilder()
		data := b.opaque()
		q, newest, i := b.slot(ir.SeqOf(data), ir.SeqOf(data).Default()), b.slot(data, nil), input(data)
		b.step(ir.Lt(ir.Len(q), num(3)), set(q, ir.Append(q, i)), set(newest, i))
		b.step(ir.Lt(num(0), ir.Len(q)), set(q, ir.Tail(q)))
		out := expect(t, b.never(ir.And(ir.Eq(ir.Len(q), num(1)), differ(ir.Select(q, num(0)), newest))), Empty)
		if !slices.Contains(out.Reductions, DataIndependence) {
			t.Errorf("reductions: %v", out.Reductions)
		}
	})
	t.Run("a quantifier sees the size", func(t *testing.T) {
		b := newBuilder()
		data := b.opaque()
		c, k := b.constant(data), ir.NewVar("k", data, ir.Bound)
		expect(t, b.never(ir.Forall(k, ir.Eq(k.Term(), c))), Found)
	})
}

func TestALassoIsFoundInAnInfiniteSpace(t *testing.T) {
	b := newBuilder()
	x := b.slot(ir.Int, num(0))
	b.step(ir.True, set(x, plus(x, 1)))
	back := b.step(ir.Eq(x, num(40)), set(x, num(37)))
	b.mark(func(t *system.Transition) *ir.Term { return ir.Truth(t != back) })
	if out := expect(t, b.System, Found); out.Path.Loop != 37 || len(out.Path.Moves) != 41 {
		t.Errorf("%d moves, loop at %d", len(out.Path.Moves), out.Path.Loop)
	}
}

func TestMoreMarksThanOneWord(t *testing.T) {
	for length, want := range map[int]Kind{70: Found, 69: Empty} {
		b := newBuilder()
		x := b.slot(ir.Int, num(0))
		b.step(ir.True, set(x, ir.Mod(plus(x, 1), num(length))))
		for i := range 70 {
			b.mark(func(*system.Transition) *ir.Term { return ir.Not(ir.Eq(x, num(i))) })
		}
		expect(t, b.System, want)
	}
}

func endless() *system.System {
	b := newBuilder()
	x, y := b.slot(ir.Int, num(0)), b.slot(ir.Int, num(0))
	b.step(ir.True, set(x, plus(x, 1)))
	b.step(ir.Lt(y, x), set(y, plus(y, 1)))
	return b.never(ir.Lt(x, y))
}

func TestASearchCutShortSaysWhy(t *testing.T) {
	if out := searched(t, endless(), Options{Memory: 1 << 20}); out.Kind != Incomplete || out.Reason != Memory {
		t.Errorf("short of memory: %+v", out)
	}
	b := newBuilder()
	x := b.slot(ir.Int, num(2))
	b.step(ir.True, set(x, ir.Mul(x, x)))
	if out := expect(t, b.never(ir.Eq(x, num(3))), Incomplete); out.Reason != Infinite {
		t.Errorf("squaring for ever: %+v", out)
	}
	for name, options := range map[string]func(cancel func()) Options{
		"running": func(cancel func()) Options { return Options{Progress: func(Progress) { cancel() }} },
		"paused":  func(cancel func()) Options { return Options{Workers: func() int { cancel(); return 0 }} },
	} {
		ctx, cancel := context.WithCancel(context.Background())
		if out, err := Search(ctx, endless(), options(cancel)); err != nil || out.Kind != Incomplete || out.Reason != Cancelled {
			t.Errorf("cancelled while %s: %+v, %v", name, out, err)
		}
		cancel()
	}
}
