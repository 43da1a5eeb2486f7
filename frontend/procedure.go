package frontend

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

type procedure struct {
	*ir.Proc
	header *scope
	locals map[string][]*Symbol // parameters too, for hints to name
}

func (c *checker) procedureDecl(d *syntax.Procedure) {
	p := &procedure{Proc: &ir.Proc{Name: d.Name.Text, Span: d.Name.Span}, locals: map[string][]*Symbol{}}
	leave := c.enter(c.global)
	p.header, c.procedure = c.scope, p
	for _, g := range d.Params {
		typ := c.typ(g.Type)
		for _, name := range g.Names {
			p.Params = append(p.Params, ir.Param{Var: c.local(name, Parameter, typ, ir.Local), ByRef: g.ByRef})
		}
	}
	leave()
	sym := c.declare(d.Name, &Symbol{Kind: Procedure, Header: &d.Header, procedure: p})
	c.file.Procs = append(c.file.Procs, p.Proc)
	model := c.under
	c.later = append(c.later, func() {
		defer c.enter(p.header)()
		c.horizon, c.procedure = sym.order, p
		errors := c.errors
		p.Ensures = c.ensures(d, p)
		if d.Body != nil && len(d.Clauses(syntax.Ensures)) > 0 {
			sym.theorem = &ir.Theorem{Name: p.Name, Span: p.Span, Ensures: p.Proc, Model: model}
			if c.errors == errors {
				c.ensuresTheorem(d, p, sym.theorem)
			}
		}
		if d.Body != nil {
			c.procedureBody(d, p)
		}
	})
}

// local declares a variable that a theorem's hints may name, if it lies in a procedure's own text.
func (c *checker) local(name *syntax.Name, kind Kind, typ *ir.Type, role ir.Role) *ir.Var {
	v := c.variable(name, kind, typ, role)
	if c.procedure != nil && c.use == nil && c.frozen == nil {
		c.procedure.locals[name.Text] = append(c.procedure.locals[name.Text], c.scope.names[name.Text])
	}
	return v
}

func (c *checker) procedureBody(d *syntax.Procedure, p *procedure) {
	c.scope = &scope{outer: c.global, names: maps.Clone(p.header.names)}
	var lets []*local
	for _, s := range d.Sections {
		if s.Word != syntax.Var {
			c.unbuilt(s)
			continue
		}
		lets = append(lets, c.locals(s.Groups)...)
	}
	p.Body = bind(lets, c.stmt(d.Body))
	if !c.within(d.Name, c.meter.stmt(p.Body)) {
		p.Body = standIn(d)
	}
}

func (c *checker) ensures(d *syntax.Procedure, p *procedure) []ir.Clause {
	defer c.enter(c.scope)()
	c.frozen = map[*ir.Var]bool{}
	for _, param := range p.Params {
		c.frozen[param.Var] = !param.ByRef
	}
	return ir.Map(d.Clauses(syntax.Ensures), func(clause *syntax.Clause) ir.Clause {
		promise := c.formula(clause.Exprs[0])
		if promise.Term != nil && !promise.Term.Has(ir.NotState) {
			c.errorf(promise.Span, diag.EntryEnsures, "this `ensures` is a state expression, so it would constrain the state at the call and remove runs").
				Help("say it of the last step: `always (next(last) -> (%s)')`", syntax.Excerpt(promise.Span))
		}
		return promise
	})
}

// ensuresTheorem fills in the theorem that the `ensures` of a procedure with a body stand for. It
// reads them a second time, with a constant for each value parameter and a global for each other.
func (c *checker) ensuresTheorem(d *syntax.Procedure, p *procedure, t *ir.Theorem) {
	defer c.enter(p.header)()
	t.Globals = slices.Clip(c.file.Globals)
	call := &ir.Invoke{At: ir.At{Span: d.Name.Span}, Proc: p.Proc}
	for _, param := range p.Params {
		if param.Var.Type == nil {
			return
		}
		name := &syntax.Name{At: syntax.At{Span: param.Var.Span}, Text: param.Var.Name}
		var v *ir.Var
		if param.ByRef {
			v = c.variable(name, Parameter, param.Var.Type, ir.Global)
			t.Globals = append(t.Globals, ir.GlobalDecl{Var: v})
			c.claimInhabited(name, v.Type)
		} else {
			v = c.variable(name, Parameter, param.Var.Type, ir.Static)
			t.Params = append(t.Params, v)
		}
		call.Args = append(call.Args, v.Term())
	}
	c.system, c.expanded, c.frozen = systemOf(t.Globals), map[expansion]*ir.Term{}, map[*ir.Var]bool{}
	promises := ir.Map(d.Clauses(syntax.Ensures), func(clause *syntax.Clause) *ir.Term { return c.as(clause.Exprs[0], ir.Bool) })
	t.Givens = []ir.Clause{{Term: ir.Program(call), Span: call.Span}}
	t.Goal = ir.Clause{Term: conjoin(promises), Span: p.Ensures[0].Span}
	t.Goal.Span.End = p.Ensures[len(p.Ensures)-1].Span.End
	c.file.Theorems = append(c.file.Theorems, t)
}

// callStmt checks a name, with or without arguments, that stands as a statement.
func (c *checker) callStmt(call *syntax.Call) ir.Stmt {
	if c.find(call.Name.Text) == nil && call.Name.Text == "assume" {
		c.report(syntax.NoAssume(call.Name.Span))
		return standIn(call)
	}
	if mend := syntax.Instead(call.Name.Text); mend != "" && c.find(call.Name.Text) == nil {
		c.errorf(call.Name.Span, diag.Undeclared, "there is no `%s` statement", call.Name.Text).Help("%s", mend)
		return standIn(call)
	}
	switch sym := c.resolve(call.Name); {
	case sym == nil:
		c.skim(call.Args)
	case sym.Kind == Procedure:
		return c.invoke(call, sym)
	case sym.Kind == TypeName || sym.Kind == Theorem:
		c.wrongKind(call.Name, sym, "a statement")
	default:
		c.report(syntax.NoStatement(call.Span))
	}
	return standIn(call)
}

func (c *checker) invoke(call *syntax.Call, sym *Symbol) ir.Stmt {
	at, p := ir.At(call.At), sym.procedure
	switch {
	case p == nil && c.count(call, 0) && sym.Name == "abort":
		return c.abort(at)
	case p == nil:
		return &ir.Skip{At: at}
	case p == c.procedure:
		c.errorf(call.Span, diag.Recursion, "%s calls itself, but procedures do not recurse", p.Name).Help("repeat it with `while`")
		return standIn(call)
	case !c.count(call, len(p.Params)):
		return standIn(call)
	}
	args := make([]*ir.Term, len(p.Params))
	for i, param := range p.Params {
		if param.ByRef {
			args[i] = c.reference(call.Args[i], param.Var)
		} else {
			args[i] = c.state(call.Args[i], param.Var.Type, "an argument")
		}
	}
	if slices.Contains(args, nil) {
		return standIn(call)
	}
	return &ir.Invoke{At: at, Proc: p.Proc, Args: args}
}

func (c *checker) reference(e syntax.Expr, param *ir.Var) *ir.Term {
	t := c.place(e)
	if t == nil || param.Type == nil {
		return nil
	}
	if ir.Declared(t) != param.Type && !c.trial {
		c.mismatch(e, t, param.Type.String()).
			Help("the argument of a `var` parameter has exactly the parameter's type").Note(param.Span, "the parameter is declared here")
		return nil
	}
	return t
}

// localOf checks `Channel.b`.
func (c *checker) localOf(owner *Symbol, e *syntax.Field) *ir.Term {
	locals := owner.procedure.locals
	switch found := locals[e.Name.Text]; {
	case !c.hinting:
		c.errorf(e.Span, diag.WrongKind, "only a theorem's `invariant` and `decreases` may name a local of %s", owner.Name).
			Help("to speak of it elsewhere, make it a global")
	case len(found) == 0:
		names := slices.Sorted(maps.Keys(locals))
		suggest(c.errorf(e.Name.Span, diag.Undeclared, "%s has no local %s; its locals are: %s", owner.Name, e.Name.Text, choices(names)), e.Name.Text, names)
	case len(found) > 1:
		c.errorf(e.Span, diag.Ambiguous, "%s has more than one local named %s", owner.Name, e.Name.Text).
			Help("rename one of them").Note(found[0].Span, "one is here").Note(found[1].Span, "another is here")
	default:
		c.record(e.Name, found[0])
		return found[0].Term
	}
	return nil
}
