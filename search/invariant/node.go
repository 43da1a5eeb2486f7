package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A node holds the states in which the terms that split a graph have certain values.
type node struct {
	number  int
	values  []*ir.Term
	fixed   []system.Update
	decided *ir.Term // the predicates
	here    *ir.Rewriter

	regions []region      // of all its states, and then of those under each condition
	exceeds map[span]bool // in some state the first end lies beyond the second
	stale   bool          // the regions have grown since the facts were drawn from them
	partial bool          // as for a description
	facts   []*fact
	holds   map[*fact]bool
	banned  map[*fact]bool // the solver could neither prove nor refute them

	exits   []*exit
	sources []*node
	dirty   bool // its exits have not been checked under the present facts
}

// An exit is a move from one node, with the nodes that it is known to reach.
type exit struct {
	*move
	values  []*ir.Term // of the splitting terms, after it
	targets []*node
}

func (e *exit) determined() bool {
	return !slices.ContainsFunc(e.values, func(t *ir.Term) bool { return t.Op != ir.OpLit })
}

func (e *exit) reaches(n *node) *ir.Term {
	equal := make([]*ir.Term, len(e.values))
	for i, value := range e.values {
		equal[i] = ir.Eq(value, n.values[i])
	}
	return ir.And(equal...)
}

func (n *node) link(e *exit, target *node) {
	e.targets = append(e.targets, target)
	if !slices.Contains(target.sources, n) {
		target.sources = append(target.sources, n)
	}
}

// place is true of just the states that belong in the node.
func (n *node) place() *ir.Term {
	return ir.And(ir.And(ir.Map(n.fixed, func(f system.Update) *ir.Term { return ir.Eq(f.Slot.Term(), f.Value) })...), n.decided)
}

func (n *node) add(l *language, v view) {
	for s, column := range l.orders {
		if v.point[column] == 0 && !n.exceeds[s] {
			n.exceeds[s], n.stale = true, true
		}
	}
	for i := range n.regions {
		if i == 0 || v.point[l.conditions[i-1].column] == 1 {
			n.stale = n.regions[i].add(v) || n.stale
		}
	}
}

// refresh draws the facts from the regions, and reports whether they have changed.
func (g *graph) refresh(n *node) bool {
	if !n.stale {
		return false
	}
	old, wasPartial := n.facts, n.partial
	n.facts, n.holds, n.stale, n.partial = nil, map[*fact]bool{}, false, len(n.banned) > 0
	if n.regions[0].hull != nil {
		whole := n.regions[0].describe(nil, 0)
		n.partial = n.partial || whole.partial
		g.state(n, ir.True, whole.formulas)
		g.stateConditions(n, whole)
	}
	if slices.Equal(old, n.facts) {
		return false
	}
	if n.dirty = true; wasPartial {
		for _, source := range n.sources {
			source.dirty = true
		}
	}
	return true
}

// stateConditions says nothing of a box that is empty, or that it says of one around it.
func (g *graph) stateConditions(n *node, whole *description) {
	atMost := func(a, b *ir.Term) bool {
		_, compared := g.orders[span{a, b}]
		return a == b || compared && !n.exceeds[span{a, b}]
	}
	said := make([][]*ir.Term, len(g.conditions))
	for i, c := range g.conditions {
		if !slices.ContainsFunc(c.box, func(s span) bool { return atMost(s.to, s.from) }) {
			d := n.regions[i+1].describe(whole, len(c.box))
			said[i], n.partial = d.formulas, n.partial || d.partial
		}
	}
	inside := func(i, j int) bool {
		a, b := g.conditions[i].box, g.conditions[j].box
		return a != nil && slices.EqualFunc(a, b, func(s, around span) bool { return atMost(around.from, s.from) && atMost(s.to, around.to) })
	}
	for i, c := range g.conditions {
		formulas := said[i]
		for j := range g.conditions {
			if inside(i, j) && (j < i || !inside(j, i)) {
				formulas = filter(formulas, func(t *ir.Term) bool { return !slices.Contains(said[j], t) })
			}
		}
		g.state(n, c.term, formulas)
	}
}

func (g *graph) state(n *node, condition *ir.Term, formulas []*ir.Term) {
	for _, formula := range formulas {
		if formula = n.here.Apply(ir.Implies(condition, formula)); formula != ir.True {
			if f := g.fact(formula); !n.holds[f] && !n.banned[f] {
				n.facts, n.holds[f] = append(n.facts, f), true
			}
		}
	}
}
