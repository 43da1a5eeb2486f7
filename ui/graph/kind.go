package graph

import "github.com/parvc/parvc/ir/system"

// A Kind is the part that an edge plays in a proof by symbolic execution.
type Kind string

// The kinds of edge.
const (
	Step       Kind = "step"       // reaches a configuration for the first time
	Sequencing Kind = "sequencing" // reaches one that another order of steps has reached
	Induction  Kind = "induction"  // leads back, and closes a cycle
)

func (g *Graph) classify() {
	out, successors := make([][]int, len(g.Nodes)), make([][]int, len(g.Nodes))
	for i, e := range g.Edges {
		out[e.From], successors[e.From] = append(out[e.From], i), append(successors[e.From], e.To)
	}
	g.spread(out)
	component := system.Components(successors)
	for i, e := range g.Edges {
		switch {
		case e.Kind == Step:
		case component[e.From] == component[e.To] && g.Nodes[e.To].Order <= g.Nodes[e.From].Order:
			g.Edges[i].Kind = Induction
		default:
			g.Edges[i].Kind = Sequencing
		}
	}
}

// spread walks breadth first from the initial nodes, and then from any that they do not reach.
func (g *Graph) spread(out [][]int) {
	seen := make([]bool, len(g.Nodes))
	var queue []int
	visit := func(n, depth int) {
		seen[n], g.Nodes[n].Depth, g.Nodes[n].Order = true, depth, len(queue)
		queue = append(queue, n)
	}
	for n, node := range g.Nodes {
		if node.Initial {
			visit(n, 0)
		}
	}
	for next, stray := 0, 0; next < len(g.Nodes); next++ {
		for ; next == len(queue); stray++ {
			if !seen[stray] {
				visit(stray, 0)
			}
		}
		for _, i := range out[queue[next]] {
			if e := &g.Edges[i]; !seen[e.To] {
				e.Kind = Step
				visit(e.To, g.Nodes[e.From].Depth+1)
			}
		}
	}
}
