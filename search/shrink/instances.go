package shrink

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/vcgen"
)

// A Chooser is another one, but keeps of each easier form of a sequent only the instances in an unsat
// core. It is not safe for concurrent use.
type Chooser struct {
	vcgen.Chooser
	smt     *solver.Solver
	started time.Time
	inParts bool
}

// minimisingTime is how long a Chooser makes its cores minimal.
const minimisingTime = 8 * time.Second

// NewChooser starts a solver, which runs until Close is called or the context is done.
func NewChooser(ctx context.Context, options check.Options) (*Chooser, error) {
	smt, err := solver.Start(ctx, options.Solver, solver.Options{Memory: options.Memory, Log: options.Log, Cores: true})
	return &Chooser{options.Chooser, smt, clock.Now(), options.Eased}, err
}

// Close stops the solver.
func (c *Chooser) Close() { c.smt.Close() }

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
	if answer, _ := c.smt.Check(queryLimit, ir.And(kept.Formulas()...)); answer != solver.Unsat {
		return d
	}
	return kept
}

// needed tells for each assumption whether it is in the core. It drops errors: if this solver fails, so will the kernel's.
func (c *Chooser) needed(denied *ir.Term, assumptions []*ir.Term) (needed []bool, found bool) {
	c.smt.Push()
	defer c.smt.Pop()
	c.smt.Assert(denied)
	on := selectors(c.smt, assumptions)
	core, found, _ := coreOf(c.smt, on)
	if found && clock.Since(c.started) < minimisingTime {
		core, _ = minimal(c.smt, on, core)
	}
	return ir.Map(on, func(t *ir.Term) bool { return slices.Contains(core, t) }), found
}
