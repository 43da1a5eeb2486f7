package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/queue"
)

// containers are the sequences, and the arrays and sets of scalars that are not spread over slots.
func (a *Analysis) containers() []*ir.Term {
	all := ir.Map(slices.Concat(a.system.Constants, a.system.Slots), (*ir.Var).Term)
	return filter(all, func(t *ir.Term) bool {
		if t.Type.Kind == ir.KindSet {
			return t.Type.Elem.Scalar() && t.Type.Elem.Kind != ir.KindReal
		}
		return t.Type.Kind == ir.KindSeq || t.Type.Kind == ir.KindArray && !t.Type.Spread()
	})
}

func indexSort(container *ir.Term) *ir.Type {
	switch container.Type.Kind {
	case ir.KindSeq:
		return ir.Int
	case ir.KindSet:
		return container.Type.Elem
	default:
		return container.Type.Index.Sort()
	}
}

// cellOf is an element of a container or, for a set, whether it has the index.
func cellOf(container, index *ir.Term) *ir.Term {
	if container.Type.Kind == ir.KindSet {
		return ir.Member(index, container)
	}
	return ir.Select(container, index)
}

func firstOfSort(vars []*ir.Var, sort *ir.Type) *ir.Var {
	if i := slices.IndexFunc(vars, func(k *ir.Var) bool { return k.Type.Sort() == sort }); i >= 0 {
		return vars[i]
	}
	return nil
}

// points are the constants at which only the goal reads an array: the author's own symbolic indexes.
func (a *Analysis) points() []*ir.Var {
	var goal, program []*ir.Term
	for _, t := range a.system.Transitions {
		if t.Kind.Final() {
			goal = append(goal, t.Guard)
		} else {
			program = append(program, t.Guard)
		}
	}
	used := ir.FreeVars(program...)
	return filter(ir.FreeVars(instance.Indexes(goal, ir.Int)...), func(v *ir.Var) bool {
		return v.Role == ir.Static && v.Type.Kind == ir.KindInt && !slices.Contains(used, v)
	})
}

// usedIndexes are the terms at which the system reads and writes containers, and reads unknown functions.
func (a *Analysis) usedIndexes(sort *ir.Type) []*ir.Term {
	if _, known := a.used[sort]; !known {
		indexes := instance.Indexes(a.system.Terms(), sort)
		ir.Walk(func(t *ir.Term) bool {
			if queue.IsTable(t) && sort == ir.Int && !slices.Contains(indexes, t.Args[0]) {
				indexes = append(indexes, t.Args[0])
			}
			return t.Has(ir.HasCall) && !t.Binds()
		}, a.system.Terms()...)
		a.used[sort] = slices.Clip(filter(indexes, func(t *ir.Term) bool { return !t.Has(ir.HasInput) }))
	}
	return a.used[sort]
}

// cells are the elements at the symbolic index, and what the system reads at a moving index: where
// that starts, at the symbolic index, and along the stretch that a sequence may be a copy of.
func (b *builder) cells() []*ir.Term {
	var cells termSet
	containers := b.containers()
	for _, c := range containers {
		if k := b.indexOf(indexSort(c)); k != nil {
			cells.add(scalarsOf(cellOf(c, k.Term()))...)
		}
	}
	for _, t := range b.found.leaves.list {
		for _, k := range b.found.indexes {
			for _, v := range ir.FreeVars(filter(instance.Indexes([]*ir.Term{t}, k.Type.Sort()), isNoProbe)...) {
				index := v.Term()
				if index.Type != k.Type.Sort() || v.Role != ir.Slot {
					continue
				}
				places := append(b.firstValues(index), k.Term())
				if index.Type == ir.Int {
					places = append(places, ir.Map(b.stretches(index), func(start *ir.Term) *ir.Term { return ir.Add(start, k.Term()) })...)
				}
				cells.add(ir.Map(places, func(place *ir.Term) *ir.Term { return ir.Substitute(t, ir.Bindings{index: place}) })...)
			}
		}
	}
	if k := b.indexOf(ir.Int); k != nil {
		cells.add(ir.Map(b.queues, func(q queue.Queue) *ir.Term { return ir.Call(q.Func, k.Term()) })...)
		for _, point := range b.points() {
			anywhere := ir.Bindings{point.Term(): k.Term()}.Rewriter()
			cells.add(ir.Map(filter(b.found.leaves.list, func(t *ir.Term) bool { return ir.Mentions(t, point) }), anywhere.Apply)...)
		}
		for _, t := range filter(b.found.leaves.list, func(t *ir.Term) bool { return t.Op == ir.OpCall && ir.Mentions(t, k) }) {
			for _, taker := range b.takers() {
				cells.add(ir.Substitute(t, ir.Bindings{k.Term(): ir.Add(taker, k.Term())}))
			}
		}
	}
	return cells.list
}

// neighbours are the cell of each sequence that follows the one at the symbolic index, and its last.
func (b *builder) neighbours() []*ir.Term {
	var cells []*ir.Term
	for _, q := range filter(b.containers(), isSequence) {
		cells = append(cells, scalarsOf(ir.Select(q, lastIndex(q)))...)
		cells = append(cells, scalarsOf(ir.Select(q, ir.Add(b.indexOf(ir.Int).Term(), ir.Number(1))))...)
	}
	return cells
}

func lastIndex(q *ir.Term) *ir.Term { return ir.Sub(ir.Len(q), ir.Number(1)) }

func (b *builder) lastIndexes() []*ir.Term {
	return ir.Map(filter(b.containers(), isSequence), lastIndex)
}

// stretches are where a sequence may begin in an array that is copied to it at an index.
func (b *builder) stretches(index *ir.Term) []*ir.Term {
	if takers := b.takers(); len(takers) > 0 {
		return takers
	}
	var starts []*ir.Term
	for _, q := range filter(b.containers(), isSequence) {
		for _, end := range append(b.lastValues(index), index) {
			starts = append(starts, ir.Sub(end, ir.Len(q)))
		}
	}
	return starts
}

func isSequence(t *ir.Term) bool { return t.Type.Kind == ir.KindSeq }

// throughout gives atoms as they would be of any element of a sequence: in place of its head, and of
// a variable that is put on it.
func (b *builder) throughout() []*ir.Term {
	k := b.indexOf(ir.Int)
	if k == nil {
		return nil
	}
	var atoms termSet
	generalise := func(from, to *ir.Term) {
		anywhere := &ir.Rewriter{Only: ir.HasVar, Replace: func(t *ir.Term) *ir.Term { return map[*ir.Term]*ir.Term{from: to}[t] }}
		atoms.add(filter(ir.Map(b.found.atoms.list, anywhere.Apply), b.indexed)...)
	}
	for _, q := range filter(b.containers(), isSequence) {
		generalise(ir.Select(q, ir.Number(0)), ir.Select(q, k.Term()))
	}
	for _, t := range b.operations(ir.OpAppend) {
		if t.Args[0].Op == ir.OpVar && t.Args[1].Op == ir.OpVar {
			generalise(t.Args[1], ir.Select(t.Args[0], k.Term()))
		}
	}
	return atoms.list
}

// takers are the counters of the threads that take from a sequence.
func (b *builder) takers() []*ir.Term {
	var takers termSet
	for _, t := range b.system.Transitions {
		if !slices.ContainsFunc(t.Updates, func(u system.Update) bool { return u.Value.Op == ir.OpTail }) {
			continue
		}
		for _, a := range b.assignments {
			if a.increment() == ir.Number(1) && b.owners[a.slot.Var] == t.Thread {
				takers.add(a.slot)
			}
		}
	}
	return takers.list
}
