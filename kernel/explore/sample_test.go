package explore

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
)

// multiplier adds C to a product N times, and then sets done.
func multiplier() (sys *system.System, n, c, i, product, done *ir.Term) {
	b := newBuilder()
	n, c = b.constant(ir.Nat), b.constant(ir.Int)
	b.Axioms = ir.Not(ir.Eq(c, num(1)))
	i, product, done = b.slot(ir.Int, num(0)), b.slot(ir.Int, num(0)), b.slot(ir.Bool, ir.False)
	b.step(ir.Lt(i, n), set(i, plus(i, 1)), set(product, ir.Add(product, c)))
	b.step(ir.And(ir.Eq(i, n), ir.Not(done)), set(done, ir.True))
	b.add(system.End, nil, done)
	return b.System, n, c, i, product, done
}

func TestSamplesAreReachableVariedAndRepeatable(t *testing.T) {
	sys, n, c, i, product, done := multiplier()
	options := SampleOptions{Count: 500, Seed: 3}
	samples := Sample(context.Background(), sys, options)
	if samples.Len() != options.Count || samples.Complete() {
		t.Fatalf("%d samples", samples.Len())
	}
	invariant := ir.And(sys.Axioms, ir.Eq(product, ir.Mul(i, c)), ir.Le(i, n), ir.Implies(done, ir.Eq(i, n)))
	if values, ok := samples.Numbers(invariant); slices.Contains(values, 0) || slices.Contains(ok, false) {
		t.Error("some sample is not reachable")
	}
	ends, _ := samples.Numbers(ir.Ite(done, n, num(0)))
	if slices.Sort(ends); len(slices.Compact(ends)) < 10 {
		t.Errorf("final states only for N in %v", slices.Compact(ends))
	}
	first, ok := samples.Numbers(ir.Div(product, i))
	again, _ := Sample(context.Background(), sys, options).Numbers(ir.Div(product, i))
	if !slices.Equal(first, again) {
		t.Error("the same seed gives other samples")
	}
	for k := range ok {
		if ok[k] != (samples.Value(k, i.Var) != num(0)) {
			t.Fatalf("dividing by %s is defined: %v", samples.Value(k, i.Var), ok[k])
		}
	}
}

func TestSimulatorFollowsRealPaths(t *testing.T) {
	sys, _, _, _, _, _ := multiplier()
	simulate := func(seed uint64) *system.Path {
		s, err := NewSimulator(sys, seed)
		if err != nil {
			t.Fatal(err)
		}
		for len(s.Moves()) > 0 {
			s.Take(s.Pick(len(s.Moves())))
		}
		return s.Path()
	}
	for seed := range uint64(10) {
		if run, err := sys.Run(simulate(seed)); err != nil || run.Shape != trace.Finite {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if a, b := simulate(seed), simulate(seed); !reflect.DeepEqual(a, b) {
			t.Errorf("seed %d gives two paths", seed)
		}
	}
	sys.Axioms = ir.False
	if _, err := NewSimulator(sys, 0); !errors.Is(err, ErrNoStart) {
		t.Errorf("with false axioms: %v", err)
	}
}
