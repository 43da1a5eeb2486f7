package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/houdini"
)

// unchecked is the graph as the Houdini loop sees it. The final transitions of a node come first.
func (g *graph) unchecked(yield func(*ir.Term, []houdini.Exit) bool) {
	for busy := true; busy; {
		busy = false
		for i := -1; i < len(g.nodes); i++ {
			n := g.start
			if i >= 0 {
				n = g.nodes[i]
			}
			g.refresh(n)
			if !n.dirty {
				continue
			}
			busy, n.dirty = true, false
			var exits []houdini.Exit
			if finals := g.finals(n); g.safe && finals != ir.False {
				exits = append(exits, &violation{g, finals})
			}
			for _, e := range filter(g.exitsOf(n), func(e *exit) bool { return !e.Kind.Final() }) {
				exits = append(exits, &passage{g, e, n, n.holds})
			}
			if !yield(ir.And(n.place(), g.close(n.facts)), exits) {
				n.dirty = true
				return
			}
		}
	}
}

// finals says that some final transition can be taken from a node.
func (g *graph) finals(n *node) *ir.Term {
	return ir.Or(ir.Map(filter(g.exitsOf(n), func(e *exit) bool { return e.Kind.Final() }), func(e *exit) *ir.Term { return e.Enabled })...)
}

// A violation is the exit by the final transitions. The one fact after it is that the graph is safe.
type violation struct {
	*graph
	taken *ir.Term
}

func (v *violation) Escape() *ir.Term { return ir.And(ir.Truth(v.safe), v.taken) }

func (v *violation) Reads() []*ir.Term { return nil }

func (v *violation) Admit([]*ir.Term) (bool, error) { return true, v.concede() }

func (v *violation) Duties(hard bool) ([]houdini.Duty, error) {
	if hard {
		return nil, nil
	}
	return nil, v.concede()
}

func (v *violation) concede() error {
	v.safe = false
	if v.hasty {
		return errWeak
	}
	return nil
}

// A passage is an exit from a node in which some facts hold. It finds its targets as it admits states.
type passage struct {
	*graph
	*exit
	from  *node
	holds map[*fact]bool
}

func (p *passage) Escape() *ir.Term {
	if p.targets == nil && p.determined() {
		if target := p.known[keyOf(ir.Map(p.values, number))]; target != nil {
			p.from.link(p.exit, target)
		}
	}
	escapes := []*ir.Term{p.Enabled}
	for _, target := range p.targets {
		p.refresh(target)
		goals := ir.Map(filter(target.facts, isFlat), func(f *fact) *ir.Term { return p.goal(p.holds, f) })
		escapes = append(escapes, ir.Not(ir.And(append(goals, p.reaches(target))...)))
	}
	return ir.And(escapes...)
}

func (e *exit) goal(holds map[*fact]bool, f *fact) *ir.Term {
	if holds[f] {
		return e.keeps(f)
	}
	return e.after(f.Term)
}

// Reads takes for false a quantified claim that the one target has given up, as each would bring
// witnesses and instances, and leaves nested ones to Duties.
func (p *passage) Reads() []*ir.Term {
	reads := slices.Clone(p.reads)
	for i, column := range p.space.reads {
		t := p.columns[column].term
		if hasNest(t) {
			reads[i] = ir.True
		} else if feature, named := p.named[t]; named && p.quantified(t) && len(p.targets) == 1 && p.determined() {
			if r := p.targets[0].regions[0]; r.hull != nil && r.seen[feature].has(0) {
				reads[i] = ir.False
			}
		}
	}
	return ir.Map(reads, p.after)
}

func (p *passage) Admit(values []*ir.Term) (bool, error) {
	target := p.absorb(p.look(p.pointOf(values), view{}))
	if slices.Contains(p.targets, target) {
		return p.refresh(target), nil
	}
	p.from.link(p.exit, target)
	if len(p.nodes) > p.limit {
		return true, ErrTooLarge
	}
	return true, nil
}

// isFlat reports whether a fact has no nested quantifiers. The others are proved one by one, as
// the instances for several at once would be too many.
func isFlat(f *fact) bool { return !hasNest(f.Term) }

// Duties gives errWeak if, without a model, there is no telling where the step leads.
func (p *passage) Duties(hard bool) ([]houdini.Duty, error) {
	if !hard && p.targets == nil && p.determined() {
		p.from.link(p.exit, p.nodeFor(ir.Map(p.values, number)))
	}
	if !hard && !p.oracle.Refutes(ir.And(p.Enabled, ir.Not(ir.Or(ir.Map(p.targets, p.reaches)...)))) {
		return nil, errWeak
	}
	var duties []houdini.Duty
	for _, target := range p.targets {
		p.refresh(target)
		taken := ir.And(p.Enabled, p.reaches(target))
		for _, f := range filter(target.facts, func(f *fact) bool { return isFlat(f) != hard }) {
			ban := func() { target.banned[f], target.stale = true, true }
			duties = append(duties, houdini.Duty{Breach: ir.And(taken, ir.Not(p.goal(p.holds, f))), Drop: ban})
		}
	}
	return duties, nil
}
