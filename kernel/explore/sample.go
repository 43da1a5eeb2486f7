package explore

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// SampleOptions say which states Sample gives.
type SampleOptions struct {
	Count int
	Seed  uint64
}

// Samples are distinct reachable states, with the constants and functions under which each is
// reached. They are safe for concurrent use.
type Samples struct {
	mu       sync.Mutex
	machine  *machine
	states   [][]value
	complete bool
}

// Sample gives up to Count reachable states, as varied as it can make them, or all if there are
// no more. The same options give the same states. It does not slice the system.
func Sample(ctx context.Context, sys *system.System, options SampleOptions) *Samples {
	const workPerState = 16
	p := compileSystem(sys)
	p.index = p.newIndex(slices.DeleteFunc(slices.Clone(p.transitions), func(t *transition) bool { return t.final }))
	defer context.AfterFunc(ctx, func() { p.stop.Store(true) })()
	b := firstBreadth
	b.cutoffs, b.samples, b.attempts = false, 3, max(options.Count, b.whole)
	g := p.newGraph(b, reductions{}, &crew{jobs: 1}, 0)
	for !g.finished() && g.store.len() <= options.Count && (g.doubt == 0 || g.work < workPerState*options.Count/4) {
		g.advance(chunkWork)
	}
	s := newSampler(p.newRandomMachine(options.Seed), options.Count)
	complete := g.finished() && g.doubt == 0 && g.store.len() <= options.Count && !p.stopped()
	s.takeFrom(g, options.Count/32)
	if !complete {
		s.offerPatterns()
		s.roam()
		s.takeFinds()
	}
	s.takeFrom(g, g.store.len())
	return &Samples{machine: s.machine, states: s.states, complete: complete}
}

// Len is the number of samples.
func (s *Samples) Len() int { return len(s.states) }

// Complete reports whether the samples are all the reachable states.
func (s *Samples) Complete() bool { return s.complete }

// Numbers evaluates a simplified scalar term over slots and constants in every sample. False is 0
// and true is 1. A value is not ok where the term is undefined, or where a float64 cannot hold it exactly.
func (s *Samples) Numbers(t *ir.Term) (values []float64, ok []bool) {
	const exact = 1 << 53
	s.mu.Lock()
	defer s.mu.Unlock()
	values, ok = make([]float64, len(s.states)), make([]bool, len(s.states))
	m := s.machine
	if t.Has(ir.HasInput) || !t.Type.Scalar() {
		return values, ok
	}
	eval := m.compile(t)
	m.grow()
	for i, state := range s.states {
		m.regs, m.undefined = state, false
		m.entered()
		v := eval(m)
		if values[i], ok[i] = float64(v), v >= -exact && v <= exact; v >= boxed {
			values[i], ok[i] = m.heap.rat(v).Float64()
			ok[i] = ok[i] && math.Abs(values[i]) <= exact
		}
		ok[i] = m.settle() && ok[i] && !m.undefined
	}
	return values, ok
}

// Value is the value of a slot or a constant in sample i, or nil if the system has no such variable.
func (s *Samples) Value(i int, v *ir.Var) *ir.Term {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.machine.inState(v) {
		return nil
	}
	return s.machine.toTerm(s.states[i][s.machine.regOf[v]], v.Type)
}
