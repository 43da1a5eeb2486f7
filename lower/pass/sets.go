package pass

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// setsAsArrays holds each set over a range of unknown size as an array of truth values, in a system
// with families. The searches for all sizes know such arrays, since each member has a cell in some.
func setsAsArrays(sys *system.System) {
	c := &converter{arrays: map[*ir.Var]*ir.Var{}, encodings: map[typed]*ir.Term{}}
	for _, slot := range sys.Slots {
		if t := asArray(slot.Type); t != nil {
			c.arrays[slot] = ir.NewVar(slot.Name, t, ir.Slot)
		}
	}
	if len(c.arrays) == 0 || len(sys.Families()) == 0 {
		return
	}
	c.Rewriter = ir.Rewriter{Only: ir.HasState, Replace: c.replace}
	for _, t := range sys.Transitions {
		t.Updates, t.After = ir.Map(t.Updates, c.update), ir.Map(t.After, c.update)
	}
	sys.Rewrite(c.Apply)
	sys.Slots, sys.Globals, sys.Locals = ir.Map(sys.Slots, c.slot), ir.Map(sys.Globals, c.view), ir.Map(sys.Locals, c.view)
	for _, t := range sys.Threads {
		t.Own = ir.Map(t.Own, c.slot)
		if t.Members != nil {
			t.Members.Locals = ir.Map(t.Members.Locals, c.view)
		}
	}
}

// asArray is the type that stands for such a set, or for an array of them. It is nil for any other type.
func asArray(t *ir.Type) *ir.Type {
	switch {
	case t.Kind == ir.KindSet && t.Elem.Kind == ir.KindInt && t.Elem.Finite() && len(ir.TypeVars(t.Elem)) > 0:
		return ir.ArrayOf(t.Elem, ir.Bool)
	case t.Kind == ir.KindArray && asArray(t.Elem) != nil:
		return t.Holding(asArray(t.Elem))
	}
	return nil
}

type converter struct {
	ir.Rewriter
	arrays    map[*ir.Var]*ir.Var // by the slot that each replaces
	encodings map[typed]*ir.Term
}

type typed struct {
	value *ir.Term
	typ   *ir.Type
}

func (c *converter) slot(v *ir.Var) *ir.Var { return cmp.Or(c.arrays[v], v) }

func (c *converter) view(v system.View) system.View {
	v.Value = c.Apply(v.Value)
	if v.Live != nil {
		v.Live = c.Apply(v.Live)
	}
	return v
}

func (c *converter) update(u system.Update) system.Update {
	if c.arrays[u.Slot] == nil {
		return u
	}
	return system.Update{Slot: c.arrays[u.Slot], Value: c.encoded(u.Value, u.Slot.Type)}
}

func (c *converter) replace(t *ir.Term) *ir.Term {
	if t.Op == ir.OpVar && c.arrays[t.Var] != nil {
		return decoded(c.arrays[t.Var].Term(), t.Var.Type)
	}
	if t.Op != ir.OpEq {
		return nil
	}
	i := slices.IndexFunc(t.Args, func(side *ir.Term) bool { return asArray(ir.Declared(side)) != nil })
	if i < 0 {
		return nil
	}
	typ := ir.Declared(t.Args[i])
	return ir.And(ir.Eq(c.encoded(t.Args[0], typ), c.encoded(t.Args[1], typ)), ir.Fits(c.Apply(t.Args[1-i]), typ))
}

// decoded is the value of type t that an array stands for.
func decoded(array *ir.Term, t *ir.Type) *ir.Term {
	j := ir.NewVar("j", array.Type.Index, ir.Bound)
	if t.Kind == ir.KindSet {
		return ir.Tabulate(t, j, ir.Select(array, j.Term()))
	}
	return ir.Tabulate(t, j, decoded(ir.Select(array, j.Term()), t.Elem))
}

// encoded is the array that stands for a value that lies in the type t. A change to a few elements
// stays a change to a few cells.
func (c *converter) encoded(value *ir.Term, t *ir.Type) *ir.Term {
	key := typed{value, t}
	if c.encodings[key] == nil {
		c.encodings[key] = c.encode(value, t)
	}
	return c.encodings[key]
}

func (c *converter) encode(value *ir.Term, t *ir.Type) *ir.Term {
	array := asArray(t)
	j := ir.NewVar("j", array.Index, ir.Bound)
	switch {
	case value.Op == ir.OpIte:
		return ir.Ite(c.Apply(value.Args[0]), c.encoded(value.Args[1], t), c.encoded(value.Args[2], t))
	case value.Op == ir.OpStore:
		return ir.Store(c.encoded(value.Args[0], t), c.Apply(value.Args[1]), c.encoded(value.Args[2], t.Elem))
	case t.Kind == ir.KindArray:
		return ir.Tabulate(array, j, c.encoded(ir.Select(value, j.Term()), t.Elem))
	case (value.Op == ir.OpUnion || value.Op == ir.OpDifference) && value.Args[1].Op == ir.OpList:
		cells := c.encoded(value.Args[0], t)
		for _, element := range ir.Map(value.Args[1].Args, c.Apply) {
			cells = ir.Ite(ir.Fits(element, t.Elem), ir.Store(cells, element, ir.Truth(value.Op == ir.OpUnion)), cells)
		}
		return cells
	}
	return ir.Tabulate(array, j, c.Apply(ir.Member(j.Term(), value)))
}
