package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A termSet keeps its terms in the order of their coming.
type termSet struct {
	list []*ir.Term
	has  map[*ir.Term]bool
}

func (s *termSet) add(terms ...*ir.Term) {
	for _, t := range terms {
		if s.has == nil {
			s.has = map[*ir.Term]bool{}
		}
		if !s.has[t] {
			s.has[t], s.list = true, append(s.list, t)
		}
	}
}

// A gleaning is the pieces of some formulas that speak of one state alone.
type gleaning struct {
	atoms   termSet
	leaves  termSet // the scalar cells, lengths, calls and products
	choices termSet // the other terms that are not linear, such as a maximum

	// indexes stand in for the variables of quantifiers. With none left of its sort, a body is skipped.
	indexes []*ir.Var
}

func (g *gleaning) take(terms ...*ir.Term) {
	ir.Walk(func(t *ir.Term) bool {
		if t.Binds() {
			free := func(k *ir.Var) bool { return k.Type == t.Var.Type.Sort() && !ir.Mentions(t, k) }
			if i := slices.IndexFunc(g.indexes, free); i >= 0 {
				g.take(ir.Substitute(t.Args[0], ir.Bindings{t.Var.Term(): g.indexes[i].Term()}))
			}
			return false
		}
		if t.Op == ir.OpStore {
			g.take(ir.Select(t.Args[0], t.Args[1]))
		} else if !t.Has(ir.HasInput|ir.HasQuantifier) && t.Type.Scalar() {
			g.sort(t)
		}
		return t.Has(ir.HasVar | ir.HasCall)
	}, terms...)
}

func (g *gleaning) sort(t *ir.Term) {
	switch t.Op {
	case ir.OpEq, ir.OpLe, ir.OpLt:
		if t.Args[0].Type.Scalar() {
			g.atoms.add(t)
		}
	case ir.OpSelect, ir.OpField, ir.OpLen, ir.OpCall, ir.OpIn, ir.OpCard:
		if t.Op == ir.OpCall && t.Func.Body == nil && slices.ContainsFunc(t.Args, isSequence) {
			return
		}
		if g.leaves.add(t); t.Type == ir.Bool {
			g.atoms.add(t)
		}
	case ir.OpVar:
		if t.Type == ir.Bool {
			g.atoms.add(t)
		}
	case ir.OpMul:
		if t.Args[0].Op != ir.OpLit {
			g.leaves.add(t)
		}
	case ir.OpMin, ir.OpMax, ir.OpAbs, ir.OpDiv, ir.OpMod, ir.OpQuo:
		if t.Type.Numeric() {
			g.choices.add(t)
		}
	}
}

// takeSystem gleans the guards and the updates. An input that is stored counts as its slot.
func (g *gleaning) takeSystem(sys *system.System) {
	g.take(sys.Axioms)
	choices := g.choices
	g.take(sys.Init)
	g.choices = choices
	for _, t := range sys.Transitions {
		g.take(t.Guard)
		stored := ir.Bindings{}
		for _, u := range t.Updates {
			if g.take(u.Value); u.Value.Op == ir.OpVar && u.Value.Var.Role == ir.Input {
				stored[u.Value] = u.Slot.Term()
			}
		}
		if len(stored) > 0 {
			g.take(ir.Map(ir.Conjuncts(t.Guard), stored.Rewriter().Apply)...)
		}
	}
}

// operations are the terms of the system with some operator.
func (a *Analysis) operations(op ir.Op) []*ir.Term {
	var found []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == op {
			found = append(found, t)
		}
		return true
	}, a.system.Terms()...)
	return found
}

// An assignment is a value that a slot gets at the start or in a step.
type assignment struct {
	slot, value *ir.Term
	initial     bool
}

// assignmentsOf lists the scalar ones that depend on no input, with each side of a conditional apart.
func assignmentsOf(sys *system.System) []assignment {
	var all []assignment
	seen := map[assignment]bool{}
	var add func(a assignment)
	add = func(a assignment) {
		if seen[a] || a.value == a.slot || !a.slot.Type.Scalar() {
			return
		}
		if seen[a] = true; a.value.Op == ir.OpIte && a.value.Type != ir.Bool {
			add(assignment{a.slot, a.value.Args[1], a.initial})
			add(assignment{a.slot, a.value.Args[2], a.initial})
		} else if !a.value.Has(ir.HasInput | ir.HasQuantifier) {
			all = append(all, a)
		}
	}
	for _, c := range ir.Conjuncts(sys.Init) {
		for _, v := range ir.FreeVars(c) {
			if value := ir.Solve(c, v.Term()); value != nil && v.Role == ir.Slot {
				add(assignment{v.Term(), value, true})
			}
		}
	}
	for _, t := range sys.Transitions {
		for _, u := range t.Updates {
			add(assignment{u.Slot.Term(), u.Value, false})
		}
	}
	// Reading a number into a local, and writing back that and more, adds to the number.
	for _, read := range filter(all, func(a assignment) bool { return !a.initial && a.value.Op == ir.OpVar && a.value.Type.Numeric() }) {
		for _, write := range filter(all, func(a assignment) bool { return a.slot == read.value && ir.Contains(a.value, read.slot) }) {
			add(assignment{write.slot, ir.Substitute(write.value, ir.Bindings{read.slot: read.value}), false})
		}
	}
	return all
}

// increment is what the assignment adds to a number, or nil if it does something else.
func (a assignment) increment() *ir.Term {
	if a.initial || !a.slot.Type.Numeric() || !ir.Contains(a.value, a.slot) {
		return nil
	}
	if step := ir.Sub(a.value, a.slot); !ir.Contains(step, a.slot) {
		return step
	}
	return nil
}

// summands are the terms of which a sum has multiples.
func summands(sum *ir.Term) []*ir.Term {
	return ir.Map(ir.AsLinear(sum).Parts, func(p ir.Part) *ir.Term { return p.Term })
}

// scalarsOf are the scalars of a value, down through its records and small arrays. A sequence or a set has its size.
func scalarsOf(t *ir.Term) []*ir.Term {
	switch {
	case t.Type.Scalar():
		return []*ir.Term{t}
	case t.Type.Kind == ir.KindSeq:
		return []*ir.Term{ir.Len(t)}
	case t.Type.Kind == ir.KindSet:
		return []*ir.Term{ir.Card(t)}
	case t.Type.Kind == ir.KindRecord || t.Type.Spread():
		return slices.Concat(ir.Map(ir.Parts(t), scalarsOf)...)
	}
	return nil
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(x T) bool { return !keep(x) })
}

// ownersOf gives each slot the one thread that uses or writes it, if there is one.
func ownersOf(sys *system.System) map[*ir.Var]*system.Thread {
	owners, shared := map[*ir.Var]*system.Thread{}, map[*ir.Var]bool{}
	for _, t := range sys.Transitions {
		for _, u := range t.Updates {
			shared[u.Slot] = shared[u.Slot] || owners[u.Slot] != nil && owners[u.Slot] != t.Thread
			if t.Thread != nil {
				owners[u.Slot] = t.Thread
			}
		}
	}
	for slot := range owners {
		if shared[slot] {
			delete(owners, slot)
		}
	}
	for _, thread := range sys.Threads {
		for _, slot := range thread.Own {
			owners[slot] = thread
		}
	}
	return owners
}
