package explore

import (
	"encoding/binary"
	"math"
	"slices"
)

const edgePageBits = 10

// An edgeList has the edges that leave each expanded state. An edge is a varint, which says how far its target
// is from that of the edge before, or else from the state, and then the marks that it puts off.
type edgeList struct {
	pages     [][]byte      // each for 1<<edgePageBits states
	ends      paged[uint32] // for each state, where its edges end in their page
	markBytes int
	bytes     int64
}

func (l *edgeList) states() int { return l.ends.rows }

// add appends the edges of the next state, and reports false if there are too many.
func (l *edgeList) add(targets []uint32, marks MarkSet) bool {
	if l.states()>>edgePageBits == len(l.pages) {
		l.turnPage()
	}
	last := &l.pages[len(l.pages)-1]
	page, previous := *last, uint32(l.states())
	for _, to := range targets {
		page = binary.AppendVarint(page, int64(to)-int64(previous))
		for _, b := range marks[:l.markBytes] { // for a byte or two, a loop is faster than a call to copy
			page = append(page, b)
		}
		previous, marks = to, marks[l.markBytes:]
	}
	if uint64(len(page)) > math.MaxUint32 {
		return false
	}
	l.bytes += int64(4 + len(page) - len(*last))
	l.ends.add(uint32(len(page)))
	*last = page
	return true
}

// turnPage trims the last page to its size, and uses its room for the next.
func (l *edgeList) turnPage() {
	var room []byte
	if last := len(l.pages) - 1; last >= 0 {
		room, l.pages[last] = l.pages[last][:0], slices.Clone(l.pages[last])
	}
	l.pages = append(l.pages, room)
}

// A cursor goes through the edges of one state.
type cursor struct {
	from, to uint32 // the state, and the target of the last edge read
	at, end  uint32 // in the page
}

func (c *cursor) more() bool { return c.at < c.end }

// leaving is a cursor before the first edge of an expanded state.
func (l *edgeList) leaving(id uint32) cursor {
	c := cursor{from: id, to: id, end: l.ends.at(int(id))[0]}
	if id&(1<<edgePageBits-1) > 0 {
		c.at = l.ends.at(int(id - 1))[0]
	}
	return c
}

// next reads an edge. The caller must not change its marks.
func (l *edgeList) next(c *cursor) hop {
	rest := l.pages[c.from>>edgePageBits][c.at:]
	distance, n := binary.Varint(rest)
	c.to, c.at = c.to+uint32(distance), c.at+uint32(n+l.markBytes)
	return hop{c.to, rest[n : n+l.markBytes]}
}
