// Package instance chooses the instances that a sequent is to assume: of lemmas, of the definitions of
// functions, of quantifiers and of the laws of products. It only points, and package vcgen makes each
// one, so a poor choice can lose a proof but never make one.
package instance

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
	"github.com/parvc/parvc/vcgen/ground"
)

// Chooser is the vcgen.Chooser that matches patterns against a sequent's own terms.
type Chooser struct{}

// Background chooses instances of the system's facts and of definitions.
func (Chooser) Background(sys *system.System, terms []*ir.Term) []vcgen.Instance {
	return background(sys, terms)
}

// Easings take out the products, with ever more laws, and the quantifiers.
func (Chooser) Easings() []vcgen.Easing {
	return []vcgen.Easing{linearised(1, false), linearised(3, false), linearised(2, true), instantiated}
}

// instantiated has witnesses and instances in place of the quantifiers, also of those within an
// equation between containers.
func instantiated(d *vcgen.Denial) *vcgen.Denial {
	var grounder ground.Grounder
	if !slices.ContainsFunc(d.Formulas(), grounder.Needs) {
		return nil
	}
	var grounded *vcgen.Denial
	formulas := inRounds(d.Formulas(), nil, func(pick ground.Pick) ([]*ir.Term, bool) {
		var nested bool
		grounded, nested = d.Ground(pick)
		return grounded.Formulas(), nested
	})
	return grounded.Assume(background(d.System(), formulas))
}

// Finish adds to a denial without quantifiers the facts and definitions that match, and takes out its products.
func Finish(d *vcgen.Denial) *vcgen.Denial {
	d = d.Assume(background(d.System(), d.Formulas()))
	rounds := 0
	if multiplies(d) {
		rounds = usualRounds
	}
	return cmp.Or(linearise(d, d.Proper(), rounds), d)
}

// linearised starts from the products in the sequent proper, or from those in its background too.
func linearised(rounds int, all bool) vcgen.Easing {
	return func(d *vcgen.Denial) *vcgen.Denial {
		d = cmp.Or(instantiated(d), d)
		focus := d.Proper()
		if all {
			focus = len(d.Formulas())
		}
		return linearise(d, focus, rounds)
	}
}

func formulasOf(instances []vcgen.Instance) []*ir.Term {
	return vcgen.Unique(ir.Map(instances, vcgen.Instance.Formula))
}
