package vcgen

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A Table finds the transitions that can leave a configuration. It is safe for concurrent use.
type Table struct {
	system *system.System
	index  map[*ir.Var]int
	tests  [][]test // for each transition, the conjuncts of its guard that compare a slot with a value
}

type test struct {
	slot  int
	value *ir.Term
}

// NewTable indexes the transitions of a system.
func NewTable(sys *system.System) *Table {
	table := &Table{system: sys, index: map[*ir.Var]int{}, tests: make([][]test, len(sys.Transitions))}
	for i, v := range slices.Concat(sys.Slots, sys.Constants) {
		table.index[v] = i
	}
	for i, t := range sys.Transitions {
		for _, c := range ir.Conjuncts(t.Guard) {
			v, value := system.Test(c)
			if at, ok := table.index[v]; ok {
				table.tests[i] = append(table.tests[i], test{at, value})
			}
		}
	}
	return table
}

// From gives the transitions, in order, whose guards the fixed values do not make false. The steps
// share their work, so they are for one goroutine.
func (table *Table) From(fixed []system.Update) []*Step {
	values := make([]*ir.Term, len(table.index))
	for _, f := range fixed {
		values[table.index[f.Slot]] = f.Value
	}
	before := bindingsOf(fixed).Rewriter()
	var steps []*Step
	for i, t := range table.system.Transitions {
		if refutes(values, table.tests[i]) {
			continue
		}
		if enabled := before.Apply(t.Guard); enabled != ir.False {
			steps = append(steps, &Step{Transition: t, Index: i, Enabled: enabled, before: before})
		}
	}
	return steps
}

func refutes(values []*ir.Term, tests []test) bool {
	for _, t := range tests {
		if value := values[t.slot]; value != nil && value != t.value {
			return true
		}
	}
	return false
}

func bindingsOf(updates []system.Update) ir.Bindings {
	bindings := make(ir.Bindings, len(updates))
	for _, u := range updates {
		bindings[u.Slot.Term()] = u.Value
	}
	return bindings
}

// A Step is a transition as it is taken from one configuration.
type Step struct {
	*system.Transition
	Index   int      // among the transitions of the system
	Enabled *ir.Term // the guard, there

	before, after, enabled *ir.Rewriter
}

// Before is a term with the fixed values put in.
func (s *Step) Before(t *ir.Term) *ir.Term { return s.before.Apply(t) }

// After is the value that a term has after the step, over the state before it and the inputs.
func (s *Step) After(t *ir.Term) *ir.Term {
	if s.after == nil {
		updates := bindingsOf(s.Updates)
		s.after = &ir.Rewriter{Only: ir.HasVar, Replace: func(u *ir.Term) *ir.Term {
			if u.Op != ir.OpVar {
				return nil
			}
			if value := updates[u]; value != nil {
				return s.Before(value)
			}
			return s.Before(u)
		}}
	}
	return s.after.Apply(t)
}

// Reaches says that the step gives some slots their fixed values.
func (s *Step) Reaches(fixed []system.Update) *ir.Term { return hasValues(fixed, s.After) }

func hasValues(fixed []system.Update, valueOf func(*ir.Term) *ir.Term) *ir.Term {
	return ir.And(ir.Map(fixed, func(f system.Update) *ir.Term { return ir.Eq(valueOf(f.Slot.Term()), f.Value) })...)
}

// Serves says that the step serves a mark.
func (s *Step) Serves(mark int) *ir.Term {
	serves := ir.True
	for _, p := range s.Pending {
		if p.Mark == mark {
			serves = ir.And(serves, ir.Not(s.Before(p.When)))
		}
	}
	return serves
}
