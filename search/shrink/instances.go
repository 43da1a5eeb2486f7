package shrink

import (
	"context"
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/vcgen"
)

// A Chooser is another one, but keeps of each easier form of a sequent only the instances in an unsat
// core. It is not safe for concurrent use.
type Chooser struct {
	vcgen.Chooser
	smt *solver.Solver
}

// NewChooser starts a solver, which runs until Close is called or the context is done.
func NewChooser(ctx context.Context, options check.Options) (*Chooser, error) {
	smt, err := solver.Start(ctx, options.Solver, solver.Options{Memory: options.Memory, Log: options.Log, Cores: true})
	return &Chooser{options.Chooser, smt}, err
}

// Close stops the solver.
func (c *Chooser) Close() { c.smt.Close() }

// Easings are those of the other chooser, each followed by the core.
func (c *Chooser) Easings() []vcgen.Easing {
	return ir.Map(c.Chooser.Easings(), func(ease vcgen.Easing) vcgen.Easing {
		return func(d *vcgen.Denial) *vcgen.Denial {
			if eased := ease(d); eased != nil {
				return c.core(eased.Split())
			}
			return nil
		}
	})
}

// core gives the denial whole if the solver finds none.
func (c *Chooser) core(d *vcgen.Denial) *vcgen.Denial {
	formulas := d.Formulas()
	c.smt.Push()
	defer c.smt.Pop()
	c.smt.Assert(formulas[0])
	on := selectors(c.smt, formulas[1:])
	core, found, _ := coreOf(c.smt, on) // if the solver has failed, so will the kernel's
	if !found {
		return d
	}
	return d.Keep(func(i int) bool { return slices.Contains(core, on[i-1]) })
}
