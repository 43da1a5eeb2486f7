package shrink

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

// A Chooser is another one, but keeps of each easier form of a sequent only the instances in an unsat
// core. It is not safe for concurrent use.
type Chooser struct {
	vcgen.Chooser
	oracle  *oracle.Oracle
	started time.Time
	inParts bool
}

// minimisingTime is how long a Chooser makes its cores minimal.
const minimisingTime = 8 * time.Second

// NewChooser starts a solver, which runs until Close is called or the context is done.
func NewChooser(ctx context.Context, options check.Options) (*Chooser, error) {
	o, err := start(ctx, options)
	return &Chooser{options.Chooser, o, clock.Now(), options.Eased}, err
}

// Close stops the solver.
func (c *Chooser) Close() { c.oracle.Close() }

// Easings try all of the other chooser's at once. The kernel takes a sequent apart, which makes it longer, only
// for the second.
func (c *Chooser) Easings() []vcgen.Easing {
	if c.inParts {
		return []vcgen.Easing{c.firstCore, c.firstCore}
	}
	return []vcgen.Easing{c.firstCore}
}

func (c *Chooser) firstCore(d *vcgen.Denial) *vcgen.Denial {
	for _, ease := range c.Chooser.Easings() {
		if eased := ease(d); eased != nil {
			if core := c.core(eased.Split()); core != nil {
				return core
			}
		}
	}
	return nil
}

// core is nil unless the solver finds the denial unsatisfiable.
func (c *Chooser) core(d *vcgen.Denial) *vcgen.Denial {
	formulas, axioms := d.Formulas(), ir.Conjuncts(d.System().Axioms)
	core, found := c.needed(formulas[0], formulas[1:])
	if !found {
		return nil
	}
	kept := d.Keep(func(i int) bool { return core[i-1] || slices.Contains(axioms, formulas[i]) })
	// A formula outside the core may still have mattered, since the solver is told the types of its variables.
	if !c.oracle.Refutes(ir.And(kept.Formulas()...)) {
		return d
	}
	return kept
}

// needed tells for each assumption whether it is in the core. It drops errors: if this solver fails, so will the kernel's.
func (c *Chooser) needed(denied *ir.Term, assumptions []*ir.Term) (needed []bool, found bool) {
	c.oracle.Push()
	defer c.oracle.Pop()
	on := ir.Map(assumptions, c.oracle.Switch)
	core, found := c.oracle.Core(denied, on, minimalUpTo(clock.Since(c.started) < minimisingTime))
	return ir.Map(on, func(t *ir.Term) bool { return slices.Contains(core, t) }), found
}
