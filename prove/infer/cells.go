package infer

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/system"
	"github.com/parvc/parvc/vcgen/ground"
)

// containers are the sequences, and the arrays that are not spread over scalars.
func (a *Analysis) containers() []*ir.Term {
	all := ir.Map(slices.Concat(a.system.Constants, a.system.Slots), (*ir.Var).Term)
	return filter(all, func(t *ir.Term) bool {
		return t.Type.Kind == ir.KindSeq || t.Type.Kind == ir.KindArray && !t.Type.Spread()
	})
}

func indexSort(container *ir.Term) *ir.Type {
	if container.Type.Kind == ir.KindSeq {
		return ir.Int
	}
	return container.Type.Index.Sort()
}

// indexOf is the first symbolic index of a sort, or nil if no container has such indexes.
func (a *Analysis) indexOf(sort *ir.Type) *ir.Var {
	if i := slices.IndexFunc(a.indexes, func(k *ir.Var) bool { return k.Type == sort }); i >= 0 {
		return a.indexes[i]
	}
	return nil
}

func (a *Analysis) indexed(t *ir.Term) bool {
	return slices.ContainsFunc(a.indexes, func(k *ir.Var) bool { return ir.Mentions(t, k) })
}

// usedIndexes are the terms at which the system reads and writes containers.
func (a *Analysis) usedIndexes(sort *ir.Type) []*ir.Term {
	return filter(ground.Indexes(termsOf(a.system), sort), func(t *ir.Term) bool { return !t.Has(ir.HasInput) })
}

// cells are the elements at the symbolic index, and what the system reads at a moving index: where
// that starts, at the symbolic index, and along the stretch that a sequence may be a copy of.
func (b *builder) cells() []*ir.Term {
	var cells termSet
	containers := b.containers()
	for _, c := range containers {
		for _, k := range filter(b.found.indexes, func(k *ir.Var) bool { return k.Type == indexSort(c) }) {
			cells.add(scalarsOf(ir.Select(c, k.Term()))...)
		}
		if isSequence(c) && b.dialect.has(neighbours) {
			cells.add(scalarsOf(ir.Select(c, ir.Sub(ir.Len(c), ir.Number(1))))...)
			cells.add(scalarsOf(ir.Select(c, ir.Add(b.indexOf(ir.Int).Term(), ir.Number(1))))...)
		}
	}
	for _, t := range b.found.leaves.list {
		for _, k := range b.found.indexes {
			for _, v := range ir.FreeVars(ground.Indexes([]*ir.Term{t}, k.Type)...) {
				index := v.Term()
				if index.Type != k.Type || v.Role != ir.Slot {
					continue
				}
				places := append(b.firstValues(index), k.Term())
				if k.Type == ir.Int {
					places = append(places, ir.Map(b.stretches(index), func(start *ir.Term) *ir.Term { return ir.Add(start, k.Term()) })...)
				}
				cells.add(ir.Map(places, func(place *ir.Term) *ir.Term { return ir.Substitute(t, ir.Bindings{index: place}) })...)
			}
		}
	}
	if k := b.indexOf(ir.Int); k != nil {
		for _, t := range filter(b.found.leaves.list, func(t *ir.Term) bool { return t.Op == ir.OpCall && ir.Mentions(t, k) }) {
			for _, taker := range b.takers() {
				cells.add(ir.Substitute(t, ir.Bindings{k.Term(): ir.Add(taker, k.Term())}))
			}
		}
	}
	return cells.list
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

// enqueued are the summands of the numbers that are put on sequences.
func (b *builder) enqueued() []*ir.Term {
	var enqueued []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpAppend && t.Args[1].Type.Numeric() {
			enqueued = append(enqueued, summands(t.Args[1])...)
		}
		return true
	}, termsOf(b.system)...)
	return enqueued
}

func isSequence(t *ir.Term) bool { return t.Type.Kind == ir.KindSeq }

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

// movers are the integers at which the system reads containers and calls functions, and the takers.
func (b *builder) movers() []*ir.Term {
	var movers termSet
	places := b.usedIndexes(ir.Int)
	for _, f := range b.folds {
		places = append(places, f.indexes...)
	}
	for _, place := range places {
		movers.add(filter(summands(place), func(t *ir.Term) bool { return t.Op == ir.OpVar })...)
	}
	movers.add(b.takers()...)
	return movers.list
}

// ends are the terms at which a range of indexes may begin or end.
func (b *builder) ends() []*ir.Term {
	const most = 9
	var ends termSet
	ends.add(ir.Number(0))
	for _, q := range filter(b.containers(), isSequence) {
		if ends.add(ir.Len(q)); b.dialect.has(neighbours) {
			ends.add(ir.Sub(ir.Len(q), ir.Number(1)))
		}
	}
	var movers termSet
	movers.add(b.movers()...)
	for _, a := range b.assignments {
		if movers.has[a.slot] && a.value.Op == ir.OpVar {
			movers.add(a.value)
		}
	}
	// A loop that counts down has passed the indexes above its own.
	shift := map[*ir.Term]*ir.Term{}
	for _, t := range movers.list {
		falls := slices.ContainsFunc(b.assignments, func(a assignment) bool { return a.slot == t && a.increment() == ir.Number(-1) })
		rises := slices.ContainsFunc(b.assignments, func(a assignment) bool { return a.slot == t && a.increment() == ir.Number(1) })
		shift[t] = ir.Number(int64(truth(falls && !rises)))
		ends.add(ir.Add(b.frontier(t), shift[t]))
	}
	for _, t := range movers.list {
		if t.Var.Role == ir.Slot {
			for _, end := range slices.Concat(b.firstValues(t), b.lastValues(t)) {
				ends.add(ir.Add(end, shift[t]))
			}
		}
	}
	return ends.list[:min(len(ends.list), most)]
}

func isLength(end *ir.Term) bool {
	return slices.ContainsFunc(summands(end), func(t *ir.Term) bool { return t.Op == ir.OpLen })
}

// ranges adds the conditions that the symbolic integer lies between two ends.
func (b *builder) ranges() {
	k := b.indexOf(ir.Int)
	if k == nil {
		return
	}
	ends := b.ends()
	for i, from := range ends {
		b.order = append(b.order, ir.Map(ends, func(to *ir.Term) int { return b.column(ir.Le(from, to)) }))
		for j, to := range ends {
			if b.atom(ir.Le(from, to), costOfPair); from != to && !isLength(from) && to.Op != ir.OpLit {
				within := ir.And(ir.Le(from, k.Term()), ir.Lt(k.Term(), to))
				b.conditions = append(b.conditions, condition{within, b.column(within), &span{i, j}})
			}
		}
	}
}

// starts say that a sequence is empty, or that an index at which an array is written has not moved.
func (a *Analysis) starts() []*ir.Term {
	var starts termSet
	for _, q := range filter(a.containers(), isSequence) {
		starts.add(ir.Eq(ir.Len(q), ir.Number(0)))
	}
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpStore && t.Args[1].Op == ir.OpVar && t.Args[1].Var.Role == ir.Slot && t.Args[1].Type == ir.Int {
			starts.add(ir.Map(a.firstValues(t.Args[1]), func(first *ir.Term) *ir.Term { return ir.Le(t.Args[1], first) })...)
		}
		return true
	}, termsOf(a.system)...)
	return starts.list
}
