package steps

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A buffer is the writes that one thread has queued. Each scalar has a sequence of its values, which
// is all that `pso` needs. Under `tso` one more sequence says in which order they were written.
type buffer struct {
	each   *ir.Var // of the thread, if it has one; every sequence is then an element of an array over it
	queues []*queue
	order  *ir.Var // nil if any order is allowed, or only one is possible
}

// A queue holds the writes to those scalars of a cell that differ in their indexes alone.
type queue struct {
	region             // an index is known if all of the thread's writes have it
	values  *ir.Var    // an array over each index that is not known
	types   []*ir.Type // of the indexes that are not known
	scalar  *ir.Type
	first   int // its first field in an entry of the order
	ordinal int

	summaries *summaryVars // nil if the writes themselves are kept
}

// newBuffer makes the queues for all that a branch writes, outside `atomic`, to variables from outside it.
func (c *cutter) newBuffer(branch ir.Branch, s *scope) *buffer {
	b := &buffer{each: branch.Each}
	b.gather(branch.Body, s)
	fields := []ir.Field{{Name: "queue", Type: ir.Range(ir.Number(0), ir.Number(int64(len(b.queues)-1)))}}
	for i, q := range b.queues {
		q.ordinal, q.first = i, len(fields)
		q.measure()
		for _, index := range q.types {
			fields = append(fields, ir.Field{Name: fmt.Sprint("index", len(fields)), Type: index})
		}
		q.values = c.hidden("queue of "+q.cell.Name, b.forEach(q.forEach(ir.SeqOf(q.scalar))), ir.Local)
		c.legend.Queues = append(c.legend.Queues, b.described(q, s))
	}
	if c.model == ir.TSO && len(b.queues) > 0 && len(b.queues)+len(fields) > 2 {
		b.order = c.hidden("order of writes", b.forEach(ir.SeqOf(ir.NewRecord("Write", fields))), ir.Local)
	}
	if c.summarises {
		c.summarise(b)
	}
	return b
}

func (b *buffer) forEach(typ *ir.Type) *ir.Type {
	if b.each == nil {
		return typ
	}
	return ir.ArrayOf(b.each.Type, typ)
}

// forEach is an array over each index that is not known.
func (q *queue) forEach(typ *ir.Type) *ir.Type {
	for _, index := range slices.Backward(q.types) {
		typ = ir.ArrayOf(index, typ)
	}
	return typ
}

// own is this branch's part of one of the buffer's variables.
func (b *buffer) own(v *ir.Var) *ir.Term {
	if b.each == nil {
		return v.Term()
	}
	return selected(v.Term(), b.each.Term())
}

func (b *buffer) gather(stmt ir.Stmt, s *scope) {
	switch stmt := stmt.(type) {
	case *ir.Atomic, *ir.Cobegin:
		return
	case *ir.Assign:
		for _, place := range stmt.Places {
			if r := s.resolve(place).region; r.cell.owner != s.thread {
				b.cover(r, typeAt(r))
			}
		}
	}
	for i, part := range inside(stmt) {
		b.gather(part, s.enter(stmt, i))
	}
}

func typeAt(r region) *ir.Type {
	typ := r.cell.Type
	for _, s := range r.path {
		typ = partType(typ, s)
	}
	return typ
}

func partType(whole *ir.Type, s selector) *ir.Type {
	if s.field == element {
		return whole.Elem
	}
	return whole.Fields[s.field].Type
}

func (r region) then(s selector) region { return region{r.cell, append(slices.Clip(r.path), s)} }

// cover makes room for writes to each scalar of a region.
func (b *buffer) cover(r region, typ *ir.Type) {
	switch typ.Kind {
	case ir.KindRecord:
		for i, f := range typ.Fields {
			b.cover(r.then(selector{field: i}), f.Type)
		}
	case ir.KindArray:
		b.cover(r.then(selector{field: element}), typ.Elem)
	default:
		q := b.find(r)
		if q == nil {
			q = &queue{region: region{r.cell, slices.Clone(r.path)}, scalar: typ}
			b.queues = append(b.queues, q)
		}
		for i, s := range r.path {
			if s.index != q.path[i].index {
				q.path[i].index = nil
			}
		}
	}
}

// find is a queue for some scalar of a region, or nil.
func (b *buffer) find(r region) *queue {
	for _, q := range b.queues {
		sameField := func(a, b selector) bool { return a.field == b.field }
		if q.cell == r.cell && len(q.path) >= len(r.path) && slices.EqualFunc(q.path[:len(r.path)], r.path, sameField) {
			return q
		}
	}
	return nil
}

// measure finds the types of the indexes that are not known.
func (q *queue) measure() {
	typ := q.cell.Type
	for _, s := range q.path {
		if s.field == element && s.index == nil {
			q.types = append(q.types, typ.Index)
		}
		typ = partType(typ, s)
	}
}

// at is the sequence for the scalar that has these for its unknown indexes.
func (b *buffer) at(q *queue, free []*ir.Term) *ir.Term { return selectedAll(b.own(q.values), free) }

func selectedAll(array *ir.Term, indexes []*ir.Term) *ir.Term {
	for _, index := range indexes {
		array = selected(array, index)
	}
	return array
}

// entry stands for a write to that scalar in the order.
func (b *buffer) entry(q *queue, free []*ir.Term) *ir.Term {
	typ := ir.Declared(b.own(b.order)).Elem
	fields := slices.Clone(typ.Default().Args)
	fields[0] = ir.Number(int64(q.ordinal))
	copy(fields[q.first:], free)
	return ir.Make(ir.OpRecord, typ, fields...)
}

// indexesIn are those that an entry of the order has for the queue.
func (q *queue) indexesIn(entry *ir.Term) []*ir.Term {
	free := make([]*ir.Term, len(q.types))
	for i := range free {
		free[i] = ir.MakeField(entry, q.first+i)
	}
	return free
}

// place is that scalar in memory.
func (q *queue) place(free []*ir.Term, s *scope) *ir.Term {
	place := q.cell.Term()
	for _, sel := range q.path {
		switch {
		case sel.field != element:
			place = ir.MakeField(place, sel.field)
		case sel.index != nil:
			place = selected(place, s.spelt(sel.index))
		default:
			place, free = selected(place, free[0]), free[1:]
		}
	}
	return place
}

// match sorts the indexes of a scalar: it gives the unknown ones, and says that the others are the queue's.
func (q *queue) match(scalar *ir.Term, s *scope) (free, same []*ir.Term) {
	actual := indexes(scalar)
	for _, sel := range q.path {
		switch {
		case sel.field != element:
			continue
		case sel.index == nil:
			free = append(free, actual[0])
		default:
			same = append(same, ir.Make(ir.OpEq, ir.Bool, actual[0], s.spelt(sel.index)))
		}
		actual = actual[1:]
	}
	return free, same
}

// anyIndexes makes a variable for each unknown index.
func (q *queue) anyIndexes() []*ir.Var {
	return ir.Map(q.types, func(t *ir.Type) *ir.Var { return ir.NewVar("index", t, ir.Bound) })
}

func (b *buffer) described(q *queue, s *scope) ir.Queue {
	free := q.anyIndexes()
	described := ir.Queue{Values: q.values, Indexes: free, Place: q.place(ir.Map(free, (*ir.Var).Term), s)}
	if b.each != nil {
		described.Indexes = append([]*ir.Var{b.each}, free...)
	}
	return described
}

func length(s *ir.Term) *ir.Term { return ir.Make(ir.OpLen, ir.Int, s) }

func nonEmpty(s *ir.Term) *ir.Term { return ir.Make(ir.OpGt, ir.Bool, length(s), ir.Number(0)) }

// empty says that nothing is queued.
func (b *buffer) empty() *ir.Term {
	if b.order != nil {
		return not(nonEmpty(b.own(b.order)))
	}
	return allOf(ir.Map(b.queues, b.emptyOf)...)
}

func (b *buffer) emptyOf(q *queue) *ir.Term {
	free := q.anyIndexes()
	empty := not(nonEmpty(b.at(q, ir.Map(free, (*ir.Var).Term))))
	for _, v := range slices.Backward(free) {
		empty = ir.MakeBinder(ir.OpForall, v, empty)
	}
	return empty
}

func (b *buffer) variables() []*ir.Var {
	vars := ir.Map(b.queues, func(q *queue) *ir.Var { return q.values })
	for _, q := range b.queues {
		vars = union(vars, q.summaries.all())
	}
	if b.order != nil {
		vars = union(vars, []*ir.Var{b.order})
	}
	return vars
}
