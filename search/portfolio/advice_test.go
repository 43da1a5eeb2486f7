package portfolio_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/report"
)

// untilTimeIsUp gives the report on a theorem that no search can decide.
func untilTimeIsUp(t *testing.T, text string) string {
	t.Helper()
	file := solvertest.Load(t, text)
	var told strings.Builder
	options := portfolio.Options{Solver: solvertest.Find(t, "z3"), Timeout: 3 * time.Second}
	err := portfolio.Verify(t.Context(), file, file.Theorems, options, func(r *portfolio.Result) {
		_ = report.Text(&told, r, report.Style{}) // a Builder takes every write
	})
	if err != nil {
		t.Fatal(err)
	}
	return told.String()
}

func TestUnknownSaysHowFarAndWhatToTry(t *testing.T) {
	for _, s := range []story{
		{"termination", `var x: nat; theorem T; run while x > 1 do if x mod 2 = 0 then x := x div 2 else x := 3 * x + 1; show eventually last;`,
			`(?s)\Aunknown.*first [\d,]+ states?.*Try: `},
		{"irrational", `var x: real; y: real = 0; theorem T; run y := x * x; show always y <> 2;`,
			`(?s)\Aunknown.*needs a number that is not rational.*Try: check by hand`},
	} {
		t.Run(s.name, func(t *testing.T) {
			if got := untilTimeIsUp(t, s.text); !regexp.MustCompile(s.want).MatchString(got) || strings.Contains(got, "main") {
				t.Errorf("the report is\n%s", got)
			}
		})
	}
}

// The first attempts cannot prove the second hint, and the one that learns clauses does.
func TestHintThatALaterAttemptProvesIsNotLeftOut(t *testing.T) {
	const text = `var issued, serving, inside: nat = 0;
procedure P; var mine: nat = 0;
begin loop begin mine, issued := issued, issued + 1; await serving = mine; inside := inside + 1; inside, serving := inside - 1, serving + 1 end end;
theorem T; run cobegin P || P || P || P || P || P coend; show always inside <= 1; invariant inside <= 1, serving + inside <= issued;`
	got, err := verifyLast(t.Context(), t, text, portfolio.Options{Solver: solvertest.Find(t, "z3"), Engines: []portfolio.Engine{portfolio.Houdini}})
	if err != nil || !regexp.MustCompile(plainly).MatchString(got) {
		t.Errorf("the error is %v, and the report is\n%s", err, got)
	}
}

func TestFalseHintMayBeUsedInPart(t *testing.T) {
	const program = `var z: int = 0;
theorem T; run loop x, y, z := x + y, y + z, z + 1; show always x >= 0; `
	tell(t,
		story{"false in part", program + `invariant y >= 0 and z <= 5;`, `note: only a part of this hint is used: it is false in a reachable state, with`},
		story{"false and unused", program + `invariant z <= 5;`, `note: this hint is left out: it is false in a reachable state, with`},
	)
}
