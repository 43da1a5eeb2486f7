package vcgen

import "github.com/parvc/parvc/ir"

// Total gives each operation in a term a fixed result where it would fail. Invariants and ranks are
// read so: the simplifier and the solver may each give a failing operation any value, and an
// invariant that depended on that value would mean one thing as a goal and another as an assumption.
func Total(t *ir.Term) *ir.Term { return totaliser().Apply(t) }

func totaliser() *ir.Rewriter {
	r := &ir.Rewriter{Only: ir.HasOperator}
	r.Replace = func(t *ir.Term) *ir.Term {
		switch t.Op {
		case ir.OpDiv, ir.OpMod, ir.OpQuo, ir.OpSelect, ir.OpStore, ir.OpHead, ir.OpTail:
		default:
			return nil
		}
		args := ir.Map(t.Args, r.Apply)
		defined := succeeds(t.Op, args)
		if defined == ir.True {
			return nil
		}
		otherwise := args[0]
		if t.Op != ir.OpStore && t.Op != ir.OpTail {
			otherwise = ir.Simplify(ir.Declared(t).Default())
		}
		if defined == ir.False {
			return otherwise
		}
		return ir.Ite(defined, ir.Rebuild(t, args), otherwise)
	}
	return r
}

func succeeds(op ir.Op, args []*ir.Term) *ir.Term {
	zero, container := ir.Number(0), args[0].Type
	switch {
	case op == ir.OpHead || op == ir.OpTail:
		return ir.Lt(zero, ir.Len(args[0]))
	case container.Kind == ir.KindSeq:
		return ir.And(ir.Le(zero, args[1]), ir.Lt(args[1], ir.Len(args[0])))
	case container.Kind == ir.KindArray:
		return ir.Fits(args[1], container.Index)
	default:
		return ir.Not(ir.Eq(args[1], args[1].Type.Default()))
	}
}
