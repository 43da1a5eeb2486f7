package explore

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// randomArrays reads and writes two spread arrays at computed indexes, some of them under conditions.
func randomArrays(t *rapid.T) *system.System {
	b, cells := newBuilder(), rapid.IntRange(fewestCells-1, fewestCells+1).Draw(t, "cells")
	indexes := between(0, cells-1)
	spread := func(elem *ir.Type) (slots []*ir.Term, whole *ir.Term) {
		for range cells {
			slots = append(slots, b.slot(elem, elem.Default()))
		}
		return slots, ir.Make(ir.OpList, ir.ArrayOf(indexes, elem), slots...)
	}
	numberSlots, numbers := spread(between(0, 1))
	flagSlots, flags := spread(ir.Bool)
	i, chosen := b.slot(indexes, num(0)), input(indexes)
	index := func() *ir.Term {
		return rapid.SampledFrom([]*ir.Term{i, ir.Mod(plus(i, 1), num(cells)), chosen, num(1), ir.Select(numbers, i)}).Draw(t, "index")
	}
	test := func() *ir.Term {
		all := []*ir.Term{ir.True, ir.Select(flags, index()), ir.Eq(ir.Select(numbers, index()), num(0)), ir.Eq(index(), num(1))}
		return ir.Eq(rapid.SampledFrom(all).Draw(t, "test"), ir.Truth(rapid.IntRange(0, 2).Draw(t, "holds") > 0))
	}
	for range rapid.IntRange(1, 3).Draw(t, "steps") {
		slots, array, value := flagSlots, flags, test
		if rapid.Bool().Draw(t, "numbers") {
			slots, array, value = numberSlots, numbers, func() *ir.Term { return ir.Ite(test(), num(1), ir.Select(numbers, index())) }
		}
		for range rapid.IntRange(1, 3).Draw(t, "stores") {
			array = ir.Ite(test(), ir.Store(array, index(), value()), array)
		}
		updates := []system.Update{set(i, index())}
		for k, slot := range slots {
			updates = append(updates, set(slot, ir.Select(array, num(k))))
		}
		b.step(test(), updates...)
	}
	return b.never(ir.And(test(), test(), ir.Select(flags, i)))
}

// statesOf counts them all, whatever is final.
func statesOf(sys *system.System, cacheAt int) int {
	plain := *sys
	plain.Transitions = slices.DeleteFunc(slices.Clone(sys.Transitions), func(t *system.Transition) bool { return t.Kind.Final() })
	g := Compile(&plain).newGraph(firstBreadth, reductions{}, &workerPool{jobs: 2}, 0)
	g.cacheAt = cacheAt
	for !g.finished() {
		g.advance(chunkWork)
	}
	return g.store.len()
}

func TestCacheAndJumpsAgreeWithThePlainDefinition(t *testing.T) {
	drawn, compared := 0, 0
	check := func(t *rapid.T) {
		drawn++
		sys := rapid.SampledFrom([]func(*rapid.T) *system.System{randomSystem, randomMachine, randomArrays, randomArrays}).Draw(t, "kind")(t)
		plain := plainSearch(sys, 150)
		if plain == nil {
			return
		}
		compared++
		for _, cacheAt := range []int{0, 3, cacheAfter} {
			if got := statesOf(sys, cacheAt); got != len(plain.states) {
				t.Fatalf("with a cache after %d states there are %d of %d", cacheAt, got, len(plain.states))
			}
		}
		out := searched(t, sys, Options{CacheAtOnce: true})
		want := plain.shortest > 0 || plain.hasFairCycle(len(sys.Marks))
		if out.Kind == Incomplete || (out.Kind == Found) != want || plain.shortest > 0 && len(out.Path.Moves) != plain.shortest {
			t.Fatalf("the search is %+v; the shortest counterexample has %d moves", out, plain.shortest)
		}
	}
	for range 2 {
		rapid.Check(t, check)
	}
	if compared < 20 || 3*compared < drawn {
		t.Errorf("only %d of %d systems were compared", compared, drawn)
	}
}

// The counter outgrows its field again and again, and in the end has too many values for the cache.
func TestCacheOutlastsWiderFieldsAndThreadsThatItGivesUp(t *testing.T) {
	for _, limit := range []int{cacheAfter / 4, 8 * cacheAfter} {
		for bad, want := range map[int]Kind{limit: Found, limit + 1: Empty} {
			b := newBuilder()
			n, flag := b.slot(ir.Int, num(0)), b.slot(between(-5, 0), num(0))
			counting, _ := b.thread(1, 0)
			flipping, _ := b.thread(1, 0)
			b.edge(counting, 0, 0, ir.Lt(n, num(limit)), set(n, plus(n, 1)))
			b.edge(flipping, 0, 0, ir.True, set(flag, ir.Sub(num(-5), flag)))
			out := searched(t, b.never(ir.And(ir.Eq(flag, num(-5)), ir.Eq(n, num(bad)))), Options{CacheAtOnce: true, NoReduction: true})
			if out.Kind != want || want == Empty && out.States != 2*limit+2 {
				t.Errorf("counting to %d, with %d as bad: %v after %d states", limit, bad, out.Kind, out.States)
			}
		}
	}
}

func TestCacheDoesNotHideADoubt(t *testing.T) {
	b := newBuilder()
	x, n := b.slot(ir.Bool, ir.False), input(ir.Int)
	b.step(ir.Eq(ir.Mod(ir.Mul(n, n), num(1000003)), num(999*999)), set(x, ir.True))
	if out := searched(t, b.never(x), Options{CacheAtOnce: true}); out.Kind == Empty {
		t.Error("a sampled choice was taken for all")
	}
}

func TestJumpsOnBothSidesOfTheWidestLiteral(t *testing.T) {
	for _, far := range []int{widestJump - 1, widestJump, -widestJump + 1, -widestJump} {
		b := newBuilder()
		i := b.slot(ir.Int, num(0))
		b.step(ir.True, set(i, ir.Ite(ir.Eq(i, num(0)), num(1), ir.Ite(ir.Eq(i, num(1)), num(far), ir.Ite(ir.Eq(i, num(far)), num(7), num(0))))))
		expect(t, b.never(ir.Eq(i, num(7))), Found)
	}
}

func TestRemaindersAndSumsOnBothSidesOfTheirShortCuts(t *testing.T) {
	for _, n := range []int{-1<<32 - 1, -1 << 32, -6, -5, -1, 0, 4, 5, 9, 10, 1 << 32, 1<<32 + 1, 1 << 61} {
		b := newBuilder()
		x, rest := b.slot(ir.Int, num(n)), (n%5+5)%5
		sum := ir.Add(ir.Mul(num(-2), ir.Mod(x, num(5))), x, num(3))
		expect(t, b.never(ir.And(ir.Eq(ir.Mod(x, num(5)), num(rest)), ir.Eq(sum, num(n-2*rest+3)))), Found)
	}
}

// The thread reads all three counters, and two of its transitions just one. The third is given up as well.
func TestTheTransitionsOfAThreadAreCachedApartOnceItReadsTooMuch(t *testing.T) {
	const n = 40
	b := newBuilder()
	x, y, z := b.slot(between(0, n-1), num(0)), b.slot(between(0, n-1), num(0)), b.slot(between(0, n-1), num(0))
	b.step(ir.True, set(x, ir.Mod(plus(x, 1), num(n))))
	b.step(ir.True, set(y, ir.Mod(plus(y, 1), num(n))))
	b.step(ir.True, set(z, ir.Mod(ir.Add(x, y, z), num(n))))
	g := Compile(b.never(ir.False)).newGraph(firstBreadth, reductions{}, &workerPool{jobs: 2}, 0)
	for !g.finished() {
		g.advance(chunkWork)
	}
	cached := slices.DeleteFunc(g.cache.groups, func(c *cachedGroup) bool { return c == nil })
	if g.store.len() != n*n*n || len(cached) != 2 {
		t.Errorf("%d states, and %d groups", g.store.len(), len(cached))
	}
}
