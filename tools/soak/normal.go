package soak

import (
	"context"
	"errors"
	"time"

	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/modal"
)

// NormalForm searches the lowered theorem for a whole run, with nothing between it and the rules.
// Unlike the other judges it uses the cache of steps from the first state on. It passes each system to seen.
func NormalForm(seen func(*system.System)) *Judge {
	decide := func(ctx context.Context, c Case, p problem) opinion {
		return searchWith(ctx, c, p, p.withLemmas(ctx), seen)
	}
	return &Judge{Name: "normal form, whole runs", Every: 1, Share: 66, timeout: 500 * time.Millisecond, applies: func(c Case) bool { return c.Family != Static }, decide: decide}
}

// Unfolded is NormalForm with neither a lemma nor an induction hypothesis in the place of a call.
var Unfolded = &Judge{Name: "normal form, with calls unfolded", Every: 1, Share: 40, timeout: 500 * time.Millisecond,
	applies: func(c Case) bool {
		return c.Family == Inductive || c.Family != Static && mentions(c.hints.String(), "using")
	},
	decide: func(ctx context.Context, c Case, p problem) opinion {
		return searchWith(ctx, c, p, lower.Options{Recursion: lower.Recursion{Depth: 3}}, func(*system.System) {})
	}}

func (p problem) withLemmas(ctx context.Context) lower.Options {
	return lower.Options{Lemmas: p.trueLemmas(ctx), Recursion: lower.Recursion{Induction: true}}
}

// wholeRuns gives nil for a theorem that has no lowering.
func wholeRuns(ctx context.Context, p problem, options lower.Options) (*system.System, error) {
	options.Whole, options.Modal = true, modal.Decide
	sys, err := lower.Theorem(ctx, p.file, p.theorem, options)
	if _, unsupported := errors.AsType[*lower.Unsupported](err); unsupported || ctx.Err() != nil {
		return nil, nil
	}
	return sys, err
}

func searchWith(ctx context.Context, c Case, p problem, options lower.Options, seen func(*system.System)) opinion {
	sys, err := wholeRuns(ctx, p, options)
	switch {
	case err != nil:
		return faulty("an error in the lowering", err)
	case sys == nil:
		return opinion{}
	}
	seen(sys)
	return search(ctx, c, p, sys)
}

func search(ctx context.Context, c Case, p problem, sys *system.System) opinion {
	outcome, err := explore.Search(ctx, sys, explore.Options{Jobs: 1, NoReduction: true, CacheAtOnce: true, MaxStates: 10_000})
	switch {
	case err != nil:
		return faulty("an error in the search", err)
	case outcome.Kind == explore.Empty:
		return opinion{valid: eval.True}
	case outcome.Kind != explore.Found:
		return opinion{}
	}
	run, err := sys.Run(outcome.Path)
	if err != nil {
		return faulty("a path that cannot be run", err)
	}
	switch j := eval.Replay(ctx, p.file, p.theorem, run); {
	case j.Outcome == eval.Refutes:
		return opinion{valid: eval.False, detail: oneLine(run)}
	case sys.Inexact != "" || ctx.Err() != nil:
		return opinion{}
	case j.Outcome == eval.Undecided && mentions(c.String(), "box", "diamond", "int", "2000"):
		return opinion{} // the evaluator cannot try all runs, or all integers
	default:
		return faulty("a counterexample that is "+j.Outcome.String(), j.Reason+"\n"+oneLine(run))
	}
}
