// Package searchtest runs a search for proofs on the theorems of a file, and has what it finds checked.
package searchtest

import (
	"context"
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/oracle"
)

// A Search is any that has the shape of invariant.Search.
type Search func(context.Context, *system.System, invariant.Options) (invariant.Findings, error)

// A Case is a theorem with its verdict. Its lemmas are taken as proved.
type Case struct {
	solvertest.Problem
	Holds bool
}

// Each runs a test on every theorem of a file. One holds unless the line before it says `expect: refuted`.
func Each(t *testing.T, path string, test func(*testing.T, Case)) {
	t.Helper()
	text, err := os.ReadFile(path) //nolint:gosec // test data
	if err != nil {
		t.Fatal(err)
	}
	file := solvertest.Load(t, string(text))
	for _, theorem := range file.Theorems {
		t.Run(theorem.Name, func(t *testing.T) {
			t.Parallel()
			sys, err := lower.Theorem(t.Context(), file, theorem, lower.Options{Lemmas: theorem.Using})
			if err != nil {
				t.Fatal(err)
			}
			refuted := regexp.MustCompile(`expect: refuted\r?\ntheorem ` + theorem.Name + `\b`).Match(text)
			test(t, Case{solvertest.Problem{File: file, Theorem: theorem, System: sys}, !refuted})
		})
	}
}

// Expect fails the test unless the search finds a proof that checks for a theorem that holds, and
// ends with none for another. Running out of time is a failure either way.
func (c Case) Expect(t *testing.T, search Search) invariant.Findings {
	t.Helper()
	const limit = 2 * time.Minute
	ctx, cancel := context.WithTimeout(t.Context(), limit)
	defer cancel()
	solver := solvertest.Find(t, "z3")
	found, err := search(ctx, system.SliceWithHints(c.System), invariant.Options{Options: oracle.Options{Solver: solver}})
	if found.Safe != c.Holds || err != nil || ctx.Err() != nil {
		t.Fatalf("a proof is claimed: %t; the error is %v", found.Safe, err)
	}
	if found.Proof != nil {
		_, open, err := check.Proof(t.Context(), c.Theorem.Name, found.Proof, check.Options{Chooser: instance.Chooser{}, Solver: solver, Limit: limit})
		if err != nil || (open == nil) != c.Holds {
			t.Fatalf("the open sequent is %+v; the error is %v", open, err)
		}
	}
	return found
}
