package portfolio

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/vcgen"
)

// withEntrants verifies a false theorem with other searches than the real ones.
func withEntrants(t *testing.T, options Options, search func(*race, context.Context) error) (result *Result) {
	t.Helper()
	usual := entrants
	defer func() { entrants = usual }()
	entrants = []entrant{{engine: Houdini, search: search, finite: timing{weight: 1}, infinite: timing{weight: 1}}, {}}
	options.Solver = solvertest.Find(t, "z3")
	file := solvertest.Load(t, "var x: int = 0; theorem T; run while true do x := x + 1; show always x < 5;")
	if err := Verify(t.Context(), file, file.Theorems, options, func(r *Result) { result = r }); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestASearchIsNotTakenAtItsWord(t *testing.T) {
	for _, invariant := range []*ir.Term{ir.True, ir.False} {
		r := withEntrants(t, Options{}, func(r *race, ctx context.Context) error {
			return r.offerProof(ctx, Houdini, r.problem, vcgen.Single(r.sliced(), invariant), "a guess")
		})
		if r.Verdict() != verdict.Unknown {
			t.Errorf("the invariant %s gives %s", invariant, r.Verdict())
		}
	}
}

func TestAPanicInASearchIsAFault(t *testing.T) {
	r := withEntrants(t, Options{}, func(*race, context.Context) error { panic("a broken promise") })
	if bug, ok := errors.AsType[*Panic](r.Fault); !ok || bug.Value != "a broken promise" || r.Verdict() != verdict.Unknown {
		t.Errorf("%s, with the fault %v", r.Verdict(), r.Fault)
	}
}

func TestASearchThatIgnoresTheClockIsLeftBehind(t *testing.T) {
	released := make(chan struct{})
	defer close(released)
	r := withEntrants(t, Options{Timeout: 200 * time.Millisecond}, func(*race, context.Context) error { <-released; return nil })
	if r.Verdict() != verdict.Unknown || r.Reason != "The time limit of 200ms was reached." {
		t.Errorf("%s: %s", r.Verdict(), r.Reason)
	}
}
