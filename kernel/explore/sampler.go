package explore

import (
	"math/rand/v2"
	"slices"
)

type sampler struct {
	*machine
	count  int
	states [][]value
	kept   map[uint64]bool

	novelty                 novelty
	met                     map[uint64]bool
	finds                   int
	fired                   []int // by transition
	byStep, byConfiguration shelves
}

func newSampler(m *machine, count int) *sampler {
	return &sampler{machine: m, count: count, kept: map[uint64]bool{}, met: map[uint64]bool{}, novelty: m.newNovelty(), fired: make([]int, len(m.system.Transitions))}
}

func (s *sampler) done() bool { return len(s.states) >= s.count || s.stopped() }

func (s *sampler) keep(state []value) {
	if hash := digest(state); !s.kept[hash] && len(s.states) < s.count {
		s.kept[hash], s.states = true, append(s.states, slices.Clone(state))
	}
}

func (s *sampler) takeFrom(g *graph, n int) {
	for id := 0; id < min(n, g.store.len()) && !s.done(); id++ {
		s.keep(g.stateOf(uint32(id)))
	}
}

// roam takes walks, most of them from a state found before. Each transition and each configuration
// is as likely to supply that state as any other, so the rare ones get more than their share.
func (s *sampler) roam() {
	const stepsPerState, leg, roomy = 8, 16, 64
	for i, steps := 0, 0; (steps < stepsPerState*s.count || s.finds < s.count) && s.work < 40*stepsPerState*s.count && steps < 4*stepsPerState*s.count && !s.stopped(); i++ {
		s.breadth.samples = []int{13, 4, 7, 13, 25}[i%5]
		if len(s.literals) > 0 && i%7 == 6 {
			s.breadth.samples = roomy
		}
		length := leg
		switch fresh := i < len(plainSchedules) || s.random.IntN(3) == 0 || len(s.byStep.all) == 0; {
		case fresh && !s.randomStart():
			s.work += leg
			continue
		case fresh:
			s.note(len(s.fired))
			if length = max(leg<<s.random.IntN(3), 4*s.threads); s.random.IntN(8) == 0 {
				length *= 4
			}
		case i%2 == 0:
			s.load(s.byStep.pick(s.random))
		default:
			s.load(s.byConfiguration.pick(s.random))
		}
		s.breadth.samples = []int{4, 7, 4, 13}[i%4] // each step pays for all that is offered
		steps += 1 + s.walk(newWalker(s.machine, s.schedule(i)), length)
	}
}

// walk prefers a transition that was never taken, and then keeps the states on both sides of it.
func (s *sampler) walk(w *walker, length int) (steps int) {
	var untried []*transition
	for ; steps < length; steps++ {
		open := s.open()
		untried = untried[:0]
		for _, t := range open {
			if s.fired[t.id] == 0 {
				untried = append(untried, t)
			}
		}
		t := w.choose(untried, false)
		if t == nil {
			if t = w.choose(open, false); t == nil {
				break
			}
		}
		s.nudge(t, w.next)
		if s.fired[t.id]++; s.fired[t.id] == 1 {
			s.keep(s.state())
			s.keep(w.next)
		}
		s.load(w.next)
		s.note(t.id)
	}
	return steps
}

// nudge now and then moves a chosen number next to one in the state, which may have grown far
// beyond the values that are offered.
func (s *sampler) nudge(t *transition, next []value) {
	if len(t.choices) == 0 || len(s.novelty.numbers) == 0 || s.random.IntN(2) == 0 {
		return
	}
	i, reg := s.random.IntN(len(t.choices)), s.novelty.numbers[s.random.IntN(len(s.novelty.numbers))]
	if s.vars[reg].Type.Kind != t.choices[i].shape.typ.Kind {
		return
	}
	nudged, other := s.currentMove(t), make([]value, len(next))
	nudged.inputs[i] = s.add(s.regs[reg], value(s.random.IntN(4)-1))
	if s.fits(nudged.inputs[i], t.choices[i].shape) && s.allows(nudged) && s.successor(t, other) {
		copy(next, other)
	}
}

// note files the present state, which a transition led to, if it shows something new, and else by chance.
func (s *sampler) note(transition int) {
	const chance = 4
	hash := digest(s.state())
	if s.met[hash] {
		return
	}
	s.met[hash] = true
	configuration := s.novelty.configuration(s.regs)
	if novel := s.novelty.shows(s.machine, uint64(transition), configuration); novel || len(s.met) < s.count || s.random.IntN(chance) == 0 {
		state := slices.Clone(s.state())
		s.finds++
		s.byStep.put(uint64(transition), state, novel)
		s.byConfiguration.put(configuration, state, novel)
	}
}

// takeFinds takes a state from each shelf in turn, the novel ones first.
func (s *sampler) takeFinds() {
	all := slices.Concat(s.byStep.all, s.byConfiguration.all)
	for _, shelf := range all {
		shelf.shuffle(s.random)
	}
	for depth := 0; len(all) > 0 && !s.done(); depth++ {
		all = slices.DeleteFunc(all, func(f *shelf) bool { return depth >= len(f.states) })
		for _, shelf := range all {
			s.keep(shelf.states[depth])
		}
	}
}

// shelves hold states under keys.
type shelves struct {
	byKey map[uint64]*shelf
	all   []*shelf
}

type shelf struct {
	states [][]value
	novel  int // the first so many showed something new
}

func (s *shelves) put(key uint64, state []value, novel bool) {
	if s.byKey == nil {
		s.byKey = map[uint64]*shelf{}
	}
	f := s.byKey[key]
	if f == nil {
		f = &shelf{}
		s.byKey[key], s.all = f, append(s.all, f)
	}
	if f.states = append(f.states, state); novel {
		last := len(f.states) - 1
		f.states[f.novel], f.states[last] = state, f.states[f.novel]
		f.novel++
	}
}

func (s *shelves) pick(random *rand.Rand) []value {
	states := s.all[random.IntN(len(s.all))].states
	return states[random.IntN(len(states))]
}

func (f *shelf) shuffle(random *rand.Rand) {
	for _, part := range [][][]value{f.states[:f.novel], f.states[f.novel:]} {
		random.Shuffle(len(part), func(i, j int) { part[i], part[j] = part[j], part[i] })
	}
}
