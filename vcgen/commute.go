package vcgen

import (
	"fmt"
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Sequents say that m is a mover in the states of a context. Where it is ready, each other step
// leaves it ready and brings no final transition nearer, and what such a step and then one of its own
// do can also be done with its own first.
func (m Mover) Sequents(name string, sys *system.System, context *ir.Term, chooser Chooser) []Sequent {
	out := implications{system: sys, chooser: chooser}
	ready := Total(m.Ready)
	start := symbolicPath{holds: ir.And(Total(context), ready), values: ir.Bindings{}}
	for i, other := range sys.Transitions {
		if other.Kind.Final() || slices.Contains(m.Steps, i) {
			continue
		}
		first := start.take(other, nil)
		if !ir.Plausible(first.holds) {
			continue
		}
		out.add(heading(fmt.Sprintf("%s.ready.t%d", name, i), other, "leaves the branch that is scheduled ready"),
			first.holds, ir.Substitute(ready, first.values))
		for j, second := range sys.Transitions {
			if !second.Kind.Final() && !slices.Contains(m.Steps, j) {
				continue
			}
			inputs := freshInputs(second)
			both := first.take(second, inputs)
			switch pair := fmt.Sprintf("t%d.t%d", i, j); {
			case !ir.Plausible(both.holds):
			case second.Kind.Final():
				out.add(heading(name+".harmless."+pair, other, "is not needed to break the theorem"),
					both.holds, ir.Substitute(second.Guard, inputs))
			default:
				out.add(heading(name+".commutes."+pair, other, "commutes with that at "+second.Span.String()),
					both.holds, m.reordered(sys, other, second, inputs, both))
			}
		}
	}
	return out.all
}

// reordered says that the mover's step, alone or followed by the other, ends as both did. Either may
// be another transition of the same statement, since a transition also tells where the rest stand.
// The inputs are named as before, and one that neither had may take any value.
func (m Mover) reordered(sys *system.System, other, own *system.Transition, inputs ir.Bindings, both symbolicPath) *ir.Term {
	var ways []*ir.Term
	known := ir.Assuming(both.holds)
	ends := func(way symbolicPath) {
		same := []*ir.Term{way.holds}
		for _, slot := range sys.Slots {
			same = append(same, ir.Eq(known.Apply(way.value(slot)), known.Apply(both.value(slot))))
		}
		ways = append(ways, known.Apply(ir.And(same...)))
	}
	alike := func(t, u *system.Transition) bool {
		mayHaveNoValue := func(input *ir.Var) bool { return ir.Inhabited(input.Type) != ir.True }
		return t == u || !t.Kind.Final() && t.Thread == u.Thread && t.Span == u.Span && !slices.ContainsFunc(t.Inputs, mayHaveNoValue)
	}
	for _, j := range m.Steps {
		if !alike(sys.Transitions[j], own) {
			continue
		}
		first := symbolicPath{holds: ir.True, values: ir.Bindings{}}.take(sys.Transitions[j], inputs)
		if known.Apply(first.holds) == ir.False {
			continue
		}
		ends(first)
		for _, t := range sys.Transitions {
			if alike(t, other) {
				ends(first.take(t, nil))
			}
		}
	}
	return ir.Or(ways...)
}

// A symbolicPath is where some steps lead, and when they can be taken.
type symbolicPath struct {
	holds  *ir.Term
	values ir.Bindings
}

func (p symbolicPath) value(slot *ir.Var) *ir.Term {
	if value := p.values[slot.Term()]; value != nil {
		return value
	}
	return slot.Term()
}

// take goes on with a transition, some of whose inputs are renamed.
func (p symbolicPath) take(t *system.Transition, inputs ir.Bindings) symbolicPath {
	now := &ir.Rewriter{Only: ir.HasVar, Replace: func(u *ir.Term) *ir.Term {
		if input := inputs[u]; input != nil {
			return input
		}
		return p.values[u]
	}}
	next := symbolicPath{holds: ir.And(p.holds, now.Apply(t.Guard)), values: maps.Clone(p.values)}
	for _, u := range t.Updates {
		next.values[u.Slot.Term()] = now.Apply(u.Value)
	}
	return next
}

func freshInputs(t *system.Transition) ir.Bindings {
	inputs := ir.Bindings{}
	for _, v := range t.Inputs {
		inputs[v.Term()] = ir.NewVar(v.Name, v.Type, ir.Input).Term()
	}
	return inputs
}
