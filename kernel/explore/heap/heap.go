package heap

import (
	"maps"
	"math/big"
	"slices"
	"sync"
	"sync/atomic"
)

// A Heap interns big values for all workers. Places depend on timing, so no result may depend on
// their order. Place 0 is the empty list.
type Heap struct {
	cells atomic.Pointer[[]cell]

	mu     sync.RWMutex
	places map[uint64]int64 // a key that is taken passes on to the next
	bytes  int64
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
	h := &Heap{places: map[uint64]int64{}}
	h.cells.Store(new([]cell))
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
	clone := &Heap{places: maps.Clone(h.places), bytes: h.bytes}
	clone.cells.Store(new(slices.Clone(*h.cells.Load())))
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
	h.mu.RLock()
	place, ok := h.find(&c)
	h.mu.RUnlock()
	if ok {
		return place
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	place, ok = h.find(&c)
	if ok {
		return place
	}
	cells := append(*h.cells.Load(), cell{slices.Clone(c.items), c.number, c.key})
	place = int64(len(cells) - 1)
	h.places[c.key] = place
	h.bytes += c.size()
	h.cells.Store(&cells)
	return place
}

// find looks for c, and otherwise leaves a free key in it.
func (h *Heap) find(c *cell) (int64, bool) {
	for ; ; c.key++ {
		if place, taken := h.places[c.key]; !taken || (*h.cells.Load())[place].equal(c) {
			return place, taken
		}
	}
}

// Mark is a point to which Release can go back.
func (h *Heap) Mark() int { return len(*h.cells.Load()) }

// Release forgets everything interned since mark. No worker may be running.
func (h *Heap) Release(mark int) {
	cells := *h.cells.Load()
	for i := range cells[mark:] {
		c := &cells[mark+i]
		delete(h.places, c.key)
		h.bytes -= c.size()
	}
	clear(cells[mark:])
	cells = cells[:mark]
	h.cells.Store(&cells)
}
