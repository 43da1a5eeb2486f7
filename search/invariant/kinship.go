package invariant

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A kinship joins numbers that measure the same thing. Each maps to another of its class, or to nothing.
type kinship map[*ir.Term]*ir.Term

// isSimple reports whether t is a variable or a length.
func isSimple(t *ir.Term) bool { return t.Op == ir.OpVar || t.Op == ir.OpLen }

// of takes a container for all of its elements, and a call with no arguments for all of a function's.
func (k kinship) of(t *ir.Term) *ir.Term {
	for slices.Contains([]ir.Op{ir.OpSelect, ir.OpField, ir.OpStore, ir.OpAppend, ir.OpTail}, t.Op) {
		t = t.Args[0]
	}
	if t.Op == ir.OpCall {
		t = ir.Call(t.Func)
	}
	for k[t] != nil {
		k[t] = cmp.Or(k[k[t]], k[t]) // halves the path
		t = k[t]
	}
	return t
}

// kinship takes a constant beside two variables for an offset, which is not their kin.
func (b *builder) kinship() kinship {
	kin := kinship{}
	join := func(terms []*ir.Term) {
		if varying := filter(terms, func(t *ir.Term) bool { return t.Op != ir.OpVar || t.Var.Role != ir.Static }); len(varying) > 1 {
			terms = varying
		}
		for _, t := range terms {
			if x, y := kin.of(t), kin.of(terms[0]); x != y {
				kin[x] = y
			}
		}
	}
	ir.Walk(func(t *ir.Term) bool {
		switch {
		case isComparison(t) && t.Args[0].Type.Numeric():
			join(summands(t.Args[0]))
		case t.Op == ir.OpEq && !t.Args[0].Type.Scalar():
			join(t.Args)
		case (t.Op == ir.OpStore || t.Op == ir.OpAppend) && t.Type.Elem.Numeric():
			join(append(summands(t.Args[len(t.Args)-1]), t))
		case t.Op == ir.OpSelect && t.Args[1].Type == ir.Int && b.indexOf(ir.Int) != nil:
			join(append(summands(t.Args[1]), b.indexOf(ir.Int).Term()))
		case t.Op == ir.OpMax, t.Op == ir.OpMin:
			join(slices.Concat([]*ir.Term{t}, summands(t.Args[0]), summands(t.Args[1])))
		case t.Op == ir.OpIte && t.Type.Numeric():
			join(slices.Concat([]*ir.Term{t}, summands(t.Args[1]), summands(t.Args[2])))
		}
		return t.Has(ir.HasVar)
	}, b.system.Terms()...)
	for _, t := range b.system.Transitions {
		for _, u := range t.Updates {
			if !u.Value.Type.Scalar() {
				join([]*ir.Term{u.Value, u.Slot.Term()})
			} else if u.Value.Type.Numeric() {
				join(append(summands(u.Value), u.Slot.Term()))
			}
		}
	}
	join(filter(ir.Map(b.indexes, (*ir.Var).Term), func(k *ir.Term) bool { return k.Type == ir.Int }))
	return kin
}
