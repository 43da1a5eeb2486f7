package system

import (
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
)

// SafetyOnly reports true only if no infinite path is fair, so that each counterexample
// ends in a final transition.
func (s *System) SafetyOnly() bool { return !slices.Contains(s.Recurring(), true) }

// Recurring tells for each transition whether a fair path might take it
// infinitely often. Such a path ends up in one strongly connected part of each thread's graph of
// locations, and the transitions inside that part cannot all put off the same unconditional mark.
func (s *System) Recurring() []bool {
	c := cycles{system: s, live: make([]bool, len(s.Transitions)), pending: make([]big.Int, len(s.Transitions))}
	for i, t := range s.Transitions {
		c.live[i] = !t.Kind.Final() && t.Guard != ir.False
		for _, p := range t.Pending {
			if p.When == ir.True && s.Marks[p.Mark].Unconditional() {
				c.pending[i].SetBit(&c.pending[i], p.Mark, 1)
			}
		}
	}
	c.prune(&locationGraph{anywhere: 1})
	if !slices.Contains(c.live, true) {
		return c.live
	}
	graphs := s.locationGraphs()
	for changed := true; changed; {
		changed = false
		for _, g := range graphs {
			changed = c.prune(g) || changed
		}
	}
	return c.live
}

// An arc is what a transition can do to one counter.
type arc struct{ transition, from, to int }

// A locationGraph has no arc for a transition that neither tests nor sets its counter. One more node stands for any
// location: all lead to it, and the transitions that do not test the counter start there.
type locationGraph struct {
	anywhere int // that node, after those of the locations
	arcs     []arc
}

func (g *locationGraph) add(transition, from int, counter *ir.Var, value *ir.Term) {
	for _, to := range targets(counter, from, value) {
		if to != g.anywhere {
			g.arcs = append(g.arcs, arc{transition, from, to})
			continue
		}
		for at := range g.anywhere {
			g.arcs = append(g.arcs, arc{transition, at, at})
		}
	}
}

func (s *System) locationGraphs() []*locationGraph {
	var graphs []*locationGraph
	byCounter := map[*ir.Var]*locationGraph{}
	for _, thread := range s.Threads {
		if thread.Counter == nil {
			continue
		}
		if n, ok := thread.Counter.Type.Count(); ok {
			byCounter[thread.Counter] = &locationGraph{anywhere: n}
			graphs = append(graphs, byCounter[thread.Counter])
		}
	}
	for i, t := range s.Transitions {
		tested, next := map[*ir.Var]int{}, map[*ir.Var]*ir.Term{}
		for _, c := range ir.Conjuncts(t.Guard) {
			if v, value := Test(c); byCounter[v] != nil {
				if at, ok := v.Type.Ordinal(value); ok {
					tested[v], next[v] = at, v.Term()
				}
			}
		}
		for _, u := range t.Updates {
			if byCounter[u.Slot] != nil {
				next[u.Slot] = u.Value
			}
		}
		for v, value := range next {
			from, ok := tested[v]
			if !ok {
				from = byCounter[v].anywhere
			}
			byCounter[v].add(i, from, v, value)
		}
	}
	return graphs
}

// Test reads a conjunct as `v = value`. It gives nil for one that says anything else.
func Test(conjunct *ir.Term) (v *ir.Var, value *ir.Term) {
	atom, positive := ir.Atom(conjunct)
	if atom.Op == ir.OpVar {
		return atom.Var, ir.Truth(positive)
	}
	if atom.Op != ir.OpEq || atom.Args[0].Op != ir.OpVar || atom.Args[1].Op != ir.OpLit {
		return nil, nil
	}
	v, value = atom.Args[0].Var, atom.Args[1]
	if positive {
		return v, value
	}
	if n, ok := v.Type.Count(); ok && n == 2 {
		if i, ok := v.Type.Ordinal(value); ok {
			return v, v.Type.Value(1 - i)
		}
	}
	return nil, nil
}

// targets lists the locations that value can stand for while the counter is at from.
func targets(counter *ir.Var, from int, value *ir.Term) []int {
	var found []int
	seen := map[*ir.Term]bool{}
	for open := []*ir.Term{value}; len(open) > 0; open = open[1:] {
		t := open[0]
		switch {
		case seen[t]:
		case t.Op == ir.OpIte:
			open = append(open, t.Args[1], t.Args[2])
		case t.Op == ir.OpVar && t.Var == counter:
			found = append(found, from)
		case t.Op == ir.OpLit:
			if to, ok := counter.Type.Ordinal(t); ok {
				found = append(found, to)
			}
		default:
			n, _ := counter.Type.Count()
			for to := range n {
				found = append(found, to)
			}
		}
		seen[t] = true
	}
	return found
}

type cycles struct {
	system  *System
	live    []bool
	pending []big.Int // for each transition, the marks that it always puts off
}

// prune rules out the transitions that lie in no part of the graph where all marks can be served.
func (c *cycles) prune(g *locationGraph) (changed bool) {
	size, arcs := g.anywhere+1, g.arcs
	successors, touches := make([][]int, size), make([]bool, len(c.live))
	for at := range g.anywhere {
		successors[at] = []int{g.anywhere}
	}
	for _, a := range arcs {
		touches[a.transition] = true
		if c.live[a.transition] {
			successors[a.from] = append(successors[a.from], a.to)
		}
	}
	// One more mark than there are stays pending in a part without any transition.
	everywhere := new(big.Int).Lsh(big.NewInt(1), uint(len(c.system.Marks)+1))
	everywhere.Sub(everywhere, big.NewInt(1))
	for i, live := range c.live {
		if live && !touches[i] {
			everywhere.And(everywhere, &c.pending[i])
		}
	}
	part, unserved := Components(successors), make([]big.Int, size)
	for i := range unserved {
		unserved[i].Set(everywhere)
	}
	inside := slices.DeleteFunc(slices.Clone(arcs), func(a arc) bool { return !c.live[a.transition] || part[a.from] != part[a.to] })
	for _, a := range inside {
		unserved[part[a.from]].And(&unserved[part[a.from]], &c.pending[a.transition])
	}
	useful := make([]bool, len(c.live))
	for _, a := range inside {
		useful[a.transition] = useful[a.transition] || unserved[part[a.from]].Sign() == 0
	}
	anyFair := slices.ContainsFunc(part, func(p int) bool { return unserved[p].Sign() == 0 })
	for i, live := range c.live {
		if live && !useful[i] && (touches[i] || !anyFair) {
			c.live[i], changed = false, true
		}
	}
	return changed
}

// Components names the strongly connected part of each node of a graph by one of its nodes.
func Components(successors [][]int) []int {
	const unseen, done = 0, int(^uint(0) >> 1)
	part, low := make([]int, len(successors)), make([]int, len(successors))
	var stack []int
	var visit func(v int)
	visit = func(v int) {
		stack = append(stack, v)
		depth := len(stack)
		low[v] = depth
		for _, w := range successors[v] {
			if low[w] == unseen {
				visit(w)
			}
			low[v] = min(low[v], low[w])
		}
		if low[v] == depth {
			for _, w := range stack[depth-1:] {
				part[w], low[w] = v, done
			}
			stack = stack[:depth-1]
		}
	}
	for v := range successors {
		if low[v] == unseen {
			visit(v)
		}
	}
	return part
}
