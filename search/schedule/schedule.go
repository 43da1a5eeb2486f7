// Package schedule looks for a proof of one convenient schedule, where the steps of a system commute.
// It takes a system in which no infinite path is fair, finds the steps that may as well come first,
// and has package invariant try the system under several schedules of those: in lockstep, or one branch
// after another. It gives a proof with a reduction, which has not been checked.
package schedule

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/cores"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/execute"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/vcgen"
)

const (
	firstBudget = 750 * time.Millisecond
	growth      = 3
)

// Plans are the schedules worth trying, the likelier first. Its errors are those of invariant.Search.
func Plans(ctx context.Context, sys *system.System, options invariant.Options) ([]Plan, error) {
	if !sys.SafetyOnly() {
		return nil, nil
	}
	found, err := findMovers(ctx, sys, options)
	if err != nil {
		return nil, err
	}
	plans := distinct(sys, found.plans())
	if options.Log != nil {
		options.Log.WithField("plans", ir.Map(plans, func(p Plan) string { return p.name })).Debug("schedules")
	}
	return plans, nil
}

// Search tries some plans in turn, with growing budgets, until one is Safe, none is left or the
// context is done. Other findings say nothing. Its errors are those of invariant.Search.
func Search(ctx context.Context, sys *system.System, plans []Plan, options invariant.Options) (invariant.Findings, error) {
	nothing := invariant.Findings{Known: ir.True}
	options.Interim, options.Aligned = nil, true
	open := ir.Map(plans, func(p Plan) *trial { return &trial{Plan: p, whole: sys} })
	for budget := firstBudget; len(open) > 0; budget *= growth {
		var again []*trial
		for _, p := range open {
			findings, err := p.try(ctx, options, budget, len(open) == 1)
			switch {
			case findings.Safe:
				return findings, nil
			case errors.Is(err, errOutOfTime):
				again = append(again, p)
			case err != nil:
				return nothing, err
			}
		}
		open = again
	}
	return nothing, nil
}

// Execute is execute.Claim under the first of some plans in which no branches take turns, if there is one.
func Execute(ctx context.Context, sys *system.System, plans []Plan) *vcgen.Proof {
	at := slices.IndexFunc(plans, func(p Plan) bool { return p.serial })
	if at < 0 {
		return execute.Claim(ctx, sys)
	}
	proof := execute.Claim(ctx, plans[at].scheduled(sys))
	if proof != nil {
		proof.System, proof.Reduction = sys, plans[at].Reduction
	}
	return proof
}

// A Plan is a schedule, with words for it.
type Plan struct {
	name    string
	level   *ir.Term // holds where no branch is ahead of another
	serial  bool     // no branches take turns
	follows bool     // some branches go whenever they are ready
	*vcgen.Reduction
}

// distinct drops the plans that restrict nothing, or do just what an earlier one does.
func distinct(sys *system.System, plans []Plan) []Plan {
	same := func(t, u *system.Transition) bool { return t.Guard == u.Guard }
	var kept []Plan
	var systems []*system.System
	for _, p := range plans {
		reduced := p.Apply(sys)
		repeats := slices.ContainsFunc(systems, func(other *system.System) bool {
			return slices.EqualFunc(reduced.Transitions, other.Transitions, func(t, u *system.Transition) bool {
				return same(t, u) && slices.Equal(t.Updates, u.Updates)
			})
		})
		if !repeats && !slices.EqualFunc(reduced.Transitions, sys.Transitions, same) {
			kept, systems = append(kept, p), append(systems, reduced)
		}
	}
	return kept
}

// A trial is a plan for a system, with what is kept from one budget to the next.
type trial struct {
	Plan
	whole   *system.System
	subject *system.System // nil until it is prepared
	fused   *fusion        // nil if the subject is the scheduled system itself
}

// scheduled is the system that keeps to the plan, with the turn as the counter of one more thread.
func (p Plan) scheduled(sys *system.System) *system.System {
	reduced := p.Apply(sys)
	turns, _ := p.Turn.Type.Count()
	scheduler := &system.Thread{Counter: p.Turn, Own: []*ir.Var{p.Turn}, Active: ir.True}
	scheduler.Locations = slices.Repeat([]system.Location{{Waits: ir.False}}, turns)
	reduced.Threads = append(slices.Clip(reduced.Threads), scheduler)
	return reduced
}

func (t *trial) prepare(ctx context.Context, options invariant.Options) error {
	reduced := t.scheduled(t.whole)
	fused, err := t.blocksOf(ctx, reduced, options)
	if err != nil {
		return err
	}
	t.fused = fused
	t.subject = reduced
	if t.fused != nil {
		t.subject = t.fused.system()
	}
	return nil
}

var errOutOfTime = errors.New("the plan has had its turn")

// interruptible runs some work, and gives errOutOfTime if that calls its interrupt.
func interruptible(ctx context.Context, work func(ctx context.Context, interrupt func()) error) error {
	limited, cancel := context.WithCancel(ctx)
	defer cancel()
	err := work(limited, cancel)
	if limited.Err() != nil && ctx.Err() == nil {
		return errOutOfTime
	}
	return err
}

// within runs some work for at most a budget of the search's own time, unless it is the last that is left.
func within(ctx context.Context, budget time.Duration, last bool, work func(context.Context) error) error {
	return interruptible(ctx, func(ctx context.Context, interrupt func()) error {
		if !last {
			defer cores.Of(ctx).AfterFunc(budget, interrupt)()
		}
		return work(ctx)
	})
}

// try gives the preparation a larger budget of its own, since all of it is lost if it is stopped.
func (t *trial) try(ctx context.Context, options invariant.Options, budget time.Duration, last bool) (found invariant.Findings, err error) {
	if t.subject == nil {
		if err := within(ctx, 2*budget, last, func(ctx context.Context) error { return t.prepare(ctx, options) }); err != nil {
			return found, err
		}
	}
	err = within(ctx, growth*budget, last, func(ctx context.Context) (err error) {
		found, err = t.search(ctx, options, budget, last)
		return err
	})
	if options.Log != nil {
		options.Log.WithFields(logrus.Fields{"plan": t.name, "transitions": len(t.subject.Transitions), "safe": found.Safe}).Debug("schedule")
	}
	if !found.Safe {
		return found, err
	}
	proof, reduction := found.Proof, *t.Reduction
	if t.fused != nil {
		proof, reduction.Stops = t.fused.spread(vcgen.Total(proof.States())), t.fused.stop
	}
	proof.System, proof.Reduction = t.whole, &reduction
	return invariant.Findings{Safe: true, Proof: proof, Method: found.Method + ", with " + t.name, Known: ir.True}, nil
}

// search stops at its budget only once some generator has failed, since the right plan mostly needs just the first.
func (t *trial) search(ctx context.Context, options invariant.Options, budget time.Duration, last bool) (found invariant.Findings, err error) {
	err = interruptible(ctx, func(ctx context.Context, interrupt func()) (err error) {
		var reasons atomic.Int32
		complain := func() {
			if reasons.Add(1) == 2 && !last {
				interrupt()
			}
		}
		options.Weak = sync.OnceFunc(complain)
		defer cores.Of(ctx).AfterFunc(budget, complain)()
		found, err = invariant.Search(ctx, t.subject, options)
		return err
	})
	return found, err
}
