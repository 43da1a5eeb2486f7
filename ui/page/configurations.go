package page

import (
	"context"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/search/table"
	"github.com/parvc/parvc/vcgen"
)

const mostNodes = 20_000

// configurations is the best graph at hand of where the branches can stand, or nil: that of all the
// states, that of the proof as it was found, or the control flow without what the invariant rules out.
func configurations(ctx context.Context, r *portfolio.Result) (graph *vcgen.Proof, exact bool) {
	sys, found := r.Proof.System, r.Found
	if len(sys.Families()) > 0 {
		return nil, false
	}
	if found != nil && found.Reduction != nil {
		return byPlaces(found), false
	}
	if states := table.Proof(ctx, sys, mostNodes); states != nil {
		return byPlaces(states), true
	}
	if found != nil && len(found.Nodes) > 1 {
		return byPlaces(found), false
	}
	graph, err := flow.Graph(ctx, sys, mostNodes)
	if err != nil {
		return nil, false
	}
	if found != nil && len(graph.Nodes)*len(ir.Conjuncts(found.States())) <= mostToSplit {
		graph = allowedBy(graph, found.States())
	}
	return byPlaces(graph), false
}

// mostToSplit bounds the nodes times the conjuncts for which an invariant is read at each node.
const mostToSplit = 50_000

// allowedBy keeps the configurations that a path can reach without breaking an invariant by sight.
func allowedBy(graph *vcgen.Proof, invariant *ir.Term) *vcgen.Proof {
	leaving := map[int][]vcgen.Edge{}
	for _, e := range graph.Edges {
		leaving[e.From] = append(leaving[e.From], e)
	}
	out, kept := &vcgen.Proof{System: graph.System}, map[int]int{}
	var queue []int
	keep := func(i int) bool {
		if _, seen := kept[i]; seen {
			return true
		}
		if !ir.Plausible(graph.Nodes[i].Under(invariant)) {
			return false
		}
		kept[i], out.Nodes, queue = len(out.Nodes), append(out.Nodes, graph.Nodes[i]), append(queue, i)
		return true
	}
	for i, n := range graph.Nodes {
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

// byPlaces merges the nodes in which all branches stand alike, whatever the data and the goal's progress,
// and the edges between two nodes that are one statement of one branch.
func byPlaces(graph *vcgen.Proof) *vcgen.Proof {
	isElse := func(f system.Update) bool {
		return !slices.ContainsFunc(graph.System.Threads, func(t *system.Thread) bool { return t.Counter == f.Slot && t.Branch != nil })
	}
	out, numbers := &vcgen.Proof{System: graph.System}, map[string]int{}
	images := ir.Map(graph.Nodes, func(n vcgen.Node) int {
		places := slices.DeleteFunc(slices.Clone(n.Fixed), isElse)
		key := fmt.Sprint(ir.Map(places, func(f system.Update) *ir.Term { return f.Value }))
		if _, known := numbers[key]; !known {
			numbers[key], out.Nodes = len(out.Nodes), append(out.Nodes, vcgen.Node{Fixed: places, Invariant: ir.True})
		}
		out.Nodes[numbers[key]].Initial = out.Nodes[numbers[key]].Initial || n.Initial
		return numbers[key]
	})
	type move struct {
		from, to  int
		thread    *system.Thread
		statement source.Span
	}
	seen := map[move]bool{}
	for _, e := range graph.Edges {
		t := graph.System.Transitions[e.Transition]
		if m := (move{images[e.From], images[e.To], t.Thread, t.Span}); !seen[m] {
			seen[m], out.Edges = true, append(out.Edges, vcgen.Edge{From: m.from, To: m.to, Transition: e.Transition})
		}
	}
	return out
}
