package explore

import (
	"context"
	"errors"

	"github.com/sirupsen/logrus"
)

// All budgets are in units of work, not time, so that the outcome is the same on every run.
const (
	firstCheckpoint = 1 << 13
	shorteningWork  = 1 << 19 // how long breadth first may try to beat what a dive found
	mostRounds      = 7       // of sampling
)

// A search is rounds of growing breadth. A round builds one graph, and stops at checkpoints,
// further and further apart, to look for cycles and to dive. A round without doubts is the last.
type search struct {
	*Program
	Options
	ctx        context.Context
	workerPool *workerPool

	breadth     breadth
	reductions  reductions
	reduced     bool // the reductions have been looked for
	triedEnding bool
	sampled     int // rounds that had lasting doubts
	announced   bool

	graph  *graph
	ending *graph   // see ending.go; may be nil
	forked *Program // for the dives
	dived  int      // the work that the last dives had
	dives  int      // how often that was

	best     *Trail   // from a dive, or from a graph with postponed transitions
	bestBy   *Program // whose values it has
	patience int      // the work that breadth first gets to beat it
}

var errLostPath = errors.New("explore: the way to a counterexample cannot be retraced")

func (s *search) run() (Outcome, error) {
	if s.ReduceAtOnce && !s.Cycles {
		s.reduced, s.reductions = true, s.Program.reductions()
	}
	for {
		s.graph = nil // the last round's memory is needed for this one
		s.graph = s.newGraph(s.breadth, s.reductions, s.workerPool, s.Memory)
		if s.CacheAtOnce {
			s.graph.cacheAt = 0
		}
		w, again := s.round()
		g := s.graph
		s.log()
		if g.goal != none && !s.Stopped() {
			w = g.finitePath()
		}
		if s.best != nil && (w == nil || len(s.best.Moves) < len(w.Moves)) && !again {
			w = s.best
		}
		switch {
		case w != nil && g.postponed > 0 && !s.Stopped():
			s.shorten(w)
		case w != nil:
			return s.found(w), nil
		case s.Stopped():
			return s.incomplete(Cancelled), nil
		case again:
		case g.goal != none && g.symmetry != nil && g.doubt != 0:
			s.reductions.symmetry = nil
		case g.goal != none:
			return s.incomplete(Unsupported), errLostPath
		case g.full:
			return s.incomplete(Memory), nil
		case g.doubt == 0:
			return s.empty(), nil
		case !s.broaden():
			return s.incomplete(reasonFor(g.doubt)), nil
		}
	}
}

// shorten prepares a round that keeps a shortest counterexample.
func (s *search) shorten(w *Trail) {
	s.reductions.postpones = false
	if w != s.best {
		s.best, s.bestBy, s.patience = w, s.Program, max(16*shorteningWork, 2*s.graph.work)
	}
}

// round grows the graph until it is finished, or has had its share. It returns a lasso if it finds
// one, and asks to be run again if it has changed the reductions.
func (s *search) round() (lasso *Trail, again bool) {
	g := s.graph
	for checkpoint := firstCheckpoint; ; checkpoint *= 4 {
		s.observe()
		for !g.finished() && g.work < checkpoint {
			g.advance(checkpoint - g.work)
			s.observe()
		}
		if g.goal != none || s.Stopped() {
			return nil, false
		}
		if g.savesFewStates() {
			s.dropStubbornSets()
		}
		if g.finished() {
			g.store.dropTable()
		}
		if s.Cycles {
			lasso = g.lasso()
			if lasso != nil {
				return lasso, false
			}
		}
		if g.finished() && g.doubt == 0 && !g.full {
			return nil, false
		}
		if s.alwaysEnds(2 * checkpoint) {
			s.graph = s.ending
			return nil, false
		}
		s.dive()
		switch {
		case g.finished(), s.best != nil && g.work >= s.patience:
			return nil, false
		case s.best == nil && s.findReductions():
			return nil, true
		case g.doubt != 0 && g.work >= s.share():
			return nil, false
		}
	}
}

// share is the work for a round that cannot be exhaustive.
func (s *search) share() int {
	work := 4 * s.breadth.attempts
	if d := s.graph.doubt; d&lasting == 0 && s.breadth.after(d) != s.breadth {
		work /= 8 // the next round may well be exhaustive
	}
	return max(firstCheckpoint<<(2*s.sampled+2), work)
}

// observe follows each batch.
func (s *search) observe() {
	g := s.graph
	if g.doubt&lasting != 0 && !s.announced && s.Sampling != nil && !s.Stopped() {
		s.announced = true
		s.Sampling()
	}
	if s.Progress != nil && g.work-g.reported >= chunkWork {
		g.reported = g.work
		s.Progress(g.progress())
	}
	g.full = g.full || s.MaxStates > 0 && g.store.len() > s.MaxStates
	if g.reducesLittle() {
		s.dropStubbornSets()
	}
}

// dropStubbornSets is right at any time, since each state keeps its own way on.
func (s *search) dropStubbornSets() { s.graph.reductions, s.reductions = reductions{}, reductions{} }

// findReductions waits for the first checkpoint, since a small system is searched faster than analysed.
func (s *search) findReductions() bool {
	if s.NoReduction || s.graph.doubt != 0 || s.reductions != (reductions{}) {
		return false
	}
	if s.Cycles || s.reduced {
		s.startEnding()
		return false
	}
	s.reduced, s.reductions = true, s.Program.reductions()
	return s.reductions != reductions{}
}

// dive gives the walks more work the less likely the graph is to be finished.
func (s *search) dive() {
	const least = 1 << 15
	g := s.graph
	work := max(g.work/32, least)
	if g.doubt != 0 {
		work = s.share()
	} else if g.growing() {
		work = max(g.work, least)
	}
	if s.Dive == nil || s.best != nil || work <= s.dived && g.doubt == 0 {
		return
	}
	s.dived, s.dives = work, s.dives+1
	s.bestBy, s.patience = s.forked, shorteningWork
	s.best = s.Dive(s.forked, Effort{Serial: s.dives, Work: work, Cutoffs: g.doubt&lasting == 0, Parallel: func(tasks int, run func(int)) {
		share(s.workerPool.size(tasks), tasks, func(_, task int) { run(task) })
	}})
}

// broaden prepares the next round, if there is to be one.
func (s *search) broaden() bool {
	d := s.graph.doubt
	next := s.breadth.after(d)
	if d&lasting != 0 {
		s.sampled++
	}
	if next == s.breadth || s.sampled == mostRounds || d&(doubtSampled|doubtCut) == 0 && s.graph.finished() {
		return false
	}
	s.breadth = next
	return true
}

func reasonFor(d doubt) Reason {
	switch {
	case d&doubtUndecided != 0:
		return Unsupported
	case d&doubtHuge != 0:
		return Infinite
	}
	return Sampled
}

func (s *search) found(w *Trail) Outcome {
	p := s.Program
	if w == s.best {
		p = s.bestBy
	}
	path := p.Export(w) // which cannot evaluate calls once the search is stopped
	if s.Stopped() {
		return s.incomplete(Cancelled)
	}
	return Outcome{Kind: Found, States: s.graph.store.len(), Path: path}
}

func (s *search) incomplete(why Reason) Outcome {
	return Outcome{Reason: why, States: s.graph.store.len()}
}

func (s *search) empty() Outcome {
	g := s.graph
	out := Outcome{Kind: Empty, States: g.store.len()}
	if g.reduced < g.enabled {
		out.Reductions = append(out.Reductions, PartialOrder)
	}
	if g.narrowing != nil {
		out.Reductions = append(out.Reductions, NarrowCalls, Antichains)
	}
	if g.symmetry != nil {
		out.Reductions = append(out.Reductions, Symmetry)
	}
	if len(s.cutoffs) > 0 {
		out.Reductions = append(out.Reductions, DataIndependence)
	}
	return out
}

func (s *search) log() {
	if g := s.graph; s.Log != nil {
		s.Log.WithFields(logrus.Fields{
			"states": g.store.len(), "words": g.layout.words, "work": g.work, "samples": s.breadth.samples, "exact": g.doubt == 0,
			"symmetry": g.symmetry != nil, "enabled": g.enabled, "reduced": g.reduced,
		}).Debug("explored one round")
	}
}
