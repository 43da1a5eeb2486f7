package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// What a thread can do in a state depends only on the registers that it reads there, which are mostly few. So
// its transitions are evaluated once by a machine that notes each read, and the outcome serves every state that has
// the same values in those registers. Evaluation is deterministic, so the values read so far decide which register
// is read next, and the recordings of a thread form a decision tree. It is walked on packed states.
//
// The marks of an edge are not cached, since they depend on what all other threads can do. They are evaluated in the
// state, so a thread is left out if one of its marks depends on an input.
//
// A group is the transitions that share a tree. At first it is a thread. Where that keeps meeting new values, each of a
// few transitions gets a tree of its own, since it reads less.
//
// Workers only read the cache. What they record is added between batches, in order, so that it is the same on every run.

const (
	cacheAfter    = 1 << 12 // states; a smaller search is over before a cache could pay
	mostRecorded  = 1 << 23 // bytes
	mostTreeWords = 1 << 24
	missCost      = 32 // in what a hit saves
	mostGroups    = 32 // if all threads were split; each state goes down the tree of each
	digitBits     = 4  // that one node of a tree looks at
	blockSize     = 64 // the states that go down a tree together
)

// A recording is what one group does in all states with certain values.
type recording struct {
	group int
	tape  tape // the settings that were read, and then for each move its transition and the settings that it writes
}

type cache struct {
	traced *Program
	groups []*cachedGroup // at first by thread; nil for one that is not cached
	others *index         // the transitions of those; nil if there are none
	size   int            // of all recordings
	stale  int            // of those that were dropped, and are still in the trees

	// A link is 0 where nothing is known yet, the place of a node, or the complement of the place of a leaf.
	// A node is the word of a digit, its shift and its mask in one number, and then a link for each value.
	nodes []int32
	// A leaf is the number of successors, and for each word of each the bits to keep and the bits to set.
	// Where cycles matter, the words of a successor are followed by its transition.
	leaves []uint64
}

type cachedGroup struct {
	transitions []*Transition // of the traced program
	recordings  []recording
	size        int
	root        int32 // the place of its first link
}

// emptyLeaf is the link to the one leaf that has no successors.
const emptyLeaf = ^int32(0)

// finalLeaf stands for the number of successors where a final transition is enabled.
const finalLeaf = ^uint64(0)

// newCache is nil unless the reads of a tracing machine are all that a step depends on.
func (p *Program) newCache(l *layout) *cache {
	if p.monitor != nil || len(p.tables) > 0 || len(p.cutoffs) > 0 {
		return nil
	}
	c := &cache{traced: p.traced(), groups: make([]*cachedGroup, p.Threads)}
	for _, t := range c.traced.transitions {
		if t.source.Guard == ir.False {
			continue
		}
		if c.groups[t.Thread] == nil {
			c.groups[t.Thread] = &cachedGroup{}
		}
		c.groups[t.Thread].transitions = append(c.groups[t.Thread].transitions, t)
	}
	for _, t := range p.transitions {
		if slices.ContainsFunc(t.source.Pending, func(m system.Pending) bool { return t.Recurring && m.When.Has(ir.HasInput) }) {
			c.groups[t.Thread] = nil
		}
	}
	c.indexOthers(p)
	c.rebuild(l)
	return c
}

func (c *cache) indexOthers(p *Program) {
	cached := make([]bool, len(p.transitions))
	for _, t := range c.groups {
		for i := 0; t != nil && i < len(t.transitions); i++ {
			cached[t.transitions[i].ID] = true
		}
	}
	isCached := func(t *Transition) bool { return cached[t.ID] || t.source.Guard == ir.False }
	if others := slices.DeleteFunc(slices.Clone(p.transitions), isCached); len(others) > 0 {
		c.others = p.newIndex(others)
	}
}

// rebuild makes the trees anew from the recordings.
func (c *cache) rebuild(l *layout) {
	c.nodes, c.leaves, c.stale = []int32{0}, []uint64{0}, 0
	for _, t := range c.groups {
		if t == nil {
			continue
		}
		t.root, c.nodes = int32(len(c.nodes)), append(c.nodes, 0)
		for _, r := range t.recordings {
			c.plant(r, l)
		}
	}
}

// descend takes a block of packed states down a tree, and leaves the link at which each ends. They go level by
// level and with no branch, so that the processor can overlap their loads.
func (c *cache) descend(t *cachedGroup, keys []uint64, words int, links *[blockSize]int32) {
	var walking [blockSize]uint8
	nodes, root, n := c.nodes, c.nodes[t.root], len(keys)/words
	for i := range n {
		links[i], walking[i] = root, uint8(i)
	}
	for root > 0 && n > 0 {
		left := 0
		for _, i := range walking[:n] {
			link := links[i%blockSize]
			digit := nodes[link]
			link = nodes[link+1+int32(keys[int(i)*words+int(digit>>14)]>>(digit>>8&63))&digit&255]
			links[i%blockSize], walking[left&(blockSize-1)] = link, i
			left += oneIf(link > 0)
		}
		n = left
	}
}

// plant adds a recording to its tree, and reports whether it is new. Its values must fit the layout.
func (c *cache) plant(r recording, l *layout) bool {
	at := c.groups[r.group].root
	for read := range r.tape.settings {
		f := &l.fields[read.reg]
		x, shift := uint64(read.value.Word()-f.base), int32(f.shift)
		for mask := f.mask; mask != 0; x, mask, shift = x>>digitBits, mask>>digitBits, shift+digitBits {
			values := int32(mask & (1<<digitBits - 1))
			digit := f.word<<14 | shift<<8 | values
			if c.nodes[at] == 0 {
				c.nodes[at] = int32(len(c.nodes))
				c.nodes = append(append(c.nodes, digit), make([]int32, values+1)...)
			}
			if c.nodes[at] < 0 || c.nodes[c.nodes[at]] != digit {
				panic("explore: equal values were followed by different reads")
			}
			at = c.nodes[at] + 1 + int32(x)&values
		}
	}
	if c.nodes[at] != 0 {
		return false
	}
	c.nodes[at] = c.addLeaf(r.tape, l)
	return true
}

func (c *cache) addLeaf(moves tape, l *layout) (link int32) {
	if len(moves) == 0 {
		return emptyLeaf
	}
	count := len(c.leaves)
	c.leaves = append(c.leaves, 0)
	for len(moves) > 0 {
		t, start := c.traced.transitions[moves.get()], len(c.leaves)
		if t.Final {
			c.leaves[count] = finalLeaf
			break
		}
		c.leaves[count]++
		for range l.words {
			c.leaves = append(c.leaves, ^uint64(0), 0)
		}
		for w := range moves.settings {
			f := &l.fields[w.reg]
			pair := c.leaves[start+2*int(f.word):]
			pair[0] &^= f.mask << f.shift
			pair[1] |= uint64(w.value.Word()-f.base) << f.shift
		}
		if c.traced.Cycles {
			c.leaves = append(c.leaves, uint64(t.ID))
		}
	}
	return ^int32(count)
}

func (c *cache) bytes() int64 {
	if c == nil {
		return 0
	}
	return int64(c.size) + 4*int64(len(c.nodes)) + 8*int64(len(c.leaves))
}

// learn adds what a chunk has recorded. It gives up on a group that keeps meeting new values.
func (g *graph) learn(recordings []recording) {
	c := g.cache
	for _, r := range recordings {
		t := c.groups[r.group]
		if t == nil || len(c.nodes)+len(c.leaves) < mostTreeWords && !c.plant(r, g.layout) {
			g.repeats++
			continue
		}
		const header = 32
		size := header + len(r.tape)
		t.recordings, t.size, c.size = append(t.recordings, r), t.size+size, c.size+size
		switch {
		case len(t.recordings) > cacheAfter+g.expanded/missCost:
			g.uncache(r.group)
		case c.size > mostRecorded:
			g.uncache(c.largest())
		}
	}
}

func (c *cache) largest() (largest int) {
	most := 0
	for i, t := range c.groups {
		if t != nil && t.size > most {
			largest, most = i, t.size
		}
	}
	return largest
}

func (g *graph) uncache(number int) {
	c := g.cache
	c.size, c.stale = c.size-c.groups[number].size, c.stale+c.groups[number].size
	if parts := splitGroup(c.groups[number].transitions); len(parts) > 1 && len(parts)*g.Threads <= mostGroups {
		for _, part := range parts {
			c.groups = append(c.groups, &cachedGroup{transitions: part, root: int32(len(c.nodes))})
			c.nodes = append(c.nodes, 0)
		}
	}
	c.groups[number] = nil
	c.indexOthers(g.Program)
	if c.stale > c.size {
		c.rebuild(g.layout)
	}
}

// splitGroup keeps the final transitions together, since they have no updates and so read little.
func splitGroup(all []*Transition) [][]*Transition {
	steps := slices.DeleteFunc(slices.Clone(all), func(t *Transition) bool { return t.Final })
	finals := slices.DeleteFunc(slices.Clone(all), func(t *Transition) bool { return !t.Final })
	parts := slices.Collect(slices.Chunk(steps, 1))
	if len(finals) > 0 {
		parts = append(parts, finals)
	}
	return parts
}

// descend looks up a block of states for each cached group.
func (e *expander) descend(c *cache, keys []uint64) {
	if len(e.links) < len(c.groups) {
		e.links = make([][blockSize]int32, len(c.groups))
	}
	for number, t := range c.groups {
		if t != nil {
			c.descend(t, keys, e.graph.layout.words, &e.links[number])
		}
	}
}

// expandByCache adds the successors of the current state, which has some place in its block.
func (e *expander) expandByCache(c *cache, place int) {
	e.Work++
	if e.Cycles || e.sorter != nil {
		e.load()
	}
	for number, t := range c.groups {
		switch link := e.links[number][place]; {
		case t == nil || link == emptyLeaf:
		case link == 0:
			e.record(number, c)
		case c.leaves[^link] == finalLeaf:
			e.chunk.goal = e.id
		case e.sorter == nil || !e.sorter.isLikeNext(t.transitions[0].Thread):
			e.emitLeaf(int(c.leaves[^link]), c.leaves[^link+1:])
		}
	}
	if c.others != nil {
		e.load()
		e.take(e.sorter.dropSymmetric(e.openIn(c.others)))
	}
}

func (e *expander) emitLeaf(successors int, pairs []uint64) {
	c, at := e.chunk, 0
	for range successors {
		for _, w := range e.key {
			c.keys = append(c.keys, w&pairs[at]|pairs[at+1])
			at += 2
		}
		if e.sorter != nil {
			e.sortKey()
		}
		if e.Cycles {
			e.arrive(e.transitions[pairs[at]])
			at++
		} else {
			e.note()
		}
	}
	e.Work += successors
}

// record evaluates a group in the current state, and adds its successors.
func (e *expander) record(number int, c *cache) {
	if e.tracer == nil {
		e.tracer = c.traced.newMachine(e.breadth)
		e.tracer.regs, e.tracer.readAt = e.regs, make([]uint64, e.width)
	}
	e.load()
	m := e.tracer
	m.entered()
	m.reads, m.doubt, m.Work, e.moves = m.reads[:0], 0, 0, e.moves[:0]
	for _, t := range c.groups[number].transitions {
		if m.holds(t.guard) && !m.enumerate(t.choices, uint64(e.id), func() bool { return e.recordMove(t) }) {
			break
		}
	}
	e.doubt, e.Work = e.doubt|m.doubt, e.Work+m.Work
	if m.doubt == 0 {
		r := recording{number, make(tape, 0, 3*len(m.reads)+1+len(e.moves))}
		r.tape.putSettings(m.reads)
		r.tape = append(r.tape, e.moves...)
		e.chunk.recordings = append(e.chunk.recordings, r)
	}
}

// recordMove makes a move by a transition of the traced program, and reports whether others still matter.
func (e *expander) recordMove(t *Transition) bool {
	m := e.tracer
	if t.Final {
		e.chunk.goal = e.id
		e.moves.put(int64(t.ID))
		return false
	}
	e.writes = e.writes[:0]
	for _, u := range m.updatesOf(t) {
		if !u.changes(m).IsZero() {
			e.writes = append(e.writes, setting{u.reg, u.value(m)})
		}
	}
	if !m.evaluated() {
		return true
	}
	e.moves.put(int64(t.ID))
	e.moves.putSettings(e.writes)
	key := e.copyKey()
	for _, w := range e.writes {
		e.set(key, w.reg, w.value)
	}
	e.Work++
	if e.sorter != nil {
		e.sortKey()
	}
	e.arrive(e.transitions[t.ID])
	return true
}

// tracedRead reads a register of the state, and notes the first time in each epoch.
func tracedRead(reg int) expr {
	return func(m *Machine) Value {
		if m.readAt[reg] != m.epochs[0] {
			m.readAt[reg] = m.epochs[0]
			m.reads = append(m.reads, setting{reg, m.regs[reg]})
		}
		return m.regs[reg]
	}
}
