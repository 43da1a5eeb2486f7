package infer

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/system"
	"github.com/parvc/parvc/vcgen"
)

// An attempt is one engine with one language.
type attempt struct {
	name string
	run  func(effort int) error
	from int // the first round in which it is made
}

const (
	firstBudget   = 1500 // queries
	firstLimit    = 150  // nodes
	firstPatience = 400 * time.Millisecond
	growth        = 3
	lastRound     = 6
)

// Search makes its attempts in turn, and again with more effort those that ran out of it. It ends
// when the findings are Safe or nothing is left to try. Its errors are the context's,
// backend.ErrMemory and a *backend.Fault, and come with the findings so far.
func (a *Analysis) Search() (Findings, error) {
	if !slices.ContainsFunc(a.system.Transitions, func(t *system.Transition) bool { return t.Kind.Final() }) {
		return Findings{Safe: true, Proof: vcgen.Single(a.system, ir.True), Method: "no invariant", Known: ir.True}, nil
	}
	open, effort := a.plan(), 1
	for round := 0; round <= lastRound && len(open) > 0 && !a.findings.Safe; round, effort = round+1, effort*growth {
		var again []attempt
		for _, at := range open {
			if round < at.from {
				again = append(again, at)
				continue
			}
			err := a.make(at, effort, round)
			switch {
			case a.findings.Safe:
				return a.findings, nil
			case a.ctx.Err() != nil:
				return a.findings, a.ctx.Err()
			case errors.Is(err, errBudget), errors.Is(err, ErrTooLarge):
				again = append(again, at)
			case err != nil && !errors.Is(err, errWeak):
				return a.findings, err
			}
		}
		open = again
	}
	return a.findings, nil
}

func (a *Analysis) make(at attempt, effort, round int) error {
	started := time.Now()
	a.oracle.begin(firstBudget*effort, firstPatience*time.Duration(round+1))
	err := at.run(effort)
	if a.options.Log != nil {
		a.options.Log.WithFields(logrus.Fields{
			"attempt": at.name, "queries": firstBudget*effort - a.oracle.budget, "took": time.Since(started), "failure": err,
		}).Debug("invariants")
	}
	return err
}

// plan lists the attempts that suit the system, the cheap ones first.
func (a *Analysis) plan() []attempt {
	const smallGraph = 40
	rich := differences | strangers | compounds
	if len(a.indexes) > 0 {
		rich |= cells | byRanges
	}
	folded := slices.Concat(a.counters, Foldable(a.system))
	single := attempt{name: "one node", run: a.onOneNode(0)}
	control := attempt{name: "configurations", run: a.onGraph(differences|strangers, a.counters, false)}
	clauses := attempt{name: "clauses", run: a.byClauses(differences, 4)}
	plan := []attempt{single, clauses, control}
	if size := a.configurations(a.counters); size <= smallGraph || size <= firstLimit && len(a.families()) == 0 {
		plan = []attempt{control, clauses}
	}
	if len(a.families()) > 0 {
		plan = append(plan, attempt{name: "counting", run: a.onOneNode(counts)})
	}
	plan = append(plan, attempt{name: "rich configurations", run: a.onGraph(rich, a.counters, true)})
	if a.multiplies() {
		plan = append(plan, attempt{name: "products", run: a.onGraph(differences|products, a.counters, true)})
	}
	plan = append(plan,
		attempt{name: "cases", run: a.onGraph(rich|byTests|parities, folded, true)},
		attempt{name: "rich clauses", run: a.byClauses(rich|parities|counts, 5)},
		attempt{name: "locations", run: a.onOneNode(rich | byLocations), from: 1},
		attempt{name: "sums", run: a.onGraph(rich|sums, a.counters, true), from: 1},
		attempt{name: "long clauses", run: a.byClauses(rich|parities|counts|sums, 7), from: 1},
	)
	return plan
}

// multiplies reports whether the system adds up anything but numbers, or has a product.
func (a *Analysis) multiplies() bool {
	found := gleaning{index: func(*ir.Type) *ir.Var { return nil }}
	found.take(termsOf(a.system)...)
	return slices.ContainsFunc(found.leaves.list, func(t *ir.Term) bool { return t.Op == ir.OpMul }) ||
		slices.ContainsFunc(a.assignments, func(as assignment) bool { return as.increment() != nil && as.increment().Op != ir.OpLit })
}

func (a *Analysis) onOneNode(d dialect) func(int) error {
	return func(int) error {
		g := a.newGraph(a.languageOf(d, nil, nil), Partition{Limit: 1})
		if err := g.solve(); err != nil {
			return err
		}
		if g.safe {
			a.report(g, "one invariant")
			return nil
		}
		if len(g.nodes) > 0 {
			a.global = ir.And(a.global, a.close(g.nodes[0].facts))
			a.findings.Known = ir.And(a.findings.Known, a.global)
		}
		a.report(g, "one invariant")
		return nil
	}
}

func (a *Analysis) onGraph(d dialect, slots []*ir.Var, hasty bool) func(int) error {
	const mostKnown = 120
	return func(effort int) error {
		if a.configurations(slots) > firstLimit*effort {
			return ErrTooLarge
		}
		g := a.newGraph(a.languageOf(d, slots, nil), Partition{Slots: slots, Limit: firstLimit * effort})
		g.hasty = hasty
		if err := g.solve(); err != nil {
			return err
		}
		if len(g.nodes) <= mostKnown {
			a.findings.Known = ir.And(a.findings.Known, g.invariant())
		}
		a.report(g, fmt.Sprintf("invariants on %s", counted(len(g.nodes), "configuration")))
		return nil
	}
}

func (a *Analysis) byClauses(d dialect, size int) func(int) error {
	return func(effort int) error {
		a.sample(firstSamples * min(effort, 2*growth))
		lemmas, err := a.newLearner(a.languageOf(d, nil, nil), size).solve(a.findings.Known)
		if err != nil {
			return err
		}
		a.global = ir.And(a.findings.Known, a.close(lemmas))
		a.findings.Safe, a.findings.Known, a.findings.Proof = true, a.global, vcgen.Single(a.system, a.global)
		a.findings.Method = "an invariant of " + counted(len(ir.Conjuncts(a.global)), "clause")
		return nil
	}
}

// report takes a solved graph for the findings, unless it is coarser than the one before.
func (a *Analysis) report(g *graph, method string) {
	f := &a.findings
	unproved := f.Unproved
	if f.Proof == nil {
		wrong := func(hint ir.Clause) bool { return slices.Contains(a.samples.numbers(a.total(hint.Term)), 0) }
		f.Wrong, unproved = filter(a.system.Invariants, wrong), slices.DeleteFunc(slices.Clone(a.system.Invariants), wrong)
	}
	f.Unproved = filter(unproved, func(hint ir.Clause) bool { return !g.establishes(hint.Term) })
	if f.Safe = g.safe; f.Safe || f.Proof == nil || len(g.nodes) >= len(f.Proof.Nodes) {
		f.Proof, f.Method = g.proof(), method
	}
	if !f.Safe && a.options.Interim != nil {
		a.options.Interim(*f)
	}
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
