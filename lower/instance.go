package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// Under `always`, `until` or `unless`, a formula is started anew in each state, and its instances
// overlap in time. For the operators of LTL that does no harm, since equal remainders are one. A
// compound formula (a chop, a star, a program, a binder or a negation) needs more:
//
//   - If it has obligations, some instance may be putting one off at every moment though each meets
//     them all. The instances then count their own marks, as debtors; see breakpoint.go.
//   - If it has slots with few values, and no check, those are folded into its remainders.
//   - Other slots hold the data of one instance. One that would start beside it is left out, which
//     is weaker than the formula. If they can fail a check, the older one may be left out instead,
//     so that each can be followed to its failure.

// A spawn is the outermost operator that starts formulas again and again.
type spawn struct {
	needed bool // there is a debtor or a single below it
	mark   int
}

func (l *lowerer) spawning(s scope, translate func(again scope) node) node {
	if s.stepwise = true; s.spawner != nil {
		return translate(s)
	}
	s.spawner = &spawn{}
	n := translate(s)
	if !s.spawner.needed {
		return n
	}
	s.spawner.mark = l.mark("each instance of " + describe(n) + " meets its obligations")
	return l.overseer(s.spawner, n)
}

// compound translates a formula whose instances must be told apart.
func (l *lowerer) compound(s scope, translate func(scope) node) node {
	spawner, marks, stateful, risks, isOwn := s.spawner, len(l.sys.Marks), l.stateful, l.risks, l.since()
	failures := l.failures()
	s.spawner = nil
	n := translate(s)
	if spawner != nil && l.stateful > stateful && l.failures() == failures {
		if folded := l.folded(s, translate); folded != nil {
			n, l.stateful = folded, stateful
		}
	}
	switch {
	case spawner == nil:
		return n
	case l.stateful > stateful:
		spawner.needed = true
		return &single{l.header(n.about().span, n.about().steps), &lease{isOwn, s.negated, l.risks > risks, s.span}, n, true}
	case len(l.sys.Marks) > marks:
		spawner.needed = true
		return l.debtor(n, allServed)
	default:
		return n
	}
}

// A lease is the slots of a compound formula.
type lease struct {
	covers  func(*ir.Var) bool
	negated bool
	risky   bool
	span    source.Span
}

// A claim says what a step does with a lease.
type claim struct {
	lease *lease
	kind  claimKind
	rest  node
}

type claimKind uint8

const (
	kept    claimKind = iota // a running instance goes on
	taken                    // a new one starts, and goes on after this step
	yielded                  // a new one is left out, which needs a running one for its excuse
	ceded                    // a running one is left out, which needs a new one for its excuse
)

// A single is an instance of a formula with slots.
type single struct {
	header
	lease *lease
	body  node
	fresh bool
}

func (n *single) rule(l *lowerer) normal {
	form, kind := l.stepwise(n.body), kept
	if n.fresh {
		form, kind = form.unmarked(), taken
	}
	form = form.mapped(func(c stepCase) stepCase {
		if a, ok := c.rest.(*action); ok && !slices.ContainsFunc(ir.FreeVars(a.term), n.lease.covers) {
			c.slots = slices.DeleteFunc(slices.Clone(c.slots), func(u system.Update) bool { return n.lease.covers(u.Slot) })
			c.pending = nil
			return c.solved(stepTraits)
		}
		body := c.rest
		c.rest = l.share(nodeKey{kind: kindInstance, first: body, lease: n.lease}, func() node {
			return &single{l.header(body.about().span, body.about().steps), n.lease, body, false}
		})
		c.holds = append(slices.Clip(c.holds), claim{n.lease, kind, c.rest})
		return c
	})
	if n.fresh || n.lease.risky {
		leftOut := map[claimKind]claimKind{taken: yielded, kept: ceded}[kind]
		form.add(stepCase{condition: anyway, rest: l.action(ir.True), holds: []claim{{lease: n.lease, kind: leftOut}}})
	}
	return form
}

func (n *single) print(p *printer) { p.node(n.body) }

// An overseer stands around a spawning operator and all the instances that it has started.
type overseer struct {
	header
	spawn *spawn
	body  node
}

func (l *lowerer) overseer(s *spawn, body node) node {
	if _, over := body.(*action); over {
		return body
	}
	return l.share(nodeKey{kind: kindOverseer, number: s.mark, first: body}, func() node {
		return &overseer{l.header(body.about().span, body.about().steps), s, body}
	})
}

func (o *overseer) rule(l *lowerer) normal {
	return l.normal(o.body).mapped(func(c stepCase) stepCase {
		c = l.breakpoint(l.withClaimsMet(c), o.spawn.mark)
		c.rest = l.overseer(o.spawn, c.rest)
		return c
	})
}

func (o *overseer) print(p *printer) { p.node(o.body) }

// withClaimsMet removes a step in which two instances need one lease. Two that start together are
// the same formula in the same state, so they lose nothing by making the same choices.
func (l *lowerer) withClaimsMet(c stepCase) stepCase {
	claims := c.holds
	if c.holds = nil; len(claims) == 0 {
		return c
	}
	for _, x := range claims {
		excused := slices.ContainsFunc(claims, func(y claim) bool { return y.lease == x.lease && y.kind == kept })
		clashes := slices.ContainsFunc(claims, func(y claim) bool { return y.lease == x.lease && y.kind == taken && y.rest != x.rest })
		replaced := slices.ContainsFunc(claims, func(y claim) bool { return y.lease == x.lease && y.kind == taken })
		if x.kind == yielded && !excused || x.kind == ceded && !replaced || x.kind == taken && (excused || clashes) {
			c.guard = ir.False
			return c
		}
	}
	for _, x := range claims {
		if x.kind >= yielded {
			l.weaken(x.lease.negated, x.lease.span, "a formula with data of its own is started while an earlier instance still runs")
		}
	}
	var once store
	for _, u := range c.slots {
		if earlier := once.values[u.Slot.Term()]; earlier != nil {
			c.guard = ir.And(c.guard, ir.Eq(earlier, u.Value))
		}
		once.set(u.Slot, u.Value)
	}
	c.slots = ir.Map(once.order, func(v *ir.Var) system.Update { return system.Update{Slot: v, Value: once.get(v)} })
	return c.solved(stepTraits)
}
