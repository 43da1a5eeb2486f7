package explore

import (
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
)

const (
	chunksInBatch = 64
	fewestChunks  = 4
	chunkWork     = 2048 // what one chunk should cost

	initialsInChunk = 1 << 14
)

// A graph is the states reached breadth first. Workers expand a batch of them side by side, and
// the results are merged in order, so the numbering is the one that a single queue would give.
type graph struct {
	*Program
	reductions
	breadth    breadth
	workerPool *workerPool
	memory     int64 // 0 for no limit

	layout    *layout
	widened   int // how often the layout was
	store     *store
	antichain *antichain // nil unless calls are narrowed
	parents   parentList
	initials  int // the first states
	expanded  int
	goal      uint32 // a state with an enabled final transition, or none
	full      bool   // going on would take too much memory
	doubt     doubt
	reported  int // the work at the last report of progress
	gauge     gauge
	effort

	edges  edgeList // only of the transitions that can recur
	cyclic bool     // they have been seen to make a cycle, fair or not

	cache   *cache // may be nil
	cacheAt int    // the number of expanded states from which a cache is wanted

	chunksWanted int // in the next batch
	repeats      int // recordings of this batch that the cache had by the time they were merged

	expanders []*expander
	chunks    []*chunk
}

// reductions are the ones in use; each may be nil.
type reductions struct {
	stubborn  *stubborn
	symmetry  *symmetry
	narrowing *narrowing
}

func (p *Program) newGraph(b breadth, r reductions, c *workerPool, memory int64) *graph {
	g := &graph{Program: p, reductions: r, breadth: b, workerPool: c, memory: memory, goal: none, cacheAt: cacheAfter, chunksWanted: chunksInBatch}
	g.edges = edgeList{ends: paged[uint32]{stride: 1}, markBytes: len(p.NoMarks())}
	e := g.newExpander()
	g.expanders, g.chunks = []*expander{e}, []*chunk{{}}
	e.starts(func() bool { return false })
	g.layout = newLayout(p.firstExtents(e.State()))
	g.store, g.antichain = newStore(g.layout.words), g.newAntichain(e.State())
	if g.antichain != nil {
		g.store.dropTable() // the antichain finds the states
	}
	for again := true; again; again = g.widen(g.chunks) {
		e.initial(g.chunks[0], func() bool {
			g.merge(g.chunks)
			return !g.full
		})
	}
	g.merge(g.chunks)
	g.initials = g.store.len()
	return g
}

// finished reports whether advance can do no more.
func (g *graph) finished() bool {
	return g.expanded == g.store.len() || g.goal != none || g.full || g.Stopped()
}

// advance expands the next batch of states, of about the given cost at most.
func (g *graph) advance(work int) {
	if g.expanded >= g.cacheAt && g.reductions == (reductions{}) && g.doubt == 0 {
		g.cache, g.cacheAt = g.newCache(g.layout), math.MaxInt
	}
	batch := g.nextBatch(work)
	for again := true; again; again = g.widen(batch) {
		workers := g.workerPool.size(len(batch))
		for len(g.expanders) < workers {
			g.expanders = append(g.expanders, g.newExpander())
		}
		if len(batch) == 1 {
			g.expanders[0].expand(batch[0])
		} else {
			share(workers, len(batch), func(worker, i int) { g.expanders[worker].expand(batch[i]) })
		}
	}
	first := g.expanded
	g.merge(batch)
	g.resizeBatches(g.expanded - first)
}

// resizeBatches has the cache learn sooner, while the states of a batch keep missing the same recordings.
func (g *graph) resizeBatches(states int) {
	if g.repeats > states/8 {
		g.chunksWanted = max(g.chunksWanted/2, fewestChunks)
	} else {
		g.chunksWanted = min(g.chunksWanted+1, chunksInBatch)
	}
	g.repeats = 0
}

func (g *graph) nextBatch(work int) []*chunk {
	perState := 1 + g.work/(g.expanded+1)
	size := max(chunkWork/perState, 1)
	// A batch is at most as large as what came before it, because the estimate is no better than that.
	end := min(g.store.len(), g.expanded+min(size*g.chunksWanted, 1+work/perState, 1+g.expanded))
	n := 0
	for first := g.expanded; first < end; first, n = first+size, n+1 {
		if n == len(g.chunks) {
			g.chunks = append(g.chunks, &chunk{})
		}
		g.chunks[n].first, g.chunks[n].end = uint32(first), uint32(min(first+size, end))
	}
	return g.chunks[:n]
}

// widen makes room for the values that did not fit, and reports whether the batch must be done again.
func (g *graph) widen(batch []*chunk) bool {
	var all chunk
	for _, c := range batch {
		for reg, need := range c.misfits {
			all.misfit(reg, need.lo.Value())
			all.misfit(reg, need.hi.Value())
		}
	}
	if all.misfits == nil || g.Stopped() {
		return false
	}
	g.anticipate(all.misfits)
	wider := g.layout.widened(all.misfits)
	if !g.affords(8*int64(g.store.len())*int64(wider.words-g.layout.words) + 4*int64(len(g.store.table))) {
		return false
	}
	g.store.repack(g.layout, wider, g.Stopped)
	if g.antichain != nil {
		g.antichain.kinds.repack(g.layout, wider, g.Stopped)
	}
	g.layout = wider
	if g.cache != nil {
		g.cache.rebuild(wider)
	}
	return !g.Stopped()
}

// anticipate asks for the same room in all registers of the same type, if the layout is widened every few states.
// That costs as much as all states so far, and a long program may need it at each step.
func (g *graph) anticipate(needs map[int]extent) {
	const often = 64
	g.widened++
	if g.widened < often || g.store.len() > often*g.widened {
		return
	}
	byType := map[*ir.Type]extent{}
	for reg, need := range needs {
		if other, ok := byType[g.vars[reg].Type]; ok {
			need = need.join(other)
		}
		byType[g.vars[reg].Type] = need
	}
	for reg, v := range g.vars[:g.width] {
		if need, ok := byType[v.Type]; ok {
			needs[reg] = need
		}
	}
}

// affords reports whether more bytes can be spent, and otherwise marks the graph as full.
func (g *graph) affords(more int64) bool {
	const cycleCheck = 28 // bytes for each state, while looking for a cycle
	bytes := more + g.heap.Bytes() + g.cache.bytes() + g.antichain.bytes() + 8*(g.store.keys.size()+int64(len(g.parents.words))) +
		4*int64(len(g.store.table)) + g.edges.bytes + cycleCheck*int64(g.edges.states())
	g.full = g.full || g.memory > 0 && bytes > g.memory
	return !g.full
}

func (g *graph) merge(batch []*chunk) {
	for _, c := range batch {
		if g.full || g.Stopped() {
			return
		}
		g.doubt |= c.doubt
		g.add(c.effort)
		g.goal = c.goal
		if g.goal != none || !g.reserve(len(c.ids)) {
			return
		}
		if g.antichain != nil {
			g.antichain.admit(g, c)
		} else {
			g.insert(c)
		}
		g.link(c)
		g.learn(c.recordings)
		g.expanded = int(c.end)
	}
}

func (g *graph) reserve(more int) bool {
	g.full = g.full || g.store.len()+more > mostStates
	s := g.store
	if g.antichain != nil {
		s = g.antichain.kinds
	}
	size := s.tableFor(s.len() + more)
	if size == len(s.table) {
		return g.affords(0)
	}
	if g.affords(4 * int64(size)) {
		s.reindex(size, g.workerPool.size(s.len()+1), g.Stopped)
	}
	return !g.full && !g.Stopped()
}

func (g *graph) insert(c *chunk) {
	s, words := g.store, g.layout.words
	for i, id := range c.ids {
		if i%warmAhead == 0 {
			s.warm(c.hashes[i:min(i+warmAhead, len(c.hashes))])
		}
		if id != none {
			continue
		}
		var added bool
		c.ids[i], added = s.insert(c.keys[i*words:][:words], c.hashes[i])
		if added {
			g.parents.add(c.parents[i])
		}
	}
}

func (g *graph) link(c *chunk) {
	for i, local := range c.targets {
		c.targets[i] = c.ids[local]
	}
	first := 0
	for _, end := range c.lastEdges {
		g.full = g.full || !g.edges.add(c.targets[first:end], c.marks[first*g.edges.markBytes:])
		first = end
	}
}

func (g *graph) stateOf(id uint32) []Value {
	state := make([]Value, g.width)
	g.layout.unpack(g.store.keys.at(int(id)), state)
	return state
}

// A hop is a step to a state. If marks is not nil, the step must put off just those.
type hop struct {
	to    uint32
	marks MarkSet
}

// follow finds real moves along the hops, and leaves the machine in the last state. Under
// symmetry the real states are permutations of the stored ones.
func (g *graph) follow(hops []hop) (*Trail, *Machine) {
	e := g.newExpander()
	w, sorted := &Trail{Loop: -1}, make([]Value, g.width)
	var target []Value
	arrives := func(state []Value) bool {
		copy(sorted, state)
		e.sorter.sort(sorted)
		return slices.Equal(sorted, target)
	}
	target = g.stateOf(hops[0].to)
	if e.starts(func() bool { return !arrives(e.State()) }) {
		return nil, nil
	}
	w.Start = slices.Clone(e.State())
	for i, h := range hops[1:] {
		g.layout.unpack(g.store.keys.at(int(h.to)), target)
		open := e.Open()
		at := slices.IndexFunc(open, func(t *Transition) bool {
			return !t.Final && !e.enumerate(t.choices, uint64(hops[i].to), func() bool {
				return !e.Successor(t, e.next) || !arrives(e.next) ||
					h.marks != nil && (!t.Recurring || !e.PutOff(t, e.marks) || !slices.Equal(e.marks, h.marks))
			})
		})
		if at < 0 {
			return nil, nil
		}
		w.Moves = append(w.Moves, e.CurrentMove(open[at]))
		e.Load(e.next)
	}
	return w, e.Machine
}

// finitePath is the shortest way to the goal, and a final transition from there.
func (g *graph) finitePath() *Trail {
	w, m := g.follow(g.parents.approach(g.goal))
	if w == nil {
		return nil
	}
	// One that needs no step of its own makes the shorter run.
	open := m.Open()
	slices.SortStableFunc(open, func(a, b *Transition) int { return oneIf(a.source.Moves) - oneIf(b.source.Moves) })
	for _, t := range open {
		if t.Final && m.Enabled(t, uint64(g.goal)) {
			w.Moves = append(w.Moves, m.CurrentMove(t))
			return w
		}
	}
	return nil
}

// growing reports whether some register has taken so many values that the graph may well be infinite.
func (g *graph) growing() bool {
	const many = 1 << 8
	for reg, f := range g.layout.fields {
		if f.mask >= many && g.vars[reg].Type.Numeric() && !g.isMonitor(reg) {
			return true
		}
	}
	return false
}
