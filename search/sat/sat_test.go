package sat_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/sat"
)

func TestModelsAndCores(t *testing.T) {
	v := ir.Map([]string{"a", "b", "c", "idle"}, func(name string) *ir.Term { return ir.NewVar(name, ir.Bool, ir.Input).Term() })
	a, b, c, idle := v[0], v[1], v[2], v[3]
	s := sat.New(t.Context(), time.Minute)
	s.Assume(ir.Ite(a, ir.Eq(b, ir.Not(c)), ir.And(b, c)))
	if answer := s.Check(a, b); answer != solver.Sat {
		t.Fatalf("got %v (%v)", answer, s.Err())
	}
	if values, _ := s.Values(v[:3]); !slices.Equal(values, []*ir.Term{ir.True, ir.True, ir.False}) {
		t.Errorf("the model is %v", values)
	}
	if answer := s.Check(idle, a, b, c); answer != solver.Unsat {
		t.Fatalf("got %v (%v)", answer, s.Err())
	}
	if core := s.Used(); len(core) != 3 || slices.Contains(core, idle) {
		t.Errorf("the core is %v", core)
	}
	s.Assume(ir.Lt(ir.NewVar("x", ir.Int, ir.Input).Term(), ir.Number(3)))
	if answer := s.Check(); answer != solver.Unknown || !errors.Is(s.Err(), sat.ErrNotPropositional) {
		t.Errorf("a comparison gives %v (%v)", answer, s.Err())
	}
}
