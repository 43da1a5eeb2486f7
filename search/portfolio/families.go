package portfolio

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/clause"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// easedLimit is for one sequent without quantifiers. Another guess is more promising than a longer wait.
const easedLimit = 2 * time.Second

// quantifies reports whether a system keeps a cell for each value of a type of unknown size, or a hint quantifies.
func quantifies(sys *system.System) bool {
	isUnknown := func(t *ir.Type) bool { return t.Kind == ir.KindOpaque || t.Finite() && len(ir.TypeVars(t)) > 0 }
	isIndexed := func(t *ir.Type) bool {
		return t.Kind == ir.KindArray && isUnknown(t.Index) || t.Kind == ir.KindSet && t.Elem.Involves(isUnknown)
	}
	return slices.ContainsFunc(sys.Slots, func(v *ir.Var) bool { return v.Type.Involves(isIndexed) }) ||
		slices.ContainsFunc(sys.Invariants, func(hint ir.Clause) bool { return hint.Term.Has(ir.HasQuantifier) })
}

// quantified learns clauses from the start, for a system that is sure to need them.
func (r *race) quantified(ctx context.Context) error {
	if !quantifies(r.sliced()) {
		return nil
	}
	return r.allSizes(ctx)
}

// wantClauses has them learnt for any other system, beside an invariant that is known.
func (r *race) wantClauses(known *ir.Term) {
	sys := *r.sliced()
	if quantifies(&sys) {
		return
	}
	sys.Invariants = append(slices.Clip(sys.Invariants), ir.Clause{Term: known})
	learn := func(r *race, ctx context.Context) error {
		if err := r.learnClauses(ctx, &sys, func(*vcgen.Proof) {}); !errors.Is(err, small.ErrUnsupported) {
			return err
		}
		return nil
	}
	r.entered.Go(func() { r.enter(entrant{Houdini, learn, false, timing{0, 1}, timing{0, 2}}) })
}

// allSizes looks for a proof about a system with families.
func (r *race) allSizes(ctx context.Context) error {
	err := r.learnClauses(ctx, r.sliced(), func(attempt *vcgen.Proof) { r.change(func() { r.found.attempt = attempt }) })
	if errors.Is(err, small.ErrUnsupported) {
		r.noteObstacle("no invariant can be guessed over " + err.Error())
		return nil
	}
	return err
}

func (r *race) learnClauses(ctx context.Context, sys *system.System, interim func(*vcgen.Proof)) error {
	options := r.checking(Houdini)
	options.Spare = solver.Prestart(ctx, r.Solver, solver.Options{Memory: options.Memory, Log: options.Log})
	defer options.Spare.Close()
	offer := func(claimed *vcgen.Proof, chooser vcgen.Chooser) (bool, error) {
		claimed.System = r.sliced()
		err := r.submit(ctx, Houdini, r.problem, claimed, clausesMethod(claimed), onlyEased(options, chooser))
		if unconfirmed, ok := errors.AsType[*verdict.Unconfirmed](err); ok {
			if unconfirmed.Second {
				r.noteUnconfirmed(Houdini, unconfirmed)
			}
			return false, nil
		}
		return err == nil, err
	}
	if err := clause.Search(ctx, sys, r.asking(Houdini), offer, interim); !errors.Is(err, clause.ErrFalse) {
		return err
	}
	return nil
}

// onlyEased has the sequents of a proof about families checked in the forms that a chooser gives.
func onlyEased(options check.Options, chooser vcgen.Chooser) check.Options {
	options.Chooser, options.Eased, options.Limit = chooser, true, easedLimit
	return options
}

func clausesMethod(proof *vcgen.Proof) string {
	method := "an invariant of " + count(len(ir.Conjuncts(proof.Nodes[0].Invariant)), "clause")
	if len(proof.Stages) > 0 {
		method += " and a ranking in " + count(len(proof.Stages), "stage")
	}
	return method
}
