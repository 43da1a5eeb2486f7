package eval

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/ir"
)

// A long run of stores can make another element the commonest.
func TestAChainOfStoresIsLoadedAsIfStoredOneByOne(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{3, listLimit, listLimit + 1}).Draw(t, "size")
		number := func(n int) *ir.Term { return ir.Number(int64(n)) }
		v, typ := newMachine(ctx).still(), ir.ArrayOf(ir.Range(number(1), number(size)), ir.Int)
		term := ir.Make(ir.OpFill, typ, number(0))
		want, _ := v.fill(typ, whole(0))
		store := func(i, x int) {
			term = ir.Make(ir.OpStore, typ, term, number(i), number(x))
			want, _ = v.structure(term, []value{want, whole(i), whole(x)})
		}
		for i := range rapid.SampledFrom([]int{0, 0, 0, size / 2, size/2 + 2}).Draw(t, "run") {
			store(i+1, 1)
		}
		for range rapid.IntRange(1, 6).Draw(t, "stores") {
			store(rapid.SampledFrom([]int{0, 1, 2, size, size + 1}).Draw(t, "index"), rapid.IntRange(0, 2).Draw(t, "element"))
		}
		if got, s := v.datum(term, typ); s != nil || got != want {
			t.Fatalf("%v is loaded as another array", term)
		}
	})
}
