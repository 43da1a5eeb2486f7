package frontend

import (
	"github.com/parvc/parvc/frontend/control"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// A reach says whether an exit has something to leave.
type reach uint8

const (
	absent reach = iota
	inReach
	beyondBranch // a branch of a cobegin lies in between
)

// targets are what `break` and `continue`, and `return`, would leave.
type targets struct{ loop, body reach }

func (t targets) inBranch() targets {
	cut := func(r reach) reach {
		if r == inReach {
			return beyondBranch
		}
		return r
	}
	return targets{cut(t.loop), cut(t.body)}
}

// mayLeave reports whether an exit can stand here, and otherwise says why not.
func (c *checker) mayLeave(s syntax.Node, kind ir.ExitKind) bool {
	target, what := c.loop, "loop"
	if kind == ir.Return {
		target, what = c.body, "procedure"
	}
	switch target {
	case absent:
		c.errorf(s.Pos(), diag.BadExit, "there is no %s for this `%s` to leave", what, kind).
			Help("it leaves the innermost %s around it, but never a `define` or a formula, and no loop of a caller", what)
	case beyondBranch:
		c.errorf(s.Pos(), diag.BadExit, "`%s` may not leave a branch of a `cobegin`", kind).
			Help("let the branch set a variable, and test that after `coend`")
	default:
		return true
	}
	return false
}

// exit checks `break` or `continue`.
func (c *checker) exit(call *syntax.Call, kind ir.ExitKind) ir.Stmt {
	if !c.count(call, 0) || !c.mayLeave(call, kind) {
		return standIn(call)
	}
	return &ir.Exit{At: ir.At(call.At), Kind: kind}
}

// returnCall checks `return` and `return (e)`, which read as calls.
func (c *checker) returnCall(call *syntax.Call) ir.Stmt {
	if len(call.Args) == 0 {
		return c.returnStmt(call, nil)
	}
	if !c.count(call, 1) {
		return standIn(call)
	}
	return c.returnStmt(call, call.Args[0])
}

func (c *checker) returnStmt(s syntax.Node, e syntax.Expr) ir.Stmt {
	if !c.mayLeave(s, ir.Return) {
		return standIn(s)
	}
	at, p := ir.At{Span: s.Pos()}, c.procedure
	switch {
	case e == nil && p.Result == nil:
		return &ir.Exit{At: at, Kind: ir.Return}
	case e == nil:
		c.errorf(s.Pos(), diag.BadExit, "%s has a result, so `return` needs a value", p.Name)
	case p.Result == nil:
		c.errorf(e.Pos(), diag.BadExit, "%s has no result to return", p.Name).Help("give it one in its heading, as in `procedure %s: int;`", p.Name)
	default:
		if value := c.value(e, p.Result.Type, "a result"); value.term != nil {
			return value.before(control.Return(at, p.Result.Type, value.term))
		}
	}
	return standIn(s)
}
