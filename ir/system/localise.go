package system

import "github.com/parvc/parvc/ir"

// Localise keeps the program counters, what the final transitions read and what that is computed
// from. A test of anything else may go either way. So the result has every path of s, with the same
// transitions, and its invariants hold of s.
func Localise(s *System) *System {
	bare := *s
	bare.Transitions = ir.Map(s.Transitions, func(t *Transition) *Transition {
		if t.Kind.Final() {
			return t
		}
		return &Transition{Guard: ir.True, Updates: t.Updates}
	})
	core := bare.relevant(nil)
	for _, t := range s.Transitions {
		for _, input := range t.Inputs {
			core.AddVar(input)
		}
	}
	r := restriction{kept: core, covered: map[*ir.Term]bool{}}
	bare.Transitions = ir.Map(s.Transitions, func(t *Transition) *Transition {
		weaker := *t
		weaker.Guard = r.conjuncts(t.Guard)
		return &weaker
	})
	return Slice(&bare)
}
