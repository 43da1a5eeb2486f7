package system

import "github.com/parvc/parvc/ir"

// Obligation words what a transition puts off.
func (s *System) Obligation(p Pending) string {
	if p.When == ir.True {
		return s.Marks[p.Mark].Name
	}
	return s.Marks[p.Mark].Name + ", unless " + ir.Not(p.When).String()
}
