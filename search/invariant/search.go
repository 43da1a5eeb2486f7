package invariant

import (
	"errors"
	"slices"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

const (
	firstBudget   = 4000 // queries
	firstLimit    = 750  // nodes
	firstPatience = 400 * time.Millisecond
	growth        = 3
	lastRound     = 6

	// A graph whose invariants are kept, whether or not they make a proof, may be this many times as dear.
	keptShare = 4

	// A richer language may cost this many times what the plainest did, if that is above the first budget.
	richShare = 6
)

// A trial is one language, with the graph on which it is being made inductive.
type trial struct {
	*generator
	graph *graph // nil until it is first tried
}

// Search admits one generator after another, and then again with more effort those that ran out of it. It ends
// when the findings are Safe or nothing is left to try. Its errors are the context's,
// solver.ErrMemory and a *solver.Fault, and come with the findings so far.
func (a *Analysis) Search() (Findings, error) {
	if !slices.ContainsFunc(a.system.Transitions, func(t *system.Transition) bool { return t.Kind.Final() }) {
		return Findings{Safe: true, Proof: vcgen.Single(a.system, ir.True), Method: "no invariant", Known: ir.True}, nil
	}
	open := a.trials()
	for round := 0; round <= lastRound && len(open) > 0; round++ {
		var again []*trial
		for _, t := range open {
			err := a.try(t, round)
			switch {
			case a.findings.Safe:
				return a.findings, nil
			case a.ctx.Err() != nil:
				return a.findings, a.ctx.Err()
			case errors.Is(err, oracle.ErrBudget), errors.Is(err, ErrTooLarge):
				again = append(again, t)
			case err != nil && !errors.Is(err, errWeak):
				return a.findings, err
			case a.options.Weak != nil:
				a.options.Weak()
			}
			if t.generator == oneNode || t.generator == everything {
				a.wantClauses()
			}
		}
		open = again
	}
	return a.findings, nil
}

func (a *Analysis) trials() []*trial {
	const smallGraph, middlingGraph = 40, 150
	cheapest := []*generator{differences}
	if control := a.control(); vectors(control.terms()) > smallGraph && a.configurations(control) > middlingGraph {
		cheapest = []*generator{oneNode, differences}
	}
	if a.isSuited(places) {
		cheapest = slices.Insert(cheapest, len(cheapest)-1, places)
	}
	return ir.Map(append(cheapest, a.generators()...), func(g *generator) *trial { return &trial{generator: g} })
}

func (a *Analysis) wantClauses() {
	if stuck := a.options.Stuck; stuck != nil {
		a.options.Stuck = nil
		stuck(a.close(a.global))
	}
}

// try goes on with a trial, with the effort of one round.
func (a *Analysis) try(t *trial, round int) error {
	effort := 1
	for range round {
		effort *= growth
	}
	kept := t.generator == oneNode || t.generator == differences
	budget := max(firstBudget, richShare*a.plainCost)
	switch {
	case kept:
		budget, effort = firstBudget, effort*keptShare
	case a.stalled:
		return oracle.ErrBudget
	case t.likely:
		effort *= keptShare
	}
	started, before := time.Now(), a.oracle.Spent()
	a.oracle.Allow(budget*effort, firstPatience*time.Duration(round+1))
	err := a.solve(t, firstLimit*effort, kept)
	if t.generator == differences {
		a.stalled = errors.Is(err, oracle.ErrBudget) || errors.Is(err, ErrTooLarge)
		a.plainCost = a.oracle.Spent() - before
	}
	if a.options.Log != nil {
		a.options.Log.WithFields(logrus.Fields{
			"generator": t.name, "queries": a.oracle.Spent() - before, "took": time.Since(started), "failure": err,
		}).Debug("invariants")
	}
	return err
}

func (a *Analysis) solve(t *trial, limit int, kept bool) error {
	if t.graph == nil {
		var generators []*generator
		var partition Partition
		if t.generator != oneNode {
			generators = a.withNeeds(t.generator)
		}
		if !t.flat {
			partition = a.partitionFor(generators)
		}
		if a.configurations(partition) > limit {
			return ErrTooLarge
		}
		if a.sampleFor(partition); a.ctx.Err() != nil {
			return a.ctx.Err()
		}
		t.graph = a.newGraph(a.languageOf(generators, partition.Slots, nil), partition)
	}
	t.graph.hasty, t.graph.limit = !kept || a.options.Aligned, limit
	if err := t.graph.solve(); err != nil {
		return err
	}
	a.report(t.graph)
	return nil
}
