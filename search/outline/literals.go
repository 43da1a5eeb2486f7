package outline

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/vcgen"
)

const queryLimit = time.Second

// ownWords is a graph whose invariants use nothing but what the author wrote: the hints, the
// assertions, and the comparisons in those and in the guards. It is nil if it would be too large.
func ownWords(ctx context.Context, sys *system.System, options invariant.Options) (*vcgen.Proof, error) {
	loose := skeleton(sys)
	graph, err := flow.Graph(ctx, loose, mostNodes)
	if err != nil {
		return nil, ctx.Err()
	}
	smt, err := solver.Start(ctx, options.Solver, solver.Options{Memory: options.Memory, Log: options.Log})
	if err != nil {
		return nil, err
	}
	defer smt.Close()
	smt.Assert(loose.Axioms)
	h := &houdini{solver: smt, graph: graph, words: wordsOf(loose), held: make([][]*ir.Term, len(graph.Nodes))}
	if err := h.run(); err != nil {
		return nil, err
	}
	graph.System = sys
	return graph, nil
}

func wordsOf(sys *system.System) []*ir.Term {
	words := ir.Map(sys.Invariants, func(hint ir.Clause) *ir.Term { return hint.Term })
	onData := func(t *ir.Term) bool {
		return slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return !isCounter(sys, v) })
	}
	tests := slices.Clone(words)
	for _, t := range sys.Transitions {
		tests = append(tests, t.Guard)
		if t.Kind.Final() {
			words = append(words, ir.Not(ir.And(slices.DeleteFunc(slices.Clone(ir.Conjuncts(t.Guard)), func(c *ir.Term) bool { return !onData(c) })...)))
		}
	}
	ir.Walk(func(t *ir.Term) bool {
		compound := t.Op == ir.OpNot || t.Op == ir.OpAnd || t.Op == ir.OpOr || t.Op == ir.OpIte
		if !compound && onData(t) {
			words = append(words, t, ir.Not(t))
		}
		return compound
	}, tests...)
	return slices.DeleteFunc(ir.Map(words, vcgen.Total), func(t *ir.Term) bool { return t.Has(ir.HasInput | ir.HasQuantifier) })
}

// A houdini gives each node all the words when it is first reached, and drops those that a step breaks.
type houdini struct {
	solver *solver.Solver
	graph  *vcgen.Proof
	words  []*ir.Term
	held   [][]*ir.Term // nil for a node that has not been reached
	dirty  []int
}

func (h *houdini) run() error {
	sys, table, leaving := h.graph.System, vcgen.NewTable(h.graph.System), make([][]vcgen.Edge, len(h.graph.Nodes))
	for _, e := range h.graph.Edges {
		leaving[e.From] = append(leaving[e.From], e)
	}
	for i, n := range h.graph.Nodes {
		h.graph.Nodes[i].Invariant = ir.False
		if n.Initial {
			if err := h.arrive(i, n.Under(sys.Init), func(t *ir.Term) *ir.Term { return t }); err != nil {
				return err
			}
		}
	}
	for len(h.dirty) > 0 {
		from := slices.Min(h.dirty)
		h.dirty = slices.DeleteFunc(h.dirty, func(n int) bool { return n == from })
		if err := h.leave(h.graph.Nodes[from], table.From(h.graph.Nodes[from].Fixed), leaving[from]); err != nil {
			return err
		}
	}
	return nil
}

func (h *houdini) leave(n vcgen.Node, steps []*vcgen.Step, edges []vcgen.Edge) error {
	h.solver.Push()
	defer h.solver.Pop()
	h.solver.Assert(n.Invariant)
	known := ir.Assuming(n.Invariant)
	for _, e := range edges {
		step := stepOf(steps, e)
		taken := known.Apply(ir.And(step.Enabled, step.Reaches(h.graph.Nodes[e.To].Fixed)))
		if err := h.arrive(e.To, taken, func(t *ir.Term) *ir.Term { return known.Apply(step.After(t)) }); err != nil {
			return err
		}
	}
	return nil
}

// stepOf is nil for an edge that only the skeleton has.
func stepOf(steps []*vcgen.Step, e vcgen.Edge) *vcgen.Step {
	if i := slices.IndexFunc(steps, func(s *vcgen.Step) bool { return s.Index == e.Transition }); i >= 0 {
		return steps[i]
	}
	return nil
}

// arrive weakens a node until it holds every state that some step leads to.
func (h *houdini) arrive(node int, taken *ir.Term, arrival func(*ir.Term) *ir.Term) error {
	n := &h.graph.Nodes[node]
	for {
		words := h.held[node]
		if words == nil {
			words = append(ir.Map(h.words, n.Under), ir.False)
		}
		after := ir.Map(words, arrival)
		escape := ir.And(taken, ir.Not(ir.And(after...)))
		if !ir.Plausible(escape) {
			return nil
		}
		answer, err := h.solver.Check(queryLimit, escape)
		if err != nil || answer == solver.Unsat {
			return err
		}
		values, err := h.solver.Values(after)
		if err != nil && !errors.Is(err, smtlib.ErrNoModel) {
			return err
		}
		kept := []*ir.Term{}
		for i, value := range values {
			if value == ir.True {
				kept = append(kept, words[i])
			}
		}
		if len(kept) == len(words) {
			return h.solver.Reject("it satisfies what it should break")
		}
		h.held[node], n.Invariant, h.dirty = kept, ir.And(kept...), append(h.dirty, node)
	}
}
