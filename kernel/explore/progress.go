package explore

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A Progress says how a search stands, for those who share out the cores. No outcome depends on it.
type Progress struct {
	States  int // stored
	Waiting int // of those, not yet expanded

	// Spread adds up the ranges of the numbers and the lengths of the lists that unbounded variables
	// have held, in a sample of the states. Once it stops growing, the states are likely to come to an end.
	Spread  int
	Widest  int // the largest of those
	Numbers int // the part of Spread that is not due to lists

	Exact bool // the search can still end in Empty
}

// A gauge measures the Spread.
type gauge struct {
	unbounded []int // registers
	next      int   // the state to look at
	extents   map[int]extent
	spread    int
	widest    int
	numbers   int
}

func (g *graph) progress() Progress {
	const sparse = 64
	if g.gauge.extents == nil {
		g.gauge.extents = map[int]extent{}
		for reg, v := range g.vars[:g.width] {
			if _, counted := v.Type.Count(); !counted && !g.isMonitor(reg) {
				g.gauge.unbounded = append(g.gauge.unbounded, reg)
			}
		}
	}
	for ; g.gauge.next < g.store.len(); g.gauge.next += sparse + g.gauge.next/(sparse*sparse) {
		for _, reg := range g.gauge.unbounded {
			t := g.vars[reg].Type
			g.gauge.note(reg, t, g.sizeOf(g.layout.fields[reg].get(g.store.keys.at(g.gauge.next)), t))
		}
	}
	return Progress{
		States: g.store.len(), Waiting: g.store.len() - g.expanded, Exact: g.doubt == 0,
		Spread: g.gauge.spread, Widest: g.gauge.widest, Numbers: g.gauge.numbers,
	}
}

func (g *gauge) note(reg int, t *ir.Type, size heap.Word) {
	old, known := g.extents[reg]
	if !known {
		old = extent{size, size}
	}
	now := old.join(extent{size, size})
	g.extents[reg] = now
	growth := int(now.hi - now.lo - (old.hi - old.lo))
	g.spread += growth
	g.numbers += growth * oneIf(t.Scalar())
	g.widest = max(g.widest, int(now.hi-now.lo))
}

// sizeOf is a number itself, and for a list its length and its largest part. A boxed number counts by how many came before it.
func (g *graph) sizeOf(v Value, t *ir.Type) (size heap.Word) {
	const most = 1 << 40
	if _, counted := t.Count(); counted {
		return 0
	}
	if t.Scalar() {
		return v.Word() % most
	}
	items := g.heap.Items(v)
	for i, item := range items {
		part := g.sizeOf(item, partType(t, i))
		size = max(size, part, -part)
	}
	return size + heap.Word(len(items))
}
