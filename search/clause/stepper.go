package clause

import (
	"errors"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/sat"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// A stepper has a solver look for a step of one instance that leads out of some clauses.
type stepper struct {
	*small.Samples
	*encoder
	smt decider

	starts   *ir.Term // the state after the step is an initial one
	stepping *ir.Term // it is that, or comes by one of the moves
	moves    []selected
	next     []*ir.Term // the variables after the step
	primed   *ir.Rewriter

	holds    map[*claim]*ir.Term // propositions that switch a clause on, before the step
	broken   map[*claim]*ir.Term // and that ask for a step that breaks a claim
	assuming map[*ir.Term]*claim
	windows  map[*small.Class]*ir.Term
	failures map[*claim][]selected // the moves of a goal

	failed bool                // the solver has left a query open
	needs  map[*claim][]*claim // for each claim that is proved, the clauses from which
}

// A decider is the oracle, or a SAT solver where each variable has few values.
type decider interface {
	Assume(...*ir.Term)
	Check(switches ...*ir.Term) solver.Answer
	Used() []*ir.Term
	Values([]*ir.Term) ([]*ir.Term, bool)
	Err() error
	Close()
}

// isPropositional reports whether an encoder with some window leaves nothing but propositions of an instance's variables.
func isPropositional(x *small.Instance, window int64) bool {
	vars := slices.Clone(x.Vars)
	for _, m := range x.Moves {
		vars = append(vars, m.Inputs...)
	}
	return !slices.ContainsFunc(vars, func(v *ir.Var) bool { return valuesWithin(v, window) == nil })
}

// A selected is a move, with a proposition that implies that it is made.
type selected struct {
	*small.Move
	made *ir.Term
}

// A counterexample is a step that breaks a claim, from a state in which all the clauses hold.
type counterexample struct {
	state   small.State // nil if the next one is initial
	next    small.State // nil if the step is a goal
	matters []bool      // the variables on which it depends that the step breaks the claim
}

var errUndecided = errors.New("the solver cannot tell")

const queryLimit = time.Second

func newStepper(s *small.Samples, smt decider, window int64) *stepper {
	o := &stepper{
		Samples: s, encoder: newEncoder(func(t *ir.Term) { smt.Assume(t) }, window), smt: smt, starts: proposition("starts"), stepping: proposition("stepping"),
		holds: map[*claim]*ir.Term{}, broken: map[*claim]*ir.Term{}, assuming: map[*ir.Term]*claim{},
		windows: map[*small.Class]*ir.Term{}, failures: map[*claim][]selected{}, needs: map[*claim][]*claim{},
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
	o.implies(ir.True, ir.And(s.Legal, o.primed.Apply(s.Legal)))
	o.implies(o.starts, o.primed.Apply(s.Init))
	o.relate()
	return o
}

// isCheap reports whether a query costs less than a clause does in the sequents.
func (o *stepper) isCheap() bool {
	_, isSAT := o.smt.(*sat.Solver)
	return isSAT
}

func (o *stepper) implies(proposition, formula *ir.Term) {
	o.smt.Assume(ir.Implies(proposition, o.encode(formula)))
}

// relate says what each move does, and that at most one is made.
func (o *stepper) relate() {
	writers, which := make([][]*ir.Term, len(o.Vars)), newSelector(len(o.Moves))
	for i, m := range o.Moves {
		if m.Kind.Final() || len(m.Updates) == 0 {
			continue
		}
		made, effects := proposition("made"), []*ir.Term{which.is(i), m.Guard}
		for _, u := range m.Updates {
			at := o.Position(u.Slot)
			effects, writers[at] = append(effects, o.becomes(at, u.Value)), append(writers[at], made)
		}
		o.implies(made, ir.And(effects...))
		o.moves = append(o.moves, selected{m, made})
	}
	for i, v := range o.Vars[o.Fixed:] {
		o.implies(ir.Not(ir.Or(o.starts, ir.Or(writers[o.Fixed+i]...))), o.becomes(o.Fixed+i, v.Term()))
	}
	o.implies(o.stepping, ir.Or(o.starts, anyMade(o.moves)))
}

// becomes says that a variable has a value after the step.
func (o *stepper) becomes(position int, value *ir.Term) *ir.Term {
	next := o.next[position]
	if next.Type == ir.Bool || o.optionsOf(next) == nil || o.optionsOf(value) == nil {
		return ir.Eq(next, value)
	}
	return ir.And(ir.Map(o.optionsOf(value), func(x option) *ir.Term { return ir.Implies(x.when, ir.Eq(next, x.value)) })...)
}

func anyMade(moves []selected) *ir.Term {
	return ir.Or(ir.Map(moves, func(m selected) *ir.Term { return m.made })...)
}

// spell is a clause in one instance.
func spell(x *small.Instance, c *claim) *ir.Term {
	if c.total == nil {
		c.total = vcgen.Total(c.formula)
	}
	return x.Closed(c.total)
}

func (o *stepper) assumption(c *claim) *ir.Term {
	if o.holds[c] == nil {
		o.holds[c] = proposition("holds")
		o.assuming[o.holds[c]] = c
		o.implies(o.holds[c], spell(o.Instance, c))
	}
	return o.holds[c]
}

func (o *stepper) breach(c *claim) *ir.Term {
	if o.broken[c] != nil {
		return o.broken[c]
	}
	o.broken[c] = proposition("broken")
	if c.goal == nil {
		o.implies(o.broken[c], ir.And(o.stepping, ir.Not(o.primed.Apply(spell(o.Instance, c)))))
		return o.broken[c]
	}
	o.failures[c] = ir.Map(o.MovesOf(-1, c.goal), func(m *small.Move) selected { return selected{m, proposition("made")} })
	for _, m := range o.failures[c] {
		o.implies(m.made, m.Guard)
	}
	o.implies(o.broken[c], anyMade(o.failures[c]))
	return o.broken[c]
}

// window is a proposition that keeps the values of a class where a quantifier over them reaches.
func (o *stepper) window(class *small.Class) *ir.Term {
	if o.windows[class] == nil {
		within := o.Within(o.Vars, func(c *small.Class) bool { return c == class })
		o.windows[class] = proposition("window")
		o.implies(o.windows[class], ir.And(within, o.primed.Apply(within)))
	}
	return o.windows[class]
}

// follow reports whether some clauses keep all of the claims, and then notes which were needed.
func (o *stepper) follow(claims, clauses []*claim, windows []*small.Class) (bool, error) {
	if o.failed {
		return false, errUndecided
	}
	broken := ir.Or(ir.Map(claims, o.breach)...)
	if len(claims) != 1 {
		some := proposition("some broken")
		o.implies(some, broken)
		broken = some
	}
	answer := o.smt.Check(slices.Concat([]*ir.Term{broken}, ir.Map(windows, o.window), ir.Map(clauses, o.assumption))...)
	switch {
	case o.smt.Err() != nil || answer == solver.Sat:
		return false, o.smt.Err()
	case answer == solver.Unknown:
		o.failed = true
		return false, errUndecided
	}
	needs := []*claim{}
	for _, literal := range o.smt.Used() {
		if needed := o.assuming[literal]; needed != nil {
			needs = append(needs, needed)
		}
	}
	for _, c := range claims {
		o.needs[c] = needs
	}
	return true, o.smt.Err()
}

// read gives the values of some variables in the solver's model.
func (o *stepper) read(vars []*ir.Term) (small.State, error) {
	var asked []*ir.Term
	for _, v := range vars {
		asked = append(asked, ir.Map(o.asked(v), func(x option) *ir.Term { return x.when })...)
	}
	if len(asked) == 0 {
		return small.State{}, nil
	}
	values, ok := o.smt.Values(asked)
	if !ok || slices.Contains(values, nil) {
		return nil, errors.Join(errUndecided, o.smt.Err())
	}
	state := make(small.State, len(vars))
	for i, v := range vars {
		options := o.asked(v)
		value := values[0]
		if options[0].value != nil {
			value = options[max(slices.Index(values[:len(options)], ir.True), 0)].value
		} else if v.Op == ir.OpVar && value.Type != v.Type { // no formula has told the SAT solver of it
			value = ir.Simplify(v.Var.Type.Default())
		}
		state[i], values = small.Number(value), values[len(options):]
	}
	return state, nil
}

// asked are the options of a variable, or else one without a value that has the variable itself.
func (o *stepper) asked(v *ir.Term) []option {
	if options := o.options[v]; options != nil {
		return options
	}
	return []option{{when: v}}
}

// counterexample reads the step that breaks a claim, after follow has reported false for it alone.
func (o *stepper) counterexample(c *claim) (*counterexample, error) {
	moves := append([]selected{{made: o.starts}}, o.moves...)
	if c.goal != nil {
		moves = o.failures[c]
	}
	values, err := o.read(append(ir.Map(o.Vars, (*ir.Var).Term), ir.Map(moves, func(m selected) *ir.Term { return m.made })...))
	if err != nil {
		return nil, err
	}
	state, m := slices.Clip(values[:len(o.Vars)]), moves[max(slices.Index(values[len(o.Vars):], 1), 0)].Move
	if m == nil {
		next, err := o.read(o.next)
		return &counterexample{next: next}, err
	}
	inputs, err := o.read(ir.Map(m.Inputs, (*ir.Var).Term))
	if err != nil {
		return nil, err
	}
	step := slices.Concat(state, inputs)
	found := &counterexample{state: state, matters: make([]bool, len(step))}
	note := func(position int) { found.matters[position] = true }
	o.Reasons(m.Guard, step, note)
	if c.goal == nil {
		found.next = o.After(m, step)
		o.Reasons(spell(o.Instance, c), found.next, func(position int) { o.Reasons(m.ValueOf(o.Vars[position]), step, note) })
	}
	return found, nil
}
