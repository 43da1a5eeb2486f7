package small

import (
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A Func computes a term in a state. False is 0 and true is 1. It rounds, which a guess can afford.
type Func func(State) float64

// A machine computes the terms of an instance.
type machine struct {
	positionOf map[*ir.Var]int
	compiled   map[*ir.Term]Func
}

func newMachine() machine {
	return machine{positionOf: map[*ir.Var]int{}, compiled: map[*ir.Term]Func{}}
}

// Position is where a state has the value of a variable or an input.
func (m *machine) Position(v *ir.Var) int { return m.positionOf[v] }

// Number is the value of a literal.
func Number(literal *ir.Term) float64 {
	if n, ok := literal.Int64(); ok {
		return float64(n)
	}
	x, _ := literal.Num.Float64()
	return x
}

// Truth is the number for a truth value.
func Truth(b bool) float64 { return float64(count(b)) }

// Compile gives the function for a term that has been spelt out.
func (m *machine) Compile(t *ir.Term) Func {
	f := m.compiled[t]
	if f == nil {
		f = m.compile(t)
		m.compiled[t] = f
	}
	return f
}

func (m *machine) compile(t *ir.Term) Func {
	switch {
	case t.Op == ir.OpLit:
		x := Number(t)
		return func(State) float64 { return x }
	case t.Op == ir.OpVar:
		i := m.positionOf[t.Var]
		return func(s State) float64 { return s[i] }
	case t.Op == ir.OpEq && t.Args[0].Op == ir.OpVar && t.Args[1].Op == ir.OpLit:
		i, x := m.positionOf[t.Args[0].Var], Number(t.Args[1])
		return func(s State) float64 { return Truth(s[i] == x) }
	}
	args := ir.Map(t.Args, m.Compile)
	switch t.Op {
	case ir.OpNot:
		return func(s State) float64 { return 1 - args[0](s) }
	case ir.OpAnd, ir.OpOr:
		decisive := Truth(t.Op == ir.OpOr)
		return func(s State) float64 {
			for _, a := range args {
				if a(s) == decisive {
					return decisive
				}
			}
			return 1 - decisive
		}
	case ir.OpIte:
		return func(s State) float64 { return args[1+count(args[0](s) == 0)](s) }
	case ir.OpToReal:
		return args[0]
	case ir.OpAbs:
		return func(s State) float64 { return math.Abs(args[0](s)) }
	}
	operator := operators[t.Op]
	if operator == nil {
		panic(refuse(t))
	}
	return func(s State) float64 {
		result := args[0](s)
		for _, a := range args[1:] {
			result = operator(result, a(s))
		}
		return result
	}
}

// Operator computes one of arithmetic or comparison, two operands at a time. It is nil for the others.
func Operator(op ir.Op) func(a, b float64) float64 { return operators[op] }

var operators = [math.MaxUint8 + 1]func(a, b float64) float64{
	ir.OpEq:  func(a, b float64) float64 { return Truth(a == b) },
	ir.OpLe:  func(a, b float64) float64 { return Truth(a <= b) },
	ir.OpLt:  func(a, b float64) float64 { return Truth(a < b) },
	ir.OpAdd: func(a, b float64) float64 { return a + b },
	ir.OpMul: func(a, b float64) float64 { return a * b },
	ir.OpMin: math.Min,
	ir.OpMax: math.Max,
	ir.OpQuo: unlessZero(func(a, b float64) float64 { return a / b }),
	ir.OpDiv: unlessZero(func(a, b float64) float64 { return (a - remainder(a, b)) / b }),
	ir.OpMod: unlessZero(remainder),
}

func remainder(a, b float64) float64 { return a - math.Abs(b)*math.Floor(a/math.Abs(b)) }

func unlessZero(divide func(a, b float64) float64) func(a, b float64) float64 {
	return func(a, b float64) float64 {
		if b == 0 {
			return 0
		}
		return divide(a, b)
	}
}

// Holds reports whether a formula that has been spelt out is true in a state.
func (m *machine) Holds(t *ir.Term, s State) bool { return m.Compile(t)(s) != 0 }

// Reasons visits the positions of some variables whose values in a state settle that of a term.
func (m *machine) Reasons(t *ir.Term, s State, visit func(position int)) {
	args := t.Args
	switch t.Op {
	case ir.OpVar:
		visit(m.positionOf[t.Var])
	case ir.OpAnd, ir.OpOr:
		if i := slices.IndexFunc(args, func(a *ir.Term) bool { return m.Holds(a, s) == (t.Op == ir.OpOr) }); i >= 0 {
			args = args[i : i+1]
		}
	case ir.OpIte:
		args = []*ir.Term{args[0], args[1+count(!m.Holds(args[0], s))]}
	}
	for _, a := range args {
		m.Reasons(a, s, visit)
	}
}
