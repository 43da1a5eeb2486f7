package explore

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// followGoal adds a counter that moves with each step, as in a lowered theorem: a step has a variant for each move.
func (b builder) followGoal(moves func(at *ir.Term) []goalMove) *ir.Term {
	thread, at := b.thread(2, 0)
	thread.Goal = true
	steps := b.Transitions
	b.Transitions = nil
	for _, t := range steps {
		for _, move := range moves(at) {
			updates := t.Updates
			if move.to != at {
				updates = append([]system.Update{set(at, move.to)}, updates...)
			}
			b.add(t.Kind, t.Thread, ir.And(t.Guard, move.guard), updates...)
		}
	}
	return at
}

type goalMove struct{ guard, to *ir.Term }

func TestForgettingTheGoalLosesNoCounterexample(t *testing.T) {
	proved := 0
	check := func(t *rapid.T) {
		b, data := newBuilder(), between(0, dataValues-1)
		s := scene{slots: []*ir.Term{b.slot(data, num(0)), b.slot(data, num(0)), b.slot(data, num(1)), b.slot(data, num(0))}}
		for range 2 {
			thread, _ := b.thread(3, 0)
			for from := range 2 {
				to := rapid.SampledFrom([]int{from + 1, from + 1, from + 1, from, 0}).Draw(t, "to")
				b.edge(thread, from, to, sketchGuard(t, false)(s), set(rapid.SampledFrom(s.slots).Draw(t, "target"), sketchNumber(t, false)(s)))
			}
		}
		if rapid.Bool().Draw(t, "stutters") {
			b.step(sketchTest(t, false)(s))
		}
		p, q := sketchGuard(t, false)(s), sketchGuard(t, false)(s)
		at := b.followGoal(func(at *ir.Term) []goalMove {
			first, second := ir.Eq(at, num(0)), ir.Eq(at, num(1))
			return []goalMove{{ir.And(first, q), at}, {ir.And(first, p), num(1)}, {ir.And(second, q), at}}
		})
		b.mark(func(*system.Transition) *ir.Term { return ir.Eq(at, num(0)) })
		b.add(system.End, nil, ir.And(ir.Eq(at, num(1)), sketchTest(t, false)(s)))
		vague := Compile(unfairly(b.System, goalCounters(b.System)...))
		g := vague.newGraph(firstBreadth, vague.reductions(), &workerPool{jobs: 1}, 0)
		for !g.finished() {
			g.advance(math.MaxInt32)
		}
		if g.goal != none || len(g.fairComponents().fair) > 0 {
			return
		}
		proved++
		if w, _ := exhaust(Compile(b.System), reductions{}); w != nil {
			t.Fatal("a system with a counterexample is taken to end")
		}
	}
	const enough, mostRounds = 200, 200
	for round := 0; proved < enough && round < mostRounds; round++ {
		rapid.Check(t, check)
	}
	if proved < enough {
		t.Errorf("only %d systems were shown to end", proved)
	}
}

// Workers count to 3, and the last one to finish meets the goal. A check may fail after that.
func TestAGoalThatIsMetDoesNotStopTheReduction(t *testing.T) {
	for _, c := range []struct {
		workers, wanted int
		kind            Kind
	}{{12, 12, Empty}, {7, 8, Found}} {
		workers, wanted := c.workers, c.wanted
		b := newBuilder()
		done := b.slot(between(0, workers+1), num(0))
		var ended []*ir.Term
		for range workers {
			thread, at := b.thread(5, 0)
			for from := range 3 {
				b.edge(thread, from, from+1, ir.True)
			}
			b.edge(thread, 3, 4, ir.True, set(done, plus(done, 1)))
			ended = append(ended, ir.Eq(at, num(4)))
		}
		met := ir.Eq(done, num(wanted))
		at := b.followGoal(func(at *ir.Term) []goalMove {
			waiting := ir.Eq(at, num(0))
			return []goalMove{{ir.And(waiting, ir.Not(met)), at}, {ir.And(waiting, met), num(1)}, {ir.Eq(at, num(1)), at}}
		})
		b.add(system.Failure, nil, ir.Lt(num(workers), done))
		b.add(system.End, nil, ir.And(append(ended, ir.Eq(at, num(0)), ir.Not(met))...))
		if out := searched(t, b.System, Options{MaxStates: 1_000_000}); out.Kind != c.kind {
			t.Errorf("waiting for %d: %v after %d states", wanted, out.Kind, out.States)
		}
	}
}
