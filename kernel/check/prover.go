package check

import (
	"context"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// A Prover tries single implications in the ways that Conditions would, for a search that wants to
// know beforehand. It is not safe for concurrent use.
type Prover struct {
	checker
	answers map[[2]*ir.Term]bool
}

// NewProver starts a solver, which runs until Close is called or the context is done.
func NewProver(ctx context.Context, sys *system.System, options Options) (p *Prover, err error) {
	p = &Prover{checker{ctx: ctx, options: options, proof: &vcgen.Proof{System: sys}, conditions: vcgen.NewConditions("", sys)}, map[[2]*ir.Term]bool{}}
	if p.solver, err = p.start(); err != nil {
		return nil, err
	}
	return p, nil
}

// Close stops the solver.
func (p *Prover) Close() { p.solver.Close() }

// Follows reports whether a goal is soon seen to follow from a premise and the system's axioms and facts.
func (p *Prover) Follows(premise, goal *ir.Term) (bool, error) {
	key := [2]*ir.Term{premise, goal}
	if valid, asked := p.answers[key]; asked {
		return valid, nil
	}
	s := vcgen.Implication(p.proof.System, premise, goal, p.options.Chooser)
	if s.Rest == ir.True {
		return true, nil
	}
	open, err := p.easeAll([]*vcgen.Sequent{&s})
	if err != nil || len(open) == 0 || p.options.Eased {
		p.answers[key] = err == nil && len(open) == 0
		return p.answers[key], err
	}
	answer, err := p.solver.Check(firstLimit, denial(&s, 0))
	p.answers[key] = answer == solver.Unsat
	return p.answers[key], err
}
