package instance

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostPaired     = 4  // sets of one sort that are compared with each other
	mostCandidates = 12 // for the elements of one set
)

// Sizes gives the instances of the law of `card` that Background would. They name new elements, so a
// search that takes out quantifiers needs them before it does.
func Sizes(terms []*ir.Term) []*ir.Term { return formulasOf(sizes(terms)) }

// sizes chooses instances of the law of `card`: for each set whose size the terms mention, and for the
// regions into which one or two of them cut their type, with the elements that the terms ask about.
func sizes(terms []*ir.Term) []vcgen.Instance {
	var sets []*ir.Term
	for _, size := range groundParts(terms, ir.HasCount, func(t *ir.Term) bool { return t.Op == ir.OpCard || t.Op == ir.OpCount }) {
		sets = append(sets, measured(size)...)
	}
	if len(sets) == 0 {
		return nil
	}
	sets = vcgen.Unique(sets)
	elements := candidates(terms)
	var instances []vcgen.Instance
	for i, set := range sets {
		own := slices.DeleteFunc(slices.Clone(elements), func(e *ir.Term) bool { return e.Type != set.Type.Elem })
		own = own[:min(len(own), mostCandidates)]
		regions := append(complement(set), set)
		for _, other := range sets[:i] {
			if other.Type == set.Type && i < mostPaired {
				regions = append(regions, ir.Difference(set, other), ir.Difference(other, set), ir.Intersection(set, other))
				regions = append(regions, complement(ir.Union(set, other))...)
			}
		}
		instances = append(instances, ir.Map(regions, func(region *ir.Term) vcgen.Instance { return vcgen.SetSize(region, own) })...)
	}
	return instances
}

// complement lists the set of the other values of a set's type, if that is finite and scalar.
func complement(set *ir.Term) []*ir.Term {
	elem := ir.Declared(set).Elem
	if !elem.Scalar() || !elem.Finite() {
		return nil
	}
	return []*ir.Term{ir.Difference(ir.Tabulate(set.Type, ir.NewVar("j", elem, ir.Bound), ir.True), set)}
}

// measured lists the sets that the size in a `card` or a count tells of. A count that tests no set tells of none.
func measured(size *ir.Term) []*ir.Term {
	if size.Op == ir.OpCard {
		return factors(size.Args[0])
	}
	var sets []*ir.Term
	for _, c := range ir.Conjuncts(size.Args[0]) {
		if c.Op != ir.OpIn || c.Args[0] != size.Var.Term() || ir.Mentions(c.Args[1], size.Var) {
			return comprehended(size)
		}
		sets = append(sets, c.Args[1])
	}
	return sets
}

func comprehended(count *ir.Term) []*ir.Term {
	testsSet := false
	ir.Walk(func(t *ir.Term) bool {
		testsSet = testsSet || t.Op == ir.OpIn
		return !testsSet
	}, count)
	if !testsSet {
		return nil
	}
	return []*ir.Term{ir.Tabulate(ir.SetOf(count.Var.Type), count.Var, count.Args[0])}
}

// factors takes an intersection apart.
func factors(set *ir.Term) []*ir.Term {
	if set.Op != ir.OpIntersection {
		return []*ir.Term{set}
	}
	return []*ir.Term{set.Args[0], set.Args[1], set}
}

// candidates lists the terms that are tested for membership, or listed in a set.
func candidates(terms []*ir.Term) []*ir.Term {
	var elements []*ir.Term
	isListed := func(t *ir.Term) bool { return t.Type.Kind == ir.KindSet && (t.Op == ir.OpList || t.Op == ir.OpMembers) }
	for _, t := range groundParts(terms, ir.HasOperator, func(t *ir.Term) bool { return t.Op == ir.OpIn || slices.ContainsFunc(t.Args, isListed) }) {
		if t.Op == ir.OpIn {
			elements = append(elements, t.Args[0])
		}
		for _, arg := range t.Args {
			if isListed(arg) {
				elements = append(elements, ir.Map(ir.Elements(arg), func(e ir.Element) *ir.Term { return e.Value })...)
			}
		}
	}
	return vcgen.Unique(elements)
}
