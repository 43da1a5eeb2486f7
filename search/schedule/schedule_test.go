package schedule_test

import (
	"context"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/search/schedule"
	"github.com/parvc/parvc/search/searchtest"
)

func TestSchedules(t *testing.T) {
	searchtest.Each(t, "testdata/commuting.par", func(t *testing.T, c searchtest.Case) {
		if !c.Holds {
			keepsACounterexample(t, c.System)
		} else if c.Expect(t, search).Proof.Reduction == nil {
			t.Error("the proof has no reduction")
		}
	})
}

// keepsACounterexample looks at the plans themselves, since the search for an invariant has no end of its own.
func keepsACounterexample(t *testing.T, whole *system.System) {
	sys := system.SliceWithHints(whole)
	plans, err := schedule.Plans(t.Context(), sys, invariant.Options{Options: oracle.Options{Solver: solvertest.Find(t, "z3")}})
	if err != nil {
		t.Fatal(err)
	}
	for i, plan := range plans {
		outcome, err := explore.Search(t.Context(), plan.Apply(sys), explore.Options{Jobs: 1, NoReduction: true, MaxStates: 100_000})
		if err != nil || outcome.Kind != explore.Found {
			t.Errorf("under plan %d the search finds no counterexample; the error is %v", i, err)
		}
	}
}

func search(ctx context.Context, sys *system.System, options invariant.Options) (invariant.Findings, error) {
	plans, err := schedule.Plans(ctx, sys, options)
	if err != nil {
		return invariant.Findings{}, err
	}
	return schedule.Search(ctx, sys, plans, options)
}
