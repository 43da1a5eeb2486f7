package vcgen

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A Proof claims that a system has no counterexample. Its nodes cover the reachable states, its
// edges cover the transitions between them, and its rounds take the cycles apart. An edge that is
// still on a cycle after the last round is claimed to be spent.
type Proof struct {
	System *system.System
	Nodes  []Node
	Edges  []Edge
	Rounds []Round
	Stages []Stage // after the rounds

	// Reduction may be nil. Otherwise the rest speaks of the system that keeps to its schedule.
	Reduction *Reduction
}

// States holds in the states of each node, and in no others.
func (p *Proof) States() *ir.Term {
	return ir.Or(ir.Map(p.Nodes, func(n Node) *ir.Term { return ir.And(n.Configuration(), n.Invariant) })...)
}

// A Node is a configuration: the states in which some slots have fixed values and an invariant holds.
type Node struct {
	Fixed     []system.Update // literals for program counters, and for other slots or constants that are folded
	Invariant *ir.Term
	Initial   bool
}

// Configuration says that the slots have the node's fixed values.
func (n Node) Configuration() *ir.Term {
	return hasValues(n.Fixed, func(slot *ir.Term) *ir.Term { return slot })
}

// Under is a term with the node's fixed values put in.
func (n Node) Under(t *ir.Term) *ir.Term { return ir.Substitute(t, bindingsOf(n.Fixed)) }

// An Edge says that a transition may lead from one node to another.
type Edge struct {
	From, To   int
	Transition int
}

// A Round is one stage of the argument that no infinite path is fair. It speaks of the edges that
// still lie on a cycle, and of the steps along them that no earlier round has counted down.
type Round struct {
	// Ranks gives some nodes a numeric term; the others have rank 0. No step raises it, so a path
	// has only finitely many steps that count it down: that lower it by 1 or more, from 0 or more.
	// Later rounds leave those out.
	Ranks map[int]*ir.Term

	// Spent are edges, by index, along which no step is left after that.
	Spent []int

	// Starved gives, for some node of a component of the remaining edges, a mark that no step left
	// within that component serves. Later rounds leave out the steps there that demand it: all of them
	// or, if it is a response, those that make its request.
	Starved map[int]int
}

// Single is the proof with one node, in which the program counters are variables like any other.
func Single(sys *system.System, invariant *ir.Term) *Proof {
	proof := &Proof{System: sys, Nodes: []Node{{Invariant: invariant, Initial: true}}}
	for i, t := range sys.Transitions {
		if !t.Kind.Final() {
			proof.Edges = append(proof.Edges, Edge{Transition: i})
		}
	}
	return proof
}
