package lower

import (
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// allServed is the value of the counter once every mark has been served since the count began.
const allServed = math.MaxInt

// A countedStep is a step, narrowed to the states in which it leaves the counter at one value.
type countedStep struct {
	stepCase
	nextMark int
}

// counted serves the marks in order, from nextMark up to the first that is pending.
func (c stepCase) counted(nextMark int) []countedStep {
	var steps []countedStep
	pending := c.pending
	c.pending = nil
	for _, p := range pending {
		if p.Mark < nextMark {
			continue
		}
		stopped := c
		stopped.guard = ir.And(c.guard, p.When)
		if ir.Plausible(stopped.guard) {
			steps = append(steps, countedStep{stopped, p.Mark})
		}
		c.guard = ir.And(c.guard, ir.Not(p.When))
		if !ir.Plausible(c.guard) {
			return steps
		}
	}
	return append(steps, countedStep{c, allServed})
}

// A degeneralised is one instance of a compound formula. As when a generalised Büchi automaton is
// made a plain one, it counts through its marks, and nextMark is the one that it waits for.
type degeneralised struct {
	header
	body     node
	nextMark int
}

func (nt *nodeTable) degeneralised(body node, nextMark int) node {
	if _, over := body.(*action); over {
		return body
	}
	return nt.share(nodeKey{kind: kindDegeneralised, number: nextMark, first: body}, func() node {
		return &degeneralised{nt.around(body), body, nextMark}
	})
}

// brk: an instance makes its own steps, and counts its marks instead of passing them on.
func (d *degeneralised) rule(l *logic) normal {
	form := l.stepwise(d.body)
	n := normal{ends: form.ends, fails: form.fails}
	for _, c := range form.cases {
		for _, p := range c.counted(d.nextMark) {
			p.rest = l.degeneralised(p.rest, p.nextMark)
			n.add(p.by(Brk))
		}
	}
	return n
}

func (d *degeneralised) print(p *printer) { p.node(d.body) }

// withoutRepeatedInstances keeps, of the instances with one remainder, the one whose counter is lowest.
func withoutRepeatedInstances(parts []node) []node {
	least := map[node]int{}
	for _, part := range parts {
		if d, ok := part.(*degeneralised); ok {
			if nextMark, seen := least[d.body]; !seen || d.nextMark < nextMark {
				least[d.body] = d.nextMark
			}
		}
	}
	return slices.DeleteFunc(parts, func(part node) bool {
		d, ok := part.(*degeneralised)
		return ok && d.nextMark != least[d.body]
	})
}

// breakpoint is the construction of Miyano and Hayashi. The mark is pending while some instance
// has not served all of its own. Once all have, those that are running count from the start.
func (nt *nodeTable) breakpoint(c stepCase, mark int) stepCase {
	if c.guard == ir.False {
		return c
	}
	parts := conjunctsOf(c.rest)
	stillCounting := func(n node) bool {
		d, ok := n.(*degeneralised)
		return ok && d.nextMark != allServed
	}
	if slices.ContainsFunc(parts, stillCounting) {
		c.pending = unitePending(c.pending, []system.Pending{{Mark: mark, When: ir.True}})
		return c
	}
	c.rest = nt.and(ir.Map(parts, func(n node) node {
		if d, ok := n.(*degeneralised); ok {
			return nt.degeneralised(d.body, 0)
		}
		return n
	})...)
	return c
}
