package flow

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Places are the graph of where one thread can stand.
type Places struct {
	Successors [][]int
	Parts      []int // the strongly connected part of each place

	counter *ir.Term
	arcs    map[*system.Transition][]arc
}

type arc struct{ from, to int }

// PlacesOf follows the thread's own steps.
func PlacesOf(sys *system.System, thread *system.Thread) *Places {
	p := &Places{counter: ir.Number(0), Successors: make([][]int, 1), arcs: map[*system.Transition][]arc{}}
	if thread != nil && slices.Contains(sys.Slots, thread.Counter) {
		p.counter, p.Successors = thread.Counter.Term(), make([][]int, len(thread.Locations))
	}
	for _, t := range sys.Transitions {
		if t.Thread == thread && !t.Kind.Final() {
			p.add(t)
		}
	}
	p.Parts = system.Components(p.Successors)
	return p
}

func (p *Places) add(t *system.Transition) {
	after := p.counter
	for _, u := range t.Updates {
		if u.Slot.Term() == p.counter {
			after = u.Value
		}
	}
	for from := range p.Successors {
		for to := range p.Successors {
			if ir.Plausible(ir.And(p.At(from), t.Guard, ir.Eq(after, ir.Number(int64(to))))) {
				p.Successors[from] = append(p.Successors[from], to)
				p.arcs[t] = append(p.arcs[t], arc{from, to})
			}
		}
	}
}

// At says that the thread stands at a place.
func (p *Places) At(place int) *ir.Term { return ir.Eq(p.counter, ir.Number(int64(place))) }

// Source is the last place from which a step can be taken, or 0 if there is none.
func (p *Places) Source(t *system.Transition) (place int) {
	for _, a := range p.arcs[t] {
		place = a.from
	}
	return place
}

// Repeats reports whether a step lies on a cycle.
func (p *Places) Repeats(t *system.Transition) bool {
	return slices.ContainsFunc(p.arcs[t], func(a arc) bool { return p.Parts[a.from] == p.Parts[a.to] })
}
