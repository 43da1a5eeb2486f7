package portfolio

import (
	"context"
	"time"

	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/sizes"
)

const (
	firstPlans   = 12
	firstGuess   = 16 // the largest size that the first round guesses with no reason
	mostSearched = 16 // at a larger size no search of states will find a shorter run
)

// sweep walks large sizes, with twice the plans of the round before, and sizes up to four times as large.
func (l *ladder) sweep(ctx context.Context, round int) {
	if round == 0 {
		problem, err := l.kernel.Lower(ctx, l.lowering(lower.Options{}))
		if err == nil && len(problem.System().Families()) > 0 && problem.System().Monitor == nil {
			l.general, l.sweeper = problem, sizes.NewSweeper(l.space, problem.System())
		}
	}
	if l.sweeper == nil {
		return
	}
	l.status("trying large sizes")
	share := l.pool.Join(effort{modesty: sizesModesty}.weigh(proverWeight), 1)
	hit := l.sweeper.Search(ctx, firstPlans<<round, firstGuess<<(2*round), func() {
		for share.Cores() == 0 && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
	})
	share.Leave()
	if hit == nil {
		return
	}
	if hit.Size.Total() <= mostSearched {
		if at := l.instance(l.space, hit.Size); at != nil {
			l.try(ctx, &rung{sizedJob: at}, []Engine{Explore}, firstStates<<(2*round+2), firstTime<<round)
		}
	}
	if l.least == nil {
		l.replay(ctx, hit)
	}
}

func (l *ladder) replay(ctx context.Context, hit *sizes.Hit) {
	l.status("replaying a run with " + l.space.Name(hit.Size))
	defer l.pool.Join(replayWeight, 1).Leave()
	run, err := l.general.Run(hit.Path)
	if err != nil {
		l.log.WithError(err).Debug("a walk cannot be run")
		return
	}
	judgement, witness := l.kernel.Replay(ctx, run)
	l.log.WithField("size", l.space.Name(hit.Size)).WithField("replay", judgement.Outcome).Debug("a walk has a path; ", judgement.Reason)
	if witness != nil {
		l.keep(hit.Size, &finding{system: l.general.System(), candidate: &candidate{Explore, true, run, judgement, witness}})
		l.settled()
	}
}
