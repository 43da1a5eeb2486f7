package pass

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// dropUnusedSlots takes out the slots that only translation needed.
func dropUnusedSlots(sys *system.System) {
	used := map[*ir.Var]bool{}
	terms := ir.Map(slices.Concat(sys.Invariants, slices.Concat(sys.Ranks...)), func(c ir.Clause) *ir.Term { return c.Term })
	for _, global := range sys.Globals {
		terms = append(terms, global.Value)
	}
	latest := make([]*ir.Term, len(sys.Marks)) // most transitions repeat these conditions
	for _, t := range sys.Transitions {
		terms = append(terms, t.Guard)
		for _, u := range slices.Concat(t.Updates, t.After) {
			terms = append(terms, u.Value)
		}
		for _, p := range t.Pending {
			if latest[p.Mark] != p.When {
				latest[p.Mark], terms = p.When, append(terms, p.When)
			}
		}
		for _, u := range t.Updates {
			used[u.Slot] = true
		}
	}
	for _, t := range sys.Threads {
		used[t.Counter] = true
		terms = append(terms, ir.Map(t.Locations, func(at system.Location) *ir.Term { return at.Waits })...)
	}
	for _, v := range ir.FreeVars(terms...) {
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
	for _, t := range sys.Threads {
		t.Own = slices.DeleteFunc(t.Own, unused)
	}
}

// neededMarks tells those that can make a path unfair, and their requests. It keeps one
// unconditional mark if there is a silent step, since such steps alone make no run.
func neededMarks(sys *system.System) []bool {
	needed, silent := make([]bool, len(sys.Marks)), false
	for _, t := range sys.Transitions {
		for _, p := range t.Pending {
			silent = silent || t.Kind == system.Silent
			needed[p.Mark] = needed[p.Mark] || t.Kind != system.Silent && !sys.Marks[p.Mark].IsRequest
		}
	}
	for mark, m := range sys.Marks {
		silent = silent && (!needed[mark] || !m.Unconditional())
		if needed[mark] && m.Request != nil {
			needed[*m.Request] = true
		}
	}
	if first := slices.IndexFunc(sys.Marks, system.Mark.Unconditional); silent && first >= 0 {
		needed[first] = true
	}
	return needed
}

func dropUnusedMarks(sys *system.System) {
	needed := neededMarks(sys)
	if !slices.Contains(needed, false) {
		return
	}
	numbers := make([]int, len(needed))
	var marks []system.Mark
	for i, mark := range sys.Marks {
		numbers[i] = len(marks)
		if needed[i] {
			marks = append(marks, mark)
		}
	}
	for i, mark := range marks {
		if mark.Request != nil {
			marks[i].Request = &numbers[*mark.Request]
		}
	}
	sys.Marks = marks
	for _, t := range sys.Transitions {
		var pending []system.Pending
		for _, p := range t.Pending {
			if needed[p.Mark] {
				pending = append(pending, system.Pending{Mark: numbers[p.Mark], When: p.When})
			}
		}
		t.Pending = pending
	}
}
