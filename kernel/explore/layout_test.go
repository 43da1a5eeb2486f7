package explore

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/kernel/explore/heap"
)

func TestAConvertedStateIsAsIfPackedAnew(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		span := rapid.Custom(func(t *rapid.T) extent {
			lo, size := rapid.Int64Range(-3, 3).Draw(t, "lo"), rapid.SampledFrom([]int{0, 1, 1, 2, 7, 31, 58}).Draw(t, "bits")
			return extent{heap.Word(lo), heap.Word(lo + 1<<size - 1)}
		})
		extents := rapid.SliceOfN(span, 1, 80).Draw(t, "extents")
		from := newLayout(extents)
		to := from.widened(rapid.MapOfN(rapid.IntRange(0, len(extents)-1), span, 1, 3).Draw(t, "needs"))
		old, want, got := make([]uint64, from.words), make([]uint64, to.words), slices.Repeat([]uint64{^uint64(0)}, to.words)
		for reg, e := range extents {
			v := heap.Int(rapid.Int64Range(int64(e.lo), int64(e.hi)).Draw(t, "value"))
			from.fields[reg].set(old, v)
			to.fields[reg].set(want, v)
		}
		if newConversion(from, to).apply(old, got); !slices.Equal(got, want) {
			t.Fatalf("%x is converted to %x, not %x", old, got, want)
		}
	})
}
