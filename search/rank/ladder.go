package rank

import (
	"errors"
	"slices"

	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/outline"
	"github.com/parvc/parvc/vcgen"
)

// A rung is a graph to try, and how hard.
type rung struct {
	refine bool // with all generators, and split by the predicates that earlier graphs called for
	fold   bool // and by the values of the flags
	shapes bool // by what the short queues hold, if there are any
	nodes  int
	allowance
}

var ladder = []rung{
	{nodes: 600, allowance: allowance{400, 4000}},
	{shapes: true, nodes: 1500, allowance: allowance{3000, 30_000}},
	{refine: true, nodes: 1500, allowance: allowance{3000, 30_000}},
	{fold: true, refine: true, nodes: 6000, allowance: allowance{20_000, 1_000_000}},
}

// climb tries ever finer graphs, until one has no fair cycle left.
func (s *search) climb() {
	const fewNodes = 200
	if hinted, err := outline.Search(s.ctx, s.system, s.options); err != nil {
		s.err = err
	} else if hinted.Safe {
		s.safety = hinted.Proof.States()
		s.try(hinted.Proof, allowance{2000, 15_000}, false)
	}
	if s.found.Safe || s.err != nil {
		return
	}
	// Where the configurations are many, ranks that depend on the counters may do without them.
	_, err := flow.Graph(s.ctx, s.system, fewNodes)
	if err != nil && s.secure() {
		s.try(vcgen.Single(s.system, s.found.Known), allowance{20, 1000}, false)
	}
	for _, r := range ladder {
		if s.found.Safe || s.err != nil {
			return
		}
		if graph := s.graph(r); graph != nil {
			s.try(graph, r.allowance, len(graph.Nodes) > 1)
		}
	}
}

// graph is that of a rung, or nil if there is none worth trying.
func (s *search) graph(r rung) *vcgen.Proof {
	const mostPredicates = 8
	if r.shapes && !s.analysis.HasShortQueues() {
		return nil
	}
	partition := invariant.Partition{Limit: r.nodes, Rich: r.refine, Shapes: r.shapes, Candidates: slices.Concat(untied(s.system), lastTested(s.system))}
	if r.fold {
		partition.Slots = invariant.Foldable(s.system)
	}
	if r.refine {
		partition.Predicates = s.predicates[:min(len(s.predicates), mostPredicates)]
	}
	graph, err := s.analysis.Graph(partition)
	if !errors.Is(err, invariant.ErrTooLarge) {
		s.err = err
		if err == nil && s.safety != nil && r.refine {
			return strengthened(graph, s.safety)
		}
		return graph
	}
	if r.fold || r.shapes || !s.secure() {
		return nil
	}
	return vcgen.Single(s.system, s.found.Known)
}
