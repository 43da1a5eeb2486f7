package explore

import (
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
)

const (
	chunksInBatch = 32
	fewestChunks  = 4
	chunkWork     = 2048 // what one chunk should cost

	initialsInChunk = 1 << 14
)

// A graph is the states reached breadth first. Workers expand a batch of them side by side, and then look up
// the successors. One worker merges those in order while the others expand the next batch, so the numbering is
// the one that a single queue would give.
type graph struct {
	*Program
	reductions
	breadth    breadth
	workerPool *workerPool
	memory     int64 // 0 for no limit

	layout    *layout
	widened   int // how often the layout was
	repacked  int // the states that were stored at those times
	store     *store
	antichain *antichain // nil unless calls are narrowed
	parents   *parentList
	initials  int    // the first states
	expanded  int    // the states whose successors are stored
	issued    int    // those, and the states of the pending batch
	goal      uint32 // a state with an enabled final transition, or none
	full      bool   // going on would take too much memory
	doubt     doubt
	reported  int // the work at the last report of progress
	gauge     gauge
	effort

	edges  *edgeList // only of the transitions that can recur
	cyclic bool      // they have been seen to make a cycle, fair or not

	cache   *cache // may be nil
	cacheAt int    // the number of expanded states from which a cache is wanted

	chunksWanted int // in the next batch
	repeats      int // recordings of this batch that the cache had by the time they were merged

	expanders []*expander
	pending   []*chunk    // expanded and looked up, and the store has room for them
	chunks    [2][]*chunk // those of the latest batch, and of the one before
}

// reductions are the ones in use; each may be nil.
type reductions struct {
	stubborn  *stubborn
	symmetry  *symmetry
	narrowing *narrowing
	postpones bool // the stubborn sets need not keep a shortest counterexample
}

func (p *Program) newGraph(b breadth, r reductions, c *workerPool, memory int64) *graph {
	g := &graph{Program: p, reductions: r, breadth: b, workerPool: c, memory: memory, goal: none, cacheAt: cacheAfter, chunksWanted: chunksInBatch}
	g.parents = &parentList{}
	g.edges = &edgeList{ends: paged[uint32]{stride: 1}, markBytes: len(p.NoMarks())}
	e := g.newExpander()
	g.expanders = []*expander{e}
	e.starts(func() bool { return false })
	g.layout = newLayout(p.firstExtents(e.State()))
	g.store, g.antichain = newStore(g.layout.words), g.newAntichain(e.State())
	if g.antichain != nil {
		g.store.dropTable() // the antichain finds the states
	}
	batch := []*chunk{{}}
	store := func() bool {
		g.accept(batch)
		g.merge()
		return !g.full
	}
	for again := true; again; again = g.widen(batch) {
		e.initial(batch[0], store)
	}
	store()
	g.initials = g.store.len()
	return g
}

// finished reports whether advance can do no more.
func (g *graph) finished() bool {
	return g.expanded == g.store.len() || g.goal != none || g.full || g.Stopped()
}

// advance expands the next batch of states, of about the given cost at most.
func (g *graph) advance(work int) {
	if g.expanded >= g.cacheAt && g.stubborn == nil && g.narrowing == nil && g.doubt == 0 {
		g.cache, g.cacheAt = g.newCache(g.layout), math.MaxInt
	}
	if g.postpones {
		g.merge() // since the expanders read the store
	}
	batch := g.nextBatch(work)
	for again := true; again; again = g.widen(batch) {
		g.expand(batch)
	}
	g.accept(batch)
	g.resizeBatches(g.issued - g.expanded)
	if g.issued == g.store.len() {
		g.merge() // no state is left to expand meanwhile
	}
}

// expand also merges the pending batch. That alone touches the store.
func (g *graph) expand(batch []*chunk) {
	for _, c := range batch {
		c.states = g.store.keys.stretch(int(c.first), int(c.end))
		c.covered = g.antichain.coveredAmong(c.first, c.end, c.covered[:0])
	}
	merging := oneIf(len(g.pending) > 0)
	workers := g.workerPool.size(merging + len(batch))
	for len(g.expanders) < workers {
		g.expanders = append(g.expanders, g.newExpander())
	}
	if merging+len(batch) == 1 {
		g.expanders[0].expand(batch[0])
		return
	}
	share(workers, merging+len(batch), func(worker, task int) {
		if task < merging {
			g.merge()
		} else {
			g.expanders[worker].expand(batch[task-merging])
		}
	})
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

// nextBatch takes the states that come after the pending ones. No chunk crosses a page of the store.
func (g *graph) nextBatch(work int) []*chunk {
	perState := 1 + g.work/(g.issued+1)
	size := max(chunkWork/perState, 1)
	// A batch is at most as large as what came before it, because the estimate is no better than that.
	// It leaves half of a level, to be expanded while it is merged.
	half := max((g.store.len()-g.expanded)/2, size*chunksInBatch/4)
	end := min(g.store.len(), g.issued+min(size*g.chunksWanted, 1+work/perState, 1+g.issued, half))
	chunks, n := g.chunks[1], 0
	for first := g.issued; first < end; n++ {
		if n == len(chunks) {
			chunks = append(chunks, &chunk{})
		}
		next := min(first+size, end, pageEnd(first))
		chunks[n].first, chunks[n].end = uint32(first), uint32(next)
		first = next
	}
	g.chunks = [2][]*chunk{chunks, g.chunks[0]}
	return chunks[:n]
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
	g.repacked += g.store.len()
	wider := g.layout.widened(all.misfits)
	if !g.affords(8*int64(g.store.len())*int64(wider.words-g.layout.words) + 4*int64(len(g.store.table))) {
		return false
	}
	workers := g.workerPool.size(g.store.len() + 1)
	g.store.repack(g.layout, wider, workers, g.Stopped)
	if g.antichain != nil {
		g.antichain.kinds.repack(g.layout, wider, workers, g.Stopped)
	}
	g.layout = wider
	if g.cache != nil {
		g.cache.rebuild(wider)
	}
	return !g.Stopped()
}

// anticipate asks for more room than is needed, once widening has cost too much: each time costs as much as all
// states so far. A small type then gets room for all its values. If the layout is widened every few states, as
// a long program may need, all registers of a type get the same room.
func (g *graph) anticipate(needs map[int]extent) {
	const often, cheap = 64, 1 << 18
	g.widened++
	if g.repacked > cheap+2*g.store.len() {
		for reg, full := range g.fullExtents {
			if need, ok := needs[reg]; ok {
				full = full.join(need)
			}
			needs[reg] = full
		}
	}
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

// accept takes note of what a batch has met, and makes it the pending one unless the search is over.
func (g *graph) accept(batch []*chunk) {
	for _, c := range batch {
		if g.full || g.Stopped() {
			return
		}
		g.doubt |= c.doubt
		g.add(c.effort)
		g.goal = c.goal
		if g.goal != none {
			return
		}
		g.learn(c.recordings)
	}
	if len(batch) == 1 {
		g.lookUp(batch[0])
	} else {
		share(g.workerPool.size(len(batch)), len(batch), func(_, i int) { g.lookUp(batch[i]) })
	}
	unknown := 0
	for _, c := range batch {
		unknown += len(c.unknown)
	}
	if g.reserve(unknown) {
		g.pending, g.issued = batch, int(batch[len(batch)-1].end)
	}
}

// lookUp only reads the store, so all workers can.
func (g *graph) lookUp(c *chunk) {
	if g.antichain != nil {
		g.antichain.sift(g, c)
		return
	}
	s, words := g.store, g.layout.words
	for i, hash := range c.hashes {
		if i%warmAhead == 0 {
			s.warm(c.hashes[i:min(i+warmAhead, len(c.hashes))])
		}
		id, _ := s.find(c.keys[i*words:][:words], hash)
		c.ids = append(c.ids, id)
		if id == none {
			c.noteUnknown(i, hash)
		}
	}
}

// merge stores the successors and the edges of the pending batch.
func (g *graph) merge() {
	for _, c := range g.pending {
		if g.antichain != nil {
			g.antichain.admit(g, c)
		} else {
			g.insert(c)
		}
		g.link(c)
	}
	g.pending, g.expanded = nil, g.issued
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
	for k, i := range c.unknown {
		if k%warmAhead == 0 {
			s.warm(c.hashes[k:min(k+warmAhead, len(c.unknown))])
		}
		var added bool
		c.ids[i], added = s.insert(c.keys[i*words:][:words], c.hashes[k])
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
