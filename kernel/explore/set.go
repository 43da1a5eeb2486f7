package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A set over a small type never comes here: the lowering gives each element a slot, which is one bit of a state.

// order compares two elements of a set by what they hold, since places in the heap depend on timing.
func (m *Machine) order(a, b Value, t *ir.Type) int {
	switch {
	case a == b:
		return 0
	case t.Scalar():
		return m.compare(a, b)
	}
	as, bs := m.heap.Items(a), m.heap.Items(b)
	for i := range min(len(as), len(bs)) {
		if as[i] != bs[i] {
			return m.order(as[i], bs[i], partType(t, i))
		}
	}
	return len(as) - len(bs)
}

// popSet interns the top of the stack, from base on, as a set of type t.
func (m *Machine) popSet(base int, t *ir.Type) Value {
	slices.SortFunc(m.stack[base:], func(a, b Value) int { return m.order(a, b, t.Elem) })
	m.stack = m.stack[:base+len(slices.Compact(m.stack[base:]))]
	return m.pop(base)
}

// filter is the elements of a that are in b, or those that are not.
func (m *Machine) filter(a, b Value, inside bool) Value {
	base, others := len(m.stack), m.heap.Items(b)
	for _, v := range m.heap.Items(a) {
		if slices.Contains(others, v) == inside {
			m.stack = append(m.stack, v)
		}
	}
	return m.pop(base)
}

func (p *Program) setOperation(t *ir.Term) expr {
	args := ir.Map(t.Args, p.compile)
	switch t.Op {
	case ir.OpIn:
		return func(m *Machine) Value { return heap.Truth(slices.Contains(m.heap.Items(args[1](m)), args[0](m))) }
	case ir.OpCard:
		return func(m *Machine) Value { return heap.Int(len(m.heap.Items(args[0](m)))) }
	case ir.OpIntersection, ir.OpDifference:
		return func(m *Machine) Value { return m.filter(args[0](m), args[1](m), t.Op == ir.OpIntersection) }
	case ir.OpUnion:
		return func(m *Machine) Value {
			a, b, base := args[0](m), args[1](m), len(m.stack)
			m.stack = append(append(m.stack, m.heap.Items(a)...), m.heap.Items(b)...)
			return m.popSet(base, t.Type)
		}
	default:
		return func(m *Machine) Value {
			base := len(m.stack)
			for i := 0; i < len(args); i += 2 {
				if !args[i+1](m).IsZero() {
					m.push(args[i : i+1])
				}
			}
			return m.popSet(base, t.Type)
		}
	}
}

// nthSet has the elements whose bits are set in n.
func (m *Machine) nthSet(s *shape, n int) Value {
	var elements []Value
	for i := 0; n>>i != 0; i++ {
		if n>>i&1 != 0 {
			elements = append(elements, m.nth(s.parts[0], i))
		}
	}
	return m.listed(s.typ, elements)
}

// fieldPath lists the fields that lead from a record as it is built to x. It is nil if none do.
func fieldPath(t, x *ir.Term) []int64 {
	if t == x {
		return []int64{}
	}
	for i := 0; t.Op == ir.OpRecord && i < len(t.Args); i++ {
		if path := fieldPath(t.Args[i], x); path != nil {
			return slices.Insert(path, 0, int64(i))
		}
	}
	return nil
}

func (m *Machine) offerMembers(c *choice, r *valueRange) {
	members, base := m.heap.Items(r.set(m)), len(m.stack)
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
func (p *Program) comprehension(t *ir.Term) expr {
	var wanted []*ir.Term // of the values that matter
	if t.Type.Kind != ir.KindArray {
		wanted = t.Args
	}
	domain := p.newChoice(t.Var, wanted, nil, func(*ir.Var) bool { return false })
	at, body, slowly := p.binding(t.Var), p.compile(t.Args[0]), p.interpreted(t)
	return func(m *Machine) Value {
		m.descend()
		defer m.ascend()
		base, outer := len(m.stack), m.bound[at]
		defer func() { m.stack = m.stack[:base] }()
		if m.offer(&domain, quantifying) != 0 {
			return slowly(m)
		}
		n := len(m.stack) - base
		for i := 0; i < n && m.spendFuel(); i++ {
			m.bind(at, m.stack[base+i])
			result := body(m)
			m.stack = append(m.stack, result)
		}
		m.bind(at, outer)
		if m.failed {
			return Value{}
		}
		return m.gather(t, m.stack[base:base+n], m.stack[base+n:])
	}
}

// gather is the value of a comprehension or a count whose body has these results at these points.
func (m *Machine) gather(t *ir.Term, points, results []Value) Value {
	if t.Type.Kind == ir.KindArray {
		return m.array(t.Type, points, results)
	}
	base := len(m.stack)
	for i, point := range points {
		if !results[i].IsZero() {
			m.stack = append(m.stack, point)
		}
	}
	if t.Op == ir.OpCount {
		return heap.Int(len(m.stack) - base)
	}
	return m.popSet(base, t.Type)
}

// array has the elements at the indexes, which are all of them, in rising order.
func (m *Machine) array(t *ir.Type, indexes, elements []Value) Value {
	switch {
	case !isTable(t):
		return m.list(elements...)
	case len(indexes) == 0:
		return m.list(Value{})
	}
	return m.table(indexes, elements)
}
