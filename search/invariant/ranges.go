package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// movers are the integers at which the system reads containers and calls functions, and the takers.
func (b *builder) movers() []*ir.Term {
	var movers termSet
	places := b.usedIndexes(ir.Int)
	for _, f := range b.folds {
		places = append(places, f.indexes...)
	}
	for _, place := range places {
		if place.Op == ir.OpMod {
			place = place.Args[0]
		}
		movers.add(filter(summands(place), func(t *ir.Term) bool { return t.Op == ir.OpVar && !b.indexed(t) })...)
	}
	movers.add(b.takers()...)
	return movers.list
}

// ends are the terms at which a range of indexes may begin or end.
func (b *builder) ends() []*ir.Term {
	const most = 9
	var ends termSet
	ends.add(ir.Number(0))
	ends.add(ir.Map(filter(b.containers(), isSequence), ir.Len)...)
	for _, g := range b.generators {
		ends.add(offered(g.ends, b)...)
	}
	var movers termSet
	movers.add(b.movers()...)
	for _, a := range b.assignments {
		if movers.has[a.slot] && a.value.Op == ir.OpVar {
			movers.add(a.value)
		}
	}
	sweeps := ir.Map(movers.list, b.sweepOf)
	ends.add(b.narrowings()...)
	for _, s := range sweeps {
		ends.add(s.frontier)
	}
	for _, s := range sweeps {
		ends.add(slices.Concat(s.first, s.last)...)
	}
	return firstOf(most, ends.list)
}

// narrowings are the ends of a stretch that shrinks to one side of a place that is probed, as they stand and as they start.
func (b *builder) narrowings() []*ir.Term {
	var ends []*ir.Term
	probes := b.usedIndexes(ir.Int)
	for _, a := range b.assignments {
		if !isNoProbe(a.value) && slices.Contains(probes, a.value) {
			probes = append(probes, a.slot)
		}
	}
	for _, a := range b.assignments {
		for _, probe := range probes {
			if a.initial || a.slot.Type != ir.Int || a.increment() != nil && a.increment().Op == ir.OpLit || !b.isComputedFrom(probe, a.slot) {
				continue
			}
			offset, near := ir.Sub(a.value, probe).Int64()
			if !near {
				continue
			}
			for _, end := range append(b.firstValues(a.slot), a.slot) {
				if offset >= 0 {
					ends = append(ends, end)
				}
				if offset <= 0 {
					ends = append(ends, ir.Add(end, ir.Number(1)))
				}
			}
		}
	}
	return ends
}

// isNoProbe reports whether an index takes no point between two others.
func isNoProbe(index *ir.Term) bool {
	return index.Type != ir.Int || !slices.ContainsFunc(summands(index), func(t *ir.Term) bool { return t.Op == ir.OpDiv })
}

func (a *Analysis) isComputedFrom(t, slot *ir.Term) bool {
	return ir.Contains(t, slot) || slices.ContainsFunc(a.assignments, func(as assignment) bool { return as.slot == t && ir.Contains(as.value, slot) })
}

func isLength(end *ir.Term) bool {
	return slices.ContainsFunc(summands(end), func(t *ir.Term) bool { return t.Op == ir.OpLen })
}

// ranges adds the conditions that the symbolic integer lies between two ends.
func (b *builder) ranges() {
	if k := b.indexOf(ir.Int); k != nil {
		b.spans(ir.True, k.Term(), b.ends())
	}
}

// spans adds the conditions that something holds, and a position lies between two ends.
func (b *builder) spans(holds, position *ir.Term, ends []*ir.Term) {
	b.compare(ends)
	for _, s := range spansBetween(ends, ends) {
		if !isLength(s.from) && s.to.Op != ir.OpLit {
			b.within(ir.And(holds, s.has(position)), s)
		}
	}
}

func spansBetween(starts, stops []*ir.Term) []span {
	var spans []span
	for _, from := range starts {
		for _, to := range filter(stops, func(to *ir.Term) bool { return to != from }) {
			spans = append(spans, span{from, to})
		}
	}
	return spans
}

// compare lets invariants say how some ends lie, so that spans which are empty or inside others can be left out.
func (b *builder) compare(ends []*ir.Term) {
	for _, s := range spansBetween(ends, ends) {
		b.orders[s] = b.column(ir.Le(s.from, s.to))
		b.atom(ir.Le(s.from, s.to))
	}
}

// within adds a condition that puts the symbolic indexes in a box.
func (b *builder) within(inside *ir.Term, box ...span) {
	b.conditions = append(b.conditions, condition{inside, b.column(inside), box})
}

// starts say that a sequence is empty, or that an index at which an array is written has not moved.
func (a *Analysis) starts() []*ir.Term {
	var starts termSet
	for _, q := range filter(a.containers(), isSequence) {
		starts.add(ir.Eq(ir.Len(q), ir.Number(0)))
	}
	for _, t := range a.operations(ir.OpStore) {
		if index := t.Args[1]; index.Op == ir.OpVar && index.Var.Role == ir.Slot && index.Type == ir.Int {
			starts.add(ir.Map(a.firstValues(index), func(first *ir.Term) *ir.Term { return ir.Le(index, first) })...)
		}
	}
	return starts.list
}
