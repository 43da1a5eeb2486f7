package system

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// Rewrite applies f to each term of the transition. It changes no list that a copy may share.
func (t *Transition) Rewrite(f func(*ir.Term) *ir.Term) {
	updates := func(all []Update) []Update {
		return ir.Map(all, func(u Update) Update { return Update{u.Slot, f(u.Value)} })
	}
	t.Guard, t.Blocked, t.Updates, t.After = f(t.Guard), f(t.Blocked), updates(t.Updates), updates(t.After)
	t.Pending = ir.Map(t.Pending, func(p Pending) Pending { return Pending{Mark: p.Mark, When: f(p.When)} })
	t.Accounts = ir.Map(t.Accounts, func(a Account) Account { return a.Rewritten(f) })
	if t.Call != nil {
		t.Call = new(*t.Call)
		t.Call.Values, t.Call.Member = ir.Map(t.Call.Values, f), ir.Map(t.Call.Member, f)
	}
}

// Rewrite applies f to the start, the transitions and the hints, and drops each transition that can no longer be taken.
func (s *System) Rewrite(f func(*ir.Term) *ir.Term) {
	clauses := func(all []ir.Clause) []ir.Clause {
		return ir.Map(all, func(c ir.Clause) ir.Clause { return ir.Clause{Term: f(c.Term), Span: c.Span} })
	}
	s.Init, s.Invariants, s.Ranks = f(s.Init), clauses(s.Invariants), ir.Map(s.Ranks, clauses)
	for _, t := range s.Transitions {
		t.Rewrite(f)
	}
	s.Transitions = slices.DeleteFunc(s.Transitions, func(t *Transition) bool { return t.Guard == ir.False })
	for _, t := range s.Threads {
		locations := t.Locations
		if t.Members != nil {
			locations = t.Members.Locations
		}
		for i := range locations {
			locations[i].Waits = f(locations[i].Waits)
		}
	}
}
