package rank

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostSplits  = 48 // predicates tried on one component and its parts
	mostDerived = 12 // after so many, none is made from an earlier one, which could go on for ever
)

// predicates are the formulas by which a component might be split, the more promising first: what
// its steps test, which way they move what they test, and what was true before an earlier predicate.
func (k *cutter) predicates(c *component, used []*ir.Term) []*ir.Term {
	var tests, values, earlier []*ir.Term
	for _, a := range c.arcs {
		for _, p := range a.step.Pending {
			tests = append(tests, a.step.Before(p.When))
		}
		tests = append(tests, a.step.Enabled)
		for _, u := range a.step.Updates {
			values = append(values, a.step.Before(u.Value))
		}
		for _, p := range used {
			if after := a.step.After(p); after != a.step.Before(p) {
				earlier = append(earlier, after)
			}
		}
	}
	tests = atoms(slices.Concat(tests, instances(tests, values)))
	tiers := [][]*ir.Term{slices.Concat(tests, directions(c, tests)), atoms(values), signs(c, tests)}
	if len(used) < mostDerived {
		tiers = append(tiers, directions(c, used), atoms(earlier))
	}
	var found []*ir.Term
	for _, tier := range tiers {
		first, unsteadiness := len(found), map[*ir.Term]int{}
		for _, p := range ir.Map(tier, vcgen.Total) {
			p, _ = ir.Atom(p)
			if p.Op != ir.OpLit && !slices.Contains(found, p) && !slices.Contains(used, p) && len(found) < 4*mostSplits {
				found, unsteadiness[p] = append(found, p), changers(c, p)
			}
		}
		slices.SortStableFunc(found[first:], func(p, q *ir.Term) int { return unsteadiness[p] - unsteadiness[q] })
	}
	return found[:max(0, min(len(found), mostSplits-len(used)))]
}

// instances are the bodies of the quantifiers in some tests, at each index at which some values
// change an array that the body reads. The cell that a step has just set may be a witness.
func instances(tests, values []*ir.Term) []*ir.Term {
	var stores, found []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpStore {
			stores = append(stores, t)
		}
		return !t.Binds()
	}, values...)
	ir.Walk(func(t *ir.Term) bool {
		for _, store := range stores {
			array, index := store.Args[0], store.Args[1]
			if (t.Op == ir.OpExists || t.Op == ir.OpForall) && index.Type == t.Var.Type.Sort() && ir.Contains(t.Args[0], array) {
				found = append(found, ir.Substitute(t.Args[0], ir.Bindings{t.Var.Term(): index}))
			}
		}
		return !t.Binds()
	}, tests...)
	return found
}

// changers counts the arcs that may change a predicate.
func changers(c *component, p *ir.Term) int {
	count := 0
	for _, a := range c.arcs {
		if a.step.After(p) != a.step.Before(p) {
			count++
		}
	}
	return count
}

// directions say whether a step lowers or raises what a comparison speaks of. They tell phases apart.
func directions(c *component, comparisons []*ir.Term) []*ir.Term {
	var found []*ir.Term
	for _, atom := range comparisons {
		if !isComparison(atom) {
			continue
		}
		for _, a := range c.arcs {
			if change := a.change(atom.Args[0]); change.Op != ir.OpLit && !change.Has(ir.HasInput) && conditional([]*ir.Term{change}) == nil {
				zero := change.Type.Default()
				found = append(found, ir.Lt(change, zero), ir.Le(change, zero))
			}
		}
	}
	return found
}

// signs say, of the equations among the tests, which side is larger and whether a stride can make
// them meet. They also tell the choices that min, max and abs make.
func signs(c *component, tests []*ir.Term) []*ir.Term {
	var found []*ir.Term
	for _, atom := range tests {
		if isComparison(atom) && atom.Op == ir.OpEq {
			found = append(found, ir.Le(atom.Args[0], atom.Args[1]))
			for _, a := range c.arcs {
				if stride := a.change(atom.Args[0]); stride.Op == ir.OpLit && stride.Type == ir.Int && stride != ir.Number(0) {
					found = append(found, ir.Eq(ir.Mod(ir.Sub(atom.Args[0], atom.Args[1]), stride), ir.Number(0)))
				}
			}
		}
	}
	for _, a := range c.arcs {
		for _, u := range a.step.Updates {
			if part := conditional([]*ir.Term{a.step.Before(u.Value)}); part != nil {
				condition, _, _ := choice(part)
				found = append(found, atoms([]*ir.Term{condition})...)
			}
		}
	}
	return found
}

// divides reports whether a predicate can be both true and false at some node of a component.
func (k *cutter) divides(c *component, p *ir.Term) bool {
	for nodes := range slices.Chunk(c.nodes, 8) {
		holds := k.each(ir.Map(nodes, func(n *node) question { return question{n, n.Under(p)} }))
		fails := k.each(ir.Map(nodes, func(n *node) question { return question{n, ir.Not(n.Under(p))} }))
		for i := range nodes {
			if holds[i] && fails[i] {
				return true
			}
		}
	}
	return false
}

// A half is the part of a node in which a literal holds.
type half struct {
	*node
	whole   *node
	literal *ir.Term
}

// A splitting replaces the nodes of a component by those of their halves that can be reached.
type splitting struct {
	*cutter
	halves  map[*node][]half
	reached []half
	inside  map[*arc]bool // the arcs of the component, and their copies
	copies  []*arc        // those copies
}

// split divides each node of a component by a predicate, and gives the arcs that are left of it.
func (k *cutter) split(c *component, p *ir.Term, round int) []*arc {
	s := &splitting{cutter: k, halves: map[*node][]half{}, inside: map[*arc]bool{}}
	for _, a := range c.arcs {
		s.inside[a] = true
	}
	for _, n := range c.nodes {
		for _, literal := range []*ir.Term{p, ir.Not(p)} {
			part := &node{Node: vcgen.Node{Fixed: n.Fixed, Invariant: ir.And(n.Invariant, n.Under(literal))}, gone: true}
			part.ranks, part.starved = maps.Clone(n.ranks), maps.Clone(n.starved)
			s.halves[n] = append(s.halves[n], half{part, n, literal})
		}
	}
	var entries []*arc
	for _, n := range c.nodes {
		s.start(n)
		for _, a := range n.in {
			if !a.gone() && s.halves[a.from] == nil {
				entries = append(entries, a)
			}
		}
	}
	s.follow(entries, entries)
	for done := 0; done < len(s.reached); {
		var originals, departures []*arc
		for _, h := range s.reached[done:] {
			for _, a := range h.whole.out {
				if !a.gone() {
					departure := *a
					departure.from = h.node
					originals, departures = append(originals, a), append(departures, &departure)
				}
			}
		}
		done = len(s.reached)
		s.follow(originals, departures)
	}
	for _, n := range c.nodes {
		n.gone = true
	}
	k.spend(slices.DeleteFunc(slices.Clone(s.copies), func(a *arc) bool { return a.left == ir.True }), round)
	return unspent(s.copies)
}

// start reaches the halves of a node that hold an initial state.
func (s *splitting) start(n *node) {
	if !n.Initial {
		return
	}
	for _, h := range s.halves[n] {
		h.Initial = s.some([]question{{h.node, n.Under(s.system.Init)}})
		if h.Initial {
			s.reach(h)
		}
	}
}

func (s *splitting) reach(h half) {
	if h.gone {
		h.gone, s.reached, s.graph.nodes = false, append(s.reached, h), append(s.graph.nodes, h.node)
	}
}

// follow links a copy of each departure to each half of its target that a step can reach. A
// departure is the original of the same index, perhaps from a half of its source.
func (s *splitting) follow(originals, departures []*arc) {
	type way struct {
		arc    *arc
		to     half
		inside bool
	}
	var ways []way
	for i, a := range departures {
		if s.halves[a.to] == nil {
			if a.from.simplify(a.taken()) != ir.False {
				a.link()
			}
			continue
		}
		for _, h := range s.halves[a.to] {
			narrowed := *a
			narrowed.to, narrowed.entry = h.node, a.from.simplify(ir.And(a.entry, a.step.After(h.literal)))
			ways = append(ways, way{&narrowed, h, s.inside[originals[i]]})
		}
	}
	for i, possible := range s.each(ir.Map(ways, func(w way) question { return question{w.arc.from, w.arc.taken()} })) {
		if w := ways[i]; possible {
			s.reach(w.to)
			w.arc.link()
			if w.inside {
				s.copies = append(s.copies, w.arc)
			}
		}
	}
}
