package explore

import (
	"slices"
	"sort"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A record, a sequence and a spread array are the list of their parts, and a set is the list of its
// elements in order. Any other array is a table: its usual element, then each index that holds
// another and that element, in order of the words.

func isTable(t *ir.Type) bool { return t.Kind == ir.KindArray && !t.Spread() }

// firstIndex is the index of the first item of a list of this type.
func (m *Machine) firstIndex(t *ir.Type) Value {
	if t.Kind != ir.KindArray || t.Index.Lo == nil {
		return Value{}
	}
	return m.heap.Number(t.Index.Lo.Num)
}

// position is how far an index lies beyond the first. It is negative for one that no list can have.
func (m *Machine) position(index, first Value) int64 {
	if !first.IsZero() {
		index = m.subtract(index, first)
	}
	if n, small := index.Small(); small {
		return n
	}
	return -1
}

// pop interns the top of the stack, from base on, as a list.
func (m *Machine) pop(base int) Value {
	list := m.heap.List(m.stack[base:])
	m.Work += 1 + (len(m.stack)-base)/8
	m.Interned += 12 + len(m.stack) - base
	m.stack = m.stack[:base]
	return list
}

func (m *Machine) list(items ...Value) Value {
	base := len(m.stack)
	m.stack = append(m.stack, items...)
	return m.pop(base)
}

func (m *Machine) item(list Value, i int64) Value {
	if items := m.heap.Items(list); uint64(i) < uint64(len(items)) {
		return items[i]
	}
	return m.unspecified()
}

func (m *Machine) withItem(list Value, i int64, v Value) Value {
	base, items := len(m.stack), m.heap.Items(list)
	if uint64(i) >= uint64(len(items)) {
		m.unspecified()
		return list
	}
	m.stack = append(m.stack, items...)
	m.stack[base+int(i)] = v
	return m.pop(base)
}

func (m *Machine) appended(list Value, more ...Value) Value {
	base := len(m.stack)
	m.stack = append(append(m.stack, m.heap.Items(list)...), more...)
	return m.pop(base)
}

func (m *Machine) tail(list Value) Value {
	if list.IsZero() {
		return m.unspecified()
	}
	return m.list(m.heap.Items(list)[1:]...)
}

func (m *Machine) slice(list, start, end Value) Value {
	items, from, to := m.heap.Items(list), m.position(start, Value{}), m.position(end, Value{})
	if from < 0 || from > to || to > int64(len(items)) {
		return m.unspecified()
	}
	return m.list(items[from:to]...)
}

// locate finds where an index is, or belongs, among the items of a table.
func locate(items []Value, index Value) (at int, found bool) {
	at = 1 + 2*sort.Search(len(items)/2, func(i int) bool { return items[1+2*i].Word() >= index.Word() })
	return at, at < len(items) && items[at] == index
}

func (m *Machine) lookUp(table, index Value) Value {
	items := m.heap.Items(table)
	if at, found := locate(items, index); found {
		return items[at+1]
	}
	return m.item(table, 0)
}

// Stored is a table with one element changed.
func (m *Machine) Stored(table, index, v Value) Value {
	if table.IsZero() {
		return m.unspecified()
	}
	base, items := len(m.stack), m.heap.Items(table)
	at, found := locate(items, index)
	m.stack = append(m.stack, items[:at]...)
	if v != items[0] {
		m.stack = append(m.stack, index, v)
	}
	m.stack = append(m.stack, items[at+2*oneIf(found):]...)
	return m.pop(base)
}

// listed is the record, sequence, set or array of type t with the given parts.
func (m *Machine) listed(t *ir.Type, parts []Value) Value {
	if t.Kind == ir.KindSet {
		base := len(m.stack)
		m.stack = append(m.stack, parts...)
		return m.popSet(base, t)
	}
	if !isTable(t) || len(parts) == 0 {
		return m.list(parts...)
	}
	indexes, first := make([]Value, len(parts)), m.firstIndex(t)
	for i := range indexes {
		indexes[i] = m.Add(first, heap.Int(i))
	}
	return m.table(indexes, parts)
}

// table has some elements, at least one, at indexes that rise.
func (m *Machine) table(indexes, elements []Value) Value {
	base, unordered := len(m.stack), []int(nil)
	m.stack = append(m.stack, elements[0])
	for i, element := range elements {
		switch _, small := indexes[i].Small(); {
		case element == elements[0]:
		case small:
			m.stack = append(m.stack, indexes[i], element)
		default:
			unordered = append(unordered, i)
		}
	}
	table := m.pop(base)
	for _, i := range unordered {
		table = m.Stored(table, indexes[i], elements[i])
	}
	return table
}

// Filled is the array that holds v everywhere.
func (m *Machine) Filled(t *ir.Type, v Value) Value {
	if isTable(t) {
		return m.list(v)
	}
	n, _ := t.Index.Count()
	return m.list(slices.Repeat([]Value{v}, n)...)
}

func (m *Machine) store(t *ir.Type, array, index, v Value) Value {
	if isTable(t) {
		return m.Stored(array, index, v)
	}
	return m.withItem(array, m.position(index, m.firstIndex(t)), v)
}

// fromTerm converts a term that is a value.
func (m *Machine) fromTerm(t *ir.Term) Value {
	if t.Op == ir.OpLit {
		return m.heap.Number(t.Num)
	}
	switch parts := ir.Map(t.Args, m.fromTerm); t.Op {
	case ir.OpFill:
		return m.Filled(t.Type, parts[0])
	case ir.OpStore:
		return m.store(t.Type, parts[0], parts[1], parts[2])
	default:
		return m.listed(t.Type, parts)
	}
}

// ToTerm is a value of type t as a term.
func (m *Machine) ToTerm(v Value, t *ir.Type) *ir.Term {
	if t.Scalar() {
		return ir.Literal(t, m.heap.Rat(v))
	}
	if isTable(t) {
		return m.tableTerm(v, t)
	}
	parts := make([]*ir.Term, len(m.heap.Items(v)))
	for i, item := range m.heap.Items(v) {
		parts[i] = m.ToTerm(item, partType(t, i))
	}
	switch {
	case v.IsZero() && t.Kind != ir.KindSeq:
		return t.Sort().Default()
	case t.Kind == ir.KindSet:
		return ir.NewSet(t, parts...)
	case t.Kind == ir.KindRecord:
		return ir.Make(ir.OpRecord, t, parts...)
	}
	return ir.Make(ir.OpList, t, parts...)
}

func (m *Machine) tableTerm(v Value, t *ir.Type) *ir.Term {
	items := m.heap.Items(v)
	var indexes []Value
	for i := 1; i < len(items); i += 2 {
		indexes = append(indexes, items[i])
	}
	slices.SortFunc(indexes, m.compare)
	table := ir.Fill(t, m.ToTerm(m.item(v, 0), t.Elem))
	for _, i := range indexes {
		table = ir.Make(ir.OpStore, t, table, m.ToTerm(i, t.Index), m.ToTerm(m.lookUp(v, i), t.Elem))
	}
	return table
}

// partType is the type of item i in the list of a value of type t.
func partType(t *ir.Type, i int) *ir.Type {
	switch {
	case t.Kind == ir.KindRecord:
		return t.Fields[i].Type
	case i%2 == 1 && isTable(t):
		return t.Index
	}
	return t.Elem
}

// scalars visits every scalar inside a value.
func (m *Machine) scalars(v Value, t *ir.Type, visit func(Value, *ir.Type)) {
	if t.Scalar() {
		visit(v, t)
		return
	}
	for i, item := range m.heap.Items(v) {
		m.scalars(item, partType(t, i), visit)
	}
}

// manyForms reports whether equal values of t can differ in their words: a table that lists
// every index can have any usual element.
func manyForms(t *ir.Type) bool {
	return t.Involves(func(t *ir.Type) bool {
		return isTable(t) && (t.Index.Kind != ir.KindInt || t.Index.Lo != nil && t.Index.Hi != nil)
	})
}
