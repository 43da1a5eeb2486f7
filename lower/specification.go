package lower

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower/pass"
)

// A specification is a program that has been lowered by itself, left alone, on slots of its own.
type specification struct {
	*system.System
	values map[*ir.Var]*ir.Term // what its globals and its further variables are made of

	copies   []*ir.Var  // the slots of its globals
	original []*ir.Term // for each of those, the same part of the system's global

	counter    *ir.Var // of its outermost thread, or nil
	hasFamily  bool
	hasFormula bool // so a prefix may be part of no run
}

// specify lowers a program over some globals and further variables. Its Init leaves those open.
// Each Step is surely active or surely blocked. The checks of a quiet one only remove runs.
func (l *lowerer) specify(stmt ir.Stmt, globals, further []*ir.Var, quiet bool) *specification {
	if l.speaksOfPlacesIn(stmt) {
		panic(unsupported(stmt.Pos(), "following a program that speaks of places"))
	}
	own := newLowerer(l.ctx, l.file, l.theorem, Options{Without: l.without, Modal: l.options.Modal, Recursion: Recursion{Depth: l.options.Recursion.Depth}})
	own.sys.Axioms, own.funcs, own.open = l.sys.Axioms, l.funcs, map[*ir.Var]bool{}
	if len(further) > 0 { // they change between its steps, so nothing is to be read early
		own.without = append(slices.Clip(l.without), pass.Settle)
	}
	spec := &specification{System: own.sys, values: map[*ir.Var]*ir.Term{}}
	for _, v := range slices.Concat(globals, further) {
		spec.values[v] = spread(v.Name, v.Type, func(name string, t *ir.Type) *ir.Var {
			own.globals = append(own.globals, own.slot(name, l.safeType(t), slotInfo{visible: true}))
			return own.globals[len(own.globals)-1]
		})
		own.places[v] = place{root: spec.values[v]}
	}
	for _, v := range globals {
		zip(spec.values[v], l.places[v].root, func(slot *ir.Var, part *ir.Term) {
			spec.copies, spec.original = append(spec.copies, slot), append(spec.original, part)
		})
	}
	spec.hasFormula = own.scan(stmt)&hasFormula != 0
	spec.counter = own.alone(given{ir.Clause{Term: ir.Program(stmt), Span: stmt.Pos()}, quiet}).counter
	spec.hasFamily = len(own.lifted) > 0
	if spec.Inexact != "" && (quiet || !spec.CutOff) {
		panic(unsupported(stmt.Pos(), "a specification in which "+spec.Inexact))
	}
	if spec.CutOff { // it fails there, so a proof still holds
		l.sys.CutOff = true
		l.weaken(false, stmt.Pos(), "a recursion in the specification is cut off")
	}
	return spec
}

// alone fills the system with all that one program can do.
func (l *lowerer) alone(program given) *thread {
	a := &assembly{lowerer: l, start: ir.True, always: ir.True, threads: map[*thread]*system.Thread{}}
	inherited := slices.Clone(l.sys.Slots)
	a.translateGiven(program, scope{top: true})
	a.tops = a.givens
	t := a.givens[0]
	a.unfoldConjunct(t)
	form := t.whole()
	a.own(t, form)
	for _, c := range decided(form.cases) {
		if !c.mode.isSilent() {
			a.move(system.Step, c)
		}
	}
	a.final(system.End, form.ends, nil)
	a.initial(inherited)
	return t
}

// only lists the transitions of some kinds.
func (s *specification) only(kinds ...system.Kind) []*system.Transition {
	return slices.DeleteFunc(slices.Clone(s.Transitions), func(t *system.Transition) bool { return !slices.Contains(kinds, t.Kind) })
}

// isFair reports whether an infinite path may be no run.
func (s *specification) isFair() bool {
	return slices.ContainsFunc(s.only(system.Step), func(t *system.Transition) bool { return len(t.Pending) > 0 })
}

// leaving says that a step leaves these values in the slots of the globals.
func (s *specification) leaving(t *system.Transition, values []*ir.Term) *ir.Term {
	after, parts := storeOf(t.Updates), make([]*ir.Term, len(s.copies))
	for i, v := range s.copies {
		parts[i] = ir.Eq(after.get(v), values[i])
	}
	return ir.And(parts...)
}

// provided lists the transitions, each Step under a further condition, as far as they can then be taken.
func provided(all []*system.Transition, condition func(*system.Transition) *ir.Term) (kept []*system.Transition) {
	for _, t := range all {
		narrowed := *t
		if t.Kind == system.Step {
			narrowed.Guard = ir.And(t.Guard, condition(t))
		}
		if narrowed.Guard != ir.False {
			kept = append(kept, &narrowed)
		}
	}
	return kept
}

// An operations is the specification of `linearizable`.
type operations struct {
	*specification
	steps   map[*ir.Operation][]*system.Transition // those by which a call takes effect or fails
	params  map[*ir.Operation][]*ir.Var            // slots, which stand for the cells of the call
	results map[*ir.Operation][]*ir.Var
	own     []*ir.Var // all other slots
}

// specifyOperations lowers `loop case which of 0: the first Spec; 1: the second; ... end`, and sorts its transitions.
func (l *lowerer) specifyOperations(object *ir.Object) *operations {
	which := ir.NewVar("operation", ir.Range(ir.Number(0), ir.Number(int64(len(object.Operations)-1))), ir.Local)
	further, last := []*ir.Var{which}, len(object.Operations)-1
	body := object.Operations[last].Spec
	for i, op := range slices.Backward(object.Operations) {
		if i < last {
			body = &ir.If{At: object.At, Cond: ir.Make(ir.OpEq, ir.Bool, which.Term(), ir.Number(int64(i))), Then: op.Spec, Else: body}
		}
		further = slices.Concat(further, op.Params, resultOf(op))
	}
	spec := l.specify(&ir.While{At: object.At, Cond: ir.True, Body: body}, object.Globals, further, false)
	leaves := func(vars []*ir.Var) []*ir.Var {
		return ir.FreeVars(ir.Map(vars, func(v *ir.Var) *ir.Term { return spec.values[v] })...)
	}
	ops := &operations{specification: spec, steps: map[*ir.Operation][]*system.Transition{}, params: map[*ir.Operation][]*ir.Var{}, results: map[*ir.Operation][]*ir.Var{}}
	cells := leaves(further)
	ops.own = slices.DeleteFunc(slices.Clone(spec.Slots), func(v *ir.Var) bool { return slices.Contains(cells, v) })
	moves := provided(spec.only(system.Step, system.Silent, system.Failure), func(t *system.Transition) *ir.Term { return ir.Not(t.Blocked) })
	for i, op := range object.Operations {
		ops.params[op], ops.results[op] = leaves(op.Params), leaves(resultOf(op))
		ops.steps[op] = rewritten(moves, ir.Bindings{spec.values[which]: ir.Number(int64(i))})
	}
	ops.dropUnreachable()
	return ops
}

func resultOf(op *ir.Operation) []*ir.Var {
	if op.Result == nil {
		return nil
	}
	return []*ir.Var{op.Result}
}

// rewritten lists copies of the transitions, as far as they can be taken after a substitution.
func rewritten(all []*system.Transition, values ir.Bindings) (kept []*system.Transition) {
	apply := values.Rewriter().Apply
	for _, t := range all {
		changed := *t
		changed.Rewrite(apply)
		if ir.Plausible(changed.Guard) {
			kept = append(kept, &changed)
		}
	}
	return kept
}

// dropUnreachable leaves each operation the transitions from the locations that its own can reach. The
// others come after a blocked step, or lie inside the loops of another operation.
func (o *operations) dropUnreachable() {
	if o.counter == nil {
		return
	}
	between := []*ir.Term{ir.Number(0)} // the locations between two calls
	for _, t := range o.only(system.Step) {
		if to := storeOf(t.Updates).get(o.counter); to.Op == ir.OpLit && t.Blocked == ir.False {
			between = union(between, []*ir.Term{to})
		}
	}
	for op, all := range maps.Clone(o.steps) {
		reached, kept := slices.Clone(between), map[*system.Transition]bool{}
		for i := 0; i < len(reached); i++ {
			here := ir.Bindings{o.counter.Term(): reached[i]}
			for _, t := range all {
				if ir.Substitute(t.Guard, here) != ir.False {
					kept[t], reached = true, union(reached, []*ir.Term{ir.Substitute(storeOf(t.Updates).get(o.counter), here)})
				}
			}
		}
		o.steps[op] = slices.DeleteFunc(all, func(t *system.Transition) bool { return !kept[t] })
	}
}
