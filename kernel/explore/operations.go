package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

func (p *program) comparison(t *ir.Term) expr {
	a, b := p.compile(t.Args[0]), p.compile(t.Args[1])
	switch {
	case t.Op == ir.OpLt:
		return func(m *machine) value { return truth(m.compare(a(m), b(m)) < 0) }
	case t.Op == ir.OpLe:
		if k, ok := t.Args[1].Int64(); ok && isSmall(k) {
			return func(m *machine) value {
				v := a(m)
				if v < boxed {
					return truth(v <= k)
				}
				return truth(m.compare(v, k) <= 0)
			}
		}
		return func(m *machine) value { return truth(m.compare(a(m), b(m)) <= 0) }
	case manyForms(t.Args[0].Type):
		slowly := p.interpreted(t)
		return func(m *machine) value {
			if a(m) == b(m) {
				return 1
			}
			return slowly(m)
		}
	case t.Args[1].IsValue():
		k := p.scratch.fromTerm(t.Args[1])
		return func(m *machine) value { return truth(a(m) == k) }
	}
	return func(m *machine) value { return truth(a(m) == b(m)) }
}

var binary = map[ir.Op]func(*machine, value, value) value{
	ir.OpAdd: (*machine).add, ir.OpMul: (*machine).multiply, ir.OpQuo: (*machine).quotient,
	ir.OpDiv: (*machine).divide, ir.OpMod: (*machine).modulo, ir.OpMin: (*machine).minimum, ir.OpMax: (*machine).maximum,
}

func (p *program) arithmetic(t *ir.Term) expr {
	args := ir.Map(t.Args, p.compile)
	switch t.Op {
	case ir.OpToReal:
		return args[0]
	case ir.OpAbs:
		return func(m *machine) value {
			v := args[0](m)
			return m.maximum(v, m.multiply(v, -1))
		}
	}
	apply := binary[t.Op]
	general := func(m *machine) value {
		result := args[0](m)
		for _, a := range args[1:] {
			result = apply(m, result, a(m))
		}
		return result
	}
	if t.Op == ir.OpAdd {
		return p.sum(t, general)
	}
	return general
}

// sum gives a short cut to general for small multiples of registers, while they hold small numbers.
func (p *program) sum(t *ir.Term, general expr) expr {
	const mostFactor, mostValue, mostParts = 1 << 16, 1 << 32, 1 << 10
	type part struct {
		factor value
		reg    int
	}
	linear := ir.AsLinear(t)
	offset := p.heap.number(linear.Constant)
	parts := make([]part, len(linear.Parts))
	for i, summand := range linear.Parts {
		reg, ok := p.register(summand.Term)
		if parts[i] = (part{p.heap.number(summand.Factor), reg}); !ok || max(parts[i].factor, -parts[i].factor) > mostFactor {
			return general
		}
	}
	if max(offset, -offset) > mostValue || len(parts) > mostParts {
		return general
	}
	return func(m *machine) value {
		total := offset
		for _, s := range parts {
			v := m.regs[s.reg]
			if uint64(v+mostValue) > 2*mostValue {
				return general(m)
			}
			total += s.factor * v
		}
		return total
	}
}

func (p *program) data(t *ir.Term) expr {
	args := ir.Map(t.Args, p.compile)
	switch t.Op {
	case ir.OpField:
		return func(m *machine) value { return m.item(args[0](m), value(t.Index)) }
	case ir.OpFill:
		return func(m *machine) value { return m.filled(t.Type, args[0](m)) }
	case ir.OpSelect:
		if isTable(t.Args[0].Type) {
			return func(m *machine) value { return m.lookUp(args[0](m), args[1](m)) }
		}
		first := firstIndex(t.Args[0].Type)
		return func(m *machine) value { return m.item(args[0](m), args[1](m)-first) }
	case ir.OpStore:
		return func(m *machine) value { return m.store(t.Type, args[0](m), args[1](m), args[2](m)) }
	case ir.OpLen:
		return func(m *machine) value { return value(len(m.heap.items(args[0](m)))) }
	case ir.OpTail:
		return func(m *machine) value { return m.tail(args[0](m)) }
	case ir.OpAppend:
		return func(m *machine) value { return m.appended(args[0](m), args[1](m)) }
	case ir.OpJoin:
		return func(m *machine) value { return m.appended(args[0](m), m.heap.items(args[1](m))...) }
	case ir.OpSlice:
		return func(m *machine) value { return m.slice(args[0](m), args[1](m), args[2](m)) }
	default:
		return func(m *machine) value {
			base := m.push(args)
			result := m.listed(t.Type, m.stack[base:])
			m.stack = m.stack[:base]
			return result
		}
	}
}

// push evaluates terms on to the stack, and returns where they start.
func (m *machine) push(terms []expr) (base int) {
	base = len(m.stack)
	for _, term := range terms {
		v := term(m)
		m.stack = append(m.stack, v)
	}
	return base
}

// interpreted hands a term to the simplifier, which is slow but can reason about infinite types.
func (p *program) interpreted(t *ir.Term) expr {
	const effort = 200
	for _, f := range system.SupportOf(t).Funcs {
		p.function(f)
	}
	vars := system.SupportOf(t).Vars
	vars = append(vars, slices.DeleteFunc(ir.FreeVars(t), func(v *ir.Var) bool { return v.Role != ir.Bound })...)
	reads := ir.Map(vars, p.variable)
	return func(m *machine) value {
		if m.work += effort; m.failed || m.stopped() {
			return m.fail(doubtUndecided)
		}
		result := system.NewEvaluator(func(v *ir.Var) *ir.Term {
			if i := slices.Index(vars, v); i >= 0 {
				return m.toTerm(reads[i](m), v.Type)
			}
			return nil
		}, func(f *ir.Func, args []*ir.Term) *ir.Term {
			if m.functions[f] == nil {
				return nil
			}
			return m.toTerm(m.unknown(m.functions[f], ir.Map(args, m.fromTerm)), f.Result)
		}).Evaluate(t)
		if !result.IsValue() {
			return m.fail(doubtUndecided)
		}
		return m.fromTerm(result)
	}
}
