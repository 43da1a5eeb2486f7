package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/vcgen"
)

// A nest is the counters of two loops, one inside the other.
type nest struct{ outer, inner *ir.Term }

// nests are those whose inner counter is part of an index.
func (a *Analysis) nests() []nest {
	if firstOfSort(a.indexes, ir.Int) == nil {
		return nil
	}
	var nests []nest
	counters := filter(a.integers(), a.counts)
	for _, inner := range counters {
		isIndex := slices.ContainsFunc(a.usedIndexes(ir.Int), func(index *ir.Term) bool { return ir.Contains(index, inner) })
		if !isIndex || !a.restartsInLoop(inner) {
			continue
		}
		for _, outer := range counters {
			if a.owners[outer.Var] == a.owners[inner.Var] && !a.restartsInLoop(outer) && !a.movesWith(inner, outer) {
				nests = append(nests, nest{outer, inner})
			}
		}
	}
	return nests
}

// counts reports whether a term is a slot that goes up or down by one.
func (a *Analysis) counts(t *ir.Term) bool {
	return slices.ContainsFunc(a.assignments, func(as assignment) bool {
		return as.slot == t && (as.increment() == ir.Number(1) || as.increment() == ir.Number(-1))
	})
}

// newValue is what a step makes of a slot.
func newValue(t *system.Transition, slot *ir.Term) *ir.Term {
	if i := slices.IndexFunc(t.Updates, func(u system.Update) bool { return u.Slot == slot.Var }); i >= 0 {
		return t.Updates[i].Value
	}
	return slot
}

// restartsInLoop reports whether a step that its thread can take again sets a counter anew.
func (a *Analysis) restartsInLoop(counter *ir.Term) bool {
	places := flow.PlacesOf(a.system, a.owners[counter.Var])
	return slices.ContainsFunc(a.system.Transitions, func(t *system.Transition) bool {
		return !ir.Contains(newValue(t, counter), counter) && places.Repeats(t)
	})
}

// movesWith reports whether some step moves two counters on.
func (a *Analysis) movesWith(x, y *ir.Term) bool {
	return slices.ContainsFunc(a.system.Transitions, func(t *system.Transition) bool {
		moves := func(counter *ir.Term) bool {
			return newValue(t, counter) != counter && ir.Contains(newValue(t, counter), counter)
		}
		return moves(x) && moves(y)
	})
}

// A way is where a counter may have started, where it stands and where it stops. Each of those
// is the border between a cell and the one before it.
type way struct {
	starts, fronts, stops []*ir.Term
	falls                 bool
}

func (w way) ends() []*ir.Term { return vcgen.Unique(slices.Concat(w.starts, w.fronts, w.stops)) }

// upTo are the spans from a start to one of some other ends.
func (w way) upTo(ends ...[]*ir.Term) []span {
	if w.falls {
		return spansBetween(slices.Concat(ends...), w.starts)
	}
	return spansBetween(w.starts, slices.Concat(ends...))
}

func (w way) mapped(f func(*ir.Term) *ir.Term) way {
	each := func(ends []*ir.Term) []*ir.Term { return vcgen.Unique(ir.Map(ends, f)) }
	return way{each(w.starts), each(w.fronts), each(w.stops), w.falls}
}

// wayOf allows for a step that starts a loop and also makes its first round. It leaves out the starts that
// read what the same step changes, and says the limits in terms of what they were computed from.
func (a *Analysis) wayOf(counter *ir.Term) way {
	s, computed := a.sweepOf(counter), ir.Bindings{}
	var starts termSet
	for _, as := range a.assignments {
		if as.initial && as.slot == counter {
			starts.add(as.value)
		}
		if as.value.Op != ir.OpLit && !a.counts(as.slot) && computed[as.slot] == nil {
			computed[as.slot] = as.value
		}
	}
	for _, t := range a.system.Transitions {
		value := newValue(t, counter)
		isShifted := slices.ContainsFunc(t.Updates, func(u system.Update) bool { return ir.Mentions(value, u.Slot) })
		if ir.Contains(value, counter) || value.Has(ir.HasInput) || isShifted {
			continue
		}
		if starts.add(value); value != ir.Number(0) {
			starts.add(ir.Sub(value, s.stride()))
		}
	}
	w := way{starts.list, []*ir.Term{counter, ir.Add(counter, s.stride())}, ir.Map(a.limitsOf(counter, 0), computed.Rewriter().Apply), s.falls}
	return w.mapped(func(end *ir.Term) *ir.Term { return ir.Add(end, ir.Number(int64(truth(s.falls)))) })
}

// flatWay is that of an index which a nest moves through one array, row after row.
func (a *Analysis) flatWay(index *ir.Term, n nest) (flat way) {
	rows := a.wayOf(n.outer)
	for _, first := range a.wayOf(n.inner).starts {
		rowStart := ir.Substitute(index, ir.Bindings{n.inner: first})
		w := rows.mapped(func(row *ir.Term) *ir.Term { return ir.Substitute(rowStart, ir.Bindings{n.outer: row}) })
		flat.starts = vcgen.Unique(append(flat.starts, w.starts...))
		flat.fronts = vcgen.Unique(append(flat.fronts, w.fronts...))
		flat.stops = vcgen.Unique(append(flat.stops, w.stops...))
	}
	flat.fronts = vcgen.Unique(append(flat.fronts, index, ir.Add(index, ir.Number(1))))
	return flat
}
