package frontend

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// A local is a Let that still lacks its body.
type local struct {
	let       *ir.Let
	inhabited *ir.Term // to be checked when it is declared, unless it is True
}

// locals declares groups of locals in turn. An initial value sees the earlier groups, but not its own.
func (c *checker) locals(groups []*syntax.Group) []*local {
	var locals []*local
	for _, g := range groups {
		var typ *ir.Type
		var value *ir.Term
		if g.Type != nil {
			typ = c.typ(g.Type)
		}
		if hasValue(g) {
			typ, value = c.initializer(g, typ)
			value = c.inState(g.Value, value, "an initial value")
		} else if g.Type == nil {
			c.errorf(g.Span, diag.NeedsType, "nothing says which values `?` chooses from").Help("write `%s: TYPE = ?`", g.Names[0].Text)
		}
		inhabited := c.claimInhabited(g.Names[0], typ)
		for _, name := range g.Names {
			if v := c.local(name, Variable, typ, ir.Local); typ != nil {
				locals = append(locals, &local{&ir.Let{At: ir.At(g.At), Var: v, Value: value}, inhabited})
			}
		}
	}
	return locals
}

// shadow declares the locals of one `var ... in`. They join the scope of their list afterwards, so
// that a long list does not become a long chain of scopes.
func (c *checker) shadow(groups []*syntax.Group) []*local {
	list := c.scope
	defer c.enter(list)()
	locals := c.locals(groups)
	for sym := range maps.Values(c.scope.names) {
		list.put(sym)
	}
	return locals
}

func bind(locals []*local, body ir.Stmt) ir.Stmt {
	for _, l := range slices.Backward(locals) {
		l.let.Body, body = body, l.let
		if l.inhabited != ir.True {
			body = block(l.let.At, &ir.Assert{At: l.let.At, Cond: l.inhabited}, l.let)
		}
	}
	return body
}
