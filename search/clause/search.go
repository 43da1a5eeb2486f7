package clause

import (
	"context"
	"errors"
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/instantiate"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/search/sat"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// An Offer has the sequents of a proof checked in the forms that a chooser gives, and reports whether all are valid.
type Offer func(*vcgen.Proof, vcgen.Chooser) (bool, error)

// Search offers proofs until one is accepted: the author's hints as they stand, and what each level of the
// loop finds. It also tells interim of each proof that is not complete. The errors are ErrFalse, those of
// the solver and of offer, and one that wraps small.ErrUnsupported.
func Search(ctx context.Context, sys *system.System, options oracle.Options, offer Offer, interim func(*vcgen.Proof)) error {
	chooser := &instantiate.Chooser{Context: ctx, Solver: options.Solver, Options: solver.Options{Memory: options.Memory, Log: options.Log}}
	defer chooser.Close()
	l := &loop{options: options, chooser: chooser, hints: ir.Map(hintsOf(sys), func(hint *ir.Term) *claim { return &claim{formula: hint} })}
	defer l.close()
	if len(l.hints) == 0 || !sys.SafetyOnly() {
		_, err := l.run(ctx, sys, levels, offer, interim)
		return err
	}
	// A failing search for instances is dear, so hints that need one are first tried in the small instances.
	hinted := proofOf(sys, hintsOf(sys), nil)
	if accepted, err := offer(hinted, instantiate.AtOnce{}); accepted || err != nil {
		return err
	}
	interim(hinted)
	proved, err := l.run(ctx, sys, levels[:1], offer, interim)
	if proved || err != nil && !errors.Is(err, small.ErrUnsupported) {
		return err
	}
	chooser.Shallow = false
	if accepted, err := offer(hinted, chooser); accepted || err != nil {
		return err
	}
	if err == nil {
		_, err = l.run(ctx, sys, levels[1:], offer, interim)
	}
	return err
}

// run goes through some levels, and reports whether one of them has led to a proof.
func (l *loop) run(ctx context.Context, sys *system.System, levels []level, offer Offer, interim func(*vcgen.Proof)) (proved bool, err error) {
	defer small.Catch(&err)
	if l.atlas == nil {
		y := small.NewTyping(sys)
		if l.atlas, err = newAtlas(y); err != nil {
			return false, err
		}
		l.ctx, l.patterns = ctx, harvest(y)
		if l.rings = ringsOf(y, l.patterns); len(l.rings) > 0 {
			levels = slices.Insert(slices.Clone(levels), 1, onRings)
		}
	}
	for _, at := range levels {
		if proved, err := l.attempt(at, offer, interim); proved || err != nil {
			return proved, err
		}
	}
	return false, nil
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
func (l *loop) attempt(at level, offer Offer, interim func(*vcgen.Proof)) (bool, error) {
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
	l.goals = ir.Map(goals, func(t *system.Transition) *claim { return &claim{goal: t} })
	proved, err := l.prove(func(clauses []*ir.Term) (bool, error) {
		return offer(proofOf(l.System, clauses, stages), l.chooser)
	})
	if errors.Is(err, errStuck) || errors.Is(err, errUndecided) || errors.Is(err, sat.ErrNotPropositional) {
		interim(proofOf(l.System, vcgen.Unique(formulas(slices.Concat(l.hints, l.inductive()))), stages))
		return false, nil
	}
	return proved, err
}

// goalsOf gives, for each sequent that a proof without invariants leaves open, the steps that would refute it.
func goalsOf(ctx context.Context, proof *vcgen.Proof) ([]*system.Transition, error) {
	conditions, err := vcgen.Generate(ctx, "", proof, instance.Chooser{})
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
