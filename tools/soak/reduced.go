package soak

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/modal"
)

// Reduced searches the lowered theorem with the reductions at work. The search looks for those only
// in a system that is large, which no case is, so it gets a long prelude. The judge passes the
// reductions behind each of its proofs to used.
func Reduced(used func([]explore.Reduction)) *Judge {
	decide := func(ctx context.Context, c Case, p problem) opinion {
		sys, err := lower.Theorem(ctx, p.file, p.theorem, lower.Options{Whole: !alwaysGoesOn(c, p), Modal: modal.Decide})
		if err != nil {
			return opinion{} // NormalForm reports it
		}
		outcome, err := explore.Search(ctx, withPrelude(sys), explore.Options{Jobs: 1, MaxStates: 200_000})
		switch {
		case err != nil:
			return faulty("an error in the search", err)
		case outcome.Kind == explore.Empty:
			used(outcome.Reductions)
			return opinion{valid: eval.True}
		case outcome.Kind == explore.Found && sys.Inexact == "":
			return opinion{valid: eval.False}
		default:
			return opinion{}
		}
	}
	// With data of no known size the search mostly runs into its limit, and then says nothing.
	exhaustible := func(c Case) bool { return c.isClosed() && finite(c) }
	return &Judge{Name: "explore, made to reduce", Every: 2, Share: 50, timeout: time.Second, applies: exhaustible, decide: decide}
}

func (c Case) isClosed() bool {
	return slices.Contains([]Family{Closed, Plain, Symmetric, Messages}, c.Family) || dataFeatures[c.Family] != nil
}

// alwaysGoesOn reports whether every prefix of the givens of a closed case is part of a run.
func alwaysGoesOn(c Case, p problem) bool {
	goal := p.theorem.Goal.Term.Op
	return goal != ir.OpImplies && goal != ir.OpBox && !mentions(c.String(), "spec", "ensures", "given")
}

// withPrelude is a system that starts like sys once it has done two things. It counts, in steps that
// a random walk does not find, and it sets some flags in any order, which only a reduction does quickly.
func withPrelude(sys *system.System) *system.System {
	const steps, flags, widest, secret = 40, 13, 255, 173
	out := *sys
	out.Marks = append(slices.Clip(sys.Marks), system.Mark{Name: "the prelude ends"})
	out.Slots, out.Transitions = slices.Clip(sys.Slots), nil
	countUp := func(limit int64, after *ir.Term) (done *ir.Term) {
		v := ir.NewVar("prelude", ir.Range(ir.Number(0), ir.Number(limit)), ir.Slot)
		done = ir.Eq(v.Term(), ir.Number(limit))
		out.Slots, out.Init = append(out.Slots, v), ir.And(out.Init, ir.Eq(v.Term(), ir.Number(0)))
		out.Transitions = append(out.Transitions, &system.Transition{
			Kind: system.Silent, Guard: ir.And(after, ir.Not(done)), Blocked: ir.False,
			Updates: []system.Update{{Slot: v, Value: ir.Add(v.Term(), ir.Number(1))}},
			Pending: []system.Pending{{Mark: len(sys.Marks), When: ir.True}},
		})
		return done
	}
	guess := ir.NewVar("guess", ir.Range(ir.Number(0), ir.Number(widest)), ir.Input)
	counted := countUp(steps, ir.Eq(ir.Mul(guess.Term(), guess.Term()), ir.Number(secret*secret)))
	out.Transitions[0].Inputs = []*ir.Var{guess}
	over := counted
	for range flags {
		over = ir.And(over, countUp(1, counted))
	}
	for _, t := range sys.Transitions {
		later := *t
		later.Guard = ir.And(over, t.Guard)
		out.Transitions = append(out.Transitions, &later)
	}
	return &out
}
