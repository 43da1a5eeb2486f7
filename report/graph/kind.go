package graph

// A Kind is the part that an edge plays in a proof by symbolic execution.
type Kind string

// The kinds of edge.
const (
	Step       Kind = "step"       // reaches a configuration for the first time
	Sequencing Kind = "sequencing" // reaches one that another order of steps has reached
	Induction  Kind = "induction"  // leads back, and closes a cycle
)

func (g *Graph) classify() {
	out, in := make([][]int, len(g.Nodes)), make([][]int, len(g.Nodes))
	for i, e := range g.Edges {
		out[e.From], in[e.To] = append(out[e.From], i), append(in[e.To], i)
	}
	g.spread(out)
	component := g.components(out, in)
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

// components numbers the strongly connected components from 1, by Kosaraju's two passes.
func (g *Graph) components(out, in [][]int) []int {
	seen, component := make([]bool, len(g.Nodes)), make([]int, len(g.Nodes))
	var finished []int
	var forward func(n int)
	forward = func(n int) {
		if !seen[n] {
			seen[n] = true
			for _, i := range out[n] {
				forward(g.Edges[i].To)
			}
			finished = append(finished, n)
		}
	}
	var backward func(n, number int)
	backward = func(n, number int) {
		if component[n] == 0 {
			component[n] = number
			for _, i := range in[n] {
				backward(g.Edges[i].From, number)
			}
		}
	}
	for n := range g.Nodes {
		forward(n)
	}
	for i := len(finished) - 1; i >= 0; i-- {
		backward(finished[i], i+1)
	}
	return component
}
