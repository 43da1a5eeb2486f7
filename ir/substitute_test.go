package ir_test

import (
	"testing"

	"github.com/parvc/parvc/ir"
)

func TestSubstitutionKeepsABinderOnlyIfNothingMeetsItsVariable(t *testing.T) {
	j, x := ir.NewVar("j", ir.Int, ir.Bound), ir.NewVar("x", ir.Int, ir.Slot).Term()
	a := ir.NewVar("a", ir.ArrayOf(ir.Int, ir.Int), ir.Slot).Term()
	cell := ir.Select(a, j.Term())
	all := ir.Forall(j, ir.Le(cell, x))
	if got := ir.Substitute(all, ir.Bindings{x: ir.Number(3)}); got != ir.Forall(j, ir.Le(cell, ir.Number(3))) {
		t.Errorf("a number for x gives %s", got)
	}
	if got := ir.Substitute(all, ir.Bindings{x: ir.Add(j.Term(), ir.Number(1))}); !ir.Mentions(got, j) || got.Var == j {
		t.Errorf("j is captured in %s", got)
	}
	for _, key := range []*ir.Term{j.Term(), cell} {
		if got := ir.Substitute(all, ir.Bindings{key: ir.Number(0)}); got != all {
			t.Errorf("0 for %s reaches into the binder: %s", key, got)
		}
	}
}
