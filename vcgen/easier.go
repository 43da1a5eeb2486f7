package vcgen

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen/ground"
)

// An Easing gives a sequent that is valid only if another is, and that solvers can always decide. It
// reports false if it does not apply.
type Easing func(Sequent, *system.System) (Sequent, bool)

// Easings are worth trying, in this order, before a solver is left alone with a sequent.
var Easings = []Easing{linearised(1, false), linearised(3, false), linearised(2, true), instantiated}

// instantiated has witnesses and instances in place of the quantifiers, also of those within an
// equation between containers.
func instantiated(s Sequent, sys *system.System) (Sequent, bool) {
	formulas, ok := withInstances(s.denial(), sys)
	if !ok {
		return s, false
	}
	return s.refuting(formulas), true
}

// linearised starts from the products in the sequent proper, or from those in its background too.
func linearised(rounds int, all bool) Easing {
	return func(s Sequent, sys *system.System) (Sequent, bool) {
		formulas, _ := withInstances(s.denial(), sys)
		focus := 1 + len(s.Assumes) - s.background
		if all {
			focus = len(formulas)
		}
		if formulas = Linearise(formulas, focus, rounds); formulas == nil {
			return s, false
		}
		return s.refuting(formulas), true
	}
}

func withInstances(formulas []*ir.Term, sys *system.System) ([]*ir.Term, bool) {
	var grounder ground.Grounder
	if !slices.ContainsFunc(formulas, grounder.Needs) {
		return formulas, false
	}
	formulas = grounder.Weaken(formulas, nil)
	return slices.Concat(formulas, Background(sys, formulas)), true
}

// denial is the negated goal and then the assumptions. They cannot all hold if the sequent is valid.
func (s Sequent) denial() []*ir.Term { return append([]*ir.Term{ir.Not(s.Rest)}, s.Assumes...) }

// refuting is the sequent with another denial.
func (s Sequent) refuting(denial []*ir.Term) Sequent {
	s.Goal, s.Assumes = ir.Not(denial[0]), unique(denial[1:])
	s.Rest, s.background = s.Goal, 0
	return s
}
