// Package rank looks for proofs that no infinite path of a system is fair. It takes a transition
// system, has package invariant put invariants on its configurations, and takes the cycles apart with
// ranks, starved marks and splits. Nothing that it gives has been checked.
package rank

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/bmc"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/vcgen"
)

// Settle is invariant.Search for a system in which an infinite path might be fair. The findings are Safe
// only if their proof rules those out too. Where a cycle stays, it offers the paths that it finds round
// that cycle, and stops when one is accepted.
func Settle(ctx context.Context, sys *system.System, options invariant.Options, accept func(*system.Path) bool) (invariant.Findings, error) {
	analysis, err := invariant.New(ctx, sys, options)
	if err != nil {
		return invariant.Findings{Known: ir.True}, err
	}
	defer analysis.Close()
	s := &search{ctx: ctx, analysis: analysis, options: options, accept: accept,
		found: invariant.Findings{Known: ir.True}, served: map[*ir.Term]bool{},
		asker: &asker{system: sys, oracle: analysis.Oracle(), answers: map[*ir.Term]bool{ir.False: false}}}
	s.climb()
	if !s.found.Safe && s.tried {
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
	*asker
	ctx      context.Context
	analysis *invariant.Analysis
	options  invariant.Options
	accept   func(*system.Path) bool
	found    invariant.Findings
	safety   *ir.Term // an inductive invariant that rules out the final transitions; nil until one is needed

	tried      bool // some graph has been cut
	served     map[*ir.Term]bool
	predicates []*ir.Term // by which the components that stayed were split
}

// secure finds s.safety, and reports whether it has.
func (s *search) secure() bool {
	if s.safety == nil && s.err == nil {
		s.found, s.err = s.analysis.Search()
		if s.found.Safe {
			s.found.Safe, s.safety = false, s.found.Proof.States()
		} else if s.err == nil {
			s.err = errHopeless
		}
	}
	return s.err == nil
}

// try cuts a graph. It is pruned if the solver has already seen that each edge can be taken. The
// final transitions come last, since ruling them out may take for ever where a cycle is easy to find.
func (s *search) try(proof *vcgen.Proof, allowed allowance, pruned bool) {
	allowed.queries += len(s.answers)
	k := &cutter{asker: s.asker, ctx: s.ctx, graph: newGraph(proof), allowed: allowed, served: s.served}
	arcs := k.graph.recurring()
	if !pruned {
		k.spend(arcs, 0)
	}
	cut := k.cutAll(unspent(arcs), lineage{round: 1})
	attempt := k.graph.proof()
	s.found.Proof, s.found.Method, s.tried = attempt, method(attempt), true
	if s.options.Log != nil {
		s.options.Log.WithFields(logrus.Fields{"nodes": len(proof.Nodes), "split": len(attempt.Nodes), "queries": len(s.answers),
			"cut": cut, "predicates": k.splits}).Debug("rank")
	}
	if !cut && s.err == nil {
		s.learnFrom(k)
	}
	if s.some(k.graph.escapes) && s.secure() {
		attempt = strengthened(attempt, s.safety)
		s.found.Proof, s.found.Method = attempt, method(attempt)
	}
	s.found.Safe = cut && s.err == nil
}

// strengthened adds an inductive invariant to each node of a proof.
func strengthened(proof *vcgen.Proof, invariant *ir.Term) *vcgen.Proof {
	stronger := *proof
	stronger.Nodes = ir.Map(proof.Nodes, func(n vcgen.Node) vcgen.Node {
		n.Invariant = ir.And(n.Invariant, n.Under(invariant))
		return n
	})
	return &stronger
}

// learnFrom makes what it can of a component that has stayed.
func (s *search) learnFrom(k *cutter) {
	for _, p := range k.splits {
		if !slices.Contains(s.predicates, p) {
			s.predicates = append(s.predicates, p)
		}
	}
	if s.options.Interim != nil {
		s.options.Interim(s.found)
	}
	if s.system.Inexact == "" {
		s.pursue(k)
	}
}

// pursue looks for a counterexample in the component that has stayed.
func (s *search) pursue(k *cutter) {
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
