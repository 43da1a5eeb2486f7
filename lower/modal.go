package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// modal translates box(f, g) or diamond(f, g), or its negation.
func (l *lowerer) modal(t *ir.Term, positive bool, s scope) node {
	isBox := t.Op == ir.OpBox
	f, refuted := t.Args[0], t.Args[1]
	if !isBox {
		refuted = not(refuted)
	}
	claimsRun := positive != isBox
	if claimsRun && s.alone {
		return l.witnessed(f, refuted, isBox, s)
	}
	surely, possibly := l.runsFrom(f, refuted, isBox, s)
	if surely != possibly {
		l.weaken(s.negated, s.span, "it is not known in which states "+t.String()+" holds")
	}
	switch {
	case claimsRun:
		return l.action(possibly)
	case surely != possibly && !isBox && s.alone && l.alwaysRuns(f):
		// Where no run satisfies the formula, there is one that refutes it or fails.
		return l.and(l.action(ir.Not(surely)), l.witnessed(f, t.Args[1], true, s))
	default:
		return l.action(ir.Not(surely))
	}
}

// alwaysRuns reports whether f is a program of statements alone, left alone or not.
func (l *lowerer) alwaysRuns(f *ir.Term) bool {
	var p problem
	p.assume(ir.Clause{Term: f}, false)
	rest := slices.DeleteFunc(p.terms(), func(t *ir.Term) bool { return t == ir.Closed(l.theorem.Globals) })
	return len(rest) == 1 && rest[0].Op == ir.OpProgram && l.scan(rest[0].Stmt)&hasFormula == 0
}

// witnessed takes the run at hand for the one that a modal formula asks for, which is right where
// nothing else speaks of more than its first state.
func (l *lowerer) witnessed(f, refuted *ir.Term, loud bool, s scope) node {
	s.alone = false
	goal := l.formula(not(refuted), s)
	s.quiet = !loud
	run := l.formula(f, s)
	if canRefute(run) {
		goal = l.or(goal, l.followsAll())
	}
	return l.and(run, goal)
}

// runsFrom gives two conditions on the state: one under which f surely has a run that refutes a
// formula or, if it is loud, fails a check, and one without which it has none.
func (l *lowerer) runsFrom(f, refuted *ir.Term, loud bool, s scope) (surely, possibly *ir.Term) {
	if l.options.Modal == nil {
		return ir.False, ir.True
	}
	inner := l.aside()
	inner.globals, inner.options = l.visible(s), Options{Whole: true, Modal: l.options.Modal}
	inner.sys.Slots = slices.Clone(inner.globals)
	var mentioned []*ir.Term
	for v := range usesOf(nil, []*ir.Term{f, refuted}).mentioned {
		if p, ok := l.places[v]; ok {
			mentioned = append(mentioned, p.read())
		}
	}
	// The index of a member, or a value that the step chooses, is no part of the state.
	if slices.ContainsFunc(ir.FreeVars(mentioned...), func(v *ir.Var) bool { return v.Role == ir.Bound || v.Role == ir.Input }) {
		return ir.False, ir.True
	}
	slices.SortFunc(mentioned, ir.Compare)
	inner.sys.Slots = union(inner.sys.Slots, slices.DeleteFunc(ir.FreeVars(mentioned...), func(v *ir.Var) bool { return v.Role != ir.Slot }))
	state := slices.Clone(inner.sys.Slots)
	p := problem{goal: ir.Clause{Term: refuted, Span: s.span}, scope: scope{prefix: s.prefix}}
	p.assume(ir.Clause{Term: f, Span: s.span}, !loud)
	inner.sys.Globals = ir.Map(state, func(v *ir.Var) system.View { return system.View{Var: v, Value: v.Term()} })
	if !attempt(func() { inner.assemble(p, func() {}) }) {
		return ir.False, ir.True
	}
	inner.optimise()
	surely, possibly = l.options.Modal(l.ctx, inner.sys, state)
	if inner.sys.Inexact != "" {
		surely = ir.False
	}
	return surely, possibly
}
