package portfolio_test

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/report"
)

// verifyLast gives the report on the last theorem of a text, without its first line's name and time.
func verifyLast(ctx context.Context, t *testing.T, text string, options portfolio.Options) (string, error) {
	t.Helper()
	file := solvertest.Load(t, text)
	var told strings.Builder
	options.Timeout = 10 * time.Minute
	err := portfolio.Verify(ctx, file, file.Theorems[len(file.Theorems)-1:], options, func(r *portfolio.Result) {
		_ = report.Text(&told, r, report.Style{}) // a Builder takes every write
	})
	return regexp.MustCompile(`\A(\w+).*`).ReplaceAllString(told.String(), "$1"), err
}

// A story is the last theorem of some source text, and a pattern for its report.
type story struct{ name, text, want string }

const (
	plainly = `\Aproved\n  by [^\n]*\n\z`
	header  = `var x, y: int = 0; p, q: bool = false; r: 0..3;
procedure Up; begin while true do x := x + 1 end;
procedure Flip; begin while true do p := not p end;
`
)

func tell(t *testing.T, stories ...story) {
	t.Helper()
	for _, s := range stories {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			got, err := verifyLast(t.Context(), t, header+s.text, portfolio.Options{Solver: solvertest.Find(t, "z3")})
			if err != nil || !regexp.MustCompile("(?s)"+s.want).MatchString(got) {
				t.Errorf("want %s, got %v\n%s", s.want, err, got)
			}
		})
	}
}

func TestVacuity(t *testing.T) {
	tell(t,
		story{"first state", "theorem T; given x > 0; run Up; show always x < 0;", `\Avacuous`},
		story{"axioms", "const K: nat; axiom K < 0; theorem T; run Up; show always x >= 0;", `\Avacuous.*axiom`},
		story{"later state", "theorem T; given always x < 9; run Up; show always x < 5;", `\Avacuous`},
		story{"no fair run", "theorem T; given always not q; run cobegin Flip || q := true coend; show always x = 0;", `\Avacuous`},
		story{"unkept promise", "theorem T; given eventually x < 0; run Up; show always y = 0;", `\Avacuous`},
		story{"two programs", "theorem T; given Flip; run Up; show always y = 0;", `\Avacuous`},
		story{"stable is not free", "theorem T; given always x'' = x; run Up; show always y = 0;", `\Avacuous`},
		story{"givens that clash at a parameter", `function g(m, n: int): int;
			theorem T(k: int); given forall n: int :: g(n, k) > n, forall n: int :: g(k, n) < n; show g(k, k) = 42;`, `\Avacuous`},
		story{"an axiom that nobody can check", `function s(n: nat): int = if n = 0 then 0 else n + s(n - 1) decreases n;
			axiom forall n: nat :: s(n) <> 500500; theorem T; show s(2) = 3;`, `\Aproved.*not established that the givens and axioms allow any run`},
		story{"a contract that is not decided", `procedure P(var v: int); ensures (v' = v - 2 and v'' = v') until (v = 0 and last); external;
			theorem T; run choose skip [] x := 1001; P(x); y := 1 end; show always y = 0;`, `\Aproved.*not established that each .ensures. can be met`},
		story{"false as the goal", "theorem T; given x > 0, x < 0; show false;", plainly},
		story{"a promise kept by growing", "theorem T; given always eventually x > 0; run Up; show always y = 0;", plainly},
		story{"a run that never repeats", "theorem T; given always x >= 0; run Up; show always y = 0;", plainly},
	)
}

func TestHollowProofs(t *testing.T) {
	tell(t,
		story{"premise", "theorem T; run Up; show (eventually x < 0) -> always p;", "\\Aproved.*hollow: the premise `eventually x < 0`"},
		story{"trigger", "theorem T; run Up; show always (x < 0 -> p);", "\\Aproved.*hollow: `x < 0` never occurs"},
		story{"leadsto", "theorem T; run Flip; show forall i: 1..2 :: x = i leadsto q;", "\\Aproved.*hollow: `x = i` never occurs"},
		story{"finally", "theorem T; run Up; show finally(p);", `\Aproved.*hollow: no run ends`},
		story{"cut off", "theorem T; given always y = 0; run choose skip [] x := 1; y := x end; show always x = 0;", `\Aproved.*hollow: the goal fails after \d steps?, on a prefix`},
		story{"not hollow", "theorem T; run x := 1; show x = 0 -> finally(x = 1) and always (x = 1 -> not p);", plainly},
	)
}

func TestLemmas(t *testing.T) {
	const grows = "theorem Grows; given Up; show everystep(x' > x);"
	tell(t,
		story{"used", grows + "theorem T; run cobegin Up || Up coend; show always x >= 0; using Grows;", `\Aproved.*on the lemma Grows`},
		story{"too coarse", grows + "theorem T; run Up; show always x' <= x + 1; using Grows;", `\Aproved\n  by [^\n]*\n  note: the lemmas allow a run`},
		story{"false theorem", grows + "theorem T; run Up; show always x < 3; using Grows;", `\Arefuted.*x = 3`},
		story{"false lemma", "theorem L; given Up; show always x' = x; theorem T; run Up; show always x = 0; using L;", `\Arefuted.*the lemma L is refuted`},
	)
}

func TestDeclarations(t *testing.T) {
	tell(t,
		story{"misfit", "const N: nat; var v: 0..N = 3; theorem T; run skip; show N >= 3;", `\Arefuted.*N = [012]\n.*A check fails`},
		story{"fit", "const N: nat; axiom N > 5; var v: 0..N = 3; theorem T; run skip; show N >= 3;", `\Aproved.*on the axiom`},
		story{"result", "function f(n: int): nat = n - 1; theorem T; show f(0) >= 0;", `\Arefuted.*A check fails`},
		story{"idle axiom", "const A, B: int; axiom A > 0; axiom B > 0; theorem T; show A >= 0;", `\Aproved\n  by [^\n]*\n  on [^\n]*A > 0\n\z`},
	)
}

func TestUnfoundedRecursionIsRefused(t *testing.T) {
	const text = "function f(n: int): int = f(n - 1) + 1 decreases n; theorem T; show f(0) = 1;"
	got, err := verifyLast(t.Context(), t, text, portfolio.Options{Solver: solvertest.Find(t, "z3")})
	if list, ok := errors.AsType[diag.List](err); !ok || list[0].Code != diag.Unfounded || got != "" {
		t.Errorf("got %v and %q", err, got)
	}
}

func TestTheEnvironmentIsBlamedOnlyWhereNeeded(t *testing.T) {
	const twice = "theorem T; given x = 0, begin x := x + 1; x := x + 1 end; show "
	tell(t,
		story{"needed", twice + "finally(x = 2);", `\Arefuted.*The environment interferes`},
		story{"not needed", twice + "finally(x = 1);", `\Arefuted.*x = 1\n  2 [^\n]*x = 2\n  now[^\n]*\n  The run ends here.\n  The goal fails`},
	)
}

func TestHints(t *testing.T) {
	tell(t,
		story{"wrong", "theorem T; run x := 1; show always x <= 1; invariant x = 0;", `\Aproved.*false in a reachable state, with x = 1\n`},
		story{"right", "theorem T; run Up; show always x >= 0; invariant x >= 0;", plainly},
	)
}

func TestModalOperators(t *testing.T) {
	tell(t,
		story{"diamond", "theorem T; run Up; show always diamond(begin y := x + 1 end, y' > x);", plainly},
		story{"false diamond", "theorem T; run Up; show always diamond(begin y := x end, y' < 2);", `\A(refuted|unknown)`},
		story{"box", "theorem T; run Up; show always box(begin if x >= 0 then p := true else p := false end, p');", plainly},
		story{"false box", "theorem T; run Up; show always box(begin p := x < 2 end, p');", `\Arefuted.*x = 2`},
		story{"loop", "theorem T; run r := ?; show always diamond(closed and begin while r < 3 do r := r + 1 end, finite);", plainly},
	)
}

func TestASmallSystemNeedsNoSolver(t *testing.T) {
	const text = header + "theorem T; run cobegin Flip || Flip coend; show p leadsto not p;"
	for _, smt := range []*solver.Command{nil, {Name: "broken", Argv: []string{"false"}}} {
		if got, err := verifyLast(t.Context(), t, text, portfolio.Options{Solver: smt}); err != nil || !strings.HasPrefix(got, "proved\n  by exhaustive search") {
			t.Errorf("got %v\n%s", err, got)
		}
	}
}

func TestAnInterruptProvesNothing(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if got, err := verifyLast(ctx, t, "theorem T; show true;", portfolio.Options{}); err != nil || got != "unknown\n  The search was interrupted.\n\n" {
		t.Errorf("got %v\n%s", err, got)
	}
}
