package portfolio

import (
	"cmp"
	"context"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/backend/cores"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/search/bmc"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/search/outline"
	"github.com/parvc/parvc/search/pdr"
	"github.com/parvc/parvc/search/rank"
	"github.com/parvc/parvc/search/sample"
	"github.com/parvc/parvc/search/spacer"
)

// mostSpurious is how many paths of the bounded search may fail their replay.
const mostSpurious = 25

func (r *race) explore(ctx context.Context) error {
	var outlook forecast
	share := cores.Of(ctx)
	first := share.Weight()
	outcome, certificate, err := r.problem.Explore(ctx, explore.Options{
		Jobs: r.Jobs, Memory: r.memory(Explore), MaxStates: r.mostStates, NoReduction: r.NoReduction, Log: r.log,
		Dive: sample.Dive, Workers: share.Cores, Sampling: r.endHeadStart,
		Progress: func(now explore.Progress) {
			var others float64
			elapsed := clock.Since(r.began)
			ends := outlook.ends(now, elapsed)
			r.change(func() {
				r.states, r.waiting, r.exact, others = now.States, now.Waiting, now.Exact, r.weights-first
				if ends {
					r.expected = clock.Now()
				}
			})
			if weight := r.exploreWeight(ends, elapsed, first, others); weight != share.Weight() {
				r.log.WithField("progress", now).WithField("weight", weight).Debug("explore is reweighed")
				share.Reweigh(weight)
			}
		},
	})
	r.change(func() { r.states = max(r.states, outcome.States) })
	switch {
	case err != nil:
		return &Panic{Value: err.Error()}
	case outcome.Kind == explore.Found:
		r.offerPath(ctx, Explore, outcome.Path)
	case certificate != nil:
		r.exhaust(&proof{certificate, Explore, exhaustiveMethod(outcome)})
	case outcome.Reason == explore.Memory:
		r.noteObstacle(string(r.memoryLimit()))
	case outcome.Reason != explore.Cancelled && (r.Solver == nil || len(r.engines) == 1):
		r.noteObstacle(string(outcome.Reason))
	}
	return nil
}

// exhaust notes that the kernel has seen every state.
func (r *race) exhaust(p *proof) {
	r.change(func() { r.found.proof = cmp.Or(r.found.proof, p) })
	r.stopRefuters()
	if !r.certify || r.Solver == nil {
		r.stop()
		return
	}
	r.entered.Go(func() { r.enter(tableSearch) })
	if r.CertifyTime > 0 {
		time.AfterFunc(r.CertifyTime, r.stop)
	}
}

func (r *race) houdini(ctx context.Context) error {
	learn := func(found invariant.Findings) {
		if found.Proof == nil {
			return
		}
		r.change(func() {
			r.found.attempt, r.found.wrong, r.found.unproved = found.Proof, found.Wrong, found.Unproved
			r.known = cmp.Or(found.Known, r.known)
		})
	}
	options := invariant.Options{Options: r.asking(Houdini), Interim: learn, Stuck: r.wantClauses}
	found, err := findInvariants(ctx, r.sliced(), options, func(path *system.Path) bool { return r.offerPath(ctx, Houdini, path) })
	learn(found)
	if err != nil || !found.Safe {
		return err
	}
	return r.offerProof(ctx, Houdini, r.problem, found.Proof, found.Method)
}

// asking says how a search of one engine starts its solver.
func (r *race) asking(engine Engine) oracle.Options {
	return oracle.Options{Solver: r.Solver, Memory: r.memory(engine), Log: r.log}
}

// findInvariants looks for ranks too, where the system needs them.
func findInvariants(ctx context.Context, sys *system.System, options invariant.Options, accept func(*system.Path) bool) (invariant.Findings, error) {
	if !sys.SafetyOnly() {
		return rank.Settle(ctx, sys, options, accept)
	}
	found, err := outline.Search(ctx, sys, options)
	if err != nil || found.Safe {
		return found, err
	}
	if options.Interim != nil {
		options.Interim(found)
	}
	return invariant.Search(ctx, sys, options)
}

func (r *race) bounded(ctx context.Context) error {
	spurious := 0
	options := bmc.Options{Solver: r.Solver, Memory: r.memory(Bounded), Log: r.log, Exact: r.NoReduction}
	options.Progress = func(depth int, irrational bool) {
		r.change(func() { r.found.reach.depth, r.found.reach.irrational = depth, irrational })
	}
	return bmc.Search(ctx, r.problem.System(), options, func(path *system.Path) bool {
		spurious++
		return r.offerPath(ctx, Bounded, path) || spurious == mostSpurious
	})
}

func (r *race) spacer(ctx context.Context) error {
	return r.fromKnown(ctx, func(round context.Context, known *ir.Term) (bool, error) {
		outcome, err := spacer.Solve(round, r.sliced(), spacer.Options{Solver: r.Solver, Memory: r.memory(Spacer), Log: r.log, Known: known})
		switch {
		case outcome.Proof != nil:
			return true, r.offerProof(ctx, Spacer, r.problem, outcome.Proof, "invariants from Spacer")
		case outcome.Path != nil:
			r.offerPath(ctx, Spacer, outcome.Path)
			return true, nil
		}
		return false, err
	})
}

// preconditions learns clauses from those of the final transitions.
func (r *race) preconditions(ctx context.Context) error {
	return r.fromKnown(ctx, func(round context.Context, known *ir.Term) (bool, error) {
		found, err := pdr.Search(round, r.sliced(), known, r.asking(Houdini))
		if found == nil {
			return false, err
		}
		return true, r.offerProof(ctx, Houdini, r.problem, found, clausesMethod(found))
	})
}

// fromKnown runs a search for safety that builds on the invariant at hand. It starts that afresh when a better one is
// known, but each time only after as long again as the race has lasted.
func (r *race) fromKnown(ctx context.Context, search func(round context.Context, known *ir.Term) (settled bool, err error)) error {
	for r.safetyOnly() && ctx.Err() == nil {
		known := r.invariant()
		round, stop := context.WithCancel(ctx)
		go func() {
			for round.Err() == nil && r.invariant() == known {
				sleep(round, max(clock.Since(r.began), time.Second))
			}
			stop()
		}()
		settled, err := search(round, known)
		outdated := round.Err() != nil
		stop()
		if settled || !outdated {
			return err
		}
	}
	return nil
}

func (r *race) invariant() *ir.Term {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.known
}
