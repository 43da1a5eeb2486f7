package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// An array that is indexed by a record is nested arrays (see ir.KeyedArrayOf). The functions here take
// any array as it was declared, and build its terms level by level.

// isIndexType reports an error unless typ, which is nil after one, can index an array.
func (c *checker) isIndexType(n syntax.Node, typ *ir.Type) bool {
	if typ != nil && slices.ContainsFunc(typ.Scalars(), func(t *ir.Type) bool { return !t.Scalar() || t.Kind == ir.KindReal }) {
		c.errorf(n.Pos(), diag.Mismatch, "an array cannot be indexed by %s", typ).
			Help("use a subrange, `nat`, `int`, `bool`, an enumeration, a type declared as `type Data;`, or a record of these")
		return false
	}
	return typ != nil
}

// levels are the nested array types that stand for one as it was declared, the outermost first.
func levels(array *ir.Type) []*ir.Type {
	index, _ := array.AsDeclared()
	all := []*ir.Type{array}
	for range index.Scalars()[1:] {
		all = append(all, all[len(all)-1].Elem)
	}
	return all
}

func (c *checker) element(e *syntax.Index, array *ir.Term) *ir.Term {
	typ, _ := array.Type.AsDeclared()
	index := c.as(e.Index, typ)
	if index == nil || !c.timeless(e, []*ir.Term{index}) {
		return nil
	}
	for _, part := range ir.KeyParts(index) {
		array = ir.Make(ir.OpSelect, array.Type.Elem, array, part)
	}
	return array
}

func (c *checker) fill(call *syntax.Call, want *ir.Type) *ir.Term {
	if want == nil || want.Kind != ir.KindArray {
		c.skim(call.Args)
		return c.needsType(call, want)
	}
	_, elem := want.AsDeclared()
	t := c.as(call.Args[0], elem)
	for _, level := range slices.Backward(levels(want)) {
		t = c.data(call, ir.OpFill, level, t)
	}
	return t
}

func (c *checker) listedArray(e *syntax.List, want *ir.Type) *ir.Term {
	_, elem := want.AsDeclared()
	elems := ir.Map(e.Elems, func(x syntax.Expr) *ir.Term { return c.as(x, elem) })
	total := 1
	for _, level := range levels(want) {
		n, known := level.Index.Count()
		if !known {
			c.errorf(e.Span, diag.Count, "%s cannot be listed, because its length is not known", want).Help("use `fill`")
			return nil
		}
		total *= n
	}
	if total != len(elems) {
		c.errorf(e.Span, diag.Count, "%s has %s, but this list has %d", want, plural(total, "element"), len(elems))
		return nil
	}
	return c.rows(e, levels(want), elems)
}

// rows shares the elements out among the levels of an array.
func (c *checker) rows(e *syntax.List, levels []*ir.Type, elems []*ir.Term) *ir.Term {
	if len(levels) == 0 {
		return elems[0]
	}
	n, _ := levels[0].Index.Count()
	rows := make([]*ir.Term, n)
	for i := range rows {
		width := len(elems) / n
		rows[i] = c.rows(e, levels[1:], elems[i*width:(i+1)*width])
	}
	return c.data(e, ir.OpList, levels[0], rows...)
}

// arrayComprehension checks `[j: index :: e]` in a scope of its own.
func (c *checker) arrayComprehension(e *syntax.Comprehension, index, want *ir.Type) *ir.Term {
	name := e.Each.Names[0]
	sym := c.declare(name, &Symbol{Kind: Variable, Type: index})
	if !c.isIndexType(e.Each.Type, index) {
		return c.as(e.Body, nil)
	}
	vars := ir.Map(index.Scalars(), func(t *ir.Type) *ir.Var { return ir.NewVar(name.Text, t, ir.Bound) })
	sym.Term = ir.MakeKey(index, ir.Map(vars, (*ir.Var).Term))
	for i, part := range ir.KeyParts(ir.NewVar(name.Text, index, ir.Bound).Term()) {
		vars[i].Name, vars[i].Span = part.String(), name.Span
	}
	var t *ir.Term
	if want != nil && want.Kind == ir.KindArray {
		_, elem := want.AsDeclared()
		t = c.as(e.Body, elem)
	} else {
		t = c.expr(e.Body, nil)
	}
	if t == nil || !c.timeless(e, []*ir.Term{t}) {
		return nil
	}
	typ := c.limited(e, ir.KeyedArrayOf(index, t.Type))
	if typ == nil {
		return nil
	}
	for i, level := range slices.Backward(levels(typ)) {
		t = ir.MakeTabulate(level, vars[i], t)
	}
	return t
}
