package spacer

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/parvc/parvc/backend/horn"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

// An encoding is a system as Horn clauses, with the ways back from Spacer's answers.
type encoding struct {
	horn  *horn.Set
	proof func(solution) *vcgen.Proof
	state func(horn.Derived) ir.Bindings
}

// strengthened is a guard with what is known of the states that it applies to, but for the
// quantifiers and calls, on which Spacer gives up.
func strengthened(guard *ir.Term, sys *system.System, known *ir.Term) *ir.Term {
	plain := slices.DeleteFunc(slices.Clone(ir.Conjuncts(known)), func(t *ir.Term) bool { return t.Has(ir.HasQuantifier | ir.HasCall) })
	return ir.And(sys.Axioms, guard, ir.Under(guard, ir.And(plain...)))
}

// onePredicate keeps each program counter as one number.
func onePredicate(sys *system.System, known *ir.Term) *encoding {
	set := horn.Reachability(sys)
	for i, c := range set.Clauses {
		if c.From != nil {
			set.Clauses[i].Guard = strengthened(c.Guard, sys, known)
		}
	}
	return &encoding{
		horn:  defined(set),
		proof: func(found solution) *vcgen.Proof { return vcgen.Single(sys, ir.And(known, found[set.Predicates[0]])) },
		state: func(d horn.Derived) ir.Bindings { return d.Values },
	}
}

func countersOf(sys *system.System) []*ir.Var {
	var counters []*ir.Var
	for _, thread := range sys.Threads {
		if slices.Contains(sys.Slots, thread.Counter) {
			counters = append(counters, thread.Counter)
		}
	}
	return counters
}

// dataOf is the constants, and the slots but for the counters.
func dataOf(sys *system.System, counters []*ir.Var) []*ir.Var {
	return slices.DeleteFunc(slices.Concat(sys.Constants, sys.Slots), func(v *ir.Var) bool { return slices.Contains(counters, v) })
}

// oneHot has a truth value for each location in place of the counters. It is nil if there are none, or if
// the clauses, each of which names them all, would be huge.
func oneHot(sys *system.System, known *ir.Term) *encoding {
	const mostArguments = 1 << 18
	counters, locations := countersOf(sys), 0
	for _, counter := range counters {
		count, _ := counter.Type.Count()
		locations += count
	}
	if len(counters) == 0 || locations*len(sys.Transitions) > mostArguments {
		return nil
	}
	reach := &horn.Predicate{Name: "reachable", Params: dataOf(sys, counters)}
	meanings := ir.Map(reach.Params, (*ir.Var).Term)
	encoded, decoded := ir.Bindings{}, ir.Bindings{}
	for _, counter := range counters {
		count, _ := counter.Type.Count()
		number := counter.Type.Value(0)
		for i := range count {
			flag := ir.NewVar(fmt.Sprintf("%s.%d", counter.Name, i), ir.Bool, ir.Slot)
			here := ir.Eq(counter.Term(), counter.Type.Value(i))
			reach.Params, meanings = append(reach.Params, flag), append(meanings, here)
			encoded[here], decoded[flag.Term()] = flag.Term(), here
			number = ir.Ite(flag.Term(), counter.Type.Value(i), number)
		}
		encoded[counter.Term()] = number
	}
	encode := encoded.Rewriter()
	set := &horn.Set{Predicates: []*horn.Predicate{reach}}
	set.Add(horn.Clause{Guard: ir.And(sys.Axioms, sys.Init), To: reach, Args: meanings})
	for _, step := range vcgen.NewTable(sys).From(nil) {
		c := horn.Clause{From: reach, Guard: encode.Apply(strengthened(step.Enabled, sys, known))}
		if !step.Kind.Final() {
			c.To, c.Args = reach, ir.Map(meanings, func(t *ir.Term) *ir.Term { return encode.Apply(step.After(t)) })
		}
		set.Add(c)
	}
	return &encoding{
		horn: defined(set),
		proof: func(found solution) *vcgen.Proof {
			return vcgen.Single(sys, ir.And(known, ir.Substitute(found[reach], decoded)))
		},
		state: func(d horn.Derived) ir.Bindings {
			values := maps.Clone(d.Values)
			for flag, here := range decoded {
				if counter, location := system.Test(here); counter != nil && values[flag] == ir.True {
					values[counter.Term()] = location
				}
				delete(values, flag)
			}
			return values
		},
	}
}

// graph has a predicate for each configuration. It is nil if there is only one, or too many.
func graph(ctx context.Context, sys *system.System, known *ir.Term) *encoding {
	const mostNodes = 600
	shape, err := flow.Graph(ctx, sys, mostNodes)
	if err != nil || len(shape.Nodes) < 2 {
		return nil
	}
	data, set := dataOf(sys, countersOf(sys)), &horn.Set{}
	for i := range shape.Nodes {
		set.Predicates = append(set.Predicates, &horn.Predicate{Name: fmt.Sprintf("node%d", i), Params: data})
	}
	targets := map[[2]int][]int{}
	for _, e := range shape.Edges {
		targets[[2]int{e.From, e.Transition}] = append(targets[[2]int{e.From, e.Transition}], e.To)
	}
	table, state := vcgen.NewTable(sys), ir.Map(data, (*ir.Var).Term)
	for i, node := range shape.Nodes {
		here, from := bindingsOf(node).Rewriter(), set.Predicates[i]
		if node.Initial {
			set.Add(horn.Clause{Guard: ir.And(sys.Axioms, here.Apply(sys.Init)), To: from, Args: state})
		}
		shape.Nodes[i].Invariant = here.Apply(known)
		for _, step := range table.From(node.Fixed) {
			guard := strengthened(step.Enabled, sys, shape.Nodes[i].Invariant)
			if step.Kind.Final() {
				set.Add(horn.Clause{From: from, Guard: guard})
			}
			for _, to := range targets[[2]int{i, step.Index}] {
				arrives := step.Reaches(shape.Nodes[to].Fixed)
				set.Add(horn.Clause{From: from, Guard: ir.And(guard, arrives), To: set.Predicates[to], Args: ir.Map(state, step.After)})
			}
		}
	}
	return &encoding{
		horn: defined(set),
		proof: func(found solution) *vcgen.Proof {
			proof := &vcgen.Proof{System: sys, Nodes: slices.Clone(shape.Nodes), Edges: shape.Edges}
			for i, p := range set.Predicates {
				proof.Nodes[i].Invariant = ir.And(proof.Nodes[i].Invariant, found[p])
			}
			return proof
		},
		state: func(d horn.Derived) ir.Bindings {
			values := bindingsOf(shape.Nodes[slices.Index(set.Predicates, d.Predicate)])
			maps.Copy(values, d.Values)
			return values
		},
	}
}

func bindingsOf(node vcgen.Node) ir.Bindings {
	bindings := ir.Bindings{}
	for _, f := range node.Fixed {
		bindings[f.Slot.Term()] = f.Value
	}
	return bindings
}

// defined adds to each clause the definitions of the functions that it calls.
func defined(set *horn.Set) *horn.Set {
	for i, c := range set.Clauses {
		set.Clauses[i].Guard = instance.WithDefinitions(c.Guard, c.Args)
	}
	return set
}
