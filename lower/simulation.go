package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A simulation runs one copy of the specification beside the program, and says when that moves. It
// adds slots and updates, and changes no guard, so the program keeps all its paths. The goal's truth value
// becomes a slot, which turns false when the copy does not keep up. As long as it is true, the moves of the
// copy are one way for the specification to have the run, whatever was guessed. So a guess is not trusted.

// A Point lets a call take effect in a step within it. Its conditions are over what the step's guard may read.
type Point struct {
	Effect *ir.Term // where this holds it may change the specification's globals, and it then has its place for good
	Look   *ir.Term // where this holds it takes effect if that changes none of them, until a later point does
}

// A Guess has the points of some transitions, by index, and hints about the system that results.
type Guess struct {
	Points     map[int]Point
	Invariants []*ir.Term
}

// A Guesser chooses among the systems that simulate gives, one for each guess about the program's.
type Guesser func(program *system.System, simulate func(Guess) *system.System) (guess Guess, ok bool)

// simulate adds the slots of a simulation to the system, with the guess that is chosen.
func (l *lowerer) simulate(spec *specification, holds *ir.Var, slots []*ir.Var, init *ir.Term, further func(Guess, int, *system.Transition) []system.Update) {
	program := *l.sys
	for i, v := range spec.copies {
		v.Name += " as specified"
		init = ir.And(init, ir.Eq(v.Term(), spec.original[i]))
	}
	simulate := func(guess Guess) *system.System {
		sys := program
		sys.Slots, sys.Init = slices.Concat(program.Slots, slots), ir.And(program.Init, init, holds.Term())
		sys.Invariants = slices.Concat(program.Invariants, ir.Map(guess.Invariants, func(t *ir.Term) ir.Clause { return ir.Clause{Term: t} }))
		sys.Transitions = make([]*system.Transition, len(program.Transitions))
		for i, t := range program.Transitions {
			l.tick()
			sys.Transitions[i] = new(*t)
			sys.Transitions[i].Updates = slices.Concat(t.Updates, further(guess, i, t))
		}
		return &sys
	}
	guess, ok := l.options.Guess(&program, simulate)
	if !ok {
		panic(unsupported(l.theorem.Goal.Span, "a proof in which the specification does not move at fixed steps of the program"))
	}
	*l.sys = *simulate(guess)
	l.sys.Inexact = "the specification must keep up with the program in one fixed way"
}

// simulateOperations gives each call its place in the order at a point. It is a step of the call itself, so
// the order keeps to the times of the calls.
func (l *lowerer) simulateOperations(object *ir.Object, holds *ir.Var) {
	g := l.newLedger(object, tentative)
	var moves []*system.Transition
	for _, op := range object.Operations {
		moves = append(moves, g.steps[op]...)
	}
	if i := slices.IndexFunc(moves, func(t *system.Transition) bool { return t.Kind == system.Silent }); i >= 0 {
		panic(unsupported(moves[i].Span, "a simulation of a right side with a loop of unknown length"))
	}
	slots, init := g.opening()
	l.simulate(g.specification, holds, slices.Concat(g.own, slots), ir.And(g.Init, init), func(guess Guess, i int, t *system.Transition) []system.Update {
		if t.Call == nil {
			return nil
		}
		p := page{g.of(t.Call), t.Call.Member}
		switch t.Call.Phase {
		case ir.Entering:
			return g.entering(p, t.Call.Values)
		case ir.Inside:
			return p.storing(g.atPoint(p, guess.Points[i]).updates()...)
		}
		// The step that leaves may read the result, and so be a point too.
		effect := g.atPoint(p, guess.Points[i])
		before := storeOf(p.storing(effect.updates()...))
		allowed, closing := g.leaving(p, t.Call.Values)
		return storeOf(before.updates(), closing, []system.Update{{Slot: holds, Value: ir.And(holds.Term(), before.read(allowed))}}).updates()
	})
	l.shadow(g.specification, moves, g.own)
}

// atPoint gives the slots of the specification, and the cells of a call, after a step that has a point.
func (g *ledger) atPoint(p page, point Point) store {
	var after store
	if point == (Point{}) {
		return after
	}
	open, read := ir.Not(p.has(placed)), p.cells().Rewriter().Apply
	for _, t := range slices.Backward(g.steps[p.operation]) {
		if t.Kind != system.Step {
			continue
		}
		t = determined(t, ir.True)
		taken, looks := storeOf(t.Updates), g.specification.leaving(t, termsOf(g.copies))
		taken.set(p.status, ir.Ite(point.Effect, placed, tentative))
		after = mergeStores(ir.And(open, t.Guard, ir.Or(point.Effect, ir.And(point.Look, looks))), taken, after)
	}
	return storeOf(mapUpdates(after.updates(), read))
}

// determined is a step under a further condition, with a value for each input: one that an equation gives it, or else its default.
func determined(t *system.Transition, condition *ir.Term) *system.Transition {
	step := *t
	step.Inputs, step.Guard = nil, ir.And(t.Guard, condition)
	for _, input := range t.Inputs {
		value := ir.SolveAll(ir.Conjuncts(step.Guard), input.Term())
		if value == nil || slices.ContainsFunc(ir.FreeVars(value), func(v *ir.Var) bool { return slices.Contains(t.Inputs, v) }) {
			value = ir.Simplify(input.Type.Default())
		}
		step.Rewrite(ir.Bindings{input.Term(): value}.Rewriter().Apply)
		step.Guard = ir.And(step.Guard, ir.Fits(value, input.Type))
	}
	return &step
}

// shadow has the proof show that a specification fails no check in any order, and not just in the one
// that is simulated. If it has any, a second copy of it makes any moves at any time, with any arguments.
func (l *lowerer) shadow(spec *specification, moves []*system.Transition, slots []*ir.Var) {
	if !slices.ContainsFunc(moves, func(t *system.Transition) bool { return t.Kind == system.Failure }) {
		return
	}
	renamed, chosen := ir.Bindings{}, []*ir.Var{}
	for _, v := range spec.Slots {
		other := ir.NewVar(v.Name+" in any order", v.Type, ir.Slot)
		if slices.Contains(slots, v) {
			l.sys.Slots = append(l.sys.Slots, other)
		} else {
			other.Role, chosen = ir.Input, append(chosen, other)
		}
		renamed[v.Term()] = other.Term()
	}
	l.sys.Init = ir.And(l.sys.Init, ir.Substitute(spec.Init, renamed))
	for i, v := range spec.copies {
		l.sys.Init = ir.And(l.sys.Init, ir.Eq(renamed[v.Term()], spec.original[i]))
	}
	for _, t := range rewritten(moves, renamed) {
		move := &system.Transition{Kind: t.Kind, Guard: t.Guard, Blocked: ir.False, Span: t.Span, Message: t.Message}
		for _, u := range t.Updates {
			if other := renamed[u.Slot.Term()].Var; other.Role == ir.Slot {
				move.Updates = append(move.Updates, system.Update{Slot: other, Value: u.Value})
			}
		}
		read := ir.FreeVars(append(updateValues(move.Updates), move.Guard)...)
		move.Inputs = slices.Concat(t.Inputs, slices.DeleteFunc(slices.Clone(chosen), func(v *ir.Var) bool { return !slices.Contains(read, v) }))
		if t.Kind != system.Failure {
			move.Kind = system.Silent
			for mark := range l.sys.Marks {
				move.Pending = append(move.Pending, system.Pending{Mark: mark, When: ir.True})
			}
		}
		l.sys.Transitions = append(l.sys.Transitions, move)
	}
}

// mostStutters is how many steps that change nothing the copy of a refined program may make before one that does.
const mostStutters = 2

// simulateProgram answers each change of the program by the first short path of the specification that makes it.
func (l *lowerer) simulateProgram(goal *ir.Term, holds *ir.Var) {
	spec := l.specify(goal.Args[0].Stmt, goal.Object().Globals, nil, false)
	if silent := spec.only(system.Silent); len(silent) > 0 {
		panic(unsupported(silent[0].Span, "a simulation of a loop of unknown length"))
	}
	if spec.hasFormula {
		panic(unsupported(goal.Args[0].Stmt.Pos(), "a simulation of a `spec` or an external call, which may have no way to go on"))
	}
	paths := l.shortPaths(spec)
	l.simulate(spec, holds, spec.Slots, spec.Init, func(_ Guess, _ int, t *system.Transition) []system.Update {
		after, changes := spec.changing(t)
		if !t.Moves || changes == ir.False {
			return nil
		}
		answer := storeOf([]system.Update{{Slot: holds, Value: ir.False}})
		for _, path := range slices.Backward(paths) {
			path = determined(path, ir.And(spec.leaving(path, after), sameMover(path, t)))
			answer = mergeStores(path.Guard, storeOf(path.Updates), answer)
		}
		return mergeStores(changes, answer, store{}).updates()
	})
	l.shadow(spec, spec.only(system.Step, system.Failure), spec.Slots)
}

// sameMover has a member of the specification's family answer for the program's member of that index.
func sameMover(path, t *system.Transition) *ir.Term {
	if t.Thread == nil || t.Thread.Members == nil || !slices.Contains(t.Inputs, t.Thread.Members.Mover) {
		return ir.True
	}
	mover := t.Thread.Members.Mover
	i := slices.IndexFunc(path.Inputs, func(v *ir.Var) bool { return v.Type == mover.Type })
	if i < 0 {
		return ir.True
	}
	return ir.Eq(path.Inputs[i].Term(), mover.Term())
}

// shortPaths lists, as one transition each, some steps that change no global and then any step. The shorter come first.
func (l *lowerer) shortPaths(spec *specification) []*system.Transition {
	const mostPaths = 64
	steps := spec.only(system.Step)
	stutters := provided(steps, func(t *system.Transition) *ir.Term {
		return ir.And(ir.Truth(len(t.Updates) > 0), spec.leaving(t, termsOf(spec.copies)))
	})
	paths := slices.DeleteFunc(slices.Clone(steps), func(t *system.Transition) bool { return len(t.After) == 0 })
	latest := paths
	for range mostStutters {
		var longer []*system.Transition
		for _, first := range stutters {
			l.tick()
			before := storeOf(first.Updates)
			for _, rest := range rewritten(latest, before.values) {
				rest.Inputs, rest.Guard = union(first.Inputs, rest.Inputs), ir.And(first.Guard, rest.Guard)
				rest.Updates = storeOf(first.Updates, rest.Updates).updates()
				if ir.Plausible(rest.Guard) && len(paths)+len(longer) < mostPaths {
					longer = append(longer, rest)
				}
			}
		}
		paths, latest = append(paths, longer...), longer
	}
	return paths
}
