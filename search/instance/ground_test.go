package instance_test

import (
	"testing"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/instance"
)

const declarations = `
	const a, b: array[int] of int; s, r: seq of int; n, m: int; p: bool;
	function f(x: int): int;`

func TestWeakenedFormulasKeepEveryModelAndLoseTheUsualContradictions(t *testing.T) {
	const positive = "(forall k: int :: 0 <= k and k < n -> a[k] > 0)"
	for formula, want := range map[string]solver.Answer{
		positive + " and n > 3 and a[2] = 0":                                                  solver.Unsat,
		positive + " and a[2] = 0":                                                            solver.Sat,
		positive + " and (exists k: int :: 0 <= k and k < n - 1 and a[k + 1] < 0)":            solver.Unsat,
		positive + " and (exists k: int :: 0 <= k and k < n and a[k + 1] < 0)":                solver.Sat,
		"(" + positive + " <-> p) and p and n > 0 and a[0] = 0":                               solver.Unsat,
		"(" + positive + " <-> p) and n > 0 and a[0] = 0":                                     solver.Sat,
		"(if " + positive + " then m = 1 else m = 2) and m = 2 and n = 1 and a[0] = 5":        solver.Unsat,
		"(forall k: int :: a[k - m] = b[k]) and a[0] <> b[m]":                                 solver.Unsat,
		"(forall k: int :: exists j: int :: a[j] > b[k]) and (forall j: int :: a[j] < b[0])":  solver.Unsat,
		"(forall k: int :: exists j: int :: a[j] = b[k] and j > k) and b[0] <> b[1]":          solver.Sat,
		"(forall k: nat :: f(k) > 0) and f(n) = 0":                                            solver.Sat,
		"(forall k: nat :: f(k) > 0) and f(n) = 0 and n > 0":                                  solver.Unsat,
		"a[if " + positive + " then 0 else 1] = 0 and a[1] = 1 and n > 0":                     solver.Unsat,
		"a[if " + positive + " then 0 else 1] = 0 and n > 0":                                  solver.Sat,
		"(forall k: int :: b[k] > 0) and b[if (forall k: int :: b[k] > 0) then n else m] = 1": solver.Sat,
		"a = b and a[n] <> b[n]":                                                              solver.Unsat,
		"s <> r and len(s) = 1 and len(r) = 1 and s[0] = r[0]":                                solver.Unsat,
		"s <> r and len(s) = 2 and len(r) = 2 and s[0] = r[0]":                                solver.Sat,
	} {
		file := solvertest.Load(t, declarations+"axiom "+formula+";")
		var g instance.Grounder
		weaker := g.Weaken([]*ir.Term{ir.Simplify(file.Axioms[0].Term)}, nil)[0]
		smt, err := solver.Start(t.Context(), solvertest.Find(t, "z3"), solver.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got, err := smt.Check(0, weaker); got != want || err != nil || g.Needs(weaker) {
			t.Errorf("%s became %s, which is %v (error: %v)", formula, weaker, got, err)
		}
		smt.Close()
	}
}
