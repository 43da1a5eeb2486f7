package portfolio

import (
	"context"
	"errors"
	"time"

	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/schedule"
)

// executedLimit is for one sequent of a symbolic execution, which the other schedules wait for.
const executedLimit = 5 * time.Second

// likeliestSchedule is never interrupted to make room for the others, which would lose its work.
func (r *race) likeliestSchedule(ctx context.Context) error {
	plans, err := r.planned(ctx)
	if len(plans) == 0 {
		return err
	}
	return r.schedules(ctx, plans[:1])
}

func (r *race) otherSchedules(ctx context.Context) error {
	plans, err := r.planned(ctx)
	if err != nil {
		return err
	}
	if proved, err := r.executed(ctx, plans); proved || err != nil || len(plans) == 0 {
		return err
	}
	return r.schedules(ctx, plans[1:])
}

func (r *race) planned(ctx context.Context) (_ []schedule.Plan, err error) {
	if !r.NoReduction {
		r.planning.Do(func() { r.plans, err = schedule.Plans(ctx, r.sliced(), r.scheduling()) })
	}
	return r.plans, err
}

func (r *race) scheduling() invariant.Options {
	return invariant.Options{Options: r.asking(Schedule)}
}

func (r *race) schedules(ctx context.Context, plans []schedule.Plan) error {
	found, err := schedule.Search(ctx, r.sliced(), plans, r.scheduling())
	if err != nil || !found.Safe {
		return err
	}
	return r.offerProof(ctx, Schedule, r.problem, found.Proof, found.Method)
}

// executed tries symbolic execution. Its claim is made with no solver, so it is no obstacle if that does not check.
func (r *race) executed(ctx context.Context, plans []schedule.Plan) (proved bool, err error) {
	claim := schedule.Execute(ctx, r.sliced(), plans)
	if claim == nil {
		return false, nil
	}
	options := r.checking(Schedule)
	options.Limit = executedLimit
	err = r.submit(ctx, Schedule, r.problem, claim, "symbolic execution through "+count(len(claim.Nodes), "configuration"), options)
	if unconfirmed, ok := errors.AsType[*verdict.Unconfirmed](err); ok {
		if unconfirmed.Second {
			r.noteUnconfirmed(Schedule, unconfirmed)
		}
		r.log.WithField("open", unconfirmed.Open.About).Debug("symbolic execution proves nothing")
		return false, nil
	}
	return err == nil, err
}
