package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/control"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// callStmt checks a name, with or without arguments, that stands as a statement.
func (c *checker) callStmt(call *syntax.Call) ir.Stmt {
	if c.find(call.Name.Text) == nil && call.Name.Text == "assume" {
		c.report(syntax.NoAssume(call.Name.Span))
		return standIn(call)
	}
	if syntax.Instead(call.Name.Text) != "" && c.find(call.Name.Text) == nil {
		c.report(syntax.NoSuchStatement(call.Name.Span, diag.Undeclared))
		return standIn(call)
	}
	switch sym := c.resolve(call.Name); {
	case sym == nil:
		c.skim(call.Args)
	case sym.Kind == Procedure:
		s := c.invoke(call, sym)
		return c.ranked(s, s)
	case sym.Kind == Define && (sym.macro == nil || sym.macro.statement):
		if t := c.expand(call, sym, nil); t != nil && t.Op == ir.OpProgram {
			return t.Stmt
		}
	case sym.Kind == TypeName || sym.Kind == Theorem:
		c.wrongKind(call.Name, sym, "a statement")
	default:
		c.report(syntax.NoStatement(call.Span))
	}
	return standIn(call)
}

// asCall is e as a name with arguments, and what that name stands for; or nil.
func (c *checker) asCall(e syntax.Expr) (*syntax.Call, *Symbol) {
	switch e := syntax.Unparen(e).(type) {
	case *syntax.Name:
		return &syntax.Call{At: e.At, Name: e}, c.find(e.Text)
	case *syntax.Call:
		return e, c.find(e.Name.Text)
	}
	return nil, nil
}

// isStatement reports whether e is a compound statement or a call, or a define that names one.
func (c *checker) isStatement(e syntax.Expr) bool {
	if call, sym := c.asCall(e); call != nil {
		return sym != nil && (sym.Kind == Procedure || sym.macro != nil && sym.macro.statement)
	}
	_, compound := syntax.Unparen(e).(syntax.Stmt)
	return compound
}

// program checks a statement that stands as a formula, which no exit can leave.
func (c *checker) program(check func() ir.Stmt) *ir.Term {
	defer c.enter(c.scope)()
	c.targets = targets{}
	return ir.Program(check())
}

// callFormula checks a call that stands in an expression.
func (c *checker) callFormula(call *syntax.Call, sym *Symbol, want *ir.Type) *ir.Term {
	if sym.hasResult() && (c.inProgram || want != ir.Bool) {
		c.errorf(call.Span, diag.MisplacedCall, "a call of %s takes steps, so it cannot be part of a larger expression or statement", call.Name.Text).
			Help("let it be the whole right side of a single assignment, an initial value, a result, or a whole test; for `a and F`, nest two `if`s")
		return nil
	}
	return c.program(func() ir.Stmt { return c.invoke(call, sym) })
}

func (sym *Symbol) hasResult() bool {
	return sym != nil && (sym.primitive.result || sym.procedure != nil && sym.procedure.Result != nil)
}

func (c *checker) invoke(call *syntax.Call, sym *Symbol) ir.Stmt {
	p := sym.procedure
	if p == nil {
		return sym.primitive.check(c, call)
	}
	if p == c.procedure && !c.mayRecur(call) || !c.count(call, len(p.Params)) {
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
	p.Recursive = p.Recursive || p == c.procedure
	return &ir.Invoke{At: ir.At(call.At), Proc: p.Proc, Args: args, Recursive: p == c.procedure}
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

// mayRecur reports whether the procedure at hand may call itself here, and otherwise says why not.
func (c *checker) mayRecur(call *syntax.Call) bool {
	switch p := c.procedure; {
	case c.body == absent:
		c.errorf(call.Span, diag.Recursion, "%s may call itself only as a statement of its body, and not in a formula", p.Name)
	case p.rank == nil:
		c.errorf(call.Span, diag.Recursion, "%s calls itself, so it needs `decreases`", p.Name).
			Help("after its heading, write `decreases`, an integer that each call makes smaller and that is at least 0, and `;`")
	default:
		return true
	}
	return false
}

// ranked is use, which makes a call, behind the check of the rank if the call is recursive.
func (c *checker) ranked(call, use ir.Stmt) ir.Stmt {
	if invoke, ok := call.(*ir.Invoke); ok && invoke.Recursive {
		return c.procedure.rank.Check(invoke, use)
	}
	return use
}

// An operand is an expression of a statement, which may be the result of a call that runs first.
type operand struct {
	term *ir.Term // nil after an error
	call func(use ir.Stmt) ir.Stmt
}

// before is the statement that uses the operand, after the call.
func (o operand) before(use ir.Stmt) ir.Stmt {
	if o.call == nil {
		return use
	}
	return o.call(use)
}

// result checks e if it is a call of a procedure with a result, and reports whether it is.
func (c *checker) result(e syntax.Expr) (operand, bool) {
	call, sym := c.asCall(e)
	if !sym.hasResult() {
		return operand{}, false
	}
	c.record(call.Name, sym)
	invoke, ok := c.invoke(call, sym).(*ir.Invoke)
	if !ok || invoke.Proc.Result.Type == nil {
		return operand{}, true
	}
	v := control.Temporary(invoke.At, "result of "+invoke.Proc.Name, invoke.Proc.Result.Type)
	return operand{v.Term(), func(use ir.Stmt) ir.Stmt {
		return c.ranked(invoke, &ir.Receive{At: invoke.At, Call: invoke, Var: v, Body: use})
	}}, true
}

// value is state, for a place where a call may stand.
func (c *checker) value(e syntax.Expr, typ *ir.Type, what string) operand {
	o, isCall := c.result(e)
	if !isCall {
		return operand{term: c.state(e, typ, what)}
	}
	o.term = c.convert(e, o.term, typ)
	return o
}

// test checks the condition of an `if`, a `while` or an `until`: a call may also stand after `not`.
func (c *checker) test(e syntax.Expr) operand {
	if not, ok := syntax.Unparen(e).(*syntax.Unary); ok && not.Op == ir.OpNot {
		if _, sym := c.asCall(not.X); sym.hasResult() {
			o := c.value(not.X, ir.Bool, "a condition")
			o.term = build(ir.OpNot, ir.Bool, o.term)
			return o
		}
	}
	return c.value(e, ir.Bool, "a condition")
}
