package portfolio

import (
	"context"
	"slices"

	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/sizes"
)

// The budget of the search for races. It is not a time, so a verdict does not depend on the machine.
const (
	unfusedStates       = 200_000
	unfusedFamilyStates = 5000 // at each size
	unfusedSizes        = 6    // the first ones, for each family
	unfusedGuesses      = 3    // larger ones, near the numbers in the theorem
	unfusedLargest      = 64
	unfusedUndecided    = 2 // sizes, after which no larger one is tried
)

// An unfusing is the outcome of the search for a counterexample in which tests take steps of their own.
type unfusing struct {
	race    *verdict.Witness
	settled bool // there is a race, or surely none
}

// unfuse looks for a race in a theorem that has been proved. Of a family it sees only a few sizes.
func (j *job) unfuse(ctx context.Context, unfused *verdict.Case) unfusing {
	j.status("looking for races")
	space := j.space()
	if space == nil {
		return j.unfuseWithin(ctx, unfused, unfusedStates)
	}
	undecided := 0
	for _, size := range sizesForRaces(space) {
		at := j.instance(space, size)
		if at == nil || at.kernel.Unfused() == nil {
			continue
		}
		found := at.unfuseWithin(ctx, at.kernel.Unfused(), unfusedFamilyStates)
		if found.race != nil {
			return unfusing{at.Lift(found.race), true}
		}
		if !found.settled && size.Total() > 1 {
			undecided++
		}
		if undecided == unfusedUndecided*len(space.Vars)*len(space.Vars) {
			break
		}
	}
	return unfusing{}
}

func sizesForRaces(space *sizes.Space) []sizes.Size {
	first := space.Smallest(unfusedSizes * len(space.Vars) * len(space.Vars))
	guesses := slices.DeleteFunc(space.Guesses(0), func(guess sizes.Size) bool {
		return guess.Total() > unfusedLargest || slices.ContainsFunc(first, func(size sizes.Size) bool { return slices.Equal(size, guess) })
	})
	return append(first, guesses[:min(len(guesses), unfusedGuesses)]...)
}

func (j *job) unfuseWithin(ctx context.Context, unfused *verdict.Case, states int) unfusing {
	for _, whole := range []bool{false, true} {
		problem, err := unfused.Lower(ctx, j.lowering(lower.Options{Whole: whole}))
		if err != nil {
			break
		}
		outcome := j.glance(ctx, problem.System(), states)
		if outcome.Kind != explore.Found {
			return unfusing{settled: outcome.Kind == explore.Empty}
		}
		run, err := problem.Run(outcome.Path)
		if err != nil {
			break
		}
		judgement, witness := unfused.Replay(ctx, run)
		if witness != nil {
			return unfusing{shorten(ctx, unfused, &candidate{Explore, true, run, judgement, witness}).witness, true}
		}
		if !isPrefix(run) {
			break
		}
	}
	return unfusing{}
}

// restsOnFusedTests is the remark on a proof for which the search for races ended undecided.
func (j *job) restsOnFusedTests() Remark {
	return Remark{
		Span:    j.theorem.Unfused().Legend.Cuts[0].Span,
		Message: "the proof rests on fused tests, such as this one; a short search found no race, and `under split` asks for a proof that there is none",
	}
}
