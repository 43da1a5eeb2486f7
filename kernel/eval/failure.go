package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// pastHolds reports whether the step that led here was as a process demanded. A failure ends only its other demands.
func (t *try) pastHolds(p process) bool {
	switch p := p.(type) {
	case deferred:
		return can(p, t.on(ends))
	case sequence:
		return t.pastHolds(p.first)
	case conjunction:
		return !slices.ContainsFunc(p.members, func(one member) bool {
			inner := t.inside(one)
			return !inner.pastHolds(one.process)
		})
	default:
		return true
	}
}

// operandFails reports whether a program among the operands of a connective fails in this state.
// None starts beside a state formula that has the decisive value.
func (t *try) operandFails(operands []member, decisive bool) bool {
	decides := func(one member) bool { return isState(one) && can(one.process, t.inside(one).on(ends)) == decisive }
	return !slices.ContainsFunc(operands, decides) && slices.ContainsFunc(operands, t.memberFails)
}

func (t *try) memberFails(one member) bool {
	f, ok := one.process.(formula)
	if !ok {
		return can(one.process, t.inside(one))
	}
	if !f.term.Has(ir.HasProgram) {
		return false
	}
	f = t.basic(f)
	switch f.term.Op {
	case ir.OpAnd, ir.OpOr, ir.OpUntil, ir.OpUnless, ir.OpForall, ir.OpExists:
		parts, complete := t.parts(one, f)
		t.doubt = t.doubt || !complete
		if f.term.Op == ir.OpUntil || f.term.Op == ir.OpUnless {
			return t.memberFails(parts[1]) || t.operandFails(parts, true)
		}
		return t.operandFails(parts, !f.universal())
	case ir.OpProgram, ir.OpChop, ir.OpStar, ir.OpHide:
		return f.want && can(t.start(f.term), t.inside(one))
	default:
		return false
	}
}
