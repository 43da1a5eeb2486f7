package clause

import (
	"errors"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// An oracle has a solver look for a step of one instance that leads out of some clauses.
type oracle struct {
	*small.Samples
	smt *solver.Solver

	move   *ir.Term      // the number of the move that is made, or -1 for a start
	moves  []*small.Move // the instance's, and then those of the goals that it does not have
	next   []*ir.Term    // the variables after the step
	primed *ir.Rewriter

	holds    map[*claim]*ir.Term // propositions that switch a clause on, before the step
	broken   map[*claim]*ir.Term // and that ask for a step that breaks a claim
	assuming map[*ir.Term]*claim
	windows  map[*small.Class]*ir.Term
}

// A counterexample is a step that breaks a claim, from a state in which all the clauses hold.
type counterexample struct {
	state   small.State
	next    small.State // after the step, unless that is a goal
	initial bool        // the state is initial, and breaks the claim itself
	matters []bool      // the variables on which it depends that the step breaks the claim
}

var errUndecided = errors.New("the solver cannot tell")

const queryLimit = 5 * time.Second

func proposition(name string) *ir.Term { return ir.NewVar(name, ir.Bool, ir.Input).Term() }

func newOracle(s *small.Samples, smt *solver.Solver) *oracle {
	o := &oracle{
		Samples: s, smt: smt, move: ir.NewVar("move", ir.Int, ir.Input).Term(),
		holds: map[*claim]*ir.Term{}, broken: map[*claim]*ir.Term{},
		assuming: map[*ir.Term]*claim{}, windows: map[*small.Class]*ir.Term{},
	}
	next := ir.Bindings{}
	for i, v := range s.Vars {
		o.next = append(o.next, v.Term())
		if i >= s.Fixed {
			o.next[i] = ir.NewVar(v.Name+"'", v.Type, ir.Slot).Term()
			next[v.Term()] = o.next[i]
		}
	}
	o.primed = next.Rewriter()
	smt.Assert(ir.And(s.Legal, o.primed.Apply(s.Legal)))
	smt.Assert(ir.Implies(o.is(-1), o.primed.Apply(s.Init)))
	writers := make([][]*ir.Term, len(s.Vars))
	for _, m := range s.Moves {
		if m.Kind.Final() || len(m.Updates) == 0 {
			continue
		}
		taken, effects := o.is(len(o.moves)), []*ir.Term{m.Guard}
		for _, u := range m.Updates {
			i := s.Position(u.Slot)
			effects, writers[i] = append(effects, ir.Eq(o.next[i], u.Value)), append(writers[i], taken)
		}
		smt.Assert(ir.Implies(taken, ir.And(effects...)))
		o.moves = append(o.moves, m)
	}
	for i, v := range s.Vars {
		smt.Assert(ir.Or(o.is(-1), ir.Or(writers[i]...), ir.Eq(o.next[i], v.Term())))
	}
	o.broken[nil] = o.among(-1, len(o.moves))
	return o
}

func (o *oracle) is(move int) *ir.Term { return ir.Eq(o.move, ir.Number(int64(move))) }

func (o *oracle) among(first, end int) *ir.Term {
	return ir.And(ir.Le(ir.Number(int64(first)), o.move), ir.Lt(o.move, ir.Number(int64(end))))
}

func (o *oracle) formula(c *claim) *ir.Term {
	return spell(o.Instance, c)
}

// spell is a clause in one instance.
func spell(x *small.Instance, c *claim) *ir.Term {
	if c.total == nil {
		c.total = vcgen.Total(c.formula)
	}
	return x.Closed(c.total)
}

func (o *oracle) assumption(c *claim) *ir.Term {
	if o.holds[c] == nil {
		o.holds[c] = proposition("holds")
		o.assuming[o.holds[c]] = c
		o.smt.Assert(ir.Implies(o.holds[c], o.formula(c)))
	}
	return o.holds[c]
}

func (o *oracle) breach(c *claim) *ir.Term {
	if o.broken[c] != nil {
		return o.broken[c]
	}
	o.broken[c] = proposition("broken")
	if c.goal == nil {
		o.smt.Assert(ir.Implies(o.broken[c], ir.And(o.broken[nil], ir.Not(o.primed.Apply(o.formula(c))))))
		return o.broken[c]
	}
	first := len(o.moves)
	for _, m := range o.MovesOf(-1, c.goal) {
		o.smt.Assert(ir.Implies(o.is(len(o.moves)), m.Guard))
		o.moves = append(o.moves, m)
	}
	o.smt.Assert(ir.Implies(o.broken[c], o.among(first, len(o.moves))))
	return o.broken[c]
}

// window is a proposition that keeps the values of a class where a quantifier over them reaches.
func (o *oracle) window(class *small.Class) *ir.Term {
	if o.windows[class] == nil {
		within := o.Within(o.Vars, func(c *small.Class) bool { return c == class })
		o.windows[class] = proposition("window")
		o.smt.Assert(ir.Implies(o.windows[class], ir.And(within, o.primed.Apply(within))))
	}
	return o.windows[class]
}

// check gives a counterexample to a claim, or else the clauses that rule all of them out.
func (o *oracle) check(c *claim, clauses []*claim, windows []*small.Class) (found *counterexample, needs []*claim, err error) {
	assumed := slices.Concat([]*ir.Term{o.breach(c)}, ir.Map(windows, o.window), ir.Map(clauses, o.assumption))
	switch answer, err := o.smt.Check(queryLimit, assumed...); {
	case err != nil:
		return nil, nil, err
	case answer == solver.Unknown:
		return nil, nil, errUndecided
	case answer == solver.Sat:
		found, err = o.counterexample(c)
		return found, nil, err
	}
	core, err := o.smt.Core()
	for _, literal := range core {
		if needed := o.assuming[literal]; needed != nil {
			needs = append(needs, needed)
		}
	}
	return nil, needs, err
}

func (o *oracle) read(terms []*ir.Term) (small.State, error) {
	if len(terms) == 0 {
		return nil, nil
	}
	values, err := o.smt.Values(terms)
	if err != nil || slices.Contains(values, nil) {
		return nil, errors.Join(errUndecided, err)
	}
	return ir.Map(values, small.Number), nil
}

func (o *oracle) counterexample(c *claim) (*counterexample, error) {
	values, err := o.read(append(ir.Map(o.Vars, (*ir.Var).Term), o.move))
	if err != nil {
		return nil, err
	}
	state, number := values[:len(o.Vars):len(o.Vars)], int(values[len(o.Vars)])
	if number < 0 {
		state, err = o.read(o.next)
		return &counterexample{state: state, initial: true}, err
	}
	m := o.moves[number]
	inputs, err := o.read(ir.Map(m.Inputs, (*ir.Var).Term))
	if err != nil {
		return nil, err
	}
	step := slices.Concat(state, inputs)
	matters := make([]bool, len(step))
	note := func(position int) { matters[position] = true }
	o.Reasons(m.Guard, step, note)
	found := &counterexample{state: state, matters: matters}
	if c.goal == nil {
		found.next = o.After(m, step)
		o.Reasons(o.formula(c), found.next, func(position int) {
			before := o.Vars[position].Term()
			for _, u := range m.Updates {
				if u.Slot == o.Vars[position] {
					before = u.Value
				}
			}
			o.Reasons(before, step, note)
		})
	}
	return found, nil
}
