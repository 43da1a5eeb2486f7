package bmc

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
)

// A state gives values to the constants and slots.
type state map[*ir.Var]*ir.Term

// A run is a path with the states along it: one before each move, and one after the last.
type run struct {
	system *system.System
	path   *system.Path
	states []state
}

// execute computes the states of a path. It gives nil if the path is not one, or cannot be computed.
func execute(sys *system.System, path *system.Path) *run {
	r := &run{system: sys, path: path}
	now := state{}
	for _, v := range slices.Concat(sys.Constants, sys.Slots) {
		now[v] = r.evaluator(path.Start, nil).Evaluate(v.Term())
	}
	if r.evaluator(now, nil).Evaluate(ir.And(sys.Axioms, sys.Init)) == ir.False {
		return nil
	}
	r.states = []state{now}
	for _, m := range path.Moves {
		t, e := sys.Transitions[m.Transition], r.evaluator(now, m.Inputs)
		if e.Evaluate(t.Guard) == ir.False {
			return nil
		}
		if !t.Kind.Final() {
			now = now.after(e, t.Updates)
			if now == nil {
				return nil
			}
		}
		r.states = append(r.states, now)
	}
	return r
}

func (s state) after(e *ir.Evaluator, updates []system.Update) state {
	next := maps.Clone(s)
	for _, u := range updates {
		next[u.Slot] = e.Evaluate(u.Value)
		if !next[u.Slot].IsValue() {
			return nil
		}
	}
	return next
}

func (r *run) evaluator(s state, inputs map[*ir.Var]*ir.Term) *ir.Evaluator {
	var e *ir.Evaluator
	e = ir.NewEvaluator(func(v *ir.Var) *ir.Term {
		switch {
		case s[v] != nil:
			return s[v]
		case inputs[v] != nil || v.Role == ir.Bound:
			return inputs[v]
		}
		return e.Resolve(v.Type.Default())
	}, r.lookUp)
	return e
}

// lookUp is the result of a function without a body, as the path's tables give it.
func (r *run) lookUp(f *ir.Func, args []*ir.Term) *ir.Term {
	if f.Body != nil {
		return nil
	}
	result := ir.Simplify(f.Result.Default())
	if i := slices.IndexFunc(r.path.Functions, func(t trace.Table) bool { return t.Func == f }); i >= 0 {
		for _, row := range r.path.Functions[i].Rows {
			same := ir.True
			for j, arg := range args {
				same = ir.And(same, ir.Eq(arg, row.Args[j]))
			}
			result = ir.Ite(same, row.Result, result)
		}
	}
	return result
}

// closes reports whether the loop of the path comes back to the very same state.
func (r *run) closes() bool {
	first, last := r.states[r.path.Loop], r.states[len(r.states)-1]
	e := r.evaluator(first, nil)
	return !slices.ContainsFunc(r.system.Slots, func(v *ir.Var) bool { return e.Evaluate(ir.Eq(first[v], last[v])) != ir.True })
}

// isPlain reports whether the solver sees all of a system, so that each of its models must be a path.
func isPlain(sys *system.System) bool {
	terms := []*ir.Term{sys.Axioms, sys.Init}
	for _, t := range sys.Transitions {
		terms = append(append(terms, t.Guard), ir.Map(t.Updates, func(u system.Update) *ir.Term { return u.Value })...)
	}
	plain := true
	ir.Walk(func(t *ir.Term) bool {
		divides := (t.Op == ir.OpDiv || t.Op == ir.OpMod || t.Op == ir.OpQuo) && (t.Args[1].Op != ir.OpLit || t.Args[1].Num.Sign() == 0)
		plain = plain && t.Type.Scalar() && !t.Has(ir.HasCall|ir.HasQuantifier) && !divides
		return plain
	}, terms...)
	return plain
}

// controlSlots are the program counters, and the other slots that have few values.
func controlSlots(sys *system.System) map[*ir.Var]bool {
	control := map[*ir.Var]bool{}
	for _, v := range sys.Slots {
		if n, ok := v.Type.Count(); ok && n <= fewValues || v.Type.Kind == ir.KindEnum {
			control[v] = true
		}
	}
	for _, thread := range sys.Threads {
		if thread.Counter != nil {
			control[thread.Counter] = true
		}
	}
	return control
}
