package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A family is the branches of an `each` whose number is not known. Its thread is lowered once, for an
// unknown index and with slots like any other's. In the system each of those slots is an array over
// the index, and this file translates from the one to the other.
type family struct {
	thread *thread
	each   *ir.Var // as the source declares it
	index  *ir.Var // stands for any member in the terms of the thread
	mover  *ir.Var // the input that says which member leads a step
	// The marks of the thread are those of this member, a constant that may have any value.
	watched *ir.Var
	arrays  map[*ir.Var]*ir.Var // by the thread's slot
	isArray map[*ir.Var]bool
}

// isFamily reports whether a branch or an option stands for an unknown number of them.
func isFamily(b ir.Branch) bool {
	if b.Each == nil {
		return false
	}
	_, known := b.Each.Type.Count()
	return !known
}

// rangeOfEach is the type of an `each` of unknown size.
func (l *lowerer) rangeOfEach(each *ir.Var, s scope) *ir.Type {
	t := l.typeIn(each.Type, s)
	switch {
	case s.negated || s.stepwise:
		panic(unsupported(s.span, "an `each` of unknown size, in a program that is negated or started again and again"))
	case slices.ContainsFunc(ir.TypeVars(t), func(v *ir.Var) bool { return v.Role != ir.Static }):
		panic(unsupported(s.span, "an `each` whose size depends on another's value"))
	}
	return t
}

// nonEmpty is t if the axioms say that it has a value, and else a wider type that has one.
func (l *logic) nonEmpty(t *ir.Type) *ir.Type {
	if ir.Under(l.sys.Axioms, ir.Inhabited(t)) == ir.True {
		return t
	}
	return ir.Padded(t)
}

func (l *lowerer) newFamily(t *thread, each *ir.Var, s scope) *family {
	typ := l.rangeOfEach(each, s)
	return &family{
		thread: t, each: each,
		index:   ir.NewVar(each.Name, typ, ir.Bound),
		mover:   ir.NewVar(each.Name, l.nonEmpty(typ), ir.Input),
		watched: ir.NewVar("some "+each.Name, l.nonEmpty(typ), ir.Static),
		arrays:  map[*ir.Var]*ir.Var{},
		isArray: map[*ir.Var]bool{},
	}
}

// array is the slot that holds each member's copy of v, or nil if the members share v.
func (f *family) array(l *logic, v *ir.Var) *ir.Var {
	if v.Role != ir.Slot || v != f.thread.counter && !f.thread.encloses(l.slots[v].owner) {
		return nil
	}
	if f.arrays[v] == nil && !f.isArray[v] {
		f.arrays[v] = l.slot(v.Name, ir.ArrayOf(f.index.Type, v.Type), slotInfo{owner: f.thread})
		f.isArray[f.arrays[v]] = true
	}
	return f.arrays[v]
}

// encloses reports whether other is t, or a branch inside it.
func (t *thread) encloses(other *thread) bool {
	for other != nil && other != t {
		other = other.parent
	}
	return other == t
}

// isMover reports whether v says which member leads, of a family that t is or lies in.
func (t *thread) isMover(v *ir.Var) bool {
	return slices.ContainsFunc(t.families(), func(f *family) bool { return f.mover == v })
}

// of reads the terms of the thread for one member.
func (f *family) of(l *logic, member *ir.Term) func(*ir.Term) *ir.Term {
	r := &ir.Rewriter{Only: ir.HasVar, Replace: func(t *ir.Term) *ir.Term {
		switch {
		case t.Op != ir.OpVar:
			return nil
		case t.Var == f.index:
			return member
		}
		if array := f.array(l, t.Var); array != nil {
			return ir.Select(array.Term(), member)
		}
		return nil
	}}
	return r.Apply
}

// exists says that the index lies in the range of the family.
func (f *family) exists(member *ir.Var) *ir.Term { return ir.Fits(member.Term(), f.index.Type) }

// all says that a condition of the thread holds for every member.
func (f *family) all(l *logic, condition *ir.Term) *ir.Term {
	j := ir.NewVar(f.index.Name, f.index.Type, ir.Bound)
	return ir.Forall(j, f.of(l, j.Term())(condition))
}

// some says that a condition of the thread holds for at least one member.
func (f *family) some(l *logic, condition *ir.Term) *ir.Term {
	return ir.Not(f.all(l, ir.Not(condition)))
}

// byMover is a condition of the thread, for the member that leads the step.
func (f *family) byMover(l *logic, c condition) condition {
	return condition{append([]*ir.Var{f.mover}, c.inputs...), ir.And(f.exists(f.mover), f.of(l, f.mover.Term())(c.guard))}
}

// moved is a step of the thread, made by the member that leads it. Its marks are the watched member's
// only if that is the same one.
func (f *family) moved(l *logic, c stepCase) stepCase {
	mover := f.mover.Term()
	lifted := c.rewritten(f.of(l, mover))
	lifted.condition = f.byMover(l, c.condition)
	lifted.slots = ir.Map(lifted.slots, func(u system.Update) system.Update {
		if array := f.array(l, u.Slot); array != nil {
			return system.Update{Slot: array, Value: ir.Store(array.Term(), mover, u.Value)}
		}
		return u
	})
	lifted.pending = ir.Map(lifted.pending, func(p system.Pending) system.Pending {
		return system.Pending{Mark: p.Mark, When: ir.And(ir.Eq(mover, f.watched.Term()), p.When)}
	})
	return lifted
}

// entered gives every member the values with which the thread starts. Each makes its own choices.
func (f *family) entered(l *logic) (inputs []*ir.Var, values store) {
	own, start := f.thread.entered()
	inputs, choices := perIndex(own, f.index)
	for _, u := range start.updates() {
		all := f.everywhere(l, u.Slot, choices.Apply(u.Value))
		values.set(all.Slot, all.Value)
	}
	return inputs, values
}

// everywhere gives each member's copy of a slot the value that a term of the thread has for that member.
func (f *family) everywhere(l *logic, slot *ir.Var, value *ir.Term) system.Update {
	array := f.array(l, slot)
	return system.Update{Slot: array, Value: ir.Tabulate(array.Type, f.index, f.of(l, f.index.Term())(value))}
}

// perIndex makes an array of each input, and a rewriter that reads those arrays at the index.
func perIndex(inputs []*ir.Var, index *ir.Var) ([]*ir.Var, *ir.Rewriter) {
	cells := ir.Bindings{}
	arrays := ir.Map(inputs, func(v *ir.Var) *ir.Var {
		array := ir.NewVar(v.Name, ir.ArrayOf(index.Type, v.Type), ir.Input)
		cells[v.Term()] = ir.Select(array.Term(), index.Term())
		return array
	})
	return arrays, cells.Rewriter()
}

// liftHints restates the hints about a member for the whole family. An invariant speaks of each member
// that has started and not left. A rank keeps the index as a free variable.
func (f *family) liftHints(l *logic) {
	lift := f.of(l, f.index.Term())
	for i, hint := range l.sys.Invariants {
		if ir.Mentions(lift(hint.Term), f.index) {
			l.sys.Invariants[i].Term = f.all(l, ir.Implies(f.thread.isActive(), hint.Term))
		}
	}
	for _, rank := range l.sys.Ranks {
		for i := range rank {
			rank[i].Term = lift(rank[i].Term)
		}
	}
}

// described is what the system knows of the members. The locals are views over the thread's slots.
func (f *family) described(l *logic, locals []system.View) *system.Members {
	lift := f.of(l, f.index.Term())
	members := &system.Members{Index: f.index, Mover: f.mover, Left: lift(f.thread.left())}
	if f.thread.counter != nil {
		members.Counter = f.array(l, f.thread.counter)
	}
	for _, at := range f.thread.locations {
		location := at.described()
		location.Waits = lift(location.Waits)
		members.Locations = append(members.Locations, location)
	}
	for _, local := range locals {
		local.Value, local.Live = lift(local.Value), lift(local.Live)
		members.Locals = append(members.Locals, local)
	}
	members.Inner = f.inner(f.thread)
	return members
}

// inner describes the branches below a thread of the family, so that their counters can be put in words.
func (f *family) inner(t *thread) (threads []*system.Thread) {
	for _, child := range t.children {
		for _, b := range child.branches {
			if counter := f.arrays[b.counter]; counter != nil && b.branch != nil {
				members := &system.Members{Index: f.index, Mover: f.mover, Counter: counter, Locations: ir.Map(b.locations, (*location).described)}
				threads = append(threads, &system.Thread{Branch: b.branch, Members: members})
			}
			threads = append(threads, f.inner(b)...)
		}
	}
	return threads
}
