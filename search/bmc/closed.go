package bmc

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/houdini"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

// closedSet finds a set that holds one of the states, lies within the guard and that no round leaves,
// where the context holds. It gives nil if it finds none.
func (s *recurrence) closedSet(r *run, loop round, states []state, context *ir.Term) (*ir.Term, error) {
	if len(states) == 0 {
		return nil, nil
	}
	c := closure{oracle.Over(s.solver, recurrenceLimit), loop.guard, loop.successor()}
	c.oracle.Push()
	defer c.oracle.Pop()
	c.oracle.Assume(context)
	for _, skipped := range slices.Compact([]int{0, len(states) / 2}) {
		all := r.candidates(loop, states[skipped:])
		// Among many products the solver gives up, though a few bounds would have done.
		for _, candidates := range slices.CompactFunc([][]*ir.Term{slices.DeleteFunc(slices.Clone(all), c.isHard), all}, slices.Equal) {
			if kept := c.preserved(candidates); c.isClosed(kept) {
				return ir.And(c.needed(kept)...), c.oracle.Err()
			}
		}
	}
	return nil, c.oracle.Err()
}

// A closure picks from candidates a conjunction that implies a loop's guard and that the loop preserves.
type closure struct {
	oracle *oracle.Oracle
	guard  *ir.Term
	after  *ir.Rewriter
}

// isHard reports whether a candidate has a product, or is about the remainder of what becomes one.
func (c closure) isHard(candidate *ir.Term) bool {
	isResidue := candidate.Op == ir.OpEq && candidate.Args[0].Op == ir.OpMod
	return vcgen.Nonlinear(candidate) || isResidue && vcgen.Nonlinear(c.after.Apply(candidate))
}

// preserved are the candidates that the loop keeps true together, as far as the solver can soon tell.
func (c closure) preserved(candidates []*ir.Term) []*ir.Term {
	const budget = 500
	c.oracle.Allow(budget, recurrenceLimit)
	defer c.oracle.Allow(oracle.Unlimited, recurrenceLimit)
	held, _ := houdini.Lists{Candidates: [][]*ir.Term{candidates}, Arcs: []houdini.Arc{{Taken: c.guard, After: c.after.Apply}}}.Inductive(c.oracle)
	return held[0]
}

// isClosed asks whether one more round can follow from the set, and leads back into it.
func (c closure) isClosed(set []*ir.Term) bool {
	return c.oracle.Refutes(ir.And(ir.And(set...), ir.Not(ir.And(c.guard, c.after.Apply(ir.And(set...))))))
}

// needed keeps few of the parts of a closed set, preferring the earlier ones.
func (c closure) needed(set []*ir.Term) []*ir.Term {
	for chunk := (len(set) + 1) / 2; chunk > 0; chunk /= 2 {
		for end := len(set); end > 0; end -= chunk {
			if fewer := slices.Concat(set[:max(end-chunk, 0)], set[end:]); c.isClosed(fewer) {
				set = fewer
			}
		}
	}
	return set
}
