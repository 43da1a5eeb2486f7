package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/system"
)

// An expr is a compiled term.
type expr func(*machine) value

type compiled struct {
	eval     expr
	cost     int  // roughly, the calls that one evaluation makes
	volatile bool // it reads an input or a bound variable
}

// memoCost is the cost from which a term is computed once in each state. Terms share parts, so
// without that the effort could grow exponentially with their depth.
const memoCost = 16

func (p *program) compile(t *ir.Term) expr {
	if t == nil {
		return nil
	}
	return p.compiled(t).eval
}

func (p *program) compiled(t *ir.Term) compiled {
	c, ok := p.terms[t]
	if ok {
		return c
	}
	c = compiled{eval: p.build(t), cost: 1, volatile: t.Var != nil && !p.inState(t.Var)}
	for _, a := range t.Args {
		part := p.compiled(a)
		c.cost, c.volatile = c.cost+part.cost, c.volatile || part.volatile
	}
	if t.Op == ir.OpIte {
		c.cost -= min(p.terms[t.Args[1]].cost, p.terms[t.Args[2]].cost)
	}
	if _, simple := p.asTest(t); simple || t.IsValue() {
		c.cost = 1
	}
	if c.cost >= memoCost || t.Op == ir.OpCall || t.Op == ir.OpExists || t.Op == ir.OpForall {
		c.eval, c.cost = p.remember(c), 1
	}
	p.terms[t] = c
	return c
}

func (p *program) remember(c compiled) expr {
	at, kind, eval := p.memos, truth(c.volatile), c.eval
	p.memos++
	return func(m *machine) value {
		if r := &m.memo[at]; r.epoch == m.epochs[kind&1] {
			return r.value
		}
		v := eval(m)
		if !m.failed {
			m.memo[at] = remembered{m.epochs[kind&1], v}
		}
		return v
	}
}

func constant(v value) expr { return func(*machine) value { return v } }

func (p *program) build(t *ir.Term) expr {
	if t.IsValue() {
		return constant(p.scratch.fromTerm(t))
	}
	if test, ok := p.asTest(t); ok && t.Op != ir.OpVar {
		return func(m *machine) value { return truth(test.passes(m.regs)) }
	}
	switch t.Op {
	case ir.OpVar:
		return p.variable(t.Var)
	case ir.OpNot:
		a := p.compile(t.Args[0])
		return func(m *machine) value { return a(m) ^ 1 }
	case ir.OpAnd:
		return p.junction(t.Args, true)
	case ir.OpOr:
		return p.junction(t.Args, false)
	case ir.OpIte:
		return p.conditional(t)
	case ir.OpEq, ir.OpLe, ir.OpLt:
		return p.comparison(t)
	case ir.OpForall, ir.OpExists:
		return p.quantifier(t)
	case ir.OpCall:
		return p.call(t)
	case ir.OpAdd, ir.OpMul, ir.OpQuo, ir.OpDiv, ir.OpMod, ir.OpAbs, ir.OpMin, ir.OpMax, ir.OpToReal:
		return p.arithmetic(t)
	case ir.OpRecord, ir.OpField, ir.OpList, ir.OpFill, ir.OpSelect, ir.OpStore, ir.OpLen, ir.OpTail, ir.OpAppend:
		return p.data(t)
	default:
		return p.interpreted(t)
	}
}

func (p *program) variable(v *ir.Var) expr {
	if reg, ok := p.regOf[v]; ok {
		return func(m *machine) value { return m.regs[reg] }
	}
	if v.Role != ir.Bound {
		return func(m *machine) value { return m.fail(doubtUndecided) }
	}
	at := p.binding(v)
	return func(m *machine) value { return m.bound[at] }
}

func (p *program) binding(v *ir.Var) int {
	if _, ok := p.boundAt[v]; !ok {
		p.boundAt[v] = len(p.boundAt)
	}
	return p.boundAt[v]
}

// register is the register that t reads, if that is all it does.
func (p *program) register(t *ir.Term) (reg int, ok bool) {
	if t.Op == ir.OpVar {
		reg, ok = p.regOf[t.Var]
	}
	return reg, ok
}

// A test asks whether a register lies in a range of words, or outside it.
type test struct {
	reg    int
	lo     value
	span   uint64
	inside bool
}

func (t *test) passes(regs []value) bool { return (uint64(regs[t.reg]-t.lo) <= t.span) == t.inside }

func (t *test) exact() bool { return t.inside && t.span == 0 }

func passes(tests []test, regs []value) bool {
	for i := range tests {
		if !tests[i].passes(regs) {
			return false
		}
	}
	return true
}

func (p *program) asTest(t *ir.Term) (test, bool) {
	if t.Type != ir.Bool {
		return test{}, false
	}
	if v, literal := system.Test(t); v != nil {
		reg, ok := p.regOf[v]
		return test{reg: reg, lo: p.heap.number(literal.Num), inside: true}, ok
	}
	atom, positive := ir.Atom(t)
	if atom.Op != ir.OpEq && atom.Op != ir.OpLe {
		return test{}, false
	}
	reg, isRegister := p.register(atom.Args[0])
	k, isNumber := atom.Args[1].Int64()
	if !isRegister || !isNumber || !isSmall(k) {
		return test{}, false
	}
	if atom.Op == ir.OpEq {
		return test{reg: reg, lo: k, inside: positive}, true
	}
	// A boxed number counts as above the range, which is right if it cannot be negative.
	_, _, hasLo, _ := atom.Args[0].Bounds()
	return test{reg, -smallLimit, uint64(k + smallLimit), positive}, hasLo
}

// split parts conditions into those that are tests and the others.
func (p *program) split(conditions []*ir.Term) (tests []test, others []*ir.Term) {
	for _, c := range conditions {
		if t, ok := p.asTest(c); ok {
			tests = append(tests, t)
		} else {
			others = append(others, c)
		}
	}
	return tests, others
}

// junction compiles a conjunction if all is set, and otherwise a disjunction.
func (p *program) junction(parts []*ir.Term, all bool) expr {
	tests, others := p.split(parts)
	rest, unit := ir.Map(others, p.compile), truth(all)
	for i := range tests {
		tests[i].inside = tests[i].inside == all
	}
	switch {
	case len(tests) == 0 && len(rest) == 1:
		return rest[0]
	case len(rest) == 0:
		return func(m *machine) value { return truth(passes(tests, m.regs) == all) }
	}
	return func(m *machine) value {
		if !passes(tests, m.regs) {
			return unit ^ 1
		}
		for _, part := range rest {
			if part(m) != unit {
				return unit ^ 1
			}
		}
		return unit
	}
}

// conjunction is nil if there is nothing to check.
func (p *program) conjunction(parts []*ir.Term) expr {
	if len(parts) == 0 {
		return nil
	}
	return p.junction(parts, true)
}

func (p *program) conditional(t *ir.Term) expr {
	yes, no := p.compile(t.Args[1]), p.compile(t.Args[2])
	first, simple := p.asTest(t.Args[0])
	if !simple {
		condition := p.compile(t.Args[0])
		return func(m *machine) value {
			if condition(m) != 0 {
				return yes(m)
			}
			return no(m)
		}
	}
	if jump := p.jumpTable(t, first); jump != nil {
		return jump
	}
	return func(m *machine) value {
		if first.passes(m.regs) {
			return yes(m)
		}
		return no(m)
	}
}

// jumpTable compiles a chain that tests one register for consecutive values, as an array read does.
func (p *program) jumpTable(t *ir.Term, first test) expr {
	const longest = 32 // every link of a chain is compiled, so this keeps the effort linear
	var arms []expr
	for ; t.Op == ir.OpIte && len(arms) < longest; t = t.Args[2] {
		if next, ok := p.asTest(t.Args[0]); !ok || next != (test{first.reg, first.lo + value(len(arms)), 0, true}) {
			break
		}
		arms = append(arms, p.compile(t.Args[1]))
	}
	if len(arms) < 2 {
		return nil
	}
	arms = append(arms, p.compile(t))
	return func(m *machine) value { return arms[min(uint64(m.regs[first.reg]-first.lo), uint64(len(arms)-1))](m) }
}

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
