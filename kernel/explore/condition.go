package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A test asks whether a register lies in a range of words, or outside it.
type test struct {
	reg    int
	lo     heap.Word
	span   uint64
	inside bool
}

func (t *test) passes(regs []Value) bool {
	return (uint64(regs[t.reg].Word()-t.lo) <= t.span) == t.inside
}

func (t *test) exact() bool { return t.inside && t.span == 0 }

func passes(tests []test, regs []Value) bool {
	for i := range tests {
		if !tests[i].passes(regs) {
			return false
		}
	}
	return true
}

func (p *Program) asTest(t *ir.Term) (test, bool) {
	if t.Type != ir.Bool {
		return test{}, false
	}
	if v, literal := system.Test(t); v != nil {
		reg, ok := p.regOf[v]
		return test{reg: reg, lo: p.heap.Number(literal.Num).Word(), inside: true}, ok
	}
	atom, positive := ir.Atom(t)
	if atom.Op != ir.OpEq && atom.Op != ir.OpLe {
		return test{}, false
	}
	reg, isRegister := p.register(atom.Args[0])
	k, isSmall := smallLiteral(atom.Args[1])
	if !isRegister || !isSmall {
		return test{}, false
	}
	if atom.Op == ir.OpEq {
		return test{reg: reg, lo: k.Word(), inside: positive}, true
	}
	// A boxed number counts as above the range, which is right if it cannot be negative.
	lo, _, hasLo, _ := atom.Args[0].Bounds()
	return test{reg, -heap.SmallLimit, uint64(k.Word() + heap.SmallLimit), positive}, hasLo && lo >= -heap.SmallLimit
}

// smallLiteral is the value of a term that is a number and needs no box.
func smallLiteral(t *ir.Term) (Value, bool) {
	n, isLiteral := t.Int64()
	v, small := heap.FromInt64(n)
	return v, isLiteral && small
}

// split parts conditions into those that are tests and the others. A program that traces has no tests,
// but still evaluates those conditions first.
func (p *Program) split(conditions []*ir.Term) (tests []test, others []*ir.Term) {
	var counters, traced []*ir.Term
	for _, c := range conditions {
		switch t, ok := p.asTest(c); {
		case !ok:
			others = append(others, c)
		case !p.traces:
			tests = append(tests, t)
		case p.IsCounter(p.vars[t.reg]):
			counters = append(counters, c)
		default:
			traced = append(traced, c)
		}
	}
	return tests, slices.Concat(counters, traced, others)
}

// junction compiles a conjunction if all is set, and otherwise a disjunction.
func (p *Program) junction(parts []*ir.Term, all bool) expr {
	if !all && len(parts) > manyOptions && parts[0].Op == ir.OpAnd {
		return p.gatedDisjunction(parts)
	}
	tests, others := p.split(parts)
	rest, unit := ir.Map(others, p.compile), heap.Truth(all)
	for i := range tests {
		tests[i].inside = tests[i].inside == all
	}
	switch {
	case len(tests) == 0 && len(rest) == 1:
		return rest[0]
	case len(rest) == 0:
		return func(m *Machine) Value { return heap.Truth(passes(tests, m.regs) == all) }
	}
	return func(m *Machine) Value {
		if !passes(tests, m.regs) {
			return unit.Not()
		}
		for _, part := range rest {
			if part(m) != unit {
				return unit.Not()
			}
		}
		return unit
	}
}

// conjunction is nil if there is nothing to check.
func (p *Program) conjunction(parts []*ir.Term) expr {
	if len(parts) == 0 {
		return nil
	}
	return p.junction(parts, true)
}

func (p *Program) conditional(t *ir.Term) expr {
	yes, no := p.compile(t.Args[1]), p.compile(t.Args[2])
	first, simple := p.asTest(t.Args[0])
	if !simple || p.traces {
		condition := p.compile(t.Args[0])
		return func(m *Machine) Value {
			if !condition(m).IsZero() {
				return yes(m)
			}
			return no(m)
		}
	}
	return func(m *Machine) Value {
		if first.passes(m.regs) {
			return yes(m)
		}
		return no(m)
	}
}
