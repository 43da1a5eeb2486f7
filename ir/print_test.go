package ir_test

import (
	"testing"

	"github.com/parvc/parvc/ir"
)

func TestABoundVariableHidesNoOtherOfItsName(t *testing.T) {
	free, outer, inner := ir.NewVar("k", ir.Int, ir.Static), ir.NewVar("k", ir.Int, ir.Bound), ir.NewVar("k", ir.Int, ir.Bound)
	less := func(a, b *ir.Var) *ir.Term { return ir.Make(ir.OpLt, ir.Bool, a.Term(), b.Term()) }
	body := ir.Make(ir.OpAnd, ir.Bool, less(free, outer), less(outer, inner))
	const want = "forall k2: int :: exists k3: int :: k < k2 and k2 < k3"
	if got := ir.MakeBinder(ir.OpForall, outer, ir.MakeBinder(ir.OpExists, inner, body)).String(); got != want {
		t.Errorf("got %s", got)
	}
}
