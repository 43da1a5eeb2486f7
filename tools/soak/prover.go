package soak

import (
	"context"
	"fmt"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/portfolio"
)

var exploring = portfolio.Options{Jobs: 1, Engines: []portfolio.Engine{portfolio.Explore}}

// Concrete lists the judges that run the prover with no solver.
func Concrete() []*Judge {
	unreduced, parallel := exploring, exploring
	unreduced.NoReduction, parallel.Jobs = true, 4
	return []*Judge{
		prover("explore", 1, 500*time.Millisecond, finite, exploring),
		prover("explore, with data of no known size", 1, 300*time.Millisecond, sampled, exploring),
		prover("explore, unreduced", 5, time.Second, finite, unreduced),
		prover("explore, 4 jobs", 11, time.Second, finite, parallel),
		{Name: "explore, the negated goal", Every: 7, Share: 5, timeout: time.Second, applies: finite, decide: byNegation},
	}
}

// Symbolic lists the judges that run each engine alone with a solver, and all of them together.
func Symbolic(z3, cvc5 *solver.Command) []*Judge {
	alone := func(engine portfolio.Engine, smt *solver.Command, every int, timeout time.Duration) *Judge {
		options := portfolio.Options{Jobs: 1, Solver: smt, Engines: []portfolio.Engine{engine}}
		return prover(fmt.Sprintf("%s, %s", engine, smt.Name), every, timeout, nil, options)
	}
	const long, short = time.Second, 300 * time.Millisecond
	return []*Judge{
		alone(portfolio.Houdini, z3, 23, long), alone(portfolio.Houdini, cvc5, 101, long),
		alone(portfolio.Bounded, z3, 61, short), alone(portfolio.Bounded, cvc5, 151, short),
		alone(portfolio.Spacer, z3, 53, long), alone(portfolio.Schedule, z3, 13, short), alone(portfolio.General, z3, 17, short),
		prover("all engines, 2 jobs", 59, long, nil, portfolio.Options{Jobs: 2, Solver: z3}),
		prover("all engines, with data of no known size", 3, long, sampled, portfolio.Options{Jobs: 1, Solver: z3}),
	}
}

func prover(name string, every int, timeout time.Duration, applies func(Case) bool, options portfolio.Options) *Judge {
	decide := func(ctx context.Context, c Case, p problem) opinion {
		result, o := verify(ctx, p, options)
		switch {
		case o.fault != "" || result.Verdict() != verdict.Vacuous:
			return o
		case result.Unmet() != nil && !mentions(c.String(), "Raise", "Keep"):
			return faulty("vacuous, though every contract can be met", result.Method)
		case result.Unmet() != nil:
			return opinion{} // it says only that no counterexample was found
		case finite(c) && p.empty(ctx) == eval.False:
			return faulty("vacuous, though the givens have a run", result.Method)
		default:
			return o
		}
	}
	return &Judge{Name: name, Every: every, Share: share(options), timeout: timeout, applies: applies, decide: decide}
}

// share is the part of 100 cases that a prover should decide. Some engines serve only a few.
func share(options portfolio.Options) int {
	switch {
	case len(options.Engines) == 0 || options.Engines[0] == portfolio.Explore:
		return 40
	case options.Engines[0] == portfolio.Schedule || options.Engines[0] == portfolio.General:
		return 0
	default:
		return 15
	}
}

func verify(ctx context.Context, p problem, options portfolio.Options) (*portfolio.Result, opinion) {
	result := &portfolio.Result{}
	err := portfolio.Verify(ctx, p.file, []*ir.Theorem{p.theorem}, options, func(r *portfolio.Result) { result = r })
	switch {
	case err != nil && ctx.Err() == nil:
		return result, faulty("an error", err)
	case result.Fault != nil:
		return result, faulty("a fault", result.Fault)
	case result.Verdict() == verdict.Refuted:
		return result, opinion{valid: eval.False, detail: oneLine(result.Run)}
	case result.Verdict() != verdict.Unknown:
		return result, opinion{valid: eval.True, detail: result.Method}
	default:
		return result, opinion{detail: result.Reason}
	}
}

// byNegation finds a theorem false if the opposite goal is proved, and the givens are not empty.
func byNegation(ctx context.Context, c Case, _ problem) opinion {
	p, err := load(c.Negation())
	if err != nil {
		return opinion{}
	}
	result, o := verify(ctx, p, exploring)
	switch {
	case o.fault != "":
		return o
	case result.Verdict() == verdict.Proved && p.empty(ctx) == eval.False:
		return opinion{valid: eval.False, detail: "its negation is proved"}
	default:
		return opinion{}
	}
}
