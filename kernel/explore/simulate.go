package explore

import (
	"errors"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// ErrNoStart says that no initial state was found. There may still be one, among values not tried.
var ErrNoStart = errors.New("found no initial state that satisfies the axioms and the givens")

// A Simulator follows one path, a move at a time. The same seed and the same picks give the same path.
type Simulator struct {
	machine *machine
	path    witness
	offered []move
}

// NewSimulator starts in a random initial state.
func NewSimulator(sys *system.System, seed uint64) (*Simulator, error) {
	m := compileSystem(sys).newRandomMachine(seed)
	for _, samples := range []int{6, 6, 6, 6, 13, 13, 25, 25} {
		if m.breadth.samples = samples; m.randomStart() {
			s := &Simulator{machine: m, path: witness{start: slices.Clone(m.state()), loop: -1}}
			s.offer()
			return s, nil
		}
	}
	return nil, ErrNoStart
}

// offer lists each enabled transition, with a few random draws of its inputs.
func (s *Simulator) offer() {
	const draws = 4
	m := s.machine
	next := make([]value, m.width)
	s.offered = nil
	for _, t := range m.open() {
		first := len(s.offered)
		for i := 0; i < draws && m.enabled(t, 0); i++ {
			mv := m.currentMove(t)
			if m.successor(t, next) && !slices.ContainsFunc(s.offered[first:], func(o move) bool { return slices.Equal(o.inputs, mv.inputs) }) {
				s.offered = append(s.offered, mv)
			}
		}
	}
	slices.SortStableFunc(s.offered, func(a, b move) int { return a.id - b.id })
}

// Moves lists what can happen next, in the order of the system's transitions. A transition with
// inputs appears with a few samples of them. The list is empty after a final transition.
func (s *Simulator) Moves() []system.Move {
	return ir.Map(s.offered, func(mv move) system.Move { return exportMove(mv, s.machine.toTerm) })
}

// Take makes move i of Moves.
func (s *Simulator) Take(i int) {
	m, mv := s.machine, s.offered[i]
	s.path.moves, s.offered = append(s.path.moves, mv), nil
	if !mv.final {
		next := make([]value, m.width)
		m.allows(mv)
		m.successor(mv.transition, next)
		m.load(next)
		s.offer()
	}
}

// Pick draws a number from 0 up to but not including n, for a caller that lets the seed choose.
func (s *Simulator) Pick(n int) int { return s.machine.random.IntN(n) }

// Path is the path so far, for System.Run.
func (s *Simulator) Path() *system.Path { return s.machine.export(&s.path) }
