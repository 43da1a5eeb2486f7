// Package graph reads a proof as a picture. A vcgen.Proof comes in, and out come its nodes with the
// place of each branch, and its edges sorted into steps, sequencing and induction. The steps form
// a tree of shortest paths, and without the induction edges no cycle is left.
package graph

import (
	"fmt"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// A Graph has the nodes and edges of its proof, in the same order.
type Graph struct {
	Nodes []Node
	Edges []Edge
}

// A Node is a configuration.
type Node struct {
	Initial bool
	Depth   int     // the fewest steps from an initial node
	Order   int     // its turn in a breadth-first walk
	Places  []Place // of the threads that it fixes
	Values  []string
}

// A Place is where one thread stands.
type Place struct {
	Thread   *system.Thread
	Location int
}

// Span is the statement that the thread comes to next, if it has one.
func (p Place) Span() source.Span { return p.Thread.Locations[p.Location].Span }

// An Edge is a transition between two nodes.
type Edge struct {
	From, To   int
	Kind       Kind
	Transition *system.Transition
}

// Of arranges a proof.
func Of(proof *vcgen.Proof) *Graph {
	g := &Graph{Nodes: make([]Node, len(proof.Nodes))}
	for i, n := range proof.Nodes {
		g.Nodes[i] = describe(proof.System, n)
	}
	for _, e := range proof.Edges {
		g.Edges = append(g.Edges, Edge{From: e.From, To: e.To, Transition: proof.System.Transitions[e.Transition]})
	}
	g.classify()
	return g
}

func describe(sys *system.System, n vcgen.Node) Node {
	node := Node{Initial: n.Initial}
	fixed := ir.Bindings{}
	for _, f := range n.Fixed {
		fixed[f.Slot.Term()] = f.Value
	}
	counters, under := map[*ir.Var]bool{}, fixed.Rewriter()
	for _, thread := range sys.Threads {
		counters[thread.Counter] = true
		if at, known := location(thread, fixed); known && (thread.Active == nil || under.Apply(thread.Active) != ir.False) {
			node.Places = append(node.Places, Place{thread, at})
		}
	}
	for _, f := range n.Fixed {
		if !counters[f.Slot] {
			node.Values = append(node.Values, f.Slot.Name+" = "+f.Value.String())
		}
	}
	return node
}

func location(thread *system.Thread, fixed ir.Bindings) (int, bool) {
	if thread.Counter == nil {
		return 0, len(thread.Locations) == 1
	}
	value := fixed[thread.Counter.Term()]
	if value == nil {
		return 0, false
	}
	at, _ := value.Int64()
	return int(at), int(at) < len(thread.Locations)
}

// Statements are the places of the innermost running branches.
func (n Node) Statements() []Place {
	outer := map[*system.Thread]bool{}
	for _, p := range n.Places {
		outer[p.Thread.Parent] = true
	}
	var places []Place
	for _, p := range n.Places {
		if p.Thread.Branch != nil && !outer[p.Thread] && p.Span().Known() {
			places = append(places, p)
		}
	}
	return places
}

// Label is the line of each branch, such as "9·12".
func (n Node) Label() string {
	return strings.Join(ir.Map(n.Statements(), func(p Place) string { return p.Span().Row() }), "·")
}

// Who names a thread.
func Who(thread *system.Thread) string {
	switch {
	case thread == nil:
		return "system"
	case thread.Branch != nil:
		return thread.Branch.Name
	case thread.Goal:
		return "negated goal"
	default:
		return "given"
	}
}

// Label says who makes the step, and where.
func (e Edge) Label() string {
	if !e.Transition.Span.Known() {
		return Who(e.Transition.Thread)
	}
	return fmt.Sprintf("%s, %s", Who(e.Transition.Thread), e.Transition.Span.Where())
}
