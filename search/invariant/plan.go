package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// plan lists the attempts that suit the system, the cheap ones first.
func (a *Analysis) plan() []attempt {
	const smallGraph, middlingGraph = 40, 150
	plain := basic
	if len(a.indexes) > 0 {
		plain |= cells | byRanges
	}
	control := slices.Concat(a.parameters(), a.counters)
	rich, folded := plain|compounds, slices.Concat(control, Foldable(a.system))
	graphs := []attempt{{name: "configurations", run: a.onGraph(basic, control, false), extra: 7}}
	add := func(suits bool, name string, d dialect, slots []*ir.Var, terms ...*ir.Term) {
		if suits {
			graphs = append(graphs, attempt{name: name, run: a.onGraph(d, slots, true, terms...), extra: 1})
		}
	}
	addQuantified := func() {
		add(len(a.points()) > 0, "points", basic|points|byRanges, control)
		add(len(a.folds) > 0, "folds", plain|folds, control)
		add(len(a.scans()) > 0, "scans", basic|verdicts, control)
		add(len(a.indexes) > 0, "cells", plain, control)
		add(len(a.starts()) > 0, "neighbours", plain|neighbours|byStarts, control)
	}
	if !a.options.Aligned {
		addQuantified()
	}
	add(a.multiplies(), "products", plain|products, control)
	add(len(a.ownRemainders()) > 0, "remainders", basic|byTests, control, a.ownRemainders()...)
	add(true, "folded", basic|parities, folded)
	add(true, "compounds", basic|compounds, control)
	add(true, "cases", basic|byTests|parities, control)
	if a.options.Aligned {
		addQuantified()
	}
	add(true, "sums", plain|sums, control)
	whole := []attempt{
		{name: "one node", run: a.onOneNode(0), extra: 9},
		{name: "clauses", run: a.byClauses(differences, shape{literals: 5, threads: 2, symmetric: true})},
	}
	if len(a.families()) > 0 {
		whole = append(whole, attempt{name: "counting", run: a.onOneNode(counts)})
	}
	finite := attempt{name: "finite part", run: a.onFinitePart(folded), extra: 15}
	plan := slices.Concat(whole[:1], []attempt{finite}, whole[1:], graphs)
	if vectors(control) <= smallGraph || (len(a.families()) == 0 || a.options.Aligned) && a.configurations(control) <= middlingGraph {
		plan = slices.Concat(graphs, whole[1:])
	}
	plan = append(plan, attempt{name: "rich clauses", run: a.byClauses(plain|parities|compounds, shape{literals: 5})})
	if len(a.indexes) > 0 {
		plan = append(plan, attempt{name: "clauses on two cells", run: a.byClauses(differences|cells|twins, shape{literals: 5})})
	}
	return append(plan,
		attempt{name: "everything", run: a.onGraph(rich|byTests|parities|neighbours|folds, folded, true), from: 1},
		attempt{name: "locations", run: a.onOneNode(plain | byLocations), from: 1},
		attempt{name: "long clauses", run: a.byClauses(rich|parities|counts|sums, shape{literals: 7}), from: 1},
	)
}

// parameters are constants with so few values between them that each choice can have its own nodes.
func (a *Analysis) parameters() []*ir.Var {
	const most = 9
	choices := 1
	return filter(a.system.Constants, func(v *ir.Var) bool {
		values, finite := v.Type.Count()
		if !finite || values == 0 || values > most/choices {
			return false
		}
		choices *= values
		return true
	})
}

// ownRemainders are those of variables by small numbers that the system itself takes, as for the
// places in a ring.
func (a *Analysis) ownRemainders() []*ir.Term {
	const largest, most = 8, 3
	var found gleaning
	found.takeSystem(a.system)
	var remainders termSet
	for _, t := range filter(found.choices.list, func(t *ir.Term) bool { return t.Op == ir.OpMod }) {
		if divisor, known := t.Args[1].Int64(); known && 0 < divisor && divisor <= largest {
			for _, x := range filter(summands(t.Args[0]), func(x *ir.Term) bool { return x.Op == ir.OpVar }) {
				remainders.add(ir.Mod(x, t.Args[1]))
			}
		}
	}
	return remainders.list[:min(len(remainders.list), most)]
}

// multiplies reports whether the system adds up anything but numbers, nests loops, or has a product.
func (a *Analysis) multiplies() bool {
	var found gleaning
	found.take(a.system.Terms()...)
	return slices.ContainsFunc(found.leaves.list, func(t *ir.Term) bool { return t.Op == ir.OpMul }) || len(a.nestedBounds()) > 0 ||
		slices.ContainsFunc(a.assignments, func(as assignment) bool { return as.increment() != nil && as.increment().Op != ir.OpLit })
}
