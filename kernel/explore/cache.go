package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// What a thread can do in a state depends only on the registers that it reads there, which are mostly few. So
// its transitions are evaluated once by a machine that notes each read, and the outcome serves every state that has
// the same values in those registers. Evaluation is deterministic, so the values read so far decide which register
// is read next, and the recordings of a thread form a decision tree. It is walked on packed states.
//
// Workers only read the cache. What they record is added between batches, in order, so that it is the same on every run.

const (
	cacheAfter    = 1 << 12 // states; a smaller search is over before a cache could pay
	mostSettings  = 1 << 20 // in all recordings
	mostTreeWords = 1 << 24
	missCost      = 32 // in what a hit saves
	digitBits     = 4  // that one node of a tree looks at
)

// A setting is a register with a value.
type setting struct {
	reg   int
	value Value
}

// A recording is what one thread does in all states with certain values.
type recording struct {
	thread     int
	reads      []setting
	successors [][]setting
	final      bool // a final transition is enabled
}

type cache struct {
	traced  *Program
	threads []*cachedThread // by number; nil for one that is not cached
	others  *index          // the transitions of those; nil if there are none
	size    int             // in settings

	// A link is 0 where nothing is known yet, the place of a node, or the complement of the place of a leaf.
	// A node is the word of a digit, its shift and its mask in one number, and then a link for each value.
	nodes []int32
	// A leaf is the number of successors, and for each word of each the bits to keep and the bits to set.
	leaves []uint64
}

type cachedThread struct {
	transitions []*Transition // of the traced program
	recordings  []recording
	size        int
	root        int32 // the place of its first link
}

// finalLeaf stands for the number of successors where a final transition is enabled.
const finalLeaf = ^uint64(0)

// newCache is nil unless the reads of a tracing machine are all that a step depends on.
func (p *Program) newCache(l *layout) *cache {
	if p.monitor != nil || len(p.tables) > 0 || len(p.cutoffs) > 0 {
		return nil
	}
	c := &cache{traced: p.traced(), threads: make([]*cachedThread, p.Threads)}
	for _, t := range c.traced.transitions {
		if t.source.Guard == ir.False {
			continue
		}
		if c.threads[t.Thread] == nil {
			c.threads[t.Thread] = &cachedThread{}
		}
		c.threads[t.Thread].transitions = append(c.threads[t.Thread].transitions, t)
	}
	c.rebuild(l)
	return c
}

// rebuild makes the trees anew from the recordings.
func (c *cache) rebuild(l *layout) {
	c.nodes, c.leaves = []int32{0}, nil
	for _, t := range c.threads {
		if t == nil {
			continue
		}
		t.root, c.nodes = int32(len(c.nodes)), append(c.nodes, 0)
		for _, r := range t.recordings {
			c.plant(r, l)
		}
	}
}

// leaf is the one for a packed state and what follows it, or nil.
func (c *cache) leaf(t *cachedThread, key []uint64) []uint64 {
	link := c.nodes[t.root]
	for link > 0 {
		digit := c.nodes[link]
		link = c.nodes[link+1+int32(key[digit>>14]>>(digit>>8&63))&digit&255]
	}
	if link == 0 {
		return nil
	}
	return c.leaves[^link:]
}

// plant adds a recording to its tree, and reports whether it is new. Its values must fit the layout.
func (c *cache) plant(r recording, l *layout) bool {
	at := c.threads[r.thread].root
	for _, read := range r.reads {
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
	c.nodes[at] = ^int32(len(c.leaves))
	c.leaves = r.appendLeaf(c.leaves, l)
	return true
}

func (r recording) appendLeaf(leaves []uint64, l *layout) []uint64 {
	if r.final {
		return append(leaves, finalLeaf)
	}
	leaves = append(leaves, uint64(len(r.successors)))
	for _, writes := range r.successors {
		start := len(leaves)
		for range l.words {
			leaves = append(leaves, ^uint64(0), 0)
		}
		for _, w := range writes {
			f := &l.fields[w.reg]
			pair := leaves[start+2*int(f.word):]
			pair[0] &^= f.mask << f.shift
			pair[1] |= uint64(w.value.Word()-f.base) << f.shift
		}
	}
	return leaves
}

func (c *cache) bytes() int64 {
	if c == nil {
		return 0
	}
	return 32*int64(c.size) + 4*int64(len(c.nodes)) + 8*int64(len(c.leaves))
}

// learn adds what a chunk has recorded. It gives up on a thread that keeps meeting new values.
func (g *graph) learn(recordings []recording) {
	c := g.cache
	for _, r := range recordings {
		t := c.threads[r.thread]
		if t == nil || len(c.nodes)+len(c.leaves) < mostTreeWords && !c.plant(r, g.layout) {
			continue
		}
		size := 1 + len(r.reads)
		for _, writes := range r.successors {
			size += 1 + len(writes)
		}
		t.recordings, t.size, c.size = append(t.recordings, r), t.size+size, c.size+size
		switch {
		case len(t.recordings) > cacheAfter+g.expanded/missCost:
			g.uncache(r.thread)
		case c.size > mostSettings:
			g.uncache(c.largest())
		}
	}
}

func (c *cache) largest() (thread int) {
	most := 0
	for i, t := range c.threads {
		if t != nil && t.size > most {
			thread, most = i, t.size
		}
	}
	return thread
}

func (g *graph) uncache(thread int) {
	c := g.cache
	c.size -= c.threads[thread].size
	c.threads[thread] = nil
	c.others = g.newIndex(slices.DeleteFunc(slices.Clone(g.transitions), func(t *Transition) bool { return c.threads[t.Thread] != nil }))
	c.rebuild(g.layout)
}

// expandByCache adds the successors of the current state.
func (e *expander) expandByCache(c *cache) {
	e.Work++
	for number, t := range c.threads {
		if t == nil {
			continue
		}
		switch leaf := c.leaf(t, e.key); {
		case leaf == nil:
			e.record(number, c)
		case leaf[0] == finalLeaf:
			e.chunk.goal = e.id
		case leaf[0] > 0:
			e.emitLeaf(int(leaf[0]), leaf[1:])
		}
	}
	if c.others != nil {
		e.load()
		e.take(e.openIn(c.others))
	}
}

func (e *expander) emitLeaf(successors int, pairs []uint64) {
	c, at := e.chunk, 0
	for range successors {
		for _, w := range e.key {
			c.keys = append(c.keys, w&pairs[at]|pairs[at+1])
			at += 2
		}
		e.note()
	}
	e.Work += successors
}

// record evaluates a thread in the current state, and adds its successors.
func (e *expander) record(thread int, c *cache) {
	if e.tracer == nil {
		e.tracer = c.traced.newMachine(e.breadth)
		e.tracer.regs, e.tracer.readAt = e.regs, make([]uint64, e.width)
	}
	e.load()
	m, r := e.tracer, recording{thread: thread}
	m.entered()
	m.reads, m.doubt, m.Work = m.reads[:0], 0, 0
	for _, t := range c.threads[thread].transitions {
		if !r.final && m.holds(t.guard) {
			m.enumerate(t.choices, uint64(e.id), func() bool { return r.add(t, m) })
		}
	}
	for _, writes := range r.successors {
		key := e.copyKey()
		for _, w := range writes {
			e.set(key, w.reg, w.value)
		}
		e.note()
	}
	if r.final {
		e.chunk.goal = e.id
	}
	e.doubt, e.Work = e.doubt|m.doubt, e.Work+m.Work+len(r.successors)
	if m.doubt == 0 {
		r.reads = slices.Clone(m.reads)
		e.chunk.recordings = append(e.chunk.recordings, r)
	}
}

// add notes a move by t, and reports whether others still matter.
func (r *recording) add(t *Transition, m *Machine) bool {
	if t.Final {
		r.final = true
		return false
	}
	var writes []setting
	for _, u := range m.updatesOf(t) {
		if !u.changes(m).IsZero() {
			writes = append(writes, setting{u.reg, u.value(m)})
		}
	}
	if m.evaluated() {
		r.successors = append(r.successors, writes)
	}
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
