package explore

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

func condensed(sys *system.System) *system.System {
	out := *sys
	out.FoldConstants, out.ResetDead = true, true
	return &out
}

// randomMachine has no threads, so that any slot may be a control, and any may be dead.
func randomMachine(t *rapid.T) *system.System {
	b := newBuilder()
	literal := func() *ir.Term { return num(rapid.IntRange(0, 2).Draw(t, "literal")) }
	var slots []*ir.Term
	for range 4 {
		slots = append(slots, b.slot(between(0, 2), rapid.SampledFrom([]*ir.Term{num(0), num(0), num(1), nil}).Draw(t, "first")))
	}
	slot := func() *ir.Term { return slots[rapid.IntRange(0, 3).Draw(t, "slot")] }
	test := func() *ir.Term { return ir.Eq(slot(), literal()) }
	guard := func() *ir.Term {
		return rapid.SampledFrom([]*ir.Term{test(), ir.And(test(), test()), ir.And(test(), ir.Or(ir.Not(test()), test())), ir.Ite(test(), test(), test())}).Draw(t, "guard")
	}
	for range rapid.IntRange(2, 5).Draw(t, "steps") {
		var updates []system.Update
		for _, target := range rapid.Permutation(slots).Draw(t, "targets")[:2] {
			value := rapid.SampledFrom([]*ir.Term{literal(), literal(), slot(), ir.Ite(test(), literal(), target), ir.Ite(test(), literal(), literal())}).Draw(t, "value")
			updates = append(updates, set(target, value))
		}
		b.step(guard(), updates...)
	}
	return b.never(ir.And(test(), guard()))
}

func TestCondensingKeepsTheVerdictAndTheShortestPath(t *testing.T) {
	saved := 0
	check := func(t *rapid.T) {
		sys := rapid.SampledFrom([]func(*rapid.T) *system.System{randomSystem, randomMachine, randomMachine}).Draw(t, "kind")(t)
		want, got := searched(t, sys, Options{}), searched(t, condensed(sys), Options{})
		if got.Kind != want.Kind || got.Kind == Found && got.Path.Loop < 0 && len(got.Path.Moves) != len(want.Path.Moves) {
			t.Fatalf("condensed: %+v\nplain: %+v", got, want)
		}
		saved += oneIf(got.Kind == Empty && got.States < want.States)
	}
	for range 20 {
		rapid.Check(t, check)
	}
	if saved < 20 {
		t.Errorf("states were saved only %d times", saved)
	}
}

func TestSlotsThatAreDeadByEachOtherAreNotBothReset(t *testing.T) {
	b := newBuilder()
	at, x, y := b.slot(between(0, 2), num(0)), b.slot(between(0, 2), num(0)), b.slot(between(0, 2), num(0))
	b.step(ir.Eq(at, num(0)), set(at, plus(at, 1)), set(x, num(1)), set(y, num(1)))
	expect(t, condensed(b.never(ir.And(ir.Lt(num(0), at), ir.Eq(x, num(0)), ir.Eq(y, num(0))))), Empty)
}

func TestFreeSlotThatIsDeadAtTheStart(t *testing.T) {
	for skips, want := range map[bool]Kind{false: Empty, true: Found} {
		b := newBuilder()
		x := b.slot(ir.Int, nil)
		thread, at := b.thread(3, 0)
		b.edge(thread, 0, 1, ir.True, set(x, num(0)))
		b.edge(thread, 0, 1, ir.Truth(skips))
		expect(t, condensed(b.never(ir.And(ir.Eq(at, num(1)), ir.Eq(x, num(7))))), want)
	}
}

// The check at location 1 fails if x is 1. Only where every way there makes it fail may the step after it be left out.
func TestOnlyALocationThatAlwaysFailsIsIgnored(t *testing.T) {
	for name, c := range map[string]struct {
		start    int
		entering []int // the values of x with which steps lead there
		ignored  bool
	}{
		"always": {0, []int{1}, true}, "never": {0, []int{0}, false}, "sometimes": {0, []int{1, 2}, false}, "at the start": {1, []int{1}, false},
	} {
		b := newBuilder()
		x := b.slot(between(0, 2), num(0))
		thread, at := b.thread(3, 0)
		b.Init = ir.And(ir.Eq(x, num(0)), ir.Eq(at, num(c.start)))
		b.edge(thread, 1, 2, ir.Not(ir.Eq(x, num(1))))
		for _, value := range c.entering {
			b.edge(thread, 0, 1, ir.True, set(x, num(value)))
		}
		b.add(system.Failure, thread, ir.And(ir.Eq(at, num(1)), ir.Eq(x, num(1))))
		sys := condensed(b.never(ir.Eq(at, num(2))))
		if got := system.Condense(sys).Transitions[0].Guard == ir.False; got != c.ignored {
			t.Errorf("%s: ignored is %v", name, got)
		}
		expect(t, sys, Found)
	}
}
