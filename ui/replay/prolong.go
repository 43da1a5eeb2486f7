package replay

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/portfolio"
)

// prolong is for a run whose values never repeat, of which only the first steps were saved. It looks
// for a counterexample that begins with them.
func (r *replay) prolong(ctx context.Context, run *trace.Run) *Result {
	pinned := *r.theorem
	pinned.Unfused, pinned.Using = nil, nil
	pinned.Givens = append(slices.Clip(pinned.Givens), ir.Clause{Term: beginsAs(run)})
	result := &Result{Outcome: Undecided, Reason: "its steps fit, but no way was found in which they go on for ever", Run: shown(run)}
	_ = portfolio.Verify(ctx, r.file, []*ir.Theorem{&pinned}, r.options, func(found *portfolio.Result) { // an error leaves it undecided
		switch found.Verdict() {
		case verdict.Refuted:
			result = &Result{Outcome: Refutes, Run: found.Run, Blame: found.Blame}
		case verdict.Proved, verdict.Vacuous:
			result.Outcome, result.Reason = Harmless, "no counterexample begins with these steps"
		}
	})
	return result
}

// beginsAs is the formula that a run has the constants and the first states of this one.
func beginsAs(run *trace.Run) *ir.Term {
	state := func(values []*ir.Term, rest *ir.Term) *ir.Term {
		parts := []*ir.Term{rest}
		for g, value := range values {
			parts = append(parts, ir.Make(ir.OpEq, ir.Bool, run.Globals[g].Term(), value))
		}
		return ir.Make(ir.OpAnd, ir.Bool, parts...)
	}
	formula := state(run.Next, ir.True)
	for _, step := range slices.Backward(run.Steps) {
		formula = state(step.State, ir.Make(ir.OpNext, ir.Bool, formula))
	}
	for _, c := range run.Constants {
		formula = ir.Make(ir.OpAnd, ir.Bool, ir.Make(ir.OpEq, ir.Bool, c.Var.Term(), c.Value), formula)
	}
	return formula
}
