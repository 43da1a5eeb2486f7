package outline

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// wordsOf are the hints, the assertions, and the comparisons in those and in the guards.
func wordsOf(sys *system.System) []*ir.Term {
	words := ir.Map(sys.Invariants, func(hint ir.Clause) *ir.Term { return hint.Term })
	onData := func(t *ir.Term) bool {
		return slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return !isCounter(sys, v) })
	}
	tests := slices.Clone(words)
	for _, t := range sys.Transitions {
		tests = append(tests, t.Guard)
		if t.Kind.Final() {
			words = append(words, ir.Not(ir.And(slices.DeleteFunc(slices.Clone(ir.Conjuncts(t.Guard)), func(c *ir.Term) bool { return !onData(c) })...)))
		}
	}
	ir.Walk(func(t *ir.Term) bool {
		compound := t.Op == ir.OpNot || t.Op == ir.OpAnd || t.Op == ir.OpOr || t.Op == ir.OpIte
		if !compound && onData(t) {
			words = append(words, t, ir.Not(t))
		}
		return compound
	}, tests...)
	return slices.DeleteFunc(ir.Map(words, vcgen.Total), func(t *ir.Term) bool { return t.Has(ir.HasInput | ir.HasQuantifier) })
}
