package shrink

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// splits gives each node what tells it from the others with the same configuration.
func (s *subject) splits() [][]*ir.Term {
	splits, slots := make([][]*ir.Term, len(s.proof.Nodes)), s.fixedSlots()
	for _, c := range s.configurations(slots) {
		_, own := s.factsOf(c, slots)
		for i, node := range c.nodes {
			splits[node] = contradicting(own[i], slices.Delete(slices.Clone(own), i, i+1))
		}
	}
	return splits
}

// contradicting picks a fact that each of the others denies, or gives all the facts if there is none.
func contradicting(facts []*ir.Term, others [][]*ir.Term) []*ir.Term {
	var picked []*ir.Term
	for _, other := range others {
		denied := filter(facts, func(fact *ir.Term) bool { return slices.Contains(other, ir.Not(fact)) })
		if len(denied) == 0 {
			return facts
		}
		picked = append(picked, denied[0])
	}
	return vcgen.Unique(picked)
}

// skeleton is the proof with no invariants but its splits, and with one node for each location of the
// negated goal that no fair path stays in. If there is none to stay in, that is one node in all.
func (s *subject) skeleton() *vcgen.Proof {
	recurring, goal := s.system.Recurring(), goalOf(s.system)
	cyclic := filter(s.proof.Edges, func(e vcgen.Edge) bool { return recurring[e.Transition] })
	phaseOf := func(node int) []system.Update {
		return filter(s.proof.Nodes[node].Fixed, func(f system.Update) bool { return len(cyclic) > 0 && goal != nil && f.Slot == goal.Counter })
	}
	keyOf := func(node int) string {
		return fmt.Sprint(ir.Map(phaseOf(node), func(f system.Update) *ir.Term { return f.Value }))
	}
	stays := map[string]bool{}
	for _, e := range cyclic {
		stays[keyOf(e.From)] = true
	}
	small := &vcgen.Proof{System: s.proof.System, Stages: s.proof.Stages, Reduction: s.proof.Reduction}
	images, merged, splits := make([]int, len(s.proof.Nodes)), map[string]int{}, s.splits()
	for i, n := range s.proof.Nodes {
		image, known := merged[keyOf(i)]
		switch {
		case stays[keyOf(i)]:
			image, small.Nodes = len(small.Nodes), append(small.Nodes, vcgen.Node{Fixed: n.Fixed, Invariant: ir.And(splits[i]...)})
		case !known:
			image, small.Nodes = len(small.Nodes), append(small.Nodes, vcgen.Node{Fixed: phaseOf(i), Invariant: ir.True})
			merged[keyOf(i)] = image
			small.Edges = append(small.Edges, s.loops(image, phaseOf(i), recurring)...)
		}
		images[i] = image
		small.Nodes[image].Initial = small.Nodes[image].Initial || n.Initial
	}
	s.carryOver(small, images, func(node int) bool { return stays[keyOf(node)] })
	return small
}

// loops are the edges from a merged node to itself, which spare the proof from ruling out their steps.
func (s *subject) loops(node int, fixed []system.Update, recurring []bool) (edges []vcgen.Edge) {
	for _, step := range vcgen.NewTable(s.system).From(fixed) {
		if !step.Kind.Final() && !recurring[step.Index] && step.Reaches(fixed) != ir.False {
			edges = append(edges, vcgen.Edge{From: node, To: node, Transition: step.Index})
		}
	}
	return edges
}

// carryOver gives a proof the images of the subject's edges, and its rounds for the nodes that are kept.
func (s *subject) carryOver(small *vcgen.Proof, images []int, isKept func(node int) bool) {
	numbers := map[vcgen.Edge]int{}
	for i, e := range small.Edges {
		numbers[e] = i
	}
	edges := ir.Map(s.proof.Edges, func(e vcgen.Edge) int {
		e.From, e.To = images[e.From], images[e.To]
		if _, known := numbers[e]; !known {
			numbers[e], small.Edges = len(small.Edges), append(small.Edges, e)
		}
		return numbers[e]
	})
	for _, round := range s.proof.Rounds {
		image := vcgen.Round{Ranks: map[int]*ir.Term{}, Starved: map[int]int{}, Spent: ir.Map(round.Spent, func(e int) int { return edges[e] })}
		for node, rank := range round.Ranks {
			if isKept(node) {
				image.Ranks[images[node]] = rank
			}
		}
		for node, mark := range round.Starved {
			if isKept(node) {
				image.Starved[images[node]] = mark
			}
		}
		small.Rounds = append(small.Rounds, image)
	}
}
