package small

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/parvc/parvc/ir"
)

type compiledMove struct {
	inputs    *chooser
	positions []int
	values    []Func
}

func (x *Instance) compileMove(m *Move) *compiledMove {
	if m.compiled == nil {
		m.compiled = &compiledMove{inputs: x.chooser(m.Inputs, m.Guard)}
		for _, u := range m.Updates {
			m.compiled.positions = append(m.compiled.positions, x.positionOf[u.Slot])
			m.compiled.values = append(m.compiled.values, x.Compile(u.Value))
		}
	}
	return m.compiled
}

// After is the state that a move leads to. The step has the state before it, and then the inputs.
func (x *Instance) After(m *Move, step State) State {
	c, next := x.compileMove(m), slices.Clone(step[:len(x.Vars)])
	for i, position := range c.positions {
		next[position] = c.values[i](step)
	}
	return next
}

func (x *Instance) changes(m *Move, step State) bool {
	c := x.compileMove(m)
	for i, position := range c.positions {
		if c.values[i](step) != step[position] {
			return true
		}
	}
	return false
}

// Samples are distinct states of an instance. The same calls give the same states.
type Samples struct {
	*Instance
	States []State
	// Failing is set once a final transition can be taken from one of the states.
	Failing bool

	seen     map[uint64]bool
	legal    Func // the part of Legal that a step can make false
	random   *rand.Rand
	frontier []State // those whose successors are not yet among the states
	starts   *chooser
	step     State
}

// NewSamples has no states yet.
func (x *Instance) NewSamples() *Samples {
	changing := slices.DeleteFunc(slices.Clone(ir.Conjuncts(x.Legal)), func(t *ir.Term) bool { return !t.Has(ir.HasState) })
	return &Samples{
		Instance: x, legal: x.Compile(ir.And(changing...)), seen: map[uint64]bool{}, random: rand.New(rand.NewPCG(uint64(x.Size), 1)),
		starts: x.chooser(x.Vars, ir.And(x.Legal, x.Init)),
	}
}

// Add takes a state in, and reports whether it is new.
func (s *Samples) Add(state State) bool {
	key := s.key(state)
	if s.seen[key] {
		return false
	}
	s.seen[key] = true
	s.States, s.frontier = append(s.States, state), append(s.frontier, state)
	return true
}

func (s *Samples) key(state State) uint64 {
	hash := uint64(1)
	for _, x := range state {
		hash = Mix(hash, math.Float64bits(x))
	}
	return hash
}

// Mix adds a word to a hash.
func Mix(hash, word uint64) uint64 {
	high, low := bits.Mul64(hash^word, 0x9e3779b97f4a7c15)
	return high ^ low + 1
}

// FitsWindow reports whether the integers of the instance can stay in its window: there is room for all
// to differ, they begin there, and the system names no number outside it.
func (s *Samples) FitsWindow() bool {
	isOutside := func(x float64) bool { return x < -1 || x >= float64(s.Window()) }
	room := s.Window()
	for i, v := range s.Vars {
		if v.Type.Kind != ir.KindInt || v.Type.Hi != nil {
			continue
		}
		room--
		if room == 0 || isOutside(s.States[0][i]) || slices.ContainsFunc(ir.Map(s.classes[v].Numbers, Number), isOutside) {
			return false
		}
	}
	return true
}

// Truncate forgets all but the first n states.
func (s *Samples) Truncate(n int) {
	for _, state := range s.States[n:] {
		delete(s.seen, s.key(state))
	}
	s.frontier = slices.DeleteFunc(s.frontier, func(state State) bool { return !s.seen[s.key(state)] })
	s.States, s.Failing = s.States[:n], false
}

// Steps gives some of the ways to make each move from a state: all, if its inputs have few values.
// The step that it yields is only valid during the call.
func (s *Samples) Steps(from State, yield func(m *Move, step State)) {
	const mostWays, mostTries = 6, 200
	for _, m := range s.Moves {
		s.step = append(append(s.step[:0], from...), make(State, len(m.Inputs))...)
		ways := 0
		s.compileMove(m).inputs.each(s.step, s.random, mostTries, func() bool {
			yield(m, s.step)
			ways++
			return ways < mostWays
		})
	}
}

// successors adds those of a state, and gives them.
func (s *Samples) successors(from State) []State {
	var all []State
	s.Steps(from, func(m *Move, step State) {
		if m.Kind.Final() {
			s.Failing = true
			return
		}
		if !s.changes(m, step) {
			return
		}
		if next := s.After(m, step); s.legal(next) != 0 {
			s.Add(next)
			all = append(all, next)
		}
	})
	return all
}

// start adds a random initial state and gives it, or nil if it finds none.
func (s *Samples) start() State {
	var found State
	state := make(State, len(s.Vars))
	s.starts.each(state, s.random, 20*len(s.Vars)+100, func() bool {
		found = state
		s.Add(state)
		return false
	})
	return found
}

// Grow adds about so many reachable states. It takes turns between walks from the start, which go
// deep, and states whose successors it has not seen, so that it finds all where there are few.
func (s *Samples) Grow(more int) {
	const mostIdle = 12
	goal := len(s.States) + more
	for idle := 0; len(s.States) < goal && !s.Failing && idle < mostIdle; {
		before := len(s.States)
		if start := s.start(); start != nil {
			s.walk(start, goal)
		}
		s.expand(min(goal, len(s.States)+more/16), func() int { return s.random.IntN(len(s.frontier)) })
		idle++
		if len(s.States) > before {
			idle = 0
		}
	}
}

// walk goes on while it finds new states. Of each state's successors it prefers a new one.
func (s *Samples) walk(state State, goal int) {
	longest := 15 * (s.Size + 1) * (1 + s.random.IntN(3))
	for range longest {
		before := len(s.States)
		all := s.successors(state)
		if len(all) == 0 || len(s.States) >= goal {
			return
		}
		if fresh := s.States[before:]; len(fresh) > 0 && s.random.IntN(4) > 0 {
			all = fresh
		}
		state = all[s.random.IntN(len(all))]
	}
}

func (s *Samples) expand(goal int, pick func() int) {
	for len(s.frontier) > 0 && len(s.States) < goal && !s.Failing {
		i, last := pick(), len(s.frontier)-1
		state := s.frontier[i]
		s.frontier[i], s.frontier = s.frontier[last], s.frontier[:last]
		s.successors(state)
	}
}

// Follow adds a state, and about so many of those that it leads to, the nearest first.
func (s *Samples) Follow(state State, more int) {
	first := len(s.States)
	s.Add(state)
	for i := first; i < len(s.States) && len(s.States) < first+more && !s.Failing; i++ {
		s.successors(s.States[i])
	}
}
