// Package separate learns clauses from examples. It takes states that must be allowed and a few that
// should not be, each as the bucket that every feature falls into, and gives a short conjunction
// that is true of those few and of none of the others.
package separate

import (
	"math"
	"math/bits"
	"slices"
)

// A Set holds bucket i if bit i is set.
type Set uint64

// Has reports whether the set holds a bucket.
func (s Set) Has(bucket uint8) bool { return s>>bucket&1 == 1 }

// First is the set of the first n buckets.
func First(n int) Set { return 1<<n - 1 }

// Ends are the least and the greatest bucket of a set that is not empty.
func (s Set) Ends() (lo, hi uint8) {
	return uint8(bits.TrailingZeros64(uint64(s))), uint8(bits.Len64(uint64(s)) - 1)
}

// Span is the set with its gaps filled.
func (s Set) Span() Set {
	lo, hi := s.Ends()
	return First(int(hi)+1) &^ First(int(lo))
}

// A Feature has at most 63 buckets. Those of an ordered one are ranges of a number: by turns what
// lies between two limits, and one limit.
type Feature struct {
	Buckets int
	Ordered bool
	Owners  uint64  // the threads whose variables it reads, a bit for each
	Cost    float64 // how unlikely it is to be the reason for anything, as a logarithm
}

// A Literal says that a feature falls into one of some buckets.
type Literal struct {
	Feature int
	In      Set
}

// A Cube is a conjunction.
type Cube []Literal

// Sort puts the literals in the order of their features.
func (c Cube) Sort() { slices.SortFunc(c, func(a, b Literal) int { return a.Feature - b.Feature }) }

// Holds reports whether the cube is true of a state.
func (c Cube) Holds(state []uint8) bool {
	for _, l := range c {
		if !l.In.Has(state[l.Feature]) {
			return false
		}
	}
	return true
}

// A Table holds the states that must be allowed.
type Table struct {
	features []Feature
	states   [][]uint8
	seen     map[string]bool
	counts   [][]int // by feature and bucket
}

// NewTable starts with no state.
func NewTable(features []Feature) *Table {
	t := &Table{features: features, seen: map[string]bool{}}
	for _, f := range features {
		t.counts = append(t.counts, make([]int, f.Buckets))
	}
	return t
}

// Add allows a state, which the caller must not change afterwards.
func (t *Table) Add(state []uint8) {
	if t.seen[string(state)] {
		return
	}
	t.seen[string(state)], t.states = true, append(t.states, state)
	for f, bucket := range state {
		t.counts[f][bucket]++
	}
}

// Find gives a state in the table of which the cube is true, or nil.
func (t *Table) Find(c Cube) []uint8 {
	for _, state := range t.states {
		if c.Holds(state) {
			return state
		}
	}
	return nil
}

// surprise is the logarithm of the share of states that would satisfy the cube if its literals were
// independent, less their costs. The higher it is, the less likely is their absence an accident.
func (t *Table) surprise(c Cube) float64 {
	total := 0.0
	for _, l := range c {
		count := 1
		for bucket, n := range t.counts[l.Feature] {
			if l.In.Has(uint8(bucket)) {
				count += n
			}
		}
		total += math.Log(float64(count)/float64(len(t.states)+1)) - t.features[l.Feature].Cost
	}
	return total
}

// Widen makes each literal as weak as the table allows, the costly ones first, and so the clause as strong.
func (t *Table) Widen(c Cube) Cube {
	c = slices.Clone(c)
	slices.SortStableFunc(c, func(a, b Literal) int { return int(t.features[b.Feature].Cost - t.features[a.Feature].Cost) })
	for i, l := range c {
		all := First(t.features[l.Feature].Buckets)
		c[i].In = all
		var taken Set
		for _, other := range t.states {
			if c.Holds(other) {
				taken |= 1 << other[l.Feature]
			}
		}
		c[i].In = all &^ taken
		if t.features[l.Feature].Ordered && taken != 0 {
			if c[i].In = all &^ taken.Span(); l.In&^c[i].In != 0 {
				c[i].In = l.In
			} else if lo, hi := taken.Ends(); lo != hi || lo%2 == 0 {
				c[i].In &= side(l.In, lo)
			}
		}
	}
	c.Sort()
	return c
}

// side is the buckets that lie on the same side of the mark as the given ones.
func side(buckets Set, mark uint8) Set {
	if lo, _ := buckets.Ends(); lo < mark {
		return First(int(mark))
	}
	return ^First(int(mark))
}
