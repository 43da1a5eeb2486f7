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
	actionKind
}

// An actionKind is what matters about an action, besides its term, where something can fail.
type actionKind struct {
	// It was written as a state formula. Only then does it keep a program beside it from starting.
	isState bool
	// A step into it counts even if it is false, since something beside it may fail after that step.
	reachable bool
}

func (nt *nodeTable) action(t *ir.Term) node { return nt.actionOf(t, actionKind{isState: true}) }

func (nt *nodeTable) actionOf(t *ir.Term, kind actionKind) node {
	kind.isState = kind.isState && !t.Has(stepTraits)
	kind.reachable = kind.reachable && t != ir.True && t != ir.Last
	return nt.share(nodeKey{kind: kindAction, term: t, number: 2*count(kind.isState) + count(kind.reachable)}, func() node {
		return &action{nt.header(source.Span{}, inLastState(t) == ir.False), t, kind}
	})
}

// isVoid reports whether a step into n is no step at all.
func isVoid(n node) bool { return isAction(n, ir.False) && !n.(*action).reachable }

// decides reports whether n makes what stands beside it irrelevant, given that its term does.
func decides(n node, beside ...node) bool { return n.(*action).isState || !canFail(beside...) }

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
	return r.Apply(revealed(t))
}

func inStep(t *ir.Term) *ir.Term { return ir.Substitute(t, ir.Bindings{ir.Last: ir.False}) }

// pl (§4.12): p  <->  p[x/x', x/x″] and last  or  p and next(true)
func (a *action) rule(l *logic) normal {
	n := normal{ends: condition{guard: inLastState(a.term)}}
	n.add(stepCase{condition: condition{guard: inStep(a.term)}, rest: l.action(ir.True)}.by(Pl))
	return n
}

func (a *action) print(p *printer) { p.text(a.term.String()) }

// A conjunction has two or more parts. Its actions come first: see connect.
type conjunction struct {
	header
	parts []node
}

// A disjunction has two or more parts. Its actions come first: see connect.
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

func disjunctsOf(n node) []node {
	if d, ok := n.(*disjunction); ok {
		return d.parts
	}
	return []node{n}
}

// operands flattens a connective. A state formula keeps only the programs of its own connective from starting,
// so a nested one that has both stays whole, and the state formula of any other becomes a plain action.
func (nt *nodeTable) operands(nodes []node, partsOf func(node) []node) (flat []node) {
	for _, n := range nodes {
		parts := partsOf(n)
		if first, ok := parts[0].(*action); len(parts) == 1 || ok && first.isState && canFail(n) {
			flat = append(flat, n)
		} else {
			flat = append(flat, ir.Map(parts, nt.enclosed)...)
		}
	}
	return flat
}

// gather sorts the operands of a connective into actions and distinct other nodes.
func gather(nodes []node) (actions []*action, others []node) {
	for _, n := range nodes {
		if a, ok := n.(*action); ok {
			actions = append(actions, a)
		} else {
			others = append(others, n)
		}
	}
	slices.SortFunc(others, func(a, b node) int { return cmp.Compare(a.about().id, b.about().id) })
	return actions, slices.Compact(others)
}

func (nt *nodeTable) and(nodes ...node) node {
	actions, parts := gather(nt.operands(nodes, conjunctsOf))
	return nt.connect(kindAnd, actions, withoutRepeatedInstances(parts), func(h header, parts []node) node {
		h.steps = slices.ContainsFunc(parts, func(n node) bool { return n.about().steps })
		return &conjunction{h, parts}
	})
}

func (nt *nodeTable) or(nodes ...node) node {
	actions, parts := gather(nt.operands(nodes, disjunctsOf))
	return nt.connect(kindOr, actions, parts, func(h header, parts []node) node {
		h.steps = !slices.ContainsFunc(parts, func(n node) bool { return !n.about().steps })
		return &disjunction{h, parts}
	})
}

// connect joins the actions into one, which drops the other operands if it decides the connective.
// If those can fail, the state formulas are joined apart from the rest, and only they can drop them.
func (nt *nodeTable) connect(kind nodeKind, actions []*action, others []node, build func(header, []node) node) node {
	groups := [][]*action{actions}
	if canFail(others...) {
		groups = make([][]*action, 2)
		for _, a := range actions {
			groups[count(!a.isState)] = append(groups[count(!a.isState)], a)
		}
	}
	unit := ir.Truth(kind == kindAnd)
	var parts []node
	for _, group := range groups {
		joined := nt.joined(kind, group)
		if len(others) == 0 || isAction(joined, ir.Not(unit)) && decides(joined, others...) {
			return joined
		}
		if !isAction(joined, unit) {
			parts = append(parts, joined)
		}
	}
	parts = append(parts, others...)
	if len(parts) == 1 {
		return parts[0]
	}
	return nt.share(nodeKey{kind: kind, list: listKey(parts)}, func() node {
		return build(nt.header(others[0].about().span, false).over(others...), parts)
	})
}

// joined is the conjunction or the disjunction of some actions.
func (nt *nodeTable) joined(kind nodeKind, actions []*action) node {
	all, terms := actionKind{isState: true}, make([]*ir.Term, len(actions))
	for i, a := range actions {
		terms[i] = a.term
		all.isState = all.isState && (a.isState || a.term == ir.Truth(kind == kindAnd))
		all.reachable = all.reachable || a.reachable
	}
	if kind == kindAnd {
		return nt.actionOf(ir.And(terms...), all)
	}
	return nt.actionOf(ir.Or(terms...), all)
}

// con (§4.13): the parts end together, or make one step together. A silent step belongs to one part alone.
func (c *conjunction) rule(l *logic) normal {
	n, now := l.normal(c.parts[0]), anyway
	if a, ok := c.parts[0].(*action); ok && !a.term.Has(stepTraits) && decides(a, c) {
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

// dis (§4.13): the cases of all parts. Where an action settles the matter, no other part is started.
func (d *disjunction) rule(l *logic) normal {
	others := normal{ends: never}
	for _, part := range d.parts[1:] {
		others = others.or(l.normal(part))
	}
	return l.unlessNow(d.parts[0], others.unmarked(), d.parts[1:]...).by(Dis)
}

// unlessNow is the normal form of `first or others`, where others is made by some nodes.
func (l *logic) unlessNow(first node, others normal, from ...node) normal {
	a, ok := first.(*action)
	switch {
	case !ok || !decides(a, from...):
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
