package sample

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/explore"
)

// multiplier adds C to a product N times, and then sets done.
const multiplier = `const N: nat; C: int; axiom C <> 1;
	var i, product: int = 0; done: bool = false;
	theorem T; run begin while i < N do i, product := i + 1, product + C; done := true end; show finally(false);`

func num(n int64) *ir.Term { return ir.Number(n) }

func TestSamplesAreReachableVariedAndRepeatable(t *testing.T) {
	sys := solvertest.Lower(t, multiplier).System
	n, c := sys.Constants[0].Term(), sys.Constants[1].Term()
	i, product, done := sys.Globals[0].Value, sys.Globals[1].Value, sys.Globals[2].Value
	options := Options{Count: 500, Seed: 3}
	samples := States(context.Background(), sys, options)
	if samples.Len() != options.Count || samples.Complete() {
		t.Fatalf("%d samples", samples.Len())
	}
	invariant := ir.And(sys.Axioms, ir.Eq(product, ir.Mul(i, c)), ir.Le(i, n), ir.Implies(done, ir.Eq(i, n)))
	if values, ok := samples.Numbers(invariant); slices.Contains(values, 0) || slices.Contains(ok, false) {
		t.Error("some sample is not reachable")
	}
	ends, _ := samples.Numbers(ir.Ite(done, n, num(0)))
	slices.Sort(ends)
	if len(slices.Compact(ends)) < 10 {
		t.Errorf("final states only for N in %v", slices.Compact(ends))
	}
	first, ok := samples.Numbers(ir.Div(product, i))
	again, _ := States(context.Background(), sys, options).Numbers(ir.Div(product, i))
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
	sys := solvertest.Lower(t, multiplier).System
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

// dived is the length of the counterexample that a search finds with dives, where breadth first would not.
func dived(t *testing.T, text string) int {
	t.Helper()
	problem := solvertest.Lower(t, text)
	out, err := explore.Search(t.Context(), problem.System, explore.Options{Dive: Dive, NoReduction: true, MaxStates: 2_000_000})
	if err != nil {
		t.Fatal(err)
	}
	problem.Replay(t, out.Path)
	return len(out.Path.Moves)
}

func TestDivesReachDeepBugs(t *testing.T) {
	const text = `var x: int = 0;
		procedure Add; var old: int = 0; begin old := x; x := old + 1 end;
		theorem T; run cobegin each i: 1..50 do Add coend; show always x < 50;`
	if moves := dived(t, text); moves != 101 {
		t.Errorf("%d moves", moves)
	}
}

func TestDivesAreShortened(t *testing.T) {
	const text = `var x: array[0..5] of int = [0, 0, 0, 0, 0, 0];
		theorem T; run cobegin each i: 0..5 do while true do x[i] := x[i] + 1 coend;
		show always (x[1] < 200 or x[4] < 200 or x[0] + x[2] + x[3] + x[5] < 0);`
	if moves := dived(t, text); moves != 401 {
		t.Errorf("%d moves", moves)
	}
}
