package check

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// bundleSize is the most sequents that are asked at once.
const bundleSize = 24

// A group is sequents whose first few assumptions are the same.
type group struct {
	shared   []*ir.Term
	sequents []*vcgen.Sequent
}

// bundle groups sequents by node.
func bundle(sequents []*vcgen.Sequent) []*group {
	var groups []*group
	byNode := map[int]*group{}
	for _, s := range sequents {
		g := byNode[s.Node]
		if g == nil {
			g = &group{shared: s.Assumes}
			byNode[s.Node], groups = g, append(groups, g)
		}
		same := 0
		for same < min(len(g.shared), len(s.Assumes)) && g.shared[same] == s.Assumes[same] {
			same++
		}
		g.shared, g.sequents = g.shared[:same], append(g.sequents, s)
	}
	return groups
}

// denials are what must be unsatisfiable beside the shared assumptions.
func (g *group) denials(sequents []*vcgen.Sequent) []*ir.Term {
	return ir.Map(sequents, func(s *vcgen.Sequent) *ir.Term { return denial(s, len(g.shared)) })
}

// denial says that a sequent fails, given its first few assumptions.
func denial(s *vcgen.Sequent, given int) *ir.Term {
	return ir.And(ir.And(s.Assumes[given:]...), ir.Not(s.Rest))
}

// easy reports whether the group can be asked as one query, and is likely to be settled faster so.
func (g *group) easy() bool {
	return len(g.sequents) <= bundleSize && !slices.ContainsFunc(g.sequents, func(s *vcgen.Sequent) bool {
		own := append([]*ir.Term{s.Rest}, s.Assumes[len(g.shared):]...)
		return s.Rest.Has(ir.HasQuantifier|ir.HasCall) || slices.ContainsFunc(ir.FreeVars(own...), mayHaveNoValue) ||
			slices.ContainsFunc(s.Assumes, func(t *ir.Term) bool { return t.Has(ir.HasQuantifier) })
	})
}

// mayHaveNoValue reports whether an input's type is empty for some constants. The solver assumes the
// type of each variable that it meets, which would hide those constants from the other sequents.
func mayHaveNoValue(v *ir.Var) bool { return v.Role == ir.Input && ir.Inhabited(v.Type) != ir.True }
