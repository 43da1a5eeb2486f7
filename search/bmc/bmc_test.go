package bmc_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/bmc"
)

// first is the first path that a search offers, or nil if it offers none in the time.
func first(t *testing.T, sys *system.System, options bmc.Options, limit time.Duration) (found *system.Path) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), limit)
	defer cancel()
	err := bmc.Search(ctx, sys, options, func(path *system.Path) bool {
		found = path
		return true
	})
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		t.Fatal(err)
	}
	return found
}

// A twin is a theorem with a hole, and what makes it false and true.
type twin struct{ name, text, broken, sound string }

func (w twin) with(filling string) string { return strings.Replace(w.text, "@", filling, 1) }

// check replays the counterexample to each broken twin, and wants none for the sound one.
func check(t *testing.T, twins []twin, inspect func(*testing.T, *system.Path), solvers ...string) {
	for _, w := range twins {
		t.Run(w.name, func(t *testing.T) {
			t.Parallel()
			solvertest.Each(t, func(t *testing.T, smt *solver.Command) {
				broken := solvertest.Lower(t, w.with(w.broken))
				path := first(t, broken.System, bmc.Options{Solver: smt}, time.Minute)
				broken.Replay(t, path)
				inspect(t, path)
			}, solvers...)
			sound := solvertest.Lower(t, w.with(w.sound))
			if path := first(t, sound.System, bmc.Options{Solver: solvertest.Find(t, "z3")}, 400*time.Millisecond); path != nil {
				t.Errorf("the true theorem has the counterexample %+v", path)
			}
		})
	}
}

func TestFinalTransitions(t *testing.T) {
	check(t, []twin{
		{"lost update", `var x: int = 0; procedure P; var t: int = 0; begin t := x; x := t + 1 end;
			theorem T; run cobegin P || P coend; show finally(@);`, "x = 2", "x >= 1"},
		{"large constant", "const M: int; var x: int = 0; theorem T; run x := 3 * M; show always x <> @;", "3000000003", "3000000004"},
		{"check", "const N: nat; var a: array[0..N] of int = fill(0); i: nat; theorem T; run if i <= N + @ then a[i] := 1;", "1", "0"},
		{"array", `const N: nat; var a: array[0..N] of nat = fill(0); i: 0..N = 0;
			theorem T; run while true do begin i := ?; a[i] := a[i] + 2 end; show always (N > 1 -> a[0] + a[N] <> @);`, "6", "5"},
		{"queue", `type Data; var q: seq of Data = []; d, e: Data;
			theorem T; run begin q := append(q, d); q := append(q, e); q := tail(q) end; show finally(head(q) = @);`, "d", "e"},
		{"function", "function f(i: int): nat; var x: int = 0; theorem T; run begin x := f(x); x := f(x) - f(0) end; show always x + f(0) >= @;", "1", "0"},
		{"recursion", `function sum(n: nat): int = if n = 0 then 0 else n + sum(n - 1) decreases n; const K: 0..9; var x: int = 0;
			theorem T; run x := sum(K); show always x <> @;`, "28", "29"},
		{"reals", "var r: real = 0; theorem T; run begin r := ?; await r > 0 and r < 1; r := 2 * r end; show finally(r @);", "<= 1.5", "< 2"},
	}, func(t *testing.T, path *system.Path) {
		if path.Loop >= 0 {
			t.Error("the path has a loop")
		}
	}, "z3", "cvc5")
}

func TestLassos(t *testing.T) {
	check(t, []twin{
		{"fairness", `var flag, done: bool = false;
			theorem T; run cobegin while true do flag := @ || await flag; done := true coend; show eventually done;`, "not flag", "true"},
		{"data", "var x: int; theorem T; run while x <> 0 do if x > 0 then x := x - @ else x := x + 2; show eventually last;", "2", "1"},
		{"sequence", `var q: seq of int = [1, 2];
			theorem T; run while len(q) > 0 do q := @; show eventually last;`, "append(tail(q), head(q))", "tail(q)"},
	}, func(t *testing.T, path *system.Path) {
		if path.Loop < 0 {
			t.Error("the path has no loop")
		}
	}, "z3", "cvc5")
}

func TestRecurrentSets(t *testing.T) {
	loop := func(name, program, broken, sound string) twin {
		return twin{name, "const M: nat; var x, y, z: int; q: seq of int; theorem T; run " + program + "; show eventually last;", broken, sound}
	}
	check(t, []twin{
		loop("up", "while x >= 0 do x := x + @", "1", "-1"),
		loop("parity", "if x > 1000 then while x <> 0 do x := x - @", "2", "1"),
		loop("second order", "begin y := 0; while x > 0 do x, y := x + y, y + @ end", "1", "-1"),
		loop("difference", "while x < y do x, y := x + 2, y + @", "2", "1"),
		loop("alternating", "while x > 0 or x < @ do x := -2 * x", "0", "0 and false"),
		loop("chosen input", "while x > 0 do begin y := x; x := ?; if x <= y + 5 or @ then x := 0 end", "false", "true"),
		loop("fair thread", "cobegin while x > 0 do x := x + 1 || x := @ coend", "1", "0"),
		loop("growing queue", "while len(q) > 0 do q := @", "append(q, 1)", "tail(q)"),
		loop("geometric", "while x + y >= 3 @ do begin x := 3 * x - 2; y := 2 * y end", "", "and x < 0"),
		loop("square", "while x > 1 do x := @", "x * x", "x div 2"),
		loop("constant", "if M > 500 then while x > M do x := x + M - @", "500", "2 * M"),
	}, func(t *testing.T, path *system.Path) {
		if path.Recurrent == nil {
			t.Error("the path has no recurrent set")
		}
	}, "z3")
}

func TestDeepBugs(t *testing.T) {
	check(t, []twin{
		{"counter", "var x: int = 0; theorem T; run while x < 5000 do x := x + 1; show always x <> @;", "4321", "5001"},
		{"two loops", `const M: nat; var x, y: int = 0; theorem T;
			run begin while x < M do x := x + 1; while x > 0 do begin x := x - 1; y := y + 3 end end; show finally(y <> @);`, "6000", "6001"},
		{"threads", `var x, y: int = 0; procedure P(var v: int); var t: int = 0; begin while true do begin t := v; v := t + 2 end end;
			theorem T; run cobegin P(x) || P(y) coend; show always (x <> 700 or y <> @);`, "900", "901"},
		{"before a lasso", "var x: int = 0; theorem T; run begin while x < 3000 do x := x + 1; while x = @ do skip end; show eventually last;", "3000", "3001"},
	}, func(t *testing.T, path *system.Path) {
		if len(path.Moves) < 1000 {
			t.Errorf("the path has only %d moves", len(path.Moves))
		}
	}, "z3")
}

func TestShortPathsAndSmallConstantsComeFirst(t *testing.T) {
	p := solvertest.Lower(t, "const M: int; var x: int = 0; theorem T; run while true do choose x := x + 1 [] x := x + 5 end; show always (M < 77 or x < 20);")
	for _, exact := range []bool{false, true} {
		var lengths []int
		err := bmc.Search(t.Context(), p.System, bmc.Options{Solver: solvertest.Find(t, "z3"), Exact: exact}, func(path *system.Path) bool {
			p.Replay(t, path)
			if m := path.Start[p.System.Constants[0]]; m != ir.Number(77) {
				t.Errorf("M is %s", m)
			}
			lengths = append(lengths, len(path.Moves))
			return len(lengths) == 4
		})
		if err != nil || len(lengths) != 4 || lengths[0] != 5 || !slices.IsSorted(lengths) {
			t.Errorf("got paths of %v moves, and %v", lengths, err)
		}
	}
}

func TestASearchEndsWhenEveryPathDoes(t *testing.T) {
	p := solvertest.Lower(t, "var x: int; theorem T; run if x > 0 and x < 9 then while x > 0 do x := x - 1; show eventually last;")
	if err := bmc.Search(t.Context(), p.System, bmc.Options{Solver: solvertest.Find(t, "z3")}, func(*system.Path) bool {
		t.Error("a true theorem has a counterexample")
		return true
	}); err != nil {
		t.Error(err)
	}
}

func TestRecur(t *testing.T) {
	p := solvertest.Lower(t, "var x: int; theorem T; run if x > 0 then while x <> 0 do x := x - 2; show eventually last;")
	options := bmc.Options{Solver: solvertest.Find(t, "z3")}
	found := first(t, p.System, options, time.Minute)
	steps := ir.Map(found.Moves, func(m system.Move) int { return m.Transition })
	path, err := bmc.Recur(t.Context(), p.System, options, steps[:found.Loop], steps[found.Loop:])
	if err != nil {
		t.Fatal(err)
	}
	p.Replay(t, path)
	if start, _ := path.Start[p.System.Globals[0].Value.Var].Int64(); start%2 == 0 {
		t.Errorf("an even start, %d, is said to miss zero", start)
	}
	p.System.Inexact = "something is left out"
	if path, err := bmc.Recur(t.Context(), p.System, options, steps[:found.Loop], steps[found.Loop:]); path != nil || err != nil {
		t.Errorf("an inexact system gives %v, %v", path, err)
	}
}

func TestAWrongModelIsAFault(t *testing.T) {
	liar := filepath.Join(t.TempDir(), "liar")
	script := `while read -r line; do case "$line" in "(assert"*) ;; *) printf '%s\n' "$line" ;; esac; done | z3 -in`
	if err := os.WriteFile(liar, []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	p := solvertest.Lower(t, "var x: nat; theorem T; run while x < 5 do x := x + 1; show finally(x >= 5);")
	err := bmc.Search(t.Context(), p.System, bmc.Options{Solver: &solver.Command{Name: "liar", Argv: []string{"sh", liar}}}, func(*system.Path) bool {
		t.Error("a wrong model was passed on")
		return true
	})
	if _, ok := errors.AsType[*solver.Fault](err); !ok || !strings.Contains(err.Error(), "liar returned a wrong model") {
		t.Errorf("got %v", err)
	}
}
