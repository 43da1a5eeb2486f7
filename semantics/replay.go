package semantics

import (
	"context"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/trace"
)

// Replay judges whether a run is a counterexample to a theorem.
func Replay(_ context.Context, _ *ir.File, _ *ir.Theorem, _ *trace.Run) Judgement {
	return Judgement{Reason: "the evaluator is not written yet"}
}

// Holds evaluates a formula over the globals on a run.
func Holds(_ context.Context, _ *ir.File, _ []ir.GlobalDecl, _ *ir.Term, _ *trace.Run) Truth {
	return Unknown
}
