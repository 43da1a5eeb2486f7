package outline_test

import (
	"testing"

	"github.com/parvc/parvc/search/outline"
	"github.com/parvc/parvc/search/searchtest"
)

func TestOutlines(t *testing.T) {
	searchtest.Each(t, "testdata/hinted.par", func(t *testing.T, c searchtest.Case) {
		if found := c.Expect(t, outline.Search); len(c.Theorem.Invariants) > 0 && (len(found.Unproved) == 0) != c.Holds {
			t.Errorf("the unproved hints are %v", found.Unproved)
		}
	})
}

func TestTheBinomialExample(t *testing.T) {
	searchtest.Each(t, "../../examples/binomial.par", func(t *testing.T, c searchtest.Case) { c.Expect(t, outline.Search) })
}
