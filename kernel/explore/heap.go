package explore

import (
	"math/big"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

// A value is any datum in one word. Two values of one sort are equal exactly when their words
// are, except for arrays with a finite index type that are not spread.
//
// A truth value, an enumerated or opaque value and a small whole number stand for themselves. Any
// other number is boxed plus its place in the heap. A record, a sequence or an array is the place
// of its list of items.
type value = int64

const (
	smallLimit = 1 << 61 // small numbers lie in [-smallLimit, smallLimit), so two can be added
	boxed      = 1 << 62
)

func isSmall(v value) bool { return uint64(v+smallLimit) < 2*smallLimit }

func truth(b bool) value {
	if b {
		return 1
	}
	return 0
}

func mix(h, x uint64) uint64 {
	hi, lo := bits.Mul64(h^x^0xe7037ed1a0b428db, 0x9e3779b97f4a7c15)
	return hi ^ lo
}

func digest[W int64 | uint64](words []W) uint64 {
	var h uint64
	for _, w := range words {
		h = mix(h, uint64(w))
	}
	return h * 0xbf58476d1ce4e5b9
}

// A heap interns big values for all workers. Places depend on timing, so no result may depend on
// their order. Place 0 is the empty list.
type heap struct {
	cells atomic.Pointer[[]cell]

	mu     sync.RWMutex
	places map[uint64]value // a key that is taken passes on to the next
	bytes  int64
}

type cell struct {
	items  []value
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

func newHeap() *heap {
	h := &heap{places: map[uint64]value{}}
	h.cells.Store(new([]cell))
	h.list(nil)
	return h
}

// items is the list at a place. The caller must not change it.
func (h *heap) items(place value) []value { return (*h.cells.Load())[place].items }

// list interns a copy of items.
func (h *heap) list(items []value) value { return h.intern(cell{items: items, key: digest(items)}) }

// rat is a number in full. The caller must not change it.
func (h *heap) rat(v value) *big.Rat {
	if v < boxed {
		return new(big.Rat).SetInt64(v)
	}
	return (*h.cells.Load())[v-boxed].number
}

// number is the value of n, which the caller must not change afterwards.
func (h *heap) number(n *big.Rat) value {
	if n.IsInt() && n.Num().IsInt64() && isSmall(n.Num().Int64()) {
		return n.Num().Int64()
	}
	return boxed + h.intern(cell{number: n, key: digestNumber(n)})
}

func digestNumber(n *big.Rat) uint64 {
	key := uint64(n.Sign())
	for _, part := range [][]big.Word{n.Num().Bits(), n.Denom().Bits()} {
		for _, w := range part {
			key = mix(key, uint64(w))
		}
	}
	return key
}

func (h *heap) intern(c cell) value {
	h.mu.RLock()
	place, ok := h.find(&c)
	h.mu.RUnlock()
	if ok {
		return place
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if place, ok = h.find(&c); ok {
		return place
	}
	cells := append(*h.cells.Load(), cell{slices.Clone(c.items), c.number, c.key})
	place = value(len(cells) - 1)
	h.places[c.key], h.bytes = place, h.bytes+c.size()
	h.cells.Store(&cells)
	return place
}

// find looks for c, and otherwise leaves a free key in it.
func (h *heap) find(c *cell) (value, bool) {
	for ; ; c.key++ {
		if place, taken := h.places[c.key]; !taken || (*h.cells.Load())[place].equal(c) {
			return place, taken
		}
	}
}

func (h *heap) mark() int { return len(*h.cells.Load()) }

// release forgets everything interned since mark. No worker may be running.
func (h *heap) release(mark int) {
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
