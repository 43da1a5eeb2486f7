package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/instance"
)

// A sweep is the way of an index through a container. Each of its terms stands for the border between
// a cell and the one before it.
type sweep struct {
	index       *ir.Term
	first, last []*ir.Term
	frontier    *ir.Term // between the cells that have been read and those that have not
	falls       bool
}

func (a *Analysis) sweepOf(index *ir.Term) sweep {
	steps := func(by int64) bool {
		return slices.ContainsFunc(a.assignments, func(as assignment) bool { return as.slot == index && as.increment() == ir.Number(by) })
	}
	used := a.usedIndexes(ir.Int)
	s := sweep{index: index, frontier: index, falls: steps(-1) && !steps(1)}
	if index.Var.Role == ir.Slot {
		s.first, s.last = a.firstValues(index), a.lastValues(index)
	}
	above := func(t *ir.Term) *ir.Term { return ir.Add(t, ir.Number(1)) }
	switch {
	case s.falls && s.readsAhead(used):
		s.first, s.last = slices.Concat(s.first, ir.Map(s.first, above)), slices.Concat(s.last, ir.Map(s.last, above))
	case s.falls:
		s.first, s.last, s.frontier = ir.Map(s.first, above), ir.Map(s.last, above), above(index)
	case s.readsAhead(used):
		s.frontier, s.first = above(index), slices.Concat(s.first, ir.Map(s.first, above))
	}
	return s
}

// stride is the direction of a sweep, as 1 or -1.
func (s sweep) stride() *ir.Term { return ir.Number(int64(1 - 2*truth(s.falls))) }

// readsAhead reports whether some indexes include the sweep's next one and not its own. That happens
// where a step makes the test of the next round.
func (s sweep) readsAhead(indexes []*ir.Term) bool {
	return !slices.Contains(indexes, s.index) && slices.Contains(indexes, ir.Add(s.index, s.stride()))
}

// inPlace restates a term that reads ahead of an index, so that it reads at the index.
func (a *Analysis) inPlace(t, index *ir.Term) *ir.Term {
	if s := a.sweepOf(index); s.readsAhead(instance.Indexes([]*ir.Term{t}, ir.Int)) {
		return ir.Substitute(t, ir.Bindings{index: ir.Sub(index, s.stride())})
	}
	return t
}

// nestedBounds are the constants that bound the loops which a thread starts again and again.
func (a *Analysis) nestedBounds() []*ir.Term {
	counts := func(u system.Update) bool {
		return a.owners[u.Slot] != nil && assignment{slot: u.Slot.Term(), value: u.Value}.increment() == ir.Number(1)
	}
	restarts := func(u system.Update) bool {
		return u.Slot.Type.Kind == ir.KindInt && u.Value.Op == ir.OpLit && !a.isCounter(u.Slot)
	}
	var bounds termSet
	for _, t := range a.system.Transitions {
		if !slices.ContainsFunc(t.Updates, counts) {
			continue
		}
		for _, u := range filter(t.Updates, restarts) {
			for _, last := range a.lastValues(u.Slot.Term()) {
				bounds.add(summands(last)...)
			}
		}
	}
	return bounds.list
}

// lastValues are those at which a loop stops counting a slot, by the constants in its tests.
func (a *Analysis) lastValues(slot *ir.Term) []*ir.Term {
	if _, known := a.lasts[slot]; !known {
		a.lasts[slot] = slices.Clip(a.limitsOf(slot, ir.HasState))
	}
	return a.lasts[slot]
}

// limitsOf are the values at which a loop stops counting a slot, but for those with some traits.
func (a *Analysis) limitsOf(slot *ir.Term, without ir.Trait) []*ir.Term {
	var stepping, others termSet
	for _, t := range a.system.Transitions {
		values, step := &others, ir.Number(0)
		for _, u := range t.Updates {
			if change := (assignment{slot: slot, value: u.Value}).increment(); u.Slot == slot.Var && change != nil && change.Op == ir.OpLit {
				values, step = &stepping, change
			}
		}
		for _, test := range ir.Conjuncts(t.Guard) {
			limit, upper := limitOn(slot, test)
			switch {
			case limit == nil || limit.Has(without|ir.HasInput):
			case upper && step.Num.Sign() >= 0:
				values.add(ir.Add(limit, step, ir.Number(1)))
			case !upper && step.Num.Sign() < 0:
				values.add(ir.Add(limit, step, ir.Number(-1)))
			}
		}
	}
	if len(stepping.list) > 0 {
		return stepping.list
	}
	return others.list
}

// limitOn reads a literal as x <= limit or x >= limit, for an integer x, or gives nil.
func limitOn(x, literal *ir.Term) (limit *ir.Term, upper bool) {
	atom, positive := ir.Atom(literal)
	if atom.Op != ir.OpLe || atom.Args[0].Type != ir.Int || !ir.Contains(atom, x) {
		return nil, false
	}
	slack := ir.Sub(atom.Args[1], atom.Args[0])
	if !positive {
		slack = ir.Sub(ir.Number(-1), slack)
	}
	if limit = ir.Add(slack, x); !ir.Contains(limit, x) {
		return limit, true
	}
	if limit = ir.Sub(x, slack); !ir.Contains(limit, x) {
		return limit, false
	}
	return nil, false
}

// firstValues are those that a slot starts with.
func (a *Analysis) firstValues(slot *ir.Term) []*ir.Term {
	var values termSet
	for _, as := range a.assignments {
		if as.slot == slot && (as.initial || a.isSteady(as.value)) {
			values.add(as.value)
		}
	}
	// A dead slot is given the default value, which says nothing of where it starts.
	if len(values.list) > 1 {
		return filter(values.list, func(t *ir.Term) bool { return t != ir.Simplify(slot.Var.Type.Default()) })
	}
	return values.list
}
