package portfolio_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/portfolio"
)

const (
	anyNumber = "const N: nat; axiom N >= 1; type Id = 1..N; var n: nat = 0;\n"
	adding    = "run cobegin each i: Id do n := n + 1 coend; "
	worker    = "procedure Worker(k: nat); var mine: nat = 0; begin loop begin mine := k; n := mine end end;\n"
)

func TestSizes(t *testing.T) {
	tell(t,
		story{"proved", anyNumber + "theorem T; " + adding + "show always n <= N;", `\Aproved\n  for all sizes: any N `},
		story{"the least size", anyNumber + "theorem T; " + adding + "show always n < 4;", `\Arefuted\n  with  N = 4\n`},
		story{"the least that is allowed", anyNumber + "theorem T; given N > 6; " + adding + "show always n < 4;", `\Arefuted\n  with  N = 7\n`},
		story{"a few sizes", anyNumber + "theorem T; given N <= 3; run cobegin each i: Id do n := n + i * i coend; show always n < 15;", `\Aproved`},
		story{"the last of a few", anyNumber + "theorem T; given N <= 4; run cobegin each i: Id do n := n + i * i coend; show always n < 15;", `\Arefuted\n  with  N = 4\n`},
		story{"parameters", "theorem T(a: nat; b: 2..9); run cobegin each i: 1..a do x := x + 1 || each j: 1..b do x := x + 3 coend; show always x <> 7;", `\Arefuted\n  with  a = 1, b = 2\n`},
		story{"no size", anyNumber + "theorem T; given N < 1; " + adding + "show always n < 4;", `\Avacuous`},
		story{"a hollow proof", anyNumber + "theorem T; " + adding + "show always (n > N -> n = 0);", `\Aproved.*hollow: .n > N. never occurs`},
		story{"a wrong hint", anyNumber + worker + "theorem T; run cobegin each i: Id do Worker(i) coend; show always n <= N;\n" +
			"invariant forall j: Id :: Worker[j].k = j; invariant forall j: Id :: Worker[j].mine < 2;",
			`\Aproved[^:]*:[^:]*:[^:]*note: with N = 2, this hint is left out: it is false[^\n]*\n[^\n]*\n\z`},
		story{"a hint about a branch outside its procedure", "var n: nat = 0; procedure Once(k: nat); begin n := k end;\n" +
			"theorem T; run cobegin each i: 1..2 do skip; Once(i); skip coend; show always n < 3; invariant Once[1].k = 1 and Once[2].k = 2;", plainly},
		story{"and one inside", "var n: nat = 0; procedure Once(k: nat); begin n := k end;\n" +
			"theorem T; run cobegin each i: 1..2 do skip; Once(i); skip coend; show always n < 3; invariant Once[2].k = 1;", `\Aproved.*it is false`},
	)
}

func TestARaceOfAFamilyNamesItsSize(t *testing.T) {
	for _, limit := range []int64{1, 3, 9} {
		text := fmt.Sprintf("theorem T; run cobegin each i: Id do if n < %d then n := n + 1 coend; show always n <= %[1]d;", limit)
		wantRace(t, anyNumber+text, limit+1)
	}
}

func wantRace(t *testing.T, text string, size int64) {
	t.Helper()
	file, mistakes := frontend.Load("test.par", []byte(text), frontend.Options{})
	if file == nil {
		t.Fatal(mistakes)
	}
	var result *portfolio.Result
	err := portfolio.Verify(t.Context(), file, file.Theorems, portfolio.Options{Solver: solvertest.Find(t, "z3")}, func(r *portfolio.Result) { result = r })
	if err != nil || result.Verdict() != verdict.Racy || result.Run.Constants[0].Value != ir.Number(size) {
		t.Errorf("got %v, %v", result.Verdict(), err)
	}
}

func TestLargeSizesNeedNoSolver(t *testing.T) {
	for _, s := range []story{
		{"a sum", "theorem T; " + adding + "show always n < 300;", `N = 300\n`},
		{"all at one place", "theorem T; run cobegin each i: Id do loop begin skip; n := n + 1; n := n - 1 end coend; show always n < 70;", `N = 70\n`},
		{"one left behind", "var ready: array[Id] of bool = fill(false);\n" +
			"theorem T; run cobegin each i: Id do ready[i], n := true, n + 1; await n >= 50; assert forall j: Id :: ready[j]; skip coend;", `N = 51\n`},
		{"a busy loop", "theorem T; run cobegin each i: Id do n := n + 1; while n > 40 do skip coend; show finite;", `N = 41\n`},
		{"one size alone", "theorem T; " + adding + "show finally(n <> 77);", `N = 77\n`},
		{"a chain names who moves", "theorem T; run cobegin each i: Id do await n = i - 1; n := i coend; show always n < 40;", `N = 40\n.*branch\(40\)`},
		{"from the top down", "theorem T; run cobegin each i: Id do await n = N - i; n := n + 1 coend; show always n < 90;", `N = 90\n`},
		{"a token that skips the rest", "theorem T; run cobegin each i: Id do loop begin await n = i - 1; served: n := i mod min(N, 40) end coend;\n" +
			"show forall i: Id :: eventually at(served, i);", `N = 41\b`},
		{"a deadlock", "theorem T; run cobegin each i: Id do n := (n + 1) mod 64; await n = N coend; show finite;", `N = 64\n.*branch\(64\)`},
	} {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			got, err := verifyLast(t.Context(), t, anyNumber+s.text, portfolio.Options{Jobs: 1})
			if err != nil || !regexp.MustCompile(`(?s)\Arefuted\n  with  `+s.want).MatchString(got) {
				t.Errorf("want %s, got %v\n%s", s.want, err, got)
			}
		})
	}
}

func TestAFixedSizeIsTriedForAll(t *testing.T) {
	const fixed = "const N = 3; var n: nat = 0; theorem T; run cobegin each i: 1..N do n := n + 1 coend; show always "
	for _, s := range []story{
		{"true for all", fixed + "n <= N;", `\Aproved.*with N kept symbolic`},
		{"false for this size alone", fixed + "(n <= N and (N <> 3 or n < 3));", `\Aunknown`},
		{"false for a size of 1 alone", "const N = 1; var n: nat = 0; theorem T; run cobegin each i: 1..N do n := N coend; show always n <> 1;", `\Aunknown`},
	} {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			got, err := verifyLast(t.Context(), t, s.text, portfolio.Options{Solver: solvertest.Find(t, "z3"), Engines: []portfolio.Engine{portfolio.General}})
			if err != nil || !regexp.MustCompile("(?s)"+s.want).MatchString(got) {
				t.Errorf("want %s, got %v\n%s", s.want, err, got)
			}
		})
	}
}
