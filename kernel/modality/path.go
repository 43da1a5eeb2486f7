package modality

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A Path is some transitions from a start, followed symbolically. Its terms are over the constants,
// among which are the first values of the named slots, and over the choices made on the way.
type Path struct {
	system   *system.System
	previous *Path // nil for the start
	final    bool  // its last transition is

	guard   *ir.Term // holds where it can be taken
	choices []*ir.Var
	values  ir.Bindings      // of the slots at its end
	pending []system.Pending // of its last transition
}

// newStart gives each named slot a constant for its first value, and says which. The other slots are
// choices, which the initial condition pins down.
func newStart(sys *system.System, named []*ir.Var) (start *Path, asSlots ir.Bindings) {
	own := *sys
	start, asSlots = &Path{system: &own, values: ir.Bindings{}}, ir.Bindings{}
	for _, v := range named {
		first := ir.NewVar(v.Name, v.Type, ir.Static)
		own.Constants = append(slices.Clip(own.Constants), first)
		own.Init = ir.And(own.Init, ir.Eq(v.Term(), first.Term()))
		start.values[v.Term()], asSlots[first.Term()] = first.Term(), v.Term()
	}
	isUnnamed := func(v *ir.Var) bool { return v.Role == ir.Slot && !slices.Contains(named, v) }
	for _, v := range sys.Slots {
		if !isUnnamed(v) {
			continue
		}
		value := ir.SolveAll(ir.Conjuncts(sys.Init), v.Term())
		if value == nil || slices.ContainsFunc(ir.FreeVars(value), isUnnamed) {
			value = start.choose(v)
		}
		start.values[v.Term()] = ir.Substitute(value, start.values)
	}
	start.guard = ir.Substitute(sys.Init, start.values)
	return start, asSlots
}

func (p *Path) choose(v *ir.Var) *ir.Term {
	choice := ir.NewVar(v.Name, v.Type, ir.Bound)
	p.choices = append(slices.Clip(p.choices), choice)
	return choice.Term()
}

// System is the system that the path is one of.
func (p *Path) System() *system.System { return p.system }

// Previous is the path without its last transition, or nil for the start.
func (p *Path) Previous() *Path { return p.previous }

// Then goes on with a transition. It gives nil if the simplifier sees that this cannot be.
func (p *Path) Then(transition int) *Path {
	t := p.system.Transitions[transition]
	next := &Path{system: p.system, previous: p, final: t.Kind.Final(), choices: p.choices}
	before := maps.Clone(p.values)
	for _, input := range t.Inputs {
		before[input.Term()] = next.choose(input)
	}
	read := before.Rewriter()
	next.guard = ir.And(p.guard, read.Apply(t.Guard))
	if p.final || !ir.Plausible(next.guard) {
		return nil
	}
	next.values = maps.Clone(p.values)
	for _, u := range t.Updates {
		next.values[u.Slot.Term()] = read.Apply(u.Value)
	}
	for _, mark := range t.Pending {
		next.pending = append(next.pending, system.Pending{Mark: mark.Mark, When: read.Apply(mark.When)})
	}
	return next
}

// where says that some choices let the path be taken, and make a condition true.
func (p *Path) where(condition *ir.Term) *ir.Term {
	t := ir.And(p.guard, condition)
	for _, v := range slices.Backward(p.choices) {
		t = ir.Exists(v, t)
	}
	return t
}

// Ends holds of the states in which the path can end.
func (p *Path) Ends() *ir.Term { return p.where(p.endsIn((*ir.Var).Term)) }

func (p *Path) endsIn(value func(slot *ir.Var) *ir.Term) *ir.Term {
	return ir.And(ir.Map(p.system.Slots, func(v *ir.Var) *ir.Term { return ir.Eq(value(v), p.values[v.Term()]) })...)
}

// A Loop is the part of a path that follows an earlier one.
type Loop struct {
	From   *Path
	Closes *ir.Term   // it comes back to the same state
	Serves []*ir.Term // for each mark
}

// Loops gives the loops that the last transition may close, the shortest first.
func (p *Path) Loops() []Loop {
	var loops []Loop
	serves := slices.Repeat([]*ir.Term{ir.False}, len(p.system.Marks))
	for at := p; at.previous != nil && !p.final; at = at.previous {
		for mark := range serves {
			serves[mark] = ir.Or(serves[mark], at.serves(mark))
		}
		closes := p.endsIn(func(v *ir.Var) *ir.Term { return at.previous.values[v.Term()] })
		if closes != ir.False {
			loops = append(loops, Loop{at.previous, closes, slices.Clone(serves)})
		}
	}
	return loops
}

func (p *Path) serves(mark int) *ir.Term {
	serves := ir.True
	for _, pending := range p.pending {
		if pending.Mark == mark {
			serves = ir.And(serves, ir.Not(pending.When))
		}
	}
	return serves
}

// Refutes holds of the starts from which the path is a counterexample, or a fair loop at its end makes it one.
func (p *Path) Refutes() *ir.Term {
	if p.final {
		return p.where(ir.True)
	}
	return ir.Or(ir.Map(p.Loops(), func(l Loop) *ir.Term { return p.where(ir.And(l.Closes, p.system.Fair(l.Serves))) })...)
}
