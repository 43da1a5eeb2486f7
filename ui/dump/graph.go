package dump

import (
	"fmt"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ui/graph"
	"github.com/parvc/parvc/vcgen"
)

type configurations struct {
	Theorem string          `json:"theorem"`
	Nodes   []configuration `json:"nodes"`
}

type configuration struct {
	Initial bool     `json:"initial"`
	Places  []string `json:"places"`
	Values  []string `json:"values,omitempty"`
	Edges   []edge   `json:"edges"`
}

type edge struct {
	To     int           `json:"to"`
	Kind   graph.Kind    `json:"kind"`
	Mover  string        `json:"mover"`
	Guard  string        `json:"guard"`
	Update []string      `json:"update"`
	Rules  []system.Rule `json:"rules"`
}

// Graph is the stage `graph`: the configurations of a theorem, merged by sequencing.
func Graph(theorem *ir.Theorem, proof *vcgen.Proof) Stage {
	g := graph.Of(proof)
	out := &configurations{theorem.Name, ir.Map(g.Nodes, func(n graph.Node) configuration {
		return configuration{Initial: n.Initial, Places: places(n), Values: n.Values, Edges: []edge{}}
	})}
	counters := map[*ir.Var]bool{}
	for _, thread := range proof.System.Threads {
		counters[thread.Counter] = true
	}
	for _, e := range g.Edges {
		fixed := ir.Bindings{}
		for _, f := range proof.Nodes[e.From].Fixed {
			fixed[f.Slot.Term()] = f.Value
		}
		here, update := fixed.Rewriter(), []string{}
		for _, u := range e.Transition.Updates {
			if value := here.Apply(u.Value); !counters[u.Slot] && value != u.Slot.Term() {
				update = append(update, u.Slot.Name+" := "+value.String())
			}
		}
		from := &out.Nodes[e.From]
		from.Edges = append(from.Edges, edge{e.To, e.Kind, e.Label(), here.Apply(e.Transition.Guard).String(), update, e.Transition.Rules})
	}
	return out
}

// places says where each branch stands, and which remainder each other thread that has several is at.
func places(n graph.Node) []string {
	all := ir.Map(n.Statements(), func(p graph.Place) string {
		return fmt.Sprintf("%s at %s", graph.Who(p.Thread), position(p.Span()))
	})
	for _, p := range n.Places {
		if p.Thread.Branch == nil && p.Thread.Counter != nil {
			all = append(all, graph.Who(p.Thread)+": "+p.Thread.Locations[p.Location].Remainder())
		}
	}
	return all
}

func (c *configurations) text(out *lines) {
	out.add(0, "theorem", c.Theorem)
	for i, n := range c.Nodes {
		out.add(1, n.title(i))
		out.field(2, "places", n.Places...)
		out.field(2, "values", strings.Join(n.Values, ", "))
		for _, e := range n.Edges {
			out.add(2, fmt.Sprintf("-> %d (%s)", e.To, e.Kind), e.Mover+":", e.effect())
		}
	}
}

func (n configuration) title(i int) string {
	if n.Initial {
		return fmt.Sprintf("node %d (initial)", i)
	}
	return fmt.Sprintf("node %d", i)
}

func (e edge) effect() string {
	update := strings.Join(e.Update, ", ")
	if update == "" {
		update = "no change"
	}
	if e.Guard == ir.True.String() {
		return update
	}
	return "when " + e.Guard + ", " + update
}

var edgeStyles = map[graph.Kind]string{
	graph.Step:       "color=purple",
	graph.Sequencing: "color=green4",
	graph.Induction:  "color=blue, style=dashed, constraint=false",
}

func (c *configurations) draw(d *drawing) {
	d.cluster(c.Theorem, func() {
		first := d.nodes
		for i, n := range c.Nodes {
			d.node(label(append([]string{n.title(i), strings.Join(n.Values, ", ")}, n.Places...)...))
		}
		for i, n := range c.Nodes {
			for _, e := range n.Edges {
				d.edge(first+i, first+e.To, label(e.Mover, e.effect()), edgeStyles[e.Kind])
			}
		}
	})
}
