package explore

import (
	"cmp"
	"slices"
)

// A cycleFinder looks for strongly connected components whose inner edges serve every mark that they owe. It
// follows Tarjan, with one number for each state and a stack of its own. A component that makes a request
// and lacks the response is searched again without the edges that make it (Emerson and Lei), so a state
// is visited at most once more for each Streett pair.
type cycleFinder struct {
	*graph
	rank   []uint32 // 0 if unseen; the lowest place on the stack within reach; or closed plus the root
	stack  []uint32
	frames []frame
	banned MarkSet     // the requests that no edge may make
	again  []component // those to search once more
	fair   []component // each with its earliest state alone
}

// A component is some states, and the requests that the edges between them must not make.
type component struct {
	states []uint32
	banned MarkSet
}

const closed = 1 << 31

type frame struct {
	cursor
	place uint32
}

func (g *graph) fairComponents() *cycleFinder {
	f := &cycleFinder{graph: g, rank: make([]uint32, g.edges.states()), banned: g.NoMarks()}
	for id := range uint32(len(f.rank)) {
		if edges := g.edges.leaving(id); f.rank[id] == 0 && edges.more() {
			f.search(id)
		}
	}
	for len(f.again) > 0 && !f.Stopped() {
		last := f.again[len(f.again)-1]
		f.again = f.again[:len(f.again)-1]
		f.refine(last)
	}
	return f
}

// refine takes a component apart. All other states are closed by now, and so are passed over.
func (f *cycleFinder) refine(c component) {
	f.banned = c.banned
	for _, id := range c.states {
		f.rank[id] = 0
	}
	for _, id := range c.states {
		if f.rank[id] == 0 {
			f.search(id)
		}
	}
}

// lasso is a short fair cycle among the expanded states, with the way to it, or nil.
func (g *graph) lasso() *Trail {
	const mostTried = 16
	f := g.fairComponents()
	if len(f.fair) == 0 || g.Stopped() {
		return nil
	}
	slices.SortFunc(f.fair, func(a, b component) int { return cmp.Compare(a.states[0], b.states[0]) })
	var best []hop
	var loop int
	for _, c := range f.fair[:min(len(f.fair), mostTried)] {
		entry := c.states[0]
		f.banned = c.banned
		hops := g.parents.approach(entry)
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
	f.rank[id] = uint32(len(f.stack))
	f.frames = append(f.frames, frame{f.edges.leaving(id), f.rank[id]})
}

func (f *cycleFinder) search(root uint32) {
	f.enter(root)
	for len(f.frames) > 0 && !f.Stopped() {
		top := &f.frames[len(f.frames)-1]
		if !top.more() {
			f.leave()
			continue
		}
		switch edge := f.edges.next(&top.cursor); {
		case !f.allows(edge):
		case f.rank[edge.to] == 0:
			f.enter(edge.to)
		default:
			f.rank[top.from] = min(f.rank[top.from], f.rank[edge.to])
		}
	}
}

// leave is done with the state of the last frame.
func (f *cycleFinder) leave() {
	last := len(f.frames) - 1
	id, place := f.frames[last].from, f.frames[last].place
	f.frames = f.frames[:last]
	if f.rank[id] == place {
		f.close(id, int(place-1))
		return
	}
	caller := f.frames[last-1].from
	f.rank[caller] = min(f.rank[caller], f.rank[id])
}

// allows reports whether an edge leads to an expanded state, and makes no banned request.
func (f *cycleFinder) allows(edge hop) bool {
	return int(edge.to) < len(f.rank) && f.banned.within(edge.marks)
}

// inner reports whether an edge is allowed, and ends in the closed component of id.
func (f *cycleFinder) inner(id uint32, edge hop) bool {
	return f.allows(edge) && f.rank[edge.to] == f.rank[id]
}

func (f *cycleFinder) close(root uint32, place int) {
	members := f.stack[place:]
	f.stack = f.stack[:place]
	for _, id := range members {
		f.rank[id] = closed | root
	}
	unserved := f.unservedIn(members)
	if unserved == nil {
		return
	}
	f.cyclic = true
	owed, banned := f.owed(unserved), slices.Clone(f.banned)
	if owed.Empty() {
		f.fair = append(f.fair, component{[]uint32{slices.Min(members)}, banned})
		return
	}
	for mark, m := range f.system.Marks {
		switch {
		case !owed.has(mark):
		case m.Request == nil:
			return
		default:
			banned.add(*m.Request)
		}
	}
	f.again = append(f.again, component{slices.Clone(members), banned})
}

// unservedIn is the marks that no inner edge of a closed component serves, or nil if it has no such edge.
func (f *cycleFinder) unservedIn(members []uint32) (unserved MarkSet) {
	for _, id := range members {
		for edges := f.edges.leaving(id); edges.more(); {
			if edge := f.edges.next(&edges); f.inner(id, edge) {
				if unserved == nil {
					unserved = f.AllMarks()
				}
				if unserved.Intersect(edge.marks); unserved.Empty() {
					return unserved
				}
			}
		}
	}
	return unserved
}

// cycleFrom goes round a fair component: on to the nearest edge that serves a mark which is owed, and at last back.
func (f *cycleFinder) cycleFrom(entry uint32) []hop {
	var cycle []hop
	at, unserved := entry, f.NoMarks()
	for mark := range f.system.Marks {
		unserved.add(mark)
	}
	for (!f.Fair(unserved) || at != entry || len(cycle) == 0) && !f.Stopped() {
		owed := f.owed(unserved)
		wanted := func(h hop) bool { return !owed.within(h.marks) }
		if owed.Empty() {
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
		for edges := f.edges.leaving(queue[i].to); edges.more(); {
			next := visit{f.edges.next(&edges), i}
			switch {
			case !f.inner(from, next.hop):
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
