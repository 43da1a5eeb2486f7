package bmc

import (
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
)

// A houdini picks from candidates a conjunction that implies a loop's guard and that the loop preserves.
type houdini struct {
	solver *solver.Solver
	guard  *ir.Term
	after  *ir.Rewriter
}

// largest drops candidates until the loop preserves the rest, or the solver gives up.
func (h houdini) largest(candidates []*ir.Term) ([]*ir.Term, error) {
	for len(candidates) > 0 {
		later := ir.Map(candidates, h.after.Apply)
		answer, err := h.solver.Check(recurrenceLimit, ir.And(h.guard, ir.And(candidates...), ir.Not(ir.And(later...))))
		if answer != solver.Sat {
			return candidates, err
		}
		values, err := h.solver.Values(later)
		if err != nil {
			return nil, err
		}
		doomed := ir.False
		if !slices.Contains(values, doomed) {
			doomed = nil // those that the model does not settle
		}
		var kept []*ir.Term
		for i, c := range candidates {
			if values[i] != doomed {
				kept = append(kept, c)
			}
		}
		if len(kept) == len(candidates) {
			break
		}
		candidates = kept
	}
	return nil, nil
}

// closed asks whether one more round can follow from the set, and leads back into it.
func (h houdini) closed(set []*ir.Term) (bool, error) {
	answer, err := h.solver.Check(recurrenceLimit, ir.And(ir.And(set...), ir.Not(ir.And(h.guard, h.after.Apply(ir.And(set...))))))
	return answer == solver.Unsat, err
}

// needed gives a closed set of few of the candidates, preferring the earlier ones, or nil.
func (h houdini) needed(candidates []*ir.Term) (*ir.Term, error) {
	if ok, err := h.closed(candidates); !ok {
		return nil, err
	}
	set := candidates
	for chunk := (len(set) + 1) / 2; chunk > 0; chunk /= 2 {
		for end := len(set); end > 0; end -= chunk {
			fewer := slices.Concat(set[:max(end-chunk, 0)], set[end:])
			ok, err := h.closed(fewer)
			if err != nil {
				return nil, err
			}
			if ok {
				set = fewer
			}
		}
	}
	return ir.And(set...), nil
}
