// Package table writes a search of states down as a proof. It takes a transition system with few
// reachable states, and gives their graph, with starved marks for its cycles. Nothing that it gives
// has been checked.
package table

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/sample"
	"github.com/parvc/parvc/vcgen"
)

// Proof has a node for each reachable state. It is nil if there are more than limit, or if the context ends.
func Proof(ctx context.Context, sys *system.System, limit int) *vcgen.Proof {
	states := sample.States(ctx, sys, sample.Options{Count: limit})
	if !states.Complete() {
		return nil
	}
	b := &builder{proof: &vcgen.Proof{System: sys}, vars: slices.Concat(sys.Constants, sys.Slots)}
	for i := range states.Len() {
		b.add(ir.Map(b.vars, func(v *ir.Var) *ir.Term { return states.Value(i, v) }))
	}
	transitions := vcgen.NewTable(sys)
	for from, node := range b.proof.Nodes {
		if ctx.Err() != nil {
			return nil
		}
		for _, step := range transitions.From(node.Fixed) {
			if !step.Kind.Final() {
				b.connect(from, step)
			}
		}
	}
	if !sys.SafetyOnly() {
		b.proof.Rounds = b.rounds()
	}
	return b.proof
}

type builder struct {
	proof  *vcgen.Proof
	vars   []*ir.Var
	states []ir.Bindings
	root   branch
	serves [][]bool // for each edge, the marks that it may serve
}

// A branch is a tree of states, by the value of one variable after another.
type branch struct {
	values []*ir.Term
	next   []*branch
	node   int
}

func (b *builder) add(values []*ir.Term) {
	node, state, at := vcgen.Node{Invariant: ir.True}, ir.Bindings{}, &b.root
	for i, v := range b.vars {
		state[v.Term()] = values[i]
		if v.Role == ir.Slot && v.Type.Scalar() {
			node.Fixed = append(node.Fixed, system.Update{Slot: v, Value: values[i]})
		} else {
			node.Invariant = ir.And(node.Invariant, ir.Eq(v.Term(), values[i]))
		}
		k := slices.Index(at.values, values[i])
		if k < 0 {
			k, at.values, at.next = len(at.next), append(at.values, values[i]), append(at.next, &branch{})
		}
		at = at.next[k]
	}
	node.Initial = ir.Plausible(ir.Substitute(b.proof.System.Init, state))
	at.node, b.states, b.proof.Nodes = len(b.states), append(b.states, state), append(b.proof.Nodes, node)
}

// connect adds an edge to each state that the step may lead to.
func (b *builder) connect(from int, step *vcgen.Step) {
	here := b.states[from].Rewriter()
	after := ir.Map(b.vars, func(v *ir.Var) *ir.Term { return here.Apply(step.After(v.Term())) })
	var descend func(at *branch, depth int, when *ir.Term)
	descend = func(at *branch, depth int, when *ir.Term) {
		if !ir.Plausible(when) {
			return
		}
		if depth == len(after) {
			serves := make([]bool, len(b.proof.System.Marks))
			for mark := range serves {
				serves[mark] = ir.Plausible(ir.And(when, here.Apply(step.Serves(mark))))
			}
			b.proof.Edges, b.serves = append(b.proof.Edges, vcgen.Edge{From: from, To: at.node, Transition: step.Index}), append(b.serves, serves)
			return
		}
		for k, value := range at.values {
			descend(at.next[k], depth+1, ir.And(when, ir.Eq(after[depth], value)))
		}
	}
	descend(&b.root, 0, here.Apply(step.Enabled))
}

// rounds starves a mark in each component. After a response it goes on with the edges that do not make the request.
func (b *builder) rounds() []vcgen.Round {
	var rounds []vcgen.Round
	var spent []int
	left := make([]int, len(b.proof.Edges))
	for i := range left {
		left[i] = i
	}
	for len(left)+len(spent) > 0 {
		round, components := vcgen.Round{Spent: spent, Starved: map[int]int{}}, b.components(left)
		left, spent = nil, nil
		for _, edges := range components {
			mark, found := b.starved(edges)
			if !found {
				continue
			}
			round.Starved[b.proof.Edges[edges[0]].From] = mark
			for _, e := range edges {
				switch request := b.proof.System.Marks[mark].Request; {
				case request == nil:
				case b.serves[e][*request]:
					spent = append(spent, e)
				default:
					left = append(left, e)
				}
			}
		}
		rounds = append(rounds, round)
	}
	return rounds
}

// components groups those of some edges that lie on a cycle.
func (b *builder) components(edges []int) [][]int {
	successors := make([][]int, len(b.states))
	for _, i := range edges {
		e := b.proof.Edges[i]
		successors[e.From] = append(successors[e.From], e.To)
	}
	component, inside := system.Components(successors), make([][]int, len(b.states))
	for _, i := range edges {
		if e := b.proof.Edges[i]; component[e.From] == component[e.To] {
			inside[component[e.From]] = append(inside[component[e.From]], i)
		}
	}
	return slices.DeleteFunc(inside, func(edges []int) bool { return edges == nil })
}

// starved finds a mark that a component owes and none of its edges serves, an unconditional one if it can.
func (b *builder) starved(edges []int) (starved int, found bool) {
	sys := b.proof.System
	served := make([]*ir.Term, len(sys.Marks))
	for mark := range served {
		served[mark] = ir.Truth(slices.ContainsFunc(edges, func(e int) bool { return b.serves[e][mark] }))
	}
	for mark, m := range sys.Marks {
		if served[mark] == ir.True || sys.Owes(mark, served) == ir.False {
			continue
		}
		if m.Unconditional() {
			return mark, true
		}
		starved, found = mark, true
	}
	return starved, found
}
