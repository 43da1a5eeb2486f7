package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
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
		runs := t.among(func(at *location) bool { return isRunning(f, at.rest) })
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
	d.Members = t.members.described(a.lowerer, slices.DeleteFunc(locals, func(v system.View) bool { return v.Live == ir.False }))
	a.threads[t], a.sys.Threads = d, append(a.sys.Threads, d)
	a.sys.Marks[t.fork.fairness[slices.Index(t.fork.branches, t)]].Member = t.members.watched
	a.weaken(false, t.fork.span, "only one member of a family is held to be tried")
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
	rest := at.rest
	return system.Location{Span: rest.about().span, Remainder: func() string { return describe(rest) }, Waits: ir.Or(waits...)}
}

// isRunning reports whether a cobegin is under way in a remainder.
func isRunning(f *fork, n node) bool {
	var heads []node
	switch n := n.(type) {
	case *running:
		return n.fork == f
	case *chop:
		heads = []node{n.first}
	case *conjunction:
		heads = n.parts
	case *choice:
		heads = n.options
	case *block:
		heads = []node{n.body}
	case *label:
		heads = []node{n.body}
	case *spec:
		heads = []node{n.body}
	case *single:
		heads = []node{n.body}
	case *overseer:
		heads = []node{n.body}
	}
	return slices.ContainsFunc(heads, func(head node) bool { return isRunning(f, head) })
}

// dropUnused takes out the slots that only translation needed, and the marks that no step puts off.
func (a *assembly) dropUnused(inherited []*ir.Var) {
	sys, used := a.sys, map[*ir.Var]bool{}
	terms := clauseTerms(slices.Concat(sys.Invariants, slices.Concat(sys.Ranks...)))
	for _, t := range sys.Transitions {
		terms = append(terms, stepCase{condition: condition{guard: t.Guard}, writes: t.After, slots: t.Updates, pending: t.Pending}.terms()...)
		for _, u := range t.Updates {
			used[u.Slot] = true
		}
	}
	for _, t := range sys.Threads {
		used[t.Counter] = true
		terms = append(terms, ir.Map(t.Locations, func(at system.Location) *ir.Term { return at.Waits })...)
	}
	for _, v := range slices.Concat(inherited, ir.FreeVars(terms...)) {
		used[v] = true
	}
	start := slices.DeleteFunc(slices.Clone(ir.Conjuncts(sys.Init)), func(c *ir.Term) bool {
		vars := ir.FreeVars(c)
		return len(vars) == 1 && !used[vars[0]] && c == ir.Eq(vars[0].Term(), ir.Simplify(vars[0].Type.Default())) && vars[0].Role == ir.Slot
	})
	sys.Init = ir.And(start...)
	for _, v := range ir.FreeVars(sys.Init) {
		used[v] = true
	}
	unused := func(v *ir.Var) bool { return !used[v] }
	sys.Slots = slices.DeleteFunc(sys.Slots, unused)
	sys.Locals = slices.DeleteFunc(sys.Locals, func(v system.View) bool { return slices.ContainsFunc(ir.FreeVars(v.Value), unused) })
	a.assignOwners()
	a.dropUnusedMarks()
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

// dropUnusedMarks keeps one mark if there is a silent step, since such steps alone make no run.
func (a *assembly) dropUnusedMarks() {
	needed := make([]bool, len(a.sys.Marks))
	for _, t := range a.sys.Transitions {
		for _, p := range t.Pending {
			needed[p.Mark] = needed[p.Mark] || t.Kind != system.Silent
		}
	}
	if len(needed) > 0 && !slices.Contains(needed, true) {
		needed[0] = slices.ContainsFunc(a.sys.Transitions, func(t *system.Transition) bool { return len(t.Pending) > 0 })
	}
	numbers := make([]int, len(needed))
	var marks []system.Mark
	for i, mark := range a.sys.Marks {
		if numbers[i] = len(marks); needed[i] {
			marks = append(marks, mark)
		}
	}
	a.allMarks, a.sys.Marks = a.sys.Marks, marks
	for _, t := range a.sys.Transitions {
		var pending []system.Pending
		for _, p := range t.Pending {
			if needed[p.Mark] {
				pending = append(pending, system.Pending{Mark: numbers[p.Mark], When: p.When})
			}
		}
		t.Pending = pending
	}
}
