package explore

import (
	"math/bits"
	"slices"

	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A layout packs a state into words. Each register has a field for the values seen so far.
type layout struct {
	fields []field
	words  int
	owners [][64]int32 // for each bit of each word, the register that has it
}

type field struct {
	base  heap.Word
	mask  uint64
	word  int32
	shift uint8
}

// An extent is the least and the greatest word that a register must hold.
type extent struct{ lo, hi heap.Word }

func (e extent) join(f extent) extent { return extent{min(e.lo, f.lo), max(e.hi, f.hi)} }

func (e extent) bits() int { return bits.Len64(uint64(e.hi - e.lo)) }

// noteFullExtents finds the registers of the small types.
func (p *Program) noteFullExtents() {
	const few = 256
	p.fullExtents = map[int]extent{}
	for reg, v := range p.vars[:p.width] {
		if n, ok := v.Type.Count(); ok && n > 0 && n <= few {
			if lo, small := smallLiteral(v.Type.Value(0)); small {
				p.fullExtents[reg] = extent{lo.Word(), lo.Word() + heap.Word(n-1)}
			}
		}
	}
}

// firstExtents has room for a state, and for all values of the smallest types. A byte mostly holds far fewer values
// than it could, so it gets room for zero and the literals that are assigned to it.
func (p *Program) firstExtents(state []Value) []extent {
	const fewest = 16
	extents := make([]extent, p.width)
	for reg := range extents {
		extents[reg] = extent{state[reg].Word(), state[reg].Word()}
		if full, ok := p.fullExtents[reg]; ok && full.hi-full.lo < fewest {
			extents[reg] = extents[reg].join(full)
		} else if ok {
			zero := min(max(0, full.lo), full.hi)
			extents[reg] = extents[reg].join(extent{zero, zero})
		}
	}
	for _, t := range p.system.Transitions {
		for _, u := range t.Updates {
			reg := p.regOf[u.Slot]
			if _, small := p.fullExtents[reg]; !small {
				continue
			}
			for _, leaf := range system.Leaves(u.Value) {
				if v, ok := smallLiteral(leaf); ok {
					extents[reg] = extents[reg].join(extent{v.Word(), v.Word()})
				}
			}
		}
	}
	return extents
}

func newLayout(extents []extent) *layout {
	l := &layout{fields: make([]field, len(extents))}
	used := []int{0}
	for reg, e := range extents {
		size := e.bits()
		word := slices.IndexFunc(used, func(n int) bool { return n+size <= 64 })
		if word < 0 {
			word = len(used)
			used = append(used, 0)
		}
		l.fields[reg] = field{base: e.lo, mask: 1<<size - 1, word: int32(word), shift: uint8(used[word] % 64)}
		used[word] += size
	}
	l.words, l.owners = len(used), make([][64]int32, len(used))
	for reg, f := range l.fields {
		for bit := range bits.Len64(f.mask) {
			l.owners[f.word][int(f.shift)+bit] = int32(reg)
		}
	}
	return l
}

// widened is a layout that also holds the given extents. A field that must grow gets room to
// spare, so that repacking is rare.
func (l *layout) widened(needs map[int]extent) *layout {
	extents := make([]extent, len(l.fields))
	for reg, f := range l.fields {
		old := extent{f.base, f.base + heap.Word(min(f.mask, uint64(heap.MaxWord-max(f.base, 0))))}
		extents[reg] = old
		if need, ok := needs[reg]; ok && old.join(need) != old {
			extents[reg] = roomy(old, need)
		}
	}
	return newLayout(extents)
}

func roomy(old, need extent) extent {
	const byteBits, manyBits = 8, 56
	const margin = 1 << (manyBits + 2)
	e := old.join(need)
	size := e.bits()
	if size > manyBits || e.lo < -heap.SmallLimit+margin || e.hi >= heap.SmallLimit-margin {
		return extent{-heap.SmallLimit, -heap.SmallLimit + heap.MaxWord}
	}
	if size > byteBits {
		size += size / 3
	}
	size = min(max(size, 2), manyBits)
	spare := heap.Word(1)<<size - 1 - (e.hi - e.lo)
	switch {
	case e.lo == old.lo:
		return extent{e.lo, e.hi + spare}
	case e.hi == old.hi:
		return extent{e.lo - spare, e.hi}
	}
	return extent{e.lo - spare/2, e.hi + spare - spare/2}
}

// A conversion takes packed states from one layout to a wider one.
type conversion struct {
	from, to *layout
	shifts   []shift // for the fields whose base stays
	rebased  []int   // the other registers
}

// A shift moves some bits of a word, all by the same distance.
type shift struct {
	from, to int32
	left     int
	mask     uint64
}

func newConversion(from, to *layout) *conversion {
	c := &conversion{from: from, to: to}
	for reg, f := range from.fields {
		g := to.fields[reg]
		next := shift{f.word, g.word, int(g.shift) - int(f.shift), f.mask << f.shift}
		switch last := len(c.shifts) - 1; {
		case f.base != g.base || f.mask > g.mask:
			c.rebased = append(c.rebased, reg)
		case last >= 0 && c.shifts[last] == shift{next.from, next.to, next.left, c.shifts[last].mask}:
			c.shifts[last].mask |= next.mask
		default:
			c.shifts = append(c.shifts, next)
		}
	}
	return c
}

func (c *conversion) apply(old, key []uint64) {
	clear(key)
	for _, s := range c.shifts {
		key[s.to] |= bits.RotateLeft64(old[s.from]&s.mask, s.left)
	}
	for _, reg := range c.rebased {
		c.to.fields[reg].set(key, c.from.fields[reg].get(old))
	}
}

// set reports false if the field is too narrow for v.
func (f *field) set(key []uint64, v Value) bool {
	x := uint64(v.Word() - f.base)
	key[f.word] = key[f.word]&^(f.mask<<(f.shift&63)) | x<<(f.shift&63)
	return x <= f.mask
}

func (f *field) get(key []uint64) Value {
	return (f.base + heap.Word(key[f.word]>>(f.shift&63)&f.mask)).Value()
}

func (l *layout) unpack(key []uint64, state []Value) {
	state = state[:len(l.fields)]
	for reg := range l.fields {
		state[reg] = l.fields[reg].get(key)
	}
}

// unpackOver is unpack into a state that has the key old, which it brings up to date too. It touches only the fields that differ.
func (l *layout) unpackOver(old, key []uint64, state []Value) {
	for i, word := range key {
		for differ := word ^ old[i]; differ != 0; {
			reg := l.owners[i][bits.TrailingZeros64(differ)&63]
			f := &l.fields[reg]
			state[reg] = f.get(key)
			differ &^= f.mask << (f.shift & 63)
		}
		old[i] = word
	}
}
