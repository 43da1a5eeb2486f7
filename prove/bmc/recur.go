package bmc

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/backend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/system"
)

const (
	recurrenceLimit = time.Second // for one query
	rounds          = 6           // of a stretched loop
)

// Recur takes a path whose loop comes back to the same program counters, but perhaps not to the same
// data. It gives a path along the same transitions that goes on for ever, or nil if it finds none.
func Recur(ctx context.Context, sys *system.System, options Options, path *system.Path) (*system.Path, error) {
	if path.Loop < 0 || path.Loop >= len(path.Moves) || sys.Inexact != "" {
		return nil, nil
	}
	r := execute(system.Slice(sys), path)
	if r == nil {
		return nil, nil
	}
	search := &recurrence{ctx: ctx, options: options}
	defer search.close()
	return search.find(r)
}

// A recurrence looks for recurrent sets, with a solver that it starts when it first needs one.
type recurrence struct {
	ctx     context.Context
	options Options
	solver  *backend.Solver
}

func (s *recurrence) close() {
	if s.solver != nil {
		s.solver.Close()
	}
}

func (s *recurrence) find(r *run) (path *system.Path, err error) {
	if s.solver == nil {
		if s.solver, err = s.options.start(s.ctx, 4); err != nil {
			return nil, err
		}
	}
	length := len(r.path.Moves) - r.path.Loop
	if path, err = s.from(r, r.path.Loop, length); path != nil || err != nil {
		return path, err
	}
	// Small numbers that last for several rounds often last for ever. Some take two rounds to look alike.
	for _, steady := range []bool{false, true} {
		stretched, err := s.stretch(r, steady)
		if stretched == nil {
			return nil, err
		}
		for _, span := range [][2]int{{0, 1}, {rounds - 1, 1}, {rounds - 2, 2}} {
			if path, err = s.from(stretched, r.path.Loop+span[0]*length, span[1]*length); path != nil || err != nil {
				return path, err
			}
		}
	}
	return nil, nil
}

// stretch finds other data, with which the loop of a run can be taken for several rounds. If it is to
// be steady, the parts of a sum that the loop tests must not move apart in the last.
func (s *recurrence) stretch(r *run, steady bool) (*run, error) {
	s.solver.Push()
	defer s.solver.Pop()
	u := newUnrolling(r.system, s.solver)
	var o outline
	for _, m := range slices.Concat(r.path.Moves[:r.path.Loop], slices.Repeat(r.path.Moves[r.path.Loop:], rounds)) {
		u.extend(func(i int) bool { return i == m.Transition })
		steps := u.frames[u.depth()-1].steps
		if len(steps) == 0 {
			return nil, nil
		}
		o = append(o, steps[0])
	}
	goal := ir.True
	if loop := r.path.Moves[r.path.Loop:]; steady {
		guards := ir.Map(loop, func(m system.Move) *ir.Term { return r.system.Transitions[m.Transition].Guard })
		if goal = together(comparisons(guards...), u.frames[u.depth()-len(loop)], u.frames[u.depth()]); goal == ir.True {
			return nil, nil
		}
	}
	path, err := u.flesh(o, goal)
	if path == nil {
		return nil, err
	}
	return execute(r.system, path), nil
}

// together says that, between two frames, the parts of each compared sum all rise or all fall.
func together(atoms []*ir.Term, before, after *frame) *ir.Term {
	all := ir.True
	for _, atom := range atoms {
		if parts := ir.AsLinear(atom.Args[0]).Parts; len(parts) > 1 && !atom.Has(ir.HasInput) {
			rise, fall := ir.True, ir.True
			for _, part := range parts {
				t := ir.Scale(part.Factor, part.Term)
				rise, fall = ir.And(rise, ir.Le(before.Apply(t), after.Apply(t))), ir.And(fall, ir.Le(after.Apply(t), before.Apply(t)))
			}
			all = ir.And(all, ir.Or(rise, fall))
		}
	}
	return all
}

// from tries to repeat for ever the given number of moves from some depth of a run.
func (s *recurrence) from(r *run, depth, length int) (*system.Path, error) {
	control := controlSlots(r.system)
	fixed := func(v *ir.Var) bool { return control[v] || !v.Changes() }
	var place, constants []*ir.Term
	for _, v := range r.system.Slots {
		if control[v] {
			place = append(place, ir.Eq(v.Term(), r.states[depth][v]))
		}
	}
	for _, v := range r.system.Constants {
		constants = append(constants, ir.Eq(v.Term(), r.states[0][v]))
	}
	tabulated := &ir.Rewriter{Call: r.lookUp}
	var tried []round
	for _, choose := range []policy{sameValue, sameChange, sameSlack} {
		loop := r.compose(depth, depth+length, fixed, choose)
		loop.guard = tabulated.Apply(ir.And(loop.guard, loop.fair, loop.successor().Apply(ir.And(place...))))
		for i, u := range loop.updates {
			loop.updates[i].Value = tabulated.Apply(u.Value)
		}
		if slices.ContainsFunc(tried, func(other round) bool { return other.guard == loop.guard && slices.Equal(other.updates, loop.updates) }) {
			continue
		}
		tried = append(tried, loop)
		states := r.iterate(loop, r.states[depth])
		set, err := s.closedSet(r, loop, states, ir.And(ir.And(place...), ir.And(constants...)))
		if err != nil {
			return nil, unlessUnreadable(err)
		}
		if set != nil {
			return r.into(ir.And(ir.And(place...), set), depth, loop, states), nil
		}
	}
	return nil, nil
}

// iterate lists the states at the start of the first rounds, or none if the loop stops among them.
func (r *run) iterate(loop round, start state) []state {
	const mostStates, mostBits = 24, 512
	states := []state{start}
	for now := start; len(states) < mostStates; states = append(states, now) {
		e := r.evaluator(now, nil)
		if e.Evaluate(loop.guard) == ir.False {
			return nil
		}
		if now = now.after(e, loop.updates); now == nil {
			return nil
		}
		for _, value := range now {
			if value.Op == ir.OpLit && value.Num.Num().BitLen()+value.Num.Denom().BitLen() > mostBits {
				return states
			}
		}
	}
	return states
}

// into is the path that follows a run to some depth, and goes round the loop until it is in the set.
func (r *run) into(set *ir.Term, depth int, loop round, states []state) *system.Path {
	path := &system.Path{Start: r.path.Start, Functions: r.path.Functions, Moves: slices.Clone(r.path.Moves[:depth]), Recurrent: set}
	for _, now := range states {
		e := r.evaluator(now, nil)
		path.Loop = len(path.Moves)
		for i, inputs := range loop.inputs {
			m := system.Move{Transition: r.path.Moves[depth+i].Transition, Inputs: map[*ir.Var]*ir.Term{}}
			for input, term := range inputs {
				m.Inputs[input] = e.Evaluate(term)
			}
			path.Moves = append(path.Moves, m)
		}
		if e.Evaluate(set) == ir.True {
			return path
		}
	}
	return nil
}

// closedSet finds a set that holds one of the states, lies within the guard and that no round leaves,
// where the context holds. It gives nil if it finds none.
func (s *recurrence) closedSet(r *run, loop round, states []state, context *ir.Term) (*ir.Term, error) {
	if len(states) == 0 {
		return nil, nil
	}
	s.solver.Push()
	defer s.solver.Pop()
	s.solver.Assert(context)
	h := houdini{s.solver, loop.guard, loop.successor()}
	for _, skipped := range slices.Compact([]int{0, len(states) / 2}) {
		all := r.candidates(loop, states[skipped:])
		// Among many products the solver gives up, though a few bounds would have done.
		for _, candidates := range slices.CompactFunc([][]*ir.Term{slices.DeleteFunc(slices.Clone(all), multiplies), all}, slices.Equal) {
			kept, err := h.largest(candidates)
			if err != nil {
				return nil, err
			}
			if set, err := h.needed(kept); set != nil || err != nil {
				return set, err
			}
		}
	}
	return nil, nil
}

func multiplies(t *ir.Term) bool {
	found := false
	ir.Walk(func(u *ir.Term) bool {
		found = found || u.Op == ir.OpMul && u.Args[0].Op != ir.OpLit
		return !found
	}, t)
	return found
}
