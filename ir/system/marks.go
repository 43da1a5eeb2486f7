package system

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A Condition makes two marks a Streett pair: a fair path that serves the request infinitely often
// serves the response infinitely often. Several responses may share a request. The zero value is that of
// a mark which every fair path serves infinitely often.
type Condition struct {
	IsRequest bool // the mark is no obligation at all
	Request   *int // set for a response
}

// Unconditional reports whether every fair path serves the mark infinitely often.
func (c Condition) Unconditional() bool { return c == Condition{} }

// HasPairs reports whether some mark is conditional.
func (s *System) HasPairs() bool {
	return slices.ContainsFunc(s.Marks, func(m Mark) bool { return !m.Unconditional() })
}

// Owes says that a loop must serve a mark, given a formula for each mark that says that the loop serves it.
func (s *System) Owes(mark int, served []*ir.Term) *ir.Term {
	if request := s.Marks[mark].Request; request != nil {
		return served[*request]
	}
	return ir.Truth(!s.Marks[mark].IsRequest)
}

// Fair says that such a loop serves all that it owes.
func (s *System) Fair(served []*ir.Term) *ir.Term {
	met := make([]*ir.Term, len(s.Marks))
	for mark := range met {
		met[mark] = ir.Implies(s.Owes(mark, served), served[mark])
	}
	return ir.And(met...)
}

// Serves says that the transition serves a mark.
func (t *Transition) Serves(mark int) *ir.Term {
	serves := ir.True
	for _, p := range t.Pending {
		if p.Mark == mark {
			serves = ir.And(serves, ir.Not(p.When))
		}
	}
	return serves
}

// WithoutPairs is a system with the same counterexamples, in which each mark is unconditional. For each
// request it guesses a step after which that is never made, and lets the responses off from then on.
// This may double the states for each request.
func (s *System) WithoutPairs() *System {
	out := *s
	out.Slots, out.Marks = slices.Clip(s.Slots), slices.Clone(s.Marks)
	over, guess := map[int]*ir.Var{}, map[int]*ir.Var{}
	for mark, m := range s.Marks {
		out.Marks[mark].Condition = Condition{}
		if m.IsRequest {
			out.Marks[mark].Name = "always served, in place of: " + m.Name
			over[mark], guess[mark] = ir.NewVar("no more requests", ir.Bool, ir.Slot), ir.NewVar("last request", ir.Bool, ir.Input)
			out.Slots, out.Init = append(out.Slots, over[mark]), ir.And(out.Init, ir.Not(over[mark].Term()))
		}
	}
	out.Transitions = ir.Map(s.Transitions, func(t *Transition) *Transition {
		if t.Kind.Final() {
			return t
		}
		plain := *t
		plain.Inputs, plain.Updates, plain.Pending = slices.Clip(t.Inputs), slices.Clip(t.Updates), nil
		for mark, m := range s.Marks {
			switch serves := t.Serves(mark); {
			case m.IsRequest:
				plain.Guard = ir.And(plain.Guard, ir.Not(ir.And(over[mark].Term(), serves)))
				plain.Inputs = append(plain.Inputs, guess[mark])
				plain.Updates = append(plain.Updates, Update{over[mark], ir.Or(over[mark].Term(), guess[mark].Term())})
			case serves == ir.True:
			case m.Request != nil:
				plain.Pending = append(plain.Pending, Pending{mark, ir.Not(ir.Or(serves, over[*m.Request].Term()))})
			default:
				plain.Pending = append(plain.Pending, Pending{mark, ir.Not(serves)})
			}
		}
		return &plain
	})
	return &out
}

// MarkText words a mark, with its part in a Streett pair.
func (s *System) MarkText(mark int) string {
	switch m := s.Marks[mark]; {
	case m.IsRequest:
		return "request: " + m.Name
	case m.Request != nil:
		return m.Name + " (owed if, infinitely often, " + s.Marks[*m.Request].Name + ")"
	default:
		return m.Name
	}
}

// Obligation words what a transition puts off.
func (s *System) Obligation(p Pending) string {
	name := s.Marks[p.Mark].Name
	if s.Marks[p.Mark].IsRequest {
		name = s.MarkText(p.Mark)
	}
	if p.When == ir.True {
		return name
	}
	return name + ", unless " + ir.Not(p.When).String()
}
