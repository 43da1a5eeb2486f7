package system

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

func (x *execution) branchOf(t *Thread) *trace.Branch {
	if t == nil {
		return nil
	}
	return x.spelt(t.Branch)
}

// begin describes the current state, unless a Silent move has already begun its step. Such a move
// can bring a branch to a place, so the observers are read after the last one, or else at a failure.
func (x *execution) begin(e *ir.Evaluator) *trace.Step {
	if x.entry == nil {
		x.entry = &trace.Step{State: x.globals(x.values), Places: x.places(e), Locals: x.locals(e)}
		x.tellMembers(x.entry, e)
	}
	if failure := x.run.Failure; failure == nil || failure.Step < len(x.run.Steps) {
		x.entry.Observed = ir.Map(x.system.Observers, func(v View) *ir.Term { return x.value(e, v.Value) })
	}
	return x.entry
}

// globals gives their values for some values of the slots. It computes only those whose slots have changed since the last call.
func (x *execution) globals(values []*ir.Term) []*ir.Term {
	if x.shown.globals == nil {
		x.shown = shownGlobals{make([]*ir.Term, len(values)), make([]*ir.Term, len(x.system.Globals)), make([][]int, len(values))}
		for g, view := range x.system.Globals {
			for _, v := range ir.FreeVars(view.Value) {
				if i, ok := x.index[v]; ok {
					x.shown.readers[i] = append(x.shown.readers[i], g)
				}
			}
		}
	}
	globals, e := slices.Clone(x.shown.globals), x.evaluator(values, nil)
	for i, value := range values {
		if value == x.shown.values[i] {
			continue
		}
		for _, g := range x.shown.readers[i] {
			globals[g] = nil
		}
	}
	for g, known := range globals {
		if known == nil {
			globals[g] = x.value(e, x.system.Globals[g].Value)
		}
	}
	x.shown.values, x.shown.globals = values, globals
	return globals
}

// shownGlobals are the argument and the result of the last call of globals.
type shownGlobals struct {
	values, globals []*ir.Term
	readers         [][]int // for each of the values, the globals that depend on it
}

func (x *execution) places(e *ir.Evaluator) []trace.Place {
	var places []trace.Place
	for _, t := range x.system.Threads {
		if t.Branch == nil || len(t.Locations) == 0 || t.Active != nil && e.Evaluate(t.Active) != ir.True {
			continue
		}
		at := t.Locations[0]
		if t.Counter != nil {
			i, _ := x.values[x.index[t.Counter]].Int64()
			at = t.Locations[min(max(i, 0), int64(len(t.Locations)-1))]
		}
		blocked := x.tellsBlocked() && at.Waits != nil && e.Evaluate(at.Waits) == ir.True
		places = append(places, trace.Place{Branch: x.branchOf(t), Span: at.Span, Calls: at.Calls, Blocked: blocked})
	}
	return places
}

func (x *execution) locals(e *ir.Evaluator) []trace.Local {
	var locals []trace.Local
	for _, v := range x.system.Locals {
		if v.Live == nil || e.Evaluate(v.Live) == ir.True {
			locals = append(locals, trace.Local{Branch: x.branchOf(v.Thread), Var: v.Var, Value: x.value(e, v.Value)})
		}
	}
	return locals
}

// inSourceTerms restates a set of states over the author's variables. It leaves out the conjuncts
// about slots that no variable shows, such as counters, for which a run has its Places.
func (s *System) inSourceTerms(set *ir.Term) *ir.Term {
	places := ir.Bindings{}
	var name func(value, place *ir.Term)
	name = func(value, place *ir.Term) {
		switch {
		case value.Op == ir.OpVar && value.Var.Role == ir.Slot && places[value] == nil:
			places[value] = place
		case value.Op == ir.OpRecord, value.Op == ir.OpList && value.Type.Spread():
			for i, part := range ir.Parts(place) {
				name(value.Args[i], part)
			}
		case value.Op == ir.OpMembers:
			for _, e := range ir.Elements(value) {
				name(e.Guard, ir.Member(e.Value, place))
			}
		}
	}
	instances := map[*ir.Var]int{}
	for _, v := range s.Locals {
		instances[v.Var]++
	}
	for _, v := range slices.Concat(s.Globals, s.Locals) {
		if instances[v.Var] <= 1 {
			name(v.Value, v.Var.Term())
		}
	}
	shown := keep(ir.Conjuncts(set), func(c *ir.Term) bool {
		return !slices.ContainsFunc(ir.FreeVars(c), func(v *ir.Var) bool { return v.Role == ir.Slot && places[v.Term()] == nil })
	})
	return ir.Substitute(ir.And(shown...), places)
}
