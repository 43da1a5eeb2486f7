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
	"github.com/parvc/parvc/prove/bmc"
	"github.com/parvc/parvc/prove/infer"
	"github.com/parvc/parvc/prove/outline"
	"github.com/parvc/parvc/system"
	"github.com/parvc/parvc/vcgen"
)

// Settle is infer.Search for a system in which an infinite path might be fair. The findings are Safe
// only if their proof rules those out too. Where a cycle stays, it offers the paths that it finds round
// that cycle, and stops when one is accepted.
func Settle(ctx context.Context, sys *system.System, options infer.Options, accept func(*system.Path) bool) (infer.Findings, error) {
	analysis, err := infer.New(ctx, sys, options)
	if err != nil {
		return infer.Findings{Known: ir.True}, err
	}
	defer analysis.Close()
	solver, err := backend.Start(ctx, options.Solver, backend.Options{Memory: options.Memory, Log: options.Log})
	if err != nil {
		return infer.Findings{Known: ir.True}, err
	}
	defer solver.Close()
	s := &search{ctx: ctx, analysis: analysis, options: options, accept: accept,
		found: infer.Findings{Known: ir.True}, served: map[*ir.Term]bool{},
		oracle: &oracle{system: sys, solver: solver, answers: map[*ir.Term]bool{ir.False: false}}}
	if s.climb(); !s.found.Safe && s.tried {
		s.found.Unproved = append(s.found.Unproved, s.idleHints()...)
	}
	if errors.Is(s.err, errHopeless) {
		return s.found, nil
	}
	return s.found, s.err
}

// errHopeless ends a search that cannot rule out the final transitions, or has found a counterexample.
var errHopeless = errors.New("no proof is to be had")

type search struct {
	*oracle
	ctx      context.Context
	analysis *infer.Analysis
	options  infer.Options
	accept   func(*system.Path) bool
	found    infer.Findings
	safety   *ir.Term // an inductive invariant that rules out the final transitions; nil until one is needed

	tried      bool // some graph has been cut
	served     map[*ir.Term]bool
	predicates []*ir.Term // by which the components that stayed were split
}

// secure finds s.safety, and reports whether it has.
func (s *search) secure() bool {
	if s.safety == nil && s.err == nil {
		if s.found, s.err = s.analysis.Search(); s.found.Safe {
			s.found.Safe, s.safety = false, s.found.Proof.States()
		} else if s.err == nil {
			s.err = errHopeless
		}
	}
	return s.err == nil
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
	if _, err := vcgen.Graph(s.ctx, s.system, fewNodes); err != nil && s.secure() {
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
	partition := infer.Partition{Limit: r.nodes, Rich: r.rich, Candidates: slices.Concat(untied(s.system), lastTested(s.system))}
	if r.fold {
		partition.Slots = infer.Foldable(s.system)
	}
	if r.refine {
		partition.Predicates = s.predicates[:min(len(s.predicates), mostPredicates)]
	}
	if !r.rich && (r.fold && len(partition.Slots) == 0 || r.refine && len(partition.Predicates) == 0) {
		return nil
	}
	graph, err := s.analysis.Graph(partition)
	if !errors.Is(err, infer.ErrTooLarge) {
		s.err = err
		return graph
	}
	if r.fold || !s.secure() {
		return nil
	}
	return vcgen.Single(s.system, s.found.Known)
}

// try cuts a graph. It is pruned if the solver has already seen that each edge can be taken.
func (s *search) try(proof *vcgen.Proof, allowed allowance, pruned bool) {
	g := newGraph(proof)
	if s.some(g.escapes) {
		if !s.secure() {
			return
		}
		for i, n := range proof.Nodes {
			proof.Nodes[i].Invariant = ir.And(n.Invariant, n.Under(s.safety))
		}
		g = newGraph(proof)
	}
	allowed.queries += len(s.answers)
	k := &cutter{oracle: s.oracle, ctx: s.ctx, graph: g, allowed: allowed, served: s.served}
	arcs := g.recurring()
	if !pruned {
		k.spend(arcs, 0)
	}
	s.found.Safe = k.cutAll(unspent(arcs), lineage{round: 1}) && s.err == nil
	s.found.Proof, s.tried = g.proof(), true
	s.found.Method = method(s.found.Proof)
	for _, p := range k.splits {
		if !slices.Contains(s.predicates, p) {
			s.predicates = append(s.predicates, p)
		}
	}
	if s.options.Log != nil {
		s.options.Log.WithFields(logrus.Fields{"nodes": len(proof.Nodes), "split": len(s.found.Proof.Nodes), "queries": len(s.answers),
			"cut": s.found.Safe, "predicates": k.splits}).Debug("rank")
	}
	if s.found.Safe || s.err != nil {
		return
	}
	if s.options.Interim != nil {
		s.options.Interim(s.found)
	}
	s.pursue(k)
}

// pursue looks for a counterexample in the component that has stayed.
func (s *search) pursue(k *cutter) {
	if s.system.Inexact != "" {
		return
	}
	options := bmc.Options{Solver: s.options.Solver, Memory: s.options.Memory, Log: s.options.Log}
	for l := range k.leads() {
		path, err := bmc.Recur(s.ctx, s.system, options, l.stem, l.loop)
		if s.options.Log != nil {
			s.options.Log.WithFields(logrus.Fields{"stem": len(l.stem), "loop": len(l.loop), "recurs": path != nil}).Debug("lead")
		}
		if path != nil && s.accept(path) {
			err = errHopeless
		}
		if err != nil {
			s.err = err
			return
		}
	}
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
