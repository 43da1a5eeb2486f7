package explore

import (
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Each stage of a pipeline can fail, so only a set that postpones saves anything.
func pipeline(stages, items, bad int) *system.System {
	b := newBuilder()
	sent, in := b.slot(between(0, items), num(0)), b.queue()
	b.step(ir.Lt(sent, num(items)), set(sent, plus(sent, 1)), set(in, ir.Append(in, ir.Mod(sent, num(2)))))
	var failing []*ir.Term
	for range stages {
		seen, out := b.slot(between(0, items+1), num(0)), b.queue()
		b.step(filled(in), set(in, ir.Tail(in)), set(out, ir.Append(out, headOf(in))), set(seen, plus(seen, 1)))
		in, failing = out, append(failing, ir.Eq(seen, num(bad)))
	}
	sys := b.never(failing[0])
	for _, f := range failing[1:] {
		b.add(system.Failure, nil, f)
	}
	return sys
}

func TestAPipelineHasFewStates(t *testing.T) {
	const stages, items = 12, 3
	if out := searched(t, pipeline(stages, items, items+1), Options{ReduceAtOnce: true}); out.Kind != Empty || out.States > (stages+1)*items+1 {
		t.Errorf("got %v after %d states", out.Kind, out.States)
	}
}

func TestACounterexampleIsShortestThoughTransitionsWerePostponed(t *testing.T) {
	const stages, items = 6, 9
	b := builder{pipeline(stages, items, items)}
	b.Transitions[0], b.Transitions[stages] = b.Transitions[stages], b.Transitions[0]
	if out := searched(t, b.System, Options{ReduceAtOnce: true}); out.Kind != Found || len(out.Path.Moves) != 2*items+1 {
		t.Errorf("got %v with %+v", out.Kind, out.Path)
	}
}

// The first step could be taken alone for ever, round a cycle or through endless states.
func TestNoThreadIsPostponedForEver(t *testing.T) {
	for name, grow := range map[string]func(builder) system.Update{
		"cycle": func(b builder) system.Update {
			x := b.slot(between(0, 2), num(0))
			return set(x, ir.Mod(plus(x, 1), num(3)))
		},
		"idling": func(b builder) system.Update {
			x := b.slot(between(0, 2), num(0))
			return set(x, ir.Ite(ir.Lt(x, num(2)), plus(x, 1), x))
		},
		"number": func(b builder) system.Update {
			n := b.slot(ir.Int, num(0))
			return set(n, plus(n, 1))
		},
		"queue": func(b builder) system.Update {
			q := b.queue()
			return set(q, ir.Append(q, input(between(0, 1))))
		},
	} {
		b := newBuilder()
		b.step(ir.True, grow(b))
		y, z := b.slot(between(0, 5), num(0)), b.slot(between(0, 5), num(0))
		b.step(ir.Lt(y, num(5)), set(y, plus(y, 1)))
		b.step(ir.Lt(z, num(5)), set(z, plus(z, 1)))
		p := Compile(b.never(ir.Eq(ir.Add(y, z), num(10))))
		const shortest = 11
		if w, _ := exhaust(p, reductions{stubborn: p.newStubborn(), postpones: true}); w == nil || len(w.Moves) == shortest {
			t.Errorf("%s: want a counterexample that was postponed, got %v", name, w)
		}
	}
}

// In each system only guards read the gate, and yet the first step must not overtake the one that opens it.
func TestAStepThatOnlyTouchesAGuardCanMatter(t *testing.T) {
	zero, one := func(v *ir.Term) *ir.Term { return ir.Eq(v, num(0)) }, func(v *ir.Term) *ir.Term { return ir.Eq(v, num(1)) }
	for name, build := range map[string]func(b builder, gate, x, y *ir.Term){
		"it enables a conflict": func(b builder, gate, x, y *ir.Term) {
			b.step(ir.And(zero(gate), zero(x)), set(x, plus(x, 1)))
			b.step(ir.And(one(gate), zero(x)), set(y, num(1)))
			b.add(system.Failure, nil, ir.Eq(x, num(2)))
		},
		"it allows another input": func(b builder, gate, x, y *ir.Term) {
			choice := input(between(0, 1))
			b.step(ir.And(zero(x), ir.Le(choice, gate)), set(x, num(1)), set(y, choice))
		},
	} {
		b := newBuilder()
		gate, x, y := b.slot(between(0, 2), num(0)), b.slot(between(0, 2), num(0)), b.slot(between(0, 2), num(0))
		build(b, gate, x, y)
		b.step(zero(gate), set(gate, num(1)))
		p := Compile(b.never(one(y)))
		for reduction, r := range eachReduction(p) {
			if w, _ := exhaust(p, r); w == nil {
				t.Errorf("%s: with %s reduced, no counterexample is found", name, reduction)
			}
		}
	}
}
