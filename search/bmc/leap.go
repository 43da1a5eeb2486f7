package bmc

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

const (
	leapRule    system.Rule = "leap"
	longestLeap             = 1 << 21 // steps, since the path must be replayed
)

func isLeap(t *system.Transition) bool { return slices.Contains(t.Rules, leapRule) }

// leap is a transition for two or more rounds of the loop of a run, whose one input is their number.
// It is nil unless each slot has a closed form and the guard holds between two rounds in which it holds.
func (r *run) leap() *system.Transition {
	from, to := r.path.Loop, len(r.path.Moves)
	control, touched := controlSlots(r.system), r.touched()
	loop := r.compose(from, to, func(v *ir.Var) bool { return control[v] && touched[v] }, sameValue)
	cases := newCaseChooser(r.evaluator(r.states[from], nil))
	loop.updates = slices.DeleteFunc(loop.updates, func(u system.Update) bool {
		if control[u.Slot] {
			cases.require(ir.Eq(u.Value, r.states[from][u.Slot]))
		}
		return control[u.Slot]
	})
	for i, u := range loop.updates {
		loop.updates[i].Value = cases.Apply(u.Value)
	}
	form := newClosedForm(loop.updates)
	if form == nil {
		return nil
	}
	cases.require(loop.guard)
	guard := ir.And(cases.conditions...)
	rounds := ir.NewVar("rounds", ir.Range(ir.Number(2), ir.Number(int64(longestLeap/(to-from)))), ir.Input)
	n := rounds.Term()
	// A variable without bounds, so that the simplifier leaves each comparison in its shape.
	if i := ir.NewVar("round", ir.Int, ir.Static).Term(); !isConvex(form.after(i).Apply(guard), i) {
		return nil
	}
	leap := &system.Transition{Kind: system.Step, Inputs: []*ir.Var{rounds}, Rules: []system.Rule{leapRule}}
	leap.Guard = ir.And(guard, form.after(ir.Number(1)).Apply(guard), form.after(ir.Sub(n, ir.Number(1))).Apply(guard))
	for _, v := range r.system.Slots {
		if control[v] && touched[v] {
			leap.Guard = ir.And(ir.Eq(v.Term(), r.states[from][v]), leap.Guard)
		}
	}
	for _, u := range loop.updates {
		leap.Updates = append(leap.Updates, system.Update{Slot: u.Slot, Value: form.after(n).Apply(u.Slot.Term())})
	}
	return leap
}

// touched are the variables that the loop reads or writes.
func (r *run) touched() map[*ir.Var]bool {
	touched := map[*ir.Var]bool{}
	for _, m := range r.path.Moves[r.path.Loop:] {
		t := r.system.Transitions[m.Transition]
		terms := []*ir.Term{t.Guard}
		for _, u := range t.Updates {
			terms = append(terms, u.Slot.Term(), u.Value)
		}
		for _, v := range ir.FreeVars(terms...) {
			touched[v] = true
		}
	}
	return touched
}

// A caseChooser rids terms of their case distinctions by taking the cases that one state takes, and
// collects literals that make it so.
type caseChooser struct {
	ir.Rewriter
	state      *ir.Evaluator
	conditions []*ir.Term
	required   map[*ir.Term]bool
}

func newCaseChooser(state *ir.Evaluator) *caseChooser {
	c := &caseChooser{state: state, required: map[*ir.Term]bool{}}
	c.Rewriter = ir.Rewriter{Only: ir.HasState, Replace: func(t *ir.Term) *ir.Term {
		switch {
		case t.Binds():
			return t
		case t.Op != ir.OpIte:
			return nil
		case c.holds(t.Args[0]):
			c.require(t.Args[0])
			return c.Apply(t.Args[1])
		}
		c.require(ir.Not(t.Args[0]))
		return c.Apply(t.Args[2])
	}}
	return c
}

func (c *caseChooser) holds(formula *ir.Term) bool { return c.state.Evaluate(formula) == ir.True }

// require adds literals that imply a formula.
func (c *caseChooser) require(formula *ir.Term) {
	if c.required[formula] {
		return
	}
	c.required[formula] = true
	atom, positive := ir.Atom(c.Apply(formula))
	if parts := atom.Args; atom.Op == ir.OpAnd || atom.Op == ir.OpOr {
		if !positive {
			parts = ir.Map(parts, ir.Not)
		}
		if i := slices.IndexFunc(parts, c.holds); positive == (atom.Op == ir.OpOr) {
			parts = parts[max(i, 0):][:1]
		}
		for _, part := range parts {
			c.require(part)
		}
		return
	}
	literal := ir.Eq(atom, ir.Truth(positive))
	if !positive && atom.Op == ir.OpEq && isComparison(atom) {
		literal = ir.Lt(atom.Args[0], atom.Args[1])
		if !c.holds(literal) {
			literal = ir.Lt(atom.Args[1], atom.Args[0])
		}
	}
	c.conditions = append(c.conditions, literal)
}

// A closedForm gives the slots after any positive number of rounds. A counter grows by a fixed
// amount in each; any other slot that changes is computed afresh from the counters.
type closedForm struct {
	strides []system.Update
	derived []system.Update
}

func newClosedForm(updates []system.Update) *closedForm {
	updates = slices.DeleteFunc(slices.Clone(updates), func(u system.Update) bool { return u.Value == u.Slot.Term() })
	mentions := func(t *ir.Term, updates []system.Update) bool {
		return slices.ContainsFunc(updates, func(u system.Update) bool { return ir.Mentions(t, u.Slot) })
	}
	var form closedForm
	for _, u := range updates {
		if u.Slot.Type.Numeric() && !mentions(ir.Sub(u.Value, u.Slot.Term()), updates) {
			form.strides = append(form.strides, system.Update{Slot: u.Slot, Value: ir.Sub(u.Value, u.Slot.Term())})
		} else {
			form.derived = append(form.derived, u)
		}
	}
	if len(form.strides) == 0 || slices.ContainsFunc(form.derived, func(u system.Update) bool { return mentions(u.Value, form.derived) }) {
		return nil
	}
	return &form
}

func (f *closedForm) counters(rounds *ir.Term) ir.Bindings {
	values := ir.Bindings{}
	for _, u := range f.strides {
		times := rounds
		if u.Slot.Type == ir.Real {
			times = ir.ToReal(rounds)
		}
		values[u.Slot.Term()] = ir.Add(u.Slot.Term(), ir.Mul(times, u.Value))
	}
	return values
}

func (f *closedForm) after(rounds *ir.Term) *ir.Rewriter {
	values, before := f.counters(rounds), f.counters(ir.Sub(rounds, ir.Number(1)))
	for _, u := range f.derived {
		values[u.Slot.Term()] = ir.Substitute(u.Value, before)
	}
	return values.Rewriter()
}

// isConvex reports whether a conjunction that holds for two values of n holds for all between them.
func isConvex(formula, n *ir.Term) bool {
	isLinear := func(p ir.Part) bool {
		factors := []*ir.Term{p.Term}
		if p.Term.Op == ir.OpMul {
			factors = slices.Clone(p.Term.Args)
		}
		factors = slices.DeleteFunc(factors, func(f *ir.Term) bool { return !ir.Contains(f, n) })
		return len(factors) == 0 || len(factors) == 1 && (factors[0] == n || factors[0] == ir.ToReal(n))
	}
	return !slices.ContainsFunc(ir.Conjuncts(formula), func(literal *ir.Term) bool {
		atom, positive := ir.Atom(literal)
		return ir.Contains(atom, n) && (!isComparison(atom) || atom.Op == ir.OpEq && !positive ||
			slices.ContainsFunc(ir.AsLinear(atom.Args[0]).Parts, func(p ir.Part) bool { return !isLinear(p) }))
	})
}
