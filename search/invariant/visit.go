package invariant

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
)

// visit makes the targets of a node take in all that its exits lead to.
func (g *graph) visit(n *node) (err error) {
	n.dirty = false
	holds := n.holds
	g.within(n, func() {
		answers := g.oracle.each(ir.Map(g.exitsOf(n), func(e *exit) *ir.Term { return g.escape(n, holds, e) }))
		if g.oracle.err != nil {
			return
		}
		for i, e := range n.exits {
			g.safe = g.safe && (answers[i] == solver.Unsat || !e.Kind.Final())
		}
		if g.hasty && !g.safe {
			err = errWeak
		}
		for i, e := range n.exits {
			if err == nil && answers[i] != solver.Unsat && !e.Kind.Final() {
				err = g.follow(n, holds, e)
			}
			if err == nil {
				err = g.ban(holds, e, func(f *fact) bool { return !isFlat(f) })
			}
		}
	})
	if g.oracle.err != nil {
		return g.oracle.err
	}
	return err
}

// escape says that an exit leads out of the nodes that it is known to reach. Some facts hold before it.
func (g *graph) escape(n *node, holds map[*fact]bool, e *exit) *ir.Term {
	if e.Kind.Final() && !g.safe {
		return ir.False
	}
	if !e.Kind.Final() && e.targets == nil && e.determined() {
		if target := g.known[keyOf(ir.Map(e.values, number))]; target != nil {
			n.link(e, target)
		}
	}
	escapes := []*ir.Term{e.Enabled}
	for _, target := range e.targets {
		g.refresh(target)
		goals := ir.Map(filter(target.facts, isFlat), func(f *fact) *ir.Term { return e.goal(holds, f) })
		escapes = append(escapes, ir.Not(ir.And(append(goals, e.reaches(target))...)))
	}
	return ir.And(escapes...)
}

func (e *exit) goal(holds map[*fact]bool, f *fact) *ir.Term {
	if holds[f] {
		return e.keeps(f)
	}
	return e.after(f.Term)
}

// follow weakens the targets of an exit, and finds new ones, until nothing escapes.
func (g *graph) follow(n *node, holds map[*fact]bool, e *exit) error {
	for len(g.nodes) <= g.limit {
		answer, values := g.oracle.witness(g.escape(n, holds, e), g.readsAfter(e))
		if answer == solver.Unsat || g.oracle.err != nil {
			return g.oracle.err
		}
		if answer == solver.Unknown {
			return g.sift(n, holds, e)
		}
		target := g.absorb(g.look(g.pointOf(values), view{}))
		if !slices.Contains(e.targets, target) {
			n.link(e, target)
		} else if !g.refresh(target) {
			return g.sift(n, holds, e)
		}
	}
	return ErrTooLarge
}

// readsAfter are the terms to read of the state after an exit. It takes for false a quantified claim
// that its one target has given up, as each would bring witnesses and instances, and leaves nested ones to ban.
func (g *graph) readsAfter(e *exit) []*ir.Term {
	reads := slices.Clone(g.reads)
	for i, column := range g.space.reads {
		t := g.columns[column].term
		if hasNest(t) {
			reads[i] = ir.True
		} else if feature, named := g.named[t]; named && g.quantified(t) && len(e.targets) == 1 && e.determined() {
			if r := e.targets[0].regions[0]; r.hull != nil && r.seen[feature].Has(0) {
				reads[i] = ir.False
			}
		}
	}
	return ir.Map(reads, e.after)
}

// sift is for where models are no help. It tries the facts one by one.
func (g *graph) sift(n *node, holds map[*fact]bool, e *exit) error {
	if e.targets == nil && e.determined() {
		n.link(e, g.nodeFor(ir.Map(e.values, number)))
	}
	if g.oracle.each([]*ir.Term{ir.And(e.Enabled, ir.Not(ir.Or(ir.Map(e.targets, e.reaches)...)))})[0] != solver.Unsat {
		return cmp.Or(g.oracle.err, errWeak)
	}
	return g.ban(holds, e, isFlat)
}

// isFlat reports whether a fact has no nested quantifiers. The others are proved one by one, as
// the instances for several at once would be too many.
func isFlat(f *fact) bool { return !hasNest(f.Term) }

// ban takes from the targets of an exit those of the chosen facts that it does not establish.
func (g *graph) ban(holds map[*fact]bool, e *exit, chosen func(*fact) bool) error {
	for _, target := range e.targets {
		g.refresh(target)
		taken, facts := ir.And(e.Enabled, e.reaches(target)), filter(target.facts, chosen)
		answers := g.oracle.each(ir.Map(facts, func(f *fact) *ir.Term { return ir.And(taken, ir.Not(e.goal(holds, f))) }))
		if g.oracle.err != nil {
			return g.oracle.err
		}
		for i, f := range facts {
			if answers[i] != solver.Unsat {
				target.banned[f], target.stale = true, true
			}
		}
		g.refresh(target)
	}
	return nil
}
