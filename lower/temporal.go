package lower

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// step is the form of any step after which rest holds.
func step(rest node, rule system.Rule, pending ...system.Pending) normal {
	n := normal{ends: never}
	n.add(stepCase{condition: anyway, rest: rest, pending: pending}.by(rule))
	return n
}

// A next is next(f), or wnext(f) if it is weak.
type next struct {
	header
	f    node
	weak bool
}

func (nt *nodeTable) next(f node, weak bool) node {
	if weak && isAction(f, ir.True) || !weak && isVoid(f) {
		return f
	}
	return &next{nt.header(source.Span{}, !weak).over(f), f, weak}
}

// snx (B.3.5): next(f) is in normal form.
// wnx (B.3.6): wnext(f)  <->  last  or  next(f)
func (n *next) rule(*logic) normal {
	if n.weak {
		return normal{ends: anyway}.or(step(n.f, Wnx))
	}
	return step(n.f, Snx)
}

func (n *next) print(p *printer) {
	if n.weak {
		p.text("w")
	}
	p.around("next(", n.f, ")")
}

// An until is `f until g` or, without a mark, `f unless g`. Always and eventually are special cases.
type until struct {
	header
	f, g node
	mark int
}

const noMark = -1

func (l *logic) always(f node) node { return l.until(f, l.action(ir.False), false) }

func (l *logic) eventually(g node) node { return l.until(l.action(ir.True), g, true) }

func (l *logic) until(f, g node, strong bool) node {
	switch {
	case isAction(g, ir.True) && decides(g, f), isAction(f, ir.False), strong && isVoid(g) && !canFail(f):
		return g
	case !strong && isAction(f, ir.True) && !canFail(g):
		return f
	}
	u := &until{l.header(source.Span{}, false).over(f, g), f, g, noMark}
	if inner, ok := f.(*until); ok && u.isAlways() && !strong && inner.mark != noMark && isAction(inner.f, ir.True) {
		if p, ok := inner.g.(*action); ok && !speaksOfEnvironment(p.term) {
			return &recurrence{u.header, p.term, inner.mark}
		}
	}
	if strong {
		u.mark = l.mark("")
		l.sys.Marks[u.mark].Name = describe(u)
	}
	return u
}

func (u *until) isAlways() bool { return u.mark == noMark && isAction(u.g, ir.False) }

// until (§4.11): f until g   <->  g  or  f and next(f until g), where the step leaves the mark pending
// unls: f unless g  <->  g  or  f and wnext(f unless g)
// ev and alw are the same with true for f, and with false for g.
func (u *until) rule(l *logic) normal {
	rule := Unls
	switch {
	case u.isAlways():
		rule = Alw
	case u.mark != noMark && isAction(u.f, ir.True):
		rule = Ev
	case u.mark != noMark:
		rule = Untl
	}
	later := normal{ends: anyway}.or(step(u, rule))
	if u.mark != noMark {
		later = step(u, rule, system.Pending{Mark: u.mark, When: ir.True})
	}
	f := l.stepwise(u.f).unmarked()
	later = l.product(f, later, l.and)
	later.fails = f.fails
	return l.unlessNow(u.g, later, u.f).by(rule)
}

// stepwise is the normal form of a node whose surroundings have no rule for silent steps.
func (l *logic) stepwise(n node) normal {
	form := l.normal(n)
	for _, c := range form.cases {
		if c.mode.isSilent() {
			panic(unsupported(c.span, "a loop that takes no step, in a program that is negated or started again and again"))
		}
	}
	return form
}

func (u *until) print(p *printer) {
	switch {
	case u.isAlways():
		p.bare("always (", u.f, ")")
	case u.mark == noMark:
		p.list("(", []node{u.f, u.g}, " unless ", ")")
	case isAction(u.f, ir.True):
		p.bare("eventually (", u.g, ")")
	default:
		p.list("(", []node{u.f, u.g}, " until ", ")")
	}
}

// A recurrence is `always eventually p` for an action p. With p false it is a formula that follows
// every run and accepts none.
type recurrence struct {
	header
	p    *ir.Term
	mark int
}

// alwev: it may end where p holds, and any step keeps it. The mark is pending where p does not hold.
func (r *recurrence) rule(*logic) normal {
	return normal{ends: condition{guard: inLastState(r.p)}}.or(step(r, AlwEv, system.Pending{Mark: r.mark, When: ir.Not(inStep(r.p))}))
}

func (r *recurrence) print(p *printer) { p.text("always eventually (", r.p.String(), ")") }
