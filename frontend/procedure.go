package frontend

import (
	"cmp"
	"maps"
	"slices"

	"github.com/parvc/parvc/frontend/control"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// resultName is what an `ensures` calls the result.
const resultName = "result"

type procedure struct {
	*ir.Proc
	header *scope
	rank   *control.Rank        // nil without `decreases`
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
	sym := &Symbol{Kind: Procedure, Header: &d.Header, procedure: p}
	if d.Result != nil {
		c.scope = c.global // the values of an enumeration are for the callers too
		sym.Type = c.typ(d.Result)
		c.claimInhabited(d.Name, sym.Type)
		p.Result = ir.NewVar(resultName, sym.Type, ir.Counter)
		p.Result.Span = d.Result.Pos()
	}
	leave()
	c.declare(d.Name, sym)
	c.file.Procs = append(c.file.Procs, p.Proc)
	model := c.under
	c.later = append(c.later, func() {
		defer c.enter(p.header)()
		c.horizon, c.unit, c.procedure = sym.order, sym.unit, p
		errors := c.errors
		p.Ensures, p.rank = c.ensures(d, p), c.rank(d)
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

// rank checks the `decreases` of a procedure. It is nil if there is none.
func (c *checker) rank(d *syntax.Procedure) *control.Rank {
	var clauses []ir.Clause
	for _, clause := range d.Clauses(syntax.Decreases) {
		for _, e := range clause.Exprs {
			t := c.bounded(e, c.state(e, ir.Int, "a procedure's rank"))
			clauses = append(clauses, ir.Clause{Term: cmp.Or(t, ir.Number(0)), Span: e.Pos()})
		}
	}
	if clauses == nil {
		return nil
	}
	return control.NewRank(clauses)
}

func (c *checker) procedureBody(d *syntax.Procedure, p *procedure) {
	c.scope = &scope{outer: c.global, names: maps.Clone(p.header.names)}
	c.body, c.inProgram = inReach, true
	errors := c.errors
	var lets []*local
	for _, s := range d.Sections {
		switch s.Word {
		case syntax.Const:
			c.localConstants(s.Groups)
		case syntax.Types:
			c.localTypes(s.Groups)
		default:
			lets = append(lets, c.locals(s.Groups)...)
		}
	}
	body := c.stmt(d.Body)
	if p.Result != nil {
		end := ir.At(d.Body.At)
		end.Span.Start = end.Span.End - len("end")
		body = block(ir.At(d.Body.At), body, control.Fail(end, p.Name+" reaches its end without `return`"))
	}
	p.Body = bind(lets, body)
	if !c.within(d.Name, c.meter.stmt(p.Body)) {
		p.Body = standIn(d)
	}
	if p.Recursive && c.errors == errors {
		p.Body = p.rank.Around(p.Body)
		c.vetRecursion(p.Proc)
	}
}

// localConstants declares those of a procedure, which have values that no `-D` replaces.
func (c *checker) localConstants(groups []*syntax.Group) {
	for _, g := range groups {
		typ, value := c.constantValue(g)
		if g.Value == nil {
			c.errorf(g.Span, diag.NotStatic, "a procedure's constant needs a value").Help("give it one, or declare it before the procedure")
		}
		for _, name := range g.Names {
			c.declare(name, &Symbol{Kind: Constant, Type: typ, Term: c.settle(name, typ, g.Value, value)})
		}
	}
}

func (c *checker) localTypes(groups []*syntax.Group) {
	for _, g := range groups {
		c.typeName(g)
	}
}

func (c *checker) ensures(d *syntax.Procedure, p *procedure) []ir.Clause {
	defer c.enter(c.scope)()
	c.frozen = map[*ir.Var]bool{}
	for _, param := range p.Params {
		c.frozen[param.Var] = !param.ByRef
	}
	if p.Result != nil {
		c.frozen[p.Result] = true
		c.nameResult(p, p.Result)
	}
	return ir.Map(d.Clauses(syntax.Ensures), func(clause *syntax.Clause) ir.Clause {
		promise := c.formula(clause.Exprs[0])
		if promise.Term != nil && !promise.Term.Has(ir.NotState) {
			d := c.errorf(promise.Span, diag.EntryEnsures, "this `ensures` is a state expression, so it would constrain the state at the call and remove runs").
				Help("say it of the last step: `always (next(last) -> (%s)')`", syntax.Excerpt(promise.Span))
			if p.Result != nil && ir.Mentions(promise.Term, p.Result) {
				d.Help("say it of the end: `finally(%s)`", syntax.Excerpt(promise.Span))
			}
		}
		return promise
	})
}

// nameResult lets `result` stand for v, unless a parameter has that name.
func (c *checker) nameResult(p *procedure, v *ir.Var) {
	if p.header.names[resultName] != nil {
		return
	}
	sym := &Symbol{Name: resultName, Kind: Parameter, Span: p.Result.Span, Type: v.Type}
	if v.Type != nil {
		sym.Term = v.Term()
	}
	c.scope.put(sym)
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
	var program ir.Stmt = call
	if p.Result != nil && p.Result.Type != nil {
		t.Result = ir.NewVar(resultName, p.Result.Type, ir.Static)
		t.Params = append(t.Params, t.Result)
		c.nameResult(p, t.Result)
		program = control.Returning(call, t.Result)
	}
	c.system, c.expanded, c.frozen = systemOf(t.Globals), map[expansion]*ir.Term{}, map[*ir.Var]bool{}
	promises := ir.Map(d.Clauses(syntax.Ensures), func(clause *syntax.Clause) *ir.Term { return c.as(clause.Exprs[0], ir.Bool) })
	t.Givens = []ir.Clause{{Term: ir.Program(program), Span: call.Span}}
	t.Goal = ir.Clause{Term: conjoin(promises), Span: p.Ensures[0].Span}
	t.Goal.Span.End = p.Ensures[len(p.Ensures)-1].Span.End
	c.file.Theorems = append(c.file.Theorems, t)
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
