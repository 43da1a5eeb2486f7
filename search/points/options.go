package points

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower"
)

// An access is a step of a call, with what it does to the globals.
type access struct {
	transition int
	span       source.Span
	leaves     bool
	reads      bool
	writes     map[*ir.Var]*ir.Term // for each global that it may write, when it does
	changes    *ir.Term             // when it changes some global
}

// An option has the points of one operation, by transition.
type option map[int]lower.Point

// optionsOf lists the operations that are called, each with the ways to place its points, the simplest first.
func optionsOf(sys *system.System) (operations []*ir.Operation, options [][]option) {
	globalOf := map[*ir.Var]*ir.Var{}
	for _, g := range sys.Globals {
		for _, slot := range ir.FreeVars(g.Value) {
			if slot.Role == ir.Slot {
				globalOf[slot] = g.Var
			}
		}
	}
	accesses := map[*ir.Operation][]access{}
	for i, t := range sys.Transitions {
		if t.Call == nil || t.Call.Phase == ir.Entering {
			continue
		}
		op := t.Call.Operation
		if accesses[op] == nil {
			operations = append(operations, op)
		}
		accesses[op] = append(accesses[op], accessOf(i, t, globalOf))
	}
	return operations, ir.Map(operations, func(op *ir.Operation) []option {
		return combined(effects(accesses[op], sys.Globals), looks(accesses[op]))
	})
}

func accessOf(i int, t *system.Transition, globalOf map[*ir.Var]*ir.Var) access {
	a := access{transition: i, span: t.Span, leaves: t.Call.Phase == ir.Leaving, writes: map[*ir.Var]*ir.Term{}, changes: ir.False}
	read := slices.Concat([]*ir.Term{t.Guard}, t.Call.Values, ir.Map(t.Updates, func(u system.Update) *ir.Term { return u.Value }))
	a.reads = slices.ContainsFunc(ir.FreeVars(read...), func(v *ir.Var) bool { return globalOf[v] != nil })
	for _, u := range t.After {
		g := globalOf[u.Slot]
		if a.writes[g] == nil {
			a.writes[g] = ir.False
		}
		a.writes[g] = ir.Or(a.writes[g], written(u.Slot.Term(), u.Value))
		a.changes = ir.Or(a.changes, ir.Not(ir.Eq(u.Slot.Term(), u.Value)))
	}
	return a
}

// written says when a new value is not, by its form, the old one.
func written(old, value *ir.Term) *ir.Term {
	switch {
	case value == old:
		return ir.False
	case value.Op == ir.OpIte:
		return ir.Ite(value.Args[0], written(old, value.Args[1]), written(old, value.Args[2]))
	case value.Op == ir.OpStore && value.Args[0] == old:
		return written(ir.Select(old, value.Args[1]), value.Args[2])
	default:
		return ir.True
	}
}

// A placing has a condition for some transitions.
type placing map[int]*ir.Term

// placings gathers distinct ones.
type placings []placing

func (all *placings) add(accesses []access, when func(access) *ir.Term) {
	p := placing{}
	for _, a := range accesses {
		if condition := when(a); condition != nil && condition != ir.False {
			p[a.transition] = condition
		}
	}
	if len(p) > 0 && !slices.ContainsFunc(*all, func(q placing) bool { return maps.Equal(p, q) }) {
		*all = append(*all, p)
	}
}

// effects are where a call may change the specification: at its writes to one global, at those of one
// statement, where that statement changes something, nowhere, or at a statement that only reads, as when a lock is granted.
func effects(accesses []access, globals []system.View) placings {
	var all placings
	for _, g := range globals {
		all.add(accesses, func(a access) *ir.Term { return a.writes[g.Var] })
	}
	for _, b := range accesses {
		for _, g := range globals {
			all.add(accesses, func(a access) *ir.Term { return ir.And(ir.Truth(a.span == b.span), orFalse(a.writes[g.Var])) })
		}
	}
	for _, b := range accesses {
		all.add(accesses, func(a access) *ir.Term { return ir.And(ir.Truth(a.span == b.span), a.changes) })
	}
	all = append(all, placing{})
	for _, b := range accesses {
		all.add(accesses, func(a access) *ir.Term { return ir.Truth(a.reads && a.span == b.span && a.leaves == b.leaves) })
	}
	return all
}

func orFalse(t *ir.Term) *ir.Term {
	if t == nil {
		return ir.False
	}
	return t
}

// looks are where a call that changes nothing may take its result: nowhere, at its last read, at one
// statement that reads, or as it leaves.
func looks(accesses []access) placings {
	all := placings{{}}
	all.add(accesses, func(a access) *ir.Term { return ir.Truth(a.reads) })
	for _, b := range accesses {
		all.add(accesses, func(a access) *ir.Term { return ir.Truth(a.reads && a.span == b.span && a.leaves == b.leaves) })
	}
	all.add(accesses, func(a access) *ir.Term { return ir.Truth(a.leaves) })
	all.add(accesses, func(access) *ir.Term { return ir.True })
	return all
}

func combined(effects, looks placings) (options []option) {
	for _, effect := range effects {
		for _, look := range looks {
			points := option{}
			for _, p := range []placing{effect, look} {
				for i := range p {
					points[i] = lower.Point{Effect: orFalse(effect[i]), Look: orFalse(look[i])}
				}
			}
			options = append(options, points)
		}
	}
	return options
}
