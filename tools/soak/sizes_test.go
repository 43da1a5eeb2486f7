package soak

import "testing"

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
