package explore

import (
	"context"
	"math"
	"slices"
	"sync"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/system"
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
	s := sampler{machine: p.newRandomMachine(options.Seed), count: options.Count, seen: map[uint64]bool{}, places: map[[2]location]bool{}}
	complete := g.finished() && g.doubt == 0 && g.store.len() <= options.Count && !p.stopped()
	s.takeFrom(g, options.Count/8)
	for i := 0; !complete && !s.done() && s.work < 2*workPerState*options.Count; i++ {
		s.walk(i)
	}
	s.takeFrom(g, g.store.len())
	return &Samples{machine: s.machine, states: s.states, complete: complete}
}

type sampler struct {
	*machine
	count  int
	states [][]value
	seen   map[uint64]bool
	places map[[2]location]bool // the pairs of locations that the states show
}

type location struct{ thread, at int32 }

func (s *sampler) done() bool { return len(s.states) >= s.count || s.stopped() }

func (s *sampler) keep(state []value) {
	if hash := digest(state); !s.seen[hash] && len(s.states) < s.count {
		s.seen[hash], s.states = true, append(s.states, slices.Clone(state))
	}
}

func (s *sampler) takeFrom(g *graph, n int) {
	for id := 0; id < min(n, g.store.len()) && !s.done(); id++ {
		s.keep(g.stateOf(uint32(id)))
	}
}

// walk keeps its first and last state, those with a new pair of locations, and fewer and fewer of the others.
func (s *sampler) walk(i int) {
	const dense = 6
	s.breadth.samples = []int{13, 4, 7, 13, 25}[i%5]
	if s.work++; !s.randomStart() {
		return
	}
	w := newWalker(s.machine, s.schedule(i))
	length := max(24<<(i%4), 4*s.threads) << (2 * truth(i%7 < 2))
	s.keep(s.state())
	for step := 0; step < length && !s.done(); step++ {
		t := w.choose(s.open(), false)
		if t == nil {
			break
		}
		s.load(w.next)
		if s.showsNewPlaces(t.thread) || s.random.IntN(dense+step/2) < dense/2 {
			s.keep(s.state())
		}
	}
	s.keep(s.state())
}

func (s *sampler) showsNewPlaces(mover int) bool {
	const nearby = 8
	threads, news := s.system.Threads, false
	place := func(thread int) location {
		if thread == len(threads) || threads[thread].Counter == nil {
			return location{}
		}
		return location{int32(thread), int32(s.regs[s.regOf[threads[thread].Counter]])}
	}
	here := place(mover)
	for i := range min(len(threads), nearby) {
		pair := [2]location{here, place((mover + i) % len(threads))}
		if !s.places[pair] {
			s.places[pair], news = true, true
		}
	}
	return news && (len(threads) <= nearby || s.random.IntN(len(threads)) < nearby)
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
