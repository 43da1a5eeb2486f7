package frontend

import (
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// anySet guides a list or a comprehension where a set is wanted, but nothing says of what.
var anySet = &ir.Type{Kind: ir.KindSet, Name: "a set"}

// setOf is the sets of elem, which is nil after an error.
func (c *checker) setOf(n syntax.Node, elem *ir.Type) *ir.Type {
	if elem == nil {
		return nil
	}
	if elem.Involves(func(t *ir.Type) bool { return t.Kind == ir.KindArray || t.Kind == ir.KindSeq }) {
		c.errorf(n.Pos(), diag.Mismatch, "the elements of a set hold no array and no sequence, so there is no set of %s", elem).
			Help("use a `seq of %s`, or put numbers that stand for the elements in the set", elem)
		return nil
	}
	return ir.SetOf(elem)
}

// untypedSet is a list that stands where any set may.
func (c *checker) untypedSet(e *syntax.List) *ir.Term {
	if len(e.Elems) == 0 {
		return ir.Make(ir.OpList, ir.SetOf(ir.Int))
	}
	elems := c.alike(e.Elems, nil)
	if elems == nil {
		return nil
	}
	typ := c.setOf(e, elems[0].Type)
	if typ == nil {
		return nil
	}
	return c.data(e, ir.OpList, typ, elems...)
}

func (c *checker) card(call *syntax.Call) *ir.Term {
	s := c.expr(call.Args[0], anySet)
	if s == nil || s.Type.Kind == ir.KindSet {
		return build(ir.OpCard, ir.Int, s)
	}
	d := c.mismatch(call.Args[0], s, "a set")
	if s.Type.Kind == ir.KindSeq {
		d.Help("`len` counts the elements of a sequence")
	}
	return nil
}

// collection checks what stands after `in`. The type of its elements, if that is known, guides it.
func (c *checker) collection(e syntax.Expr, elem *ir.Type) *ir.Term {
	var want *ir.Type
	switch list, isList := syntax.Unparen(e).(*syntax.List); {
	case c.suggestsSet(e):
		want = anySet
	case elem != nil && (elem != ir.Int || !isList || len(list.Elems) == 0): // an integer may be among reals
		want = ir.SeqOf(elem)
	case emptiness(e) > 0:
		want = ir.SeqOf(ir.Int)
	}
	s := c.expr(e, want)
	if s == nil || s.Type.Kind == ir.KindSet || s.Type.Kind == ir.KindSeq {
		return s
	}
	d := c.mismatch(e, s, "a set or a sequence")
	if s.Type.Kind == ir.KindArray {
		index, _ := s.Type.AsDeclared()
		d.Help("range over its indexes, as in `exists k: %s :: %s[k] = ...`", index, syntax.Excerpt(e.Pos()))
	}
	return nil
}

// suggestsSet reports whether an expression is built from a comprehension, or from a define that is one.
func (c *checker) suggestsSet(e syntax.Expr) bool {
	switch e := syntax.Unparen(e).(type) {
	case *syntax.Binary:
		return c.suggestsSet(e.Y) || c.suggestsSet(e.X)
	case *syntax.Conditional:
		return c.suggestsSet(e.Then) || c.suggestsSet(e.Else)
	case *syntax.Name:
		return c.suggestsSet(&syntax.Call{Name: e})
	case *syntax.Call:
		sym := c.find(e.Name.Text)
		return sym != nil && sym.macro != nil && isComprehension(sym.macro.body)
	}
	return isComprehension(e)
}

func isComprehension(e syntax.Expr) bool {
	_, is := syntax.Unparen(e).(*syntax.Comprehension)
	return is
}

func (c *checker) member(e *syntax.Member) *ir.Term {
	if c.flexible(e.X) {
		s := c.collection(e.In, nil)
		if s == nil {
			return nil
		}
		return c.data(e, ir.OpIn, ir.Bool, c.as(e.X, s.Type.Elem), s)
	}
	x := c.expr(e.X, nil)
	if x == nil {
		return c.as(e.In, nil)
	}
	s := c.collection(e.In, x.Type)
	if s == nil {
		return nil
	}
	return c.data(e, ir.OpIn, ir.Bool, c.convert(e.X, x, s.Type.Elem), s)
}

// setOperators are found by the operators on numbers that are spelt alike.
var setOperators = map[ir.Op]ir.Op{ir.OpAdd: ir.OpUnion, ir.OpSub: ir.OpDifference, ir.OpMul: ir.OpIntersection}

// onSets applies +, -, *, <= or >=.
func (c *checker) onSets(e *syntax.Binary, a, b *ir.Term) *ir.Term {
	switch e.Op {
	case ir.OpLe:
		return build(ir.OpSubset, ir.Bool, a, b)
	case ir.OpGe:
		return build(ir.OpSubset, ir.Bool, b, a)
	case ir.OpLt, ir.OpGt:
		c.errorf(e.Span, diag.Mismatch, "%s compares sets, which have no `%s`", quote(e), e.Op).
			Help("a proper subset is `s <= t and s <> t`; to compare sizes, use `card`")
		return nil
	}
	return build(setOperators[e.Op], a.Type, a, b)
}

func (c *checker) comprehension(e *syntax.Comprehension, want *ir.Type) *ir.Term {
	defer c.enter(c.scope)()
	typ := c.typ(e.Each.Type)
	if want == nil || want.Kind != ir.KindSet {
		return c.arrayComprehension(e, typ, want)
	}
	v := c.variable(e.Each.Names[0], Variable, typ, ir.Bound)
	body, set := c.as(e.Body, ir.Bool), c.setOf(e.Each.Type, typ)
	switch {
	case set == nil || body == nil || !c.timeless(e, []*ir.Term{body}):
		return nil
	case !typ.Finite():
		c.errorf(e.Each.Type.Pos(), diag.Mismatch, "a set comprehension needs a finite type, but %s may have infinitely many values", typ).
			Help("use a subrange; its bounds may be constants without values")
		return nil
	}
	return ir.MakeTabulate(set, v, body)
}
