package invariant

import (
	"errors"
	"slices"
	"testing"

	"github.com/parvc/parvc/search/oracle"
)

// Admit tries one generator, with the effort of a late round, after the language that comes first.
func (a *Analysis) Admit(t *testing.T, name string) Findings {
	t.Helper()
	const round = 3
	trials := a.trials()
	i := slices.IndexFunc(trials, func(tr *trial) bool { return tr.name == name })
	if i < 0 {
		t.Fatalf("no generator %q suits the system", name)
	}
	for _, i := range slices.Compact([]int{0, i}) {
		if a.findings.Safe {
			t.Fatalf("%q is enough", trials[0].name)
		}
		if err := a.try(trials[i], round); err != nil && !errors.Is(err, errWeak) && !errors.Is(err, oracle.ErrBudget) {
			t.Fatal(err)
		}
	}
	return a.findings
}
