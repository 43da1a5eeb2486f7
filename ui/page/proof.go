package page

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ui/graph"
	"github.com/parvc/parvc/ui/story"
	"github.com/parvc/parvc/vcgen"
)

type proof struct {
	Caption  string    `json:"caption"`
	Nodes    []node    `json:"nodes"`
	Edges    []edge    `json:"edges"`
	Steps    []step    `json:"steps"` // what the edges do; many share one
	Sequents []sequent `json:"sequents"`

	// Invariant and Common hold at every node.
	Invariant []string `json:"invariant,omitempty"`
	Common    []int    `json:"common,omitempty"`
}

type node struct {
	Label     string   `json:"label"`
	Initial   bool     `json:"initial,omitempty"`
	Depth     int      `json:"depth"`
	Order     int      `json:"order"`
	Places    []place  `json:"places,omitempty"`
	Invariant []string `json:"invariant,omitempty"`
	Ranks     []string `json:"ranks,omitempty"`
	Sequents  []int    `json:"sequents,omitempty"`
}

type place struct {
	Branch  string `json:"branch"`
	At      *span  `json:"at"`
	Blocked bool   `json:"blocked,omitempty"`
}

type edge struct {
	From int        `json:"from"`
	To   int        `json:"to"`
	Kind graph.Kind `json:"kind"`
	Step int        `json:"step"`
}

type step struct {
	Branch    string `json:"branch"`
	Statement string `json:"statement"`
	At        *span  `json:"at"`
}

type sequent struct {
	Name    string        `json:"name"`
	About   string        `json:"about"`
	Rules   []system.Rule `json:"rules,omitempty"`
	Assumes []string      `json:"assumes,omitempty"`
	Goal    string        `json:"goal"`
}

// draw lays out the proof of an entry, or else its configurations. It is nil if there are neither.
func draw(entry Entry) *proof {
	own, conditions := entry.Result.Proof, entry.Result.Conditions
	switch {
	case entry.Configurations == nil && own == nil:
		return nil
	case entry.Configurations == nil:
		p := outline(own)
		p.Caption = "Each node has an invariant, and each step is a sequent."
		p.addSequents(conditions, func(s vcgen.Sequent) []int { return []int{s.Node} })
		return p
	case own == nil:
		p := outline(entry.Configurations)
		p.Caption = "These are the configurations; the verdict came with no invariants."
		return p
	default:
		return spreadOut(own, conditions, entry.Configurations)
	}
}

// spreadOut shows a proof of one node on the graph of configurations, with each sequent at the
// nodes from which its statement runs.
func spreadOut(own *vcgen.Proof, conditions *vcgen.Conditions, configurations *vcgen.Proof) *proof {
	invariant := own.Nodes[0].Invariant
	split := len(configurations.Nodes)*len(ir.Conjuncts(invariant)) <= mostToSplit
	if split {
		configurations = withInvariant(configurations, invariant)
	}
	p := outline(configurations)
	p.Caption = "One invariant, over the places of all branches, covers every node."
	if !split {
		p.Invariant = conjuncts(invariant)
	}
	sources := map[source.Span][]int{}
	for _, e := range configurations.Edges {
		at := configurations.System.Transitions[e.Transition].Span
		sources[at] = append(sources[at], e.From)
	}
	p.addSequents(conditions, func(s vcgen.Sequent) []int { return sources[s.Span] })
	return p
}

// mostToSplit bounds the nodes times the conjuncts for which an invariant is shown as it reads at each node.
const mostToSplit = 50_000

// withInvariant gives each configuration what an invariant says there, and keeps those that it lets a path reach.
func withInvariant(configurations *vcgen.Proof, invariant *ir.Term) *vcgen.Proof {
	leaving := map[int][]vcgen.Edge{}
	for _, e := range configurations.Edges {
		leaving[e.From] = append(leaving[e.From], e)
	}
	out, kept := &vcgen.Proof{System: configurations.System}, map[int]int{}
	var queue []int
	keep := func(i int) bool {
		if _, seen := kept[i]; seen {
			return true
		}
		n := configurations.Nodes[i]
		n.Invariant = n.Under(invariant)
		if n.Invariant != ir.False {
			kept[i], out.Nodes, queue = len(out.Nodes), append(out.Nodes, n), append(queue, i)
		}
		return n.Invariant != ir.False
	}
	for i, n := range configurations.Nodes {
		if n.Initial {
			keep(i)
		}
	}
	for next := 0; next < len(queue); next++ {
		for _, e := range leaving[queue[next]] {
			if keep(e.To) {
				out.Edges = append(out.Edges, vcgen.Edge{From: next, To: kept[e.To], Transition: e.Transition})
			}
		}
	}
	return out
}

func outline(from *vcgen.Proof) *proof {
	g := graph.Of(from)
	p := &proof{Nodes: ir.Map(g.Nodes, nodeOf), Edges: make([]edge, len(g.Edges))}
	for i, e := range g.Edges {
		p.Edges[i] = edge{e.From, e.To, e.Kind, from.Edges[i].Transition}
	}
	p.Steps = ir.Map(from.System.Transitions, func(t *system.Transition) step {
		return step{graph.Who(t.Thread), story.Quote(t.Span), spanOf(t.Span)}
	})
	return p
}

func nodeOf(n graph.Node) node {
	return node{
		Label: n.Label(), Initial: n.Initial, Depth: n.Depth, Order: n.Order,
		Invariant: append(n.Values, conjuncts(n.Invariant)...),
		Ranks:     ir.Map(n.Ranks, (*ir.Term).String),
		Places: ir.Map(n.Statements(), func(p graph.Place) place {
			return place{Branch: graph.Who(p.Thread), At: spanOf(p.Span())}
		}),
	}
}

func conjuncts(t *ir.Term) []string { return ir.Map(ir.Conjuncts(t), (*ir.Term).String) }

// addSequents lists each sequent at the nodes that nodesOf gives, or else as common to all.
func (p *proof) addSequents(conditions *vcgen.Conditions, nodesOf func(vcgen.Sequent) []int) {
	if conditions == nil {
		return
	}
	for i, s := range conditions.Sequents {
		p.Sequents = append(p.Sequents, sequent{s.Name, s.About, s.Rules, ir.Map(s.Assumes, (*ir.Term).String), s.Goal.String()})
		nodes := nodesOf(s)
		if len(nodes) == 0 || nodes[0] < 0 {
			p.Common = append(p.Common, i)
			continue
		}
		for _, n := range nodes {
			if listed := p.Nodes[n].Sequents; len(listed) == 0 || listed[len(listed)-1] != i {
				p.Nodes[n].Sequents = append(p.Nodes[n].Sequents, i)
			}
		}
	}
}
