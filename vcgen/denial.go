package vcgen

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen/ground"
)

// A Denial is formulas that cannot all hold only if some sequent is valid. It starts as the negated
// goal and then the assumptions. Each method gives another denial of the same sequent, which is
// easier for a solver, and there is no other way to get one.
type Denial struct {
	of        *Sequent
	system    *system.System
	formulas  []*ir.Term
	proper    int
	grounder  *ground.Grounder
	witnesses *witnesses
}

// An Easing gives a denial that solvers can always decide, or nil if it does not apply.
type Easing func(*Denial) *Denial

// DenialOf starts from any formulas. It is for a search's own queries, and is the denial of no sequent.
func DenialOf(formulas []*ir.Term) *Denial {
	return &Denial{system: &system.System{}, formulas: formulas, proper: len(formulas), grounder: &ground.Grounder{}, witnesses: &witnesses{}}
}

// Ease gives a sequent that is valid only if s is, or nil if the easing does not apply.
func (c *Conditions) Ease(s *Sequent, ease Easing) (*Sequent, error) {
	start := DenialOf(append([]*ir.Term{ir.Not(s.Rest)}, s.Assumes...))
	start.of, start.system = s, c.vocabulary.system
	start.grounder, start.witnesses = &c.grounder, &c.witnesses
	start.proper -= s.background
	d := ease(start)
	if d == nil {
		return nil, nil
	}
	if d.of != s {
		return nil, fmt.Errorf("%w: the easier form of %s is that of another sequent", ErrMalformed, s.Name)
	}
	easier := *s
	easier.Goal, easier.Assumes = ir.Not(d.formulas[0]), Unique(slices.Clone(d.formulas[1:]))
	easier.Rest, easier.background = easier.Goal, 0
	easier.locals = slices.Concat(s.locals, d.witnesses.all, d.grounder.Witnesses())
	return &easier, c.vocabulary.declares(&easier)
}

// Formulas gives the formulas, the negated goal first.
func (d *Denial) Formulas() []*ir.Term { return slices.Clone(d.formulas) }

// Proper is how many of the first formulas come from the sequent itself, and are no instances.
func (d *Denial) Proper() int { return d.proper }

// System is the system that the sequent speaks of.
func (d *Denial) System() *system.System { return d.system }

// Step is the transition that the sequent speaks of, or nil.
func (d *Denial) Step() *system.Transition {
	if d.of == nil {
		return nil
	}
	return d.of.Step
}

func (d *Denial) with(formulas []*ir.Term) *Denial {
	next := *d
	next.formulas = formulas
	return &next
}

// Assume adds instances.
func (d *Denial) Assume(instances []Instance) *Denial {
	return d.with(slices.Concat(d.formulas, formulasOf(d.system, instances)))
}

// Ground puts witnesses and the picked instances in place of the quantifiers. A quantifier gets the same
// witness each time, so a pick may use those that an earlier call has shown. See ground.Grounder.Weaken.
func (d *Denial) Ground(pick ground.Pick) (grounded *Denial, nested bool) {
	formulas, nested := d.grounder.Weaken(d.formulas, pick)
	return d.with(formulas), nested
}

// Instance is the body of a quantifier at a value, as Ground has it.
func (d *Denial) Instance(quantifier, value *ir.Term) *ir.Term {
	return d.grounder.Instance(quantifier, value)
}

// Lift moves conditionals out of products, and writes remainders by means of quotients.
func (d *Denial) Lift() *Denial { return d.with(ir.Map(d.formulas, lifter().Apply)) }

// Uninterpret makes products and divisions by unknowns calls of functions about which nothing is known.
func (d *Denial) Uninterpret() *Denial { return d.with(ir.Map(d.formulas, uninterpreter().Apply)) }
