package soak

import (
	"context"
	"errors"
	"time"

	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/lower/pass"
	"github.com/parvc/parvc/search/modal"
)

// Passes compares each optimisation with its input. It searches the system of the rules alone, and
// again as each optimisation in turn is switched on. It passes those whose two sides were both decided to compared.
func Passes(compared func(pass.Name)) *Judge {
	decide := func(ctx context.Context, c Case, p problem) opinion {
		var last opinion
		names := pass.Names()
		for on := range len(names) + 1 {
			now := searchWithout(ctx, c, p, names[on:])
			switch {
			case now.fault != "":
				return now
			case now.valid == eval.Unknown || last.valid == eval.Unknown:
			case now.valid != last.valid:
				return faulty("a verdict that a pass changes", names[on-1])
			default:
				compared(names[on-1])
			}
			last = now
		}
		return last
	}
	return &Judge{Name: "normal form, pass by pass", Every: 13, Share: 50, timeout: 2 * time.Second, applies: func(c Case) bool { return c.Family != Static }, decide: decide}
}

func searchWithout(ctx context.Context, c Case, p problem, without pass.Set) opinion {
	sys, err := lower.Theorem(ctx, p.file, p.theorem, lower.Options{Whole: !alwaysGoesOn(c, p) || !c.isClosed(), Modal: modal.Decide, Without: without})
	if _, unsupported := errors.AsType[*lower.Unsupported](err); unsupported || ctx.Err() != nil {
		return opinion{}
	}
	if err != nil {
		return faulty("an error in the lowering", err)
	}
	outcome, err := explore.Search(ctx, sys, explore.Options{Jobs: 1, NoReduction: true, MaxStates: 10_000})
	switch {
	case err != nil:
		return faulty("an error in the search", err)
	case outcome.Kind == explore.Empty:
		return opinion{valid: eval.True}
	case outcome.Kind == explore.Found && sys.Inexact == "":
		return opinion{valid: eval.False}
	default:
		return opinion{}
	}
}
