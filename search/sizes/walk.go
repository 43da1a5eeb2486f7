package sizes

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/kernel/explore/heap"
)

const (
	mostPreparing = 32 // steps of the single branches before a family can move
	edge          = 3  // members at each end of a phase after whose steps the final transitions are always tried
)

// A walker follows one plan.
type walker struct {
	*explore.Machine
	sys     *scheduled
	source  *rand.PCG
	control *explore.Transition
	next    []explore.Value
	trail   explore.Trail
	found   bool

	eager   bool
	falls   bool
	watches bool // the final transitions are cheap enough to be tried after every step
}

// walk gives a path to a final transition or round a loop, or nil.
func (s *Sweeper) walk(ctx context.Context, p plan, size Size) *system.Path {
	sys := s.schedule(p, size)
	if sys == nil {
		return nil
	}
	program := explore.Compile(sys.System)
	defer program.StopWith(ctx)()
	w := &walker{Machine: program.NewRandomMachine(p.seed), sys: sys, source: rand.NewPCG(p.seed, 3), eager: p.eager, falls: p.falls}
	w.Random = rand.New(w.source) //nolint:gosec // The search must be repeatable.
	w.watches = size.Total() <= 32 || !slices.ContainsFunc(sys.Transitions, func(t *system.Transition) bool {
		return t.Kind.Final() && nestsQuantifiers(t.Guard)
	})
	if !w.RandomStart() {
		return nil
	}
	w.trail, w.next = explore.Trail{Start: slices.Clone(w.State()), Loop: -1}, make([]explore.Value, len(w.State()))
	open := w.Open()
	w.control = open[slices.IndexFunc(open, func(t *explore.Transition) bool { return t.ID == len(sys.Transitions)-1 })]
	for _, ph := range p.phases {
		w.follow(ph)
	}
	if program.Cycles {
		w.circle(p.stride)
	}
	if !w.found || w.Stopped() {
		return nil
	}
	return sys.unscheduled(program.Export(&w.trail))
}

func nestsQuantifiers(t *ir.Term) bool {
	nested := false
	ir.Walk(func(u *ir.Term) bool {
		nested = nested || u.Binds() && u.Args[0].Has(ir.HasQuantifier)
		return !nested && u.Has(ir.HasQuantifier)
	}, t)
	return nested
}

func (w *walker) over() bool { return w.found || w.Stopped() }

func (w *walker) follow(ph phase) {
	if ph.burst == 0 {
		return
	}
	if ph.family == singles {
		w.source.Seed(ph.seed, 4)
		w.repeat(ph.burst*w.sys.ranges[0].members, singles, 0, w.watches)
		w.look()
		return
	}
	members := w.inOrder(w.sys.ranges[ph.family].of(ph.part))
	for range mostPreparing {
		if len(members) == 0 || w.over() || w.pick(ph.family, members[0]) != nil || w.repeat(1, singles, 0, w.watches) == 0 {
			break
		}
	}
	for i, member := range members {
		w.source.Seed(ph.seed, 4)
		w.repeat(ph.burst, ph.family, member, w.watches || i < edge || i >= len(members)-edge)
	}
	w.look()
}

// inOrder lists the indexes from one up to but not including another, as they take their turns.
func (w *walker) inOrder(from, to int) []int {
	var members []int
	for member := from; member < to; member++ {
		members = append(members, member)
	}
	if w.falls {
		slices.Reverse(members)
	}
	return members
}

// repeat takes up to n steps of one side, and gives their number.
func (w *walker) repeat(n, side, member int, looks bool) int {
	for taken := range n {
		if w.over() {
			return taken
		}
		t := w.pick(side, member)
		if t == nil {
			return taken
		}
		w.take(t)
		if looks {
			w.look()
		}
		if w.eager && side != singles {
			w.repeat(2, singles, 0, looks)
		}
	}
	return n
}

// turn gives the turn to a side, and lists its transitions that may be enabled, in a random order.
func (w *walker) turn(side, member int) []*explore.Transition {
	mv := explore.Move{Transition: w.control, Inputs: ir.Map(w.control.InputVars(), func(v *ir.Var) explore.Value {
		if v == w.sys.toSide {
			return heap.Int(side)
		}
		return heap.Int(member)
	})}
	w.Allows(mv)
	w.Successor(w.control, w.next)
	w.take(w.control)
	open := slices.DeleteFunc(slices.Clone(w.Open()), func(t *explore.Transition) bool { return t == w.control })
	w.Random.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
	return open
}

// pick finds a transition of a side that changes the state, and leaves the state after it in next.
func (w *walker) pick(side, member int) *explore.Transition {
	for _, t := range w.turn(side, member) {
		if w.Enabled(t, 0) && w.Successor(t, w.next) && !slices.Equal(w.next, w.State()) {
			return t
		}
	}
	return nil
}

func (w *walker) take(t *explore.Transition) {
	w.trail.Moves = append(w.trail.Moves, w.CurrentMove(t))
	w.Load(w.next)
}

// look takes a final transition if it can.
func (w *walker) look() {
	if w.over() {
		return
	}
	if t := w.FinalAmong(w.turn(finals, 0)); t != nil {
		w.trail.Moves, w.found = append(w.trail.Moves, w.CurrentMove(t)), true
	}
}

// circle gives everybody some steps, round after round, until a state comes back by a fair loop.
func (w *walker) circle(stride int) {
	const rounds = 10
	type lap struct {
		state    []explore.Value
		moves    int
		unserved explore.MarkSet
	}
	var laps []lap
	for range rounds {
		w.turn(singles, 0)
		for _, l := range laps {
			if slices.Equal(l.state, w.State()) && w.Fair(l.unserved) && !w.over() {
				w.trail.Loop, w.found = l.moves, true
			}
		}
		laps = append(laps, lap{slices.Clone(w.State()), len(w.trail.Moves), w.AllMarks()})
		serve := func(pending explore.MarkSet) {
			for _, l := range laps {
				l.unserved.Intersect(pending)
			}
		}
		for family, r := range w.sys.ranges {
			for _, member := range w.inOrder(r.of(everyone)) {
				for range stride {
					w.recur(family, member, serve)
				}
			}
		}
		w.recur(singles, 0, serve)
		w.look()
	}
}

// recur takes any step of a side, even one that changes nothing, and passes on the marks that it puts off.
func (w *walker) recur(side, member int, serve func(pending explore.MarkSet)) {
	if w.over() {
		return
	}
	for _, t := range w.turn(side, member) {
		pending := w.NoMarks()
		if w.Enabled(t, 0) && w.Successor(t, w.next) && w.PutOff(t, pending) {
			serve(pending)
			w.take(t)
			return
		}
	}
}
