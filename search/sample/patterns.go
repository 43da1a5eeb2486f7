package sample

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// offerPatterns makes the sampler start large arrays that the initial condition leaves free with
// patterns. Loops that go on while cells are equal or in order hardly get past random ones.
func (s *sampler) offerPatterns() {
	last := map[*ir.Type]explore.Value{}
	for _, v := range s.FreeTables() {
		s.Draw(v, func() explore.Value {
			table, known := last[v.Type]
			if changes := s.Random.IntN(6); known && changes < 3 {
				last[v.Type] = s.scattered(v.Type, table, changes)
			} else {
				last[v.Type] = s.patterned(v.Type)
			}
			return last[v.Type]
		})
	}
}

const patternLength = 10

// patterned is an array that is nearly constant, or rises, or is random among few or many values.
func (s *sampler) patterned(t *ir.Type) explore.Value {
	seed := s.Random.Uint64()
	width := []int{2, 3, 7, 25}[s.Random.IntN(4)]
	v := s.Arbitrary(t.Elem, &seed, width)
	table, style := s.Filled(t, v), s.Random.IntN(5)
	if style == 0 {
		return s.scattered(t, table, 2)
	}
	for i := range patternLength {
		index, inside := s.Nth(t.Index, i)
		if !inside {
			break
		}
		if style == 1 && t.Elem.Numeric() && s.Fits(s.Add(v, heap.Int(2)), t.Elem) {
			v = s.Add(v, heap.Int(s.Random.IntN(3)))
		} else {
			v = s.Arbitrary(t.Elem, &seed, width)
		}
		table = s.Stored(table, index, v)
	}
	return table
}

// scattered is a table with a few of its first cells changed.
func (s *sampler) scattered(t *ir.Type, table explore.Value, changes int) explore.Value {
	seed := s.Random.Uint64()
	for range changes {
		if index, inside := s.Nth(t.Index, s.Random.IntN(patternLength/2)); inside {
			table = s.Stored(table, index, s.Arbitrary(t.Elem, &seed, patternLength))
		}
	}
	return table
}
