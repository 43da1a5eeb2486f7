package schedule

import (
	"context"
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/system"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostConfigurations = 600
	mostBlocks         = 400
)

// A fusion is a system whose transitions are the ways from one stop of another to the next. Where
// branches run in lockstep, their invariants are simple at the stops and follow from those between.
type fusion struct {
	graph  *vcgen.Proof
	ways   [][]way // by node
	stop   []bool
	blocks []*system.Transition
}

// A way is a step from a node. It leads to no node if it is final.
type way struct {
	*vcgen.Step
	to    int
	taken *ir.Term
}

// fuse stops where a formula over the counters holds, and wherever else it must. It gives nil if
// there are too many ways.
func fuse(ctx context.Context, sys *system.System, level *ir.Term) *fusion {
	graph, err := vcgen.Graph(ctx, sys, mostConfigurations)
	if err != nil {
		return nil
	}
	f := &fusion{graph: graph, ways: make([][]way, len(graph.Nodes)), stop: make([]bool, len(graph.Nodes))}
	table := vcgen.NewTable(sys)
	for i, n := range graph.Nodes {
		f.stop[i] = n.Initial || n.Under(level) == ir.True
		for _, step := range table.From(n.Fixed) {
			if f.stop[i] = f.stop[i] || len(step.Inputs) > 0; step.Kind.Final() {
				f.ways[i] = append(f.ways[i], way{step, -1, step.Enabled})
			}
			for _, e := range graph.Edges {
				if e.From == i && e.Transition == step.Index {
					f.ways[i] = append(f.ways[i], way{step, e.To, ir.And(step.Enabled, step.Reaches(graph.Nodes[e.To].Fixed))})
				}
			}
		}
	}
	f.breakCycles()
	for i, n := range graph.Nodes {
		if f.stop[i] {
			f.extend(i, &system.Transition{Guard: n.Configuration(), Blocked: ir.False}, ir.Bindings{})
		}
	}
	if len(f.blocks) > mostBlocks {
		return nil
	}
	return f
}

func (f *fusion) breakCycles() {
	successors := make([][]int, len(f.ways))
	for i, ways := range f.ways {
		for _, w := range ways {
			if w.to >= 0 && !f.stop[w.to] {
				successors[i] = append(successors[i], w.to)
			}
		}
	}
	for _, head := range heads(successors) {
		f.stop[head] = true
	}
}

// extend finishes, in every way, a block that has come to a node with some values.
func (f *fusion) extend(node int, block *system.Transition, values ir.Bindings) {
	now := values.Rewriter()
	for _, w := range f.ways[node] {
		longer := *w.Transition
		longer.Guard, longer.Inputs = ir.And(block.Guard, now.Apply(w.taken)), slices.Concat(block.Inputs, w.Inputs)
		if len(f.blocks) > mostBlocks || !ir.Plausible(longer.Guard) {
			continue
		}
		longer.Thread, longer.Pending, longer.After, longer.Updates = nil, nil, nil, nil
		if w.to < 0 {
			f.blocks = append(f.blocks, &longer)
			continue
		}
		next := maps.Clone(values)
		for _, u := range w.Updates {
			next[u.Slot.Term()] = now.Apply(w.After(u.Slot.Term()))
		}
		for _, fixed := range f.graph.Nodes[w.to].Fixed {
			next[fixed.Slot.Term()] = fixed.Value
		}
		if !f.stop[w.to] {
			f.extend(w.to, &longer, next)
			continue
		}
		for _, slot := range f.graph.System.Slots {
			if value := next[slot.Term()]; value != nil && value != slot.Term() {
				longer.Updates = append(longer.Updates, system.Update{Slot: slot, Value: value})
			}
		}
		f.blocks = append(f.blocks, &longer)
	}
}

func (f *fusion) system() *system.System {
	fused := *f.graph.System
	fused.Transitions = f.blocks
	return &fused
}

// spread turns an invariant of the fused system into a proof of the whole. Between the stops it has
// weakest preconditions.
func (f *fusion) spread(invariant *ir.Term) *vcgen.Proof {
	proof := *f.graph
	proof.Nodes = slices.Clone(proof.Nodes)
	done := make([]bool, len(proof.Nodes))
	var at func(node int) *ir.Term
	at = func(node int) *ir.Term {
		n := &proof.Nodes[node]
		switch {
		case done[node]:
		case f.stop[node]:
			n.Invariant = n.Under(invariant)
		default:
			n.Invariant = ir.And(ir.Map(f.ways[node], func(w way) *ir.Term {
				if w.to < 0 {
					return ir.Not(w.taken)
				}
				return ir.Implies(w.taken, w.After(at(w.to)))
			})...)
		}
		done[node] = true
		return n.Invariant
	}
	for node := range proof.Nodes {
		at(node)
	}
	return &proof
}
