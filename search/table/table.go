// Package table writes a search of states down as a proof. It takes a transition system with few
// reachable states, and gives their graph, with a starved mark for each cycle. Nothing that it gives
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
		b.proof.Rounds = []vcgen.Round{{Starved: b.starved()}}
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
		if state[v.Term()] = values[i]; v.Role == ir.Slot && v.Type.Scalar() {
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

// starved finds, for each component, a mark that none of its edges serves.
func (b *builder) starved() map[int]int {
	successors := make([][]int, len(b.states))
	for _, e := range b.proof.Edges {
		successors[e.From] = append(successors[e.From], e.To)
	}
	component, served := system.Components(successors), map[int][]bool{}
	for i, e := range b.proof.Edges {
		if c := component[e.From]; c == component[e.To] {
			if served[c] == nil {
				served[c] = make([]bool, len(b.serves[i]))
			}
			for mark, serves := range b.serves[i] {
				served[c][mark] = served[c][mark] || serves
			}
		}
	}
	starved := map[int]int{}
	for c, marks := range served {
		if mark := slices.Index(marks, false); mark >= 0 {
			starved[c] = mark
		}
	}
	return starved
}
