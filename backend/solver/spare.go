package solver

import (
	"context"
	"sync"
	"time"
)

// A Spare is a solver that starts while its user is busy with other things. Nobody can speak to it before
// it is taken.
type Spare struct {
	command *Command
	options Options
	ready   sync.WaitGroup
	mu      sync.Mutex
	solver  *Solver // nil once it is taken, or if it failed
}

// Prestart starts a solver, which runs until it is closed or the context is done.
func Prestart(ctx context.Context, command *Command, options Options) *Spare {
	const limit = 5 * time.Second
	spare := &Spare{command: command, options: options}
	spare.ready.Go(func() {
		s, err := Start(ctx, command, options)
		if err != nil {
			return
		}
		if _, err := s.Check(limit); err == nil { // the first query sets the solver up
			spare.solver = s
		}
	})
	return spare
}

// Start is the function Start, but gives the spare if it is still there and of that kind. The spare may be nil.
func (s *Spare) Start(ctx context.Context, command *Command, options Options) (*Solver, error) {
	if s != nil && s.command == command && s.options.Cores == options.Cores {
		if solver := s.take(); solver != nil {
			return solver, nil
		}
	}
	return Start(ctx, command, options)
}

func (s *Spare) take() *Solver {
	s.ready.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	solver := s.solver
	s.solver = nil
	return solver
}

// Close stops the solver, unless it has been taken.
func (s *Spare) Close() {
	if solver := s.take(); solver != nil {
		solver.Close()
	}
}
