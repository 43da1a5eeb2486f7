// Package houdini weakens candidates until they are inductive. It takes a graph whose nodes hold facts, and
// has the solver look for a step that leads out of them. The state at the end of such a step is admitted,
// which drops the facts that it breaks. Where the solver has no model to give, the facts are tried one by one.
package houdini

import (
	"cmp"
	"iter"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/oracle"
)

// A Graph yields the states and the exits of each node that has not been checked since it last grew. It ends when there is none.
type Graph = iter.Seq2[*ir.Term, []Exit]

// An Exit is a step from one node, with the facts that should hold after it.
type Exit interface {
	// Escape says that the step is taken and breaks some fact.
	Escape() *ir.Term

	// Reads are the terms whose values Admit needs.
	Reads() []*ir.Term

	// Admit takes in the end of a step that escapes, and reports whether that has changed anything.
	Admit(values []*ir.Term) (bool, error)

	// Duties are the facts that Escape leaves out as too hard to ask about together, or else those that it has.
	Duties(hard bool) ([]Duty, error)
}

// A Duty is one fact after one step.
type Duty struct {
	Breach *ir.Term // the step is taken and breaks the fact
	Drop   func()
}

// Run ends with the error of the oracle or of an exit, or else the facts that are left are inductive.
func Run(o *oracle.Oracle, graph Graph) error {
	for states, exits := range graph {
		if err := visit(o, states, exits); err != nil {
			return err
		}
	}
	return nil
}

func visit(o *oracle.Oracle, states *ir.Term, exits []Exit) error {
	o.Push()
	defer o.Pop()
	o.Assume(states)
	for i, answer := range o.Each(ir.Map(exits, Exit.Escape)) {
		err := o.Err()
		if err == nil && answer != solver.Unsat {
			err = follow(o, exits[i], answer)
		}
		if err == nil {
			err = sift(o, exits[i], true)
		}
		if err != nil {
			return cmp.Or(o.Err(), err)
		}
	}
	return o.Err()
}

// follow admits states until nothing escapes.
func follow(o *oracle.Oracle, e Exit, answer solver.Answer) error {
	for answer == solver.Sat {
		var values []*ir.Term
		answer, values = o.Witness(e.Escape(), e.Reads())
		if answer != solver.Sat {
			break
		}
		changed, err := e.Admit(values)
		if err != nil {
			return err
		}
		if !changed {
			break
		}
	}
	if answer == solver.Unsat || o.Err() != nil {
		return o.Err()
	}
	return sift(o, e, false)
}

// sift drops each fact that the solver does not confirm by itself.
func sift(o *oracle.Oracle, e Exit, hard bool) error {
	duties, err := e.Duties(hard)
	answers := o.Each(ir.Map(duties, func(d Duty) *ir.Term { return d.Breach }))
	if err = cmp.Or(o.Err(), err); err != nil {
		return err
	}
	for i, d := range duties {
		if answers[i] != solver.Unsat {
			d.Drop()
		}
	}
	return nil
}
