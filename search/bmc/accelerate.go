package bmc

import (
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

const (
	mostLeaps   = 24
	longestLoop = 16 // steps
)

// An accelerator searches beside the plain search, in a system that has extra transitions: leaps,
// each of which is any number of rounds of a loop. It finds those loops as it goes.
type accelerator struct {
	plain  *search
	system system.System
	leaps  map[int][]system.Move // by transition: one round
	solver *solver.Solver
	search *search      // nil when it is to start again
	loops  target       // the depths at which a loop may end
	known  map[int]bool // the transitions that lie on a loop that has been tried
	spent  bool
}

func newAccelerator(plain *search) *accelerator {
	a := &accelerator{plain: plain, system: *plain.system, leaps: map[int][]system.Move{}, known: map[int]bool{}}
	a.system.Transitions = slices.Clip(a.system.Transitions)
	control := controlSlots(plain.system)
	a.spent = plain.options.Exact || !slices.ContainsFunc(a.system.Slots, func(v *ir.Var) bool { return v.Type.Numeric() && !control[v] })
	return a
}

func (a *accelerator) close() {
	if a.solver != nil {
		a.solver.Close()
	}
}

// useful reports whether it may yet find what the plain search does not.
func (a *accelerator) useful() bool {
	return !a.spent && (!a.plain.exhausted || a.plain.size >= mostMoves)
}

// patience is how many times as much time the plain search is to have.
func (a *accelerator) patience() time.Duration {
	if len(a.leaps) == 0 {
		return 3
	}
	return 1
}

func (a *accelerator) restart() (err error) {
	if a.solver == nil {
		if a.solver, err = a.plain.options.start(a.plain.ctx, 4); err != nil {
			return err
		}
	} else {
		a.solver.Pop()
	}
	a.solver.Push()
	sys := a.system
	a.search = newSearch(a.plain.ctx, &sys, a.solver, a.plain.options, a.plain.recurrence, a.offer)
	a.search.begin(true)
	a.loops = target{kind: counting}
	a.search.scouted = &a.loops
	return nil
}

func (a *accelerator) round() error {
	if a.search == nil {
		if err := a.restart(); err != nil {
			return err
		}
	}
	s := a.search
	if err := s.grow(); err != nil {
		return err
	}
	before := len(a.leaps)
	if err := a.discover(); err != nil {
		return unlessUnreadable(err)
	}
	if len(a.leaps) > before {
		a.search = nil
		return nil
	}
	if len(a.leaps) == 0 {
		const deepestScouted = 200
		a.spent = s.depth() > deepestScouted || s.size >= mostMoves || s.frames[s.depth()].reached == ir.False
		return nil
	}
	err := s.hunt()
	a.plain.accepted, a.spent = s.accepted, s.exhausted
	return err
}

// discover makes leaps of the loops that start with a transition that is on no known loop.
func (a *accelerator) discover() error {
	s := a.search
	for len(a.leaps) < mostLeaps {
		for depth, enters := range s.cycles.enters {
			old := slices.DeleteFunc(slices.Clone(s.frames[depth].steps), func(m move) bool { return !a.known[m.transition] })
			s.solver.Assert(ir.Not(ir.And(s.scouting, enters, anyTaken(old))))
		}
		f, err := s.shortest(&a.loops)
		if f == nil {
			return err
		}
		a.known[f.outline[f.loop].transition] = true
		r, err := s.run(f, ir.True)
		if err != nil {
			return err
		}
		if r != nil && len(f.outline)-f.loop <= longestLoop {
			a.add(r)
		}
	}
	return nil
}

func (a *accelerator) add(r *run) {
	leap := r.leap()
	if leap == nil {
		return
	}
	a.leaps[len(a.system.Transitions)] = r.path.Moves[r.path.Loop:]
	a.system.Transitions = append(a.system.Transitions, leap)
	for _, m := range r.path.Moves[r.path.Loop:] {
		a.known[m.Transition] = true
	}
}

// offer spells the leaps of a path out, and hands it on.
func (a *accelerator) offer(path *system.Path) bool {
	whole := *path
	whole.Moves = nil
	for i, m := range path.Moves {
		if i == path.Loop {
			whole.Loop = len(whole.Moves)
		}
		if loop := a.leaps[m.Transition]; loop != nil {
			rounds, _ := m.Inputs[a.system.Transitions[m.Transition].Inputs[0]].Int64()
			whole.Moves = append(whole.Moves, slices.Repeat(loop, int(rounds))...)
		} else {
			whole.Moves = append(whole.Moves, m)
		}
	}
	return a.plain.accept(&whole)
}
