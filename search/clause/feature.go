package clause

import (
	"math/bits"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
)

// A caseSet has a bit for each case of a feature.
type caseSet uint64

func (s caseSet) size() int { return bits.OnesCount64(uint64(s)) }

const mostCases = 64

// A feature sorts states into a few cases, by a term or by the difference of two. An aggregate has
// several cases at once: those that its parts have together, for some value of the inner variable.
type feature struct {
	left, right *base      // right may be nil
	landmarks   []*ir.Term // ascending
	numbers     []float64
	kind        featureKind
	parts       []*feature // of an aggregate
	position    int        // of a part, among those of its language
	width       int        // the number of cases, unless it is an aggregate

	cost int
}

type featureKind uint8

const (
	listed    featureKind = iota // the landmarks are all the values, and each is a case
	ordered                      // the cases are each landmark, and what lies below, between and above
	unordered                    // the cases are equal and not equal
	aggregate
)

func newFeature(kind featureKind, left, right *base, landmarks []*ir.Term, cost int) *feature {
	f := &feature{kind: kind, left: left, right: right, landmarks: landmarks, numbers: ir.Map(landmarks, small.Number), cost: cost}
	f.width = f.cases()
	return f
}

// mayBeDead reports whether the feature reads a local. It then has one more case, the last, for where that is dead.
func (f *feature) mayBeDead() bool {
	return f.kind != aggregate && (f.left.live != nil || f.right != nil && f.right.live != nil)
}

// dead is the set of that case, if there is one.
func (f *feature) dead() caseSet { return caseSet(count(f.mayBeDead())) << f.living() }

func (f *feature) cases() int { return f.living() + count(f.mayBeDead()) }

func (f *feature) living() int {
	switch f.kind {
	case listed:
		return len(f.landmarks)
	case ordered:
		return 2*len(f.landmarks) + 1
	case unordered:
		return 2
	}
	n := 1
	for _, part := range f.parts {
		n *= part.cases()
	}
	return n
}

func (f *feature) all() caseSet { return 1<<f.cases() - 1 }

// caseOf is the case of a feature that is no aggregate, given the values of the bases.
func (f *feature) caseOf(values []float64) int {
	if f.left.isDead(values) || f.right != nil && f.right.isDead(values) {
		return f.living()
	}
	x := values[f.left.index]
	if f.right != nil {
		x -= values[f.right.index]
	}
	switch f.kind {
	case listed:
		return min(max(int(x-f.numbers[0]), 0), len(f.numbers)-1)
	case unordered:
		return count(x != 0)
	}
	for i, landmark := range f.numbers {
		if x <= landmark {
			return 2*i + count(x == landmark)
		}
	}
	return 2 * len(f.numbers)
}

func (b *base) isDead(values []float64) bool { return b.live != nil && values[b.live.index] == 0 }

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// jointCases gives those of an aggregate, from the cases of all the parts of its language for each
// value of the inner variable.
func (f *feature) jointCases(cases [][]uint8) caseSet {
	var set caseSet
	for _, one := range cases {
		joint := 0
		for _, part := range f.parts {
			joint = joint*part.width + int(one[part.position])
		}
		set |= 1 << joint
	}
	return set
}

// bases lists the terms that the feature looks at.
func (f *feature) bases() []*base {
	switch {
	case f.kind == aggregate:
		return slices.Concat(ir.Map(f.parts, (*feature).bases)...)
	case f.right == nil:
		return []*base{f.left}
	default:
		return []*base{f.left, f.right}
	}
}

// within says that the feature has no case outside the set.
func (f *feature) within(set caseSet, inner *ir.Var) *ir.Term {
	live := ir.True
	for _, b := range f.bases() {
		if f.mayBeDead() && b.live != nil {
			live = ir.And(live, b.live.term)
		}
	}
	return ir.Ite(live, f.livingWithin(set&^f.dead(), inner), ir.Truth(set&f.dead() != 0))
}

func (f *feature) livingWithin(set caseSet, inner *ir.Var) *ir.Term {
	if set == 0 || set == f.all()&^f.dead() {
		return ir.Truth(set != 0)
	}
	switch f.kind {
	case listed:
		return oneOf(f.left.term, f.landmarks, set)
	case unordered:
		return ir.Eq(ir.Eq(f.left.term, f.right.term), ir.Truth(set == 1))
	case ordered:
		return f.inRanges(set)
	default:
		return ir.Not(ir.MakeBinder(ir.OpExists, inner, jointly(f.parts, f.all()&^set)))
	}
}

// oneOf says that a term has one of some values, in the fewest words.
func oneOf(t *ir.Term, values []*ir.Term, set caseSet) *ir.Term {
	wanted := 2*set.size() <= len(values)
	var options []*ir.Term
	for i, value := range values {
		if (set>>i&1 == 1) == wanted {
			options = append(options, ir.Eq(t, value))
		}
	}
	return ir.Eq(ir.Or(options...), ir.Truth(wanted))
}

func (f *feature) inRanges(set caseSet) *ir.Term {
	t := f.left.term
	if f.right != nil {
		t = ir.Sub(t, f.right.term)
	}
	var empty caseSet // the cases between two integers in a row
	for i := 1; i < len(f.numbers) && t.Type == ir.Int; i++ {
		empty |= caseSet(count(f.numbers[i]-f.numbers[i-1] == 1)) << (2 * i)
	}
	missing := f.all() &^ f.dead() &^ set &^ empty
	if first := bits.TrailingZeros64(uint64(missing)); missing == 1<<first && first%2 == 1 {
		return ir.Not(ir.Eq(t, f.landmarks[first/2]))
	}
	set = set&^empty | empty&(set<<1)&(set>>1)
	var ranges []*ir.Term
	for set != 0 {
		first := bits.TrailingZeros64(uint64(set))
		last := first + bits.TrailingZeros64(^uint64(set>>first)) - 1
		ranges = append(ranges, f.inRange(t, first, last))
		set &^= 1<<(last+1) - 1
	}
	return ir.Or(ranges...)
}

// inRange says that t lies in the cases from first to last.
func (f *feature) inRange(t *ir.Term, first, last int) *ir.Term {
	if first == last && first%2 == 1 {
		return ir.Eq(t, f.landmarks[first/2])
	}
	above, below := ir.True, ir.True
	switch {
	case first%2 == 1:
		above = ir.Le(f.landmarks[first/2], t)
	case first > 0:
		above = ir.Lt(f.landmarks[first/2-1], t)
	}
	switch {
	case last%2 == 1:
		below = ir.Le(t, f.landmarks[last/2])
	case last < f.living()-1:
		below = ir.Lt(t, f.landmarks[last/2])
	}
	return ir.And(above, below)
}

// jointly says that some features have one of a set of combinations of cases.
func jointly(parts []*feature, set caseSet) *ir.Term {
	if len(parts) == 1 {
		return parts[0].within(set, nil)
	}
	rest := &feature{kind: aggregate, parts: parts[1:]}
	var tails []caseSet
	heads := map[caseSet]caseSet{}
	for c := range parts[0].cases() {
		tail := set >> (c * rest.cases()) & rest.all()
		if tail != 0 && heads[tail] == 0 {
			tails = append(tails, tail)
		}
		heads[tail] |= 1 << c
	}
	return ir.Or(ir.Map(tails, func(tail caseSet) *ir.Term {
		return ir.And(parts[0].within(heads[tail], nil), jointly(parts[1:], tail))
	})...)
}
