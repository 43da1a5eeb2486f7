package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// guardRefusesAll reports whether the body of an `atomic` starts with choices, and a guard that no values of
// them pass. As a quantifier that can be settled even where there are too many to try.
func (t *try) guardRefusesAll(body ir.Stmt) bool {
	guard := t.firstGuard([]ir.Stmt{body})
	if guard == nil || guard.Op != ir.OpExists {
		return false
	}
	passable, s := t.checking().eval(guard)
	return s == nil && !passable.isTrue()
}

// firstGuard is nil unless the statements reach an `await` by nothing but `?`.
func (t *try) firstGuard(stmts []ir.Stmt) *ir.Term {
	if len(stmts) == 0 {
		return nil
	}
	chosen, rest := (*ir.Var)(nil), stmts[1:]
	switch s := stmts[0].(type) {
	case *ir.Await:
		return s.Cond
	case *ir.Block:
		return t.firstGuard(slices.Concat(s.Stmts, rest))
	case *ir.Let:
		if s.Value == nil {
			chosen, rest = s.Var, slices.Concat([]ir.Stmt{s.Body}, rest)
		}
	case *ir.Assign:
		if len(s.Places) == 1 && s.Values[0] == nil && s.Places[0].Op == ir.OpVar && !t.env.aliases(s.Places[0].Var) {
			chosen = s.Places[0].Var
		}
	}
	if chosen == nil {
		return nil
	}
	guard := t.firstGuard(rest)
	if guard == nil {
		return nil
	}
	x := ir.NewVar(chosen.Name, chosen.Type, ir.Bound)
	return ir.MakeBinder(ir.OpExists, x, ir.Bindings{chosen.Term(): x.Term()}.Replace(guard))
}

// aliases reports whether a `var` parameter in the chain is x, or stands for a part of it.
func (b *binding) aliases(x *ir.Var) bool {
	return b != nil && (b.root != nil && (b.v == x || b.root == x) || b.up.aliases(x))
}
