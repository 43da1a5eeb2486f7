package check_test

import (
	"os"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

// The command refutes these before any solver starts. Here each gets the proof that a true theorem about constants has.
func TestNoLawOrEncodingProvesAFalseTheorem(t *testing.T) {
	const patience = time.Minute
	text, err := os.ReadFile("../../testdata/false/sequents.par")
	if err != nil {
		t.Fatal(err)
	}
	const truth = "theorem True(a: int); given forall n: int :: f(n) = n * n; show f(a) >= 0;"
	file := solvertest.Load(t, string(text)+truth)
	options := check.Options{Solver: solvertest.Find(t, "z3"), Chooser: instance.Chooser{}, Limit: patience}
	for _, theorem := range file.Theorems {
		t.Run(theorem.Name, func(t *testing.T) {
			sys, err := lower.Theorem(t.Context(), file, theorem, lower.Options{})
			if err != nil {
				t.Fatal(err)
			}
			proof := &vcgen.Proof{System: sys, Nodes: []vcgen.Node{{Invariant: sys.Init, Initial: true}}}
			started := time.Now()
			_, open, err := check.Proof(t.Context(), theorem.Name, proof, options)
			if err != nil || (open == nil) != (theorem.Name == "True") || time.Since(started) >= patience {
				t.Errorf("after %v, this is open: %v (%v)", time.Since(started), open, err)
			}
		})
	}
}
