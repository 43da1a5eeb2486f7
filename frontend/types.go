package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

func (c *checker) typeName(g *syntax.Group) {
	name := g.Names[0]
	var typ *ir.Type
	if g.Type == nil {
		typ = ir.NewOpaque(name.Text)
		typ.Size.Span = name.Span
		c.file.Constants = append(c.file.Constants, typ.Size)
	} else {
		typ = c.namedType(name.Text, g.Type)
	}
	c.declare(name, &Symbol{Kind: TypeName, Type: typ})
	c.types = append(c.types, ir.NamedType{Name: name.Text, Type: typ})
}

func (c *checker) typ(t syntax.Type) *ir.Type { return c.namedType("", t) }

func (c *checker) namedType(name string, t syntax.Type) *ir.Type {
	return c.limited(t, c.shape(name, t))
}

// limited is typ, or nil if its values are too large.
func (c *checker) limited(t syntax.Node, typ *ir.Type) *ir.Type {
	if typ != nil && c.meter.count(typ) > MaxScalars {
		c.errorf(t.Pos(), diag.Limit, "a value of this type has more than %d parts, which is the limit", MaxScalars).
			Help("index a large array by `int`, `nat`, or a subrange whose bound is a constant without a value")
		return nil
	}
	return typ
}

func (c *checker) shape(name string, t syntax.Type) *ir.Type {
	switch t := t.(type) {
	case *syntax.Name:
		sym := c.resolve(t)
		if sym != nil && sym.Kind == TypeName {
			return sym.Type
		} else if sym != nil {
			c.wrongKind(t, sym, "a type")
		}
	case *syntax.Range:
		if lo, hi := c.bound(t.Lo), c.bound(t.Hi); lo != nil && hi != nil {
			return ir.Range(lo, hi)
		}
	case *syntax.Enum:
		typ := ir.NewEnum(name, ir.Map(t.Values, func(n *syntax.Name) string { return n.Text }))
		for i, value := range t.Values {
			c.declare(value, &Symbol{Kind: Constant, Type: typ, Term: typ.Value(i)})
		}
		return typ
	case *syntax.Array:
		return c.arrayType(t)
	case *syntax.Seq:
		if elem := c.typ(t.Elem); elem != nil {
			return ir.SeqOf(elem)
		}
	case *syntax.Set:
		return c.setOf(t.Elem, c.typ(t.Elem))
	case *syntax.Record:
		return c.recordType(name, t)
	}
	return nil
}

func (c *checker) bound(e syntax.Expr) *ir.Term {
	t := c.bounded(e, c.as(e, ir.Int))
	if t == nil {
		return nil
	}
	vars := ir.FreeVars(t)
	if i := slices.IndexFunc(vars, func(v *ir.Var) bool { return v.Role != ir.Static }); i >= 0 {
		c.errorf(e.Pos(), diag.NotStatic, "the bound of a subrange is built from constants, but %s is not one", vars[i].Name).
			Help("use a wider type and test the bound, as in `forall k: int :: 0 <= k and k < n -> ...`")
		return nil
	}
	if c.function != nil && calls(t, c.function) {
		c.errorf(e.Pos(), diag.Unfounded, "a type inside %[1]s cannot call %[1]s", c.function.Name).Help("use a wider type and test the bound")
		return nil
	}
	r := c.evaluate(e, c.static(e, t, "the bound of a subrange"))
	if r.Term != nil && r.MayFail {
		return c.totalBound(t)
	}
	return r.Term
}

// totalBound gives equal bounds equal terms, so that their subranges are one type.
func (c *checker) totalBound(t *ir.Term) *ir.Term {
	if c.bounds[t] == nil {
		c.bounds[t] = ir.Total(t)
	}
	return c.bounds[t]
}

func (c *checker) arrayType(t *syntax.Array) *ir.Type {
	index, elem := c.typ(t.Index), c.typ(t.Elem)
	if !c.isIndexType(t.Index, index) || elem == nil {
		return nil
	}
	return ir.KeyedArrayOf(index, elem)
}

func (c *checker) recordType(name string, t *syntax.Record) *ir.Type {
	var fields []ir.Field
	names, ok := &scope{}, true
	for _, g := range t.Fields {
		typ := c.typ(g.Type)
		ok = ok && typ != nil
		outer := c.scope
		c.scope = names
		for _, n := range g.Names {
			c.declare(n, &Symbol{Kind: FieldName, Type: typ})
			fields = append(fields, ir.Field{Name: n.Text, Type: typ})
		}
		c.scope = outer
	}
	if !ok {
		return nil
	}
	typ := ir.NewRecord(name, fields)
	c.records[typ.Sort()] = record{typ, names}
	return typ
}

// A record is what the sort of a record type has lost of its declaration.
type record struct {
	typ    *ir.Type
	fields *scope
}

// typeOf is the type of a constant or a local that is declared with a value alone.
func (c *checker) typeOf(t *ir.Term) *ir.Type {
	if t.Type.Kind == ir.KindInt {
		return ir.Int
	}
	return c.withRecords(ir.Declared(t))
}

// withRecords puts declared record types back in the place of their sorts.
func (c *checker) withRecords(t *ir.Type) *ir.Type {
	switch t.Kind {
	case ir.KindRecord:
		return c.records[t.Sort()].typ
	case ir.KindArray, ir.KindSeq, ir.KindSet:
		return t.Holding(c.withRecords(t.Elem))
	default:
		return t
	}
}
