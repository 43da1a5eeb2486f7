package instance_test

import (
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/instance"
)

func TestDefinitionsHoldOnlyWithinTheirTypes(t *testing.T) {
	n, x := ir.NewVar("n", ir.Nat, ir.Bound), ir.NewVar("x", ir.Int, ir.Static)
	f := &ir.Func{Name: "f", Params: []*ir.Var{n}, Result: ir.Int}
	f.Body = ir.Ite(ir.Eq(n.Term(), ir.Number(0)), ir.Number(0), ir.Add(ir.Call(f, ir.Sub(n.Term(), ir.Number(1))), ir.Number(2)))
	instances := instance.Unfold([]*ir.Term{ir.Call(f, x.Term())}, 3)
	if len(instances) != 3 {
		t.Fatalf("three levels give %v", instances)
	}
	if outside := ir.Substitute(ir.And(instances...), ir.Bindings{x.Term(): ir.Number(-1)}); outside != ir.True {
		t.Errorf("of f(-1) they say %v", outside)
	}
	if onValue := instance.Unfold([]*ir.Term{ir.Call(f, ir.Number(9))}, 1); len(onValue) != 10 {
		t.Errorf("f(9) gives %v", onValue)
	}
	bound := ir.NewVar("k", ir.Int, ir.Bound)
	if open := instance.Unfold([]*ir.Term{ir.Forall(bound, ir.Le(x.Term(), ir.Call(f, bound.Term())))}, 1); len(open) > 0 {
		t.Errorf("a bound variable escapes in %v", open)
	}
}
