// Package flow lays out the control-flow graph of a system, as a proof with no invariants yet.
package flow

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// ErrTooLarge is the error for a graph with more configurations than its limit.
var ErrTooLarge = errors.New("there are too many configurations")

// Graph is the graph of the configurations that the simplifier cannot rule out, with no invariants.
// A configuration fixes each program counter, and the slots to fold. Ways that lead to the same one
// are merged, which is Balser's sequencing.
func Graph(ctx context.Context, sys *system.System, limit int, fold ...*ir.Var) (*vcgen.Proof, error) {
	var slots []*ir.Var
	for _, thread := range sys.Threads {
		if thread.Counter != nil && slices.Contains(sys.Slots, thread.Counter) {
			slots = append(slots, thread.Counter)
		}
	}
	return GraphOver(ctx, sys, limit, append(slots, fold...))
}

// GraphOver is Graph for configurations that fix just the given slots, whose types must have a Count.
func GraphOver(ctx context.Context, sys *system.System, limit int, slots []*ir.Var) (*vcgen.Proof, error) {
	b := &graphBuilder{ctx: ctx, proof: &vcgen.Proof{System: sys}, limit: limit, known: map[string]int{}}
	for _, slot := range slots {
		if _, finite := slot.Type.Count(); !finite {
			return nil, fmt.Errorf("%w: %s has no known number of values", ErrTooLarge, slot.Name)
		}
		if !slices.Contains(b.slots, slot) {
			b.slots = append(b.slots, slot)
		}
	}
	start := ir.Assuming(sys.Init)
	initial := ir.Map(b.slots, func(slot *ir.Var) *ir.Term { return start.Apply(slot.Term()) })
	b.cases(sys.Init, initial, func(n int) { b.proof.Nodes[n].Initial = true })
	table := vcgen.NewTable(sys)
	for from := 0; from < len(b.proof.Nodes) && b.err == nil; from++ {
		for _, step := range table.From(b.proof.Nodes[from].Fixed) {
			if step.Kind.Final() || !ir.Plausible(step.Enabled) {
				continue
			}
			next := ir.Map(b.slots, func(slot *ir.Var) *ir.Term { return step.After(slot.Term()) })
			b.cases(step.Enabled, next, func(to int) {
				b.proof.Edges = append(b.proof.Edges, vcgen.Edge{From: from, To: to, Transition: step.Index})
			})
		}
	}
	if b.err != nil {
		return nil, b.err
	}
	return b.proof, nil
}

type graphBuilder struct {
	ctx   context.Context
	proof *vcgen.Proof
	slots []*ir.Var
	limit int
	known map[string]int
	err   error
}

// cases visits the node of each vector of literals that the values may be where a condition holds.
func (b *graphBuilder) cases(condition *ir.Term, values []*ir.Term, visit func(node int)) {
	if b.err == nil {
		b.err = b.ctx.Err()
	}
	open := slices.IndexFunc(values, func(v *ir.Term) bool { return v.Op != ir.OpLit })
	if open < 0 {
		b.arrive(values, visit)
		return
	}
	typ := b.slots[open].Type
	count, _ := typ.Count()
	for i := 0; i < count && b.err == nil; i++ {
		narrowed := ir.And(condition, ir.Eq(values[open], typ.Value(i)))
		if ir.Plausible(narrowed) {
			simpler := ir.Map(values, ir.Assuming(narrowed).Apply)
			simpler[open] = typ.Value(i)
			b.cases(narrowed, simpler, visit)
		}
	}
}

func (b *graphBuilder) arrive(values []*ir.Term, visit func(node int)) {
	key := make([]byte, 0, len(values))
	for i, value := range values {
		ordinal, inside := b.slots[i].Type.Ordinal(value)
		if !inside {
			return
		}
		key = binary.AppendUvarint(key, uint64(ordinal))
	}
	node, ok := b.known[string(key)]
	if !ok {
		node = len(b.proof.Nodes)
		if node >= b.limit {
			b.err = ErrTooLarge
			return
		}
		fixed := make([]system.Update, len(values))
		for i, value := range values {
			fixed[i] = system.Update{Slot: b.slots[i], Value: value}
		}
		b.known[string(key)] = node
		b.proof.Nodes = append(b.proof.Nodes, vcgen.Node{Fixed: fixed, Invariant: ir.True})
	}
	visit(node)
}
