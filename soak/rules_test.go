package soak

import (
	"slices"
	"testing"

	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/system"
)

// agree has the normal form and the evaluator judge some cases, and gives the systems that were made.
func agree(t *testing.T, family Family, theorems uint64) (systems []*system.System) {
	t.Helper()
	normal := NormalForm(func(sys *system.System) { systems = append(systems, sys) })
	plan := Plan{Seed: 1, Theorems: theorems, Families: []Family{family}, Judges: []*Judge{Evaluator, OneRun, normal}}
	tally := plan.Run(t.Context(), func(seed uint64, d *Disagreement) bool {
		t.Fatalf("seed %d:\n%s", seed, d)
		return false
	})
	if count := tally[normal.Name]; 2*count.Confirmed < count.Asked || count.True == 0 || count.False == 0 {
		t.Errorf("too few answers were compared:\n%s", tally)
	}
	return systems
}

func TestFormulaAgreesWithItsNormalFormOnARun(t *testing.T) {
	t.Parallel()
	uses := map[system.Rule]int{}
	for _, sys := range agree(t, Pinned, 500) {
		var rules []system.Rule
		for _, transition := range sys.Transitions {
			rules = append(rules, transition.Rules...)
		}
		slices.Sort(rules)
		for _, rule := range slices.Compact(rules) {
			uses[rule]++
		}
	}
	for _, rule := range lower.Rules {
		if uses[rule] == 0 {
			t.Errorf("no formula used the rule %s; the others were used so often: %v", rule, uses)
		}
	}
}

func TestLemmasLoseNoRun(t *testing.T) {
	t.Parallel()
	replaced := func(sys *system.System) bool { return len(sys.Lemmas) > 0 && sys.Inexact != "" }
	if !slices.ContainsFunc(agree(t, Lemma, 60), replaced) {
		t.Error("no lemma stood in for a call")
	}
}
