// Package rank looks for proofs that no infinite path of a system is fair. It takes a transition
// system, has package infer put invariants on its configurations, and takes the cycles apart with
// ranks, starved marks and splits. Nothing that it gives has been checked.
package rank

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/prove/infer"
	"github.com/parvc/parvc/system"
	"github.com/parvc/parvc/vcgen"
)

// Search is infer.Search for a system in which an infinite path might be fair. The findings are
// Safe only if their proof rules those out too.
func Search(ctx context.Context, sys *system.System, options infer.Options) (infer.Findings, error) {
	analysis, err := infer.New(ctx, sys, options)
	if err != nil {
		return infer.Findings{Known: ir.True}, err
	}
	defer analysis.Close()
	found, err := analysis.Search()
	if err != nil || !found.Safe {
		found.Safe = false
		return found, err
	}
	found.Safe = false
	solver, err := backend.Start(ctx, options.Solver, backend.Options{Memory: options.Memory, Log: options.Log})
	if err != nil {
		return found, err
	}
	defer solver.Close()
	solver.Assert(sys.Axioms)
	s := &search{ctx: ctx, analysis: analysis, log: options.Log, found: found, safety: found.Proof.States(), served: map[*ir.Term]bool{},
		oracle: &oracle{system: sys, solver: solver, answers: map[*ir.Term]bool{ir.False: false}}}
	err = s.climb()
	if !s.found.Safe {
		s.found.Unproved = append(s.found.Unproved, s.idleHints()...)
	}
	return s.found, err
}

type search struct {
	*oracle
	ctx      context.Context
	analysis *infer.Analysis
	log      logrus.FieldLogger
	found    infer.Findings
	safety   *ir.Term // an inductive invariant that rules out the final transitions

	served     map[*ir.Term]bool
	predicates []*ir.Term // by which the components that stayed were split
}

// A rung is a graph to try, and how hard.
type rung struct {
	fold, refine, rich bool
	nodes              int
	allowance
}

var ladder = []rung{
	{nodes: 600, allowance: allowance{400, 4000}},
	{fold: true, nodes: 600, allowance: allowance{600, 6000}},
	{refine: true, nodes: 1500, allowance: allowance{1500, 12_000}},
	{rich: true, nodes: 1500, allowance: allowance{3000, 30_000}},
	{fold: true, refine: true, rich: true, nodes: 6000, allowance: allowance{20_000, 1_000_000}},
}

// climb tries ever finer graphs, until one has no fair cycle left.
func (s *search) climb() error {
	const mostPredicates, fewNodes = 8, 200
	// Where the configurations are many, ranks that depend on the counters may do without them.
	if _, err := vcgen.Graph(s.ctx, s.system, fewNodes); err != nil {
		if s.try(vcgen.Single(s.system, s.found.Known), allowance{20, 1000}); s.found.Safe || s.err != nil {
			return s.err
		}
	}
	for _, r := range ladder {
		partition := infer.Partition{Limit: r.nodes, Rich: r.rich, Candidates: untied(s.system)}
		if r.fold {
			partition.Slots = infer.Foldable(s.system)
		}
		if r.refine {
			partition.Predicates = s.predicates[:min(len(s.predicates), mostPredicates)]
		}
		if !r.rich && (r.fold && len(partition.Slots) == 0 || r.refine && len(partition.Predicates) == 0) {
			continue
		}
		proof, err := s.analysis.Graph(partition)
		switch {
		case errors.Is(err, infer.ErrTooLarge) && r.fold:
			continue
		case errors.Is(err, infer.ErrTooLarge):
			proof = vcgen.Single(s.system, s.found.Known)
		case err != nil:
			return err
		}
		if s.try(proof, r.allowance); s.found.Safe || s.err != nil {
			break
		}
	}
	return s.err
}

func (s *search) try(proof *vcgen.Proof, allowed allowance) {
	allowed.queries += len(s.answers)
	k := &cutter{oracle: s.oracle, ctx: s.ctx, graph: newGraph(proof), allowed: allowed, served: s.served}
	if s.some(k.graph.escapes) {
		for i, n := range proof.Nodes {
			proof.Nodes[i].Invariant = ir.And(n.Invariant, n.Under(s.safety))
		}
		k.graph = newGraph(proof)
	}
	arcs := k.graph.recurring()
	if len(proof.Nodes) == 1 {
		k.spend(arcs, 0)
	}
	s.found.Safe = k.cutAll(unspent(arcs), lineage{round: 1}) && s.err == nil
	s.found.Proof = k.graph.proof()
	s.found.Method = method(s.found.Proof)
	for _, p := range k.splits {
		if !slices.Contains(s.predicates, p) {
			s.predicates = append(s.predicates, p)
		}
	}
	if s.log != nil {
		s.log.WithFields(logrus.Fields{"nodes": len(proof.Nodes), "split": len(s.found.Proof.Nodes), "queries": len(s.answers),
			"cut": s.found.Safe, "predicates": k.splits}).Debug("rank")
	}
}

// untied say that the two sides of a guard's comparison differ. Where each branch waits to be the
// least, progress rests on that.
func untied(sys *system.System) []*ir.Term {
	var candidates []*ir.Term
	for _, atom := range atoms(ir.Map(sys.Transitions, func(t *system.Transition) *ir.Term { return t.Guard })) {
		if isComparison(atom) && atom.Args[0].Op == ir.OpAdd {
			if differ := ir.Not(ir.Eq(atom.Args[0], atom.Args[0].Type.Default())); !slices.Contains(candidates, differ) {
				candidates = append(candidates, differ)
			}
		}
	}
	return candidates
}

func method(proof *vcgen.Proof) string {
	means := "fairness"
	if slices.ContainsFunc(proof.Rounds, func(r vcgen.Round) bool { return len(r.Ranks) > 0 }) {
		means = "ranks"
	}
	if len(proof.Nodes) == 1 {
		return "an invariant and " + means
	}
	return fmt.Sprintf("invariants and %s on %d configurations", means, len(proof.Nodes))
}

// idleHints are the parts of `decreases` hints that have cut no cycle.
func (s *search) idleHints() []ir.Clause {
	return slices.DeleteFunc(slices.Concat(s.system.Ranks...), func(hint ir.Clause) bool { return s.served[vcgen.Total(hint.Term)] })
}
