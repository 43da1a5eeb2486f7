package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A store is one part of an assignment. Its value is unset for `?`.
type store struct {
	place
	typ   *ir.Type
	value value
}

// reach evaluates a place in a statement, which fails if an index is out of range.
func (v *view) reach(t *ir.Term) (place, *evalError) {
	if _, s := v.eval(t); s != nil {
		return place{}, s
	}
	return v.locate(t)
}

func (t *try) assign(stmt ir.Stmt, places, values []*ir.Term) iter.Seq[move] {
	if t.event != active && t.event != fails || t.hintedElsewhere(stmt) {
		return none
	}
	stores, s := t.checking().stores(places, values)
	if s != nil {
		return t.onError(s)
	}
	return t.store(stores, nil)
}

// stores reads the indexes and the values of an assignment.
func (v *view) stores(places, values []*ir.Term) ([]store, *evalError) {
	stores := make([]store, len(places))
	for i, target := range places {
		p, s := v.reach(target)
		stores[i] = store{p, ir.Declared(target), unset}
		if s == nil && values[i] != nil {
			stores[i].value, s = v.storable(values[i], stores[i].typ)
		}
		if s != nil {
			return nil, s
		}
	}
	return stores, nil
}

// store makes the stores from left to right, on top of the earlier writes.
func (t *try) store(stores []store, writes *change) iter.Seq[move] {
	if len(stores) == 0 {
		return t.stepTo(active, writes, done{})
	}
	first, before := stores[0], t.present(stores[0].root)
	if w := writes.find(first.root); w != nil {
		before = w.value
	}
	return func(yield func(move) bool) {
		for x := range t.stored(first, before, stores[1:]) {
			changed, s := t.put(before, first.root.Type, first.path, x)
			if s != nil {
				forward(t.onError(s), yield)
				return
			}
			if !forward(t.store(stores[1:], &change{first.root, changed, writes}), yield) {
				return
			}
		}
	}
}

// stored lists the values of a store that are worth trying. If the outcome of the step is known,
// only the value that it shows is; and what a `?` picks cannot make its own statement fail, unless
// a later store goes into an element of a sequence that this one picks.
func (t *try) stored(s store, before value, later []store) iter.Seq[value] {
	x := s.value
	if x == unset && t.event == fails && slices.ContainsFunc(later, func(l store) bool { return l.inSequence() && l.within(s.place) }) {
		return t.choices(s.typ, s.root, nil)
	}
	if outcome := t.result(s.root); x == unset && (t.event == fails || outcome != unset) {
		if t.event == fails {
			outcome = before
		}
		x, _ = t.get(outcome, s.root.Type, s.path)
	}
	if x == unset {
		return t.choices(s.typ, s.root, nil)
	}
	return func(yield func(value) bool) { yield(x) }
}
