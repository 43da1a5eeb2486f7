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
// longer prefixes, so that it prefers the first. A thorough core is minimal.
func cheapCore(smt *solver.Solver, fixed, optional []*ir.Term, thorough bool) (indexes []int, found bool, err error) {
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
	if thorough {
		core, err = minimal(smt, on, core)
	}
	return slices.Sorted(slices.Values(ir.Map(core, func(t *ir.Term) int { return slices.Index(on, t) }))), true, err
}

// minimal tries a core without each of its selectors, from the last of all.
func minimal(smt *solver.Solver, all, core []*ir.Term) ([]*ir.Term, error) {
	for _, on := range slices.Backward(all) {
		if !slices.Contains(core, on) {
			continue
		}
		smaller, suffices, err := coreOf(smt, filter(core, func(t *ir.Term) bool { return t != on }))
		if err != nil {
			return core, err
		}
		if suffices {
			core = smaller
		}
	}
	return core, nil
}

func coreOf(smt *solver.Solver, assumed []*ir.Term) (core []*ir.Term, found bool, err error) {
	answer, err := smt.Check(queryLimit, assumed...)
	if answer != solver.Unsat {
		return nil, false, err
	}
	core, err = smt.Core()
	return core, err == nil, err
}
