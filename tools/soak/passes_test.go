package soak

import (
	"testing"

	"github.com/parvc/parvc/lower/pass"
)

func TestNoPassChangesAVerdict(t *testing.T) {
	t.Parallel()
	const theorems = 20
	comparisons := map[pass.Name]int{}
	judge := Passes(func(name pass.Name) { comparisons[name]++ })
	judge.Every = 1
	agree(t, Closed, theorems, judge)
	for _, name := range pass.Names() {
		if 2*comparisons[name] < theorems {
			t.Errorf("%s was compared with its input only %d times", name, comparisons[name])
		}
	}
}
