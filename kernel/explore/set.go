package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A set over a small type never comes here: the lowering gives each element a slot, which is one bit of a state.

// order compares two elements of a set by what they hold, since places in the heap depend on timing.
func (m *machine) order(a, b value, t *ir.Type) int {
	switch {
	case a == b:
		return 0
	case t.Scalar():
		return m.compare(a, b)
	}
	as, bs := m.heap.items(a), m.heap.items(b)
	for i := range min(len(as), len(bs)) {
		if as[i] != bs[i] {
			return m.order(as[i], bs[i], partType(t, i))
		}
	}
	return len(as) - len(bs)
}

// popSet interns the top of the stack, from base on, as a set of type t.
func (m *machine) popSet(base int, t *ir.Type) value {
	slices.SortFunc(m.stack[base:], func(a, b value) int { return m.order(a, b, t.Elem) })
	m.stack = m.stack[:base+len(slices.Compact(m.stack[base:]))]
	return m.pop(base)
}

// filter is the elements of a that are in b, or those that are not.
func (m *machine) filter(a, b value, inside bool) value {
	base, others := len(m.stack), m.heap.items(b)
	for _, v := range m.heap.items(a) {
		if slices.Contains(others, v) == inside {
			m.stack = append(m.stack, v)
		}
	}
	return m.pop(base)
}

func (p *program) setOperation(t *ir.Term) expr {
	args := ir.Map(t.Args, p.compile)
	switch t.Op {
	case ir.OpIn:
		return func(m *machine) value { return truth(slices.Contains(m.heap.items(args[1](m)), args[0](m))) }
	case ir.OpCard:
		return func(m *machine) value { return value(len(m.heap.items(args[0](m)))) }
	case ir.OpIntersection, ir.OpDifference:
		return func(m *machine) value { return m.filter(args[0](m), args[1](m), t.Op == ir.OpIntersection) }
	case ir.OpUnion:
		return func(m *machine) value {
			a, b, base := args[0](m), args[1](m), len(m.stack)
			m.stack = append(append(m.stack, m.heap.items(a)...), m.heap.items(b)...)
			return m.popSet(base, t.Type)
		}
	default:
		return func(m *machine) value {
			base := len(m.stack)
			for i := 0; i < len(args); i += 2 {
				if args[i+1](m) != 0 {
					m.push(args[i : i+1])
				}
			}
			return m.popSet(base, t.Type)
		}
	}
}

// nthSet has the elements whose bits are set in n.
func (m *machine) nthSet(s *shape, n int) value {
	var elements []value
	for i := 0; n>>i != 0; i++ {
		if n>>i&1 != 0 {
			elements = append(elements, m.nth(s.parts[0], i))
		}
	}
	return m.listed(s.typ, elements)
}

// fieldPath lists the fields that lead from a record as it is built to x. It is nil if none do.
func fieldPath(t, x *ir.Term) []value {
	if t == x {
		return []value{}
	}
	for i := 0; t.Op == ir.OpRecord && i < len(t.Args); i++ {
		if path := fieldPath(t.Args[i], x); path != nil {
			return slices.Insert(path, 0, value(i))
		}
	}
	return nil
}

func (m *machine) offerMembers(c *choice, r *valueRange) {
	members, base := m.heap.items(r.set(m)), len(m.stack)
	for _, v := range members {
		for _, field := range r.path {
			v = m.item(v, field)
		}
		if m.fits(v, c.shape) {
			m.stack = append(m.stack, v)
		}
	}
	if len(r.path) > 0 {
		m.dropRepeats(base)
	}
}

// comprehension compiles an OpTabulate or an OpCount.
func (p *program) comprehension(t *ir.Term) expr {
	var wanted []*ir.Term // of the values that matter
	if t.Type.Kind != ir.KindArray {
		wanted = t.Args
	}
	domain := p.newChoice(t.Var, wanted, nil, func(*ir.Var) bool { return false })
	at, body, slowly := p.binding(t.Var), p.compile(t.Args[0]), p.interpreted(t)
	return func(m *machine) value {
		m.descend()
		defer m.ascend()
		base, outer := len(m.stack), m.bound[at]
		defer func() { m.stack = m.stack[:base] }()
		if m.offer(&domain, quantifying) != 0 {
			return slowly(m)
		}
		n := len(m.stack) - base
		for i := 0; i < n && m.burn(); i++ {
			m.bind(at, m.stack[base+i])
			result := body(m)
			m.stack = append(m.stack, result)
		}
		m.bind(at, outer)
		if m.failed {
			return 0
		}
		return m.gather(t, m.stack[base:base+n], m.stack[base+n:])
	}
}

// gather is the value of a comprehension or a count whose body has these results at these points.
func (m *machine) gather(t *ir.Term, points, results []value) value {
	if t.Type.Kind == ir.KindArray {
		return m.array(t.Type, points, results)
	}
	base := len(m.stack)
	for i, point := range points {
		if results[i] != 0 {
			m.stack = append(m.stack, point)
		}
	}
	if t.Op == ir.OpCount {
		return value(len(m.stack) - base)
	}
	return m.popSet(base, t.Type)
}

// array has the elements at the indexes, which are all of them, in rising order.
func (m *machine) array(t *ir.Type, indexes, elements []value) value {
	switch {
	case !isTable(t):
		return m.list(elements...)
	case len(indexes) == 0:
		return m.list(0)
	case indexes[0] >= boxed || indexes[len(indexes)-1] >= boxed:
		return m.fail(doubtUndecided)
	}
	base := len(m.stack)
	m.stack = append(m.stack, elements[0])
	for i, element := range elements {
		if element != elements[0] {
			m.stack = append(m.stack, indexes[i], element)
		}
	}
	return m.pop(base)
}
