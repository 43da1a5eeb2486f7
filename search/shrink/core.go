package shrink

import (
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
)

// selectors gives for each formula a variable that is asserted to imply it.
func selectors(smt *solver.Solver, formulas []*ir.Term) []*ir.Term {
	return ir.Map(formulas, func(t *ir.Term) *ir.Term {
		on := ir.NewVar("used", ir.Bool, ir.Input).Term()
		smt.Assert(ir.Implies(on, t))
		return on
	})
}

// cheapCore finds the indexes of some optional formulas that contradict the fixed ones. It asks for ever
// longer prefixes, so that it prefers the first. If the core is to be minimal it then tries without each.
func cheapCore(smt *solver.Solver, fixed, optional []*ir.Term, minimal bool) (indexes []int, found bool, err error) {
	const firstPrefix, growth = 4, 2
	smt.Push()
	defer smt.Pop()
	for _, t := range fixed {
		smt.Assert(t)
	}
	var on, core []*ir.Term
	for size := 0; !found; size = max(firstPrefix, growth*size) {
		on = append(on, selectors(smt, optional[len(on):min(size, len(optional))])...)
		if core, found, err = coreOf(smt, on); err != nil || !found && size >= len(optional) {
			return nil, false, err
		}
	}
	for i := len(on) - 1; minimal && i >= 0; i-- {
		if !slices.Contains(core, on[i]) {
			continue
		}
		smaller, suffices, err := coreOf(smt, filter(core, func(t *ir.Term) bool { return t != on[i] }))
		if err != nil {
			return nil, false, err
		}
		if suffices {
			core = smaller
		}
	}
	return slices.Sorted(slices.Values(ir.Map(core, func(t *ir.Term) int { return slices.Index(on, t) }))), true, nil
}

func coreOf(smt *solver.Solver, assumed []*ir.Term) (core []*ir.Term, found bool, err error) {
	answer, err := smt.Check(queryLimit, assumed...)
	if answer != solver.Unsat {
		return nil, false, err
	}
	core, err = smt.Core()
	return core, err == nil, err
}
