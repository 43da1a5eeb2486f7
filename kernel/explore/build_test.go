package explore

import (
	"context"
	"fmt"
	"math/big"
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A builder makes systems by hand.
type builder struct{ *system.System }

func newBuilder() builder { return builder{&system.System{Axioms: ir.True, Init: ir.True}} }

func num(n int) *ir.Term { return ir.Number(int64(n)) }

func between(lo, hi int) *ir.Type { return ir.Range(num(lo), num(hi)) }

func ratio(a, b int64) *ir.Term { return ir.Literal(ir.Real, big.NewRat(a, b)) }

func plus(t *ir.Term, n int) *ir.Term { return ir.Add(t, num(n)) }

func input(t *ir.Type) *ir.Term { return ir.NewVar("input", t, ir.Input).Term() }

func set(slot, value *ir.Term) system.Update { return system.Update{Slot: slot.Var, Value: value} }

func (b builder) constant(t *ir.Type) *ir.Term {
	v := ir.NewVar(fmt.Sprint("C", len(b.Constants)), t, ir.Static)
	b.Constants = append(b.Constants, v)
	return v.Term()
}

func (b builder) opaque() *ir.Type {
	t := ir.NewOpaque("Data")
	b.Constants = append(b.Constants, t.Size)
	return t
}

// slot leaves the first value open if it is nil.
func (b builder) slot(t *ir.Type, first *ir.Term) *ir.Term {
	v := ir.NewVar(fmt.Sprint("x", len(b.Slots)), t, ir.Slot)
	b.Slots = append(b.Slots, v)
	b.Globals = append(b.Globals, system.View{Var: ir.NewVar(v.Name, t, ir.Global), Value: v.Term()})
	if first != nil {
		b.Init = ir.And(b.Init, ir.Eq(v.Term(), first))
	}
	return v.Term()
}

func (b builder) thread(locations, family int) (*system.Thread, *ir.Term) {
	counter := b.slot(between(0, locations-1), num(0))
	t := &system.Thread{Counter: counter.Var, Own: []*ir.Var{counter.Var}, Active: ir.True, Family: family}
	b.Threads = append(b.Threads, t)
	return t, counter
}

func (b builder) add(kind system.Kind, thread *system.Thread, guard *ir.Term, updates ...system.Update) *system.Transition {
	t := &system.Transition{Kind: kind, Thread: thread, Guard: guard, Updates: updates, After: updates, Moves: kind == system.Step, Blocked: ir.False}
	for _, v := range ir.FreeVars(append(ir.Map(updates, func(u system.Update) *ir.Term { return u.Value }), guard)...) {
		if v.Role == ir.Input {
			t.Inputs = append(t.Inputs, v)
		}
	}
	b.Transitions = append(b.Transitions, t)
	return t
}

func (b builder) step(guard *ir.Term, updates ...system.Update) *system.Transition {
	return b.add(system.Step, nil, guard, updates...)
}

func (b builder) edge(thread *system.Thread, from, to int, guard *ir.Term, updates ...system.Update) {
	counter := thread.Counter.Term()
	b.add(system.Step, thread, ir.And(ir.Eq(counter, num(from)), guard), append(updates, set(counter, num(to)))...)
}

// mark adds an obligation that each transition so far puts off when the function says so.
func (b builder) mark(when func(*system.Transition) *ir.Term) {
	for _, t := range b.Transitions {
		if condition := when(t); condition != ir.False {
			t.Pending = append(t.Pending, system.Pending{Mark: len(b.Marks), When: condition})
		}
	}
	b.Marks = append(b.Marks, system.Mark{Name: fmt.Sprint("mark ", len(b.Marks))})
}

// never finishes the system for the claim that bad never holds.
func (b builder) never(bad *ir.Term) *system.System {
	b.mark(func(*system.Transition) *ir.Term { return ir.True })
	b.add(system.Violation, nil, bad)
	return b.System
}

type fataler interface {
	Fatalf(format string, args ...any)
}

// searched also replays what the search finds.
func searched(t fataler, sys *system.System, options Options) Outcome {
	out, err := Search(context.Background(), sys, options)
	if err != nil {
		t.Fatalf("Search: %v", err)
	}
	if out.Kind == Found {
		if _, err := sys.Run(out.Path); err != nil {
			t.Fatalf("the path is not one of the system: %v", err)
		}
		if last := out.Path.Moves[len(out.Path.Moves)-1]; out.Path.Loop < 0 && !sys.Transitions[last.Transition].Kind.Final() {
			t.Fatalf("the path is no counterexample")
		}
	}
	return out
}

func expect(t *testing.T, sys *system.System, kind Kind) Outcome {
	t.Helper()
	out := searched(t, sys, Options{MaxStates: 2_000_000})
	if out.Kind != kind {
		t.Fatalf("the search is %v (%s) after %d states, want %v", out.Kind, out.Reason, out.States, kind)
	}
	return out
}

func philosophers(n int, careful bool) *system.System {
	b := newBuilder()
	var held, stuck []*ir.Term
	for range n {
		held = append(held, b.slot(ir.Bool, ir.False))
	}
	for i := range n {
		first, second := held[i], held[(i+1)%n]
		if careful && i == n-1 {
			first, second = second, first
		}
		t, at := b.thread(4, 1)
		b.edge(t, 0, 1, ir.Not(first), set(first, ir.True))
		b.edge(t, 1, 2, ir.Not(second), set(second, ir.True))
		b.edge(t, 2, 3, ir.True, set(first, ir.False))
		b.edge(t, 3, 0, ir.True, set(second, ir.False))
		stuck = append(stuck, ir.Or(ir.And(ir.Eq(at, num(0)), first), ir.And(ir.Eq(at, num(1)), second)))
	}
	return b.never(ir.And(stuck...))
}

// semaphore has a worker that does not wait, if rude is not negative.
func semaphore(n, rude int) *system.System {
	b := newBuilder()
	s, inside := b.slot(ir.Int, num(1)), b.slot(ir.Int, num(0))
	for i := range n {
		t, _ := b.thread(6, 1)
		b.edge(t, 0, 1, ir.True)
		b.edge(t, 1, 2, ir.True)
		b.edge(t, 2, 3, ir.Or(ir.Truth(i == rude), ir.Lt(num(0), s)), set(s, plus(s, -1)))
		b.edge(t, 3, 4, ir.True, set(inside, plus(inside, 1)))
		b.edge(t, 4, 5, ir.True, set(inside, plus(inside, -1)))
		b.edge(t, 5, 0, ir.True, set(s, plus(s, 1)))
	}
	return b.never(ir.Lt(num(1), inside))
}
