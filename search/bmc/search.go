package bmc

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

const (
	firstLimit   = time.Second
	mostMoves    = 400_000 // in one unrolling
	mostAttempts = 6       // for one kind of counterexample, at one depth and in one round
)

// A search deepens one unrolling round by round.
type search struct {
	*unrolling
	ctx        context.Context
	options    Options
	recurrence *recurrence
	accept     func(*system.Path) bool

	cycles   *cycles // nil if no loop is of interest
	ordering *ordering
	targets  []*target
	scouted  *target        // of kind counting, or nil
	scouting *ir.Term       // each of its goals implies this
	tried    map[string]int // how often a recurrent set was sought for each sequence of transitions

	limit               time.Duration // for one query
	took                time.Duration // the last round
	accepted, exhausted bool
}

// A target is a kind of counterexample, with the depths at which it has not been ruled out.
type target struct {
	kind kind
	open []goal
}

type kind uint8

const (
	final    kind = iota
	lasso         // a fair loop that repeats its data
	drifting      // a fair loop whose data moves away from its tests
	anyLoop       // any other fair loop
	counting      // no counterexample, but a loop that changes its data, to be made a leap
)

type goal struct {
	depth    int
	holds    *ir.Term // a proposition
	attempts int
}

// A find is a way to meet a goal.
type find struct {
	goal    goal
	outline outline
	loop    int      // where its loop starts, or -1
	shape   *ir.Term // says all of the above
}

func newSearch(ctx context.Context, sys *system.System, smt *solver.Solver, options Options, r *recurrence, accept func(*system.Path) bool) *search {
	return &search{
		unrolling: newUnrolling(sys, smt), ctx: ctx, options: options, recurrence: r, accept: accept,
		tried: map[string]int{}, limit: firstLimit, scouting: proposition("scouting"),
	}
}

// begin sets the targets up. With allLoops, a loop may hold transitions that no fair loop does.
func (s *search) begin(allLoops bool) {
	s.targets = []*target{{kind: final}}
	recurring := s.system.Recurring()
	if slices.Contains(recurring, true) {
		s.targets = append(s.targets, &target{kind: lasso})
		if s.system.Inexact == "" && len(controlSlots(s.system)) < len(s.system.Slots) {
			s.targets = append(s.targets, &target{kind: drifting}, &target{kind: anyLoop})
		}
	}
	if allLoops {
		recurring = ir.Map(s.system.Transitions, func(t *system.Transition) bool { return !isLeap(t) })
	}
	if slices.Contains(recurring, true) {
		s.cycles = newCycles(s.unrolling, recurring)
	}
	if !s.options.Exact {
		s.ordering = newOrdering(s.system)
	}
	s.open(s.targets[0], s.finals(0))
}

// isSlow reports whether plain unrolling has had its chance.
func (s *search) isSlow(spent time.Duration) bool {
	return spent > 200*time.Millisecond || s.depth() > 30
}

func (s *search) open(t *target, formula *ir.Term) {
	if formula != ir.False {
		t.open = append(t.open, goal{depth: s.depth(), holds: s.implying(formula)})
	}
}

// implying is a new proposition that implies a formula.
func (s *search) implying(formula *ir.Term) *ir.Term {
	p := proposition("goal")
	s.solver.Assert(ir.Implies(p, formula))
	return p
}

// deepen adds one step, and the goals at its end.
func (s *search) deepen() {
	s.extend(nil)
	depth, loopStarts, fair := s.depth(), ir.False, ir.False
	if s.cycles != nil {
		s.cycles.follow()
		loopStarts, fair = s.cycles.enters[depth-1], s.cycles.fair()
	}
	if s.ordering != nil && depth > 1 {
		for _, sorted := range s.ordering.sorted(s.frames[depth-2].steps, s.frames[depth-1].steps) {
			s.solver.Assert(ir.Or(loopStarts, sorted))
		}
	}
	if len(s.targets) > 1 && fair != ir.False {
		fair = s.implying(fair)
	}
	if s.scouted != nil {
		s.open(s.scouted, ir.And(s.scouting, s.cycles.returns(), ir.Not(s.cycles.repeats())))
	}
	for _, t := range s.targets {
		switch t.kind {
		case final:
			s.open(t, s.finals(depth))
		case lasso:
			s.open(t, ir.And(fair, s.cycles.repeats()))
		case drifting:
			s.open(t, ir.And(fair, s.cycles.drifts()))
		case anyLoop:
			s.open(t, fair)
		}
	}
}

// stride is how many steps the next round adds: many while that is cheap, since a find is shortened afterwards.
func (s *search) stride() int {
	if s.took < 100*time.Millisecond {
		return max(3, s.depth()/2)
	}
	return max(1, s.depth()/6)
}

func (s *search) round() error {
	if err := s.grow(); err != nil {
		return err
	}
	return s.hunt()
}

func (s *search) grow() error {
	for range s.stride() {
		if s.ctx.Err() != nil {
			return s.ctx.Err()
		}
		if s.frames[s.depth()].reached != ir.False && s.size < mostMoves {
			s.deepen()
		}
	}
	return nil
}

// hunt pursues each target.
func (s *search) hunt() error {
	started := clock.Now()
	for _, t := range s.targets {
		if err := s.pursue(t); err != nil || s.accepted {
			return err
		}
	}
	s.took = clock.Since(started)
	if s.options.Log != nil {
		s.options.Log.WithField("depth", s.depth()).WithField("took", s.took).Debug("bounded search")
	}
	return s.checkProgress()
}

// checkProgress notices when no path is as long as the unrolling, or it can grow no more.
func (s *search) checkProgress() error {
	deepest := s.frames[s.depth()]
	if s.size < mostMoves {
		answer, err := s.check(deepest.reached)
		if answer != solver.Unsat {
			return err
		}
		deepest.reached = ir.False
	}
	s.exhausted = !slices.ContainsFunc(s.targets, func(t *target) bool { return len(t.open) > 0 })
	return nil
}

// check gives later queries more time if this one ran out of it.
func (s *search) check(assumption *ir.Term) (solver.Answer, error) {
	answer, err := s.solver.Check(s.limit, assumption)
	if answer == solver.Unknown && err == nil {
		switch s.solver.Reason() {
		case solver.ReasonMemory:
			err = solver.ErrMemory
		case solver.ReasonTime:
			s.limit *= 2
		}
	}
	return answer, err
}
