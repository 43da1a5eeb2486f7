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

func (c *checker) binary(e *syntax.Binary) *ir.Term {
	switch e.Op {
	case ir.OpAnd, ir.OpOr:
		return build(e.Op, ir.Bool, ir.Map(chain(e), func(x syntax.Expr) *ir.Term { return c.as(x, ir.Bool) })...)
	case ir.OpEq, ir.OpNe:
		return c.equation(e)
	case ir.OpLt, ir.OpLe, ir.OpGt, ir.OpGe:
		if args := c.numbers(e.X, e.Y); args != nil {
			return ir.Make(e.Op, ir.Bool, args...)
		}
		return nil
	case ir.OpAdd, ir.OpSub, ir.OpMul:
		return c.arithmetic(e.Op, e.X, e.Y)
	case ir.OpQuo:
		return build(e.Op, ir.Real, c.as(e.X, ir.Real), c.as(e.Y, ir.Real))
	case ir.OpDiv, ir.OpMod:
		return build(e.Op, ir.Int, c.as(e.X, ir.Int), c.as(e.Y, ir.Int))
	default:
		return build(e.Op, ir.Bool, c.as(e.X, ir.Bool), c.as(e.Y, ir.Bool))
	}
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
	if args := c.numbers(es...); args != nil {
		return ir.Make(op, args[0].Type, args...)
	}
	return nil
}

// numbers checks operands that are all integers, or else all taken as reals. It is nil after an error.
func (c *checker) numbers(es ...syntax.Expr) []*ir.Term {
	args, sort := make([]*ir.Term, len(es)), ir.Int
	for i, e := range es {
		switch t := c.expr(e, nil); {
		case t == nil:
		case !t.Type.Numeric():
			if d := c.mismatch(e, t, "a number"); t.Type.Kind == ir.KindEnum || t.Type.Kind == ir.KindOpaque {
				d.Help("its values have no order and no arithmetic, only `=` and `<>`")
			}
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
