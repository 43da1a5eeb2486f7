package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// describe tells the system about a thread, its locals and its branches.
func (a *assembly) describe(t *thread, parent *system.Thread, active *ir.Term) {
	a.tick()
	if t.members != nil {
		a.describeFamily(t, parent, active)
		return
	}
	if t.fork != nil {
		active = ir.And(active, ir.Not(t.left()))
	}
	d := &system.Thread{
		Counter: t.counter, Locations: ir.Map(t.locations, (*location).described), Branch: t.branch,
		Goal: t == a.goal, Parent: parent, Active: active, Family: t.family,
	}
	for i, at := range t.locations {
		d.Locations[i].Met = at.rest == t.fallback
	}
	if t.each != nil {
		d.Each, d.Value = t.each, t.value()
	}
	if t.counter != nil {
		d.Own = []*ir.Var{t.counter}
	}
	a.threads[t], a.sys.Threads = d, append(a.sys.Threads, d)
	for _, local := range t.locals {
		local.Thread, local.Live = d, ir.And(active, a.liveAt(t, ir.FreeVars(local.Value)))
		if local.Live != ir.False {
			a.sys.Locals = append(a.sys.Locals, local)
		}
	}
	for _, f := range t.children {
		if f.started == nil {
			continue
		}
		runs := t.runs(f)
		for i, branch := range f.branches {
			a.describe(branch, d, ir.And(active, runs))
			a.sys.Marks[f.fairness[i]].Thread = a.threads[branch]
		}
	}
}

// describeFamily tells the system about the members of a family, but not about the branches inside them.
func (a *assembly) describeFamily(t *thread, parent *system.Thread, active *ir.Term) {
	d := &system.Thread{Branch: t.branch, Parent: parent, Active: active}
	locals := ir.Map(t.locals, func(local system.View) system.View {
		local.Thread, local.Live = d, ir.And(ir.Not(t.left()), a.liveAt(t, ir.FreeVars(local.Value)))
		return local
	})
	d.Members = t.members.described(a.logic, slices.DeleteFunc(locals, func(v system.View) bool { return v.Live == ir.False }))
	a.threads[t], a.sys.Threads = d, append(a.sys.Threads, d)
	a.sys.Marks[t.fork.fairness[slices.Index(t.fork.branches, t)]].Member = t.members.watched
	if a.contracts == nil { // a path to a call needs no fairness
		a.weaken(false, t.fork.span, system.FairToOne)
	}
}

// liveAt says that the thread stands where all the slots hold values that matter.
func (a *assembly) liveAt(t *thread, slots []*ir.Var) *ir.Term {
	slots = slices.DeleteFunc(slots, func(v *ir.Var) bool { return a.slots[v].pinned })
	if len(slots) == 0 {
		return ir.True
	}
	where := slices.Clone(t.live[slots[0]])
	for _, v := range slots[1:] {
		where = slices.DeleteFunc(where, func(i int) bool {
			_, live := slices.BinarySearch(t.live[v], i)
			return !live
		})
	}
	return t.within(where)
}

func (at *location) described() system.Location {
	var waits []*ir.Term
	for _, c := range at.cases {
		if c.mode == blocked && len(c.inputs) == 0 && !c.guard.Has(stepTraits) {
			waits = append(waits, c.guard)
		}
	}
	var places []*ir.Site
	for _, f := range at.fails {
		if isOwnVisit(f) && f.guard == ir.True && !slices.Contains(places, f.check.visit.site) {
			places = append(places, f.check.visit.site)
		}
	}
	rest := at.rest
	return system.Location{
		Span: rest.about().span, Remainder: func() string { return describe(rest) }, Waits: ir.Or(waits...),
		Calls: callsBefore(rest), Places: places, Later: func() []source.Span { return later(rest) },
	}
}

// later lists the statements that follow the part of a remainder that is under way.
func later(n node) (spans []source.Span) {
	isUnderWay(n, func(part node) bool {
		if c, ok := part.(*chop); ok && c.then.about().span.Known() {
			spans = append(spans, c.then.about().span)
		}
		if c, ok := part.(*catch); ok && c.then.about().span.Known() {
			spans = append(spans, c.then.about().span)
		}
		return false
	})
	slices.Reverse(spans)
	return spans
}

// runs says that the thread stands in one of its cobegins.
func (t *thread) runs(f *fork) *ir.Term {
	return t.among(func(at *location) bool { return isRunning(f, at.rest) })
}

// isRunning reports whether a cobegin is under way in a remainder.
func isRunning(f *fork, n node) bool {
	return isUnderWay(n, func(part node) bool { return f.running != nil && part == node(f.running) })
}

// isUnderWay reports whether a part that has started, or is the next to, meets a condition.
func isUnderWay(n node, meets func(node) bool) bool {
	if meets(n) {
		return true
	}
	var heads []node
	switch n := n.(type) {
	case *chop:
		heads = []node{n.first}
	case *conjunction:
		heads = n.parts
	case *choice:
		heads = n.options
	case *block:
		heads = []node{n.body}
	case *catch:
		heads = []node{n.body}
	case *idleRound:
		heads = []node{n.body}
	case *operating:
		heads = []node{n.body}
	case *standing:
		heads = []node{n.body}
	case *label:
		heads = []node{n.body}
	case *spec:
		heads = []node{n.body}
	case *statefulInstance:
		heads = []node{n.body}
	case *instanceSet:
		heads = []node{n.body}
	}
	return slices.ContainsFunc(heads, func(head node) bool { return isUnderWay(head, meets) })
}

// assignOwners lists the slots of each thread that none of its branches uses.
func (a *assembly) assignOwners() {
	counters := map[*ir.Var]bool{}
	for _, t := range a.sys.Threads {
		counters[t.Counter] = true
	}
	for _, v := range a.sys.Slots {
		if owner := a.slots[v].owner; a.threads[owner] != nil && len(owner.children) == 0 && !counters[v] {
			a.threads[owner].Own = append(a.threads[owner].Own, v)
		}
	}
}
