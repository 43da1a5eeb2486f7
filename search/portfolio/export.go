package portfolio

import (
	"context"
	"errors"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/modal"
	"github.com/parvc/parvc/search/points"
)

// Declarations decides only what the declarations of a file claim, which a lowered system takes
// for granted. The result is nil if they all hold, and else it and the error are those of Verify.
func Declarations(ctx context.Context, file *ir.File, theorem *ir.Theorem, options Options) (*Result, error) {
	v := newVerifier(options)
	defer v.drain()
	ctx, stop := v.bounded(ctx)
	defer stop()
	j, started := v.newJob(file, theorem), clock.Now()
	j.kernel = verdict.Open(file, theorem)
	claims, err := j.settleClaims(ctx)
	if err != nil {
		return nil, err
	}
	for _, f := range claims {
		if !f.empty() {
			r := j.conclude(ctx, &findings{claims: claims})
			r.Elapsed = clock.Since(started)
			return r, nil
		}
	}
	return nil, nil
}

// Lower gives the system of a theorem, without its lemmas, within the limits of time and memory.
func Lower(ctx context.Context, file *ir.File, theorem *ir.Theorem, options Options) (*system.System, error) {
	return lowerWithin(ctx, file, theorem, options, func(context.Context) lower.Guesser { return nil })
}

// LowerForOthers is Lower for other tools, which cannot follow a monitor. It has a simulation in the place of one.
func LowerForOthers(ctx context.Context, file *ir.File, theorem *ir.Theorem, options Options) (*system.System, error) {
	return lowerWithin(ctx, file, theorem, options, points.BestOrFirst)
}

func lowerWithin(ctx context.Context, file *ir.File, theorem *ir.Theorem, options Options, guess func(context.Context) lower.Guesser) (*system.System, error) {
	ctx, stop := newVerifier(options).bounded(ctx)
	defer stop()
	sys, err := lower.Theorem(ctx, file, theorem, lower.Options{Guess: guess(ctx), Without: options.Without, Modal: modal.Decider(options.Solver).Decide})
	if err != nil && ctx.Err() != nil {
		return nil, errors.New(whyEnded(ctx))
	}
	return sys, err
}
