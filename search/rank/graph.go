package rank

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// A graph is a proof under construction. Each node and arc remembers its part in the rounds so far,
// so that a node can be split without starting again.
type graph struct {
	system *system.System
	nodes  []*node // those that have been split or dropped too

	escapes []question // whether a final transition can be taken
}

type node struct {
	vcgen.Node
	in, out []*arc
	gone    bool

	ranks   map[int]*ir.Term // by round
	starved map[int]int      // the mark, by round
	known   *ir.Rewriter     // simplifies under the invariant
}

const never = -1

type arc struct {
	from, to *node
	step     *vcgen.Step
	entry    *ir.Term // says that the step goes this way
	left     *ir.Term // says that no round has counted it down
	spent    int      // the round, or never
}

func newGraph(proof *vcgen.Proof) *graph {
	g := &graph{system: proof.System}
	for _, n := range proof.Nodes {
		n.Invariant = n.Under(vcgen.Total(n.Invariant))
		g.nodes = append(g.nodes, &node{Node: n, ranks: map[int]*ir.Term{}, starved: map[int]int{}})
	}
	targets := map[[2]int][]*node{}
	for _, e := range proof.Edges {
		key := [2]int{e.From, e.Transition}
		targets[key] = append(targets[key], g.nodes[e.To])
	}
	table := vcgen.NewTable(proof.System)
	for i, from := range g.nodes {
		for _, step := range table.From(from.Fixed) {
			if step.Kind.Final() {
				g.escapes = append(g.escapes, question{from, step.Enabled})
			}
			ways := targets[[2]int{i, step.Index}]
			for _, to := range ways {
				a := &arc{from: from, to: to, step: step, entry: ir.True, left: ir.True, spent: never}
				if len(ways) > 1 {
					a.entry = from.simplify(ir.And(step.Reaches(to.Fixed), step.After(to.Invariant)))
				}
				a.link()
			}
		}
	}
	return g
}

func (n *node) simplify(t *ir.Term) *ir.Term {
	if n.known == nil {
		n.known = ir.Assuming(n.Invariant)
	}
	return n.known.Apply(t)
}

func (a *arc) link() { a.from.out, a.to.in = append(a.from.out, a), append(a.to.in, a) }

func (a *arc) gone() bool { return a.from.gone || a.to.gone }

// taken holds of the steps along the arc, given the invariant of its source.
func (a *arc) taken() *ir.Term { return ir.And(a.step.Enabled, a.entry) }

// change is by how much a step along the arc raises a term.
func (a *arc) change(t *ir.Term) *ir.Term { return ir.Sub(a.step.After(t), a.step.Before(t)) }

// recurring are the arcs that the system's own graphs of locations do not keep off every fair cycle.
func (g *graph) recurring() []*arc {
	recurring := g.system.Recurring()
	var arcs []*arc
	for _, n := range g.nodes {
		for _, a := range n.out {
			if recurring[a.step.Index] {
				arcs = append(arcs, a)
			}
		}
	}
	return arcs
}

// A component is a strongly connected set of arcs.
type component struct {
	nodes []*node
	index map[*node]int
	arcs  []*arc
}

func componentOf(arcs []*arc) *component {
	c := &component{index: map[*node]int{}, arcs: arcs}
	for _, a := range arcs {
		for _, n := range []*node{a.from, a.to} {
			if _, ok := c.index[n]; !ok {
				c.index[n], c.nodes = len(c.nodes), append(c.nodes, n)
			}
		}
	}
	return c
}

// components groups the arcs that lie on a cycle.
func components(arcs []*arc) []*component {
	all := componentOf(arcs)
	successors := make([][]int, len(all.nodes))
	for _, a := range arcs {
		successors[all.index[a.from]] = append(successors[all.index[a.from]], all.index[a.to])
	}
	part := system.Components(successors)
	inside := make([][]*arc, len(all.nodes))
	for _, a := range arcs {
		if p := part[all.index[a.from]]; p == part[all.index[a.to]] {
			inside[p] = append(inside[p], a)
		}
	}
	return ir.Map(slices.DeleteFunc(inside, func(arcs []*arc) bool { return arcs == nil }), componentOf)
}

// proof numbers the nodes and arcs, and gathers the rounds.
func (g *graph) proof() *vcgen.Proof {
	proof := &vcgen.Proof{System: g.system}
	round := func(i int) *vcgen.Round {
		for len(proof.Rounds) <= i {
			proof.Rounds = append(proof.Rounds, vcgen.Round{Ranks: map[int]*ir.Term{}, Starved: map[int]int{}})
		}
		return &proof.Rounds[i]
	}
	nodes := slices.DeleteFunc(slices.Clone(g.nodes), func(n *node) bool { return n.gone })
	number := map[*node]int{}
	for i, n := range nodes {
		number[n], proof.Nodes = i, append(proof.Nodes, n.Node)
		for r, rank := range n.ranks {
			round(r).Ranks[i] = rank
		}
		for r, mark := range n.starved {
			round(r).Starved[i] = mark
		}
	}
	for _, n := range nodes {
		for _, a := range n.out {
			if a.gone() {
				continue
			}
			if a.spent != never {
				r := round(a.spent)
				r.Spent = append(r.Spent, len(proof.Edges))
			}
			proof.Edges = append(proof.Edges, vcgen.Edge{From: number[n], To: number[a.to], Transition: a.step.Index})
		}
	}
	proof.Rounds = slices.DeleteFunc(proof.Rounds, func(r vcgen.Round) bool { return len(r.Ranks)+len(r.Spent)+len(r.Starved) == 0 })
	return proof
}
