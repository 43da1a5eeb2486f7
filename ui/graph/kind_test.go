package graph

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/ir/system"
)

func classified(nodes int, pairs [][2]int) *Graph {
	g := &Graph{Nodes: make([]Node, nodes)}
	g.Nodes[0].Initial = true
	for _, p := range pairs {
		g.Edges = append(g.Edges, Edge{From: p[0], To: p[1]})
	}
	g.classify()
	return g
}

func TestDiamondWithALoop(t *testing.T) {
	g := classified(4, [][2]int{{0, 1}, {0, 2}, {1, 3}, {2, 3}, {3, 0}, {2, 2}})
	var got []Kind
	for _, e := range g.Edges {
		got = append(got, e.Kind)
	}
	if want := []Kind{Step, Step, Step, Sequencing, Induction, Induction}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestInductionEdgesAreOnCyclesAndCutThemAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 8).Draw(t, "nodes")
		pair := rapid.Custom(func(t *rapid.T) [2]int {
			return [2]int{rapid.IntRange(0, n-1).Draw(t, "from"), rapid.IntRange(0, n-1).Draw(t, "to")}
		})
		g := classified(n, rapid.SliceOf(pair).Draw(t, "edges"))
		all, forward := make([][]int, n), make([][]int, n)
		for _, e := range g.Edges {
			all[e.From] = append(all[e.From], e.To)
			if e.Kind != Induction {
				forward[e.From] = append(forward[e.From], e.To)
			}
		}
		whole, cut := system.Components(all), system.Components(forward)
		for _, e := range g.Edges {
			if e.Kind == Induction && whole[e.From] != whole[e.To] || e.Kind != Induction && cut[e.From] == cut[e.To] {
				t.Fatalf("the edge from %d to %d cannot be %s", e.From, e.To, e.Kind)
			}
			if e.Kind == Step && g.Nodes[e.To].Depth != g.Nodes[e.From].Depth+1 {
				t.Fatalf("the step from %d to %d does not go one layer down", e.From, e.To)
			}
		}
	})
}
