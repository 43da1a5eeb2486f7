package explore

import (
	"slices"
	"sort"

	"github.com/parvc/parvc/ir"
)

// A record, a sequence and a spread array are the list of their parts, and a set is the list of its
// elements in order. Any other array is a table: its usual element, then each index that holds
// another and that element, in order of the words.

func isTable(t *ir.Type) bool { return t.Kind == ir.KindArray && !t.Spread() }

// firstIndex is the index of the first item of a list of this type.
func firstIndex(t *ir.Type) value {
	if t.Kind != ir.KindArray || t.Index.Lo == nil {
		return 0
	}
	lo, _ := t.Index.Lo.Int64()
	return lo
}

// pop interns the top of the stack, from base on, as a list.
func (m *machine) pop(base int) value {
	list := m.heap.list(m.stack[base:])
	m.work += 1 + (len(m.stack)-base)/8
	m.interned += 12 + len(m.stack) - base
	m.stack = m.stack[:base]
	return list
}

func (m *machine) list(items ...value) value {
	base := len(m.stack)
	m.stack = append(m.stack, items...)
	return m.pop(base)
}

func (m *machine) item(list, i value) value {
	if items := m.heap.items(list); uint64(i) < uint64(len(items)) {
		return items[i]
	}
	return m.unspecified()
}

func (m *machine) withItem(list, i, v value) value {
	base, items := len(m.stack), m.heap.items(list)
	if uint64(i) >= uint64(len(items)) {
		m.unspecified()
		return list
	}
	m.stack = append(m.stack, items...)
	m.stack[base+int(i)] = v
	return m.pop(base)
}

func (m *machine) appended(list value, more ...value) value {
	base := len(m.stack)
	m.stack = append(append(m.stack, m.heap.items(list)...), more...)
	return m.pop(base)
}

func (m *machine) tail(list value) value {
	if list == 0 {
		return m.unspecified()
	}
	return m.list(m.heap.items(list)[1:]...)
}

func (m *machine) slice(list, from, to value) value {
	items := m.heap.items(list)
	if from < 0 || from > to || to > value(len(items)) {
		return m.unspecified()
	}
	return m.list(items[from:to]...)
}

// locate finds where an index is, or belongs, among the items of a table.
func locate(items []value, index value) (at int, found bool) {
	at = 1 + 2*sort.Search(len(items)/2, func(i int) bool { return items[1+2*i] >= index })
	return at, at < len(items) && items[at] == index
}

func (m *machine) lookUp(table, index value) value {
	items := m.heap.items(table)
	if at, found := locate(items, index); found {
		return items[at+1]
	}
	return m.item(table, 0)
}

func (m *machine) stored(table, index, v value) value {
	if table == 0 {
		return m.unspecified()
	}
	base, items := len(m.stack), m.heap.items(table)
	at, found := locate(items, index)
	m.stack = append(m.stack, items[:at]...)
	if v != items[0] {
		m.stack = append(m.stack, index, v)
	}
	m.stack = append(m.stack, items[at+2*int(truth(found)):]...)
	return m.pop(base)
}

// listed is the record, sequence, set or array of type t with the given parts.
func (m *machine) listed(t *ir.Type, parts []value) value {
	if t.Kind == ir.KindSet {
		base := len(m.stack)
		m.stack = append(m.stack, parts...)
		return m.popSet(base, t)
	}
	if !isTable(t) || len(parts) == 0 {
		return m.list(parts...)
	}
	items, first := []value{parts[0]}, firstIndex(t)
	for i, part := range parts {
		if part != parts[0] {
			items = append(items, first+value(i), part)
		}
	}
	return m.list(items...)
}

func (m *machine) filled(t *ir.Type, v value) value {
	if isTable(t) {
		return m.list(v)
	}
	n, _ := t.Index.Count()
	return m.list(slices.Repeat([]value{v}, n)...)
}

func (m *machine) store(t *ir.Type, array, index, v value) value {
	if isTable(t) {
		return m.stored(array, index, v)
	}
	return m.withItem(array, index-firstIndex(t), v)
}

// fromTerm converts a term that is a value.
func (m *machine) fromTerm(t *ir.Term) value {
	if t.Op == ir.OpLit {
		return m.heap.number(t.Num)
	}
	switch parts := ir.Map(t.Args, m.fromTerm); t.Op {
	case ir.OpFill:
		return m.filled(t.Type, parts[0])
	case ir.OpStore:
		return m.store(t.Type, parts[0], parts[1], parts[2])
	default:
		return m.listed(t.Type, parts)
	}
}

func (m *machine) toTerm(v value, t *ir.Type) *ir.Term {
	if t.Scalar() {
		return ir.Literal(t, m.heap.rat(v))
	}
	if isTable(t) {
		return m.tableTerm(v, t)
	}
	parts := make([]*ir.Term, len(m.heap.items(v)))
	for i, item := range m.heap.items(v) {
		parts[i] = m.toTerm(item, partType(t, i))
	}
	switch {
	case v == 0 && t.Kind != ir.KindSeq:
		return t.Sort().Default()
	case t.Kind == ir.KindSet:
		return ir.NewSet(t, parts...)
	case t.Kind == ir.KindRecord:
		return ir.Make(ir.OpRecord, t, parts...)
	}
	return ir.Make(ir.OpList, t, parts...)
}

func (m *machine) tableTerm(v value, t *ir.Type) *ir.Term {
	items := m.heap.items(v)
	var indexes []value
	for i := 1; i < len(items); i += 2 {
		indexes = append(indexes, items[i])
	}
	slices.SortFunc(indexes, m.compare)
	table := ir.Fill(t, m.toTerm(m.item(v, 0), t.Elem))
	for _, i := range indexes {
		table = ir.Make(ir.OpStore, t, table, m.toTerm(i, t.Index), m.toTerm(m.lookUp(v, i), t.Elem))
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
func (m *machine) scalars(v value, t *ir.Type, visit func(value, *ir.Type)) {
	if t.Scalar() {
		visit(v, t)
		return
	}
	for i, item := range m.heap.items(v) {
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
