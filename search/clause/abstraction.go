package clause

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// An abstraction sees of its subject only the cases of some features. That makes the sample steps a small graph.
type abstraction struct {
	*subject
	features []*feature
}

func (a abstraction) joint() *feature { return &feature{kind: aggregate, parts: a.features} }

func (a abstraction) node(values []float64) int {
	node := 0
	for _, f := range a.features {
		node = node*f.cases() + f.caseOf(values)
	}
	return node
}

// among says that the subject is at one of some nodes.
func (a abstraction) among(nodes []int) *ir.Term {
	if len(a.features) == 0 {
		return ir.Truth(len(nodes) > 0)
	}
	if a.joint().cases() <= mostCases {
		var set caseSet
		for _, node := range nodes {
			set |= 1 << node
		}
		return jointly(a.features, set)
	}
	first, rest := a.features[0], abstraction{a.subject, a.features[1:]}
	tails := make([][]int, first.cases())
	for _, node := range nodes {
		head := node / rest.joint().cases()
		tails[head] = append(tails[head], node%rest.joint().cases())
	}
	var ways []*ir.Term
	for head, tail := range tails {
		ways = append(ways, ir.And(first.within(1<<head, nil), rest.among(tail)))
	}
	return ir.Or(ways...)
}

// graph gives the successors of each node.
func (a abstraction) graph(changes []*change) [][]int {
	successors := make([][]int, a.joint().cases())
	for _, c := range changes {
		if from, to := a.node(c.before), a.node(c.after); !slices.Contains(successors[from], to) {
			successors[from] = append(successors[from], to)
		}
	}
	return successors
}

// rank is the length of the longest way from a node through the strongly connected parts of the graph.
func (a abstraction) rank(changes []*change) (out []int, stage func() vcgen.Stage) {
	successors := a.graph(changes)
	part := system.Components(successors)
	for _, c := range changes {
		if part[a.node(c.before)] != part[a.node(c.after)] {
			out = append(out, c.step)
		}
	}
	return out, func() vcgen.Stage {
		heights := heightsOf(successors, part)
		byHeight := map[int][]int{}
		for node := range successors {
			byHeight[heights[part[node]]] = append(byHeight[heights[part[node]]], node)
		}
		rank := ir.Number(0)
		for _, height := range slices.Sorted(maps.Keys(byHeight)) {
			rank = ir.Ite(a.among(byHeight[height]), ir.Number(int64(height)), rank)
		}
		return vcgen.Stage{Each: a.each(rank), Rank: rank}
	}
}

func heightsOf(successors [][]int, part []int) []int {
	heights := make([]int, len(part))
	for changed := true; changed; {
		changed = false
		for from, all := range successors {
			for _, to := range all {
				if part[from] != part[to] && heights[part[from]] <= heights[part[to]] {
					heights[part[from]], changed = heights[part[to]]+1, true
				}
			}
		}
	}
	return heights
}

// helpful is the nodes from which no step can be reached that serves a mark.
func (a abstraction) helpful(changes []*change, mark int) (out []int, stage func() vcgen.Stage) {
	successors := a.graph(changes)
	serves, seen := make([]bool, len(successors)), make([]bool, len(successors))
	for _, c := range changes {
		from := a.node(c.before)
		serves[from] = serves[from] || !a.putsOff(c, mark)
		seen[from], seen[a.node(c.after)] = true, true
	}
	for changed := true; changed; {
		changed = false
		for from, all := range successors {
			if !serves[from] && slices.ContainsFunc(all, func(to int) bool { return serves[to] }) {
				serves[from], changed = true, true
			}
		}
	}
	for _, c := range changes {
		if request := a.System.Marks[mark].Request; !serves[a.node(c.before)] && (request == nil || !a.putsOff(c, *request)) {
			out = append(out, c.step)
		}
	}
	return out, func() vcgen.Stage {
		var nodes []int
		for node := range successors {
			if seen[node] && !serves[node] {
				nodes = append(nodes, node)
			}
		}
		stage := vcgen.Stage{Helpful: a.among(nodes), Mark: mark}
		if len(a.vars) > 0 {
			stage.Each = a.vars[0]
		}
		return stage
	}
}
