package system

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/trace"
)

// An Account tells a trace what the slots do not show of a transition. No verdict depends on it.
type Account struct {
	When   *ir.Term      // a transition that stands for several ways has an account of each
	Calls  []source.Span // through which the branch has reached the statement, innermost first
	Stores []Store
}

// A Store gives a value to a part of a local that the next state does not show, because nothing will read it.
type Store struct {
	Place    *ir.Term // over the variable of the source
	Old, New *ir.Term // Old is nil where it had been forgotten too
}

// Rewritten is the account with f applied to its terms over slots.
func (a Account) Rewritten(f func(*ir.Term) *ir.Term) Account {
	a.When = f(a.When)
	a.Stores = ir.Map(a.Stores, func(s Store) Store {
		if s.Old != nil {
			s.Old = f(s.Old)
		}
		s.New = f(s.New)
		return s
	})
	return a
}

// account adds to an entry what a transition does unseen.
func account(step *trace.Step, t *Transition, e *ir.Evaluator) {
	for _, a := range t.Accounts {
		if e.Evaluate(a.When) != ir.True {
			continue
		}
		step.Calls = a.Calls
		for _, s := range a.Stores {
			stored := trace.Store{Place: s.Place, New: e.Evaluate(s.New)}
			if s.Old != nil {
				stored.Old = e.Evaluate(s.Old)
			}
			if stored.New.IsValue() {
				step.Stores = append(step.Stores, stored)
			}
		}
		return
	}
}
