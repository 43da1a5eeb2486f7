package sample

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/kernel/explore/heap"
)

type sampler struct {
	*explore.Machine
	count  int
	states [][]explore.Value
	kept   map[uint64]bool

	novelty                 novelty
	met                     map[uint64]bool
	finds                   int
	fired                   []int // by transition
	byStep, byConfiguration buckets
}

func newSampler(sys *system.System, m *explore.Machine, count int) *sampler {
	return &sampler{Machine: m, count: count, kept: map[uint64]bool{}, met: map[uint64]bool{}, novelty: newNovelty(m), fired: make([]int, len(sys.Transitions))}
}

func (s *sampler) done() bool { return len(s.states) >= s.count || s.Stopped() }

func (s *sampler) keep(state []explore.Value) {
	if hash := heap.Hash(state); !s.kept[hash] && len(s.states) < s.count {
		s.kept[hash] = true
		s.states = append(s.states, slices.Clone(state))
	}
}

func (s *sampler) takeFrom(states iter.Seq[[]explore.Value], most int) {
	for state := range states {
		if most == 0 || s.done() {
			return
		}
		s.keep(state)
		most--
	}
}

// takeWalks takes walks, most of them from a state found before. Each transition and each configuration
// is as likely to supply that state as any other, so the rare ones get more than their share.
func (s *sampler) takeWalks() {
	const stepsPerState, leg, roomy = 8, 16, 64
	for i, steps := 0, 0; (steps < stepsPerState*s.count || s.finds < s.count) && s.Work < 40*stepsPerState*s.count && steps < 4*stepsPerState*s.count && !s.Stopped(); i++ {
		s.SetSamples([]int{13, 4, 7, 13, 25}[i%5])
		if s.HasLargeLiterals() && i%7 == 6 {
			s.SetSamples(roomy)
		}
		length := leg
		switch fresh := i < len(plainSchedules) || s.Random.IntN(3) == 0 || len(s.byStep.all) == 0; {
		case fresh && !s.RandomStart():
			s.Work += leg
			continue
		case fresh:
			s.note(len(s.fired))
			length = max(leg<<s.Random.IntN(3), 4*s.Threads)
			if s.Random.IntN(8) == 0 {
				length *= 4
			}
		case i%2 == 0:
			s.Load(s.byStep.pick(s.Random))
		default:
			s.Load(s.byConfiguration.pick(s.Random))
		}
		s.SetSamples([]int{4, 7, 4, 13}[i%4]) // each step pays for all that is offered
		steps += 1 + s.walk(newWalker(s.Machine, scheduleOf(s.Random, i)), length)
	}
}

// walk prefers a transition that was never taken, and then keeps the states on both sides of it.
func (s *sampler) walk(w *walker, length int) (steps int) {
	var untried []*explore.Transition
	for ; steps < length; steps++ {
		open := s.Open()
		untried = untried[:0]
		for _, t := range open {
			if s.fired[t.ID] == 0 {
				untried = append(untried, t)
			}
		}
		t := w.choose(untried, false)
		if t == nil {
			t = w.choose(open, false)
			if t == nil {
				break
			}
		}
		s.nudge(t, w.next)
		s.fired[t.ID]++
		if s.fired[t.ID] == 1 {
			s.keep(s.State())
			s.keep(w.next)
		}
		s.Load(w.next)
		s.note(t.ID)
	}
	return steps
}

// nudge now and then moves a chosen number next to one in the state, which may have grown far
// beyond the values that are offered.
func (s *sampler) nudge(t *explore.Transition, next []explore.Value) {
	inputs := t.InputVars()
	if len(inputs) == 0 || len(s.novelty.numbers) == 0 || s.Random.IntN(2) == 0 {
		return
	}
	i, reg := s.Random.IntN(len(inputs)), s.novelty.numbers[s.Random.IntN(len(s.novelty.numbers))]
	if s.StateVars()[reg].Type.Kind != inputs[i].Type.Kind {
		return
	}
	nudged, other := s.CurrentMove(t), make([]explore.Value, len(next))
	nudged.Inputs[i] = s.Add(s.State()[reg], heap.Int(s.Random.IntN(4)-1))
	if s.Fits(nudged.Inputs[i], inputs[i].Type) && s.Allows(nudged) && s.Successor(t, other) {
		copy(next, other)
	}
}

// note files the present state, which a transition led to, if it shows something new, and else by chance.
func (s *sampler) note(transition int) {
	const chance = 4
	hash := heap.Hash(s.State())
	if s.met[hash] {
		return
	}
	s.met[hash] = true
	configuration := s.novelty.configuration(s.State())
	if novel := s.novelty.shows(s.State(), uint64(transition), configuration); novel || len(s.met) < s.count || s.Random.IntN(chance) == 0 {
		state := slices.Clone(s.State())
		s.finds++
		s.byStep.put(uint64(transition), state, novel)
		s.byConfiguration.put(configuration, state, novel)
	}
}

// takeFinds takes a state from each bucket in turn, the novel ones first.
func (s *sampler) takeFinds() {
	all := slices.Concat(s.byStep.all, s.byConfiguration.all)
	for _, bucket := range all {
		bucket.shuffle(s.Random)
	}
	for depth := 0; len(all) > 0 && !s.done(); depth++ {
		all = slices.DeleteFunc(all, func(f *bucket) bool { return depth >= len(f.states) })
		for _, bucket := range all {
			s.keep(bucket.states[depth])
		}
	}
}

// buckets hold states under keys.
type buckets struct {
	byKey map[uint64]*bucket
	all   []*bucket
}

type bucket struct {
	states [][]explore.Value
	novel  int // the first so many showed something new
}

func (s *buckets) put(key uint64, state []explore.Value, novel bool) {
	if s.byKey == nil {
		s.byKey = map[uint64]*bucket{}
	}
	f := s.byKey[key]
	if f == nil {
		f = &bucket{}
		s.byKey[key] = f
		s.all = append(s.all, f)
	}
	f.states = append(f.states, state)
	if novel {
		last := len(f.states) - 1
		f.states[f.novel], f.states[last] = state, f.states[f.novel]
		f.novel++
	}
}

func (s *buckets) pick(random *rand.Rand) []explore.Value {
	states := s.all[random.IntN(len(s.all))].states
	return states[random.IntN(len(states))]
}

func (f *bucket) shuffle(random *rand.Rand) {
	for _, part := range [][][]explore.Value{f.states[:f.novel], f.states[f.novel:]} {
		random.Shuffle(len(part), func(i, j int) { part[i], part[j] = part[j], part[i] })
	}
}
