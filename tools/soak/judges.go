package soak

import (
	"context"
	"time"

	"github.com/parvc/parvc/kernel/eval"
)

func finite(c Case) bool { return !c.sampled }

func sampled(c Case) bool { return c.sampled }

// The judges that use the reference evaluator alone.
var (
	// Evaluator searches all the runs from each first state. Where it samples those, it can only refute.
	Evaluator = &Judge{Name: "evaluator", Every: 1, Share: 66, timeout: 5 * time.Second,
		decide: func(ctx context.Context, c Case, p problem) opinion {
			if c.sampled {
				return opinion{valid: min(p.valid(withBudget(ctx, 100)), eval.Unknown)}
			}
			return opinion{valid: p.valid(withBudget(ctx, 500))}
		}}

	// Hunt is the second opinion with a larger budget. It draws the values that Evaluator lacks.
	Hunt = &Judge{Name: "evaluator, hunting", Every: 1, Share: 20, timeout: 5 * time.Second, applies: sampled,
		decide: func(ctx context.Context, _ Case, p problem) opinion {
			if run := eval.Hunt(ctx, p.file, p.theorem, 5*eval.HuntBudget); run != nil {
				return opinion{valid: eval.False, detail: oneLine(run)}
			}
			return opinion{}
		}}

	// OneRun judges the only run of a pinned theorem by the definitions of the operators.
	OneRun = &Judge{Name: "evaluator, on the pinned run", Every: 1, Share: 80, timeout: time.Second,
		applies: func(c Case) bool { return c.run != nil },
		decide: func(ctx context.Context, c Case, p problem) opinion {
			return opinion{valid: -p.refutes(ctx, c.run.in(p))}
		}}

	// ShortRuns replays every short run, and so can only refute.
	ShortRuns = &Judge{Name: "evaluator, on all short runs", Every: 40, Share: 10, timeout: 300 * time.Millisecond,
		applies: func(c Case) bool { return dataFeatures[c.Family] == nil },
		decide: func(ctx context.Context, _ Case, p problem) opinion {
			if p.bruteForce(ctx, 40) {
				return opinion{valid: eval.False}
			}
			return opinion{}
		}}
)
