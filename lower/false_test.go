package lower_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/modal"
)

// The command would refute these by its second opinion even if the lowering or a reduction lost their counterexamples.
func TestTheLoweringKeepsACounterexampleOfEachFalseTheorem(t *testing.T) {
	for _, name := range []string{
		"false/lowering_limits", "false/lowering_shortcuts", "false/lowering_lemmas", "false/translations", "false/families", "false/searches",
		"false/replaced_calls", "false/place_claims",
		"faults/sequence_places", "faults/lemma_frames", "faults/long_quantifiers", "faults/deferred_promises",
	} {
		text, err := os.ReadFile(filepath.Join("..", "testdata", name+".par"))
		if err != nil {
			t.Fatal(err)
		}
		file := load(t, string(text))
		for _, theorem := range file.Theorems {
			if want := note(theorem, "expect"); want != "refuted" && want != "not proved" {
				continue
			}
			t.Run(name+"/"+theorem.Name, func(t *testing.T) {
				options := lower.Options{Whole: true, Lemmas: theorem.Using, Modal: modal.Decide, Recursion: lower.Recursion{Induction: true}}
				sys, err := lower.Theorem(t.Context(), file, theorem, options)
				if err != nil {
					t.Fatal(err)
				}
				for _, whole := range []bool{true, false} {
					outcome, err := explore.Search(t.Context(), sys, explore.Options{Jobs: 1, NoReduction: whole, MaxStates: 20_000})
					if err != nil || outcome.Kind != explore.Found {
						t.Fatalf("with NoReduction %t the search is %v (%v)", whole, outcome.Kind, err)
					}
					run, err := sys.Run(outcome.Path)
					if err != nil {
						t.Fatal(err)
					}
					if j := eval.Replay(t.Context(), file, theorem, run); j.Outcome == eval.Rejected && sys.Inexact == "" {
						t.Errorf("with NoReduction %t the counterexample is rejected: %s", whole, j.Reason)
					}
				}
			})
		}
	}
}
