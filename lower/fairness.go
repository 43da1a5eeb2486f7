package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// What rule ilv owes a branch, by the kind of its cobegin:
//
//	weak:    its mark is pending unless it is tried, and so are the marks of the cobegins inside it
//	strong:  the same, and a pair: the request is a step at which it could act or end, and the
//	         response a step in which it acts, or before which it has left
//	unfair:  its mark is pending only while a store buffer inside it is not empty, and the marks of
//	         the cobegins inside it are responses to the request that it leads a step
//
// A branch that ends with the whole is served too: the step after that lists none of these marks.

// A share is the pair of one branch.
type share struct {
	pair
	enabled *ir.Term // if the cobegin is strong: the branch could act or end
	over    *ir.Var  // see pair.guessing; nil if the system knows the pair
}

// addShare gives a branch its pair, if it needs one, and returns what must be set when the cobegin starts.
func (f *fork) addShare(l *logic, t *thread) []system.Update {
	var s share
	switch inner := l.unconditionalMarks(t); {
	case t.background:
		return nil
	case f.kind == ir.Strong:
		s.pair, s.enabled = pair{l.mark(t.name + " can move"), []int{l.mark(t.name + " moves")}}, l.enabled(t)
		if t.members != nil {
			l.sys.Marks[s.request].Member, l.sys.Marks[s.responses[0]].Member = t.members.watched, t.members.watched
		}
	case f.kind == ir.Unfair && len(inner) > 0:
		s.pair = pair{l.mark(t.name + " leads a step"), inner}
	default:
		return nil
	}
	f.shares[t] = &s
	if !f.stepwise {
		l.publish(s.pair)
		return nil
	}
	s.over = l.slot("owed nothing("+t.name+")", ir.Bool, slotInfo{owner: t.parent})
	return []system.Update{{Slot: s.over, Value: ir.False}}
}

// marks lists, in order, those that some case of the thread leaves pending.
func (t *thread) marks() []int {
	var marks []int
	for _, at := range t.locations {
		for _, c := range at.cases {
			marks = append(marks, ir.Map(c.pending, func(p system.Pending) int { return p.Mark })...)
		}
	}
	slices.Sort(marks)
	return slices.Compact(marks)
}

func (l *logic) unconditionalMarks(t *thread) []int {
	return slices.DeleteFunc(t.marks(), func(mark int) bool { return !l.sys.Marks[mark].Unconditional() })
}

// enabled holds only where a branch could make an active step, or end. A loop inside `atomic` is the
// start of such a step, unless a guard may follow. Where any other silent step leads is not known, so that makes no request.
func (l *logic) enabled(t *thread) *ir.Term {
	own, stalls := t.whole(), slices.ContainsFunc(t.locations, (*location).stallsInAtomic)
	ways := []*ir.Term{l.closed(own.ends)}
	for _, c := range own.cases {
		switch {
		case c.mode == active, c.mode == held && !stalls:
			ways = append(ways, l.closed(c.condition))
		case c.mode == silent:
			l.weaken(t.fork.negated, c.span, "strong fairness is weak where a branch is at a loop that takes no step")
		}
	}
	return ir.And(ir.Not(t.left()), ir.Or(ways...))
}

// stallsInAtomic reports whether a guard can turn out false here, part of the way through an `atomic`.
func (at *location) stallsInAtomic() bool {
	return at.via == held && slices.ContainsFunc(at.cases, func(c stepCase) bool { return c.mode == silent })
}

// passedOver is what a step leaves pending in which a branch of a strong cobegin does not act.
func (s *share) passedOver(t *thread) []system.Pending {
	if s == nil || s.enabled == nil {
		return nil
	}
	return []system.Pending{{Mark: s.request, When: s.enabled}, {Mark: s.responses[0], When: ir.Not(t.left())}}
}

// leading is the normal form of a branch as the leader of a step.
func (t *thread) leading() normal {
	s := t.fork.shares[t]
	return t.whole().mapped(func(c stepCase) stepCase {
		switch {
		case s == nil || c.mode.isSilent():
		case t.fork.kind == ir.Unfair:
			c.pending = unitePending(c.pending, []system.Pending{{Mark: s.request, When: ir.True}})
		case c.mode == blocked:
			c.pending = unitePending(c.pending, s.passedOver(t))
		}
		return c
	})
}

// unserved says when the marks of a passive branch are pending: unless it has left, all of them but
// those that its try serves. It makes the requests of a try that it is picked for.
func (l *logic) unserved(t *thread, fairness int, tries []try) []system.Pending {
	var pending []system.Pending
	left, marks := t.left(), append(t.marks(), fairness)
	slices.Sort(marks)
	for _, mark := range marks {
		served, requested := []*ir.Term{left}, []*ir.Term{}
		for _, y := range tries {
			served = append(served, ir.And(y.guard, ir.Not(y.putsOff(mark))))
			if y.pick > 0 {
				requested = append(requested, ir.And(y.guard, y.putsOff(mark)))
			}
		}
		when := ir.Not(ir.Or(served...))
		if l.sys.Marks[mark].IsRequest {
			when = ir.Or(requested...)
		} else if mark == fairness && t.fork.kind == ir.Unfair && !t.background {
			when = ir.And(when, l.holdsWrites(t))
		}
		if when != ir.False {
			pending = append(pending, system.Pending{Mark: mark, When: when})
		}
	}
	return unitePending(pending, t.fork.shares[t].passedOver(t))
}

// holdsWrites says that a thread is, or has running inside it, a store buffer that is not empty.
func (l *logic) holdsWrites(t *thread) *ir.Term {
	if t.background {
		return ir.Not(l.closed(t.whole().ends))
	}
	var ways []*ir.Term
	for _, f := range t.children {
		if f.started == nil {
			continue
		}
		for _, branch := range f.branches {
			holds := l.holdsWrites(branch)
			if branch.members != nil {
				holds = branch.members.some(l, holds)
			}
			ways = append(ways, ir.And(t.runs(f), holds))
		}
	}
	return ir.Or(ways...)
}

// recurring has a mark for each of some conditions, which is pending where that is false.
func (l *lowerer) recurring(conditions []*ir.Term, s scope) []system.Pending {
	return ir.Map(conditions, func(c *ir.Term) system.Pending {
		return system.Pending{Mark: l.mark("the writes of " + s.thread.name + " arrive"), When: ir.Not(l.total(c, s))}
	})
}

// withOwnMarks adds what recurs to a step of the whole, and does without the pairs that the system is not told of.
func (f *fork) withOwnMarks(c stepCase) stepCase {
	if !c.mode.isSilent() {
		c.pending = unitePending(c.pending, f.recurring)
	}
	for _, t := range f.branches {
		if s := f.shares[t]; s != nil && s.over != nil {
			c = s.guessing(s.over, c)
		}
	}
	return c
}
