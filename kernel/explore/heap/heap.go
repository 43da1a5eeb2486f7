package heap

import (
	"math/big"
	"slices"
	"sync"
	"sync/atomic"
)

// A Heap interns big values for all workers. Places depend on timing, so no result may depend on
// their order. Place 0 is the empty list.
type Heap struct {
	cells atomic.Pointer[[]cell]

	// places is a hash table with linear probing, of each cell's place plus one. It is read without the lock.
	places atomic.Pointer[[]atomic.Uint32]

	mu    sync.Mutex
	bytes int64
}

type cell struct {
	items  []Value
	number *big.Rat
	key    uint64
}

func (c *cell) size() int64 {
	const overhead, ratio = 96, 96
	if c.number != nil {
		return overhead + ratio + int64(c.number.Num().BitLen()+c.number.Denom().BitLen())/8
	}
	return overhead + 8*int64(len(c.items))
}

func (c *cell) equal(d *cell) bool {
	if c.number != nil || d.number != nil {
		return c.number != nil && d.number != nil && c.number.Num().Cmp(d.number.Num()) == 0 && c.number.Denom().Cmp(d.number.Denom()) == 0
	}
	return slices.Equal(c.items, d.items)
}

// New gives a heap that holds the empty list.
func New() *Heap {
	h := &Heap{}
	h.cells.Store(new([]cell))
	h.reindex(16)
	h.List(nil)
	return h
}

// Items is the list that a value stands for. The caller must not change it.
func (h *Heap) Items(list Value) []Value { return (*h.cells.Load())[list.word].items }

// List interns a copy of items.
func (h *Heap) List(items []Value) Value {
	return Value{h.intern(cell{items: items, key: Hash(items)})}
}

// Rat is a number in full. The caller must not change it.
func (h *Heap) Rat(v Value) *big.Rat {
	if n, small := v.Small(); small {
		return new(big.Rat).SetInt64(n)
	}
	return (*h.cells.Load())[v.word-boxed].number
}

// Number is the value of n, which the caller must not change afterwards.
func (h *Heap) Number(n *big.Rat) Value {
	if n.IsInt() && n.Num().IsInt64() {
		if v, small := FromInt64(n.Num().Int64()); small {
			return v
		}
	}
	return Value{boxed + h.intern(cell{number: n, key: HashNumber(n)})}
}

// Bytes is the memory in use. No worker may be running.
func (h *Heap) Bytes() int64 { return h.bytes }

// Clone gives a heap in which the values so far mean the same. No worker may be running.
func (h *Heap) Clone() *Heap {
	clone := &Heap{bytes: h.bytes}
	clone.cells.Store(new(slices.Clone(*h.cells.Load())))
	clone.reindex(len(*h.places.Load()))
	return clone
}

// HashNumber is a hash of what a number is, and not of where it is kept.
func HashNumber(n *big.Rat) uint64 {
	key := uint64(n.Sign())
	for _, part := range [][]big.Word{n.Num().Bits(), n.Denom().Bits()} {
		for _, w := range part {
			key = Mix(key, uint64(w))
		}
	}
	return key
}

func (h *Heap) intern(c cell) int64 {
	if _, place := h.find(&c); place >= 0 {
		return place
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	entry, place := h.find(&c)
	if place >= 0 {
		return place
	}
	cells := append(*h.cells.Load(), cell{slices.Clone(c.items), c.number, c.key})
	h.bytes += c.size()
	h.cells.Store(&cells) // first, so that whoever finds the entry has the cell
	entry.Store(uint32(len(cells)))
	if size := len(*h.places.Load()); 2*len(cells) > size {
		h.reindex(4 * size)
	}
	return int64(len(cells) - 1)
}

// find gives the entry and the place of c, or else a free entry for it and -1.
func (h *Heap) find(c *cell) (*atomic.Uint32, int64) {
	places := *h.places.Load()
	for at := c.key >> 32; ; at++ {
		entry := &places[at&uint64(len(places)-1)]
		place := int64(entry.Load()) - 1
		if place < 0 {
			return entry, place
		}
		if other := &(*h.cells.Load())[place]; other.key == c.key && other.equal(c) {
			return entry, place
		}
	}
}

// reindex enters the cells in order, so that taking the latest out leaves the table as it was without them.
func (h *Heap) reindex(size int) {
	places, mask := make([]atomic.Uint32, size), uint64(size-1)
	for place, c := range *h.cells.Load() {
		at := c.key >> 32 & mask
		for places[at].Load() != 0 {
			at = (at + 1) & mask
		}
		places[at].Store(uint32(place + 1))
	}
	h.places.Store(&places)
}

// Mark is a point to which Release can go back.
func (h *Heap) Mark() int { return len(*h.cells.Load()) }

// Release forgets everything interned since mark. No worker may be running.
func (h *Heap) Release(mark int) {
	cells := *h.cells.Load()
	for _, c := range slices.Backward(cells[mark:]) {
		entry, _ := h.find(&c)
		entry.Store(0)
		h.bytes -= c.size()
	}
	clear(cells[mark:])
	cells = cells[:mark]
	h.cells.Store(&cells)
}
