package verdict

import (
	"context"

	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/lower"
)

// An UnmetCall is a call of an external procedure that a run reaches, and whose `ensures` no run can
// meet from there. It hides all that would follow it, so it makes a theorem vacuous.
type UnmetCall struct {
	of      *Case
	failure trace.Failure
}

// Failure is the call, with a message that names the procedure.
func (u *UnmetCall) Failure() trace.Failure { return u.failure }

// LowerContracts gives a problem whose counterexamples reach such calls, or nil if none is in question.
// Unless it is complete, it may overlook some.
func (c *Case) LowerContracts(ctx context.Context, options lower.Options) (p *Problem, complete bool, err error) {
	options.Modal = c.Modalities.Decide
	sys, complete, err := lower.Contracts(ctx, c.file, c.theorem, options)
	if sys == nil {
		return nil, complete, err
	}
	return newProblem(c, ofContracts, sys), complete, nil
}

// UnmetCall is the call at which the first path that Run has executed for such a problem fails, or nil.
func (p *Problem) UnmetCall() *UnmetCall { return p.unmet.Load() }

func (p *Problem) noteUnmetCall(run *trace.Run) {
	if p.about == ofContracts && run.Failure != nil {
		p.unmet.CompareAndSwap(nil, &UnmetCall{p.of, *run.Failure})
	}
}
