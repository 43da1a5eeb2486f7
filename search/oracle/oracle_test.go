package oracle_test

import (
	"slices"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/oracle"
)

var (
	x = ir.NewVar("x", ir.Int, ir.Slot).Term()
	y = ir.NewVar("y", ir.Int, ir.Slot).Term()
	n = ir.Number
)

func start(t *testing.T) *oracle.Oracle {
	t.Helper()
	sys := &system.System{Init: ir.True, Axioms: ir.True}
	o, err := oracle.Start(t.Context(), sys, oracle.Options{Solver: solvertest.Find(t, "z3")}, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(o.Close)
	return o
}

func TestAQuantifiedAssumptionServesEachQueryUntilItIsPopped(t *testing.T) {
	f := &ir.Func{Name: "f", Params: []*ir.Var{ir.NewVar("i", ir.Int, ir.Bound)}, Result: ir.Int}
	k := ir.NewVar("k", ir.Int, ir.Bound)
	queries := []*ir.Term{ir.Lt(ir.Call(f, x), x), ir.Le(ir.Call(f, y), y)}
	o := start(t)
	o.Push()
	o.Assume(ir.Forall(k, ir.Le(k.Term(), ir.Call(f, k.Term()))))
	if got := o.Each(queries); !slices.Equal(got, []solver.Answer{solver.Unsat, solver.Sat}) {
		t.Errorf("got %v (%v)", got, o.Err())
	}
	o.Pop()
	if o.Refutes(queries[0]) {
		t.Error("the assumption has outlived its scope")
	}
}

func TestAWitnessLeavesNothingBehind(t *testing.T) {
	o := start(t)
	for _, value := range []*ir.Term{n(3), n(4)} {
		answer, values := o.Witness(ir.Eq(ir.Add(x, n(1)), ir.Add(value, n(1))), []*ir.Term{x})
		if answer != solver.Sat || values[0] != value {
			t.Errorf("got %v, %v (%v), want %v", answer, values, o.Err(), value)
		}
	}
}

func TestACoreIsMinimal(t *testing.T) {
	o := start(t)
	switches := ir.Map([]*ir.Term{ir.Lt(n(0), y), ir.Lt(n(9), ir.Add(x, x, y)), ir.Lt(y, x)}, o.Switch)
	if core, ok := o.Core(ir.Lt(x, n(0)), []*ir.Term{switches[0], switches[1]}, 3); ok {
		t.Errorf("a query with a model has the core %v", core)
	}
	if core, ok := o.Core(ir.Lt(x, n(0)), switches, 3); !ok || len(core) != 2 || !slices.Contains(core, switches[2]) {
		t.Errorf("got %v (%v)", core, o.Err())
	}
}
