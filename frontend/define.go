package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// A macro is a `define`. Each use checks the body afresh, in the scope of the declaration and with
// the parameters standing for the arguments' terms. That is hygienic, and reaches into statements.
type macro struct {
	body      syntax.Expr
	params    []*ir.Var
	header    *scope
	flexible  bool // it takes its type from where it stands
	statement bool // it may stand as one
}

// An expansion is a use of a macro without parameters.
type expansion struct {
	macro *macro
	want  *ir.Type // nil unless it is flexible
}

// defineDecl tries the body on stand-ins, so that a mistake is reported once, and even with no use.
func (c *checker) defineDecl(d *syntax.Define) {
	errors := c.errors
	sym := &Symbol{Kind: Define, Header: &d.Header}
	leave := c.enter(c.global)
	params, ok := c.params(&d.Header, ir.Local)
	m := &macro{body: d.Body, params: params, header: c.scope, flexible: c.flexible(d.Body), statement: c.isStatement(d.Body)}
	c.trial, c.scope = true, &scope{outer: m.header}
	if t := c.expr(d.Body, nil); t != nil && !m.flexible {
		sym.Type = ir.Declared(t)
	}
	leave()
	if ok && c.errors == errors {
		sym.macro = m
	}
	c.declare(d.Name, sym)
}

// dependsOnUse reports whether other arguments, or another context, could make a diagnostic untrue.
func dependsOnUse(d *diag.Diagnostic) bool {
	return d.Severity == diag.Warning || d.Code == diag.NotStatic || d.Code == diag.NeedsType
}

func (c *checker) expand(call *syntax.Call, sym *Symbol, want *ir.Type) *ir.Term {
	m := sym.macro
	if m == nil {
		return nil
	}
	args := c.arguments(call, typesOf(m.params))
	if !m.flexible {
		want = nil
	}
	switch key := (expansion{m, want}); {
	case args == nil || c.trial && sym.Type == nil:
		return nil
	case c.trial: // nested uses would make the trials of a file take exponential time
		return ir.NewVar(sym.Name, sym.Type, ir.Local).Term()
	case len(args) > 0:
		return c.instantiate(call.Name, sym, args, want)
	case c.expanded[key] == nil:
		c.expanded[key] = c.instantiate(call.Name, sym, nil, want)
		fallthrough
	default:
		return c.expanded[key]
	}
}

func (c *checker) instantiate(use *syntax.Name, sym *Symbol, args []*ir.Term, want *ir.Type) *ir.Term {
	defer c.enter(sym.macro.header)()
	for i, p := range sym.macro.params {
		c.scope.put(&Symbol{Name: p.Name, Kind: Parameter, Span: p.Span, Type: p.Type, Term: args[i]})
	}
	c.horizon, c.unit, c.hinting = sym.order-1, sym.unit, false
	if c.use == nil {
		c.use = use
	}
	return c.expr(sym.macro.body, want)
}

func typesOf(vars []*ir.Var) []*ir.Type {
	return ir.Map(vars, func(v *ir.Var) *ir.Type { return v.Type })
}

// arguments checks the arguments of a call against types. It is nil after an error, and else never.
func (c *checker) arguments(call *syntax.Call, types []*ir.Type) []*ir.Term {
	if !c.count(call, len(types)) {
		return nil
	}
	args := make([]*ir.Term, len(types))
	for i, typ := range types {
		args[i] = c.as(call.Args[i], typ)
	}
	if slices.Contains(args, nil) {
		return nil
	}
	return args
}

func (c *checker) count(call *syntax.Call, wanted int) bool {
	if len(call.Args) == wanted {
		return true
	}
	d := c.errorf(call.Span, diag.Count, "%s takes %s, but has %d here", call.Name.Text, plural(wanted, "argument"), len(call.Args))
	if sym := c.find(call.Name.Text); sym.Span.Known() {
		d.Note(sym.Span, "%s is declared here", sym.Name)
	}
	return false
}
