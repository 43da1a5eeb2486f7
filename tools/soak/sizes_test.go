package soak

import (
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/lower"
)

func TestFamiliesHaveTheRunsOfEachSize(t *testing.T) {
	t.Parallel()
	const theorems = 12
	included := 0
	plan := Plan{Seed: 1, Theorems: theorems, Families: []Family{Sized}, Judges: []*Judge{Sizes(func() { included++ })}}
	plan.Run(t.Context(), func(seed uint64, d *Disagreement) bool {
		t.Errorf("seed %d:\n%s", seed, d)
		return false
	})
	if included < theorems {
		t.Errorf("only %d counterexamples of a size were looked up in the system for all sizes", included)
	}
}

// A try that ends a member, or a branch inside one, is seen at its place until the step in which it is made.
func TestMembersLeavePlacesWithinAStep(t *testing.T) {
	for _, member := range []string{
		"l: await c",
		"l: if c then else await c",
		"cobegin l: await c || await false coend",
		"cobegin each k: 1..N do l: await c coend",
		"choose each k: 1..N do l: await c end",
	} {
		for goal, isFalse := range map[string]bool{"c and at(l) -> wnext(at(l))": true, "not at(l) -> wnext(not at(l))": false} {
			text := "const N: nat; var c: bool = false; theorem T; run cobegin each i: 1..N do " + member +
				" || c := true; c := false; abort coend; show always (" + goal + ");"
			file := frontend.Analyse("case.par", []byte(text), frontend.Options{}).File
			general, err := lower.Theorem(t.Context(), file, file.Theorems[0], lower.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if got := withSize(t.Context(), general, 2); (got == eval.False) != isFalse {
				t.Errorf("%s: got %v", text, got)
			}
		}
	}
}
