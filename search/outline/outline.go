// Package outline follows an author's proof. It takes a transition system, puts plain invariants on
// its configurations, and keeps at each the hints and assertions that are inductive beside those. It
// guesses nothing hard, so its queries are few and mostly valid, even where they need lemmas,
// recursive functions or products. What it gives has not been checked.
package outline

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostNodes  = 600
	queryLimit = time.Second
)

// Search is like invariant.Search, and comes before it. It has no Proof where there is nothing for it to
// follow, or too large a graph.
func Search(ctx context.Context, sys *system.System, options invariant.Options) (found invariant.Findings, err error) {
	found.Known = ir.True
	var plain *vcgen.Proof
	var words []*ir.Term
	switch {
	case isHard(sys):
		plain, err = linearProof(ctx, sys, options)
	case len(sys.Invariants) > 0:
		plain, _ = flow.Graph(ctx, sys, mostNodes)
		words, err = wordsOf(sys), ctx.Err()
	}
	if plain == nil {
		return found, err
	}
	solver, err := oracle.Start(ctx, sys, options.Options, queryLimit)
	if err != nil {
		return found, err
	}
	defer solver.Close()
	prover, err := check.NewProver(ctx, sys, check.Options{Chooser: instance.Chooser{}, Solver: options.Solver, Memory: options.Memory, Log: options.Log})
	if err != nil {
		return found, err
	}
	defer prover.Close()
	o := newOutline(plain, words)
	if err := o.sift(solver, prover); err != nil {
		return found, err
	}
	found.Proof, found.Unproved = o.proof(), o.unproved()
	found.Method = fmt.Sprintf("the given hints on %d configurations", len(plain.Nodes))
	if timeless(sys) {
		found.Method = "instances of lemmas and definitions"
	}
	found.Safe, err = o.safe(prover)
	return found, err
}

// isHard reports whether the author has said anything that plain arithmetic cannot take in.
func isHard(sys *system.System) bool {
	return len(sys.Facts) > 0 || slices.ContainsFunc(sys.Invariants, func(hint ir.Clause) bool { return hard(hint.Term) }) ||
		slices.ContainsFunc(sys.Transitions, func(t *system.Transition) bool {
			return (t.Kind == system.Failure || t.Kind.Final() && timeless(sys)) && hard(t.Guard)
		})
}

// timeless reports whether a system speaks of constants alone.
func timeless(sys *system.System) bool {
	return !slices.ContainsFunc(sys.Slots, func(slot *ir.Var) bool { return !isCounter(sys, slot) })
}

func isCounter(sys *system.System, v *ir.Var) bool {
	return slices.ContainsFunc(sys.Threads, func(t *system.Thread) bool { return t.Counter == v })
}

func hard(t *ir.Term) bool {
	return vcgen.Nonlinear(t) || t.Has(ir.HasCall) && slices.ContainsFunc(system.SupportOf(t).Funcs, func(f *ir.Func) bool { return f.Body != nil })
}

// easyPart is a consequence of a formula with nothing hard in it.
func easyPart(t *ir.Term) *ir.Term {
	switch {
	case !hard(t):
		return t
	case t.Op == ir.OpAnd:
		return ir.And(ir.Map(t.Args, easyPart)...)
	case t.Op == ir.OpOr:
		return ir.Or(ir.Map(t.Args, easyPart)...)
	}
	return ir.True
}

// skeleton is a system that can do all that sys can, and has nothing hard in it.
func skeleton(sys *system.System) *system.System {
	loose := *sys
	loose.Axioms, loose.Init, loose.Facts = easyPart(sys.Axioms), easyPart(sys.Init), nil
	loose.Invariants = slices.DeleteFunc(slices.Clone(sys.Invariants), func(hint ir.Clause) bool { return hard(hint.Term) })
	loose.Transitions = ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition {
		step := *t
		step.Guard, step.Inputs, step.Updates = easyPart(t.Guard), slices.Clone(t.Inputs), slices.Clone(t.Updates)
		for i, u := range t.Updates {
			if hard(u.Value) {
				anything := ir.NewVar("new "+u.Slot.Name, u.Slot.Type, ir.Input)
				step.Inputs, step.Updates[i].Value = append(step.Inputs, anything), anything.Term()
			}
		}
		return &step
	})
	return &loose
}

// linearProof has the invariants of the skeleton, or is nil if they need too many nodes.
func linearProof(ctx context.Context, sys *system.System, options invariant.Options) (*vcgen.Proof, error) {
	options.Interim = nil
	analysis, err := invariant.New(ctx, skeleton(sys), options)
	if err != nil {
		return nil, err
	}
	defer analysis.Close()
	proof, err := analysis.Graph(invariant.Partition{Limit: mostNodes})
	if errors.Is(err, invariant.ErrTooLarge) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	proof.System = sys
	return proof, nil
}
