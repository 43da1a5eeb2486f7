package lower

import (
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// allServed is the debt of one who has served every mark since the count began.
const allServed = math.MaxInt

// A payment is a step, narrowed to the states in which it leaves the same mark as the next one owed.
type payment struct {
	stepCase
	owed int
}

// paying serves the marks in order, from the one that is owed up to the first that is pending.
func (c stepCase) paying(owed int) []payment {
	var payments []payment
	pending := c.pending
	c.pending = nil
	for _, p := range pending {
		if p.Mark < owed {
			continue
		}
		stopped := c
		if stopped.guard = ir.And(c.guard, p.When); ir.Plausible(stopped.guard) {
			payments = append(payments, payment{stopped, p.Mark})
		}
		if c.guard = ir.And(c.guard, ir.Not(p.When)); !ir.Plausible(c.guard) {
			return payments
		}
	}
	return append(payments, payment{c, allServed})
}

// A debtor is one instance of a compound formula, with the next mark that it owes.
type debtor struct {
	header
	body node
	owed int
}

func (l *lowerer) debtor(body node, owed int) node {
	if _, over := body.(*action); over {
		return body
	}
	return l.share(nodeKey{kind: kindOwing, number: owed, first: body}, func() node {
		return &debtor{l.header(body.about().span, body.about().steps), body, owed}
	})
}

// brk: an instance makes its own steps, and counts its marks instead of passing them on.
func (d *debtor) rule(l *lowerer) normal {
	form := l.stepwise(d.body)
	n := normal{ends: form.ends, fails: form.fails}
	for _, c := range form.cases {
		for _, p := range c.paying(d.owed) {
			p.rest = l.debtor(p.rest, p.owed)
			n.add(p.by(Brk))
		}
	}
	return n
}

func (d *debtor) print(p *printer) { p.node(d.body) }

// withoutRepeatedDebts keeps, of the instances with one remainder, the one that owes most.
func withoutRepeatedDebts(parts []node) []node {
	least := map[node]int{}
	for _, part := range parts {
		if d, ok := part.(*debtor); ok {
			if owed, seen := least[d.body]; !seen || d.owed < owed {
				least[d.body] = d.owed
			}
		}
	}
	return slices.DeleteFunc(parts, func(part node) bool {
		d, ok := part.(*debtor)
		return ok && d.owed != least[d.body]
	})
}

// breakpoint is the construction of Miyano and Hayashi. The mark is pending while some instance
// is in debt. Once none is, all that are running owe everything again.
func (l *lowerer) breakpoint(c stepCase, mark int) stepCase {
	if c.guard == ir.False {
		return c
	}
	parts := conjunctsOf(c.rest)
	if slices.ContainsFunc(parts, func(n node) bool { d, ok := n.(*debtor); return ok && d.owed != allServed }) {
		c.pending = unitePending(c.pending, []system.Pending{{Mark: mark, When: ir.True}})
		return c
	}
	c.rest = l.and(ir.Map(parts, func(n node) node {
		if d, ok := n.(*debtor); ok {
			return l.debtor(d.body, 0)
		}
		return n
	})...)
	return c
}
