package bmc

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

const (
	recurrenceLimit = time.Second // for one query
	rounds          = 6           // of a stretched loop
)

// Recur takes the transitions of a stem and of a loop that comes back to the same program counters.
// It gives a fair path along them that goes on for ever, or nil if it finds none.
func Recur(ctx context.Context, sys *system.System, options Options, stem, loop []int) (*system.Path, error) {
	if len(loop) == 0 || sys.Inexact != "" {
		return nil, nil
	}
	search := &recurrence{ctx: ctx, options: options}
	defer search.close()
	if err := search.start(); err != nil {
		return nil, err
	}
	return search.along(system.Slice(sys), stem, loop)
}

// A recurrence looks for recurrent sets, with a solver that it starts when it first needs one.
type recurrence struct {
	ctx     context.Context
	options Options
	solver  *solver.Solver
}

func (s *recurrence) close() {
	if s.solver != nil {
		s.solver.Close()
	}
}

func (s *recurrence) start() (err error) {
	if s.solver == nil {
		s.solver, err = s.options.start(s.ctx, 4)
	}
	return err
}

// find tries the data of a run, and then other data for its transitions.
func (s *recurrence) find(r *run) (*system.Path, error) {
	if err := s.start(); err != nil {
		return nil, err
	}
	if path, err := s.from(r, r.path.Loop, len(r.path.Moves)-r.path.Loop); path != nil || err != nil {
		return path, err
	}
	steps := ir.Map(r.path.Moves, func(m system.Move) int { return m.Transition })
	return s.along(r.system, steps[:r.path.Loop], steps[r.path.Loop:])
}

// along relies on this: small numbers that last for several rounds often last for ever. Some take
// two rounds to look alike.
func (s *recurrence) along(sys *system.System, stem, loop []int) (*system.Path, error) {
	for _, steady := range []bool{false, true} {
		stretched, err := s.stretch(sys, stem, loop, steady)
		if stretched == nil {
			return nil, err
		}
		for _, span := range [][2]int{{0, 1}, {rounds - 1, 1}, {rounds - 2, 2}} {
			if path, err := s.from(stretched, len(stem)+span[0]*len(loop), span[1]*len(loop)); path != nil || err != nil {
				return path, err
			}
		}
	}
	return nil, nil
}

// stretch finds data with which a loop can be taken fairly for several rounds. If it is to be steady,
// the parts of a sum that the loop tests must not move apart in the last.
func (s *recurrence) stretch(sys *system.System, stem, loop []int, steady bool) (*run, error) {
	s.solver.Push()
	defer s.solver.Pop()
	u := newUnrolling(sys, s.solver)
	var o outline
	for _, transition := range slices.Concat(stem, slices.Repeat(loop, rounds)) {
		u.extend(func(i int) bool { return i == transition })
		steps := u.frames[u.depth()-1].steps
		if len(steps) == 0 {
			return nil, nil
		}
		o = append(o, steps[0])
	}
	var goals []*ir.Term
	for round := range rounds {
		goals = append(goals, u.serves(len(stem)+round*len(loop), loop))
	}
	if steady {
		guards := ir.Map(loop, func(i int) *ir.Term { return sys.Transitions[i].Guard })
		drift := together(comparisons(guards...), u.frames[u.depth()-len(loop)], u.frames[u.depth()])
		goals = append(goals, drift)
		if drift == ir.True {
			return nil, nil
		}
	}
	path, err := u.flesh(o, ir.And(goals...))
	if path == nil {
		return nil, err
	}
	return execute(sys, path), nil
}

// serves says that some transitions, taken from a depth on, serve every mark that they owe.
func (u *unrolling) serves(depth int, steps []int) *ir.Term {
	neglected := make([][]*ir.Term, len(u.system.Marks))
	for i, step := range steps {
		pending := slices.Repeat([]*ir.Term{ir.False}, len(neglected))
		for _, p := range u.system.Transitions[step].Pending {
			pending[p.Mark] = ir.Or(pending[p.Mark], u.frames[depth+i].Apply(p.When))
		}
		for mark, when := range pending {
			neglected[mark] = append(neglected[mark], when)
		}
	}
	return u.system.Fair(ir.Map(neglected, func(always []*ir.Term) *ir.Term { return ir.Not(ir.And(always...)) }))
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
		now = now.after(e, loop.updates)
		if now == nil {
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
