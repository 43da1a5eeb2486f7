package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower/pass"
)

// transitions multiplies the steps of the conjuncts, each of which stands wherever its counter says.
func (a *assembly) transitions() {
	if a.endless && a.contracts == nil && len(a.sys.Marks) > 0 {
		a.stuck = a.slot("stuck in atomic", ir.Bool, slotInfo{})
	}
	givens, violated := step(a.action(ir.True), Con), a.decidedByState()
	givens.ends, givens.cases[0].rules = anyway, nil
	for _, t := range a.givens {
		form := t.whole()
		a.own(t, form)
		givens = a.both(givens, form)
	}
	goal := a.goal.whole()
	a.own(a.goal, goal)
	all := a.both(givens, goal)
	for _, c := range all.cases {
		a.move(system.Step, c)
	}
	a.final(system.End, all.ends, nil)
	for _, state := range violated {
		a.final(system.Violation, condition{guard: state}, nil)
	}
	verdicts := normal{ends: never}
	for i, at := range a.goal.locations {
		for _, c := range at.verdicts {
			c.guard = ir.And(a.goal.at(i), c.guard)
			verdicts.add(c)
		}
	}
	for _, c := range a.both(givens, verdicts).cases {
		a.move(system.Violation, c)
	}
}

func (a *assembly) both(x, y normal) normal {
	return a.product(x, y, func(...node) node { return a.action(ir.True) })
}

// decidedByState takes out the verdicts that need no step to show, and gives the states in which
// they fall. No path has to go on from those, so the goal's other cases need not exclude them.
func (a *assembly) decidedByState() (states []*ir.Term) {
	if !a.uses(pass.Violations) {
		return nil
	}
	for i, at := range a.goal.locations {
		var violated []*ir.Term
		at.verdicts = slices.DeleteFunc(at.verdicts, func(c stepCase) bool {
			isState := a.pure && len(c.inputs)+len(at.ends.inputs) == 0 && c.mode == either && !c.framed && !c.guard.Has(stepTraits)
			if isState && (c.guard == at.ends.guard || !ir.Plausible(ir.And(c.guard, ir.Not(at.ends.guard)))) {
				violated = append(violated, c.guard)
				return true
			}
			return false
		})
		if len(violated) == 0 {
			continue
		}
		states = append(states, ir.And(a.goal.at(i), ir.Or(violated...)))
		fine := ir.Not(ir.Or(violated...))
		elsewhere := ir.Assuming(ir.And(fine, fine)) // twice, so that a negated disjunction is flattened
		at.ends.guard = elsewhere.Apply(at.ends.guard)
		for k := range at.cases {
			at.cases[k].guard = elsewhere.Apply(at.cases[k].guard)
		}
	}
	return states
}

// own adds what a conjunct does without the others: its silent steps and its failures.
func (a *assembly) own(t *thread, form normal) {
	for _, c := range form.cases {
		if c.mode.isSilent() {
			a.silent(c)
		}
	}
	for _, f := range form.fails {
		switch {
		case f.check.kind == quiet, a.contracts != nil && f.check.kind != contract:
		case f.check.visit != nil:
			a.visits = append(a.visits, f)
		case f.check.kind == hint:
			a.sys.Invariants = append(a.sys.Invariants, ir.Clause{Term: ir.Not(a.closed(f.condition)), Span: f.check.span})
		case a.whole:
			a.goOnAfter(t, f)
		default:
			states := slices.DeleteFunc(slices.Clone(ir.Conjuncts(a.always)), func(c *ir.Term) bool { return c.Has(stepTraits) })
			f.guard = ir.And(f.guard, ir.And(states...))
			a.final(system.Failure, f.condition, &f)
		}
	}
}

func (a *assembly) final(kind system.Kind, c condition, f *failure) {
	k := stepCase{condition: c}.solved(0)
	if !ir.Plausible(k.guard) {
		return
	}
	t := &system.Transition{Kind: kind, Inputs: k.inputs, Guard: k.guard, Blocked: ir.False, Span: a.theorem.Goal.Span}
	if f != nil {
		t.Thread, t.Span, t.Message = a.threads[f.thread], f.check.span, f.check.message
	}
	a.add(t)
}

// goOnAfter lets a whole run go on after a failure, with nothing more asked of the program or the goal.
func (a *assembly) goOnAfter(t *thread, f failure) {
	c := stepCase{condition: f.condition, mode: silent, span: f.check.span, thread: f.thread}
	for _, freed := range union([]*thread{t}, []*thread{a.goal}) {
		c.slots = append(c.slots, freed.goTo(-1, freed.numbers[locationKey{rest: a.action(ir.True)}])...)
	}
	for _, added := range a.silent(c) {
		added.Message = f.check.message
	}
}

// silent adds a step that is none of the run, and so serves no mark. A loop inside `atomic` that
// goes on for ever fails a check, though. So each of its rounds has a copy that serves all marks, and
// after which nothing but such copies can follow.
func (a *assembly) silent(c stepCase) []*system.Transition {
	c = c.solved(0)
	if c.guard == ir.False {
		return nil
	}
	t := a.transition(system.Silent, c)
	t.Pending = make([]system.Pending, len(a.sys.Marks))
	for mark := range t.Pending {
		t.Pending[mark] = system.Pending{Mark: mark, When: ir.True}
	}
	if c.mode == held && a.stuck != nil {
		endless := *t
		endless.Pending = nil
		endless.Updates = append(slices.Clip(endless.Updates), system.Update{Slot: a.stuck, Value: ir.True})
		a.sys.Transitions = append(a.sys.Transitions, &endless)
	}
	a.add(t)
	return []*system.Transition{t}
}

// move adds a step of the system, and the environment's after it.
func (a *assembly) move(kind system.Kind, c stepCase) {
	a.tick()
	cases := []stepCase{c}
	if c.mode == either && slices.ContainsFunc(c.terms(), func(t *ir.Term) bool { return t.Has(ir.HasStepFact) }) {
		cases = decided(cases)
	}
	for _, c := range cases {
		c, after := c.conceal(a.affected(c), func(v *ir.Var) bool { return a.open[v] })
		c.writes = after
		c = c.solved(0)
		if c.guard == ir.False {
			continue
		}
		t := a.transition(kind, c)
		t.Moves, t.After, t.Blocked = true, changes(c.writes), ir.Truth(c.mode == blocked)
		if kind == system.Step {
			t.Pending = c.pending
		}
		a.add(t)
	}
}

// affected lists the globals that a step or the environment may change, or whose next values it reads.
func (a *assembly) affected(c stepCase) []*ir.Var {
	if !c.framed {
		return a.globals
	}
	vars := union(ir.Map(c.writes, func(u system.Update) *ir.Var { return u.Slot }), a.opened)
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpVar && t.Index > 0 && !slices.Contains(vars, t.Var) {
			vars = append(vars, t.Var)
		}
		return t.Has(ir.HasPrime | ir.HasDoublePrime)
	}, c.terms()...)
	return vars
}

func (a *assembly) transition(kind system.Kind, c stepCase) *system.Transition {
	return &system.Transition{
		Kind: kind, Inputs: c.inputs, Guard: c.guard, Updates: changes(c.slots), Blocked: ir.False,
		Thread: a.threads[c.thread], Span: c.span, Rules: c.rules, Accounts: c.accounts,
	}
}

func (a *assembly) add(t *system.Transition) {
	if a.stuck != nil {
		t.Guard = ir.And(t.Guard, ir.Not(a.stuck.Term()))
	}
	a.sys.Transitions = append(a.sys.Transitions, t)
}

func changes(updates []system.Update) []system.Update { return storeOf(updates).updates() }
