package system

import "github.com/parvc/parvc/ir"

// Terms are those that say what a system does, and its hints.
func (s *System) Terms() []*ir.Term {
	terms := []*ir.Term{s.Axioms, s.Init}
	for _, t := range s.Transitions {
		terms = append(terms, t.Guard)
		for _, u := range t.Updates {
			terms = append(terms, u.Value)
		}
	}
	for _, hint := range s.Invariants {
		terms = append(terms, hint.Term)
	}
	return terms
}
