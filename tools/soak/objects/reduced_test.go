package objects

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
)

// The bugs of the cases in testdata need calls to overlap, which few random ones do. They are too small to be reduced otherwise.
func TestReductionsKeepTheRacesOfTheCases(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("../../../testdata/objects/*.par")
	refuted, reduced := 0, 0
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		file, _ := frontend.Load(path, text, frontend.Options{})
		for _, theorem := range file.Theorems {
			if goal := theorem.Goal.Term.Object(); goal == nil || goal.Kind != ir.Linearizable {
				continue
			}
			r := &trial{T: t, text: path + ": " + theorem.Name, file: file, theorem: theorem}
			_, plain := r.search(lower.Options{}, explore.Options{NoReduction: true})
			outcome := r.decide(plain.Kind == explore.Empty, lower.Options{}, explore.Options{ReduceAtOnce: true})
			if plain.Kind == explore.Found {
				refuted++
			} else if slices.Contains(outcome.Reductions, explore.NarrowCalls) && outcome.States < plain.States {
				reduced++
			}
		}
	}
	if refuted < 15 || reduced < 15 {
		t.Errorf("only %d theorems were refuted, and %d proved with fewer states", refuted, reduced)
	}
}
