package explore

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A shape is a compiled type.
type shape struct {
	typ    *ir.Type
	lo, hi expr // of a scalar; nil where it is open
	index  *shape
	parts  []*shape // the fields, or the one type of the elements
	narrow bool     // its sort has other values too
}

func (p *Program) shape(t *ir.Type) *shape {
	if s := p.shapes[t]; s != nil {
		return s
	}
	s := &shape{typ: t, narrow: t != t.Sort()}
	switch t.Kind {
	case ir.KindBool, ir.KindEnum:
		n, _ := t.Count()
		s.lo, s.hi = constant(Value{}), constant(heap.Int(n-1))
	case ir.KindOpaque:
		size := p.variable(t.Size)
		s.lo, s.hi = constant(Value{}), func(m *Machine) Value { return m.Add(size(m), heap.Int(-1)) }
	case ir.KindInt, ir.KindReal:
		s.lo, s.hi = p.compile(simplified(t.Lo)), p.compile(simplified(t.Hi))
	case ir.KindRecord:
		s.parts = ir.Map(t.Fields, func(f ir.Field) *shape { return p.shape(f.Type) })
	case ir.KindArray:
		s.index, s.parts = p.shape(t.Index), []*shape{p.shape(t.Elem)}
	case ir.KindSeq, ir.KindSet:
		s.parts = []*shape{p.shape(t.Elem)}
	}
	p.shapes[t] = s
	return s
}

func simplified(t *ir.Term) *ir.Term {
	if t == nil {
		return nil
	}
	return ir.Simplify(t)
}

func (s *shape) part(i int) *shape { return s.parts[min(i, len(s.parts)-1)] }

// length is the number of parts of a record or a spread array.
func (s *shape) length() int {
	if s.index == nil {
		return len(s.parts)
	}
	n, _ := s.typ.Index.Count()
	return n
}

// fits reports whether a value of the sort of s lies in s.
func (m *Machine) fits(v Value, s *shape) bool {
	switch {
	case !s.narrow:
		return true
	case s.typ.Scalar():
		return m.bounds(s).has(m, v)
	}
	table := isTable(s.typ)
	for i, item := range m.heap.Items(v) {
		if table && i%2 == 1 || m.fits(item, s.part(i)) {
			continue
		}
		if table && i == 0 && manyForms(s.typ) {
			m.doubt |= doubtUndecided // no index may hold the usual element
		}
		return false
	}
	return true
}

// An interval is a range of numbers.
type interval struct {
	lo, hi       Value
	hasLo, hasHi bool
}

func (m *Machine) bounds(s *shape) interval { return interval{}.cut(m, s.lo, s.hi) }

// cut narrows r to two bounds, either of which may be nil.
func (r interval) cut(m *Machine, lo, hi expr) interval {
	if lo != nil {
		if v := lo(m); !r.hasLo || m.compare(v, r.lo) > 0 {
			r.lo, r.hasLo = v, true
		}
	}
	if hi != nil {
		if v := hi(m); !r.hasHi || m.compare(v, r.hi) < 0 {
			r.hi, r.hasHi = v, true
		}
	}
	return r
}

func (r interval) has(m *Machine, v Value) bool {
	return (!r.hasLo || m.compare(r.lo, v) <= 0) && (!r.hasHi || m.compare(v, r.hi) <= 0)
}

// countless stands for any number of values that is too large to try.
const countless = 1 << 24

// count is the number of integers in r, up to countless.
func (r interval) count(m *Machine) int {
	if !r.hasLo || !r.hasHi {
		return countless
	}
	gap := m.subtract(r.hi, r.lo)
	n, _ := m.minimum(m.maximum(gap, heap.Int(-1)), heap.Int(countless-1)).Small()
	return int(n) + 1
}

// near is value i, from 0, in order of distance from zero, or from the end of r that is closest to it.
func (r interval) near(m *Machine, i int) Value {
	switch {
	case r.hasLo && m.compare(r.lo, heap.Int(0)) >= 0:
		return m.Add(r.lo, heap.Int(i))
	case r.hasHi && m.compare(r.hi, heap.Int(0)) <= 0:
		return m.Add(r.hi, heap.Int(-i))
	case i%2 == 0:
		return heap.Int(-i / 2)
	}
	return heap.Int((i + 1) / 2)
}

// count is the number of values of s, up to countless.
func (m *Machine) count(s *shape) int {
	switch {
	case s.typ.Scalar():
		return m.bounds(s).count(m)
	case s.typ.Kind == ir.KindSeq, isTable(s.typ):
		return countless
	case s.typ.Kind == ir.KindSet:
		return min(1<<min(m.count(s.parts[0]), 30), countless)
	}
	total := int64(1)
	for i := range s.length() {
		total = min(total*int64(m.count(s.part(i))), countless)
	}
	return int(total)
}

// nth is value n, from 0, of a shape that is not countless.
func (m *Machine) nth(s *shape, n int) Value {
	if s.typ.Scalar() {
		return m.Add(s.lo(m), heap.Int(n))
	}
	if s.typ.Kind == ir.KindSet {
		return m.nthSet(s, n)
	}
	parts := make([]Value, s.length())
	for i := range parts {
		radix := m.count(s.part(i))
		parts[i] = m.nth(s.part(i), n%radix)
		n /= radix
	}
	return m.list(parts...)
}

// simplest is a value of s, provided that it has any.
func (m *Machine) simplest(s *shape) Value {
	var seed uint64
	return m.arbitrary(s, &seed, 1)
}

// arbitrary draws a value of s whose scalars are among the width nearest to zero, and advances seed.
func (m *Machine) arbitrary(s *shape, seed *uint64, width int) Value {
	draw := func(n int) int {
		*seed = heap.Mix(*seed, 1)
		return int(*seed >> 8 % uint64(n))
	}
	switch {
	case s.typ.Scalar():
		r := m.bounds(s)
		if v := r.near(m, draw(max(min(width, r.count(m)), 1))); r.has(m, v) {
			return v
		}
		return r.near(m, 0)
	case isTable(s.typ):
		table, indexes := m.list(m.arbitrary(s.parts[0], seed, width)), m.bounds(s.index)
		for i := range min(3*(width-1), indexes.count(m)) {
			if index := indexes.near(m, i); indexes.has(m, index) {
				table = m.Stored(table, index, m.arbitrary(s.parts[0], seed, width))
			}
		}
		return table
	}
	n := s.length()
	if s.typ.Kind == ir.KindSeq || s.typ.Kind == ir.KindSet {
		n = draw(min(width, 8)) * min(m.count(s.parts[0]), 1)
	}
	parts := make([]Value, n)
	for i := range parts {
		parts[i] = m.arbitrary(s.part(i), seed, width)
	}
	return m.listed(s.typ, parts)
}
