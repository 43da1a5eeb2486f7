// Package bmc looks for counterexamples with an SMT solver, by unrolling a transition system step by
// step. It takes a system and gives paths: to a final transition, round a fair loop, or into a set of
// states that a fair loop cannot leave. It never proves anything, and its paths still need a replay.
package bmc

import (
	"context"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Options steer a search.
type Options struct {
	Solver *solver.Command
	Memory int64 // bytes, for its solvers together; 0 for no limit
	Log    logrus.FieldLogger

	// Exact tries every order of independent steps and never leaps over the rounds of a loop. It is slower.
	Exact bool

	// Progress, if set, is told after each round how deep Search has got, and whether it has had to pass
	// over a path with a number that is not rational.
	Progress func(depth int, irrational bool)
}

// start runs a solver with the given share of the memory.
func (o Options) start(ctx context.Context, share int64) (*solver.Solver, error) {
	return solver.Start(ctx, o.Solver, solver.Options{Memory: o.Memory / share, Log: o.Log})
}

// Search calls accept with each counterexample that it finds, short ones first, and returns nil once
// accept returns true or nothing is left to try. Otherwise it goes on until the context is done, or
// returns solver.ErrMemory or a *solver.Fault.
func Search(ctx context.Context, sys *system.System, options Options, accept func(*system.Path) bool) error {
	sys = system.Slice(sys)
	smt, err := options.start(ctx, 2)
	if err != nil {
		return err
	}
	defer smt.Close()
	recurrence := &recurrence{ctx: ctx, options: options}
	defer recurrence.close()
	plain := newSearch(ctx, sys, smt, options, recurrence, accept)
	plain.begin(false)
	leaping := newAccelerator(plain)
	defer leaping.close()

	var plainTime, leapingTime time.Duration
	for !plain.accepted && (!plain.exhausted || leaping.useful()) {
		started := clock.Now()
		if leaping.useful() && (plain.exhausted || leapingTime*leaping.patience() < plainTime && plain.isSlow(plainTime)) {
			err = leaping.round()
			leapingTime += clock.Since(started)
		} else {
			err = plain.round()
			plainTime += clock.Since(started)
		}
		if err != nil {
			return err
		}
		if options.Progress != nil {
			options.Progress(plain.depth(), plain.irrational)
		}
	}
	return nil
}

// Follow looks for a path that agrees with the given values in each of its states, and takes a
// final transition from the last. It gives nil if it finds none.
func Follow(ctx context.Context, sys *system.System, options Options, states []ir.Bindings) (*system.Path, error) {
	smt, err := options.start(ctx, 1)
	if err != nil {
		return nil, err
	}
	defer smt.Close()
	u := newUnrolling(sys, smt)
	for i, state := range states {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if i > 0 {
			u.extend(nil)
		}
		u.pin(state)
	}
	goal := u.finals(u.depth())
	if answer, err := smt.Check(0, goal); answer != solver.Sat {
		return nil, err
	}
	outline, err := u.outline(u.depth(), true)
	if err != nil {
		return nil, unlessUnreadable(err)
	}
	return u.flesh(outline, goal)
}
