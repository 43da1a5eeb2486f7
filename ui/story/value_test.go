package story

import (
	"testing"

	"github.com/parvc/parvc/ir"
)

func TestLongSequenceIsToldByItsSlices(t *testing.T) {
	list := func(numbers ...int64) *ir.Term {
		return ir.Make(ir.OpList, ir.SeqOf(ir.Int), ir.Map(numbers, ir.Number)...)
	}
	before := list(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
	for want, after := range map[string]*ir.Term{
		"s = s + [42]":        list(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 42),
		"s = tail(s) + [42]":  list(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 42),
		"s = [42] + s":        list(42, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
		"s = slice(s, 0, 10)": list(0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
		"s = slice(s, 0, 5) + [42] + slice(s, 6, 11)": list(0, 1, 2, 3, 4, 42, 6, 7, 8, 9, 10),
		"s = [0, 1]": list(0, 1),
	} {
		if got := differences(nil, "s", before, after); len(got) != 1 || got[0].String() != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
