package invariant

import (
	"math/bits"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/invariant/affine"
)

// A bucketSet holds bucket i if bit i is set.
type bucketSet uint64

const mostBuckets = 63

func firstBuckets(n int) bucketSet { return 1<<n - 1 }

func (s bucketSet) has(bucket uint8) bool { return s>>bucket&1 == 1 }

// ends are the least and the greatest bucket of a set that is not empty.
func (s bucketSet) ends() (lo, hi uint8) {
	return uint8(bits.TrailingZeros64(uint64(s))), uint8(bits.Len64(uint64(s)) - 1)
}

// A featureKind says how the values of a term are sorted into buckets.
type featureKind uint8

const (
	finite  featureKind = iota // one bucket for each value
	claim                      // a formula that is of interest only where it is true
	ordered                    // by turns, what lies between two limits and one limit
)

// A feature is a term about whose value an invariant may speak.
type feature struct {
	term   *ir.Term
	kind   featureKind
	marks  []*ir.Term // the values or the limits, as literals in order
	limits []float64  // the same as numbers

	column   int
	parts    []affine.Part // an ordered feature as a sum of axes, if it is one
	distinct bool          // that it is not zero is worth saying
	indexes  int           // as for an axis

	formulas map[bucketSet]*ir.Term
}

// mark adds a limit or a value.
func (f *feature) mark(literal *ir.Term) {
	x := number(literal)
	if at, found := slices.BinarySearch(f.limits, x); !found && (f.kind != ordered || f.buckets()+2 <= mostBuckets) {
		f.limits, f.marks = slices.Insert(f.limits, at, x), slices.Insert(f.marks, at, literal)
	}
}

func (f *feature) buckets() int {
	if f.kind == ordered {
		return 2*len(f.limits) + 1
	}
	return len(f.limits)
}

func (f *feature) bucket(x float64) uint8 {
	at := 0
	for at < len(f.limits) && f.limits[at] < x {
		at++
	}
	switch {
	case f.kind != ordered:
		return uint8(min(at, len(f.limits)-1))
	case at < len(f.limits) && f.limits[at] == x:
		return uint8(2*at + 1)
	}
	return uint8(2 * at)
}

// member is a number in a bucket.
func (f *feature) member(bucket uint8) float64 {
	const nudge = 1.0 / 1024
	switch at := int(bucket / 2); {
	case f.kind != ordered:
		return f.limits[bucket]
	case bucket%2 == 1:
		return f.limits[at]
	case at == len(f.limits):
		return f.limits[at-1] + nudge
	default:
		return f.limits[at] - nudge
	}
}

func (f *feature) all() bucketSet { return firstBuckets(f.buckets()) }

func (f *feature) atMost(bucket uint8) bucketSet { return firstBuckets(int(bucket) + 1) }

func (f *feature) atLeast(bucket uint8) bucketSet { return f.all() &^ firstBuckets(int(bucket)) }

// within says that the value falls into one of some buckets.
func (f *feature) within(set bucketSet) *ir.Term {
	if f.formulas[set] == nil {
		if f.formulas == nil {
			f.formulas = map[bucketSet]*ir.Term{}
		}
		inside, outside := f.pieces(set), f.pieces(f.all()&^set)
		if len(outside) < len(inside) {
			f.formulas[set] = ir.And(ir.Map(outside, ir.Not)...)
		} else {
			f.formulas[set] = ir.Or(inside...)
		}
	}
	return f.formulas[set]
}

// pieces are the values, or the unbroken ranges, that make up a set.
func (f *feature) pieces(set bucketSet) []*ir.Term {
	var pieces []*ir.Term
	for set != 0 {
		lo, _ := set.ends()
		hi := lo
		for f.kind == ordered && set.has(hi+1) {
			hi++
		}
		if piece := f.between(lo, hi); piece != ir.False {
			pieces = append(pieces, piece)
		}
		set &^= f.atMost(hi)
	}
	return pieces
}

func (f *feature) between(lo, hi uint8) *ir.Term {
	switch {
	case f.kind != ordered:
		return ir.Eq(f.term, f.marks[lo])
	case lo == hi && lo%2 == 1:
		return ir.Eq(f.term, f.marks[lo/2])
	}
	above, below := ir.True, ir.True
	if lo%2 == 1 {
		above = ir.Le(f.marks[lo/2], f.term)
	} else if lo > 0 {
		above = ir.Lt(f.marks[lo/2-1], f.term)
	}
	if hi%2 == 1 {
		below = ir.Le(f.term, f.marks[hi/2])
	} else if int(hi/2) < len(f.marks) {
		below = ir.Lt(f.term, f.marks[hi/2])
	}
	return ir.And(above, below)
}
