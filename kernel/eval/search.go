package eval

import (
	"iter"
	"slices"
)

// A node is a point in the search for a way through a run.
type node struct {
	at    int   // a position of the run, or elsewhere
	state value // the list of the globals, where at is elsewhere
	rest  process
	owes  bool // a check must still fail
}

// elsewhere is the position of a state that is not part of the run.
const elsewhere = -1

// An edge leads to a node, or to the zero node if the search has succeeded.
type edge struct {
	to     node
	served bool
}

// A frame is a node on the path of a search, with the edges that have been worked out.
type frame struct {
	node     node
	edges    []edge
	followed int
	complete bool
}

// edgeLimit is the most edges of one node that are followed.
const edgeLimit = 1 << 14

// advance is the next edge of a frame. Most searches follow just the first, so it works out no more
// than a few times as many as have been followed.
func (m *machine) advance(f *frame, edges func(node) iter.Seq[edge]) (edge, bool) {
	if f.followed == len(f.edges) && !f.complete {
		wanted := max(1, 16*len(f.edges))
		if len(f.edges) >= edgeLimit {
			m.doubt = true
			return edge{}, false
		}
		f.edges, f.complete = nil, true
		for e := range distinct(edges(f.node)) {
			f.edges = append(f.edges, e)
			if len(f.edges) == wanted {
				f.complete = false
				break
			}
		}
		// The order may differ from the last time, and an edge that is followed again costs little.
		f.followed = 0
	}
	if f.followed == len(f.edges) {
		return edge{}, false
	}
	f.followed++
	return f.edges[f.followed-1], true
}

// A root is the first node of a set of nodes that all lie on one cycle.
type root struct {
	number int
	served bool // the edge that led to it
}

// search reports whether the zero node, or a cycle with a served edge, can be reached from start.
// It is Couvreur's depth-first search, and gives up after so many nodes.
func (m *machine) search(start node, limit int, edges func(node) iter.Seq[edge]) bool {
	const closed = -1
	numbers := map[node]int{start: 0}
	path, roots, open := []frame{{node: start}}, []root{{}}, []node{start}
	for len(path) > 0 {
		if len(numbers) > limit || !m.tick() {
			m.doubt = true
			return false
		}
		top := &path[len(path)-1]
		e, ok := m.advance(top, edges)
		number, seen := numbers[e.to]
		switch {
		case !ok:
			if first := numbers[top.node]; roots[len(roots)-1].number == first {
				for _, n := range open[first:] {
					numbers[n] = closed
				}
				roots, open = roots[:len(roots)-1], open[:first]
			}
			path = slices.Delete(path, len(path)-1, len(path))
		case e.to == node{}:
			return true
		case !seen:
			numbers[e.to] = len(open)
			path, roots, open = append(path, frame{node: e.to}), append(roots, root{len(open), e.served}), append(open, e.to)
		case number != closed:
			for ; roots[len(roots)-1].number > number; roots = roots[:len(roots)-1] {
				e.served = e.served || roots[len(roots)-1].served
			}
			if e.served {
				return true
			}
		}
	}
	return false
}
