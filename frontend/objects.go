package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/control"
	"github.com/parvc/parvc/frontend/operations"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

var objectKinds = map[string]ir.ObjectKind{"refines": ir.Refines, "linearizable": ir.Linearizable, "lockfree": ir.LockFree}

// An objectGoal is a goal about a concurrent object, whose theorem's program is still to be fitted to it.
type objectGoal struct {
	*ir.Object
	named    operations.Named
	names    map[*ir.Operation]*syntax.Name
	programs []ir.Stmt // of the specification
}

// goal checks a `show`. It gives nil unless that is about an object, and without errors.
func (c *checker) goal(t *ir.Theorem, e syntax.Expr) *objectGoal {
	call, sym := c.asCall(e)
	if sym == nil || sym.Kind != Predeclared || sym.builtin.form != aboutObject {
		t.Goal = c.formula(e)
		return nil
	}
	c.record(call.Name, sym)
	errors := c.errors
	g := &objectGoal{Object: &ir.Object{At: ir.At(call.At), Kind: objectKinds[sym.Name]}, named: operations.Named{}, names: map[*ir.Operation]*syntax.Name{}}
	switch {
	case g.Kind == ir.Refines:
		c.refined(g, call)
	case len(call.Args) == 0:
		c.errorf(call.Span, diag.Count, "%s takes at least 1 argument, but has none here", call.Name.Text)
	case g.Kind == ir.Linearizable:
		for _, arg := range call.Args {
			c.pair(g, arg)
		}
	default:
		for _, arg := range call.Args {
			c.operation(g, arg)
		}
	}
	if c.errors > errors {
		return nil
	}
	goal := c.bounded(e, g.Goal(g.programs...))
	if goal == nil {
		return nil
	}
	t.Goal, g.Globals = ir.Clause{Term: goal, Span: e.Pos()}, c.globalsOf(goal)
	return g
}

func (c *checker) misplacedObject(call *syntax.Call) *ir.Term {
	c.errorf(call.Span, diag.BadObject, "%s can only be the whole goal of a theorem with `run`", call.Name.Text).
		Help("give it a theorem of its own, and write it directly after `show`")
	return nil
}

func (c *checker) refined(g *objectGoal, call *syntax.Call) {
	if !c.count(call, 1) {
		return
	}
	switch spec := c.as(call.Args[0], ir.Bool); {
	case spec == nil:
	case spec.Op != ir.OpProgram:
		c.errorf(call.Args[0].Pos(), diag.BadObject, "refines needs a compound statement or a call, but %s is neither", quote(call.Args[0])).
			Help("put statements between `begin` and `end`; a formula can be the goal by itself")
	default:
		g.programs = []ir.Stmt{spec.Stmt}
	}
}

// procedureNamed checks a name that must be that of a declared procedure.
func (c *checker) procedureNamed(e syntax.Expr) (*syntax.Name, *ir.Proc) {
	name, ok := syntax.Unparen(e).(*syntax.Name)
	if !ok {
		c.errorf(e.Pos(), diag.BadObject, "%s is not the name of a procedure", quote(e)).Help("write the name alone, without arguments")
		return nil, nil
	}
	switch sym := c.resolve(name); {
	case sym == nil:
	case sym.procedure == nil:
		c.wrongKind(name, sym, "a declared procedure")
	case slices.Contains(slices.Concat(parameterTypes(sym.procedure.Proc), resultTypes(sym.procedure.Proc)), nil):
		c.errors++ // its heading has had an error
	default:
		return name, sym.procedure.Proc
	}
	return nil, nil
}

// operation adds a procedure to those that a goal names. It gives nil after an error.
func (c *checker) operation(g *objectGoal, e syntax.Expr) *ir.Proc {
	name, proc := c.procedureNamed(e)
	if proc == nil {
		return nil
	}
	if earlier := g.named[proc]; earlier != nil {
		c.errorf(name.Span, diag.BadObject, "%s is named twice", name.Text).Note(g.names[earlier].Span, "the first time is here")
		return nil
	}
	op := &ir.Operation{Name: proc.Name}
	g.Operations, g.named[proc], g.names[op] = append(g.Operations, op), op, name
	return proc
}

// pair checks `Push -> AtomicPush`.
func (c *checker) pair(g *objectGoal, e syntax.Expr) {
	arrow, ok := syntax.Unparen(e).(*syntax.Binary)
	if !ok || arrow.Op != ir.OpImplies {
		c.errorf(e.Pos(), diag.BadObject, "linearizable needs pairs of procedures, but %s is none", quote(e)).
			Help("write each operation with its specification, as in `Push -> AtomicPush`")
		return
	}
	left := c.operation(g, arrow.X)
	name, right := c.procedureNamed(arrow.Y)
	if left == nil || right == nil || !c.sameHeading(arrow, left, right) {
		return
	}
	op, at := g.named[left], ir.At(name.At)
	call := &ir.Invoke{At: at, Proc: right}
	for _, p := range right.Params {
		v := ir.NewVar(p.Var.Name, p.Var.Type, ir.Local)
		op.Params, call.Args = append(op.Params, v), append(call.Args, v.Term())
	}
	var body ir.Stmt = call
	if right.Result != nil {
		op.Result = ir.NewVar(resultName, right.Result.Type, ir.Local)
		got := control.Temporary(at, "result of "+right.Name, right.Result.Type)
		body = &ir.Receive{At: at, Call: call, Var: got, Body: &ir.Assign{At: at, Places: []*ir.Term{op.Result.Term()}, Values: []*ir.Term{got.Term()}}}
	}
	op.Spec, op.SpecName = c.vetAtomic(&ir.Atomic{At: at, Body: body}), right.Name
	g.programs = append(g.programs, op.Spec)
}

func parameterTypes(p *ir.Proc) []*ir.Type {
	return ir.Map(p.Params, func(param ir.Param) *ir.Type { return param.Var.Type })
}

func resultTypes(p *ir.Proc) []*ir.Type {
	if p.Result == nil {
		return nil
	}
	return []*ir.Type{p.Result.Type}
}

// sameHeading reports whether two procedures have the same value parameters and result, and otherwise says why not.
func (c *checker) sameHeading(pair syntax.Node, left, right *ir.Proc) bool {
	var d *diag.Diagnostic
	switch {
	case slices.ContainsFunc(slices.Concat(left.Params, right.Params), func(p ir.Param) bool { return p.ByRef }):
		d = c.errorf(pair.Pos(), diag.BadObject, "neither %s nor %s may have a `var` parameter", left.Name, right.Name).
			Help("let the object be a global, and give any value back as the result")
	case !slices.Equal(parameterTypes(left), parameterTypes(right)):
		d = c.errorf(pair.Pos(), diag.BadObject, "%s and %s must have parameters of the same types", left.Name, right.Name)
	case !slices.Equal(resultTypes(left), resultTypes(right)):
		d = c.errorf(pair.Pos(), diag.BadObject, "%s and %s must have the same type of result, or neither any", left.Name, right.Name)
	default:
		return true
	}
	d.Note(left.Span, "%s is declared here", left.Name).Note(right.Span, "%s is declared here", right.Name)
	return false
}

// globalsOf lists the globals that a formula mentions, through calls too, in the order of their declarations.
func (c *checker) globalsOf(formula *ir.Term) []*ir.Var {
	mentioned := map[*ir.Var]bool{}
	ir.Survey(func(t *ir.Term) { mentioned[t.Var] = true }, func(ir.Stmt) {}, formula)
	all := ir.Map(c.file.Globals, func(g ir.GlobalDecl) *ir.Var { return g.Var })
	return slices.DeleteFunc(all, func(v *ir.Var) bool { return !mentioned[v] })
}

// fitProgram changes the program of a `run` as a goal asks. Its index among the givens is negative if there is none.
func (c *checker) fitProgram(g *objectGoal, givens []ir.Clause, index int) {
	if index < 0 {
		c.errorf(g.Span, diag.BadObject, "%s needs a theorem with `run`", g.Kind).Help("write the clients of the object after `run`")
		return
	}
	if g.Kind == ir.Refines || givens[index].Term == nil {
		return
	}
	run := &givens[index]
	if g.Kind == ir.Linearizable {
		c.vetOwnGlobals(g, run)
	}
	c.noteUncalled(g, run.Term.Stmt)
	program, stuck := g.named.Mark(run.Term.Stmt)
	for _, call := range stuck {
		c.errorf(call.Pos(), diag.BadObject, "entering and leaving this call are steps of their own, so it cannot be inside `atomic` or a formula").
			Note(g.Span, "this goal names the procedure")
	}
	if g.Kind == ir.LockFree {
		program = operations.Unfair(program, func(s *ir.Cobegin) { c.vetFairness(s) })
		c.refuseFairBranches(g, program)
	}
	run.Term = ir.Program(program)
}

// refuseFairBranches finds the cobegins that `lockfree` cannot read as unfair: those inside a formula.
func (c *checker) refuseFairBranches(g *objectGoal, program ir.Stmt) {
	ir.Survey(func(*ir.Term) {}, func(s ir.Stmt) {
		if cobegin, ok := s.(*ir.Cobegin); ok && cobegin.Fairness != ir.Unfair {
			c.errorf(s.Pos(), diag.BadObject, "lockfree reads every `cobegin` as unfair, but this one is part of a formula").
				Help("write `unfair cobegin`, or run it as a statement").Note(g.Span, "the goal is here")
		}
	}, ir.Program(program))
}

func (c *checker) vetOwnGlobals(g *objectGoal, run *ir.Clause) {
	for _, v := range c.globalsOf(run.Term) {
		if slices.Contains(g.Globals, v) {
			c.errorf(g.Span, diag.BadObject, "the right sides need globals of their own, but the program mentions %s too", v.Name).
				Help("declare a second variable for the specification").Note(v.Span, "%s is declared here", v.Name)
		}
	}
}

func (c *checker) noteUncalled(g *objectGoal, program ir.Stmt) {
	if !slices.ContainsFunc(ir.Reachable(program), g.named.Called) {
		c.warnf(g.Span, diag.BadObject, "the program calls none of these procedures, so the goal asks for nothing")
	}
}
