package invariant

import (
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/parvc/parvc/ir"
)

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

// report takes a solved graph for the findings, unless it is coarser than the one before.
func (a *Analysis) report(g *graph) {
	const mostKnown, fewNodes = 120, 12
	method := "invariants on " + english.Plural(len(g.nodes), "configuration", "")
	if len(g.split) == 0 {
		method = "one invariant"
		a.global = append(a.global, filter(g.asFacts(), func(f *fact) bool { return !slices.Contains(a.global, f) })...)
	} else if len(g.nodes) <= mostKnown {
		a.local = g.asFacts()
	}
	f := &a.findings
	unproved := f.Unproved
	if f.Proof == nil {
		wrong := func(hint ir.Clause) bool { return slices.Contains(a.samples.numbers(a.total(hint.Term)), 0) }
		f.Wrong, unproved = filter(a.system.Invariants, wrong), slices.DeleteFunc(slices.Clone(a.system.Invariants), wrong)
	}
	f.Unproved = filter(unproved, func(hint ir.Clause) bool { return !g.establishes(hint.Term) })
	f.Safe, f.Known = g.safe, a.close(slices.Concat(a.global, a.local))
	if f.Safe && (len(g.nodes) > 1 && len(g.nodes) <= fewNodes || g.hasty || !a.isPlain(g)) {
		a.oracle.Allow(2*firstBudget, firstPatience) // running out of that is no failure
		g.trim()
	}
	if f.Safe || f.Proof == nil || len(g.nodes) >= len(f.Proof.Nodes) {
		f.Proof, f.Method = g.proof(), method
	}
	if !f.Safe && a.options.Interim != nil {
		a.options.Interim(*f)
	}
}
