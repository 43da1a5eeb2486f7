package portfolio

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// An entrant is a search, with its timing where every type is finite and where some is not.
type entrant struct {
	engine           Engine
	search           func(*race, context.Context) error
	refutes          bool // it looks for counterexamples, and so is stopped by a proof that there is none
	finite, infinite timing
}

// A timing says when a search starts, and how much of the cores it gets.
type timing struct {
	after  time.Duration
	weight float64
}

// The concrete search has a head start, so a small system needs no solver. On a finite one it is
// also the likeliest to win.
var entrants = []entrant{
	{Explore, (*race).explore, true, timing{0, 8}, timing{0, 2}},
	{Houdini, (*race).houdini, false, timing{150 * time.Millisecond, 2}, timing{25 * time.Millisecond, 5}},
	{General, (*race).general, false, timing{2 * time.Second, 1}, timing{2 * time.Second, 3}},
	{General, (*race).anySize, false, timing{400 * time.Millisecond, 3}, timing{60 * time.Millisecond, 3}},
	{General, (*race).summarised, false, timing{200 * time.Millisecond, 3}, timing{200 * time.Millisecond, 3}},
	{Houdini, (*race).quantified, false, timing{400 * time.Millisecond, 3}, timing{25 * time.Millisecond, 3}},
	{Bounded, (*race).bounded, true, timing{2 * time.Second, 0.5}, timing{100 * time.Millisecond, 1}},
	{Spacer, (*race).spacer, false, timing{3 * time.Second, 0.5}, timing{1500 * time.Millisecond, 0.5}},
	{Houdini, (*race).preconditions, false, timing{3 * time.Second, 0.5}, timing{2 * time.Second, 2}},
	{Schedule, (*race).likeliestSchedule, false, timing{4 * time.Second, 0.3}, timing{2 * time.Second, 2}},
	{Schedule, (*race).otherSchedules, false, timing{4 * time.Second, 0.2}, timing{3 * time.Second, 1.2}},
}

// speedUp divides the waits once the concrete search is not expected to win.
const speedUp = 5

func (e entrant) cores(jobs int) int {
	if e.engine == Explore {
		return jobs
	}
	return 1
}

func (r *race) timing(e entrant) timing {
	switch {
	case r.finite():
		return e.finite
	case e.engine == Schedule && r.shown && isAboutTheEnd(r.theorem.Goal.Term) && !isAnnotated(r.sliced()):
		return timing{e.infinite.after / favour / favour, e.infinite.weight * favour}
	default:
		return e.infinite
	}
}

// favour is how much more a schedule gets where the goal does not look at the steps, so that the most of them commute.
const favour = 4

// isAnnotated reports whether the author has begun a proof, which is then one of all interleavings.
func isAnnotated(sys *system.System) bool {
	return len(sys.Invariants) > 0 ||
		slices.ContainsFunc(sys.Transitions, func(t *system.Transition) bool { return t.Kind == system.Failure && t.Guard.Has(ir.HasQuantifier) })
}

func isAboutTheEnd(goal *ir.Term) bool {
	if goal.Op == ir.OpImplies {
		return isAboutTheEnd(goal.Args[1])
	}
	return goal.Op == ir.OpFinally
}

func (r *race) chooseEntrants() []entrant {
	if !slices.Contains(r.engines, Explore) || r.certify {
		r.endHeadStart()
	}
	if r.Solver == nil && !slices.Equal(r.engines, []Engine{Explore}) {
		r.found.obstacles = []string{"no SMT solver was found: " + solver.InstallAdvice}
	}
	all := slices.Clone(entrants)
	if len(r.problem.System().Families()) > 0 {
		all = r.familyEntrants()
	}
	return slices.DeleteFunc(all, func(e entrant) bool {
		return !slices.Contains(r.engines, e.engine) || e.engine != Explore && r.Solver == nil
	})
}

// waitTurn reports whether the search is still wanted when its time comes.
func (r *race) waitTurn(ctx context.Context, e entrant) bool {
	if after := r.timing(e).after; after > 0 && len(r.engines) > 1 {
		sleep(r.headStart, after)
		sleep(ctx, after/speedUp-clock.Since(r.began))
		for r.holdsBack(e, after) && ctx.Err() == nil {
			sleep(ctx, forecastTime/10)
		}
	}
	return ctx.Err() == nil
}

// unaidedTime is how long the concrete search goes on over infinite types, when it was to have the help of a solver.
const unaidedTime = 5 * time.Second

// withoutSolvers is called once no search that uses a solver is left.
func (r *race) withoutSolvers() {
	r.mu.Lock()
	lacking := r.Solver == nil || r.found.fault != nil
	r.mu.Unlock()
	sleep(r.refutable, unaidedTime)
	if lacking && len(r.engines) > 1 && r.refutable.Err() == nil && !r.finite() {
		r.noteObstacle("the search of states found no end to them; `--engine explore` lets it go on")
		r.stop()
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

// solverSearches is how many of the entrants use a solver.
const solverSearches = 10

// memory is what one search may use. Half is for the concrete search, and half for the solvers.
func (r *race) memory(engine Engine) int64 {
	all := r.Memory / int64(r.workers)
	if engine == Explore {
		return all / 2
	}
	return all / 2 / solverSearches
}

func hasFiniteTypes(sys *system.System) bool {
	var finite func(*ir.Type) bool
	finite = func(t *ir.Type) bool {
		if t.Kind == ir.KindArray {
			return finite(t.Index) && finite(t.Elem)
		}
		_, counted := t.Count()
		return counted
	}
	return !slices.ContainsFunc(slices.Concat(sys.Constants, sys.Slots), func(v *ir.Var) bool { return !finite(v.Type) })
}

// doing says what the searches are at.
func (r *race) doing() string {
	var parts []string
	for _, e := range Engines {
		switch {
		case !slices.Contains(r.active, e):
		case e == Explore:
			parts = append(parts, humanize.Comma(int64(r.states))+" states")
		default:
			parts = append(parts, string(e))
		}
	}
	if r.Solver == nil {
		parts = append(parts, "no SMT solver is installed")
	}
	return strings.Join(parts, ", ")
}
