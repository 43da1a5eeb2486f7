package explore

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/parvc/parvc/kernel/explore/heap"
)

const pageBits = 14

// A paged is a list of rows of equal length that grows without copying much.
type paged[T uint32 | uint64] struct {
	pages  [][]T
	stride int
	rows   int
}

func (p *paged[T]) at(row int) []T {
	i := row & (1<<pageBits - 1) * p.stride
	return p.pages[row>>pageBits][i : i+p.stride]
}

// pageEnd is the first row of the page after that of a row.
func pageEnd(row int) int { return (row>>pageBits + 1) << pageBits }

// stretch is some rows of one page. It stays valid while rows are added.
func (p *paged[T]) stretch(first, end int) []T {
	return p.pages[first>>pageBits][first&(1<<pageBits-1)*p.stride:][:(end-first)*p.stride]
}

func (p *paged[T]) add(row ...T) {
	if p.rows>>pageBits == len(p.pages) {
		// Only the first page starts small.
		p.pages = append(p.pages, make([]T, 0, min(p.rows, 1<<pageBits)*p.stride))
	}
	page := &p.pages[len(p.pages)-1]
	for _, x := range row { //nolint:staticcheck // For a word or two, a loop is faster than a call to copy.
		*page = append(*page, x)
	}
	p.rows++
}

func (p *paged[T]) size() int64 { return int64(p.rows) * int64(p.stride) }

// none is the number of no state.
const none = ^uint32(0)

// mostStates leaves a table with 32-bit entries half empty.
const mostStates = 1 << 30

// A store numbers packed states in the order of their arrival. It compares whole states, so a
// collision of hashes loses none.
type store struct {
	keys paged[uint64]

	// table has a power of two of entries. One that is in use has the number of a state, plus one,
	// in the bits that index the table, and more bits of its hash in the others.
	table []uint32
}

func newStore(words int) *store { return &store{paged[uint64]{stride: words}, make([]uint32, 16)} }

func (s *store) len() int { return s.keys.rows }

// find gives the number of a state, or none and the free entry for it.
func (s *store) find(key []uint64, hash uint64) (id, at uint32) {
	mask := uint32(len(s.table) - 1)
	tag := uint32(hash) &^ mask
	for at = uint32(hash>>32) & mask; s.table[at] != 0; at = (at + 1) & mask {
		if e := s.table[at]; e&^mask == tag && slices.Equal(s.keys.at(int(e&mask-1)), key) {
			return e&mask - 1, at
		}
	}
	return none, at
}

// insert needs room to have been reserved.
func (s *store) insert(key []uint64, hash uint64) (id uint32, added bool) {
	id, at := s.find(key, hash)
	if id != none {
		return id, false
	}
	s.keys.add(key...)
	s.table[at] = uint32(hash)&^uint32(len(s.table)-1) | uint32(s.len())
	return uint32(s.len() - 1), true
}

// warm reads the entries for some hashes. The loads do not wait for each other, so the processor
// overlaps their cache misses, which it cannot do for a series of probes.
//
//go:noinline
func (s *store) warm(hashes []uint64) (sum uint32) { //nolint:unparam // Without a result the compiler drops the loads.
	mask := uint32(len(s.table) - 1)
	for _, h := range hashes {
		sum += atomic.LoadUint32(&s.table[uint32(h>>32)&mask])
	}
	return sum
}

// warmAhead is how many entries are warmed at once.
const warmAhead = 64

// tableFor is the number of entries that n states call for.
func (s *store) tableFor(n int) int {
	const large = 1 << 16
	switch {
	case n <= len(s.table)/4*3:
		return len(s.table)
	case n < large:
		return 2 << bits.Len(uint(n+n/2))
	}
	return 1 << bits.Len(uint(n+n/3))
}

// reindex builds a table of the given size. If it is stopped, the store is of no more use.
func (s *store) reindex(size, workers int, stopped func() bool) {
	s.dropTable()
	s.table = make([]uint32, size)
	preferHugePages(s.table)
	pages := len(s.keys.pages)
	share(min(workers, pages), pages, func(_, page int) {
		end := min((page+1)<<pageBits, s.len())
		for first := page << pageBits; first < end && !stopped(); first += warmAhead {
			s.enter(first, min(first+warmAhead, end))
		}
	})
}

// dropTable leaves a store in which states can be read, but not found.
func (s *store) dropTable() {
	discard(s.table)
	s.table = nil
}

// enter puts up to warmAhead states in the table that are not in it yet. Several may do so at once.
func (s *store) enter(first, end int) {
	var buffer [warmAhead]uint64
	hashes, mask := buffer[:end-first], uint32(len(s.table)-1)
	for i := range hashes {
		hashes[i] = digest(s.keys.at(first + i))
	}
	s.warm(hashes)
	for i, h := range hashes {
		at := uint32(h>>32) & mask
		for atomic.LoadUint32(&s.table[at]) != 0 || !atomic.CompareAndSwapUint32(&s.table[at], 0, uint32(h)&^mask|uint32(first+i+1)) {
			at = (at + 1) & mask
		}
	}
}

// repack moves every state from one layout to a wider one, and keeps its number.
func (s *store) repack(from, to *layout, workers int, stopped func() bool) {
	conversion, pages := newConversion(from, to), s.keys.pages
	share(min(workers, len(pages)), len(pages), func(_, page int) {
		if stopped() {
			return
		}
		old, key := pages[page], make([]uint64, to.words)
		keys := old[:0] // each state is read before it is overwritten
		if to.words != from.words {
			keys = make([]uint64, 0, cap(old)/from.words*to.words)
		}
		for ; len(old) > 0; old = old[from.words:] {
			conversion.apply(old, key)
			keys = append(keys, key...)
		}
		pages[page] = keys
	})
	s.keys.stride = to.words
	if s.table != nil {
		s.reindex(len(s.table), workers, stopped)
	}
}

func digest(words []uint64) uint64 {
	var h uint64
	for _, w := range words {
		h = heap.Mix(h, w)
	}
	return h * 0xbf58476d1ce4e5b9
}
