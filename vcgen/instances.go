package vcgen

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/system"
	"github.com/parvc/parvc/vcgen/ground"
)

// Instantiated is a sequent that is valid only if s is, with witnesses and instances in place of its
// quantifiers. It reports false if s has none, not even within an equation between containers.
func (s Sequent) Instantiated(sys *system.System) (Sequent, bool) {
	var grounder ground.Grounder
	formulas := append(slices.Clip(s.Assumes), ir.Not(s.Rest))
	if !slices.ContainsFunc(formulas, grounder.Needs) {
		return s, false
	}
	formulas = grounder.Weaken(formulas, nil)
	s.Goal = ir.Not(formulas[len(s.Assumes)])
	s.Assumes, s.Rest = unique(slices.Concat(formulas[:len(s.Assumes)], Background(sys, formulas))), s.Goal
	return s, true
}
