package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
)

func (c *checker) unary(e *syntax.Unary) *ir.Term {
	if e.Op == ir.OpNeg {
		return c.arithmetic(e.Op, e.X)
	}
	return build(e.Op, ir.Bool, c.as(e.X, ir.Bool))
}

func (c *checker) binary(e *syntax.Binary, want *ir.Type) *ir.Term {
	switch e.Op {
	case ir.OpAnd, ir.OpOr:
		return build(e.Op, ir.Bool, ir.Map(chain(e), func(x syntax.Expr) *ir.Term { return c.as(x, ir.Bool) })...)
	case ir.OpEq, ir.OpNe:
		return c.equation(e)
	case ir.OpLt, ir.OpLe, ir.OpGt, ir.OpGe, ir.OpAdd, ir.OpSub, ir.OpMul:
		return c.overloaded(e, want)
	case ir.OpQuo:
		return build(e.Op, ir.Real, c.as(e.X, ir.Real), c.as(e.Y, ir.Real))
	case ir.OpDiv, ir.OpMod:
		return build(e.Op, ir.Int, c.as(e.X, ir.Int), c.as(e.Y, ir.Int))
	default:
		return build(e.Op, ir.Bool, c.as(e.X, ir.Bool), c.as(e.Y, ir.Bool))
	}
}

// overloaded checks an operator that takes numbers, and may also take sets, sequences or enumerated values.
func (c *checker) overloaded(e *syntax.Binary, want *ir.Type) *ir.Term {
	es, compares := []syntax.Expr{e.X, e.Y}, setOperators[e.Op] == 0
	args := c.operands(e, want)
	if args[0] == nil {
		return nil
	}
	switch kind := args[0].Type.Kind; {
	case kind == ir.KindSet:
		return c.onSets(e, args[0], c.convert(e.Y, args[1], args[0].Type))
	case kind == ir.KindSeq && e.Op == ir.OpAdd:
		return build(ir.OpJoin, args[0].Type, args[0], c.convert(e.Y, args[1], args[0].Type))
	case kind == ir.KindEnum && compares:
		return build(e.Op, ir.Bool, args[0], c.convert(e.Y, args[1], args[0].Type))
	}
	args = c.numbers(es, args)
	switch {
	case args == nil:
		return nil
	case compares:
		return ir.Make(e.Op, ir.Bool, args...)
	}
	return ir.Make(e.Op, args[0].Type, args...)
}

// operands checks those of an overloaded operator. Either may be nil, after an error.
func (c *checker) operands(e *syntax.Binary, want *ir.Type) []*ir.Term {
	if !c.flexible(e.Y) && !c.flexible(e.X) {
		return []*ir.Term{c.expr(e.X, nil), c.expr(e.Y, nil)}
	}
	switch isSet := want != nil && want.Kind == ir.KindSet && setOperators[e.Op] != 0; {
	case isSet:
	case e.Op != ir.OpAdd || c.suggestsSet(e):
		want = anySet
	case want != nil && want.Kind != ir.KindSeq:
		want = nil
	}
	if args := c.alike([]syntax.Expr{e.X, e.Y}, want); args != nil {
		return args
	}
	return []*ir.Term{nil, nil}
}

// chain lists the operands of `a and b and c`.
func chain(e *syntax.Binary) []syntax.Expr {
	operands := []syntax.Expr{e.Y}
	for left, ok := e.X.(*syntax.Binary); ok && left.Op == e.Op; left, ok = e.X.(*syntax.Binary) {
		e = left
		operands = append(operands, e.Y)
	}
	operands = append(operands, e.X)
	slices.Reverse(operands)
	return operands
}

func (c *checker) equation(e *syntax.Binary) *ir.Term {
	var guide *ir.Type
	if emptiness(e.X)+emptiness(e.Y) == 2 {
		guide = ir.SeqOf(ir.Int)
	}
	args := c.alike([]syntax.Expr{e.X, e.Y}, guide)
	switch {
	case args == nil:
		return nil
	case !args[0].Has(ir.HasTemporal) && !args[1].Has(ir.HasTemporal):
		return ir.Make(e.Op, ir.Bool, args...)
	case e.Op == ir.OpEq:
		return ir.Make(ir.OpIff, ir.Bool, args...)
	}
	return ir.Make(ir.OpNot, ir.Bool, ir.Make(ir.OpIff, ir.Bool, args...))
}

func (c *checker) arithmetic(op ir.Op, es ...syntax.Expr) *ir.Term {
	args := c.numbers(es, ir.Map(es, func(e syntax.Expr) *ir.Term { return c.expr(e, nil) }))
	if args != nil {
		return ir.Make(op, args[0].Type, args...)
	}
	return nil
}

func (c *checker) notNumber(e syntax.Expr, t *ir.Term) {
	d := c.mismatch(e, t, "a number")
	switch t.Type.Kind {
	case ir.KindOpaque:
		d.Help("its values have no order and no arithmetic, only `=` and `<>`")
	case ir.KindEnum:
		d.Help("its values can be compared with each other, and have `succ` and `pred`")
	case ir.KindSet:
		d.Help("`card` counts its elements; a single element is added as `s + [x]`")
	}
}

// numbers checks that operands are all integers, or else all taken as reals. It is nil after an error.
func (c *checker) numbers(es []syntax.Expr, terms []*ir.Term) []*ir.Term {
	args, sort := make([]*ir.Term, len(es)), ir.Int
	for i, e := range es {
		switch t := terms[i]; {
		case t == nil:
		case !t.Type.Numeric():
			c.notNumber(e, t)
		case t.Type == ir.Real:
			args[i], sort = t, ir.Real
		default:
			args[i] = t
		}
	}
	if slices.Contains(args, nil) {
		return nil
	}
	for i, t := range args {
		args[i] = c.convert(es[i], t, sort)
	}
	return args
}
