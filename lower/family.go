package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Rule ilv for a family. One member may lead a step, as any branch may. Of the others, any number may
// be tried first, and each such try either leaves its member as it was or takes it past some tests.
// A try of the first kind is a condition on the state. One of the second kind changes nothing that
// another branch can read, so it is made beforehand, as a silent step of its member. That leaves the
// member where a try of the first kind stands for it. But a formula can see a member leave a place, so
// such a try is made within the step, and an array of inputs says which members make one.

// whole is the normal form of the family's members, of which the mover leads.
func (f *family) whole(l *logic) normal {
	own := f.thread.leading()
	n := normal{ends: condition{guard: f.all(l, l.closed(own.ends))}}
	_, advancing := f.tries(l)
	for _, y := range advancing {
		y.mode, y.framed, y.pending = silent, true, nil
		y.rest, y.thread = l.done(), f.thread
		own.add(y.stepCase)
	}
	for _, c := range own.cases {
		n.add(f.moved(l, c))
	}
	for _, x := range own.fails {
		x.condition = f.byMover(l, x.condition)
		n.fail(x)
	}
	return n
}

// tries sorts those of a member into the ones that are part of a step and the ones that advance it beforehand.
func (f *family) tries(l *logic) (within, advancing []try) {
	all, _ := l.tries(f.thread)
	var waits []*ir.Term
	for _, y := range all {
		if y.pick > 0 && !y.mayLeavePlace() {
			advancing = append(advancing, y)
			continue
		}
		within = append(within, y)
		if y.pick == 0 && y.waits && len(y.pending) == 0 {
			waits = append(waits, y.guard)
		}
	}
	for _, y := range advancing {
		after := storeOf(y.slots)
		if y.mode != blocked || !ir.Plausible(ir.And(y.guard, ir.Not(after.read(ir.Or(waits...))))) {
			continue
		}
		// Its blocked step is not seen to be possible again, so it counts as made wherever it leads.
		l.weaken(false, y.span, "a member of a family may count as waiting when it does not")
		within = append(within, try{stepCase: stepCase{condition: condition{guard: f.thread.at(y.target)}}, waits: true})
	}
	return within, advancing
}

// mayLeavePlace reports whether the try can end the stay at a place, of its branch or of one inside that.
func (y try) mayLeavePlace() bool {
	return slices.ContainsFunc(y.from.fails, func(f failure) bool {
		return f.check.visit != nil && (y.mode != blocked || !isOwnVisit(f))
	})
}

// passive is what the members do in a step that none of them leads. With others, it is what they
// do when the mover leads.
func (f *family) passive(l *logic, fairness int, others bool) passive {
	within, _ := f.tries(l)
	picks := 0
	for _, y := range within {
		picks = max(picks, y.pick)
	}
	one := l.passiveOf(f.thread, fairness, within, picks)
	inputs, choices := perIndex(one.inputs, f.index)
	leads := ir.False
	if others {
		leads = ir.Eq(f.index.Term(), f.mover.Term())
	}
	each := func(t *ir.Term) *ir.Term { return f.all(l, ir.Or(leads, choices.Apply(t))) }
	watched := f.of(l, f.watched.Term())
	return passive{
		inputs:        inputs,
		allows:        each(one.allows),
		tried:         each(one.tried),
		outsideAtomic: each(one.outsideAtomic),
		waits:         f.some(l, choices.Apply(one.waits)),
		slots: ir.Map(one.slots, func(u system.Update) system.Update {
			return f.everywhere(l, u.Slot, ir.Ite(leads, u.Slot.Term(), choices.Apply(u.Value)))
		}),
		pending: ir.Map(one.pending, func(p system.Pending) system.Pending {
			when := ir.And(ir.Not(leads), choices.Apply(p.When))
			return system.Pending{Mark: p.Mark, When: ir.And(f.exists(f.watched), watched(when))}
		}),
	}
}

// hasFamily reports whether the number of branches is unknown.
func (f *fork) hasFamily() bool {
	return slices.ContainsFunc(f.branches, func(t *thread) bool { return t.members != nil })
}
