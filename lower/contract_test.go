package lower_test

import (
	"strings"
	"testing"

	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/modal"
)

func TestContractsFindTheCallThatCannotBeMet(t *testing.T) {
	file := read(t, "contracts.par")
	for _, theorem := range file.Theorems {
		t.Run(theorem.Name, func(t *testing.T) {
			sys, _, err := lower.Contracts(t.Context(), file, theorem, lower.Options{Modal: modal.Decide})
			want := note(theorem, "unmet")
			if err != nil || sys == nil && want != "" {
				t.Fatalf("there is no question: %v", err)
			}
			if sys == nil {
				return
			}
			outcome, err := explore.Search(t.Context(), sys, explore.Options{Jobs: 1, MaxStates: 2000})
			if err != nil || (outcome.Kind == explore.Found) != (want != "") {
				t.Fatalf("the search is %v (%v)", outcome.Kind, err)
			}
			if want == "" {
				return
			}
			run, err := sys.Run(outcome.Path)
			if err != nil || run.Failure == nil || !strings.HasPrefix(run.Failure.Span.Text(), want) || !strings.Contains(run.Failure.Message, want) {
				t.Errorf("the run does not fail at %s: %+v, %v", want, run, err)
			}
		})
	}
}
