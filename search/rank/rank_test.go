package rank_test

import (
	"context"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/search/rank"
	"github.com/parvc/parvc/search/searchtest"
)

func withoutPaths(ctx context.Context, sys *system.System, options invariant.Options) (invariant.Findings, error) {
	return rank.Settle(ctx, sys, options, func(*system.Path) bool { return false })
}

func TestTermination(t *testing.T) {
	searchtest.Each(t, "testdata/termination.par", func(t *testing.T, c searchtest.Case) {
		// The search for a rank has no end of its own, so for a false theorem it stops at a counterexample.
		c.Expect(t, func(ctx context.Context, sys *system.System, options invariant.Options) (invariant.Findings, error) {
			return rank.Settle(ctx, sys, options, func(*system.Path) bool { return !c.Holds })
		})
	})
}

func TestACycleThatStaysLeadsToACounterexample(t *testing.T) {
	searchtest.Each(t, "testdata/locks.par", func(t *testing.T, c searchtest.Case) {
		if c.Holds {
			c.Expect(t, withoutPaths)
			return
		}
		var path *system.Path
		found, err := rank.Settle(t.Context(), c.System, invariant.Options{Options: oracle.Options{Solver: solvertest.Find(t, "z3")}}, func(p *system.Path) bool {
			path = p
			return true
		})
		if found.Safe || err != nil {
			t.Fatalf("a proof is claimed: %t; the error is %v", found.Safe, err)
		}
		c.Replay(t, path)
	})
}

func TestDecreasesHints(t *testing.T) {
	const program = `function left(n: int): nat; axiom forall n: int :: n > 0 -> left(n + 1) < left(n) or left(n) = 0;
		function stop(n: int): bool; axiom forall n: int :: not stop(n) -> left(n) > 0;
		var x: int = 1; theorem T; run while not stop(x) do x := x + 1; show eventually last; decreases `
	helped := searchtest.Case{Problem: solvertest.Lower(t, program+"left(x);"), Holds: true}
	helped.Expect(t, withoutPaths)

	misled := solvertest.Lower(t, "var x: int; theorem T; run while x > 0 do x := x + 1; show eventually last; decreases x;")
	found, err := rank.Settle(t.Context(), misled.System, invariant.Options{Options: oracle.Options{Solver: solvertest.Find(t, "z3")}}, func(*system.Path) bool { return true })
	if err != nil || found.Safe || len(found.Unproved) != 1 {
		t.Errorf("with a rank that rises the findings are %+v; the error is %v", found, err)
	}
}

func TestAFailureIsNotOverlooked(t *testing.T) {
	for bound, holds := range map[string]bool{"0": true, "1": false} {
		p := solvertest.Lower(t, "var x: nat; theorem T; run begin while x > 0 do x := x - 1; assert x >= "+bound+"; skip end; show eventually last;")
		searchtest.Case{Problem: p, Holds: holds}.Expect(t, withoutPaths)
	}
}
