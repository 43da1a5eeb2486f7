package solver

import (
	"context"
	"errors"

	"github.com/parvc/parvc/ir"
)

// Vouch gives a *Fault for a solver other than Z3 and cvc5 that finds a plain truth unsatisfiable,
// as a wrapper script with a mistake in it may.
func Vouch(ctx context.Context, command *Command) error {
	if command.isKnown() {
		return nil
	}
	solver, err := Start(ctx, command, Options{})
	if err != nil {
		return err
	}
	defer solver.Close()
	answer, err := solver.Check(0, ir.Lt(ir.NewVar("x", ir.Int, ir.Static).Term(), ir.Number(7)))
	if answer == Unsat {
		return &Fault{command.Name, errors.New("answers unsat to a query that is plainly sat")}
	}
	return err
}
