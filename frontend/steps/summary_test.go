package steps_test

import (
	"slices"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
)

func TestOnlyAssumedProgramsAreSummarised(t *testing.T) {
	const program = "cobegin x := 1 || skip coend"
	for givens, want := range map[string]bool{
		"run " + program:                     true,
		"given closed and (" + program + ")": true,
		"given not (" + program + ")":        false,
		"given (" + program + ") -> x = 0":   false,
		"run spec not (" + program + ")":     false,
	} {
		text := "var x: 0..1 = 0; theorem T; under tso; " + givens + "; show always x = 0;"
		hidden := frontend.Analyse("t.par", []byte(text), frontend.Options{}).File.Summarised().Theorems[0].Legend.Hidden
		if got := slices.ContainsFunc(hidden, func(v *ir.Var) bool { return v.Name == "links" }); got != want {
			t.Errorf("%s: summarised is %v", givens, got)
		}
	}
}
