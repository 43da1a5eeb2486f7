package invariant

import (
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// A trimmer works back from the final transitions of a safe graph to the facts that the proof
// uses. What is left is easier to read, and much easier to check where it has quantifiers or products.
type trimmer struct {
	*graph
	needed map[*node][]*fact
	kept   map[route]int // how many of the target's needed facts the exit is known to establish
}

// smallCore is the size up to which a core is made minimal.
const smallCore = 16

type route struct {
	exit   *exit
	target *node
}

// trim leaves the graph as it is if the solver does not follow.
func (g *graph) trim() {
	t := &trimmer{graph: g, needed: map[*node][]*fact{}, kept: map[route]int{}}
	g.oracle.Push()
	defer g.oracle.Pop()
	g.oracle.Assume(g.assumed)
	for busy := true; busy; {
		busy = false
		for _, n := range slices.Backward(g.nodes) {
			if goals := t.duties(n); len(goals) > 0 {
				if busy = true; !t.justify(n, goals) {
					return
				}
			}
		}
	}
	for _, n := range g.nodes {
		n.facts = filter(n.facts, func(f *fact) bool { return slices.Contains(t.needed[n], f) })
	}
}

func (t *trimmer) need(n *node, f *fact) {
	if !slices.Contains(t.needed[n], f) {
		t.needed[n] = append(t.needed[n], f)
	}
}

// duties are the queries about a node that have yet to be justified. It notes at once the facts that
// are needed because a step keeps them.
func (t *trimmer) duties(n *node) []*ir.Term {
	var queries []*ir.Term
	for _, e := range n.exits {
		if _, done := t.kept[route{exit: e}]; !done {
			t.kept[route{exit: e}] = 0
			queries = append(queries, ir.And(e.Enabled, ir.Not(ir.Or(ir.Map(e.targets, e.reaches)...))))
		}
		for _, target := range e.targets {
			r := route{e, target}
			fresh := t.needed[target][t.kept[r]:]
			if len(fresh) == 0 {
				continue
			}
			t.kept[r] += len(fresh)
			taken, flat := ir.And(e.Enabled, e.reaches(target)), ir.True
			for _, f := range fresh {
				goal := e.goal(n.holds, f)
				if goal != e.after(f.Term) {
					t.need(n, f)
				}
				if isFlat(f) {
					flat = ir.And(flat, goal)
				} else {
					queries = append(queries, ir.And(taken, ir.Not(goal)))
				}
			}
			queries = append(queries, ir.And(taken, ir.Not(flat)))
		}
	}
	return queries
}

// justify finds facts of a node that make the queries unsatisfiable. It keeps them all if no core will do.
func (t *trimmer) justify(n *node, queries []*ir.Term) bool {
	open := t.unrefuted(n, queries)
	if len(open) == 0 {
		return true
	}
	if !t.takeCores(n, open) || vcgen.Nonlinear(ir.And(ir.Or(open...), t.close(n.facts))) && len(t.unrefuted(n, open)) > 0 {
		for _, f := range n.facts {
			t.need(n, f)
		}
	}
	return t.oracle.Err() == nil
}

// unrefuted are the queries for which the facts that are needed so far are not enough.
func (t *trimmer) unrefuted(n *node, queries []*ir.Term) (open []*ir.Term) {
	t.oracle.Push()
	defer t.oracle.Pop()
	t.oracle.Assume(n.place(), t.close(t.needed[n]))
	for i, answer := range t.oracle.Each(queries) {
		if answer != solver.Unsat {
			open = append(open, queries[i])
		}
	}
	return open
}

// takeCores reports whether each query has a core, and notes its facts as needed.
func (t *trimmer) takeCores(n *node, queries []*ir.Term) bool {
	t.oracle.Push()
	defer t.oracle.Pop()
	t.oracle.Assume(n.place(), t.close(t.needed[n]))
	spare := filter(n.facts, func(f *fact) bool { return !slices.Contains(t.needed[n], f) })
	switches := ir.Map(spare, func(f *fact) *ir.Term { return t.oracle.Switch(t.close([]*fact{f})) })
	for _, query := range queries {
		core, ok := t.oracle.Core(query, switches, smallCore)
		if !ok {
			return false
		}
		for _, on := range core {
			t.need(n, spare[slices.Index(switches, on)])
			t.oracle.Assume(on)
		}
	}
	return true
}
