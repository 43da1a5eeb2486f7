package infer

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/prove/infer/ground"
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

// indexOf is the symbolic index of a sort, or nil if no container has such indexes.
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

// cells are the elements at the symbolic index. A sequence is also compared with the stretch of an
// array that it may be a copy of, and values that are stored are taken at the symbolic index too.
func (b *builder) cells() []*ir.Term {
	var cells termSet
	containers := b.containers()
	for _, c := range containers {
		cells.add(scalarsOf(ir.Select(c, b.indexOf(indexSort(c)).Term()))...)
	}
	for _, t := range b.found.leaves.list {
		for _, k := range b.indexes {
			for _, index := range ground.Indexes([]*ir.Term{t}, k.Type) {
				if index.Op != ir.OpVar || index == k.Term() || index.Var.Role != ir.Slot {
					continue
				}
				cells.add(ir.Substitute(t, ir.Bindings{index: k.Term()}))
				if k.Type == ir.Int && slices.ContainsFunc(containers, func(c *ir.Term) bool { return c.Type.Kind == ir.KindSeq }) {
					for _, q := range filter(containers, func(c *ir.Term) bool { return c.Type.Kind == ir.KindSeq }) {
						start := ir.Sub(index, ir.Len(q))
						cells.add(ir.Substitute(t, ir.Bindings{index: ir.Add(start, k.Term())}))
					}
				}
			}
		}
	}
	return cells.list
}

// ends are the terms at which a range of indexes may begin or end.
func (b *builder) ends() []*ir.Term {
	const most = 7
	var ends, moving termSet
	ends.add(ir.Number(0))
	for _, c := range b.containers() {
		if c.Type.Kind == ir.KindSeq {
			ends.add(ir.Len(c))
		}
	}
	for _, index := range b.usedIndexes(ir.Int) {
		moving.add(filter(summands(index), func(t *ir.Term) bool { return t.Op == ir.OpVar })...)
	}
	ends.add(moving.list...)
	for _, a := range b.assignments {
		if moving.has[a.slot] && !a.value.Has(ir.HasState) {
			ends.add(a.value)
		}
	}
	for _, atom := range b.found.atoms.list {
		if isComparison(atom) && atom.Args[0].Type == ir.Int && !b.indexed(atom) {
			if parts := summands(atom.Args[0]); len(parts) == 2 && (moving.has[parts[0]] || moving.has[parts[1]]) {
				ends.add(filter(parts, func(t *ir.Term) bool { return t.Op == ir.OpVar })...)
			}
		}
	}
	return ends.list[:min(len(ends.list), most)]
}

// ranges say that the symbolic integer lies between two ends.
func (b *builder) ranges() []*ir.Term {
	k := b.indexOf(ir.Int)
	if k == nil {
		return nil
	}
	var ranges []*ir.Term
	ends := b.ends()
	for _, from := range ends {
		for _, to := range ends {
			if from != to && from.Op != ir.OpLen && to != ir.Number(0) {
				ranges = append(ranges, ir.And(ir.Le(from, k.Term()), ir.Lt(k.Term(), to)))
			}
		}
	}
	return ranges
}

// witnesses claim that a slot which is picked from an array is one of the elements passed so far,
// unless it still has its first value.
func (b *builder) witnesses() {
	for _, a := range b.assignments {
		picks := []*ir.Term{a.value}
		if a.value.Op == ir.OpMax || a.value.Op == ir.OpMin {
			picks = a.value.Args
		}
		for _, pick := range picks {
			if pick.Op != ir.OpSelect || pick.Args[1].Op != ir.OpVar || pick.Args[1].Type != ir.Int || a.initial {
				continue
			}
			index := pick.Args[1]
			for _, from := range b.firstValues(index) {
				k := ir.NewVar("k", ir.Int, ir.Bound)
				passed := ir.And(ir.Le(from, k.Term()), ir.Lt(k.Term(), index))
				among := ir.Exists(k, ir.And(passed, ir.Eq(a.slot, ir.Select(pick.Args[0], k.Term()))))
				for _, first := range b.firstValues(a.slot) {
					b.feature(ir.Or(ir.Eq(a.slot, first), among), claim, costOfGuess)
				}
			}
		}
	}
}

// firstValues are those that a slot starts with.
func (b *builder) firstValues(slot *ir.Term) []*ir.Term {
	var values termSet
	for _, a := range b.assignments {
		if a.slot == slot && (a.initial || !a.value.Has(ir.HasState)) {
			values.add(a.value)
		}
	}
	return values.list
}
