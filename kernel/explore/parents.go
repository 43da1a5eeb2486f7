package explore

import (
	"math/bits"
	"slices"
)

// A parentList says from which state each was first reached, in two bits for a state. Breadth first, the
// parents never decrease, so they are written in unary: before the one of a state come as many zeros as
// the number of its parent, plus one. An initial state has no zero before it.
type parentList struct {
	words  []uint64
	states int
}

func (l *parentList) add(parent uint32) {
	at := l.states + int(parent+1)
	for at/64 >= len(l.words) {
		l.words = append(l.words, 0)
	}
	l.words[at/64] |= 1 << (at % 64)
	l.states++
}

// approach is the shortest way to a state, from its initial state on.
func (l *parentList) approach(id uint32) []hop {
	var hops []hop
	word, before := len(l.words), l.states // the ones before that word
	for id != none {
		hops = append(hops, hop{to: id})
		for before > int(id) {
			word--
			before -= bits.OnesCount64(l.words[word])
		}
		ones := l.words[word]
		for range int(id) - before {
			ones &= ones - 1
		}
		id = uint32(64*word+bits.TrailingZeros64(ones)) - id - 1
	}
	slices.Reverse(hops)
	return hops
}
