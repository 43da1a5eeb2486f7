// Package solvertest holds what the tests of the solver-driven packages share: the solvers to run
// them with, and the way from source text to a transition system and back to a judged run.
package solvertest

import (
	"os"
	"testing"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/lower"
)

// Find is a solver that the test cannot do without.
func Find(t testing.TB, spec string) *solver.Command {
	t.Helper()
	command, err := solver.Find(spec)
	if err != nil {
		t.Fatal(err)
	}
	return command
}

// Each runs a test with the named solvers, and with the one in PARVC_TEST_SOLVER if that is set.
func Each(t *testing.T, test func(*testing.T, *solver.Command), specs ...string) {
	t.Helper()
	if other := os.Getenv("PARVC_TEST_SOLVER"); other != "" {
		specs = append(specs, other)
	}
	for _, spec := range specs {
		t.Run(spec, func(t *testing.T) { test(t, Find(t, spec)) })
	}
}

// Load checks source text that must have no errors. Its tests are fused unless it says otherwise.
func Load(t testing.TB, text string) *ir.File {
	t.Helper()
	file, diagnostics := frontend.Load("test.par", []byte(text), frontend.Options{Under: ir.Fused})
	if file == nil {
		t.Fatal(diagnostics)
	}
	return file
}

// A Problem is the last theorem of a file, lowered.
type Problem struct {
	File    *ir.File
	Theorem *ir.Theorem
	System  *system.System
}

// Lower lowers the last theorem of some source text.
func Lower(t testing.TB, text string) Problem {
	t.Helper()
	p := Problem{File: Load(t, text)}
	p.Theorem = p.File.Theorems[len(p.File.Theorems)-1]
	var err error
	if p.System, err = lower.Theorem(t.Context(), p.File, p.Theorem, lower.Options{}); err != nil {
		t.Fatal(err)
	}
	return p
}

// Replay fails the test unless the reference evaluator finds that the path refutes the theorem.
func (p Problem) Replay(t testing.TB, path *system.Path) {
	t.Helper()
	if path == nil {
		t.Fatal("no counterexample was found")
	}
	run, err := p.System.Run(path)
	if err != nil {
		t.Fatal(err)
	}
	if judged := eval.Replay(t.Context(), p.File, p.Theorem, run); judged.Outcome != eval.Refutes {
		t.Fatalf("the path is no counterexample: %s", judged.Reason)
	}
}
