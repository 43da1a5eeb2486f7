package invariant

import (
	"errors"
	"slices"
	"testing"

	"github.com/parvc/parvc/search/oracle"
)

// Attempt makes one attempt of the plan, with the effort of a late round, after the one that comes first.
func (a *Analysis) Attempt(t *testing.T, name string) Findings {
	t.Helper()
	const effort, round = 9, 9
	plan := a.plan()
	i := slices.IndexFunc(plan, func(at attempt) bool { return at.name == name })
	if i < 0 {
		t.Fatalf("the plan has no attempt %q", name)
	}
	for _, i := range slices.Compact([]int{0, i}) {
		if a.findings.Safe {
			t.Fatalf("%q is enough", plan[0].name)
		}
		if err := a.make(plan[i], effort, round); err != nil && !errors.Is(err, errWeak) && !errors.Is(err, oracle.ErrBudget) {
			t.Fatal(err)
		}
	}
	return a.findings
}
