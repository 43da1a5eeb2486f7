package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// offerPatterns makes the sampler start large arrays that the initial condition leaves free with
// patterns. Loops that go on while cells are equal or in order hardly get past random ones.
func (s *sampler) offerPatterns() {
	last := map[*shape]value{}
	for _, c := range s.start.choices {
		pinned := slices.ContainsFunc(c.ranges, func(r valueRange) bool { return r.point != nil })
		if !isTable(c.shape.typ) || pinned || s.interprets(c.variable) || s.special[c.variable] != nil {
			continue
		}
		if s.special == nil {
			s.special = map[*ir.Var]func(*machine, breadth) doubt{}
		}
		s.special[c.variable] = func(m *machine, _ breadth) doubt {
			table, known := last[c.shape]
			if changes := m.random.IntN(6); known && changes < 3 {
				table = m.scattered(c.shape, table, changes)
			} else {
				table = m.patterned(c.shape)
			}
			if last[c.shape] = table; m.fits(table, c.shape) {
				m.stack = append(m.stack, table)
			}
			return doubtSampled
		}
	}
}

const patternLength = 10

// patterned is an array that is nearly constant, or rises, or is random among few or many values.
func (m *machine) patterned(s *shape) value {
	seed, element, indexes := m.random.Uint64(), s.parts[0], m.bounds(s.index)
	width := []int{2, 3, 7, 25}[m.random.IntN(4)]
	v := m.arbitrary(element, &seed, width)
	table, style := m.list(v), m.random.IntN(5)
	if style == 0 {
		return m.scattered(s, table, 2)
	}
	for i := range min(patternLength, indexes.count(m)) {
		if style == 1 && element.typ.Numeric() && m.fits(m.add(v, 2), element) {
			v = m.add(v, value(m.random.IntN(3)))
		} else {
			v = m.arbitrary(element, &seed, width)
		}
		if index := m.nthIndex(s, i); indexes.has(m, index) {
			table = m.stored(table, index, v)
		}
	}
	return table
}

// scattered is a table with a few of its first cells changed.
func (m *machine) scattered(s *shape, table value, changes int) value {
	seed := m.random.Uint64()
	for range changes {
		if index := m.nthIndex(s, m.random.IntN(patternLength/2)); m.bounds(s.index).has(m, index) {
			table = m.stored(table, index, m.arbitrary(s.parts[0], &seed, patternLength))
		}
	}
	return table
}

// nthIndex counts up from the index that is nearest to zero.
func (m *machine) nthIndex(s *shape, n int) value {
	return m.add(m.bounds(s.index).near(m, 0), value(n))
}
