package spacer

import (
	"strings"
	"testing"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/instance"
)

const bakery = `
	var y1, y2: nat = 0; in1, in2: bool = false;
	procedure P(var mine, other: nat; var inside: bool);
	begin while true do begin mine := other + 1; await other = 0 or @; inside := true; mine, inside := 0, false end end;
	theorem T; run cobegin P(y1, y2, in1) || P(y2, y1, in2) coend; show always not (in1 and in2);`

func mustCheck(t *testing.T, outcome Outcome, smt *solver.Command) {
	t.Helper()
	if outcome.Proof == nil {
		t.Fatal("no proof was found")
	}
	if _, open, err := check.Proof(t.Context(), "T", outcome.Proof, check.Options{Chooser: instance.Chooser{}, Solver: smt}); open != nil || err != nil {
		t.Errorf("open: %+v, error: %v", open, err)
	}
}

func TestEachEncodingProvesAndRefutes(t *testing.T) {
	solvertest.Each(t, func(t *testing.T, smt *solver.Command) {
		if !smt.IsZ3() {
			smt = solvertest.Find(t, "z3")
		}
		for condition, sound := range map[string]bool{"mine < other": true, "mine <= other + 1": false} {
			problem := solvertest.Lower(t, strings.Replace(bakery, "@", condition, 1))
			s := &search{ctx: t.Context(), system: problem.System, options: Options{Solver: smt, Known: ir.True}}
			attempts := s.attempts()
			if len(attempts) != 3 {
				t.Fatalf("%d encodings", len(attempts))
			}
			for _, a := range attempts {
				t.Run(a.name+" with "+condition, func(t *testing.T) {
					outcome, _, err := s.try(a, 0)
					switch {
					case err != nil:
						t.Fatal(err)
					case sound:
						mustCheck(t, outcome, smt)
					case outcome.Proof != nil:
						t.Error("a false theorem has a proof")
					default:
						problem.Replay(t, outcome.Path)
					}
				})
			}
		}
	}, "z3")
}

func TestKnownInvariantBecomesPartOfTheProof(t *testing.T) {
	smt := solvertest.Find(t, "z3")
	sys := solvertest.Lower(t, `
		const N: nat; var x, y: int = 0;
		theorem T; run while x < N do x, y := x + 1, y + 2; show finally(y = 2 * N);`).System
	x, y := sys.Globals[0].Value, sys.Globals[1].Value
	outcome, err := Solve(t.Context(), sys, Options{Solver: smt, Known: ir.Eq(y, ir.Add(x, x))})
	if err != nil {
		t.Fatal(err)
	}
	mustCheck(t, outcome, smt)
}

func TestOtherSolversAreNotAsked(t *testing.T) {
	sys := solvertest.Lower(t, strings.Replace(bakery, "@", "mine < other", 1)).System
	if outcome, err := Solve(t.Context(), sys, Options{Solver: solvertest.Find(t, "cvc5")}); outcome != (Outcome{}) || err != nil {
		t.Errorf("outcome: %+v, error: %v", outcome, err)
	}
}
