package frontend

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/frontend/control"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
)

func (c *checker) caseStmt(s *syntax.Case) ir.Stmt {
	head := through(s, s.Selector)
	selector := c.inState(s.Selector, c.expr(s.Selector, nil), "the selector of a `case`")
	var typ *ir.Type
	if selector != nil {
		typ = c.withRecords(ir.Declared(selector))
	}
	ok := selector != nil
	arms := ir.Map(s.Arms, func(arm *syntax.Arm) control.Arm {
		values := ir.Map(arm.Values, func(e syntax.Expr) *ir.Term { return c.state(e, typ, "the value of an arm") })
		ok = ok && !slices.Contains(values, nil)
		return control.Arm{Values: values, Body: c.stmt(arm.Body)}
	})
	otherwise := control.Fail(head, fmt.Sprintf("the `case` has no arm for the value of %s", syntax.Excerpt(s.Selector.Pos())))
	if s.Else != nil {
		otherwise = c.stmts(ir.At(s.Else.At), s.Else.Stmts)
	}
	if !ok {
		return standIn(s)
	}
	return control.Case(head, control.Temporary(head, syntax.Excerpt(s.Selector.Pos()), typ), selector, arms, otherwise)
}
