package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

func (c *checker) list(e *syntax.List, want *ir.Type) *ir.Term {
	if want == nil || want.Elem == nil {
		if len(e.Elems) == 0 {
			return c.needsType(e, want)
		}
		if elems := c.alike(e.Elems, nil); elems != nil {
			return c.data(e, ir.OpList, ir.SeqOf(elems[0].Type), elems...)
		}
		return nil
	}
	elems := ir.Map(e.Elems, func(x syntax.Expr) *ir.Term { return c.as(x, want.Elem) })
	if want.Kind == ir.KindArray {
		if n, known := want.Index.Count(); !known {
			c.errorf(e.Span, diag.Count, "%s cannot be listed, because its length is not known", want).Help("use `fill`")
			return nil
		} else if n != len(elems) {
			c.errorf(e.Span, diag.Count, "%s has %s, but this list has %d", want, plural(n, "element"), len(elems))
			return nil
		}
	}
	return c.data(e, ir.OpList, want, elems...)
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

func (c *checker) fill(call *syntax.Call, want *ir.Type) *ir.Term {
	if want == nil || want.Kind != ir.KindArray {
		c.skim(call.Args)
		return c.needsType(call, want)
	}
	return c.data(call, ir.OpFill, want, c.as(call.Args[0], want.Elem))
}

// sequence checks `len`, `head`, `tail` and `append`.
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
		c.mismatch(operand, s, "a sequence")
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
	}
	return c.data(call, op, s.Type, s, c.as(call.Args[1], s.Type.Elem))
}

func (c *checker) index(e *syntax.Index) *ir.Term {
	t := c.expr(e.X, nil)
	switch {
	case t == nil:
	case t.Type.Kind == ir.KindArray:
		return c.data(e, ir.OpSelect, t.Type.Elem, t, c.as(e.Index, t.Type.Index))
	case t.Type.Kind == ir.KindSeq:
		return c.data(e, ir.OpSelect, t.Type.Elem, t, c.as(e.Index, ir.Int))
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
