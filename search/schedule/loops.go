package schedule

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/flow"
)

// loops tell where the rounds of a thread's loops begin and end.
type loops struct {
	rests   *ir.Term         // the thread is not in the middle of a round
	inLoop  []int            // the transitions from a place in a loop
	ending  *ir.Term         // it has left its last loop, and has steps to take
	endings []int            // those steps
	closes  map[int]*ir.Term // by transition: holds after it if it has ended a round
}

func loopsOf(sys *system.System, thread *system.Thread, steps []int) loops {
	graph := flow.PlacesOf(sys, thread)
	successors, part, starts := graph.Successors, graph.Parts, heads(graph.Successors)
	looping := func(place int) bool {
		return slices.ContainsFunc(starts, func(head int) bool { return part[head] == part[place] })
	}
	among := func(match func(place int) bool) *ir.Term {
		found := ir.False
		for place := range successors {
			if match(place) {
				found = ir.Or(found, graph.At(place))
			}
		}
		return found
	}
	after := epilogue(successors, looping)
	l := loops{rests: among(func(place int) bool { return slices.Contains(starts, place) || !looping(place) && !after[place] }), closes: map[int]*ir.Term{}}
	l.ending = among(func(place int) bool { return after[place] })
	for _, i := range steps {
		from := graph.Source(sys.Transitions[i])
		if after[from] {
			l.endings = append(l.endings, i)
		}
		if looping(from) {
			l.inLoop = append(l.inLoop, i)
		}
		l.closes[i] = among(func(to int) bool {
			return looping(from) && (slices.Contains(starts, to) || part[to] != part[from])
		})
	}
	return l
}

// epilogue marks the places between a thread's last loop and its end. It passes them at once, out of turn.
func epilogue(successors [][]int, looping func(int) bool) []bool {
	marked, ends := make([]bool, len(successors)), map[int]bool{}
	var endsSoon func(int) bool
	endsSoon = func(at int) bool {
		if _, known := ends[at]; !known {
			ends[at] = !looping(at) && !slices.ContainsFunc(successors[at], func(next int) bool { return !endsSoon(next) })
		}
		return ends[at]
	}
	var mark func(int)
	mark = func(from int) {
		for _, at := range successors[from] {
			if !marked[at] && len(successors[at]) > 0 && endsSoon(at) {
				marked[at] = true
				mark(at)
			}
		}
	}
	for at := range successors {
		if looping(at) {
			mark(at)
		}
	}
	return marked
}

// heads are the places to which a depth-first search comes back. Every cycle has one.
func heads(successors [][]int) []int {
	var found []int
	seen, active := make([]bool, len(successors)), make([]bool, len(successors))
	var visit func(int)
	visit = func(at int) {
		if active[at] {
			found = append(found, at)
		}
		if seen[at] {
			return
		}
		seen[at], active[at] = true, true
		for _, next := range successors[at] {
			visit(next)
		}
		active[at] = false
	}
	for at := range successors {
		visit(at)
	}
	return found
}
