package outline

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/vcgen"
)

// An outline is a graph with linear invariants, and claims for each node that are still in doubt.
type outline struct {
	graph  *vcgen.Proof
	prover *check.Prover
	steps  [][]*vcgen.Step
	claims [][]*ir.Term
}

func newOutline(graph *vcgen.Proof, prover *check.Prover) *outline {
	o := &outline{graph: graph, prover: prover, claims: make([][]*ir.Term, len(graph.Nodes))}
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

// sift drops claims until the rest are inductive.
func (o *outline) sift() error {
	for i, n := range o.graph.Nodes {
		if n.Initial {
			if _, err := o.keep(i, n.Under(o.graph.System.Init), func(t *ir.Term) *ir.Term { return t }); err != nil {
				return err
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for _, e := range o.graph.Edges {
			step := stepOf(o.steps[e.From], e)
			if step == nil {
				continue
			}
			lost, err := o.keep(e.To, ir.And(o.invariant(e.From), step.Enabled, step.Reaches(o.graph.Nodes[e.To].Fixed)), step.After)
			if err != nil {
				return err
			}
			changed = changed || lost
		}
	}
	return nil
}

// keep leaves a node the claims whose values on arrival follow from a premise, and reports whether it lost any.
func (o *outline) keep(node int, premise *ir.Term, arrival func(*ir.Term) *ir.Term) (lost bool, err error) {
	before := len(o.claims[node])
	o.claims[node] = slices.DeleteFunc(o.claims[node], func(claim *ir.Term) bool {
		valid := false
		if err == nil {
			valid, err = o.prover.Follows(premise, arrival(claim))
		}
		return !valid
	})
	return len(o.claims[node]) < before, err
}

// safe reports whether the invariants rule out every final transition.
func (o *outline) safe() (bool, error) {
	for node, steps := range o.steps {
		for _, step := range steps {
			if !step.Kind.Final() {
				continue
			}
			if valid, err := o.prover.Follows(ir.And(o.invariant(node), step.Enabled), ir.False); !valid {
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
			if slices.ContainsFunc(ir.Conjuncts(o.at(node, hint.Term)), func(c *ir.Term) bool { return ir.Under(o.invariant(node), c) != ir.True }) {
				return false
			}
		}
		return true
	})
}
