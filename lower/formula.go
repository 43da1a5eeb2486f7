package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// Formulas are rewritten as written, since simplifying them would hide the operations that fail.
func not(t *ir.Term) *ir.Term {
	if t.Op == ir.OpNot {
		return t.Args[0]
	}
	return build(ir.OpNot, t)
}

func build(op ir.Op, args ...*ir.Term) *ir.Term { return ir.Make(op, ir.Bool, args...) }

// expanded spells out the abbreviation at the root of a temporal formula, or gives nil.
func expanded(t *ir.Term) *ir.Term {
	switch a := t.Args; t.Op {
	case ir.OpImplies:
		return build(ir.OpOr, not(a[0]), a[1])
	case ir.OpIff:
		return build(ir.OpIte, a[0], a[1], not(a[1]))
	case ir.OpLeadsTo:
		return build(ir.OpAlways, build(ir.OpOr, not(a[0]), build(ir.OpEventually, a[1])))
	case ir.OpEveryStep:
		return build(ir.OpAlways, build(ir.OpOr, ir.Last, a[0]))
	case ir.OpFinally:
		return build(ir.OpAlways, build(ir.OpOr, not(ir.Last), a[0]))
	case ir.OpStep:
		return build(ir.OpNext, ir.Last)
	case ir.OpFinite:
		return build(ir.OpEventually, ir.Last)
	default:
		return nil
	}
}

var duals = map[ir.Op]ir.Op{
	ir.OpAnd: ir.OpOr, ir.OpOr: ir.OpAnd, ir.OpNext: ir.OpWeakNext, ir.OpWeakNext: ir.OpNext,
	ir.OpAlways: ir.OpEventually, ir.OpEventually: ir.OpAlways, ir.OpUntil: ir.OpUnless, ir.OpUnless: ir.OpUntil,
	ir.OpForall: ir.OpExists, ir.OpExists: ir.OpForall,
}

// dual is the negation of a temporal formula with the `not` moved inside, or nil if it cannot be.
func dual(t *ir.Term) *ir.Term {
	op, ok := duals[t.Op]
	switch a := t.Args; {
	case t.Op == ir.OpNot:
		return a[0]
	case t.Op == ir.OpIte:
		return build(ir.OpIte, a[0], not(a[1]), not(a[2]))
	case !ok:
		return nil
	case op == ir.OpUntil || op == ir.OpUnless:
		return build(op, not(a[1]), build(ir.OpAnd, not(a[0]), not(a[1])))
	case op == ir.OpForall || op == ir.OpExists:
		return ir.MakeBinder(op, t.Var, not(a[0]))
	default:
		return build(op, ir.Map(a, not)...)
	}
}

// plain rewrites the root of a temporal formula until it is no abbreviation, and no negation of
// anything that has a dual.
func plain(t *ir.Term) *ir.Term {
	for t.Has(ir.HasTemporal) {
		next := expanded(t)
		if t.Op == ir.OpNot {
			next = expanded(t.Args[0])
			if next != nil {
				next = not(next)
			} else {
				next = dual(t.Args[0])
			}
		}
		if next == nil {
			break
		}
		t = next
	}
	return t
}

// besideOthers says that something other than the formula, such as another branch, may fail after
// one of its steps. That step must then be kept even if the formula cannot go on from it.
func (s scope) besideOthers() bool { return !s.quiet && (s.conjoined || s.inBranch()) }

func (s scope) inBranch() bool { return s.thread != nil && s.thread.fork != nil }

// formula translates a formula.
func (l *lowerer) formula(t *ir.Term, s scope) node {
	n := l.connectives(t, s)
	if a, ok := n.(*action); ok {
		return l.actionOf(a.term, actionKind{isState: !t.Has(ir.NotState), reachable: s.besideOthers()})
	}
	return n
}

func (l *lowerer) formulas(ts []*ir.Term, s scope) []node {
	return ir.Map(ts, func(t *ir.Term) node { return l.formula(t, s) })
}

// conjoining has the operators whose remainders are conjunctions.
var conjoining = []ir.Op{ir.OpAnd, ir.OpForall, ir.OpAlways, ir.OpUntil, ir.OpUnless}

func (l *lowerer) connectives(t *ir.Term, s scope) node {
	t = plain(t)
	if !t.Has(ir.HasTemporal) {
		return l.action((&reader{lowerer: l, scope: s, defers: s.inBranch() && !s.quiet}).value(t))
	}
	s.conjoined = s.conjoined || !s.top && t.Has(ir.HasProgram) && slices.Contains(conjoining, t.Op)
	switch a := t.Args; t.Op {
	case ir.OpAnd:
		temporal := slices.DeleteFunc(slices.Clone(a), func(part *ir.Term) bool { return !part.Has(ir.NotState) })
		s.alone = s.alone && len(temporal) == 1
		return l.and(l.formulas(a, s)...)
	case ir.OpOr:
		return l.disjunction(t, s)
	case ir.OpIte:
		return l.formula(build(ir.OpOr, build(ir.OpAnd, a[0], a[1]), build(ir.OpAnd, not(a[0]), a[2])), s)
	case ir.OpForall:
		return l.forall(t.Var, a[0], s)
	case ir.OpExists:
		return l.exists(t.Var, a[0], s)
	case ir.OpBox, ir.OpDiamond:
		return l.modal(t, true, s)
	case ir.OpNot:
		return l.negative(a[0], s)
	default:
		s.top, s.alone = false, false
		return l.temporal(t, s)
	}
}

// negative translates the negation of a formula that has no dual.
func (l *lowerer) negative(t *ir.Term, s scope) node {
	if t.Op == ir.OpBox || t.Op == ir.OpDiamond {
		return l.modal(t, false, s)
	}
	return l.negation(s, func(s scope) node { return l.formula(t, s) })
}

func (l *lowerer) temporal(t *ir.Term, s scope) node {
	switch a := t.Args; t.Op {
	case ir.OpNext, ir.OpWeakNext:
		return l.next(l.enclosed(l.formula(a[0], s)), t.Op == ir.OpWeakNext)
	case ir.OpEventually:
		return l.eventually(l.formula(a[0], s))
	case ir.OpAlways:
		return l.spawning(s, func(again scope) node { return l.always(l.formula(a[0], again)) })
	case ir.OpUntil, ir.OpUnless:
		return l.spawning(s, func(again scope) node { return l.untilOf(t, s, again) })
	case ir.OpChop:
		return l.compound(s, func(s scope) node { return l.chop(l.formula(a[0], s), l.enclosed(l.formula(a[1], s))) })
	case ir.OpStar:
		return l.compound(s, func(s scope) node { return l.star(l.formula(a[0], s)) })
	case ir.OpHide:
		return l.compound(s, func(s scope) node { return l.choosing(t.Var, a[0], true, s) })
	default:
		return l.compound(s, func(s scope) node {
			l.scan(t.Stmt)
			return l.stmt(t.Stmt, s)
		})
	}
}

// untilOf translates an `until` or `unless`, whose left side is started again and again.
func (l *lowerer) untilOf(t *ir.Term, s, again scope) node {
	a := t.Args
	f := l.formula(a[0], again)
	var g node
	if twice := a[1]; twice.Op == ir.OpAnd && len(twice.Args) == 2 && twice.Args[1] == a[0] {
		// The dual of an until has f twice. As one node, its instances merge.
		g = l.and(l.formula(twice.Args[0], s), f)
	} else {
		g = l.formula(a[1], s)
	}
	return l.until(f, g, t.Op == ir.OpUntil)
}

// enclosed is an operand that is no state formula to its surroundings, even once it is all that remains of its operator.
func (nt *nodeTable) enclosed(n node) node {
	if a, ok := n.(*action); ok && a.term != ir.True {
		return nt.actionOf(a.term, actionKind{reachable: a.reachable})
	}
	return n
}
