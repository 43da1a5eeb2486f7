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
	value     operand  // the call that runs first, if this is the first of its group
	inhabited *ir.Term // to be checked when it is declared, unless it is True
}

// locals declares groups of locals in turn. An initial value sees the earlier groups, but not its own.
func (c *checker) locals(groups []*syntax.Group) []*local {
	var locals []*local
	for _, g := range groups {
		var typ *ir.Type
		var value operand
		if g.Type != nil {
			typ = c.typ(g.Type)
		}
		if hasValue(g) {
			typ, value = c.initialValue(g, typ)
		} else if g.Type == nil {
			c.errorf(g.Span, diag.NeedsType, "nothing says which values `?` chooses from").Help("write `%s: TYPE = ?`", g.Names[0].Text)
		}
		inhabited := c.claimInhabited(g.Names[0], typ)
		for _, name := range g.Names {
			if v := c.local(name, Variable, typ, ir.Local); typ != nil {
				locals = append(locals, &local{&ir.Let{At: ir.At(g.At), Var: v, Value: value.term}, value, inhabited})
				value.call = nil
			}
		}
	}
	return locals
}

// initialValue is initializer for a local, whose value may be the result of a call.
func (c *checker) initialValue(g *syntax.Group, typ *ir.Type) (*ir.Type, operand) {
	value, isCall := c.result(g.Value)
	switch {
	case !isCall:
		typ, value.term = c.initializer(g, typ)
		value.term = c.inState(g.Value, value.term, "an initial value")
	case g.Type != nil:
		value.term = c.convert(g.Value, value.term, typ)
	case value.term != nil:
		typ = c.typeOf(value.term)
	}
	return typ, value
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
		body = l.value.before(body)
	}
	return body
}
