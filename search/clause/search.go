package clause

import (
	"context"
	"errors"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// An Offer has the sequents of a proof checked in the forms that a chooser gives, and reports whether all are valid.
type Offer func(*vcgen.Proof, vcgen.Chooser) (bool, error)

// Search offers proofs until one is accepted: first the author's hints as they stand, and then what
// each level of the loop finds. It also tells interim of each proof that is not complete. The errors
// are those of New, of the solver and of offer.
func Search(ctx context.Context, sys *system.System, options Options, offer Offer, interim func(*vcgen.Proof)) error {
	if hints := hintsOf(sys); len(hints) > 0 && sys.SafetyOnly() {
		if accepted, err := offer(proofOf(sys, hints, nil), Chooser{Deep: true}); accepted || err != nil {
			return err
		}
	}
	l, err := New(ctx, sys, options)
	if err != nil {
		return err
	}
	defer l.Close()
	for _, at := range levels {
		if proved, err := l.attempt(at, offer, interim); proved || err != nil {
			return err
		}
	}
	return nil
}

func hintsOf(sys *system.System) []*ir.Term {
	return slices.Concat(ir.Map(sys.Invariants, func(hint ir.Clause) []*ir.Term { return ir.Conjuncts(hint.Term) })...)
}

func proofOf(sys *system.System, clauses []*ir.Term, stages []vcgen.Stage) *vcgen.Proof {
	proof := vcgen.Single(sys, ir.And(clauses...))
	proof.Stages = stages
	return proof
}

// attempt guesses the stages of a proof, and then the clauses of one level that those need.
func (l *Loop) attempt(at level, offer Offer, interim func(*vcgen.Proof)) (proved bool, err error) {
	defer small.Catch(&err)
	if err := l.admit(at); err != nil {
		return false, err
	}
	var stages []vcgen.Stage
	if !l.System.SafetyOnly() {
		found := false
		if stages, found = l.stages(); !found {
			return false, nil
		}
		for _, s := range stages {
			l.options.Log.Debug("stage: ", s.Rank, s.Helpful)
		}
	}
	goals, err := goalsOf(l.ctx, proofOf(l.System, nil, stages))
	if err != nil {
		return false, err
	}
	proved, err = l.prove(goals, func(clauses []*ir.Term, deep bool) (bool, error) {
		return offer(proofOf(l.System, clauses, stages), Chooser{Deep: deep})
	})
	if !proved && err == nil {
		interim(proofOf(l.System, l.inductive(), stages))
	}
	return proved, err
}

// goalsOf gives, for each sequent that a proof without invariants leaves open, the steps that would refute it.
func goalsOf(ctx context.Context, proof *vcgen.Proof) ([]*system.Transition, error) {
	conditions, err := vcgen.Generate(ctx, "", proof, Chooser{})
	if err != nil {
		return nil, err
	}
	var goals []*system.Transition
	for _, s := range conditions.Sequents {
		if s.Rest != ir.True && s.Step != nil {
			goals = append(goals, &system.Transition{Kind: system.Violation, Inputs: s.Step.Inputs, Guard: ir.And(ir.And(s.Assumes...), ir.Not(s.Rest))})
		}
	}
	return goals, nil
}

// notInductive lists the clauses that are not seen to hold at the start, or after some step from where all do.
func (l *Loop) notInductive(clauses []*ir.Term) ([]*ir.Term, error) {
	prover, err := check.NewProver(l.ctx, l.System, check.Options{Solver: l.options.Solver, Chooser: Chooser{}, Memory: l.options.Memory, Eased: true})
	if err != nil {
		return nil, err
	}
	defer prover.Close()
	all, steps := vcgen.Total(ir.And(clauses...)), vcgen.NewTable(l.System).From(nil)
	var failures []error
	follows := func(premise, goal *ir.Term) bool {
		holds, err := prover.Follows(premise, goal)
		failures = append(failures, err)
		return holds
	}
	failing := slices.DeleteFunc(slices.Clone(clauses), func(c *ir.Term) bool {
		c = vcgen.Total(c)
		return follows(l.System.Init, c) && !slices.ContainsFunc(steps, func(s *vcgen.Step) bool {
			return !s.Kind.Final() && s.After(c) != c && !follows(ir.And(all, s.Enabled), s.After(c))
		})
	})
	return failing, errors.Join(failures...)
}
