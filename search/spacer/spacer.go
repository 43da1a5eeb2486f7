// Package spacer asks Z3's Horn engine whether a system can reach a final transition. It takes a
// transition system, and gives either invariants for vcgen to check or a path for the reference
// evaluator to replay. It says nothing of infinite paths.
package spacer

import (
	"context"
	"slices"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/horn"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/bmc"
	"github.com/parvc/parvc/vcgen"
)

// Options steer a search.
type Options struct {
	Solver *solver.Command
	Memory int64 // bytes; 0 for no limit
	Log    logrus.FieldLogger
	Known  *ir.Term // an invariant that has already been found, or nil
}

// An Outcome has a proof, a path, or neither if the engine gave up.
type Outcome struct {
	Proof *vcgen.Proof // no final transition is reachable; it has no rounds
	Path  *system.Path // it ends with a final transition
}

const (
	firstBudget = 400 * time.Millisecond
	growth      = 3
)

// An attempt is an encoding with settings for Z3. None is best on all systems.
type attempt struct {
	name     string
	encoding *encoding
	settings []string
}

// Solve tries several encodings in turn, with growing budgets, until one settles the matter, all
// have given up, or the context is done. It gives up at once if the solver is not Z3. Its errors
// are the context's, solver.ErrMemory and a *solver.Fault.
func Solve(ctx context.Context, sys *system.System, options Options) (Outcome, error) {
	if options.Solver == nil || !options.Solver.IsZ3() {
		return Outcome{}, nil
	}
	if options.Known == nil {
		options.Known = ir.True
	}
	s := &search{ctx: ctx, system: sys, options: options}
	open := s.attempts()
	for budget := firstBudget; len(open) > 0; budget *= growth {
		for _, a := range slices.Clone(open) {
			if len(open) == 1 {
				budget = 0
			}
			outcome, again, err := s.try(a, budget)
			if err != nil || outcome != (Outcome{}) {
				return outcome, err
			}
			if !again {
				open = slices.DeleteFunc(open, func(other *attempt) bool { return other == a })
			}
		}
	}
	return Outcome{}, s.shortfall
}

type search struct {
	ctx       context.Context
	system    *system.System
	options   Options
	shortfall error // why an attempt could not be finished
}

func (s *search) attempts() []*attempt {
	known := s.options.Known
	attempts := []*attempt{{name: "one predicate", encoding: onePredicate(s.system, known)}}
	if e := graph(s.ctx, s.system, known); e != nil {
		attempts = append(attempts, &attempt{name: "graph", encoding: e})
	}
	if e := oneHot(s.system, known); e != nil {
		attempts = append(attempts, &attempt{name: "one-hot", encoding: e})
	}
	return attempts
}

func (s *search) backend() solver.Options {
	return solver.Options{Memory: s.options.Memory, Log: s.options.Log}
}

// try reports whether the attempt is worth making again with more time.
func (s *search) try(a *attempt, budget time.Duration) (outcome Outcome, again bool, err error) {
	started := time.Now()
	result, err := horn.Solve(s.ctx, s.options.Solver, s.backend(), a.encoding.horn, budget, a.settings...)
	if s.options.Log != nil {
		s.options.Log.WithFields(logrus.Fields{"encoding": a.name, "answer": result.Answer, "took": time.Since(started)}).Debug("spacer")
	}
	switch {
	case err != nil:
	case result.Answer == solver.Sat:
		if result.Solution, err = s.confirm(a.encoding.horn, result.Solution); result.Solution != nil {
			outcome.Proof = a.encoding.proof(result.Solution)
		}
	case result.Answer == solver.Unsat && len(result.Derivation) > 0:
		options := bmc.Options{Solver: s.options.Solver, Memory: s.options.Memory, Log: s.options.Log}
		outcome.Path, err = bmc.Follow(s.ctx, s.system, options, ir.Map(result.Derivation, a.encoding.state))
	case result.Reason == solver.ReasonMemory:
		s.shortfall = solver.ErrMemory
	}
	return outcome, result.Reason == solver.ReasonTime, err
}
