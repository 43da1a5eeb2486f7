package portfolio

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/backend/cores"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/schedule"
)

// A question is a problem, with what the searches are to do about it.
type question struct {
	problem *verdict.Problem
	engines []Engine
	certify bool // a proof is wanted even where a search of states settles the matter
	shown   bool // its progress is of interest

	// lowered says how the system was made of the job's theorem. It is nil for any other system.
	lowered *lower.Options

	// replay has each run judged against the theorem. Without it, no run refutes anything.
	replay bool

	// enough says whether a candidate that does not refute ends the search all the same. It may be nil.
	enough func(*candidate) bool
}

// sideQuestion is the question for a side issue, which any path answers.
func (j *job) sideQuestion(problem *verdict.Problem) question {
	engines := Engines
	if slices.Equal(j.Engines, []Engine{Explore}) {
		engines = j.Engines
	}
	return question{problem: problem, engines: engines, enough: func(w *candidate) bool { return w.genuine }}
}

// A race is the searches at work on one question. They tell it what they find, and it stops them
// all as soon as that settles the question.
type race struct {
	*job
	question
	began   time.Time
	entered sync.WaitGroup
	stop    context.CancelFunc

	sliced     func() *system.System
	safetyOnly func() bool
	finite     func() bool

	headStart    context.Context
	endHeadStart context.CancelFunc // ends headStart: the searches that start first are not expected to win

	provable     context.Context
	stopProvers  context.CancelFunc // ends provable: the system has a counterexample
	refutable    context.Context
	stopRefuters context.CancelFunc // ends refutable: it has none

	replaying sync.Mutex
	planning  sync.Once
	plans     []schedule.Plan

	mu       sync.Mutex
	found    finding
	known    *ir.Term // an invariant
	active   []Engine
	weights  float64 // with which those entered
	states   int
	waiting  int       // of those, the ones that the concrete search has yet to expand
	exact    bool      // the concrete search can still end in a proof
	expected time.Time // when it was last expected to
	offered  int       // the proofs that are being checked
}

// newRace gives a race that nobody has entered, and the context that its stop ends.
func (j *job) newRace(ctx context.Context, q question) (*race, context.Context) {
	r := &race{job: j, question: q, began: clock.Now(), found: finding{system: q.problem.System(), claim: q.problem.Claim()}, known: ir.True}
	r.sliced = q.problem.Sliced
	r.safetyOnly = sync.OnceValue(func() bool { return r.sliced().SafetyOnly() })
	r.finite = sync.OnceValue(func() bool { return hasFiniteTypes(r.sliced()) })
	running, stop := context.WithCancel(ctx)
	r.stop = stop
	r.provable, r.stopProvers = context.WithCancel(running)
	r.refutable, r.stopRefuters = context.WithCancel(running)
	r.headStart, r.endHeadStart = context.WithCancel(running)
	return r, running
}

func (j *job) race(ctx context.Context, q question) *finding {
	r, running := j.newRace(ctx, q)
	defer r.stop()
	var solving sync.WaitGroup
	for _, e := range r.chooseEntrants() {
		if e.engine == Explore {
			r.entered.Go(func() { r.enter(e) })
			continue
		}
		solving.Add(1)
		r.entered.Go(func() { r.enter(e); solving.Done() })
	}
	go func() { solving.Wait(); r.withoutSolvers() }()
	finished := make(chan struct{})
	go func() { r.entered.Wait(); close(finished) }()
	select {
	case <-finished:
	case <-running.Done():
	}
	if ctx.Err() != nil && q.shown {
		select {
		case <-finished:
		case <-time.After(windDown):
		}
	}
	return r.outcome(ctx)
}

func (r *race) outcome(ctx context.Context) *finding {
	r.mu.Lock()
	defer r.mu.Unlock()
	f := r.found
	f.reach.states = r.states
	f.obstacles = slices.Sorted(slices.Values(f.obstacles))
	if ctx.Err() != nil {
		f.obstacles = slices.Insert(f.obstacles, 0, whyEnded(ctx))
	}
	return &f
}

func (r *race) enter(e entrant) {
	ctx := r.provable
	if e.refutes {
		ctx = r.refutable
	}
	err := caught(func() error {
		if !r.waitTurn(ctx, e) {
			return nil
		}
		weight := r.weigh(r.timing(e).weight)
		share := r.pool.Join(weight, e.cores(r.Jobs))
		defer share.Leave()
		r.change(func() { r.active, r.weights = append(r.active, e.engine), r.weights+weight })
		defer r.change(func() {
			i := slices.Index(r.active, e.engine)
			r.active, r.weights = slices.Delete(r.active, i, i+1), r.weights-weight
		})
		r.log.WithField("after", clock.Since(r.began)).Debug(e.engine, " starts")
		defer func() { r.log.WithField("after", clock.Since(r.began)).Debug(e.engine, " ends") }()
		return e.search(r, cores.With(ctx, share))
	})
	if e.engine == Explore || e.engine == Houdini {
		r.endHeadStart()
	}
	_, panicked := errors.AsType[*Panic](err)
	switch {
	case err == nil, ctx.Err() != nil && !panicked:
	case errors.Is(err, solver.ErrMemory):
		r.noteObstacle(string(r.memoryLimit()))
	default:
		r.log.WithError(err).Warn(e.engine, " went wrong")
		r.change(func() {
			if r.found.fault == nil || panicked {
				r.found.fault = err
			}
		})
	}
}

// change alters the race under its lock, and shows how it stands.
func (r *race) change(alter func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	alter()
	if r.shown && (r.provable.Err() == nil || r.refutable.Err() == nil) {
		r.status(r.doing())
	}
}

// noteObstacle notes why a search has stopped short.
func (r *race) noteObstacle(obstacle string) {
	r.change(func() {
		if !slices.Contains(r.found.obstacles, obstacle) {
			r.found.obstacles = append(r.found.obstacles, obstacle)
		}
	})
}
