package lower

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// An action is a formula about the first step: over x, x', x″, `last` and `blocked`.
type action struct {
	header
	term *ir.Term
}

func (nt *nodeTable) action(t *ir.Term) node {
	return nt.share(nodeKey{kind: kindAction, term: t}, func() node {
		return &action{nt.header(source.Span{}, inLastState(t) == ir.False), t}
	})
}

// done is `last`: what remains of a statement that has made its steps.
func (nt *nodeTable) done() node { return nt.action(ir.Last) }

func isAction(n node, t *ir.Term) bool {
	a, ok := n.(*action)
	return ok && a.term == t
}

const stepTraits = ir.HasPrime | ir.HasDoublePrime | ir.HasStepFact

func inLastState(t *ir.Term) *ir.Term {
	r := ir.Rewriter{Only: stepTraits, Replace: func(u *ir.Term) *ir.Term {
		switch u.Op {
		case ir.OpVar:
			return u.Var.Term()
		case ir.OpLast, ir.OpBlocked:
			return ir.Truth(u == ir.Last)
		default:
			return nil
		}
	}}
	return r.Apply(t)
}

func inStep(t *ir.Term) *ir.Term { return ir.Substitute(t, ir.Bindings{ir.Last: ir.False}) }

// pl: p  <->  p[x/x', x/x″] and last  or  p and next(true)
func (a *action) rule(l *lowerer) normal {
	n := normal{ends: condition{guard: inLastState(a.term)}}
	n.add(stepCase{condition: condition{guard: inStep(a.term)}, rest: l.action(ir.True)}.by(Pl))
	return n
}

func (a *action) print(p *printer) { p.text(a.term.String()) }

// A conjunction has two or more parts, of which only the first may be an action.
type conjunction struct {
	header
	parts []node
}

// A disjunction has two or more parts, of which only the first may be an action.
type disjunction struct {
	header
	parts []node
}

func conjunctsOf(n node) []node {
	if c, ok := n.(*conjunction); ok {
		return c.parts
	}
	return []node{n}
}

// gather sorts the operands of a connective into actions and distinct other nodes.
func gather(nodes []node) (actions []*ir.Term, others []node) {
	for _, n := range nodes {
		if a, ok := n.(*action); ok {
			actions = append(actions, a.term)
		} else {
			others = append(others, n)
		}
	}
	slices.SortFunc(others, func(a, b node) int { return cmp.Compare(a.about().id, b.about().id) })
	return actions, slices.Compact(others)
}

func (nt *nodeTable) and(nodes ...node) node {
	actions, parts := gather(slices.Concat(ir.Map(nodes, conjunctsOf)...))
	return nt.connect(kindAnd, ir.And(actions...), withoutRepeatedInstances(parts), func(h header, parts []node) node {
		h.steps = slices.ContainsFunc(parts, func(n node) bool { return n.about().steps })
		return &conjunction{h, parts}
	})
}

func (nt *nodeTable) or(nodes ...node) node {
	actions, parts := gather(slices.Concat(ir.Map(nodes, func(n node) []node {
		if d, ok := n.(*disjunction); ok {
			return d.parts
		}
		return []node{n}
	})...))
	return nt.connect(kindOr, ir.Or(actions...), parts, func(h header, parts []node) node {
		h.steps = !slices.ContainsFunc(parts, func(n node) bool { return !n.about().steps })
		return &disjunction{h, parts}
	})
}

func (nt *nodeTable) connect(kind nodeKind, first *ir.Term, others []node, build func(header, []node) node) node {
	unit := ir.Truth(kind == kindAnd)
	if len(others) == 0 || first == ir.Not(unit) {
		return nt.action(first)
	}
	parts := others
	if first != unit {
		parts = append([]node{nt.action(first)}, others...)
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return nt.share(nodeKey{kind: kind, list: listKey(parts)}, func() node {
		return build(nt.header(others[0].about().span, false), parts)
	})
}

// con: the parts end together, or make one step together. A silent step belongs to one part alone.
func (c *conjunction) rule(l *lowerer) normal {
	n, now := l.normal(c.parts[0]), anyway
	if a, ok := c.parts[0].(*action); ok && !a.term.Has(stepTraits) {
		now.guard = a.term
	}
	var alone normal
	for i, part := range c.parts {
		form := l.normal(part)
		if i > 0 {
			n = l.product(n, form, l.and)
		}
		alone.fail(form.fails...)
		for _, k := range form.cases {
			if k.mode.isSilent() {
				k.rest = l.and(slices.Replace(slices.Clone(c.parts), i, i+1, k.rest)...)
				alone.add(k)
			}
		}
	}
	alone.ends = never
	return n.or(alone.when(now)).by(Con)
}

func (c *conjunction) print(p *printer) { p.list("(", c.parts, " and ", ")") }

// dis: the cases of all parts. Where an action settles the matter, no other part is started.
func (d *disjunction) rule(l *lowerer) normal {
	others := normal{ends: never}
	for _, part := range d.parts[1:] {
		others = others.or(l.normal(part))
	}
	return l.unlessNow(d.parts[0], others.unmarked()).by(Dis)
}

// unlessNow is the normal form of `first or others`.
func (l *lowerer) unlessNow(first node, others normal) normal {
	a, ok := first.(*action)
	switch {
	case !ok:
	case !a.term.Has(stepTraits):
		others = others.when(condition{guard: ir.Not(a.term)})
	default:
		otherwise := stepCase{condition: condition{guard: ir.Not(inStep(a.term))}}
		others = others.mapped(func(c stepCase) stepCase {
			if c.mode.isSilent() {
				return c
			}
			return together(c, otherwise)
		})
	}
	return l.normal(first).unmarked().or(others)
}

func (d *disjunction) print(p *printer) { p.list("(", d.parts, " or ", ")") }
