package explore

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// A Progress says how a search stands, for those who share out the cores. No outcome depends on it.
type Progress struct {
	States  int // stored
	Waiting int // of those, not yet expanded

	System *system.System // as it is searched
	Ranges []Range        // of its unbounded variables, in a sample of the states; good until the next report

	Exact bool // the search can still end in Empty
}

// A Range says how far apart the values of a number have been, or the sizes of a list.
type Range struct {
	Var  *ir.Var
	Size int
}

// A gauge measures the Ranges.
type gauge struct {
	ranges  []Range
	extents []extent // of each of those
	next    int      // the state to look at
}

func (g *graph) progress() Progress {
	const sparse = 64
	for ; g.gauge.next < g.store.len(); g.gauge.next += sparse + g.gauge.next/(sparse*sparse) {
		g.measure(g.store.keys.at(g.gauge.next))
	}
	return Progress{States: g.store.len(), Waiting: g.store.len() - g.expanded, Exact: g.doubt == 0, System: g.system, Ranges: g.gauge.ranges}
}

func (g *graph) measure(key []uint64) {
	if g.gauge.next == 0 {
		for reg, v := range g.vars[:g.width] {
			if _, counted := v.Type.Count(); !counted && !g.isMonitor(reg) {
				g.gauge.ranges = append(g.gauge.ranges, Range{Var: v})
			}
		}
	}
	for i, r := range g.gauge.ranges {
		size := g.sizeOf(g.layout.fields[g.regOf[r.Var]].get(key), r.Var.Type)
		if i == len(g.gauge.extents) {
			g.gauge.extents = append(g.gauge.extents, extent{size, size})
		}
		now := g.gauge.extents[i].join(extent{size, size})
		g.gauge.extents[i], g.gauge.ranges[i].Size = now, int(now.hi-now.lo)
	}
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
