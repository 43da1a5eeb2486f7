// Package execute runs a system symbolically, where its loops are bounded by numbers and only its data
// is unknown. It merges the ways that lead to one configuration, as Balser's sequencing does. It asks no
// solver, and what it gives has not been checked.
package execute

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// Claim gives a graph whose invariants are strongest postconditions, so it is a proof if the system
// has no counterexample. It gives nil if a loop does not unroll, or the formulas grow too many or need a
// quantifier. A step that returns to its own configuration is taken to change nothing.
func Claim(ctx context.Context, sys *system.System) *vcgen.Proof {
	if !sys.SafetyOnly() {
		return nil
	}
	g := unroll(ctx, sys)
	if g == nil {
		return nil
	}
	cases := make([][]*ir.Term, len(g.Nodes))
	for _, node := range g.order {
		n := &g.Nodes[node]
		if n.Initial {
			cases[node] = append(cases[node], n.Under(sys.Init))
		}
		merged := merge(cases[node], g.places[node].written)
		if len(merged) > mostCases || ctx.Err() != nil {
			return nil
		}
		n.Invariant = either(merged)
		for _, a := range g.arcs[node] {
			for _, before := range merged {
				after, ok := post(before, *n, a.step, g.Nodes[a.to])
				if !ok {
					return nil
				}
				cases[a.to] = append(cases[a.to], after...)
			}
		}
	}
	return g.Proof
}

const mostCases = 64 // at one node, or after one step

// merge joins the cases that say the same of the slots that are yet to change.
func merge(cases []*ir.Term, changes map[*ir.Var]bool) []*ir.Term {
	var keys []*ir.Term
	alike := map[*ir.Term][]*ir.Term{}
	for _, c := range cases {
		key, _ := divide(c, func(v *ir.Var) bool { return changes[v] })
		if alike[key] == nil {
			keys = append(keys, key)
		}
		alike[key] = append(alike[key], c)
	}
	return ir.Map(keys, func(key *ir.Term) *ir.Term { return either(alike[key]) })
}

// either is a disjunction, with the conjuncts that all its parts have taken out.
func either(cases []*ir.Term) *ir.Term {
	counts := map[*ir.Term]int{}
	for _, c := range cases {
		for _, t := range ir.Conjuncts(c) {
			counts[t]++
		}
	}
	part := func(c *ir.Term, common bool) *ir.Term {
		return ir.And(slices.DeleteFunc(slices.Clone(ir.Conjuncts(c)), func(t *ir.Term) bool { return (counts[t] == len(cases)) != common })...)
	}
	if len(cases) == 0 {
		return ir.False
	}
	return ir.And(part(cases[0], true), ir.Or(ir.Map(cases, func(c *ir.Term) *ir.Term { return part(c, false) })...))
}

// post gives the cases that a step leads to from one, unless they are too many or would need a quantifier.
func post(before *ir.Term, from vcgen.Node, step *vcgen.Step, to vcgen.Node) (cases []*ir.Term, ok bool) {
	hidden, old := slices.Clone(step.Inputs), ir.Bindings{}
	for _, u := range step.Updates {
		if !fixes(from, u.Slot) {
			v := ir.NewVar(u.Slot.Name, u.Slot.Type, ir.Bound)
			hidden, old[u.Slot.Term()] = append(hidden, v), v.Term()
		}
	}
	touched, kept := divide(before, func(v *ir.Var) bool { return old[v.Term()] != nil })
	past := old.Rewriter()
	cases = []*ir.Term{past.Apply(ir.And(touched, step.Enabled, step.Reaches(to.Fixed)))}
	for _, u := range step.Updates {
		if !fixes(to, u.Slot) {
			var assigned []*ir.Term
			for _, c := range cases {
				assigned = assign(assigned, c, u.Slot.Term(), past.Apply(step.After(u.Slot.Term())))
			}
			cases = assigned
		}
		if len(cases) > mostCases {
			return nil, false
		}
	}
	for i, c := range cases {
		for _, v := range hidden {
			c = ir.Exists(v, c)
		}
		if c.Has(ir.HasQuantifier) {
			return nil, false
		}
		cases[i] = ir.And(kept, c)
	}
	return slices.DeleteFunc(cases, func(c *ir.Term) bool { return c == ir.False }), true
}

// assign appends the case that c holds and a slot has a value. It splits on conditions, so that equal values merge,
// and stops once there are too many.
func assign(cases []*ir.Term, c, slot, value *ir.Term) []*ir.Term {
	split := func(test, then, otherwise *ir.Term) []*ir.Term {
		return assign(assign(cases, ir.And(c, test), slot, then), ir.And(c, ir.Not(test)), slot, otherwise)
	}
	switch {
	case len(cases) > mostCases || !ir.Plausible(c):
		return cases
	case value.Type == ir.Bool && value.Op != ir.OpLit:
		return split(value, ir.True, ir.False)
	case value.Op == ir.OpIte:
		return split(value.Args[0], value.Args[1], value.Args[2])
	}
	return append(cases, ir.And(c, ir.Eq(slot, value)))
}

// divide gives the conjuncts of a formula that mention one of some variables, and the others.
func divide(t *ir.Term, chosen func(*ir.Var) bool) (about, others *ir.Term) {
	var with, without []*ir.Term
	for _, c := range ir.Conjuncts(t) {
		if slices.ContainsFunc(ir.FreeVars(c), chosen) {
			with = append(with, c)
		} else {
			without = append(without, c)
		}
	}
	return ir.And(with...), ir.And(without...)
}

func fixes(n vcgen.Node, slot *ir.Var) bool {
	return slices.ContainsFunc(n.Fixed, func(f system.Update) bool { return f.Slot == slot })
}
