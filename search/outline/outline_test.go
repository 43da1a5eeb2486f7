package outline_test

import (
	"testing"

	"github.com/parvc/parvc/kernel/check/checktest"
	"github.com/parvc/parvc/search/outline"
)

func TestOutlines(t *testing.T) {
	checktest.Each(t, "testdata/hinted.par", func(t *testing.T, c checktest.Case) {
		if found := c.Expect(t, outline.Search); len(c.Theorem.Invariants) > 0 && (len(found.Unproved) == 0) != c.Holds {
			t.Errorf("the unproved hints are %v", found.Unproved)
		}
	})
}

func TestTheBinomialExample(t *testing.T) {
	checktest.Each(t, "../../examples/binomial.par", func(t *testing.T, c checktest.Case) { c.Expect(t, outline.Search) })
}
