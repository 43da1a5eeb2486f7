package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// anyFails reports whether a program inside a conjunction fails in this state. That ends the
// constraints of all the members, but for those about this state and the step that led here.
func (t *try) anyFails(members []member) bool {
	for _, one := range members {
		if _, past := one.process.(deferred); (past || isState(one)) && !can(one.process, t.inside(one).on(ends)) {
			return false
		}
	}
	return slices.ContainsFunc(members, t.memberFails)
}

// someFails is anyFails for a disjunction.
func (t *try) someFails(members []member) bool {
	settles := func(one member) bool { return isState(one) && can(one.process, t.inside(one).on(ends)) }
	return !slices.ContainsFunc(members, settles) && slices.ContainsFunc(members, t.memberFails)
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
	case ir.OpAnd, ir.OpOr, ir.OpUntil, ir.OpForall, ir.OpExists:
		parts, complete := t.parts(one, f)
		t.doubt = t.doubt || !complete
		switch {
		case f.term.Op == ir.OpUntil && f.want:
			return t.memberFails(parts[1]) || t.memberFails(parts[0]) && t.someFails(parts)
		case f.term.Op == ir.OpUntil:
			return t.memberFails(parts[1]) || t.anyFails(parts)
		case f.universal():
			return t.anyFails(parts)
		default:
			return t.someFails(parts)
		}
	case ir.OpProgram, ir.OpChop, ir.OpStar, ir.OpHide:
		return f.want && can(t.start(f.term), t.inside(one))
	default:
		return false
	}
}
