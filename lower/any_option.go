package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// An anyOption stands for all the options of an `each` whose number is not known.
type anyOption struct {
	header
	heading string
	option  node                    // for any value, which variables stand for
	started node                    // the option of a value that is chosen, and kept in a slot
	forAll  func(*ir.Term) *ir.Term // says that a formula about those variables holds for all values

	scope    scope
	restarts bool // after a blocked step the options are made anew
}

func (nt *nodeTable) anyOf(heading string, option, started node, forAll func(*ir.Term) *ir.Term, s scope) *anyOption {
	header := nt.header(s.span, option.about().steps).over(started)
	return &anyOption{header: header, heading: heading, option: option, started: started, forAll: forAll, scope: s}
}

func (l *lowerer) anyOption(b ir.Branch, s scope) node {
	typ := l.rangeOfEach(b.Each, s)
	chosen := ir.NewVar(b.Each.Name, l.nonEmpty(typ), ir.Input)
	slot := l.local(b.Each, chosen.Type, s, slotInfo{})
	start := &binding{header: l.header(s.span, false), by: Chs, inputs: []*ir.Var{chosen}}
	start.updates = []system.Update{{Slot: slot.Var, Value: chosen.Term()}}
	option := l.optionAt(b, slot, s)
	exists := ir.Fits(slot, typ)
	if s.atomic {
		return start.encloses(l.chop(&await{l.header(s.span, false), nil, exists}, option))
	}
	start.encloses(l.test(s.span, Chs, nil, exists, option, l.action(ir.False)))
	index := ir.NewVar(b.Each.Name, typ, ir.Bound)
	forAll := func(waits *ir.Term) *ir.Term {
		j := ir.NewVar(index.Name, typ, ir.Bound)
		return ir.Forall(j, ir.Substitute(waits, ir.Bindings{index.Term(): j.Term()}))
	}
	return l.anyOf(index.Name+": "+typ.String(), l.optionsAt(b, index.Term(), s), start, forAll, s)
}

// optionsAt is optionAt for a value that stands for all. It is never run, so its ranks are left out.
func (l *lowerer) optionsAt(b ir.Branch, value *ir.Term, s scope) node {
	ranks := len(l.sys.Ranks)
	option := l.optionAt(b, value, s)
	l.sys.Ranks = l.sys.Ranks[:ranks]
	return option
}

func (l *lowerer) optionAt(b ir.Branch, value *ir.Term, s scope) node {
	defer l.bind(b.Each, place{root: value})()
	return l.stmt(b.Body, s)
}

// chs: the option of any value that ends or makes an active step is taken. Otherwise the options of all
// values make a blocked step. If that leaves each as good as it was, the whole remains.
//
// If some may have read something on their way, they would need a remainder each. But at most one of
// them is ever taken, so that one is guessed now and the others are forgotten, which can only add runs.
func (a *anyOption) rule(l *logic) normal {
	n := l.normal(a.started)
	n.cases = decided(n.cases)
	waits, drains, remains := a.waits(l)
	if remains {
		n.cases = slices.DeleteFunc(n.cases, func(c stepCase) bool { return c.mode == blocked })
		n.add(waiting(a, a.forAll(ir.And(waits, ir.Not(drains)))))
		if drains != ir.False {
			draining := waiting(a, ir.And(a.forAll(waits), ir.Not(a.forAll(ir.Not(drains)))))
			draining.draining = true
			n.add(draining)
		}
		return n.by(Chs)
	}
	if a.restarts {
		panic(unsupported(a.span, "an option for each element that starts with a `spec`, or a loop that takes no step"))
	}
	l.weaken(a.scope.negated, a.span, "of the options of an `each` of unknown size that wait after they have read something, only one is followed")
	n = n.mapped(func(c stepCase) stepCase {
		if c.mode == blocked {
			c.guard = ir.And(c.guard, a.forAll(waits))
		}
		return c
	})
	n.add(waiting(a, a.forAll(ir.False)))
	return n.by(Chs)
}

// waits holds wherever the option can make a blocked step, and drains wherever that step waits for queued
// writes. If remains is set, they hold nowhere else, and the step leaves the option as it was, but for
// tests that would always give the same result.
func (a *anyOption) waits(l *logic) (waits, drains *ir.Term, remains bool) {
	s := settler{logic: l, steady: func(v *ir.Var) bool { return !l.slots[v].visible && l.steady(a.scope.thread, v) }}
	waits, drains, remains = ir.False, ir.False, true
	for _, o := range s.settle(outcome{condition: anyway, rest: a.option}) {
		for _, c := range decided(l.normal(o.rest).cases) {
			if c.mode != blocked && c.mode != silent && c.mode != held {
				continue
			}
			isPlain := c.mode == blocked && c.changesNothing() && len(c.pending) == 0 && !c.guard.Has(stepTraits)
			remains = remains && isPlain && (a.restarts || c.rest == o.rest && len(c.slots)+len(o.inputs) == 0)
			way := o.condition
			if !c.guard.Has(stepTraits) {
				way = condition{o.inputs, ir.And(o.guard, o.store.read(l.closed(c.condition)))}
			}
			waits = ir.Or(waits, l.closed(way))
			if c.draining {
				drains = ir.Or(drains, l.closed(way))
			}
		}
	}
	return waits, drains, remains
}

func (a *anyOption) print(p *printer) {
	p.around("each "+a.heading+" do ", a.option, "")
}
