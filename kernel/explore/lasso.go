package explore

import "slices"

// edgesOf is the range of edges that leave a state; it is empty until the state is expanded.
func (g *graph) edgesOf(id uint32) (first, end int) {
	if int(id) >= g.lastEdges.rows {
		return 0, 0
	}
	if id > 0 {
		first = int(g.lastEdges.at(int(id - 1))[0])
	}
	return first, int(g.lastEdges.at(int(id))[0])
}

// A cycleFinder looks for strongly connected components whose inner edges serve every mark. It
// follows Tarjan, with one number for each state and a stack of its own.
type cycleFinder struct {
	*graph
	rank   []uint32 // 0 if unseen; the lowest place on the stack within reach; or closed plus the root
	stack  []uint32
	frames []frame
	fair   []uint32 // the earliest state of each fair component
}

const closed = 1 << 31

type frame struct {
	id, place uint32
	edge, end int
}

func (g *graph) fairComponents() *cycleFinder {
	f := &cycleFinder{graph: g, rank: make([]uint32, g.lastEdges.rows)}
	for id := range uint32(len(f.rank)) {
		if first, end := g.edgesOf(id); f.rank[id] == 0 && first < end {
			f.search(id)
		}
	}
	return f
}

// lasso is a short fair cycle among the expanded states, with the way to it, or nil.
func (g *graph) lasso() *Trail {
	const mostTried = 16
	f := g.fairComponents()
	if len(f.fair) == 0 || g.Stopped() {
		return nil
	}
	slices.Sort(f.fair)
	var best []hop
	var loop int
	for _, entry := range f.fair[:min(len(f.fair), mostTried)] {
		hops := g.approach(entry)
		if best != nil && len(hops) >= len(best) {
			break
		}
		if cycle := f.cycleFrom(entry); best == nil || len(hops)+len(cycle) < len(best) {
			best, loop = slices.Concat(hops, cycle), len(hops)-1
		}
	}
	w, _ := g.follow(best)
	if w != nil {
		w.Loop = loop
	} else {
		g.doubt |= doubtUndecided
	}
	return w
}

func (f *cycleFinder) enter(id uint32) {
	f.stack = append(f.stack, id)
	first, end := f.edgesOf(id)
	f.rank[id] = uint32(len(f.stack))
	f.frames = append(f.frames, frame{id, f.rank[id], first, end})
}

func (f *cycleFinder) search(root uint32) {
	f.enter(root)
	for len(f.frames) > 0 && !f.Stopped() {
		top := &f.frames[len(f.frames)-1]
		if top.edge == top.end {
			f.frames = f.frames[:len(f.frames)-1]
			if f.rank[top.id] == top.place {
				f.close(top.id, int(top.place-1))
			}
			continue
		}
		switch to := f.edges.at(top.edge)[0]; {
		case int(to) >= len(f.rank):
			top.edge++
		case f.rank[to] == 0:
			f.enter(to) // and look at this edge again afterwards
		default:
			f.rank[top.id] = min(f.rank[top.id], f.rank[to])
			top.edge++
		}
	}
}

// inner reports whether an edge ends in the closed component of id.
func (f *cycleFinder) inner(id uint32, edge []uint32) bool {
	return int(edge[0]) < len(f.rank) && f.rank[edge[0]] == f.rank[id]
}

func (f *cycleFinder) close(root uint32, place int) {
	members := f.stack[place:]
	f.stack = f.stack[:place]
	for _, id := range members {
		f.rank[id] = closed | root
	}
	var unserved MarkSet
	for _, id := range members {
		for e, end := f.edgesOf(id); e < end; e++ {
			if edge := f.edges.at(e); f.inner(id, edge) {
				if unserved == nil {
					unserved = f.AllMarks()
				}
				unserved.Intersect(edge[1:])
				if unserved.Empty() {
					f.fair = append(f.fair, slices.Min(members))
					return
				}
			}
		}
	}
}

// cycleFrom goes round a fair component: on to the nearest edge that serves another mark, and at last back.
func (f *cycleFinder) cycleFrom(entry uint32) []hop {
	var cycle []hop
	at, unserved := entry, f.NoMarks()
	for mark := range f.system.Marks {
		unserved.add(mark)
	}
	for (!unserved.Empty() || at != entry || len(cycle) == 0) && !f.Stopped() {
		wanted := func(h hop) bool { return !unserved.within(h.marks) }
		if unserved.Empty() {
			wanted = func(h hop) bool { return h.to == entry }
		}
		for _, h := range f.nearest(at, wanted) {
			unserved.Intersect(h.marks)
			cycle = append(cycle, h)
			at = h.to
		}
	}
	return cycle
}

// nearest is a shortest way inside the component of from that ends with a wanted hop.
func (f *cycleFinder) nearest(from uint32, wanted func(hop) bool) []hop {
	type visit struct {
		hop
		previous int
	}
	queue, seen := []visit{{hop{to: from}, -1}}, map[uint32]bool{from: true}
	for i := 0; i < len(queue) && !f.Stopped(); i++ {
		for e, end := f.edgesOf(queue[i].to); e < end; e++ {
			edge := f.edges.at(e)
			next := visit{hop{edge[0], edge[1:]}, i}
			switch {
			case !f.inner(from, edge):
			case wanted(next.hop):
				var hops []hop
				for ; next.previous >= 0; next = queue[next.previous] {
					hops = append(hops, next.hop)
				}
				slices.Reverse(hops)
				return hops
			case !seen[next.to]:
				seen[next.to] = true
				queue = append(queue, next)
			}
		}
	}
	return nil
}
