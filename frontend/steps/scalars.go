package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// eachScalar runs a statement for each scalar in a value of a type, in the order of indexes and fields.
// The statement is given a function that selects the scalar.
func (c *cutter) eachScalar(typ *ir.Type, at ir.Stmt, body func(part func(*ir.Term) *ir.Term) ir.Stmt) ir.Stmt {
	within := func(inner *ir.Type, first func(*ir.Term) *ir.Term) ir.Stmt {
		return c.eachScalar(inner, at, func(rest func(*ir.Term) *ir.Term) ir.Stmt {
			return body(func(whole *ir.Term) *ir.Term { return rest(first(whole)) })
		})
	}
	switch typ.Kind {
	case ir.KindRecord:
		fields := block(at)
		for i, f := range typ.Fields {
			fields.Stmts = append(fields.Stmts, within(f.Type, func(whole *ir.Term) *ir.Term { return ir.MakeField(whole, i) }))
		}
		return fields
	case ir.KindArray:
		return c.eachValue(typ.Index, at, func(index *ir.Term) ir.Stmt {
			return within(typ.Elem, func(whole *ir.Term) *ir.Term { return selected(whole, index) })
		})
	default:
		return body(func(whole *ir.Term) *ir.Term { return whole })
	}
}

// eachValue runs a statement for each value of a type, in rising order.
func (c *cutter) eachValue(typ *ir.Type, at ir.Stmt, body func(*ir.Term) ir.Stmt) ir.Stmt {
	switch {
	case typ.Kind == ir.KindInt && typ.Lo != nil && typ.Hi != nil:
		counter := ir.NewVar("index", ir.Int, ir.Counter)
		return &ir.For{At: ir.At{Span: at.Pos()}, Var: counter, From: typ.Lo, To: typ.Hi, Body: body(counter.Term())}
	case typ.Kind == ir.KindBool || typ.Kind == ir.KindEnum:
		return block(at, ir.Map(typ.All(), body)...)
	case typ.Kind == ir.KindRecord:
		return c.eachRecord(typ, nil, at, body)
	}
	c.refuse(at.Pos(), diag.NoModel, "under %s this goes through the shared scalars one by one, but the values of %s cannot be listed", c.model, typ).
		Help("give the type bounds, or put the statement in `atomic`")
	return block(at)
}

func (c *cutter) eachRecord(typ *ir.Type, fields []*ir.Term, at ir.Stmt, body func(*ir.Term) ir.Stmt) ir.Stmt {
	if len(fields) == len(typ.Fields) {
		return body(ir.Make(ir.OpRecord, typ, fields...))
	}
	return c.eachValue(typ.Fields[len(fields)].Type, at, func(value *ir.Term) ir.Stmt {
		return c.eachRecord(typ, append(slices.Clip(fields), value), at, body)
	})
}
