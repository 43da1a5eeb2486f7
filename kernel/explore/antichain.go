package explore

import (
	"github.com/parvc/parvc/kernel/explore/heap"
)

// Antichains (De Wulf, Doyen, Henzinger and Raskin). Take two states that differ only in the monitor's set, where
// one set lies in the other. If the monitor only watches and its specification cannot fail, the same moves can be made from
// both, and whichever empty the larger set also empty the smaller. So only the smaller needs its successors.

// An antichain finds the stored states that are alike, but for the monitor's set.
type antichain struct {
	reg    int   // of the set
	anchor Value // a set that fits the layout, and stands in for any other in the keys of kinds

	kinds  *store
	newest paged[uint32] // by kind: the last state of it that no other covers
	older  paged[uint32] // by state: the one before it in that list, or covered
}

// covered marks a state for which another with a smaller set is stored.
const covered = none - 1

func (g *graph) newAntichain(first []Value) *antichain {
	if g.narrowing == nil {
		return nil
	}
	reg := g.regOf[g.monitor.Slot]
	return &antichain{reg: reg, anchor: first[reg], kinds: newStore(g.layout.words), newest: paged[uint32]{stride: 1}, older: paged[uint32]{stride: 1}}
}

func (a *antichain) bytes() int64 {
	if a == nil {
		return 0
	}
	return 8*a.kinds.keys.size() + 4*(int64(len(a.kinds.table))+a.newest.size()+a.older.size())
}

// coveredAmong appends for each of some states whether it is covered. With no antichain it appends nothing.
func (a *antichain) coveredAmong(first, end uint32, out []bool) []bool {
	for id := first; a != nil && id < end; id++ {
		out = append(out, a.older.at(int(id))[0] == covered)
	}
	return out
}

// sift finds the successors in a chunk for which no stored state of the same kind has a part of the set. It
// notes them with the hashes of their kinds.
func (a *antichain) sift(g *graph, c *chunk) {
	field, words := &g.layout.fields[a.reg], g.layout.words
	kind := make([]uint64, words)
	for i := range c.hashes {
		c.hashes[i] = digest(a.kindOf(g, c.keys[i*words:], kind))
	}
	for i, hash := range c.hashes {
		if i%warmAhead == 0 {
			a.kinds.warm(c.hashes[i:min(i+warmAhead, len(c.hashes))])
		}
		key := c.keys[i*words:][:words]
		if id, _ := a.kinds.find(a.kindOf(g, key, kind), hash); id == none || !a.hasPart(g, id, field.get(key)) {
			c.noteUnknown(i, hash)
		}
	}
}

// hasPart reports whether a stored state of some kind has a part of a set.
func (a *antichain) hasPart(g *graph, kind uint32, set Value) bool {
	for id := a.newest.at(int(kind))[0]; id != none; id = a.older.at(int(id))[0] {
		if within(g.heap, a.setOf(g, id), set) {
			return true
		}
	}
	return false
}

func (a *antichain) setOf(g *graph, id uint32) Value {
	return g.layout.fields[a.reg].get(g.store.keys.at(int(id)))
}

// admit stores the successors in a sifted chunk, unless one that came since has a part of the set. Room for
// their kinds must have been reserved.
func (a *antichain) admit(g *graph, c *chunk) {
	words := g.layout.words
	buffer := make([]uint64, words)
	for k, i := range c.unknown {
		if k%warmAhead == 0 {
			a.kinds.warm(c.hashes[k:min(k+warmAhead, len(c.unknown))])
		}
		key := c.keys[i*words:][:words]
		kind, added := a.kinds.insert(a.kindOf(g, key, buffer), c.hashes[k])
		if added {
			a.newest.add(none)
		}
		if set := g.layout.fields[a.reg].get(key); !a.hasPart(g, kind, set) {
			a.lead(g, kind, set)
			g.store.keys.add(key...)
			g.parents.add(c.parents[i])
		}
	}
}

// lead puts the next state to be stored first in the list of its kind, and covers those with larger sets.
func (a *antichain) lead(g *graph, kind uint32, set Value) {
	head := &a.newest.at(int(kind))[0]
	for link := head; *link != none; {
		if older := &a.older.at(int(*link))[0]; within(g.heap, set, a.setOf(g, *link)) {
			*link, *older = *older, covered
		} else {
			link = older
		}
	}
	a.older.add(*head)
	*head = uint32(g.store.len())
}

// kindOf puts the key of a state's kind in a buffer.
func (a *antichain) kindOf(g *graph, key, buffer []uint64) []uint64 {
	copy(buffer, key)
	g.layout.fields[a.reg].set(buffer, a.anchor)
	return buffer
}

// within reports whether one set is a part of another. Both are in the order of their words.
func within(h *heap.Heap, part, whole Value) bool {
	if part == whole {
		return true
	}
	wanted := h.Items(part)
	for _, state := range h.Items(whole) {
		if len(wanted) > 0 && wanted[0] == state {
			wanted = wanted[1:]
		}
	}
	return len(wanted) == 0
}
