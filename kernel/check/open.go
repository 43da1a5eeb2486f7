package check

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// Open is a sequent that could not be closed. If the solver gave a model, it has a state that
// satisfies the assumptions and what the step changes.
type Open struct {
	Span    source.Span
	About   string
	Assumes []string
	Goal    string
	Before  []string // such as "x = 3"
	After   []string
}

// describe writes a sequent out, with program counters as places.
func (c *checker) describe(s *vcgen.Sequent) *Open {
	sys := c.proof.System
	spell := &ir.Rewriter{Only: ir.HasCall, Call: func(f *ir.Func, _ []*ir.Term) *ir.Term {
		if !slices.Contains(c.conditions.Definitions, f) {
			return nil
		}
		return f.Body // an assumption calls a definition on its own parameters
	}}
	open := &Open{Span: s.Span, About: s.About, Goal: s.Rest.String()}
	for _, f := range c.fixed(s) {
		if line := describeSlot(sys, f.Slot, f.Value); line != "" {
			open.Assumes = append(open.Assumes, line)
		}
	}
	for _, t := range s.Assumes {
		open.Assumes = append(open.Assumes, ir.Map(ir.Conjuncts(spell.Apply(t)), (*ir.Term).String)...)
	}
	return open
}

func (c *checker) fixed(s *vcgen.Sequent) []system.Update {
	if s.Node < 0 {
		return nil
	}
	return c.proof.Nodes[s.Node].Fixed
}

// describeSlot says what it means that a slot has a value. It is empty for a counter at no statement.
func describeSlot(sys *system.System, slot *ir.Var, value *ir.Term) string {
	i := slices.IndexFunc(sys.Threads, func(t *system.Thread) bool { return t.Counter == slot })
	if i < 0 {
		return slot.Name + " = " + value.String()
	}
	thread := sys.Threads[i]
	at, _ := value.Int64()
	if thread.Branch == nil || at < 0 || int(at) >= len(thread.Locations) || !thread.Locations[at].Span.Known() {
		return ""
	}
	return fmt.Sprintf("%s at %s", thread.Branch.Name, thread.Locations[at].Span.Where())
}

// explain adds the solver's model to the description, and narrows the goal to the parts that it breaks.
func (c *checker) explain(s *vcgen.Sequent, smt *solver.Solver) (*Open, error) {
	open, sys := c.describe(s), c.proof.System
	fixed, updates := ir.Bindings{}, ir.Bindings{}
	for _, f := range c.fixed(s) {
		fixed[f.Slot.Term()] = f.Value
	}
	if s.Step != nil && !s.Step.Kind.Final() {
		for _, u := range s.Step.Updates {
			updates[u.Slot.Term()] = u.Value
		}
	}
	vars := slices.Concat(sys.Constants, sys.Slots)
	before := ir.Map(vars, (*ir.Var).Term)
	after := ir.Map(before, updates.Rewriter().Apply)
	goals := ir.Conjuncts(s.Rest)
	values, err := smt.Values(ir.Map(slices.Concat(before, after, goals), fixed.Rewriter().Apply))
	if errors.Is(err, smtlib.ErrNoModel) {
		return open, nil
	} else if err != nil {
		return nil, err
	}
	note := func(lines *[]string, v *ir.Var, value *ir.Term) {
		if value != nil {
			if line := describeSlot(sys, v, value); line != "" {
				*lines = append(*lines, line)
			}
		}
	}
	for i, v := range vars {
		note(&open.Before, v, values[i])
		if next := values[len(vars)+i]; next != values[i] {
			note(&open.After, v, next)
		}
	}
	if broken := slices.Index(values[2*len(vars):], ir.False); broken >= 0 {
		open.Goal = goals[broken].String()
	}
	return open, nil
}
