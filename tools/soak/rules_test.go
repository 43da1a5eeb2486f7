package soak

import (
	"slices"
	"testing"

	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
)

// compared runs a plan, in which no judges may disagree.
func compared(t *testing.T, plan Plan) Tally {
	t.Helper()
	return plan.Run(t.Context(), func(seed uint64, d *Disagreement) bool {
		t.Errorf("seed %d:\n%s", seed, d)
		return false
	})
}

// agree compares a judge with the evaluator on some cases.
func agree(t *testing.T, family Family, theorems uint64, judge *Judge) {
	t.Helper()
	tally := compared(t, Plan{Seed: 1, Theorems: theorems, Families: []Family{family}, Judges: []*Judge{Evaluator, OneRun, judge}})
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

// The cases go on until each rule has had its turn, so the test does not depend on what a seed makes.
func TestFormulaAgreesWithItsNormalFormOnARun(t *testing.T) {
	t.Parallel()
	const batch, most = 20, 2000
	unused := slices.Clone(lower.Rules)
	judge := NormalForm(func(sys *system.System) {
		for _, transition := range sys.Transitions {
			unused = slices.DeleteFunc(unused, func(rule system.Rule) bool { return slices.Contains(transition.Rules, rule) })
		}
	})
	agree(t, Pinned, 120, judge)
	agree(t, Traced, 40, judge)
	plan := Plan{Seed: 1000, Theorems: batch, Families: []Family{Places, Closed, Pinned, Fair}, Judges: []*Judge{Evaluator, OneRun, judge}}
	for ; len(unused) > 0 && plan.Seed < 1000+most; plan.Seed += batch {
		t.Log("still unused:", unused)
		compared(t, plan)
	}
	if len(unused) > 0 {
		t.Errorf("no formula used the rules %v", unused)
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
	agree(t, Messages, 40, reduced)
	if uses[explore.PartialOrder] == 0 || uses[explore.Symmetry] == 0 {
		t.Errorf("the proofs rest on these reductions only: %v", uses)
	}
}
