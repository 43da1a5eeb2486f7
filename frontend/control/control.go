// Package control defines the statements that need no rule of their own by those of the ir: `loop`,
// `repeat`, `case`, `for` over a sequence or an enumeration, `return`, the predeclared procedures and
// the rank check of a recursive call. It takes parts that are checked, and gives a statement with
// the source's spans that takes the same steps as the language says.
package control

import (
	"github.com/parvc/parvc/ir"
)

func block(at ir.At, stmts ...ir.Stmt) *ir.Block { return &ir.Block{At: at, Stmts: stmts} }

// Temporary makes a local that nothing can change.
func Temporary(at ir.At, name string, t *ir.Type) *ir.Var {
	v := ir.NewVar(name, t, ir.Counter)
	v.Span = at.Span
	return v
}

// Fail is a check that never holds.
func Fail(at ir.At, message string) ir.Stmt {
	return &ir.Assert{At: at, Cond: ir.False, Message: message}
}

// Return reads a value as a local's initial value is read, and leaves the procedure with it.
func Return(at ir.At, t *ir.Type, value *ir.Term) ir.Stmt {
	result := Temporary(at, "result", t)
	return &ir.Let{At: at, Var: result, Value: value, Body: &ir.Exit{At: at, Kind: ir.Return, Value: result.Term()}}
}

// An Arm is a part of a `case`.
type Arm struct {
	Values []*ir.Term
	Body   ir.Stmt
}

// Case reads its selector once, and takes the first arm with that value:
//
//	var s = selector in if s = a or s = b then A else if ... else otherwise
func Case(head ir.At, s *ir.Var, selector *ir.Term, arms []Arm, otherwise ir.Stmt) ir.Stmt {
	return &ir.Let{At: head, Var: s, Value: selector, Body: firstArm(head, s, arms, otherwise)}
}

// firstArm halves many arms, since each arm of a chain is lowered once more for each test before it.
func firstArm(head ir.At, s *ir.Var, arms []Arm, otherwise ir.Stmt) ir.Stmt {
	const longestChain = 32
	if len(arms) == 0 {
		return otherwise
	}
	taken := 1
	if len(arms) > longestChain {
		taken = len(arms) / 2
	}
	var matches []*ir.Term
	for _, arm := range arms[:taken] {
		matches = append(matches, ir.Map(arm.Values, func(v *ir.Term) *ir.Term { return ir.Make(ir.OpEq, ir.Bool, s.Term(), v) })...)
	}
	cond := matches[0]
	if len(matches) > 1 {
		cond = ir.Make(ir.OpOr, ir.Bool, matches...)
	}
	then := firstArm(head, s, arms[:taken-1], arms[taken-1].Body)
	return &ir.If{At: head, Cond: cond, Then: then, Else: firstArm(head, s, arms[taken:], otherwise)}
}

// Returning has the runs of a call that never end, and those that end with a given result.
func Returning(call *ir.Invoke, result *ir.Var) ir.Stmt {
	v := Temporary(call.At, "result of "+call.Proc.Name, result.Type)
	agrees := ir.Make(ir.OpAnd, ir.Bool, ir.Last, ir.Make(ir.OpEq, ir.Bool, v.Term(), result.Term()))
	return &ir.Receive{At: call.At, Call: call, Var: v, Body: &ir.Spec{At: call.At, Formula: agrees}}
}
