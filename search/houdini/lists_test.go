package houdini_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/houdini"
	"github.com/parvc/parvc/search/oracle"
)

func start(t *testing.T) *oracle.Oracle {
	t.Helper()
	o, err := oracle.Start(t.Context(), nil, oracle.Options{Solver: solvertest.Find(t, "z3")}, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(o.Close)
	return o
}

var (
	x = ir.NewVar("x", ir.Int, ir.Slot).Term()
	y = ir.NewVar("y", ir.Int, ir.Slot).Term()
	n = ir.Number
)

// counting starts from x = y = 0 at node 0, where it adds y to x and 1 to y. From y = 5 on it may go to node 1.
// Node 2 is reached only where x is negative.
func counting(candidates ...*ir.Term) houdini.Lists {
	return houdini.Lists{
		Candidates: slices.Repeat([][]*ir.Term{candidates}, 3),
		Arcs: []houdini.Arc{
			{From: houdini.Start, To: 0, Taken: ir.And(ir.Eq(x, n(0)), ir.Eq(y, n(0)))},
			{From: 0, To: 0, Taken: ir.True, After: ir.Bindings{x: ir.Add(x, y), y: ir.Add(y, n(1))}.Rewriter().Apply},
			{From: 0, To: 1, Taken: ir.Le(n(5), y)},
			{From: 0, To: 2, Taken: ir.Lt(x, n(0))},
		},
	}
}

func TestOnlyInductiveCandidatesStay(t *testing.T) {
	xNatural, yNatural, late := ir.Le(n(0), x), ir.Le(n(0), y), ir.Le(n(5), y)
	all := []*ir.Term{ir.False, xNatural, yNatural, late, ir.Le(x, n(1000))}
	for _, hard := range []func(*ir.Term) bool{nil, func(t *ir.Term) bool { return t != ir.False }} {
		graph := counting(all...)
		graph.Hard = hard
		held, err := graph.Inductive(start(t))
		if want := [][]*ir.Term{{xNatural, yNatural}, {xNatural, yNatural, late}, all}; err != nil || !slices.EqualFunc(held, want, slices.Equal) {
			t.Errorf("got %v (%v), want %v", held, err, want)
		}
	}
}

func TestACandidateFallsWithItsSupport(t *testing.T) {
	held, err := counting(ir.Le(x, n(0)), ir.Le(y, n(0))).Inductive(start(t))
	if err != nil || len(held[0]) != 0 {
		t.Errorf("got %v (%v)", held, err)
	}
}

func TestConsequences(t *testing.T) {
	follows := ir.Le(n(2), x)
	held, err := houdini.Consequences(start(t), ir.And(ir.Lt(y, x), ir.Lt(n(0), y)), []*ir.Term{ir.Le(n(3), x), follows})
	if err != nil || !slices.Equal(held, []*ir.Term{follows}) {
		t.Errorf("got %v (%v)", held, err)
	}
}

func TestASpentBudgetIsAnError(t *testing.T) {
	o := start(t)
	o.Allow(1, time.Minute)
	if _, err := counting(ir.Le(x, n(1000))).Inductive(o); !errors.Is(err, oracle.ErrBudget) {
		t.Errorf("got %v", err)
	}
}
