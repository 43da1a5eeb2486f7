package vcgen

import "github.com/parvc/parvc/ir"

// Total gives each operation in a term a fixed result where it would fail. Invariants and ranks are
// read so: the simplifier and the solver may each give a failing operation any value, and an
// invariant that depended on that value would mean one thing as a goal and another as an assumption.
func Total(t *ir.Term) *ir.Term { return totaliser().Apply(t) }

func totaliser() *ir.Rewriter {
	r := &ir.Rewriter{Only: ir.HasOperator}
	r.Replace = func(t *ir.Term) *ir.Term {
		if !t.Op.Partial() {
			return nil
		}
		args := ir.Map(t.Args, r.Apply)
		defined := ir.Precondition(t, args)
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
