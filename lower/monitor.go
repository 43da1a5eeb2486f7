package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// mostTried is how many values a choice of a specification may have, for the search to be sure of trying them all.
const mostTried = 256

func alive(m *system.Monitor) *ir.Term { return ir.Not(ir.Eq(m.Slot.Term(), ir.Number(0))) }

func parameter(name string, t *ir.Type) *ir.Var { return ir.NewVar(name, t, ir.Bound) }

func parametersFor(vars []*ir.Var) []*ir.Var {
	return ir.Map(vars, func(v *ir.Var) *ir.Var { return parameter(v.Name, v.Type) })
}

func termsOf(vars []*ir.Var) []*ir.Term { return ir.Map(vars, (*ir.Var).Term) }

func newMonitor(slots []*ir.Var, init *ir.Term) *system.Monitor {
	return &system.Monitor{Slot: ir.NewVar("specification", ir.Nat, ir.Slot), Slots: slots, Init: init}
}

// ofSet is a function of a monitor's set, and of some more parameters.
func ofSet(name string, result *ir.Type, params ...*ir.Var) *ir.Func {
	return &ir.Func{Name: name, Params: append([]*ir.Var{parameter("set", ir.Nat)}, params...), Result: result}
}

// signal adds one to a monitor.
func signal(m *system.Monitor, name string, params []*ir.Var, transitions ...*system.Transition) *ir.Func {
	f := ofSet(name, ir.Nat, params...)
	m.Signals = append(m.Signals, system.Signal{Func: f, Transitions: transitions})
	return f
}

// send has a transition give a signal, where a condition holds.
func send(t *system.Transition, m *system.Monitor, when *ir.Term, f *ir.Func, args ...*ir.Term) {
	set := m.Slot.Term()
	if when != ir.False {
		next := ir.Ite(when, ir.Call(f, append([]*ir.Term{set}, args...)...), set)
		t.Updates = append(slices.Clip(t.Updates), system.Update{Slot: m.Slot, Value: next})
	}
}

// attach starts a monitor on the first state of the system. The constants that the specification
// reads are arguments too, so that no slice drops them.
func (l *lowerer) attach(m *system.Monitor, spec *specification) *system.Monitor {
	params, args := parametersFor(spec.copies), slices.Clone(spec.original)
	for i, v := range spec.copies {
		m.Init = ir.And(m.Init, ir.Eq(v.Term(), params[i].Term()))
	}
	for _, v := range system.SupportOf(m.Terms()...).Vars {
		if v.Role == ir.Static {
			params, args = append(params, parameter(v.Name, v.Type)), append(args, v.Term())
		}
	}
	m.Begin = &ir.Func{Name: "first states", Params: params, Result: ir.Nat}
	l.sys.Monitor, l.sys.Slots = m, append(l.sys.Slots, m.Slot)
	l.sys.Init = ir.And(l.sys.Init, ir.Eq(m.Slot.Term(), ir.Call(m.Begin, args...)))
	if slices.ContainsFunc(spec.Transitions, choosesWidely) || slices.ContainsFunc(spec.Slots, func(v *ir.Var) bool {
		return !slices.Contains(spec.copies, v) && v.Type.Population() > mostTried && ir.SolveAll(ir.Conjuncts(m.Init), v.Term()) == nil && slices.Contains(m.Slots, v)
	}) {
		l.weaken(false, l.theorem.Goal.Span, "the specification chooses among too many values")
	}
	return m
}

func choosesWidely(t *system.Transition) bool {
	return slices.ContainsFunc(t.Inputs, func(v *ir.Var) bool { return v.Type.Population() > mostTried })
}

// monitorOperations follows every order in which the calls so far can have taken effect. A hidden move
// puts an open call at the end of the order.
func (l *lowerer) monitorOperations(object *ir.Object) *system.Monitor {
	g := l.newLedger(object, placed)
	slots, init := g.opening()
	m := newMonitor(slices.Concat(g.own, slots), ir.And(g.Init, init))
	type event struct {
		account *account
		phase   ir.Phase
	}
	signals := map[event]*ir.Func{}
	for _, a := range g.accounts {
		m.Hidden = append(m.Hidden, g.takingEffect(a))
		member := ir.Map(a.client.Indexes, func(t *ir.Type) *ir.Var { return parameter("member", t) })
		p, name := page{a, termsOf(member)}, a.client.Name+" "
		args, results := parametersFor(a.operation.Params), parametersFor(resultOf(a.operation))
		enter := &system.Transition{Guard: ir.True, Updates: g.entering(p, termsOf(args))}
		leave := &system.Transition{}
		leave.Guard, leave.Updates = g.leaving(p, termsOf(results))
		signals[event{a, ir.Entering}] = signal(m, name+"enters "+a.operation.Name, slices.Concat(member, args), enter)
		signals[event{a, ir.Leaving}] = signal(m, name+"leaves "+a.operation.Name, slices.Concat(member, results), leave)
	}
	for _, t := range l.sys.Transitions {
		if t.Call != nil && t.Call.Phase != ir.Inside {
			send(t, m, ir.True, signals[event{g.of(t.Call), t.Call.Phase}], slices.Concat(t.Call.Member, t.Call.Values)...)
		}
	}
	m.Narrows = !slices.ContainsFunc(m.Transitions(), func(t *system.Transition) bool { return t.Kind != system.Step })
	return l.attach(m, g.specification)
}

// takingEffect lists the transitions by which an open call gets its place and its result. Its arguments are then forgotten.
func (g *ledger) takingEffect(a *account) []*system.Transition {
	member := ir.Map(a.client.Indexes, func(t *ir.Type) *ir.Var { return ir.NewVar("member", t, ir.Input) })
	p := page{a, termsOf(member)}
	all := rewritten(g.steps[a.operation], p.cells())
	for _, t := range all {
		t.Inputs, t.Guard = slices.Concat(member, t.Inputs), ir.And(p.has(unplaced), t.Guard)
		switch {
		case t.Kind == system.Step:
			t.Updates = p.storing(slices.Concat(t.Updates, forgetting(g.params[a.operation]), []system.Update{{Slot: a.status, Value: placed}})...)
		case t.Kind == system.Silent && len(member) > 0:
			panic(unsupported(t.Span, "a right side with a loop of unknown length, beside any number of clients"))
		}
	}
	return all
}

// changing gives what a step of the system leaves in the globals of a specification, and says that this is a change.
func (s *specification) changing(t *system.Transition) (after []*ir.Term, changes *ir.Term) {
	after, changes = ir.Map(s.original, storeOf(t.After).read), ir.False
	for i, before := range s.original {
		changes = ir.Or(changes, ir.Not(ir.Eq(after[i], before)))
	}
	return after, changes
}

// monitorChanges follows the runs of a program that make the same changes. A hidden move is a step that
// makes none. The result implies that the goal holds so far. Where a formula may leave a prefix with no
// way to go on, it asks for one that can end.
func (l *lowerer) monitorChanges(goal *ir.Term) (holds *ir.Term) {
	spec := l.specify(goal.Args[0].Stmt, goal.Object().Globals, nil, false)
	m, moves := newMonitor(spec.Slots, spec.Init), spec.only(system.Step, system.Silent, system.Failure)
	m.Hidden = [][]*system.Transition{provided(moves, func(t *system.Transition) *ir.Term { return spec.leaving(t, termsOf(spec.copies)) })}
	seen := parametersFor(spec.copies)
	f := signal(m, "change", seen, provided(moves, func(t *system.Transition) *ir.Term { return spec.leaving(t, termsOf(seen)) })...)
	for _, t := range l.sys.Transitions {
		if t.Moves {
			after, changes := spec.changing(t)
			send(t, m, changes, f, after...)
		}
	}
	if !spec.hasFormula {
		return alive(l.attach(m, spec))
	}
	l.weaken(false, goal.Args[0].Stmt.Pos(), "a specification with a formula is followed only while it can end")
	m.Ends, m.Ending = ofSet("can end", ir.Bool), spec.only(system.End, system.Silent)
	return ir.Call(m.Ends, l.attach(m, spec).Slot.Term())
}

// monitorSteps follows the runs of a program that make the same steps. With fairness it also follows their marks.
func (l *lowerer) monitorSteps(spec *specification, fairness bool) *system.Monitor {
	if spec.hasFamily {
		panic(unsupported(l.theorem.Goal.Span, "an `each` of unknown size in a goal"))
	}
	if fairness {
		spec.System = spec.WithoutPairs()
	}
	m := newMonitor(spec.Slots, spec.Init)
	m.Ends, m.Ending = ofSet("can end", ir.Bool), spec.only(system.End, system.Silent)
	seen, isBlocked := parametersFor(spec.copies), parameter("blocked", ir.Bool)
	moves := provided(spec.only(system.Step, system.Silent), func(t *system.Transition) *ir.Term {
		return ir.And(ir.Eq(isBlocked.Term(), t.Blocked), spec.leaving(t, termsOf(seen)))
	})
	var guess []*ir.Var
	if fairness {
		countMarks(m, spec, moves)
		guess = []*ir.Var{ir.NewVar("guess", ir.Bool, ir.Input)}
	}
	f := signal(m, "step", slices.Concat(parametersFor(guess), []*ir.Var{isBlocked}, seen), moves...)
	for _, t := range l.sys.Transitions {
		if t.Moves {
			after, _ := spec.changing(t)
			t.Inputs = slices.Concat(t.Inputs, guess)
			send(t, m, ir.True, f, slices.Concat(termsOf(guess), []*ir.Term{t.Blocked}, after)...)
		}
	}
	return l.attach(m, spec)
}

// countMarks gives a specification a slot for the next mark to serve. A step moves it past the marks
// that it serves in a row. It accepts where that is past the last, and the count then begins again.
func countMarks(m *system.Monitor, spec *specification, moves []*system.Transition) {
	all := ir.Number(int64(len(spec.Marks)))
	next := ir.NewVar("next mark", ir.Range(ir.Number(0), all), ir.Slot)
	m.Slots, m.Init = append(slices.Clip(m.Slots), next), ir.And(m.Init, ir.Eq(next.Term(), ir.Number(0)))
	m.Accepting, m.Settled = ir.Eq(next.Term(), all), ofSet("settled", ir.Bool)
	for _, t := range moves {
		if t.Kind != system.Step {
			continue
		}
		value := all
		for _, p := range slices.Backward(slices.SortedFunc(slices.Values(t.Pending), func(p, q system.Pending) int { return p.Mark - q.Mark })) {
			mark := ir.Number(int64(p.Mark))
			value = ir.Ite(ir.And(ir.Or(m.Accepting, ir.Le(next.Term(), mark)), p.When), mark, value)
		}
		t.Updates = append(slices.Clip(t.Updates), system.Update{Slot: next, Value: value})
	}
}
