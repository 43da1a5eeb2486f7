package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// split gives a step of its own to each expression of a statement that reads shared data and
// would be read in the step that follows. The parts of the statement have been translated.
func (c *cutter) split(stmt ir.Stmt, s *scope, next ir.Stmt) ir.Stmt {
	switch stmt := stmt.(type) {
	case *ir.Await:
		if isTestStep(next, stmt) || c.isIdiom(stmt, next, s) {
			return stmt
		}
		if step := c.cut("test", stmt, stmt.Cond, s); step != nil {
			return block(stmt, stmt, step)
		}
	case *ir.If:
		return c.splitIf(stmt, s)
	case *ir.While:
		return c.splitWhile(stmt, s)
	case *ir.Let:
		return c.splitLet(stmt, s)
	case *ir.For:
		return c.splitFor(stmt, s)
	case *ir.Invoke:
		p := prelude{cutter: c, stmt: stmt, scope: s}
		return p.before(p.arguments(stmt))
	case *ir.Receive:
		p := prelude{cutter: c, stmt: stmt, scope: s}
		return p.before(ir.WithChildren(stmt, []ir.Stmt{p.arguments(stmt.Call), stmt.Body}))
	}
	return stmt
}

// cut is the step in which a statement reads an expression, or nil if that reads nothing shared.
func (c *cutter) cut(what string, stmt ir.Stmt, e *ir.Term, s *scope) *ir.Skip {
	shared := slices.DeleteFunc(placesRead(e), func(place *ir.Term) bool { return !c.shared(place, false, s) })
	if len(shared) == 0 {
		return nil
	}
	span := c.spanOf(e, stmt)
	if what == "test" {
		span.Start = stmt.Pos().Start
	}
	c.legend.Cuts = append(c.legend.Cuts, ir.Cut{What: what, Span: span, Reads: ir.Map(shared, func(place *ir.Term) *ir.Var { return s.resolve(place).cell.Var })})
	return skipAt(span)
}

func skipAt(span source.Span) *ir.Skip { return &ir.Skip{At: ir.At{Span: span}} }

// isTestStep reports whether s is, or starts with, the step that the `+` form of a test takes.
func isTestStep(s, test ir.Stmt) bool {
	switch s := s.(type) {
	case *ir.Block:
		return len(s.Stmts) > 0 && isTestStep(s.Stmts[0], test)
	case *ir.Catch:
		return isTestStep(s.Body, test)
	case *ir.Skip:
		return s.Span.File == test.Pos().File && s.Span.Start == test.Pos().Start
	default:
		return false
	}
}

// isIdiom recognises the dissertation's semaphore: the next statement assigns all the shared places that an `await` tests.
func (c *cutter) isIdiom(test *ir.Await, next ir.Stmt, s *scope) bool {
	if label, ok := next.(*ir.Label); ok {
		next = label.Body
	}
	assign, ok := next.(*ir.Assign)
	if !ok {
		return false
	}
	tested := outermostPlaces(test.Cond)
	assigned := func(place *ir.Term) bool { return slices.Contains(assign.Places, place) }
	exposed := func(place *ir.Term) bool { return !assigned(place) && c.readsShared(place, s) }
	return slices.ContainsFunc(tested, assigned) && !slices.ContainsFunc(tested, exposed)
}

func (c *cutter) splitIf(stmt *ir.If, s *scope) ir.Stmt {
	if isTestStep(stmt.Then, stmt) && isTestStep(stmt.Else, stmt) {
		return stmt
	}
	step := c.cut("test", stmt, stmt.Cond, s)
	if step == nil {
		return stmt
	}
	return ir.WithChildren(stmt, []ir.Stmt{block(stmt, step, stmt.Then), block(stmt, step, stmt.Else)})
}

func (c *cutter) splitWhile(stmt *ir.While, s *scope) ir.Stmt {
	if isTestStep(stmt.Body, stmt) {
		return stmt
	}
	step := c.cut("test", stmt, stmt.Cond, s)
	if step == nil {
		return stmt
	}
	return block(stmt, ir.WithChildren(stmt, []ir.Stmt{block(stmt, step, stmt.Body)}), step)
}

func (c *cutter) splitLet(stmt *ir.Let, s *scope) ir.Stmt {
	if len(operands(stmt)) == 0 {
		return stmt
	}
	what := "initial value"
	if stmt.Var.Role == ir.Counter { // a result, a selector, or what a `for` goes through
		what = "value"
	}
	step := c.cut(what, stmt, stmt.Value, s)
	if step == nil {
		return stmt
	}
	return ir.WithChildren(stmt, []ir.Stmt{block(stmt, step, stmt.Body)})
}

func (c *cutter) splitFor(stmt *ir.For, s *scope) ir.Stmt {
	p := prelude{cutter: c, stmt: stmt, scope: s}
	loop := *stmt
	loop.From = p.keep("bound", stmt.From, stmt.From.Type)
	loop.To = p.keep("bound", stmt.To, stmt.To.Type)
	return p.before(&loop)
}

func (p *prelude) arguments(stmt *ir.Invoke) *ir.Invoke {
	call := *stmt
	call.Args = slices.Clone(stmt.Args)
	for i, param := range stmt.Proc.Params {
		if param.ByRef {
			call.Args[i] = withIndexes(stmt.Args[i], func(index *ir.Term) *ir.Term { return p.keep("argument", index, index.Type) })
		} else {
			call.Args[i] = p.keep("argument", stmt.Args[i], param.Var.Type)
		}
	}
	return &call
}

// A prelude is the locals in which a statement keeps what it has read in earlier steps.
type prelude struct {
	*cutter
	stmt  ir.Stmt
	scope *scope
	lets  []*ir.Let // each has its step for a body
}

// keep gives what stands for an expression once it has been read.
func (p *prelude) keep(what string, e *ir.Term, typ *ir.Type) *ir.Term {
	step := p.cut(what, p.stmt, e, p.scope)
	if step == nil {
		return e
	}
	v := p.newRegister(e, typ)
	p.lets = append(p.lets, &ir.Let{At: step.At, Var: v, Value: e, Body: step})
	return v.Term()
}

// before puts the reads in front of the statement that uses them.
func (p *prelude) before(user ir.Stmt) ir.Stmt {
	if len(p.lets) == 0 {
		return p.stmt
	}
	p.prepared[user] = true
	for _, let := range slices.Backward(p.lets) {
		let.Body = block(user, let.Body, user)
		user = let
	}
	return user
}
