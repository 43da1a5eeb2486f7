package frontend

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/frontend/control"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
)

// A primitive is a predeclared procedure.
type primitive struct {
	check  func(c *checker, call *syntax.Call) ir.Stmt
	result bool
}

// primitives are the predeclared procedures, by their names in lower case.
func primitives() map[string]*Symbol {
	procedure := func(p primitive, about string) *Symbol { return &Symbol{Kind: Procedure, primitive: p, About: about} }
	return map[string]*Symbol{
		"skip": procedure(plain(func(_ *checker, at ir.At) ir.Stmt { return &ir.Skip{At: at} }), "One active step that changes nothing."),
		"fence": procedure(plain(func(_ *checker, at ir.At) ir.Stmt { return &ir.Skip{At: at, Fence: true} }),
			"One active step that changes nothing, once this branch's writes have reached memory."),
		"abort": procedure(plain((*checker).abort), "Active steps that change nothing, for ever."),

		"break":    procedure(leaving(ir.Break), "Leaves the innermost loop, and takes no step."),
		"continue": procedure(leaving(ir.Continue), "Ends this round of the innermost loop, and takes no step."),
		"return":   procedure(primitive{check: (*checker).returnCall}, "Leaves the procedure, and takes no step."),

		"inc":    procedure(onInteger(control.Inc), "`inc(x)` is `x := x + 1`."),
		"dec":    procedure(onInteger(control.Dec), "`dec(x)` is `x := x - 1`."),
		"wait":   procedure(onInteger(control.Wait), "`wait(s)` is `atomic await s > 0; s := s - 1 end`."),
		"signal": procedure(onInteger(control.Signal), "`signal(s)` is `atomic s := s + 1 end`."),

		"cas": procedure(updating(control.CompareAndSwap, 2, nil),
			"`cas(x, old, new)`, in one step: if `x = old`, stores new and gives true; else gives false."),
		"exchange": procedure(updating(control.Exchange, 1, nil), "`exchange(x, new)`, in one step: stores new, and gives the former value."),
		"fetchadd": procedure(updating(control.FetchAndAdd, 1, ir.Int), "`fetchadd(x, n)`, in one step: adds n, and gives the former value."),
	}
}

// plain is a procedure without parameters.
func plain(define func(*checker, ir.At) ir.Stmt) primitive {
	return primitive{check: func(c *checker, call *syntax.Call) ir.Stmt {
		if !c.count(call, 0) {
			return standIn(call)
		}
		return define(c, ir.At(call.At))
	}}
}

func leaving(kind ir.ExitKind) primitive {
	return primitive{check: func(c *checker, call *syntax.Call) ir.Stmt { return c.exit(call, kind) }}
}

// onInteger is a procedure on one place of any integer type.
func onInteger(define func(ir.At, *ir.Term) ir.Stmt) primitive {
	return primitive{check: func(c *checker, call *syntax.Call) ir.Stmt {
		if !c.count(call, 1) {
			return standIn(call)
		}
		x := c.convert(call.Args[0], c.place(call.Args[0]), ir.Int)
		if x == nil {
			return standIn(call)
		}
		return define(ir.At(call.At), x)
	}}
}

// updating is a procedure on a place, of any type unless a sort is given, and some values of that type.
func updating(update control.Update, operands int, sort *ir.Type) primitive {
	return primitive{result: true, check: func(c *checker, call *syntax.Call) ir.Stmt {
		if !c.count(call, 1+operands) {
			return standIn(call)
		}
		x := c.place(call.Args[0])
		if sort != nil {
			x = c.convert(call.Args[0], x, sort)
		}
		if x == nil {
			c.skim(call.Args[1:])
			return standIn(call)
		}
		args := []*ir.Term{x}
		for _, e := range call.Args[1:] {
			args = append(args, c.state(e, ir.Declared(x), "an argument"))
		}
		if slices.Contains(args, nil) {
			return standIn(call)
		}
		return update.Call(ir.At(call.At), strings.ToLower(call.Name.Text), args)
	}}
}
