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
	key    []uint64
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

func (a *antichain) covers(id uint32) bool { return a != nil && a.older.at(int(id))[0] == covered }

// admit reports whether a state is to be stored: whether no stored one of its kind has a part of its
// set. It must then be the next to be stored. Those with larger sets are covered by it.
func (a *antichain) admit(g *graph, key []uint64) bool {
	field := &g.layout.fields[a.reg]
	set, link := field.get(key), a.list(g, key)
	head := link
	for *link != none {
		other, older := field.get(g.store.keys.at(int(*link))), &a.older.at(int(*link))[0]
		switch {
		case within(g.heap, other, set):
			return false
		case within(g.heap, set, other):
			*link, *older = *older, covered
		default:
			link = older
		}
	}
	a.older.add(*head)
	*head = uint32(g.store.len())
	return true
}

// warm reads the entries for the kinds of some packed states, as store.warm does.
func (a *antichain) warm(g *graph, keys []uint64) {
	if a == nil {
		return
	}
	var buffer [warmAhead]uint64
	hashes := buffer[:0]
	for words := g.layout.words; len(keys) > 0 && len(hashes) < warmAhead; keys = keys[words:] {
		hashes = append(hashes, digest(a.kindOf(g, keys[:words])))
	}
	a.kinds.warm(hashes)
}

// kindOf is the key of a state's kind. It lasts until the next call.
func (a *antichain) kindOf(g *graph, key []uint64) []uint64 {
	a.key = append(a.key[:0], key...)
	g.layout.fields[a.reg].set(a.key, a.anchor)
	return a.key
}

// list is the start of the list for the kind of a state.
func (a *antichain) list(g *graph, key []uint64) *uint32 {
	if size := a.kinds.tableFor(a.kinds.len() + 1); size != len(a.kinds.table) {
		a.kinds.reindex(size, 1, func() bool { return false })
	}
	key = a.kindOf(g, key)
	kind, added := a.kinds.insert(key, digest(key))
	if added {
		a.newest.add(none)
	}
	return &a.newest.at(int(kind))[0]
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
