package sample

import (
	"errors"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
)

// ErrNoStart says that no initial state was found. There may still be one, among values not tried.
var ErrNoStart = errors.New("found no initial state that satisfies the axioms and the givens")

// A Simulator follows one path, a move at a time. The same seed and the same picks give the same path.
type Simulator struct {
	machine *explore.Machine
	path    explore.Trail
	offered []explore.Move
}

// NewSimulator starts in a random initial state.
func NewSimulator(sys *system.System, seed uint64) (*Simulator, error) {
	m := explore.Compile(sys).NewRandomMachine(seed)
	for _, samples := range []int{6, 6, 6, 6, 13, 13, 25, 25} {
		m.SetSamples(samples)
		if m.RandomStart() {
			s := &Simulator{machine: m, path: explore.Trail{Start: slices.Clone(m.State()), Loop: -1}}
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
	next := make([]explore.Value, len(m.State()))
	s.offered = nil
	for _, t := range m.Open() {
		first := len(s.offered)
		for i := 0; i < draws && m.Enabled(t, 0); i++ {
			mv := m.CurrentMove(t)
			if m.Successor(t, next) && !slices.ContainsFunc(s.offered[first:], func(o explore.Move) bool { return slices.Equal(o.Inputs, mv.Inputs) }) {
				s.offered = append(s.offered, mv)
			}
		}
	}
	slices.SortStableFunc(s.offered, func(a, b explore.Move) int { return a.ID - b.ID })
}

// Moves lists what can happen next, in the order of the system's transitions. A transition with
// inputs appears with a few samples of them. The list is empty after a final transition.
func (s *Simulator) Moves() []system.Move {
	return ir.Map(s.offered, s.machine.ExportMove)
}

// Take makes move i of Moves.
func (s *Simulator) Take(i int) {
	m, mv := s.machine, s.offered[i]
	s.path.Moves = append(s.path.Moves, mv)
	s.offered = nil
	if !mv.Final {
		next := make([]explore.Value, len(m.State()))
		m.Allows(mv)
		m.Successor(mv.Transition, next)
		m.Load(next)
		s.offer()
	}
}

// Pick draws a number from 0 up to but not including n, for a caller that lets the seed choose.
func (s *Simulator) Pick(n int) int { return s.machine.Random.IntN(n) }

// Path is the path so far, for System.Run.
func (s *Simulator) Path() *system.Path { return s.machine.Export(&s.path) }
