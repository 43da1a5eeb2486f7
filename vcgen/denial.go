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

// Denial is where the easier forms of a sequent start from.
func (c *Conditions) Denial(s *Sequent) *Denial {
	d := DenialOf(append([]*ir.Term{ir.Not(s.Rest)}, s.Assumes...))
	d.of, d.system = s, c.vocabulary.system
	d.grounder, d.witnesses = &c.grounder, &c.witnesses
	d.proper -= s.background
	return d
}

// Ease gives a sequent that is valid only if s is, or nil if the easing does not apply.
func (c *Conditions) Ease(s *Sequent, ease Easing) (*Sequent, error) {
	d := ease(c.Denial(s))
	if d == nil {
		return nil, nil
	}
	if d.of != s {
		return nil, fmt.Errorf("%w: the easier form of %s is that of another sequent", ErrMalformed, s.Name)
	}
	easier := *s
	easier.stated = new(*s.Stated())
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

// Split states the formulas after the first as their conjuncts, with `a or (b and c)` as `a or b` and `a or c`.
func (d *Denial) Split() *Denial {
	split := d.with(slices.Concat(d.formulas[:1], Unique(slices.Concat(ir.Map(d.formulas[1:], clausesOf)...))))
	split.proper = len(split.formulas)
	return split
}

// clausesOf gives consequences of a formula. It enters only the last conjunction in a disjunction, so they stay few.
func clausesOf(t *ir.Term) []*ir.Term {
	if t.Op == ir.OpAnd {
		return slices.Concat(ir.Map(t.Args, clausesOf)...)
	}
	for i, part := range slices.Backward(t.Args) {
		if t.Op == ir.OpOr && part.Op == ir.OpAnd {
			others := ir.Or(slices.Delete(slices.Clone(t.Args), i, i+1)...)
			return ir.Map(clausesOf(part), func(clause *ir.Term) *ir.Term { return ir.Or(others, clause) })
		}
	}
	return []*ir.Term{t}
}

// Keep leaves out those of the formulas after the first whose indexes are not wanted.
func (d *Denial) Keep(wanted func(index int) bool) *Denial {
	kept := d.with(slices.Clone(d.formulas[:1]))
	for i := 1; i < len(d.formulas); i++ {
		if wanted(i) {
			kept.formulas = append(kept.formulas, d.formulas[i])
		}
	}
	kept.proper = len(kept.formulas)
	return kept
}

// Origin is the quantifier for which Ground has made a variable, or nil.
func (d *Denial) Origin(v *ir.Var) *ir.Term { return d.grounder.Origin(v) }

// Lift moves conditionals out of products, and writes remainders by means of quotients.
func (d *Denial) Lift() *Denial { return d.with(ir.Map(d.formulas, lifter().Apply)) }

// Uninterpret makes products and divisions by unknowns calls of functions about which nothing is known.
func (d *Denial) Uninterpret() *Denial { return d.with(ir.Map(d.formulas, uninterpreter().Apply)) }
