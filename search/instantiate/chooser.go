// Package instantiate picks the instances that the sequents of quantified clauses need. It first tries
// all of them at the mover and the goal's witnesses. Where that is not enough it lets a solver's models
// say which are missing. Package vcgen makes each instance, so no choice can prove anything false.
package instantiate

import (
	"context"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

// AtOnce is the chooser that asks no solver.
type AtOnce struct{ instance.Chooser }

// Easings are the ways that need no model.
func (AtOnce) Easings() []vcgen.Easing { return []vcgen.Easing{atOnce, atWitnesses} }

// A Chooser starts a solver when it first needs one, which runs until Close is called. It is not safe
// for concurrent use.
type Chooser struct {
	instance.Chooser
	Context context.Context
	Solver  *solver.Command
	Options solver.Options
	Shallow bool // where nothing is counted, give up after the terms of depth 2; a search that fails deeper is dear

	smt *solver.Solver
}

// Easings are all the ways, the cheapest first.
func (c *Chooser) Easings() []vcgen.Easing {
	return []vcgen.Easing{atOnce, atWitnesses, c.byModels}
}

// Close stops the solver.
func (c *Chooser) Close() {
	if c.smt != nil {
		c.smt.Close()
		c.smt = nil
	}
}

// byModels gives nil unless it has found instances with which the denial is unsatisfiable.
func (c *Chooser) byModels(d *vcgen.Denial) *vcgen.Denial {
	if c.smt == nil {
		smt, err := solver.Start(c.Context, c.Solver, c.Options)
		if err != nil {
			return nil
		}
		c.smt = smt
	}
	const shallow, deep = 2, 4
	plain := newGrounding(d, false)
	if c.Shallow && len(Counts(d.Formulas())) == 0 {
		return refine(plain, c.smt, shallow)
	}
	extended := withExtremes(d)
	if len(extended) == 0 {
		return refine(plain, c.smt, deep)
	}
	if refined := refine(plain, c.smt, shallow); refined != nil {
		return refined
	}
	for _, g := range extended {
		if refined := refine(g, c.smt, shallow+1); refined != nil {
			return refined
		}
	}
	return refine(newGrounding(d, false), c.smt, deep)
}
