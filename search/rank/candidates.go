package rank

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

const mostCandidates = 80

// A candidate is an integer term that may be a rank, but for an offset at each place.
type candidate struct {
	term   *ir.Term
	tested bool // a hint or a guard speaks of it, so its sign matters
}

// candidates are the hints, and the distances to the bounds that guards, invariants and types set.
// The last is 0, for a rank that is all offsets.
func (k *cutter) candidates(c *component) []candidate {
	var found []candidate
	changed, seen := changedSlots(c), map[*ir.Term]bool{}
	add := func(t *ir.Term, tested bool) {
		if seen[t] || t.Type != ir.Int || len(found) >= mostCandidates {
			return
		}
		seen[t] = true
		if slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return changed[v] }) {
			found = append(found, candidate{t, tested})
		}
	}
	distances := func(formulas []*ir.Term, tested bool) {
		for _, atom := range atoms(formulas) {
			if isComparison(atom) {
				if remainder := atom.Args[0]; remainder.Op == ir.OpMod { // how far it is from coming round
					add(vcgen.Total(ir.Mod(ir.Sub(atom.Args[1], remainder.Args[0]), remainder.Args[1])), tested)
					add(vcgen.Total(ir.Mod(ir.Sub(remainder.Args[0], atom.Args[1]), remainder.Args[1])), tested)
				}
				add(vcgen.Total(ir.Sub(atom.Args[1], atom.Args[0])), tested)
				add(vcgen.Total(ir.Sub(atom.Args[0], atom.Args[1])), tested)
			}
		}
	}
	for _, hint := range slices.Concat(k.system.Ranks...) {
		add(vcgen.Total(hint.Term), true)
	}
	distances(ir.Map(c.arcs, func(a *arc) *ir.Term { return a.step.Enabled }), true)
	for _, slot := range k.system.Slots {
		switch {
		case slot.Type.Kind == ir.KindSeq:
			add(ir.Len(slot.Term()), false)
		case slot.Type.Kind == ir.KindSet:
			add(ir.Card(slot.Term()), false)
			if elem := slot.Type.Elem; elem.Scalar() && elem.Finite() {
				add(ir.Sub(elem.Cardinality(), ir.Card(slot.Term())), false)
			}
		case slot.Type.Kind == ir.KindInt && !k.isCounter(slot):
			if slot.Type.Lo != nil {
				add(ir.Sub(slot.Term(), ir.Simplify(slot.Type.Lo)), false)
			}
			if slot.Type.Hi != nil {
				add(ir.Sub(ir.Simplify(slot.Type.Hi), slot.Term()), false)
			}
		}
	}
	distances(ir.Map(c.nodes, func(n *node) *ir.Term { return n.Invariant }), false)
	return append(found, candidate{term: ir.Number(0)})
}

func changedSlots(c *component) map[*ir.Var]bool {
	changed := map[*ir.Var]bool{}
	for _, a := range c.arcs {
		for _, u := range a.step.Updates {
			changed[u.Slot] = true
		}
	}
	return changed
}

func isComparison(atom *ir.Term) bool {
	return (atom.Op == ir.OpEq || atom.Op == ir.OpLe || atom.Op == ir.OpLt) && atom.Args[0].Type.Numeric()
}

// atoms are the smallest formulas within the terms that speak of the state alone.
func atoms(terms []*ir.Term) []*ir.Term {
	var found []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		switch {
		case t.Binds():
			return false
		case t.Type != ir.Bool, t.Op == ir.OpLit, t.Op == ir.OpNot, t.Op == ir.OpAnd, t.Op == ir.OpOr, t.Op == ir.OpIte:
		case !t.Has(ir.HasInput | ir.HasQuantifier):
			found = append(found, t)
			return !slices.ContainsFunc(t.Args, func(a *ir.Term) bool { return a.Op == ir.OpVar && a.Type == ir.Bool })
		}
		return true
	}, terms...)
	return found
}

// weigh bounds by how much each arc raises a term. It reports false if some arc may raise it by
// much, or if none can lower it while some raise it.
func (k *cutter) weigh(c *component, f *ir.Term) (weights []int64, ok bool) {
	const large = 1 << 20
	weights = make([]int64, len(c.arcs))
	var varying []int
	for i, a := range c.arcs {
		change := a.change(f)
		if n, fixed := change.Int64(); fixed && n <= large {
			weights[i] = max(n, -large)
		} else {
			varying = append(varying, i)
		}
	}
	exceeds := func(bound int64) []question {
		return ir.Map(varying, func(i int) question { return c.arcs[i].can(ir.Lt(ir.Number(bound), c.arcs[i].change(f))) })
	}
	if k.some(exceeds(1)) {
		return nil, false
	}
	for bound := int64(0); bound >= -1; bound-- {
		answers := k.each(exceeds(bound))
		var lower []int
		for j, i := range varying {
			weights[i] = bound + 1
			if !answers[j] {
				weights[i], lower = bound, append(lower, i)
			}
		}
		varying = lower
	}
	return weights, slices.Max(weights) <= 0 || slices.Min(weights) < 0
}
