package outline

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/houdini"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

// An outline is a graph with linear invariants, and claims for each node that are still in doubt.
type outline struct {
	graph  *vcgen.Proof
	steps  [][]*vcgen.Step
	claims [][]*ir.Term
}

// newOutline claims at each node the hints, the assertions that are made there, and some further words.
func newOutline(graph *vcgen.Proof, words []*ir.Term) *outline {
	o := &outline{graph: graph, claims: make([][]*ir.Term, len(graph.Nodes))}
	claim := func(node int, t *ir.Term) {
		for _, c := range ir.Conjuncts(o.at(node, t)) {
			if !slices.Contains(o.claims[node], c) {
				o.claims[node] = append(o.claims[node], c)
			}
		}
	}
	table := vcgen.NewTable(graph.System)
	for i, n := range graph.Nodes {
		o.steps = append(o.steps, table.From(n.Fixed))
		for _, hint := range graph.System.Invariants {
			claim(i, hint.Term)
		}
		for _, word := range words {
			claim(i, word)
		}
		for _, step := range o.steps[i] {
			if step.Kind == system.Failure && !step.Enabled.Has(ir.HasInput) {
				for _, node := range o.siblings(i) {
					claim(node, ir.Not(step.Enabled))
				}
			}
		}
	}
	return o
}

// siblings are a node, and those that the statements which lead to it can lead to instead. The
// lowering decides an assertion in the step before it if it can, so where it holds is another node.
func (o *outline) siblings(node int) []int {
	found, transitions := []int{node}, o.graph.System.Transitions
	for _, in := range o.graph.Edges {
		if in.To != node {
			continue
		}
		for _, e := range o.graph.Edges {
			if e.From == in.From && e.Transition != in.Transition && transitions[e.Transition].Span == transitions[in.Transition].Span &&
				transitions[e.Transition].Thread == transitions[in.Transition].Thread && !slices.Contains(found, e.To) {
				found = append(found, e.To)
			}
		}
	}
	return found
}

// at is a claim as it reads at a node.
func (o *outline) at(node int, claim *ir.Term) *ir.Term {
	n := o.graph.Nodes[node]
	claim = n.Under(vcgen.Total(claim))
	if ir.And(n.Invariant, claim) == n.Invariant {
		return ir.True
	}
	return ir.Under(n.Invariant, claim)
}

func (o *outline) invariant(node int) *ir.Term {
	return ir.And(o.graph.Nodes[node].Invariant, ir.And(o.claims[node]...))
}

// sift drops claims until the rest are inductive. Where a model might rest on too few instances, a
// claim is tried as the sequent that it will be in the proof.
func (o *outline) sift(solver *oracle.Oracle, prover *check.Prover) (err error) {
	allHard := isHard(o.graph.System)
	lists := houdini.Lists{Follows: prover.Follows, Hard: func(t *ir.Term) bool { return allHard || solver.Quantified(t) }}
	for i, n := range o.graph.Nodes {
		if !allHard {
			o.claims[i] = append(o.claims[i], ir.False)
		}
		lists.Candidates = append(lists.Candidates, o.claims[i])
		if n.Initial {
			lists.Arcs = append(lists.Arcs, houdini.Arc{From: houdini.Start, To: i, Taken: n.Under(o.graph.System.Init)})
		}
	}
	for _, e := range o.graph.Edges {
		// An edge that only the skeleton has is no step.
		if i := slices.IndexFunc(o.steps[e.From], func(s *vcgen.Step) bool { return s.Index == e.Transition }); i >= 0 {
			step := o.steps[e.From][i]
			taken := ir.And(o.graph.Nodes[e.From].Invariant, step.Enabled, step.Reaches(o.graph.Nodes[e.To].Fixed))
			lists.Arcs = append(lists.Arcs, houdini.Arc{From: e.From, To: e.To, Taken: taken, After: step.After})
		}
	}
	o.claims, err = lists.Inductive(solver)
	return err
}

// safe reports whether the invariants rule out every final transition.
func (o *outline) safe(prover *check.Prover) (bool, error) {
	for node, steps := range o.steps {
		for _, step := range steps {
			if !step.Kind.Final() {
				continue
			}
			if valid, err := prover.Follows(ir.And(o.invariant(node), step.Enabled), ir.False); !valid {
				return false, err
			}
		}
	}
	return true, nil
}

func (o *outline) proof() *vcgen.Proof {
	proof := *o.graph
	proof.Nodes = slices.Clone(proof.Nodes)
	for i := range proof.Nodes {
		proof.Nodes[i].Invariant = o.invariant(i)
	}
	return &proof
}

// unproved are the hints that some node has lost.
func (o *outline) unproved() []ir.Clause {
	return slices.DeleteFunc(slices.Clone(o.graph.System.Invariants), func(hint ir.Clause) bool {
		for node := range o.claims {
			known := o.invariant(node)
			if known != ir.False && slices.ContainsFunc(ir.Conjuncts(o.at(node, hint.Term)), func(c *ir.Term) bool { return ir.Under(known, c) != ir.True }) {
				return false
			}
		}
		return true
	})
}
