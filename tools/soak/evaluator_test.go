package soak

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
)

// Drawn makes choices that rapid can shrink.
func Drawn(t *rapid.T) Source {
	// rapid favours small numbers, so all but 0 are scattered.
	return func(n int) int { return int(rapid.Uint32().Draw(t, "choice") * 2654435761 >> 8 % uint32(n)) }
}

// A formula and a run that tends to satisfy it.
func drawPair(t *rapid.T) (Case, problem, *trace.Run) {
	g := newGenerator(Drawn(t))
	c := g.theorem(Pinned)
	p, err := load(c)
	if err != nil {
		t.Skip(err)
	}
	return c, p, g.randomRun(p, p.givens()[0])
}

func conflict(a, b eval.Truth) bool { return a != eval.Unknown && a == -b }

// The evaluator has one reading of an operator for the positions of a run, and another for processes.
func TestFormulaAgreesWithItselfAsAProcess(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, p, run := drawPair(t)
		f := p.givens()[0]
		direct := p.holds(t.Context(), f, run)
		for want, g := range map[eval.Truth]*ir.Term{direct: f, -direct: ir.Make(ir.OpNot, ir.Bool, f)} {
			if got := p.holds(t.Context(), ir.Program(&ir.Spec{Formula: g}), run); conflict(got, want) {
				t.Fatalf("spec %s is %v on %s\n%s", g, got, oneLine(run), c)
			}
		}
	})
}

func TestWhatAPrefixDecidesStaysDecided(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, p, run := drawPair(t)
		whole := p.holds(t.Context(), p.givens()[0], run)
		for n := range run.Steps {
			prefix := *run
			prefix.Shape, prefix.Steps = trace.Prefix, run.Steps[:n+1]
			if early := p.holds(t.Context(), p.givens()[0], &prefix); conflict(early, whole) {
				t.Fatalf("the given is %v after %d steps of %s, but %v in the end\n%s", early, n, oneLine(run), whole, c)
			}
		}
	})
}

func TestUnrollingALassoChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, p, run := drawPair(t)
		if run.Shape != trace.Lasso {
			return
		}
		longer := *run
		loop := run.Steps[run.Loop:]
		longer.Steps, longer.Loop = slices.Concat(run.Steps, loop, loop[:1]), run.Loop+1
		if a, b := p.holds(t.Context(), p.givens()[0], run), p.holds(t.Context(), p.givens()[0], &longer); conflict(a, b) {
			t.Fatalf("the given is %v on %s, but %v on %s\n%s", a, oneLine(run), b, oneLine(&longer), c)
		}
	})
}
