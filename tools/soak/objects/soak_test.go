package objects

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/points"
)

var (
	theorems = flag.Uint64("theorems", 20, "how many theorems of each kind the soak makes")
	seed     = flag.Uint64("seed", 1, "the seed of the first")
)

// A trial is one theorem, and counts what has been compared on all of them.
type trial struct {
	*testing.T
	generator
	text    string
	file    *ir.File
	theorem *ir.Theorem
	counts  map[string]uint64
}

// soak fails unless each of some things has been counted on a tenth of the theorems.
func soak(t *testing.T, one func(*trial), wanted ...string) {
	t.Parallel()
	counts := map[string]uint64{}
	for s := *seed; s < *seed+*theorems && !t.Failed(); s++ {
		one(&trial{T: t, generator: generator{rand.New(rand.NewPCG(s, s))}, counts: counts})
	}
	t.Log(counts)
	for _, what := range wanted {
		if !t.Failed() && 10*counts[what] < *theorems {
			t.Errorf("only %d of %d theorems were %s", counts[what], *theorems, what)
		}
	}
}

func (r *trial) load(text string) {
	file, mistakes := frontend.Load("test.par", []byte(text), frontend.Options{})
	if file == nil {
		r.Fatalf("%v\n%s", mistakes, text)
	}
	r.text, r.file, r.theorem = text, file, file.Theorems[0]
}

// search gives a nil system where the lowering has no method.
func (r *trial) search(lowering lower.Options, options explore.Options) (*system.System, explore.Outcome) {
	sys, err := lower.Theorem(r.Context(), r.file, r.theorem, lowering)
	if _, unsupported := errors.AsType[*lower.Unsupported](err); unsupported {
		return nil, explore.Outcome{}
	} else if err != nil {
		r.Fatalf("%v\n%s", err, r.text)
	}
	options.Jobs, options.MaxStates = 1, 300_000
	outcome, err := explore.Search(r.Context(), sys, options)
	if err != nil {
		r.Fatalf("%v\n%s", err, r.text)
	}
	return sys, outcome
}

// decide wants the search to agree, and the evaluator to accept its counterexample.
func (r *trial) decide(holds bool, lowering lower.Options, options explore.Options) explore.Outcome {
	sys, outcome := r.search(lowering, options)
	if outcome.Kind != map[bool]explore.Kind{true: explore.Empty, false: explore.Found}[holds] {
		r.Fatalf("the theorem is %t, but the search is %s %s with %+v:\n%s", holds, outcome.Kind, outcome.Reason, options, r.text)
	}
	if holds {
		return outcome
	}
	run, err := sys.Run(outcome.Path)
	if err != nil {
		r.Fatalf("%v\n%s", err, r.text)
	}
	if j := eval.Replay(r.Context(), r.file, r.theorem, run); j.Outcome != eval.Refutes {
		r.Fatalf("the evaluator does not accept the run, since %s:\n%s", j.Reason, r.text)
	}
	if i := slices.IndexFunc(run.Steps, func(s trace.Step) bool { return s.Call != nil }); i >= 0 && run.Failure == nil {
		run.Steps[i].Call = nil
		if eval.Replay(r.Context(), r.file, r.theorem, run).Outcome == eval.Refutes {
			r.Fatalf("the evaluator accepts a history that lacks a call:\n%s", r.text)
		}
	}
	return outcome
}

// follow compares the monitor and the evaluator's own hunt with the definitions.
func (r *trial) follow(t theorem) {
	r.load(t.text)
	r.decide(t.holds, lower.Options{}, explore.Options{NoReduction: true})
	r.counts[strconv.FormatBool(t.holds)]++
	if eval.Hunt(context.Background(), r.file, r.theorem, 2*eval.HuntBudget) != nil {
		r.counts["hunted down"]++
		if t.holds {
			r.Fatalf("the evaluator refutes a true theorem:\n%s", r.text)
		}
	}
}

// simulate wants no guess to prove a false theorem.
func (r *trial) simulate(holds bool, guesser lower.Guesser) {
	if _, outcome := r.search(lower.Options{Guess: guesser}, explore.Options{}); outcome.Kind == explore.Empty {
		r.counts["simulated"]++
		if !holds {
			r.Fatalf("a simulation proves a false theorem:\n%s", r.text)
		}
	}
}

// wild puts points anywhere.
func (r *trial) wild(program *system.System, _ func(lower.Guess) *system.System) (lower.Guess, bool) {
	guess := lower.Guess{Points: map[int]lower.Point{}}
	for i, t := range program.Transitions {
		guess.Points[i] = lower.Point{Effect: ir.Truth(r.chance(4) || len(t.After) > 0 && r.chance(2)), Look: ir.Truth(r.chance(2))}
	}
	return guess, true
}

func TestSoakOfLinearizability(t *testing.T) {
	soak(t, func(r *trial) {
		family := r.chance(4)
		t := r.linearizability(family)
		r.follow(t)
		if !family && len(r.decide(t.holds, lower.Options{}, explore.Options{ReduceAtOnce: true}).Reductions) > 0 {
			r.counts["reduced"]++
		}
		r.simulate(t.holds, points.Guesser(r.Context(), 0))
		r.simulate(t.holds, r.wild)
	}, "true", "false", "reduced", "simulated")
}

func TestSoakOfLockFreedom(t *testing.T) {
	soak(t, func(r *trial) { r.follow(r.lockFreedom()) }, "true", "false")
}

func TestSoakOfRefinement(t *testing.T) {
	soak(t, func(r *trial) {
		t := r.refinement()
		r.follow(t)
		r.simulate(t.holds, r.wild)
	}, "true", "false", "simulated")
}

// byNegation gives up soon, since some complements take minutes to build.
func (r *trial) byNegation() (holds, known bool) {
	ctx, stop := context.WithTimeout(r.Context(), 500*time.Millisecond)
	defer stop()
	sys, err := lower.Theorem(ctx, r.file, r.theorem, lower.Options{})
	if err != nil || sys.Inexact != "" {
		return false, false
	}
	outcome, _ := explore.Search(ctx, sys, explore.Options{Jobs: 1})
	return outcome.Kind == explore.Empty, outcome.Kind != explore.Incomplete
}

// A goal that is a program is followed on the fly. Rule neg, which builds its complement first, must agree.
func TestSoakOfProgramsAsGoals(t *testing.T) {
	soak(t, func(r *trial) {
		r.load(r.stepForStep())
		holds, known := r.byNegation()
		if !known {
			return
		}
		r.counts["compared"]++
		r.counts[strconv.FormatBool(holds)]++
		r.decide(holds, lower.Options{Following: lower.Tuples}, explore.Options{})
		if _, outcome := r.search(lower.Options{Following: lower.Subsets}, explore.Options{}); outcome.Kind == explore.Empty && !holds {
			r.Fatalf("subsets prove a false theorem:\n%s", r.text)
		}
	}, "compared")
}
