package page

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/phrase"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ui/graph"
)

// A drawing is the graph of configurations.
type drawing struct {
	Exact bool   `json:"exact,omitempty"`
	Nodes []node `json:"nodes"`
	Edges []edge `json:"edges"`
	Steps []step `json:"steps"` // what the edges do; many share one

	// Invariant holds at every node. It is set where the nodes are too many for each to have its own reading of that.
	Invariant []string `json:"invariant,omitempty"`
}

type node struct {
	Label     string   `json:"label"`
	Initial   bool     `json:"initial,omitempty"`
	Depth     int      `json:"depth"`
	Order     int      `json:"order"`
	Places    []place  `json:"places,omitempty"`
	Invariant []string `json:"invariant,omitempty"`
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

// draw is nil unless there is more than one configuration.
func draw(entry Entry) *drawing {
	from, outline := entry.Configurations, entry.Result.Outline
	if from == nil || len(from.Nodes) < 2 {
		return nil
	}
	g, words := graph.Of(from), phrase.For(from.System)
	d := &drawing{Exact: entry.Exact, Edges: make([]edge, len(g.Edges))}
	for i, e := range g.Edges {
		d.Edges[i] = edge{e.From, e.To, e.Kind, from.Edges[i].Transition}
	}
	d.Steps = ir.Map(from.System.Transitions, func(t *system.Transition) step { return stepOf(t, words) })
	d.Nodes = ir.Map(g.Nodes, func(n graph.Node) node { return nodeOf(n, words) })
	switch {
	case outline == nil:
	case len(d.Nodes)*len(ir.Conjuncts(outline.Formula)) > mostToSplit:
		d.Invariant = outline.Invariants
	default:
		for i, n := range from.Nodes {
			d.Nodes[i].Invariant = words.Clauses(n.Under(outline.Formula))
		}
	}
	return d
}

func nodeOf(n graph.Node, words *phrase.Printer) node {
	places := ir.Map(n.Statements(), func(p graph.Place) place { return place{Branch: words.Branch(p.Thread, nil), At: spanOf(p.Span())} })
	return node{Label: n.Label(), Initial: n.Initial, Depth: n.Depth, Order: n.Order, Places: places}
}
