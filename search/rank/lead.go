package rank

import (
	"iter"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

const (
	walks        = 4
	longestWalk  = 400
	leadsPerWalk = 2
	lookBack     = 8   // earlier visits to a node from which a loop is tried
	mostBits     = 256 // of a number on a walk
)

// A lead is transitions that lead into a component that could not be cut, and then fairly round it.
type lead struct{ stem, loop []int }

// A place is where a walk has got to, in terms of the first state and of the inputs so far.
type place struct {
	node      *node
	values    ir.Bindings
	condition *ir.Term
	via       *arc
	served    []bool // by that step
}

// A walker executes the graph symbolically. It heads for the component, and within that for the mark
// that has waited longest.
type walker struct {
	*asker
	stuck     *component
	inside    map[*arc]bool
	random    *rand.Rand
	anywhere  *node
	distances map[int]map[*node]int // to a step that may serve a mark, or for never to the component
}

// leads are loops in the component that come back to their control state and can be gone round again.
func (k *cutter) leads() iter.Seq[lead] {
	w := &walker{asker: k.asker, stuck: k.stuck, inside: map[*arc]bool{}, random: rand.New(rand.NewPCG(1, 1)), //nolint:gosec // the same on every run
		anywhere: &node{Node: vcgen.Node{Invariant: ir.True}}, distances: map[int]map[*node]int{}}
	for _, a := range k.stuck.arcs {
		w.inside[a] = true
	}
	starts := slices.DeleteFunc(slices.Clone(k.graph.nodes), func(n *node) bool {
		_, leads := w.distance(never)[n]
		return n.gone || !n.Initial || !leads
	})
	return func(yield func(lead) bool) {
		for i := 0; i < walks && len(starts) > 0 && k.ctx.Err() == nil; i++ {
			if !w.walk(starts[w.random.IntN(len(starts))], yield) {
				return
			}
		}
	}
}

// walk reports whether more leads are wanted.
func (w *walker) walk(start *node, yield func(lead) bool) bool {
	first := place{node: start, values: ir.Bindings{}, condition: ir.And(w.system.Init, start.Configuration(), start.Invariant)}
	known := ir.Assuming(first.condition)
	for _, slot := range w.system.Slots {
		first.values[slot.Term()] = known.Apply(slot.Term())
	}
	trail, lastServed := []place{first}, w.neverServed()
	for offered, quiet := 0, 0; len(trail) < longestWalk && offered < leadsPerWalk && w.err == nil; {
		aim := never
		if _, arrived := w.stuck.index[trail[len(trail)-1].node]; arrived && slices.ContainsFunc(lastServed, func(depth int) bool { return depth != notOwed }) {
			aim = slices.Index(lastServed, slices.Min(lastServed))
		}
		next, ok := w.advance(trail[len(trail)-1], aim)
		if !ok {
			break
		}
		for mark, served := range next.served {
			if served {
				lastServed[mark] = max(lastServed[mark], len(trail))
			}
		}
		trail = append(trail, next)
		if from := w.loopStart(trail, slices.Min(append(slices.Clip(lastServed), len(trail)-1))); from >= quiet {
			steps := ir.Map(trail[1:], func(p place) int { return p.via.step.Index })
			if !yield(lead{steps[:from], steps[from:]}) {
				return false
			}
			offered, quiet = offered+1, len(trail)
		}
	}
	return true
}

// notOwed is the depth of the last service of a mark that the walk does not aim at.
const notOwed = math.MaxInt

// neverServed gives depth 0 to each mark that a loop through all of the component owes.
func (w *walker) neverServed() []int {
	depths, servable := make([]int, len(w.system.Marks)), make([]*ir.Term, len(w.system.Marks))
	for mark := range servable {
		servable[mark] = ir.Truth(slices.ContainsFunc(w.stuck.arcs, func(a *arc) bool { return ir.Plausible(a.from.simplify(a.can(a.step.Serves(mark)).formula)) }))
	}
	for mark := range depths {
		if w.system.Owes(mark, servable) == ir.False {
			depths[mark] = notOwed
		}
	}
	return depths
}

// loopStart is a depth, before the given one, from which the rest of the trail can be repeated, or -1.
func (w *walker) loopStart(trail []place, before int) int {
	last := trail[len(trail)-1]
	for from, tried := before-1, 0; from >= 0 && tried < lookBack; from-- {
		if trail[from].node != last.node || !w.sameControl(trail[from], last) {
			continue
		}
		tried++
		again, possible := last, true
		for _, p := range slices.Repeat(trail[from+1:], 2) {
			again, possible = w.take(again, p.via)
			if !possible {
				break
			}
		}
		if possible && w.feasible(again) {
			return from
		}
	}
	return -1
}

func (w *walker) sameControl(p, q place) bool {
	return !slices.ContainsFunc(w.system.Slots, func(slot *ir.Var) bool {
		_, finite := slot.Type.Count()
		return finite && ir.Eq(p.values[slot.Term()], q.values[slot.Term()]) == ir.False
	})
}

func (w *walker) feasible(p place) bool { return w.some([]question{{w.anywhere, p.condition}}) }

// advance takes the possible step that comes nearest to an aim. In the component it stays there.
func (w *walker) advance(from place, aim int) (place, bool) {
	distance := w.distance(aim)
	_, arrived := w.stuck.index[from.node]
	arcs := slices.DeleteFunc(slices.Clone(from.node.out), func(a *arc) bool {
		_, leads := w.distance(never)[a.to]
		return a.gone() || !leads || arrived && !w.inside[a]
	})
	cost := map[*arc]int{}
	for _, a := range arcs {
		cost[a] = w.random.IntN(3)
		if aim == never || a.step.Serves(aim) == ir.False {
			cost[a] += 2 * (1 + distance[a.to])
		}
	}
	slices.SortStableFunc(arcs, func(a, b *arc) int { return cost[a] - cost[b] })
	for _, a := range arcs {
		if next, ok := w.take(from, a); ok && (next.condition == from.condition || w.feasible(next)) {
			return next, true
		}
	}
	return place{}, false
}

// take reports false if the simplifier sees that the step cannot be taken, or its numbers grow wild.
func (w *walker) take(from place, a *arc) (place, bool) {
	now := maps.Clone(from.values)
	for _, input := range a.step.Inputs {
		now[input.Term()] = ir.NewVar(input.Name, input.Type, ir.Input).Term()
	}
	here := now.Rewriter()
	taken := here.Apply(ir.And(a.taken(), a.step.Reaches(a.to.Fixed)))
	next := place{node: a.to, values: maps.Clone(from.values), condition: ir.And(from.condition, taken), via: a}
	known := ir.Assuming(taken)
	for _, u := range a.step.Updates {
		value := known.Apply(here.Apply(u.Value))
		next.values[u.Slot.Term()] = value
		if value.Op == ir.OpLit && value.Num.Num().BitLen()+value.Num.Denom().BitLen() > mostBits {
			return next, false
		}
	}
	for _, f := range a.to.Fixed {
		next.values[f.Slot.Term()] = f.Value
	}
	for mark := range w.system.Marks {
		next.served = append(next.served, a.from.simplify(a.step.Serves(mark)) == ir.True || known.Apply(here.Apply(a.step.Serves(mark))) == ir.True)
	}
	return next, next.condition != ir.False && !slices.ContainsFunc(a.step.Updates, func(u system.Update) bool { return vcgen.Nonlinear(next.values[u.Slot.Term()]) })
}

// distance counts the steps from each node to the component or, within that, to a step that may serve a mark.
func (w *walker) distance(aim int) map[*node]int {
	if w.distances[aim] != nil {
		return w.distances[aim]
	}
	distance := map[*node]int{}
	var queue []*node
	reach := func(n *node, steps int) {
		if _, seen := distance[n]; !seen {
			distance[n], queue = steps, append(queue, n)
		}
	}
	for _, a := range w.stuck.arcs {
		if aim == never || a.step.Serves(aim) != ir.False {
			reach(a.from, 0)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, a := range queue[0].in {
			if !a.gone() && (aim == never || w.inside[a]) {
				reach(a.from, distance[queue[0]]+1)
			}
		}
	}
	w.distances[aim] = distance
	return distance
}
