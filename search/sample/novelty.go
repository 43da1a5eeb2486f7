package sample

import (
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// novelty remembers, for each configuration, the small values that the registers have had and the
// ways in which pairs of numbers have compared. Where configurations are too many to recur, the
// transition just taken stands in for them.
type novelty struct {
	counters, scalars, numbers []int // registers
	seen                       []bool
}

func newNovelty(m *explore.Machine) novelty {
	const size, mostScalars, mostNumbers = 1 << 18, 48, 14
	n := novelty{seen: make([]bool, size)}
	for reg, v := range m.StateVars() {
		_, finite := v.Type.Count()
		switch {
		case m.IsCounter(v):
			n.counters = append(n.counters, reg)
		case !v.Type.Scalar() || m.Interprets(v):
			continue
		case v.Type.Numeric() && !finite && len(n.numbers) < mostNumbers:
			n.numbers = append(n.numbers, reg)
		}
		if len(n.scalars) < mostScalars {
			n.scalars = append(n.scalars, reg)
		}
	}
	return n
}

func (n *novelty) configuration(regs []explore.Value) (hash uint64) {
	for _, reg := range n.counters {
		hash = heap.Mix(hash, uint64(regs[reg].Word()))
	}
	return hash
}

func (n *novelty) shows(state []explore.Value, transition, configuration uint64) (news bool) {
	const fewThreads, reach = 4, 3
	context := configuration
	if len(n.counters) > fewThreads {
		context = transition
	}
	see := func(what int, v int64) {
		at := heap.Mix(heap.Mix(context, uint64(what)), uint64(max(-reach, min(v, reach)))) >> 8 % uint64(len(n.seen))
		news = news || !n.seen[at]
		n.seen[at] = true
	}
	for _, reg := range n.scalars {
		if v, small := state[reg].Small(); small {
			see(reg, v)
		}
	}
	for i, x := range n.numbers {
		a, aSmall := state[x].Small()
		for _, y := range n.numbers[:i] {
			if b, bSmall := state[y].Small(); aSmall && bSmall {
				see((x+1)*len(state)+y, a-b)
			}
		}
	}
	return news
}
