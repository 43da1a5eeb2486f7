// Package verdicttest gets real decisions for tests that need one but do not care what it is about.
package verdicttest

import (
	"context"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
)

// Decision has the kernel decide a small theorem that has the given verdict.
func Decision(want verdict.Verdict) verdict.Decision {
	text := map[verdict.Verdict]string{
		verdict.Proved:  "var x: bool; theorem T; given x; show x;",
		verdict.Refuted: "var x: bool; theorem T; show x;",
		verdict.Vacuous: "var x: bool; theorem T; given x and not x; show x;",
	}[want]
	file, _ := frontend.Load("test.par", []byte(text), frontend.Options{})
	ctx, c := context.Background(), verdict.Open(file, file.Theorems[0])
	must(c.Claims(ctx))
	theorem := must(c.Lower(ctx, lower.Options{Whole: true}))
	givens := must(c.LowerGivens(ctx, func(*ir.Term) bool { return true }, lower.Options{}))
	outcome, proof, _ := theorem.Explore(ctx, explore.Options{})
	_, noRun, _ := givens.Explore(ctx, explore.Options{})
	evidence := verdict.Evidence{Certificates: []*verdict.Certificate{proof, noRun}}
	if outcome.Path != nil {
		_, evidence.Witness = c.Replay(ctx, must(theorem.Run(outcome.Path)))
	}
	return c.Decide(ctx, evidence)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
