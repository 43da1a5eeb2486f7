// Package simulate follows one run of a theorem's givens, chosen by a seed or by the user. A
// theorem comes in and a trace.Run goes out. The goal has no say in which steps are offered; the
// reference evaluator judges the run against it afterwards.
package simulate

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/sample"
)

// A Simulation is a run in the making.
type Simulation struct {
	system    *system.System
	seed      uint64
	simulator *sample.Simulator
	picks     []int // enough to make the same run again
}

// byChance is the pick that leaves the choice to the seed.
const byChance = -1

// mostSilentMoves bounds the rounds of a loop that takes no step, which need not end.
const mostSilentMoves = 100_000

// Start begins in an initial state that the seed chooses.
func Start(ctx context.Context, file *ir.File, theorem *ir.Theorem, seed uint64) (*Simulation, error) {
	// Every run of the givens is a counterexample to `false`, so none is pruned.
	aimless := *theorem
	aimless.Goal.Term = ir.False
	sys, err := lower.Theorem(ctx, file, &aimless, lower.Options{Whole: true})
	if err != nil {
		return nil, err
	}
	s := &Simulation{system: sys, seed: seed}
	return s, s.replay(nil)
}

func (s *Simulation) replay(picks []int) (err error) {
	if s.simulator, err = sample.NewSimulator(s.system, s.seed); err != nil {
		return err
	}
	s.picks = nil
	for _, pick := range picks {
		s.take(pick)
	}
	return nil
}

func (s *Simulation) transition(m system.Move) *system.Transition {
	return s.system.Transitions[m.Transition]
}

func (s *Simulation) take(pick int) *system.Transition {
	s.picks = append(s.picks, pick)
	moves := s.simulator.Moves()
	if pick == byChance {
		pick = s.simulator.Pick(len(moves))
	}
	taken := s.transition(moves[pick])
	s.simulator.Take(pick)
	return taken
}

// Wander takes up to a number of steps at random. It stops early where the run ends, fails a
// check, or can only stay blocked.
func (s *Simulation) Wander(steps int) {
	for silent := 0; steps > 0 && silent < mostSilentMoves && len(s.simulator.Moves()) > 0; {
		stuck := s.stuck()
		if s.take(byChance).Kind == system.Silent {
			silent++
		} else {
			steps, silent = steps-1, 0
		}
		if stuck {
			return
		}
	}
}

// stuck reports whether all that can happen is a blocked step that changes nothing.
func (s *Simulation) stuck() bool {
	return !slices.ContainsFunc(s.simulator.Moves(), func(m system.Move) bool {
		t := s.transition(m)
		return t.Blocked != ir.True || len(t.Updates) > 0
	})
}

// Run is the run so far.
func (s *Simulation) Run() (*trace.Run, error) { return s.system.Run(s.simulator.Path()) }

// previews gives, for each move that is open now, the run that it would make.
func (s *Simulation) previews() ([]*trace.Run, error) {
	var runs []*trace.Run
	for _, move := range s.simulator.Moves() {
		path := *s.simulator.Path()
		path.Moves = append(slices.Clone(path.Moves), move)
		run, err := s.system.Run(&path)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	return runs, nil
}
