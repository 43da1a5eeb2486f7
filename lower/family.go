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
// member where a try of the first kind stands for it.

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

// tries sorts those of a member into the ones that leave it as it was and the ones that advance it.
func (f *family) tries(l *logic) (idle, advancing []try) {
	all, _ := l.tries(f.thread)
	var waits []*ir.Term
	for _, y := range all {
		if y.pick > 0 {
			advancing = append(advancing, y)
			continue
		}
		idle = append(idle, y)
		if y.waits && len(y.pending) == 0 {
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
		idle = append(idle, try{stepCase: stepCase{condition: condition{guard: f.thread.at(y.target)}}, waits: true})
	}
	return idle, advancing
}

// passive is what the members do in a step that none of them leads. With others, it is what they
// do when the mover leads.
func (f *family) passive(l *logic, fairness int, others bool) passive {
	idle, _ := f.tries(l)
	one := l.passiveOf(f.thread, fairness, idle, 0)
	leads := ir.False
	if others {
		leads = ir.Eq(f.index.Term(), f.mover.Term())
	}
	watched := f.of(l, f.watched.Term())
	return passive{
		allows:        f.all(l, ir.Or(leads, one.allows)),
		tried:         f.all(l, ir.Or(leads, one.tried)),
		outsideAtomic: f.all(l, ir.Or(leads, one.outsideAtomic)),
		waits:         f.some(l, one.waits),
		pending: ir.Map(one.pending, func(p system.Pending) system.Pending {
			return system.Pending{Mark: p.Mark, When: ir.And(f.exists(f.watched), watched(ir.And(ir.Not(leads), p.When)))}
		}),
	}
}

// hasFamily reports whether the number of branches is unknown.
func (f *fork) hasFamily() bool {
	return slices.ContainsFunc(f.branches, func(t *thread) bool { return t.members != nil })
}
