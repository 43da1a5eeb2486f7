package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore/heap"
)

func (p *Program) comparison(t *ir.Term) expr {
	a, b := p.compile(t.Args[0]), p.compile(t.Args[1])
	switch {
	case t.Op == ir.OpLt:
		return func(m *Machine) Value { return heap.Truth(m.compare(a(m), b(m)) < 0) }
	case t.Op == ir.OpLe:
		if k, ok := smallLiteral(t.Args[1]); ok {
			return func(m *Machine) Value {
				v := a(m)
				if x, y, small := bothSmall(v, k); small {
					return heap.Truth(x <= y)
				}
				return heap.Truth(m.compare(v, k) <= 0)
			}
		}
		return func(m *Machine) Value { return heap.Truth(m.compare(a(m), b(m)) <= 0) }
	case manyForms(t.Args[0].Type):
		slowly := p.interpreted(t)
		return func(m *Machine) Value {
			if a(m) == b(m) {
				return heap.Truth(true)
			}
			return slowly(m)
		}
	case t.Args[1].IsValue():
		k := p.scratch.fromTerm(t.Args[1])
		return func(m *Machine) Value { return heap.Truth(a(m) == k) }
	}
	return func(m *Machine) Value { return heap.Truth(a(m) == b(m)) }
}

var binaryOperations = map[ir.Op]func(*Machine, Value, Value) Value{
	ir.OpAdd: (*Machine).Add, ir.OpMul: (*Machine).multiply, ir.OpQuo: (*Machine).quotient,
	ir.OpDiv: (*Machine).divide, ir.OpMod: (*Machine).modulo, ir.OpMin: (*Machine).minimum, ir.OpMax: (*Machine).maximum,
}

func (p *Program) arithmetic(t *ir.Term) expr {
	args := ir.Map(t.Args, p.compile)
	switch t.Op {
	case ir.OpToReal:
		return args[0]
	case ir.OpAbs:
		return func(m *Machine) Value { return m.abs(args[0](m)) }
	}
	apply := binaryOperations[t.Op]
	general := func(m *Machine) Value {
		result := args[0](m)
		for _, a := range args[1:] {
			result = apply(m, result, a(m))
		}
		return result
	}
	switch k, isLiteral := smallLiteral(t.Args[1]); {
	case t.Op == ir.OpAdd:
		return p.sum(t, general)
	case t.Op == ir.OpMod && isLiteral && k.Word() > 0:
		return remainder(args[0], k)
	case len(args) == 2:
		a, b := args[0], args[1]
		return func(m *Machine) Value { return apply(m, a(m), b(m)) }
	}
	return general
}

// remainder needs no division for a number that has gone round at most once. The divisor is small and positive.
func remainder(a expr, divisor Value) expr {
	k, _ := divisor.Small()
	return func(m *Machine) Value {
		v := a(m)
		n, small := v.Small()
		if !small || n < -k || n >= 2*k {
			return m.modulo(v, divisor)
		}
		return heap.Int(n + k*int64(oneIf(n < 0)-oneIf(n >= k)))
	}
}

// sum adds small multiples of small numbers as machine numbers. It is general if the factors are not small.
func (p *Program) sum(t *ir.Term, general expr) expr {
	const mostFactor, mostValue, mostParts = 1 << 16, 1 << 32, 1 << 10
	type part struct {
		factor int64
		reg    int
		value  expr // nil if the register is read directly
	}
	linear := ir.AsLinear(t)
	offset, small := p.heap.Number(linear.Constant).Small()
	parts := make([]part, len(linear.Parts))
	for i, summand := range linear.Parts {
		reg, ok := p.register(summand.Term)
		factor, whole := p.heap.Number(summand.Factor).Small()
		if !whole || max(factor, -factor) > mostFactor {
			return general
		}
		parts[i] = part{factor: factor, reg: reg}
		if !ok || p.traces {
			parts[i].value = p.compile(summand.Term)
		}
	}
	if !small || max(offset, -offset) > mostValue || len(parts) > mostParts {
		return general
	}
	return func(m *Machine) Value {
		total := offset
		var large Value // the sum of the other parts
		for _, s := range parts {
			var v Value
			if s.value == nil {
				v = m.regs[s.reg]
			} else {
				v = s.value(m)
			}
			if n, small := v.Small(); small && uint64(n+mostValue) <= 2*mostValue {
				total += s.factor * n
			} else {
				large = m.Add(large, m.multiply(heap.Int(s.factor), v))
			}
		}
		if large.IsZero() {
			return heap.Int(total)
		}
		return m.Add(large, heap.Int(total))
	}
}

func (p *Program) data(t *ir.Term) expr {
	args := ir.Map(t.Args, p.compile)
	switch t.Op {
	case ir.OpField:
		return func(m *Machine) Value { return m.item(args[0](m), int64(t.Index)) }
	case ir.OpFill:
		return func(m *Machine) Value { return m.Filled(t.Type, args[0](m)) }
	case ir.OpSelect:
		if isTable(t.Args[0].Type) {
			return func(m *Machine) Value { return m.lookUp(args[0](m), args[1](m)) }
		}
		first := p.scratch.firstIndex(t.Args[0].Type)
		return func(m *Machine) Value { return m.item(args[0](m), m.position(args[1](m), first)) }
	case ir.OpStore:
		return func(m *Machine) Value { return m.store(t.Type, args[0](m), args[1](m), args[2](m)) }
	case ir.OpLen:
		return func(m *Machine) Value { return heap.Int(len(m.heap.Items(args[0](m)))) }
	case ir.OpTail:
		return func(m *Machine) Value { return m.tail(args[0](m)) }
	case ir.OpAppend:
		return func(m *Machine) Value { return m.appended(args[0](m), args[1](m)) }
	case ir.OpJoin:
		return func(m *Machine) Value { return m.appended(args[0](m), m.heap.Items(args[1](m))...) }
	case ir.OpSlice:
		return func(m *Machine) Value { return m.slice(args[0](m), args[1](m), args[2](m)) }
	default:
		return func(m *Machine) Value {
			base := m.push(args)
			result := m.listed(t.Type, m.stack[base:])
			m.stack = m.stack[:base]
			return result
		}
	}
}

// push evaluates terms on to the stack, and returns where they start.
func (m *Machine) push(terms []expr) (base int) {
	base = len(m.stack)
	for _, term := range terms {
		v := term(m)
		m.stack = append(m.stack, v)
	}
	return base
}

// interpreted hands a term to the simplifier, which is slow but can reason about infinite types.
func (p *Program) interpreted(t *ir.Term) expr {
	const effort = 200
	for _, f := range system.SupportOf(t).Funcs {
		p.function(f)
	}
	vars := system.SupportOf(t).Vars
	vars = append(vars, slices.DeleteFunc(ir.FreeVars(t), func(v *ir.Var) bool { return v.Role != ir.Bound })...)
	reads := ir.Map(vars, p.variable)
	return func(m *Machine) Value {
		m.Work += effort
		if m.failed || m.Stopped() {
			return m.fail(doubtUndecided)
		}
		result := ir.NewEvaluator(func(v *ir.Var) *ir.Term {
			if i := slices.Index(vars, v); i >= 0 {
				return m.ToTerm(reads[i](m), v.Type)
			}
			return nil
		}, func(f *ir.Func, args []*ir.Term) *ir.Term {
			if m.functions[f] == nil {
				return nil
			}
			return m.ToTerm(m.unknown(m.functions[f], ir.Map(args, m.fromTerm)), f.Result)
		}).Evaluate(t)
		if !result.IsValue() {
			return m.fail(doubtUndecided)
		}
		return m.fromTerm(result)
	}
}
