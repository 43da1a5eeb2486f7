package control

import "github.com/parvc/parvc/ir"

func assign(at ir.At, place, value *ir.Term) ir.Stmt {
	return &ir.Assign{At: at, Places: []*ir.Term{place}, Values: []*ir.Term{value}}
}

// Inc is `x := x + 1`.
func Inc(at ir.At, x *ir.Term) ir.Stmt {
	return assign(at, x, ir.Make(ir.OpAdd, ir.Int, x, ir.Number(1)))
}

// Dec is `x := x - 1`.
func Dec(at ir.At, x *ir.Term) ir.Stmt {
	return assign(at, x, ir.Make(ir.OpSub, ir.Int, x, ir.Number(1)))
}

// Wait is `atomic await s > 0; s := s - 1 end`.
func Wait(at ir.At, s *ir.Term) ir.Stmt {
	positive := &ir.Await{At: at, Cond: ir.Make(ir.OpGt, ir.Bool, s, ir.Number(0))}
	return &ir.Atomic{At: at, Body: block(at, positive, Dec(at, s))}
}

// Signal is `atomic s := s + 1 end`.
func Signal(at ir.At, s *ir.Term) ir.Stmt { return &ir.Atomic{At: at, Body: Inc(at, s)} }

// An Update is the body of an `atomic` that reads and writes x, and has a result.
type Update func(at ir.At, x *ir.Var, operands []*ir.Term) (body ir.Stmt, result *ir.Type)

// CompareAndSwap is `if x = old then begin x := new; return true end else return false`.
func CompareAndSwap(at ir.At, x *ir.Var, operands []*ir.Term) (ir.Stmt, *ir.Type) {
	return &ir.If{
		At: at, Cond: ir.Make(ir.OpEq, ir.Bool, x.Term(), operands[0]),
		Then: block(at, assign(at, x.Term(), operands[1]), Return(at, ir.Bool, ir.True)),
		Else: Return(at, ir.Bool, ir.False),
	}, ir.Bool
}

// Exchange is `var former = x in x := new; return former`.
func Exchange(at ir.At, x *ir.Var, operands []*ir.Term) (ir.Stmt, *ir.Type) {
	former := Temporary(at, "former", x.Type)
	leave := &ir.Exit{At: at, Kind: ir.Return, Value: former.Term()}
	return &ir.Let{At: at, Var: former, Value: x.Term(), Body: block(at, assign(at, x.Term(), operands[0]), leave)}, x.Type
}

// FetchAndAdd is `exchange(x, x + n)`.
func FetchAndAdd(at ir.At, x *ir.Var, operands []*ir.Term) (ir.Stmt, *ir.Type) {
	return Exchange(at, x, []*ir.Term{ir.Make(ir.OpAdd, ir.Int, x.Term(), operands[0])})
}

// Call makes a procedure for one call of an update, whose first argument is the place. Its parameters
// are named after the arguments, so that a failing check speaks of those. An operand is checked
// against the place's type only if it is stored.
func (update Update) Call(at ir.At, name string, args []*ir.Term) *ir.Invoke {
	x := ir.NewVar(args[0].String(), ir.Declared(args[0]), ir.Local)
	proc := &ir.Proc{Name: name, Span: at.Span, Predeclared: true, Params: []ir.Param{{Var: x, ByRef: true}}}
	var operands []*ir.Term
	for _, arg := range args[1:] {
		operand := ir.NewVar(arg.String(), ir.Declared(arg), ir.Local)
		proc.Params, operands = append(proc.Params, ir.Param{Var: operand}), append(operands, operand.Term())
	}
	body, result := update(at, x, operands)
	proc.Body, proc.Result = &ir.Atomic{At: at, Body: body}, ir.NewVar("result", result, ir.Local)
	return &ir.Invoke{At: at, Proc: proc, Args: args}
}
