package rank

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A move is what an arc does to the place, with a bound on how much it raises a candidate.
type move struct {
	from, to int
	weight   int64
}

func uniform(c *component, f *ir.Term) ranking {
	r := ranking{}
	for _, n := range c.nodes {
		r[n] = f
	}
	return r
}

// rankings are the ranks made of a candidate that no arc raises: the candidate itself, the candidate
// with an offset for each node, and with one for each location of a thread that the nodes leave open.
func (k *cutter) rankings(c *component, f *ir.Term, weights []int64) iter.Seq[ranking] {
	return func(yield func(ranking) bool) {
		if f.Op != ir.OpLit && slices.Max(weights) <= 0 && !yield(uniform(c, f)) {
			return
		}
		moves := make([]move, len(c.arcs))
		for i, a := range c.arcs {
			moves[i] = move{c.index[a.from], c.index[a.to], weights[i]}
		}
		if scale, offsets := spread(len(c.nodes), moves); offsets != nil {
			r := ranking{}
			for i, n := range c.nodes {
				r[n] = ir.Add(ir.Mul(ir.Number(scale), f), ir.Number(offsets[i]))
			}
			if !yield(r) {
				return
			}
		}
		for _, counter := range k.openCounters(c, f) {
			if rank := byLocation(c, counter, f, weights); rank != nil && !yield(uniform(c, rank)) {
				return
			}
		}
	}
}

// spread finds offsets such that no move raises scale*f + offset, and each lowers it that lies only
// on cycles which lower f. That lets a guard anywhere on such a cycle bound the rank. The offsets
// are nil if a cycle raises f, or none lowers it.
func spread(places int, moves []move) (scale int64, offsets []int64) {
	level := potentials(places, moves)
	if level == nil {
		return 0, nil
	}
	tight := slices.DeleteFunc(slices.Clone(moves), func(m move) bool { return level[m.from] != level[m.to]+m.weight })
	successors := make([][]int, places)
	for _, m := range tight {
		successors[m.from] = append(successors[m.from], m.to)
	}
	part, falling := system.Components(successors), len(tight) < len(moves)
	for i, m := range tight {
		tight[i].weight = 0
		if part[m.from] != part[m.to] {
			tight[i].weight, falling = 1, true
		}
	}
	if !falling {
		return 0, nil
	}
	offsets = potentials(places, tight)
	scale = slices.Max(offsets) + 1
	for i := range offsets {
		offsets[i] += scale * (level[i] + 1) // a guard may bound f only by -1
	}
	return scale, offsets
}

// potentials are the least numbers from 0 with level[from] >= level[to] + weight, or nil if there are none.
func potentials(places int, moves []move) []int64 {
	level := make([]int64, places)
	for range places + 1 {
		raised := false
		for _, m := range slices.Backward(moves) {
			if needed := level[m.to] + m.weight; level[m.from] < needed {
				level[m.from], raised = needed, true
			}
		}
		if !raised {
			return level
		}
	}
	return nil
}

func (k *cutter) isCounter(slot *ir.Var) bool {
	return slices.ContainsFunc(k.system.Threads, func(t *system.Thread) bool { return t.Counter == slot })
}

// openCounters are the program counters that the component does not fix, of the threads that change f.
func (k *cutter) openCounters(c *component, f *ir.Term) []*ir.Var {
	var counters []*ir.Var
	for _, a := range c.arcs {
		if f.Op != ir.OpLit && a.change(f) == ir.Number(0) {
			continue
		}
		for _, u := range a.step.Updates {
			if a.step.Before(u.Slot.Term()).Op != ir.OpLit && !slices.Contains(counters, u.Slot) && k.isCounter(u.Slot) {
				counters = append(counters, u.Slot)
			}
		}
	}
	return counters
}

// byLocation is a candidate with an offset that depends on a program counter, or nil.
func byLocation(c *component, counter *ir.Var, f *ir.Term, weights []int64) *ir.Term {
	count, _ := counter.Type.Count()
	var moves []move
	for i, a := range c.arcs {
		next := a.step.After(counter.Term())
		if next == counter.Term() {
			moves = append(moves, move{0, 0, weights[i]})
			continue
		}
		for from := range count {
			here := ir.And(ir.Eq(a.step.Before(counter.Term()), counter.Type.Value(from)), a.taken(), a.left)
			for to := 0; to < count && here != ir.False; to++ {
				if ir.Plausible(ir.And(here, ir.Eq(next, counter.Type.Value(to)))) {
					moves = append(moves, move{from, to, weights[i]})
				}
			}
		}
	}
	scale, offsets := spread(count, moves)
	if offsets == nil {
		return nil
	}
	offset := ir.Number(offsets[0])
	for at := 1; at < count; at++ {
		offset = ir.Ite(ir.Eq(counter.Term(), counter.Type.Value(at)), ir.Number(offsets[at]), offset)
	}
	return ir.Add(ir.Mul(ir.Number(scale), f), offset)
}
