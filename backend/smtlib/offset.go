package smtlib

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// WithOffsets is a system with the same paths, in which arrays of numbers are filled only with
// numerals, as cvc5 demands. An array that is filled with anything else becomes two slots: one
// array, and an offset that is added to each of its elements. No quantifier is then needed.
func WithOffsets(sys *system.System) *system.System {
	o := offsets{slots: map[*ir.Var]shifted{}}
	starts := map[*ir.Var]*ir.Term{}
	var others []*ir.Term
	for _, c := range ir.Conjuncts(sys.Init) {
		if slot, value := startOfArray(c); slot != nil && starts[slot] == nil && needsOffset(sys, slot, value) {
			starts[slot] = value
		} else {
			others = append(others, c)
		}
	}
	if len(starts) == 0 {
		return sys
	}
	out, sums := *sys, ir.Bindings{}
	out.Slots = nil
	for _, v := range sys.Slots {
		if starts[v] == nil {
			out.Slots = append(out.Slots, v)
			continue
		}
		sort, k := v.Type.Elem.Sort(), ir.NewVar("k", v.Type.Index, ir.Bound)
		array, offset := ir.NewVar(v.Name, v.Type.Holding(sort), ir.Slot), ir.NewVar(v.Name+".offset", sort, ir.Slot)
		out.Slots, o.slots[v] = append(out.Slots, array, offset), shifted{array.Term(), offset.Term()}
		sums[v.Term()] = ir.Tabulate(v.Type, k, ir.Add(ir.Select(array.Term(), k.Term()), offset.Term()))
	}
	o.rewrite = sums.Rewriter().Apply
	out.Init = o.rewrite(ir.And(others...))
	for _, v := range sys.Slots {
		if starts[v] != nil {
			for _, u := range o.updates([]system.Update{{Slot: v, Value: starts[v]}}) {
				out.Init = ir.And(out.Init, ir.Eq(u.Slot.Term(), u.Value))
			}
		}
	}
	out.Transitions = ir.Map(sys.Transitions, o.transition)
	return &out
}

// startOfArray takes apart an equation that gives an array of numbers its first value.
func startOfArray(c *ir.Term) (slot *ir.Var, value *ir.Term) {
	if c.Op != ir.OpEq {
		return nil, nil
	}
	for i, side := range c.Args {
		if side.Op == ir.OpVar && side.Var.Role == ir.Slot && side.Type.Kind == ir.KindArray &&
			(side.Type.Elem.Kind == ir.KindInt || side.Type.Elem.Kind == ir.KindReal) {
			return side.Var, c.Args[1-i]
		}
	}
	return nil, nil
}

func needsOffset(sys *system.System, slot *ir.Var, start *ir.Term) (needs bool) {
	values := ir.Map(sys.Transitions, func(t *system.Transition) *ir.Term { return Successor(t, []*ir.Var{slot})[0] })
	ir.Walk(func(t *ir.Term) bool {
		needs = needs || t.Op == ir.OpFill && t.Args[0].Op != ir.OpLit
		return t.Op == ir.OpStore || t.Op == ir.OpIte
	}, append(values, start)...)
	return needs
}

// A shifted array holds, at each index, what array holds there plus offset.
type shifted struct{ array, offset *ir.Term }

type offsets struct {
	slots   map[*ir.Var]shifted
	rewrite func(*ir.Term) *ir.Term // to the new slots
}

func (o offsets) transition(t *system.Transition) *system.Transition {
	out := *t
	out.Guard, out.Updates = o.rewrite(t.Guard), o.updates(t.Updates)
	out.Pending = slices.Clone(t.Pending)
	for i, p := range out.Pending {
		out.Pending[i].When = o.rewrite(p.When)
	}
	return &out
}

func (o offsets) updates(all []system.Update) (out []system.Update) {
	for _, u := range all {
		if slots, ok := o.slots[u.Slot]; ok {
			value := o.split(u.Value, slots.array.Var.Type)
			out = append(out, system.Update{Slot: slots.array.Var, Value: value.array}, system.Update{Slot: slots.offset.Var, Value: value.offset})
		} else {
			out = append(out, system.Update{Slot: u.Slot, Value: o.rewrite(u.Value)})
		}
	}
	return out
}

func (o offsets) split(value *ir.Term, t *ir.Type) shifted {
	zero := t.Elem.Default()
	switch value.Op {
	case ir.OpVar:
		if slots, ok := o.slots[value.Var]; ok {
			return slots
		}
	case ir.OpFill:
		return shifted{ir.Fill(t, zero), o.rewrite(value.Args[0])}
	case ir.OpStore:
		old := o.split(value.Args[0], t)
		return shifted{ir.Store(old.array, o.rewrite(value.Args[1]), ir.Sub(o.rewrite(value.Args[2]), old.offset)), old.offset}
	case ir.OpIte:
		c, a, b := o.rewrite(value.Args[0]), o.split(value.Args[1], t), o.split(value.Args[2], t)
		return shifted{ir.Ite(c, a.array, b.array), ir.Ite(c, a.offset, b.offset)}
	}
	return shifted{o.rewrite(value), zero}
}
