package table_test

import (
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/table"
)

const queue = `const K: 1..2;
var q: seq of 0..1 = []; got: int = 0; pick: 0..1 = 0;
theorem T;
  run cobegin while true do begin pick := ?; await len(q) < K; q := append(q, pick) end
           || while true do begin await q <> []; got, q := head(q) + 5, tail(q) end coend;
  show `

func TestOnlyTrueTheoremsHaveValidTables(t *testing.T) {
	for goal, holds := range map[string]bool{
		"always len(q) <= 2": true, "always len(q) <= 1": false,
		"always eventually got >= 5": true, "always eventually got = 6": false,
	} {
		proof := table.Proof(t.Context(), system.Slice(solvertest.Lower(t, queue+goal+";").System), 1000)
		if proof == nil {
			t.Fatalf("%s: no table", goal)
		}
		_, open, err := check.Proof(t.Context(), "T", proof, check.Options{Chooser: instance.Chooser{}, Solver: solvertest.Find(t, "z3")})
		if err != nil || (open == nil) != holds {
			t.Errorf("%s: open %v, error %v", goal, open, err)
		}
	}
}

func TestEndlessStatesHaveNoTable(t *testing.T) {
	sys := solvertest.Lower(t, "var x: int = 0; theorem T; run while true do x := x + 1; show always x >= 0;").System
	if table.Proof(t.Context(), sys, 100) != nil {
		t.Error("there is a table")
	}
}
