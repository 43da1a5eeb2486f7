package explore

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

func TestEdgesAreReadAsTheyWereAdded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		markBytes := rapid.IntRange(0, 3).Draw(t, "bytes")
		edge := rapid.Custom(func(t *rapid.T) hop {
			return hop{rapid.Uint32Range(0, mostStates).Draw(t, "to"), rapid.SliceOfN(rapid.Byte(), markBytes, markBytes).Draw(t, "marks")}
		})
		patterns := rapid.SliceOfN(rapid.SliceOfN(edge, 0, 4), 1, 7).Draw(t, "edges")
		l := edgeList{ends: paged[uint32]{stride: 1}, markBytes: markBytes}
		for id := range 2<<edgePageBits + 2 {
			edges := patterns[id%len(patterns)]
			l.add(ir.Map(edges, func(h hop) uint32 { return h.to }), slices.Concat(ir.Map(edges, func(h hop) MarkSet { return h.marks })...))
		}
		for id := range l.states() {
			var got []hop
			for c := l.leaving(uint32(id)); c.more(); {
				got = append(got, l.next(&c))
			}
			want := patterns[id%len(patterns)]
			if !slices.EqualFunc(got, want, func(a, b hop) bool { return a.to == b.to && slices.Equal(a.marks, b.marks) }) {
				t.Fatalf("state %d has the edges %v, not %v", id, got, want)
			}
		}
	})
}

func TestTheWayToAStateFollowsItsParents(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parents := slices.Repeat([]uint32{none}, rapid.IntRange(1, 130).Draw(t, "initial"))
		for id := 0; id < len(parents) && id < 300; id++ {
			children := rapid.SampledFrom([]int{0, 0, 1, 1, 2, 70}).Draw(t, "children")
			parents = append(parents, slices.Repeat([]uint32{uint32(id)}, children)...)
		}
		var l parentList
		for _, parent := range parents {
			l.add(parent)
		}
		id := uint32(rapid.IntRange(0, len(parents)-1).Draw(t, "state"))
		for _, h := range slices.Backward(l.approach(id)) {
			if h.to != id {
				t.Fatalf("the way goes through %d, not %d", h.to, id)
			}
			id = parents[id]
		}
		if id != none {
			t.Fatalf("the way starts after %d", id)
		}
	})
}

// The last initial states come after the first chunks have been merged, and need a wider field.
func TestNoInitialStateIsLostBetweenChunks(t *testing.T) {
	const low = 128
	for _, high := range []int{initialsInChunk/low - 1, initialsInChunk / low, 2*initialsInChunk/low + 1} {
		for bad, want := range map[int]Kind{high - 1: Found, high: Empty} {
			b := newBuilder()
			x, y, z := b.slot(between(0, high-1), nil), b.slot(between(0, low-1), nil), b.slot(ir.Int, nil)
			b.Init = ir.And(b.Init, ir.Eq(z, ir.Ite(ir.Eq(x, num(high-1)), ir.Mul(y, num(1000)), num(0))))
			sys := b.never(ir.And(ir.Eq(ir.Add(x, y), num(bad+low-1)), ir.Le(num(0), z)))
			g := Compile(sys).newGraph(firstBreadth.after(doubtCut), reductions{}, &workerPool{jobs: 1}, 0)
			if out := searched(t, sys, Options{}); out.Kind != want || g.store.len() != high*low {
				t.Errorf("with %d values and %d as bad: %v, and %d initial states", high, bad, out.Kind, g.store.len())
			}
		}
	}
}

// Only the last of the marks tells, and it is the first or the last of its byte.
func TestEachMarkOfACachedEdgeCounts(t *testing.T) {
	for _, marks := range []int{1, 8, 9, 16, 17, 33} {
		for serving, want := range map[int]Kind{2: Found, 3: Empty} {
			b := newBuilder()
			x := b.slot(between(0, 3), num(0))
			b.step(ir.True, set(x, ir.Mod(plus(x, 1), num(3))))
			for range marks - 1 {
				b.mark(func(*system.Transition) *ir.Term { return ir.Eq(x, num(2)) })
			}
			b.mark(func(*system.Transition) *ir.Term { return ir.Not(ir.Eq(x, num(serving))) })
			if out := searched(t, b.System, Options{CacheAtOnce: true}); out.Kind != want {
				t.Errorf("with %d marks, the last served at %d: %v", marks, serving, out.Kind)
			}
		}
	}
}
