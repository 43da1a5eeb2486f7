package explore

import (
	"encoding/binary"

	"github.com/parvc/parvc/kernel/explore/heap"
)

// A tape is a series of numbers and of lists of settings, in few bytes. It is written at its end and read from its start.
type tape []byte

// A setting is a register with a value.
type setting struct {
	reg   int
	value Value
}

// endOfSettings stands in the place of a register, after the last of a list.
const endOfSettings = -1

func (t *tape) put(n int64) { *t = binary.AppendVarint(*t, n) }

func (t *tape) get() int64 {
	n, size := binary.Varint(*t)
	*t = (*t)[size:]
	return n
}

func (t *tape) putSettings(settings []setting) {
	for _, s := range settings {
		t.put(int64(s.reg))
		t.put(int64(s.value.Word()))
	}
	t.put(endOfSettings)
}

// settings reads a list, which must be read to its end before anything else is.
func (t *tape) settings(yield func(setting) bool) {
	for reg := t.get(); reg != endOfSettings; reg = t.get() {
		if !yield(setting{int(reg), heap.Word(t.get()).Value()}) {
			return
		}
	}
}
