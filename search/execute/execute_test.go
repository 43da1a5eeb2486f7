package execute_test

import (
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/execute"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/searchtest"
)

func TestAClaimChecksJustIfTheTheoremHolds(t *testing.T) {
	searchtest.Each(t, "testdata/bounded.par", func(t *testing.T, c searchtest.Case) {
		claim := execute.Claim(t.Context(), system.Slice(c.System))
		if claim == nil {
			t.Fatal("there is no claim")
		}
		options := check.Options{Chooser: instance.Chooser{}, Solver: solvertest.Find(t, "z3"), Limit: time.Minute}
		if _, open, err := check.Proof(t.Context(), c.Theorem.Name, claim, options); err != nil || (open == nil) != c.Holds {
			t.Errorf("the open sequent is %+v; the error is %v", open, err)
		}
	})
}
