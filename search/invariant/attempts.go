package invariant

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/oracle"
)

// onOneNode finds one invariant in which the program counters are variables like any other.
func (a *Analysis) onOneNode(d dialect) func(int) error {
	var g *graph
	return func(int) error {
		if g == nil {
			g = a.newGraph(a.languageOf(d, nil, nil), Partition{Limit: 1})
		}
		if err := g.solve(); err != nil {
			return err
		}
		a.global = append(a.global, filter(g.asFacts(), func(f *fact) bool { return !slices.Contains(a.global, f) })...)
		a.report(g, "one invariant")
		return nil
	}
}

// onGraph finds an invariant for each vector of values of some slots and terms. If it is hasty,
// it is made only for a proof, and not for the invariants themselves.
func (a *Analysis) onGraph(d dialect, slots []*ir.Var, hasty bool, terms ...*ir.Term) func(int) error {
	const mostKnown, hastyLimit = 120, 700
	var g *graph
	return func(effort int) error {
		if hasty && a.stalled {
			return oracle.ErrBudget
		}
		if g == nil {
			if size := a.configurations(slots); size > firstLimit*effort || hasty && size > hastyLimit*effort {
				a.stalled = a.stalled || !hasty
				return ErrTooLarge
			}
			a.sampleFor(slots)
			g = a.newGraph(a.languageOf(d, slots, nil), Partition{Slots: slots, Predicates: terms})
		}
		g.hasty, g.limit = hasty, firstLimit*effort
		err := g.solve()
		if !hasty {
			a.stalled = errors.Is(err, oracle.ErrBudget) || errors.Is(err, ErrTooLarge)
		}
		if err != nil {
			return err
		}
		if len(g.nodes) <= mostKnown {
			a.local = g.asFacts()
		}
		a.report(g, "invariants on "+counted(len(g.nodes), "configuration"))
		return nil
	}
}

// onFinitePart is onGraph for a system that is MostlyFinite. Finding that out takes many samples.
func (a *Analysis) onFinitePart(slots []*ir.Var) func(int) error {
	run := a.onGraph(basic, slots, false)
	return func(effort int) error {
		if !a.MostlyFinite() {
			return errWeak
		}
		return run(effort)
	}
}

// byClauses learns what is missing from the invariants found so far.
func (a *Analysis) byClauses(d dialect, s shape) func(int) error {
	return func(effort int) error {
		// One false clause leads to many more, so it pays to have more samples than a graph needs.
		a.sample(growth * firstSamples * min(effort, growth))
		known := slices.Concat(a.global, a.local)
		l := a.languageOf(d, nil, nil)
		n := a.newLearner(l, s)
		lemmas, err := n.solve(a.close(known))
		if errors.Is(err, errWeak) && n.mirrored {
			s.symmetric = false
			lemmas, err = a.newLearner(l, s).solve(a.close(known))
		}
		if err != nil {
			return err
		}
		g := a.graphOf(slices.Concat(lemmas, known))
		if a.global = g.nodes[0].facts; len(a.local) > 0 || !a.isPlain(g) {
			a.trim(g)
		}
		a.findings.Safe, a.findings.Known, a.findings.Proof = true, a.close(a.global), g.proof()
		a.findings.Method = "an invariant of " + counted(len(g.nodes[0].facts), "clause")
		return nil
	}
}

// graphOf is the one node with facts that are inductive and safe.
func (a *Analysis) graphOf(facts []*fact) *graph {
	g := a.newGraph(&language{}, Partition{})
	n := g.nodeFor(nil)
	n.facts, n.holds = facts, map[*fact]bool{}
	for _, f := range facts {
		n.holds[f] = true
	}
	g.start.link(g.start.exits[0], n)
	for _, e := range filter(g.exitsOf(n), func(e *exit) bool { return !e.Kind.Final() }) {
		n.link(e, n)
	}
	return g
}

// isPlain reports whether the facts of a graph are linear and without quantifiers and calls.
func (a *Analysis) isPlain(g *graph) bool {
	plain := true
	for _, n := range g.nodes {
		ir.Walk(func(t *ir.Term) bool {
			plain = plain && !t.Has(ir.HasQuantifier|ir.HasCall) && (t.Op != ir.OpMul || t.Args[0].Op == ir.OpLit) && t.Op != ir.OpMod
			return plain
		}, a.close(n.facts))
	}
	return plain
}

// trim has a budget of its own, and running out of that is no failure.
func (a *Analysis) trim(g *graph) {
	a.oracle.Allow(growth*firstBudget, a.oracle.Patience())
	g.trim()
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
	const fewNodes = 12
	f.Safe, f.Known = g.safe, a.close(slices.Concat(a.global, a.local))
	if f.Safe && (len(g.nodes) > 1 && len(g.nodes) <= fewNodes || g.hasty || !a.isPlain(g)) {
		a.trim(g)
	}
	if f.Safe || f.Proof == nil || len(g.nodes) >= len(f.Proof.Nodes) {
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
