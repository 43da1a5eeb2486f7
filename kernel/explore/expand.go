package explore

import (
	"math/bits"
	"slices"
)

// A chunk is a stretch of states, and what expanding them gave.
type chunk struct {
	first, end uint32
	states     []uint64 // their keys
	covered    []bool   // see antichain.go; empty without one

	keys    []uint64 // the distinct successors, in order of discovery
	hashes  []uint64 // of those; once they are looked up, of the unknown ones
	parents []uint32
	ids     []uint32 // none for a successor that was not in the store
	unknown []int    // which those are

	targets   []uint32 // for each edge, which successor
	marks     MarkSet  // for each edge in turn, those that it puts off
	lastEdges []int    // for each state, the end of its edges

	recordings []recording

	goal    uint32         // the first state with an enabled final transition, or none
	misfits map[int]extent // values that the layout has no room for; the rest is then void
	doubt   doubt
	effort
}

// noteUnknown is called in the order of the successors.
func (c *chunk) noteUnknown(i int, hash uint64) {
	c.hashes[len(c.unknown)] = hash
	c.unknown = append(c.unknown, i)
}

type effort struct {
	work             int
	enabled, reduced int // transitions before and after partial-order reduction
	postponed        int // of the difference, those that a shortest counterexample may need
}

func (e *effort) add(f effort) {
	e.work, e.enabled, e.reduced = e.work+f.work, e.enabled+f.enabled, e.reduced+f.reduced
	e.postponed += f.postponed
}

// An expander computes successors. It reads no more of the graph than the layout and the cache, and the store if
// transitions are postponed. So many can run at once.
type expander struct {
	*Machine
	graph       *graph
	chunk       *chunk
	stubbornSet *stubbornSet
	sorter      *sorter
	tracer      *Machine // for the cache; it shares the registers
	moves       tape     // of the recording that is being made
	writes      []setting
	links       [][blockSize]int32 // for each cached group, where the states of the current block lead
	seen        []uint32           // a hash table over the chunk's successors, since siblings share many

	id         uint32
	key        []uint64
	loaded     []uint64 // the key of the state in the registers
	loadedBy   *layout  // what that key is in; nil if there is none
	transition *Transition
	visit      func() bool // emit, bound once
	next       []Value
	marks      MarkSet
	lacksLater bool // a successor with a higher number than the state is wanted, and none has come yet
}

func (g *graph) newExpander() *expander {
	e := &expander{Machine: g.newMachine(g.breadth), graph: g, next: make([]Value, g.width), marks: g.NoMarks()}
	e.visit, e.sorter = e.emit, g.symmetry.newSorter(e.Machine)
	if g.stubborn != nil {
		e.stubbornSet = g.stubborn.newSet(e.Machine)
	}
	return e
}

func (e *expander) begin(c *chunk) {
	*c = chunk{
		first: c.first, end: c.end, states: c.states, covered: c.covered, goal: none,
		keys: c.keys[:0], hashes: c.hashes[:0], parents: c.parents[:0], ids: c.ids[:0], unknown: c.unknown[:0],
		targets: c.targets[:0], marks: c.marks[:0], lastEdges: c.lastEdges[:0], recordings: c.recordings[:0],
	}
	e.chunk, e.doubt, e.Work = c, 0, 0
	e.resize(16 << bits.Len32(c.end-c.first))
}

func (e *expander) finish() { e.chunk.doubt, e.chunk.work = e.doubt, e.Work }

// initial puts the initial states in a chunk. As long as they fit the layout, it has the chunk merged
// whenever that is full, and stops short if merge says so.
func (e *expander) initial(c *chunk, merge func() bool) {
	e.begin(c)
	e.id, e.loadedBy = none, nil
	e.starts(func() bool {
		copy(e.next, e.regs)
		e.pack()
		e.note()
		if len(c.hashes) < initialsInChunk || c.misfits != nil {
			return true
		}
		e.finish()
		going := merge()
		e.begin(c)
		return going
	})
	e.finish()
}

func (e *expander) expand(c *chunk) {
	e.begin(c)
	cache, words := e.graph.cache, e.graph.layout.words
	for i := 0; i < int(c.end-c.first) && c.goal == none && !e.Stopped(); i++ {
		if cache != nil && i%blockSize == 0 {
			e.descend(cache, c.states[i*words:min((i+blockSize)*words, len(c.states))])
		}
		if len(c.covered) > 0 && c.covered[i] {
			continue
		}
		e.id, e.key = c.first+uint32(i), c.states[i*words:][:words]
		if cache != nil {
			e.expandByCache(cache, i%blockSize)
		} else {
			e.load()
			e.takeReduced()
		}
		if e.Cycles {
			c.lastEdges = append(c.lastEdges, len(c.targets))
		}
	}
	e.finish()
}

// load puts the current state in the registers.
func (e *expander) load() {
	if l := e.graph.layout; l == e.loadedBy {
		l.unpackOver(e.loaded, e.key, e.regs)
	} else {
		l.unpack(e.key, e.regs)
		e.loaded, e.loadedBy = slices.Clone(e.key), l
	}
	e.entered()
}

func (e *expander) take(open []*Transition) {
	for _, e.transition = range open {
		if len(e.transition.choices) == 0 {
			e.emit()
		} else {
			e.enumerate(e.transition.choices, uint64(e.id), e.visit)
		}
	}
}

func (e *expander) takeReduced() {
	switch open := e.Open(); {
	case e.graph.narrowing != nil:
		e.take(e.graph.narrowing.keep(e.Machine, open, uint64(e.id)))
	case e.graph.stubborn != nil:
		e.takeStubborn(e.stubbornSet.keepEnabled(open, uint64(e.id)))
	default:
		e.take(e.sorter.dropSymmetric(open))
	}
}

// takeStubborn takes the postponed transitions after all, unless a member leads to a state with a higher number.
func (e *expander) takeStubborn(enabled []*Transition) {
	members, postponed := e.stubbornSet.reduce(enabled, e.graph.postpones)
	c := e.chunk
	c.enabled, c.reduced = c.enabled+len(enabled), c.reduced+len(members)
	e.lacksLater = len(postponed) > 0
	e.take(members)
	if e.lacksLater {
		e.lacksLater, c.reduced = false, c.reduced+len(postponed)
		e.take(postponed)
	} else {
		c.postponed += len(postponed)
	}
}

// emit adds the successor by the current transition, for the inputs in the registers.
func (e *expander) emit() bool {
	t, c := e.transition, e.chunk
	if t.Final {
		c.goal = e.id
		return false
	}
	e.Work++
	e.patch(t)
	if !e.evaluated() {
		e.dropKey()
		return true
	}
	if e.sorter != nil {
		e.sortKey()
	}
	if e.lacksLater {
		key := c.keys[len(c.keys)-len(e.key):]
		id, _ := e.graph.store.find(key, digest(key))
		e.lacksLater = id <= e.id
	}
	e.arrive(t)
	return true
}

// arrive makes the last key of the chunk a successor by t, with an edge if t can recur.
func (e *expander) arrive(t *Transition) {
	switch c := e.chunk; {
	case !t.Recurring:
		e.note()
	case e.PutOff(t, e.marks):
		c.targets, c.marks = append(c.targets, e.note()), append(c.marks, e.marks...)
	default:
		e.dropKey()
	}
}

func (e *expander) dropKey() { e.chunk.keys = e.chunk.keys[:len(e.chunk.keys)-len(e.key)] }

// patch appends the current state to the chunk, with the updates of t.
func (e *expander) patch(t *Transition) {
	key := e.copyKey()
	for _, u := range e.updatesOf(t) {
		if v := u.value(e.Machine); v != e.regs[u.reg] {
			e.set(key, u.reg, v)
		}
	}
}

// copyKey appends the current state to the chunk.
func (e *expander) copyKey() []uint64 {
	c := e.chunk
	for _, w := range e.key { //nolint:staticcheck // For a word or two, a loop is faster than a call to copy.
		c.keys = append(c.keys, w)
	}
	return c.keys[len(c.keys)-len(e.key):]
}

func (e *expander) set(key []uint64, reg int, v Value) {
	if !e.graph.layout.fields[reg].set(key, v) {
		e.chunk.misfit(reg, v)
	}
}

// pack appends the state in next to the chunk, or one that is symmetric to it.
func (e *expander) pack() {
	c, l := e.chunk, e.graph.layout
	e.sorter.sort(e.next)
	c.keys = append(c.keys, make([]uint64, l.words)...)
	key := c.keys[len(c.keys)-l.words:]
	for reg, v := range e.next {
		e.set(key, reg, v)
	}
	e.Work += len(e.next) / 16
}

// sortKey replaces the last key of the chunk by the symmetric one that stands for it.
func (e *expander) sortKey() {
	c, fields := e.chunk, e.graph.layout.fields
	if c.misfits != nil {
		return // the key may hold no values
	}
	key := c.keys[len(c.keys)-len(e.key):]
	for _, reg := range e.sorter.regs {
		e.next[reg] = fields[reg].get(key)
	}
	if e.sorter.sort(e.next) {
		for _, reg := range e.sorter.regs {
			e.set(key, reg, e.next[reg])
		}
	}
	e.Work += len(e.sorter.regs) / 16
}

func (c *chunk) misfit(reg int, v Value) {
	if c.misfits == nil {
		c.misfits = map[int]extent{}
	}
	need := extent{v.Word(), v.Word()}
	if old, ok := c.misfits[reg]; ok {
		need = need.join(old)
	}
	c.misfits[reg] = need
}

// note numbers the last key of the chunk among its successors, and removes it if it is a repeat.
func (e *expander) note() uint32 {
	c, words := e.chunk, e.graph.layout.words
	start := len(c.keys) - words
	key := c.keys[start:]
	hash, mask := digest(key), uint64(len(e.seen)-1)
	at := hash >> 32 & mask
	for ; e.seen[at] != 0; at = (at + 1) & mask {
		if i := e.seen[at] - 1; c.hashes[i] == hash && slices.Equal(c.keys[int(i)*words:][:words], key) {
			c.keys = c.keys[:start]
			return i
		}
	}
	c.hashes = append(c.hashes, hash)
	c.parents = append(c.parents, e.id)
	e.seen[at] = uint32(len(c.hashes))
	if 2*len(c.hashes) > len(e.seen) {
		e.resize(4 * len(e.seen))
	}
	return uint32(len(c.hashes) - 1)
}

func (e *expander) resize(size int) {
	e.seen = append(e.seen[:0], make([]uint32, size)...)
	mask := uint64(size - 1)
	for i, hash := range e.chunk.hashes {
		at := hash >> 32 & mask
		for e.seen[at] != 0 {
			at = (at + 1) & mask
		}
		e.seen[at] = uint32(i + 1)
	}
}
