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
	s := sat.New(t.Context())
	s.Assert(ir.Ite(a, ir.Eq(b, ir.Not(c)), ir.And(b, c)))
	if answer, err := s.Check(time.Minute, a, b); answer != solver.Sat || err != nil {
		t.Fatalf("got %v (%v)", answer, err)
	}
	if values, _ := s.Values(v[:3]); !slices.Equal(values, []*ir.Term{ir.True, ir.True, ir.False}) {
		t.Errorf("the model is %v", values)
	}
	if answer, err := s.Check(time.Minute, idle, a, b, c); answer != solver.Unsat || err != nil {
		t.Fatalf("got %v (%v)", answer, err)
	}
	if core, _ := s.Core(); len(core) != 3 || slices.Contains(core, idle) {
		t.Errorf("the core is %v", core)
	}
	s.Assert(ir.Lt(ir.NewVar("x", ir.Int, ir.Input).Term(), ir.Number(3)))
	if _, err := s.Check(time.Minute); !errors.Is(err, sat.ErrNotPropositional) {
		t.Errorf("a comparison gives %v", err)
	}
}
