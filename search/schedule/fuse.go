package schedule

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/queue"
	"github.com/parvc/parvc/vcgen"
)

const mostBlocks = 1000

// A fusion is a system whose transitions are the ways from one stop of another to the next. Where
// branches run in lockstep, their invariants are simple at the stops and follow from those between.
type fusion struct {
	graph  *vcgen.Proof
	ways   [][]way // by node
	stop   []bool
	blocks []*system.Transition

	counter *ir.Var          // takes the place of all the others; 0 before the start
	places  map[int]*ir.Term // its value at each stop
}

// A way is a step from a node. It leads to no node if it is final.
type way struct {
	*vcgen.Step
	to    int
	taken *ir.Term
}

// fuse stops where a formula over the counters holds, and wherever else it must. Without loops it goes
// straight to the end if it can. It gives nil if there are too many ways.
func fuse(graph *vcgen.Proof, level *ir.Term) *fusion {
	ways := waysOf(graph)
	if !hasLoop(graph) {
		if f := fuseAt(graph, ways, ir.False); f != nil {
			return f
		}
	}
	return fuseAt(graph, ways, level)
}

func waysOf(graph *vcgen.Proof) [][]way {
	targets := map[vcgen.Edge][]int{}
	for _, e := range graph.Edges {
		if progresses(graph.System.Transitions[e.Transition]) {
			exit := vcgen.Edge{From: e.From, Transition: e.Transition}
			targets[exit] = append(targets[exit], e.To)
		}
	}
	ways, table := make([][]way, len(graph.Nodes)), vcgen.NewTable(graph.System)
	for i, n := range graph.Nodes {
		for _, step := range table.From(n.Fixed) {
			if step.Kind.Final() {
				ways[i] = append(ways[i], way{step, -1, step.Enabled})
			}
			for _, to := range targets[vcgen.Edge{From: i, Transition: step.Index}] {
				ways[i] = append(ways[i], way{step, to, ir.And(step.Enabled, step.Reaches(graph.Nodes[to].Fixed))})
			}
		}
	}
	return ways
}

func fuseAt(graph *vcgen.Proof, ways [][]way, level *ir.Term) *fusion {
	f, sys := &fusion{graph: graph, ways: ways, stop: make([]bool, len(ways))}, graph.System
	for i, n := range graph.Nodes {
		f.stop[i] = n.Under(level) == ir.True || slices.ContainsFunc(ways[i], func(w way) bool { return len(w.Inputs) > 0 })
	}
	f.breakCycles()
	f.number()
	from := func(guard *ir.Term) *system.Transition { return &system.Transition{Guard: guard, Blocked: ir.False} }
	placing := ir.And(slices.DeleteFunc(slices.Clone(ir.Conjuncts(sys.Init)), f.ignoresCounters)...)
	queues := queue.Of(sys)
	for i, n := range graph.Nodes {
		if n.Initial {
			f.arrive(i, from(ir.And(f.at(ir.Number(0)), n.Under(placing))), ir.Bindings{})
		}
		if f.stop[i] {
			known := len(f.blocks)
			f.extend(i, from(f.at(f.places[i])), ir.Bindings{})
			same := equals(n.Invariant)
			for _, block := range f.blocks[known:] {
				queues.Forward(block, same)
			}
		}
	}
	if len(f.blocks) > mostBlocks {
		return nil
	}
	return f
}

// equals solves the equations of an invariant, each for one variable.
func equals(invariant *ir.Term) *ir.Rewriter {
	solved := ir.Bindings{}
	for _, c := range ir.Conjuncts(invariant) {
		c = ir.Substitute(c, solved)
		for _, v := range ir.FreeVars(c) {
			if value := ir.Solve(c, v.Term()); value != nil && v.Type.Sort() == ir.Int {
				for other, old := range solved {
					solved[other] = ir.Substitute(old, ir.Bindings{v.Term(): value})
				}
				solved[v.Term()] = value
				break
			}
		}
	}
	return solved.Rewriter()
}

func (f *fusion) breakCycles() {
	successors := make([][]int, len(f.ways))
	for i, ways := range f.ways {
		for _, w := range ways {
			if w.to >= 0 && !f.stop[w.to] {
				successors[i] = append(successors[i], w.to)
			}
		}
	}
	for _, head := range heads(successors) {
		f.stop[head] = true
	}
}

// extend finishes, in every way, a block that has come to a node with some values.
func (f *fusion) extend(node int, block *system.Transition, values ir.Bindings) {
	now := values.Rewriter()
	for _, w := range f.ways[node] {
		longer := *w.Transition
		longer.Guard, longer.Inputs = ir.And(block.Guard, now.Apply(w.taken)), slices.Concat(block.Inputs, w.Inputs)
		if len(f.blocks) > mostBlocks || !ir.Plausible(longer.Guard) {
			continue
		}
		longer.Thread, longer.Pending, longer.After, longer.Updates = nil, nil, nil, nil
		if w.to < 0 {
			f.blocks = append(f.blocks, &longer)
			continue
		}
		next := maps.Clone(values)
		for _, u := range w.Updates {
			next[u.Slot.Term()] = now.Apply(w.After(u.Slot.Term()))
		}
		f.arrive(w.to, &longer, next)
	}
}

// arrive ends a block if the node is a stop, and else extends it.
func (f *fusion) arrive(node int, block *system.Transition, values ir.Bindings) {
	if !f.stop[node] {
		f.extend(node, block, values)
		return
	}
	for _, slot := range f.data() {
		if value := values[slot.Term()]; value != nil && value != slot.Term() {
			block.Updates = append(block.Updates, system.Update{Slot: slot, Value: value})
		}
	}
	block.Updates = append(block.Updates, system.Update{Slot: f.counter, Value: f.places[node]})
	f.blocks = append(f.blocks, block)
}

func (f *fusion) number() {
	f.places = map[int]*ir.Term{}
	for node, stops := range f.stop {
		if stops {
			f.places[node] = ir.Number(int64(len(f.places) + 1))
		}
	}
	f.counter = ir.NewVar("stop", ir.Range(ir.Number(0), ir.Number(int64(len(f.places)))), ir.Slot)
}

func (f *fusion) at(place *ir.Term) *ir.Term { return ir.Eq(f.counter.Term(), place) }

func (f *fusion) isCounter(v *ir.Var) bool {
	return slices.ContainsFunc(f.graph.System.Threads, func(t *system.Thread) bool { return t.Counter == v })
}

func (f *fusion) ignoresCounters(t *ir.Term) bool {
	return !slices.ContainsFunc(ir.FreeVars(t), f.isCounter)
}

func (f *fusion) data() []*ir.Var {
	return slices.DeleteFunc(slices.Clone(f.graph.System.Slots), f.isCounter)
}

// system has one thread, whose locations are the start and the stops.
func (f *fusion) system() *system.System {
	whole := f.graph.System
	thread := &system.Thread{Counter: f.counter, Own: []*ir.Var{f.counter}, Active: ir.True}
	thread.Locations = slices.Repeat([]system.Location{{Waits: ir.False}}, len(f.places)+1)
	fused := &system.System{
		Constants: whole.Constants, Axioms: whole.Axioms, Facts: whole.Facts, Slots: append(f.data(), f.counter),
		Init: f.at(ir.Number(0)), Transitions: f.blocks, Threads: []*system.Thread{thread},
	}
	for _, t := range whole.Threads {
		fused.Threads = append(fused.Threads, &system.Thread{Own: slices.DeleteFunc(slices.Clone(t.Own), f.isCounter), Active: ir.True})
	}
	for _, c := range ir.Conjuncts(whole.Init) {
		if f.ignoresCounters(c) {
			fused.Init = ir.And(fused.Init, c)
		}
	}
	for _, hint := range whole.Invariants {
		if f.ignoresCounters(hint.Term) {
			fused.Invariants = append(fused.Invariants, hint)
		}
	}
	return fused
}

// spread turns an invariant of the fused system into a proof of the whole. Between the stops it has
// weakest preconditions. Each node keeps the invariant of the skeleton too.
func (f *fusion) spread(invariant *ir.Term) *vcgen.Proof {
	proof := *f.graph
	proof.Nodes = slices.Clone(proof.Nodes)
	done := make([]bool, len(proof.Nodes))
	var at func(node int) *ir.Term
	at = func(node int) *ir.Term {
		n := &proof.Nodes[node]
		switch {
		case done[node]:
		case f.stop[node]:
			n.Invariant = ir.Substitute(invariant, ir.Bindings{f.counter.Term(): f.places[node]})
		default:
			n.Invariant = ir.And(ir.Map(f.ways[node], func(w way) *ir.Term {
				if w.to < 0 {
					return ir.Not(w.taken)
				}
				return ir.Implies(w.taken, w.After(at(w.to)))
			})...)
		}
		done[node] = true
		return n.Invariant
	}
	for node := range proof.Nodes {
		at(node)
	}
	for node, n := range f.graph.Nodes {
		proof.Nodes[node].Invariant = ir.And(n.Invariant, proof.Nodes[node].Invariant)
	}
	return &proof
}
