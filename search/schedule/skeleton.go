package schedule

import (
	"context"
	"errors"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostConfigurations = 1500
	fewBlocks          = 200
	shortTry           = 150 // queries
)

// blocksOf fuses a system that keeps to a plan, or gives nil if that is too large. Where there would be many
// blocks, or the turn depends on data, it leaves out the edges that invariants of the tested variables rule
// out, such as a second receive after one send. In the first case that is worth only a short try.
func (p Plan) blocksOf(ctx context.Context, sys *system.System, options invariant.Options) (*fusion, error) {
	var plain *fusion
	if graph, err := flow.Graph(ctx, sys, mostConfigurations); err == nil {
		plain = fuse(graph, p.level)
		if !hasLoop(graph) || plain != nil && len(plain.blocks) <= fewBlocks && !p.follows {
			return plain, nil
		}
	}
	partition := invariant.Partition{Limit: mostConfigurations}
	if plain != nil && !p.follows {
		partition.Budget = shortTry
	}
	skeleton, err := graphOf(ctx, controlOf(sys), partition, options)
	if skeleton == nil {
		return plain, err
	}
	skeleton.System = sys
	return fuse(skeleton, p.level), nil
}

// controlOf is the part of a system that decides which steps it takes.
func controlOf(sys *system.System) *system.System {
	control := loosened(sys)
	control.Unsliced = false
	for _, t := range control.Transitions {
		if t.Kind.Final() {
			t.Guard = ir.False
		}
	}
	return system.Slice(control)
}

// loosened has all the steps of a system, and does not wait for an unknown function to have some value:
// a random walk would hardly get past that. It keeps the tests that choose between two steps.
func loosened(sys *system.System) *system.System {
	tested := map[*ir.Term]bool{}
	for _, t := range sys.Transitions {
		for _, c := range ir.Conjuncts(t.Guard) {
			tested[c] = tested[c] || progresses(t)
		}
	}
	isAwaited := func(c *ir.Term) bool { return c.Op == ir.OpEq && c.Has(ir.HasCall) && !tested[ir.Not(c)] }
	loose := *sys
	loose.Transitions = ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition {
		copied := *t
		copied.Guard, copied.Pending = ir.And(slices.DeleteFunc(slices.Clone(ir.Conjuncts(t.Guard)), isAwaited)...), nil
		if !t.Kind.Final() && !progresses(t) {
			copied.Guard = ir.True
		}
		return &copied
	})
	return &loose
}

// progresses reports whether a transition is a step that changes something.
func progresses(t *system.Transition) bool { return !t.Kind.Final() && len(t.Updates) > 0 }

// graphOf has what is cheaply known at each configuration. It is nil past the limits of the partition.
func graphOf(ctx context.Context, sys *system.System, partition invariant.Partition, options invariant.Options) (*vcgen.Proof, error) {
	analysis, err := invariant.New(ctx, sys, options)
	if err != nil {
		return nil, err
	}
	defer analysis.Close()
	graph, err := analysis.Graph(partition)
	if errors.Is(err, invariant.ErrTooLarge) || errors.Is(err, oracle.ErrBudget) {
		err = nil
	}
	return graph, err
}

// hasLoop reports whether some steps that change something form a cycle.
func hasLoop(graph *vcgen.Proof) bool {
	successors := make([][]int, len(graph.Nodes))
	for _, e := range graph.Edges {
		if progresses(graph.System.Transitions[e.Transition]) {
			successors[e.From] = append(successors[e.From], e.To)
		}
	}
	return len(heads(successors)) > 0
}
