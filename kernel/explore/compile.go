package explore

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// An expr is a compiled term.
type expr func(*Machine) Value

type compiled struct {
	eval     expr
	cost     int  // roughly, the calls that one evaluation makes
	volatile bool // it reads an input or a bound variable
}

// memoCost is the cost from which a term is computed once in each state. Terms share parts, so
// without that the effort could grow exponentially with their depth.
const memoCost = 16

// A cheaper term, such as a field of the head of a queue, is computed once if it has many uses.
const sharedCost, manyUses = 3, 3

// countUses counts for each part of some terms the others that have it as an argument.
func countUses(terms []*ir.Term) map[*ir.Term]int {
	uses := map[*ir.Term]int{}
	ir.Walk(func(t *ir.Term) bool {
		for _, a := range t.Args {
			if len(a.Args) > 0 {
				uses[a]++
			}
		}
		return true
	}, terms...)
	return uses
}

func (p *Program) compile(t *ir.Term) expr {
	if t == nil {
		return nil
	}
	return p.compiled(t).eval
}

func (p *Program) compiled(t *ir.Term) compiled {
	c, ok := p.terms[t]
	if ok {
		return c
	}
	c, ok = p.selection(t)
	if !ok {
		c = p.operation(t)
	}
	if c.cost >= memoCost || c.cost >= sharedCost && p.uses[t] >= manyUses || t.Op == ir.OpCall || t.Binds() {
		c.eval, c.cost = p.remember(c), 1
	}
	p.terms[t] = c
	return c
}

func (p *Program) operation(t *ir.Term) compiled {
	c := compiled{eval: p.build(t), cost: 1, volatile: t.Var != nil && !p.inState(t.Var)}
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
	return c
}

func (p *Program) remember(c compiled) expr {
	at, kind, eval := p.memos, oneIf(c.volatile), c.eval
	p.memos++
	return func(m *Machine) Value {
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

func constant(v Value) expr { return func(*Machine) Value { return v } }

func (p *Program) build(t *ir.Term) expr {
	if t.IsValue() {
		return constant(p.scratch.fromTerm(t))
	}
	if test, ok := p.asTest(t); ok && t.Op != ir.OpVar && !p.traces {
		return func(m *Machine) Value { return heap.Truth(test.passes(m.regs)) }
	}
	switch t.Op {
	case ir.OpVar:
		return p.variable(t.Var)
	case ir.OpNot:
		a := p.compile(t.Args[0])
		return func(m *Machine) Value { return a(m).Not() }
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
	case ir.OpTabulate, ir.OpCount:
		return p.comprehension(t)
	case ir.OpIn, ir.OpCard, ir.OpUnion, ir.OpIntersection, ir.OpDifference, ir.OpMembers:
		return p.setOperation(t)
	case ir.OpCall:
		return p.call(t)
	case ir.OpAdd, ir.OpMul, ir.OpQuo, ir.OpDiv, ir.OpMod, ir.OpAbs, ir.OpMin, ir.OpMax, ir.OpToReal:
		return p.arithmetic(t)
	case ir.OpRecord, ir.OpField, ir.OpList, ir.OpFill, ir.OpSelect, ir.OpStore, ir.OpLen, ir.OpTail, ir.OpAppend, ir.OpJoin, ir.OpSlice:
		return p.data(t)
	default:
		return p.interpreted(t)
	}
}

func (p *Program) variable(v *ir.Var) expr {
	if p.traces && p.inState(v) {
		return tracedRead(p.regOf[v])
	}
	if reg, ok := p.regOf[v]; ok {
		return func(m *Machine) Value { return m.regs[reg] }
	}
	if v.Role != ir.Bound {
		return func(m *Machine) Value { return m.fail(doubtUndecided) }
	}
	at := p.binding(v)
	return func(m *Machine) Value { return m.bound[at] }
}

func (p *Program) binding(v *ir.Var) int {
	if _, ok := p.boundAt[v]; !ok {
		p.boundAt[v] = len(p.boundAt)
	}
	return p.boundAt[v]
}

// register is the register that t reads, if that is all it does.
func (p *Program) register(t *ir.Term) (reg int, ok bool) {
	if t.Op == ir.OpVar {
		reg, ok = p.regOf[t.Var]
	}
	return reg, ok
}
