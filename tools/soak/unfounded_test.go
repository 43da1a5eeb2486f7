package soak

import (
	"errors"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/search/portfolio"
)

// Each of these definitions is contradictory, and something in its file would say so to the proof
// that its recursion ends.
func TestUnfoundedFunctionDoesNotVouchForItself(t *testing.T) {
	const unfounded = "function f(x: nat): int = f(x) + 1 decreases x;\n"
	for name, text := range map[string]string{
		"a type":   unfounded + "const K: 0..f(0); theorem T; show K < 0;",
		"an axiom": unfounded + "axiom f(0) > 0; theorem T; show false;",
		"a given":  unfounded + "theorem T; given f(0) > 0; show false;",
		"a caller": unfounded + "function g: int = f(0); axiom g > 0; theorem T; show false;",
	} {
		file := solvertest.Load(t, text)
		err := portfolio.Verify(t.Context(), file, file.Theorems, portfolio.Options{Solver: solvertest.Find(t, "z3")}, func(r *portfolio.Result) {
			t.Errorf("with %s, the theorem is %s", name, r.Verdict())
		})
		if _, refused := errors.AsType[diag.List](err); !refused {
			t.Errorf("with %s, the error is %v", name, err)
		}
	}
}
