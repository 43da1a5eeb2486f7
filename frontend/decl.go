package frontend

import (
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

func (c *checker) declaration(d syntax.Decl) {
	switch d := d.(type) {
	case *syntax.Section:
		for _, g := range d.Groups {
			switch d.Word {
			case syntax.Const:
				c.constantGroup(g)
			case syntax.Types:
				c.typeName(g)
			default:
				c.globalGroup(g)
			}
		}
	case *syntax.Function:
		c.functionDecl(d)
	case *syntax.Define:
		c.defineDecl(d)
	case *syntax.Procedure:
		c.procedureDecl(d)
	case *syntax.Theorem:
		c.theoremDecl(d)
	case *syntax.Clause:
		switch d.Word {
		case syntax.Axiom:
			c.axiom(d.Exprs[0])
		case syntax.Under:
			c.under = c.model(d)
		default: // the loader has dealt with `program` and `uses`
		}
	}
}

func (c *checker) axiom(e syntax.Expr) {
	if t := c.bounded(e, c.static(e, c.as(e, ir.Bool), "an axiom")); t != nil {
		c.file.Axioms = append(c.file.Axioms, ir.Clause{Term: t, Span: e.Pos()})
	}
}

// constantValue gives the type of some constants, and their value if they have one.
func (c *checker) constantValue(g *syntax.Group) (typ *ir.Type, value *ir.Term) {
	if g.Type != nil {
		typ = c.typ(g.Type)
	}
	if g.Value != nil {
		typ, value = c.initializer(g, typ)
		value = c.bounded(g.Value, c.static(g.Value, value, "a constant's value"))
	}
	return typ, value
}

func (c *checker) constantGroup(g *syntax.Group) {
	typ, value := c.constantValue(g)
	for _, name := range g.Names {
		c.constants = append(c.constants, name.Text)
		text, overridden := c.defines[name.Text]
		switch {
		case overridden && typ != nil:
			c.valued(name, typ, c.override(name, typ, text))
		case g.Value != nil:
			c.valued(name, typ, c.settle(name, typ, g.Value, value))
		default:
			c.refuseEmpty(name, typ)
			c.file.Constants = append(c.file.Constants, c.variable(name, Constant, typ, ir.Static))
		}
	}
}

// initializer checks the value of a group against its type, or takes the type from the value.
func (c *checker) initializer(g *syntax.Group, typ *ir.Type) (*ir.Type, *ir.Term) {
	if g.Type != nil {
		return typ, c.as(g.Value, typ)
	}
	value := c.expr(g.Value, nil)
	if value == nil {
		return nil, nil
	}
	return c.typeOf(value), value
}

func hasValue(g *syntax.Group) bool {
	_, arbitrary := g.Value.(*syntax.Any)
	return g.Value != nil && !arbitrary
}

func (c *checker) globalGroup(g *syntax.Group) {
	typ := c.typ(g.Type)
	var value, start *ir.Term
	if hasValue(g) {
		value = c.state(g.Value, typ, "an initial value")
		start = c.settle(g.Names[0], typ, g.Value, c.bounded(g.Value, c.atStart(value)))
	} else {
		c.claimInhabited(g.Names[0], typ)
	}
	for _, name := range g.Names {
		if v := c.variable(name, Variable, typ, ir.Global); typ != nil {
			c.file.Globals = append(c.file.Globals, ir.GlobalDecl{Var: v, Value: value})
			c.initial[v] = start
		}
	}
}

// atStart replaces each global that has an initial value by that value.
func (c *checker) atStart(t *ir.Term) *ir.Term {
	if t == nil {
		return nil
	}
	return ir.Transform(t, func(u *ir.Term) *ir.Term {
		if !u.Has(ir.HasState) {
			return u
		}
		return c.initial[u.Var]
	})
}

// params declares the parameters of anything but a procedure.
func (c *checker) params(h *syntax.Header, role ir.Role) (vars []*ir.Var, ok bool) {
	ok = true
	for _, g := range h.Params {
		if g.ByRef {
			c.errorf(g.Span, diag.WrongKind, "only a procedure has `var` parameters").Help("remove `var`")
		}
		typ := c.typ(g.Type)
		ok = ok && typ != nil
		for _, name := range g.Names {
			vars = append(vars, c.variable(name, Parameter, typ, role))
		}
	}
	return vars, ok
}

func (c *checker) functionDecl(d *syntax.Function) {
	f := &ir.Func{Name: d.Name.Text, Result: c.typ(d.Result), Span: d.Name.Span}
	leave := c.enter(c.global)
	params, ok := c.params(&d.Header, ir.Bound)
	header := c.scope
	leave()
	f.Params = params
	sym := c.declare(d.Name, &Symbol{Kind: Function, Type: f.Result, Header: &d.Header})
	if ok && f.Result != nil {
		sym.function = f
		c.file.Funcs = append(c.file.Funcs, f)
	}
	if d.Body == nil {
		c.claimInhabited(d.Name, f.Result)
		return
	}
	defer c.enter(header)()
	c.function = f
	body := c.bounded(d.Body, c.static(d.Body, c.as(d.Body, f.Result), "a function's body"))
	c.evaluated(body)
	rank := ir.Map(d.Decreases, c.functionRank)
	switch {
	case body == nil || !calls(body, f):
		f.Body = body
	case len(rank) > 0:
		f.Body, f.Decreases = body, rank
	default:
		c.errorf(d.Name.Span, diag.Unfounded, "%s calls itself, so it needs `decreases`", f.Name).
			Help("after its body, write `decreases` and an integer that each call makes smaller, and that is at least 0")
	}
}

func (c *checker) functionRank(e syntax.Expr) *ir.Term {
	t := c.bounded(e, c.static(e, c.as(e, ir.Int), "a function's rank"))
	if t != nil && calls(t, c.function) {
		c.errorf(e.Pos(), diag.Unfounded, "the rank of %[1]s cannot call %[1]s", c.function.Name).Help("build it from the parameters")
	}
	return t
}

func calls(t *ir.Term, f *ir.Func) bool {
	found := false
	ir.Walk(func(u *ir.Term) bool {
		found = found || u.Op == ir.OpCall && u.Func == f
		return !found && u.Has(ir.HasCall)
	}, t)
	return found
}
