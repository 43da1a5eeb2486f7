package execute

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/vcgen"
)

const mostNodes = 600

// An unrolling is a graph whose nodes fix the program counters, and the tested integers whose values are known.
type unrolling struct {
	*vcgen.Proof
	places []*place // by node
	arcs   [][]arc  // by node, without those that return to it
	order  []int    // each node comes before those that it leads to

	known map[string]int
}

type arc struct {
	step *vcgen.Step
	to   int
}

// A place is a node of the control-flow graph.
type place struct {
	vcgen.Node
	number        int
	targets       map[int][]*place // by transition
	read, written map[*ir.Var]bool // on some way from here
}

// unroll gives nil if there are too many nodes, or a cycle through several.
func unroll(ctx context.Context, sys *system.System) *unrolling {
	graph, err := flow.Graph(ctx, sys, mostNodes)
	if err != nil {
		return nil
	}
	g := &unrolling{Proof: &vcgen.Proof{System: sys}, known: map[string]int{}}
	tested, table := testedIntegers(sys), vcgen.NewTable(sys)
	for _, p := range placesOf(graph, table) {
		if p.Initial {
			g.Nodes[g.node(p, tested, ir.Assuming(sys.Init).Apply)].Initial = true
		}
	}
	for from := 0; from < len(g.Nodes); from++ {
		if len(g.Nodes) > mostNodes || ctx.Err() != nil {
			return nil
		}
		for _, step := range table.From(g.Nodes[from].Fixed) {
			for _, p := range g.places[from].targets[step.Index] {
				if !ir.Plausible(ir.And(step.Enabled, step.Reaches(p.Fixed))) {
					continue
				}
				to := g.node(p, tested, step.After)
				g.Edges = append(g.Edges, vcgen.Edge{From: from, To: to, Transition: step.Index})
				if to != from {
					g.arcs[from] = append(g.arcs[from], arc{step, to})
				}
			}
		}
	}
	if g.sort(); len(g.order) < len(g.Nodes) {
		return nil
	}
	return g
}

// node is the one at a place that fixes those of some slots that are still to be read, and whose values are numbers.
func (g *unrolling) node(p *place, slots []*ir.Var, valueOf func(*ir.Term) *ir.Term) int {
	fixed, key := slices.Clone(p.Fixed), fmt.Sprint(p.number)
	for i, slot := range slots {
		if value := valueOf(slot.Term()); value.Op == ir.OpLit && p.read[slot] {
			fixed, key = append(fixed, system.Update{Slot: slot, Value: value}), fmt.Sprint(key, " ", i, "=", value.Num)
		}
	}
	if _, known := g.known[key]; !known {
		g.known[key] = len(g.Nodes)
		g.Nodes, g.places, g.arcs = append(g.Nodes, vcgen.Node{Fixed: fixed}), append(g.places, p), append(g.arcs, nil)
	}
	return g.known[key]
}

// sort leaves out the nodes that lie on a cycle or after one.
func (g *unrolling) sort() {
	waiting := make([]int, len(g.Nodes))
	for _, a := range slices.Concat(g.arcs...) {
		waiting[a.to]++
	}
	for node, sources := range waiting {
		if sources == 0 {
			g.order = append(g.order, node)
		}
	}
	for i := 0; i < len(g.order); i++ {
		for _, a := range g.arcs[g.order[i]] {
			waiting[a.to]--
			if waiting[a.to] == 0 {
				g.order = append(g.order, a.to)
			}
		}
	}
}

// testedIntegers are the slots, other than program counters, that may count the rounds of a loop.
func testedIntegers(sys *system.System) []*ir.Var {
	return slices.DeleteFunc(slices.Clone(sys.Slots), func(v *ir.Var) bool {
		return v.Type.Kind != ir.KindInt || slices.ContainsFunc(sys.Threads, func(t *system.Thread) bool { return t.Counter == v }) ||
			!slices.ContainsFunc(sys.Transitions, func(t *system.Transition) bool { return !t.Kind.Final() && ir.Mentions(t.Guard, v) })
	})
}

func placesOf(graph *vcgen.Proof, table *vcgen.Table) []*place {
	places := make([]*place, len(graph.Nodes))
	for i, n := range graph.Nodes {
		p := &place{Node: n, number: i, targets: map[int][]*place{}, read: map[*ir.Var]bool{}, written: map[*ir.Var]bool{}}
		for _, step := range table.From(n.Fixed) {
			used := []*ir.Term{step.Enabled}
			for _, u := range step.Updates {
				used, p.written[u.Slot] = append(used, step.Before(u.Value)), true
			}
			for _, v := range ir.FreeVars(used...) {
				p.read[v] = true
			}
		}
		places[i] = p
	}
	for _, e := range graph.Edges {
		places[e.From].targets[e.Transition] = append(places[e.From].targets[e.Transition], places[e.To])
	}
	for grew := true; grew; {
		grew = false
		for _, e := range slices.Backward(graph.Edges) {
			from, to := places[e.From], places[e.To]
			before := len(from.read) + len(from.written)
			maps.Copy(from.read, to.read)
			maps.Copy(from.written, to.written)
			grew = grew || len(from.read)+len(from.written) > before
		}
	}
	return places
}
