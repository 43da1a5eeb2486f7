package explore

import (
	"math/bits"
	"slices"
)

// A layout packs a state into words. Each register has a field for the values seen so far.
type layout struct {
	fields []field
	words  int
}

type field struct {
	base  value
	mask  uint64
	word  int32
	shift uint8
}

// An extent is the least and the greatest word that a register must hold.
type extent struct{ lo, hi value }

func (e extent) join(f extent) extent { return extent{min(e.lo, f.lo), max(e.hi, f.hi)} }

// firstExtents has room for all values of the small types, and for state.
func (p *program) firstExtents(state []value) []extent {
	const small = 256
	extents := make([]extent, p.width)
	for reg, v := range p.vars[:p.width] {
		extents[reg] = extent{state[reg], state[reg]}
		if n, ok := v.Type.Count(); ok && n > 0 && n <= small {
			if lo := p.heap.number(v.Type.Value(0).Num); isSmall(lo) {
				extents[reg] = extents[reg].join(extent{lo, lo + value(n-1)})
			}
		}
	}
	return extents
}

func newLayout(extents []extent) *layout {
	l := &layout{fields: make([]field, len(extents))}
	used := []int{0}
	for reg, e := range extents {
		size := bits.Len64(uint64(e.hi - e.lo))
		word := slices.IndexFunc(used, func(n int) bool { return n+size <= 64 })
		if word < 0 {
			word, used = len(used), append(used, 0)
		}
		l.fields[reg] = field{base: e.lo, mask: 1<<size - 1, word: int32(word), shift: uint8(used[word] % 64)}
		used[word] += size
	}
	l.words = len(used)
	return l
}

// widened is a layout that also holds the given extents. A field that must grow gets room to
// spare, so that repacking is rare.
func (l *layout) widened(needs map[int]extent) *layout {
	extents := make([]extent, len(l.fields))
	for reg, f := range l.fields {
		old := extent{f.base, f.base + value(min(f.mask, uint64(2*boxed-1-max(f.base, 0))))}
		extents[reg] = old
		if need, ok := needs[reg]; ok {
			extents[reg] = roomy(old, need)
		}
	}
	return newLayout(extents)
}

func roomy(old, need extent) extent {
	const manyBits = 56
	e := old.join(need)
	size := bits.Len64(uint64(e.hi - e.lo))
	if size > manyBits || !isSmall(e.lo-1<<(manyBits+2)) || !isSmall(e.hi+1<<(manyBits+2)) {
		return extent{-smallLimit, -smallLimit + (2*boxed - 1)}
	}
	size = min(max(size+size/3, 2), manyBits)
	spare := value(1)<<size - 1 - (e.hi - e.lo)
	switch {
	case e.lo == old.lo:
		return extent{e.lo, e.hi + spare}
	case e.hi == old.hi:
		return extent{e.lo - spare, e.hi}
	}
	return extent{e.lo - spare/2, e.hi + spare - spare/2}
}

// set reports false if the field is too narrow for v.
func (f *field) set(key []uint64, v value) bool {
	x := uint64(v - f.base)
	key[f.word] = key[f.word]&^(f.mask<<(f.shift&63)) | x<<(f.shift&63)
	return x <= f.mask
}

func (l *layout) unpack(key []uint64, state []value) {
	state = state[:len(l.fields)]
	for reg := range l.fields {
		f := &l.fields[reg]
		state[reg] = f.base + value(key[f.word]>>(f.shift&63)&f.mask)
	}
}
