package vcgen

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// SetSize is the one law of `card`: a set has at least as many elements as it has among some candidates,
// and no more unless it has one that is not among them. With no candidates, it has none exactly if it is empty.
//
// The simplifier has already made arithmetic of unions and differences. So for the difference of two
// sets this says that a subset is no larger, and for the complement of their union that two majorities meet.
func SetSize(set *ir.Term, candidates []*ir.Term) Instance {
	if set.Type.Kind != ir.KindSet || slices.ContainsFunc(candidates, func(c *ir.Term) bool { return c.Type != set.Type.Elem }) {
		return Instance{}
	}
	finite := true
	ir.Walk(func(t *ir.Term) bool {
		finite = finite && (t.Op != ir.OpTabulate || t.Type.Kind != ir.KindSet || t.Var.Type.Finite())
		return finite
	}, set)
	if !finite {
		return Instance{}
	}
	set, named := Total(set), ir.NewSet(set.Type, ir.Map(candidates, Total)...)
	size, least := ir.Card(set), ir.Card(ir.Intersection(named, set))
	within := ir.Subset(set, named)
	if len(candidates) == 0 {
		return law(ir.And(ir.Le(least, size), ir.Eq(ir.Le(size, least), within)))
	}
	return law(ir.And(ir.Le(least, size), ir.Or(ir.Le(size, least), ir.Not(within))))
}
