package soak

import (
	"slices"
	"testing"

	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
)

// agree compares a judge with the evaluator on some cases.
func agree(t *testing.T, family Family, theorems uint64, judge *Judge) {
	t.Helper()
	plan := Plan{Seed: 1, Theorems: theorems, Families: []Family{family}, Judges: []*Judge{Evaluator, OneRun, judge}}
	tally := plan.Run(t.Context(), func(seed uint64, d *Disagreement) bool {
		t.Errorf("seed %d:\n%s", seed, d)
		return false
	})
	if count := tally[judge.Name]; 2*count.Confirmed < count.Asked || count.True == 0 || count.False == 0 {
		t.Errorf("too few answers were compared:\n%s", tally)
	}
}

// lowered compares the normal form with the evaluator, and gives the systems that were made.
func lowered(t *testing.T, family Family, theorems uint64) (systems []*system.System) {
	t.Helper()
	agree(t, family, theorems, NormalForm(func(sys *system.System) { systems = append(systems, sys) }))
	return systems
}

func TestFormulaAgreesWithItsNormalFormOnARun(t *testing.T) {
	t.Parallel()
	uses := map[system.Rule]int{}
	for _, sys := range slices.Concat(lowered(t, Pinned, 120), lowered(t, Traced, 50), lowered(t, Places, 12)) {
		var rules []system.Rule
		for _, transition := range sys.Transitions {
			rules = append(rules, transition.Rules...)
		}
		slices.Sort(rules)
		for _, rule := range slices.Compact(rules) {
			uses[rule]++
		}
	}
	t.Log(uses)
	for _, rule := range lower.Rules {
		if uses[rule] == 0 {
			t.Errorf("no formula used the rule %s", rule)
		}
	}
}

func TestLemmasLoseNoRun(t *testing.T) {
	t.Parallel()
	replaced := func(sys *system.System) bool { return len(sys.Lemmas) > 0 && sys.Inexact != "" }
	if !slices.ContainsFunc(lowered(t, Lemma, 30), replaced) {
		t.Error("no lemma stood in for a call")
	}
}

func TestReductionsLoseNoRun(t *testing.T) {
	t.Parallel()
	uses := map[explore.Reduction]int{}
	reduced := Reduced(func(reductions []explore.Reduction) {
		for _, r := range reductions {
			uses[r]++
		}
	})
	reduced.Every = 1
	agree(t, Symmetric, 40, reduced)
	if uses[explore.PartialOrder] == 0 || uses[explore.Symmetry] == 0 {
		t.Errorf("the proofs rest on these reductions only: %v", uses)
	}
}
