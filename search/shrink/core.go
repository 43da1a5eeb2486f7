package shrink

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/oracle"
)

// cheapCore finds the indexes of some optional formulas that contradict the fixed ones. It asks for ever
// longer prefixes, so that it prefers the first. A thorough core is minimal.
func cheapCore(o *oracle.Oracle, fixed, optional []*ir.Term, thorough bool) (indexes []int, found bool) {
	const firstPrefix, growth = 4, 2
	o.Push()
	defer o.Pop()
	o.Assume(fixed...)
	var on, core []*ir.Term
	for size := 0; !found; size = max(firstPrefix, growth*size) {
		on = append(on, ir.Map(optional[len(on):min(size, len(optional))], o.Switch)...)
		core, found = o.Core(ir.True, on, minimalUpTo(thorough))
		if !found && size >= len(optional) {
			return nil, false
		}
	}
	return ir.Map(core, func(t *ir.Term) int { return slices.Index(on, t) }), true
}

// minimalUpTo is the size of the largest core that is worth making minimal.
func minimalUpTo(thorough bool) int {
	if thorough {
		return oracle.Unlimited
	}
	return 0
}
