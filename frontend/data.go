package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

func (c *checker) list(e *syntax.List, want *ir.Type) *ir.Term {
	switch {
	case want == anySet:
		return c.untypedSet(e)
	case want != nil && want.Kind == ir.KindArray:
		return c.listedArray(e, want)
	case want != nil && want.Elem != nil:
		return c.data(e, ir.OpList, want, ir.Map(e.Elems, func(x syntax.Expr) *ir.Term { return c.as(x, want.Elem) })...)
	case len(e.Elems) == 0:
		return c.needsType(e, want)
	}
	if elems := c.alike(e.Elems, nil); elems != nil {
		return c.data(e, ir.OpList, ir.SeqOf(elems[0].Type), elems...)
	}
	return nil
}

func (c *checker) needsType(e syntax.Expr, want *ir.Type) *ir.Term {
	if want != nil {
		c.errorf(e.Pos(), diag.Mismatch, "%s cannot be %s, which is wanted here", quote(e), want)
	} else {
		c.errorf(e.Pos(), diag.NeedsType, "nothing here says what type %s has", quote(e)).
			Help("declare a constant or a variable with the type, and give it this value")
	}
	return nil
}

// sequence checks `len`, `head`, `tail`, `append`, `slice` and `remove`.
func (c *checker) sequence(call *syntax.Call, op ir.Op, want *ir.Type) *ir.Term {
	operand := call.Args[0]
	switch {
	case op == ir.OpHead && want != nil && emptiness(operand) > 0:
		want = ir.SeqOf(want)
	case op == ir.OpLen && emptiness(operand) > 0:
		want = ir.SeqOf(ir.Int)
	case op == ir.OpHead || op == ir.OpLen || want == nil || want.Kind != ir.KindSeq:
		want = nil
	}
	if op == ir.OpAppend && want == nil && emptiness(operand) > 0 {
		if last := c.expr(call.Args[1], nil); last != nil {
			typ := ir.SeqOf(last.Type)
			return c.data(call, op, typ, ir.Make(ir.OpList, typ), last)
		}
		return nil
	}
	s := c.expr(operand, want)
	if s != nil && s.Type.Kind != ir.KindSeq {
		d := c.mismatch(operand, s, "a sequence")
		if s.Type.Kind == ir.KindSet {
			d.Help("a set has `card(s)`, `s + [x]`, `s - [x]` and `choose each x in s`")
		}
		s = nil
	}
	switch {
	case s == nil:
		c.skim(call.Args[1:])
		return nil
	case op == ir.OpLen:
		return ir.Make(op, ir.Int, s)
	case op == ir.OpHead:
		return ir.Make(op, s.Type.Elem, s)
	case op == ir.OpTail:
		return ir.Make(op, s.Type, s)
	case op == ir.OpSlice || op == ir.OpRemove:
		indexes := ir.Map(call.Args[1:], func(e syntax.Expr) *ir.Term { return c.as(e, ir.Int) })
		return c.data(call, op, s.Type, slices.Insert(indexes, 0, s)...)
	}
	return c.data(call, op, s.Type, s, c.as(call.Args[1], s.Type.Elem))
}

// neighbour checks `succ` and `pred`.
func (c *checker) neighbour(call *syntax.Call, op ir.Op) *ir.Term {
	t := c.expr(call.Args[0], nil)
	switch {
	case t == nil:
		return nil
	case t.Type.Kind == ir.KindEnum:
		return ir.Make(op, t.Type, t)
	}
	d := c.mismatch(call.Args[0], t, "a value of an enumeration")
	if t.Type.Numeric() {
		d.Help("add or subtract 1")
	}
	return nil
}

func (c *checker) index(e *syntax.Index) *ir.Term {
	t := c.expr(e.X, nil)
	switch {
	case t == nil:
	case t.Type.Kind == ir.KindArray:
		return c.element(e, t)
	case t.Type.Kind == ir.KindSeq:
		return c.data(e, ir.OpSelect, t.Type.Elem, t, c.as(e.Index, ir.Int))
	case t.Type.Kind == ir.KindSet:
		c.mismatch(e.X, t, "an array or a sequence").Help("to test for an element, write `%s in %s`", syntax.Excerpt(e.Index.Pos()), syntax.Excerpt(e.X.Pos()))
	default:
		c.mismatch(e.X, t, "an array or a sequence")
	}
	return c.as(e.Index, nil)
}

func (c *checker) field(e *syntax.Field) *ir.Term {
	if name, ok := e.X.(*syntax.Name); ok {
		if sym := c.find(name.Text); sym != nil && sym.procedure != nil {
			c.record(name, sym)
			return c.localOf(sym, e)
		}
	}
	if branch, ok := e.X.(*syntax.Index); ok {
		if name, ok := branch.X.(*syntax.Name); ok {
			if sym := c.find(name.Text); sym != nil && sym.procedure != nil {
				c.record(name, sym)
				return c.inBranchOf(c.localOf(sym, e), branch.Index)
			}
		}
	}
	t := c.expr(e.X, nil)
	if t == nil {
		return nil
	}
	if t.Type.Kind != ir.KindRecord {
		c.mismatch(e.X, t, "a record")
		return nil
	}
	names := ir.Map(t.Type.Fields, func(f ir.Field) string { return f.Name })
	i := slices.Index(names, e.Name.Text)
	if i < 0 {
		d := c.errorf(e.Name.Span, diag.Undeclared, "%s has no field %s; its fields are: %s", quote(e.X), e.Name.Text, choices(names))
		suggest(d, e.Name.Text, names)
		return nil
	}
	c.record(e.Name, c.records[t.Type].fields.names[e.Name.Text])
	return ir.MakeField(t, i)
}

// inBranchOf is the local of `P[index].x`.
func (c *checker) inBranchOf(local *ir.Term, index syntax.Expr) *ir.Term {
	value := c.expr(index, nil)
	if local == nil || value == nil {
		return nil
	}
	if kind := value.Type.Kind; kind != ir.KindInt && kind != ir.KindEnum && kind != ir.KindBool {
		c.mismatch(index, value, "the value of an `each`")
		return nil
	}
	all := ir.NewVar(local.Var.Name, ir.ArrayOf(value.Type, local.Var.Type), ir.Local)
	all.Of = local.Var
	return ir.Make(ir.OpSelect, local.Type, all.Term(), value)
}
