package portfolio

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/vcgen"
)

func TestVerdicts(t *testing.T) {
	replayed := func(o eval.Outcome) *finding {
		return &finding{witness: &witness{judgement: eval.Judgement{Outcome: o}}}
	}
	var (
		searched  = &finding{search: &explore.Outcome{Kind: explore.Empty}}
		cutShort  = &finding{search: &explore.Outcome{Kind: explore.Incomplete}}
		certified = &finding{certificate: &certificate{}}
		attempted = &finding{attempt: &vcgen.Proof{}}
		refuted   = replayed(eval.Refutes)
	)
	for name, c := range map[string]struct {
		evidence
		want Verdict
	}{
		"nothing":                     {evidence{}, Unknown},
		"every state":                 {evidence{theorem: searched}, Proved},
		"some states":                 {evidence{theorem: cutShort}, Unknown},
		"valid sequents":              {evidence{theorem: certified}, Proved},
		"an attempt":                  {evidence{theorem: attempted}, Unknown},
		"a replayed run":              {evidence{theorem: refuted}, Refuted},
		"a rejected run":              {evidence{theorem: replayed(eval.Rejected)}, Unknown},
		"an undecided run":            {evidence{theorem: replayed(eval.Undecided)}, Unknown},
		"an open claim":               {evidence{claims: []*finding{searched, attempted}, theorem: certified}, Unknown},
		"an open claim and a run":     {evidence{claims: []*finding{attempted}, theorem: refuted}, Refuted},
		"a false claim":               {evidence{claims: []*finding{refuted}, theorem: certified}, Refuted},
		"givens without a run":        {evidence{theorem: certified, givens: searched}, Vacuous},
		"givens that may have no run": {evidence{theorem: certified, givens: cutShort}, Proved},
	} {
		if got := c.verdict(); got != c.want {
			t.Errorf("%s: %s, not %s", name, got, c.want)
		}
	}
}

// withEntrants verifies a false theorem with other searches than the real ones.
func withEntrants(t *testing.T, options Options, search func(*race, context.Context) error) (result *Result) {
	t.Helper()
	usual := entrants
	defer func() { entrants = usual }()
	entrants = []entrant{{engine: Houdini, search: search, finite: terms{weight: 1}, infinite: terms{weight: 1}}, {}}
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
			return r.offerProof(ctx, Houdini, r.sliced(), vcgen.Single(r.sliced(), invariant), "a guess")
		})
		if r.Verdict != Unknown {
			t.Errorf("the invariant %s gives %s", invariant, r.Verdict)
		}
	}
}

func TestAPanicInASearchIsAFault(t *testing.T) {
	r := withEntrants(t, Options{}, func(*race, context.Context) error { panic("a broken promise") })
	if bug, ok := errors.AsType[*Panic](r.Fault); !ok || bug.Value != "a broken promise" || r.Verdict != Unknown {
		t.Errorf("%s, with the fault %v", r.Verdict, r.Fault)
	}
}

func TestASearchThatIgnoresTheClockIsLeftBehind(t *testing.T) {
	released := make(chan struct{})
	defer close(released)
	r := withEntrants(t, Options{Timeout: 200 * time.Millisecond}, func(*race, context.Context) error { <-released; return nil })
	if r.Verdict != Unknown || r.Reason != "The time limit of 200ms was reached." {
		t.Errorf("%s: %s", r.Verdict, r.Reason)
	}
}
