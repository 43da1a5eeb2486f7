package verdict

import (
	"context"
	"errors"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/vcgen"
)

// A Certificate says that a problem has no counterexample.
type Certificate struct {
	problem    *Problem
	proof      *vcgen.Proof
	conditions *vcgen.Conditions
}

// Sequents gives the proof and its sequents, all valid. Both are nil for an exhaustive search.
func (c *Certificate) Sequents() (*vcgen.Proof, *vcgen.Conditions) { return c.proof, c.conditions }

// Problem is what the certificate is about.
func (c *Certificate) Problem() *Problem { return c.problem }

// Explore searches the states of the problem. There is a certificate if it has seen them all, and no counterexample.
func (p *Problem) Explore(ctx context.Context, options explore.Options) (explore.Outcome, *Certificate, error) {
	outcome, err := explore.Search(ctx, p.system, options)
	if err != nil || outcome.Kind != explore.Empty {
		return outcome, nil, err
	}
	return outcome, &Certificate{problem: p}, nil
}

// ErrOtherSystem is the error for a proof that does not speak of the problem's sliced system.
var ErrOtherSystem = errors.New("the proof is of another system")

// Unconfirmed is the error for a proof with a sequent that a solver does not find valid.
type Unconfirmed struct {
	Open   *check.Open
	Second bool // it was the second solver, and the first had found them all valid
}

func (u *Unconfirmed) Error() string { return "it is not confirmed that " + u.Open.About }

// Check gives a certificate if every sequent of a proof is valid, also for the second solver unless that
// is nil. The error is an *Unconfirmed, ErrOtherSystem, or one of package check.
func (p *Problem) Check(ctx context.Context, proof *vcgen.Proof, options check.Options, second *solver.Command) (*Certificate, error) {
	if proof.System != p.Sliced() {
		return nil, ErrOtherSystem
	}
	conditions, err := vcgen.Generate(ctx, p.of.theorem.Name, proof, options.Chooser)
	if err != nil {
		return nil, err
	}
	solvers := []*solver.Command{options.Solver}
	if second != nil {
		solvers = append(solvers, second)
	}
	for i, command := range solvers {
		options.Solver = command
		if err := solver.Vouch(ctx, command); err != nil {
			return nil, err
		}
		open, err := check.Conditions(ctx, proof, conditions, options)
		if err != nil {
			return nil, err
		}
		if open != nil {
			return nil, &Unconfirmed{Open: open, Second: i > 0}
		}
	}
	return &Certificate{problem: p, proof: proof, conditions: conditions}, nil
}
