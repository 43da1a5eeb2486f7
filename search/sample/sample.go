// Package sample walks through a system at random. It gives reachable states to test guesses on, deep
// counterexamples for the concrete search, and single paths for a simulation. No verdict rests on it.
package sample

import (
	"context"
	"math"
	"sync"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
)

// Options say which states States gives.
type Options struct {
	Count int
	Seed  uint64
}

// Samples are distinct reachable states, with the constants and functions under which each is
// reached. They are safe for concurrent use.
type Samples struct {
	mu       sync.Mutex
	machine  *explore.Machine
	states   [][]explore.Value
	places   map[*ir.Var]int // in a state
	complete bool
}

// States gives up to Count reachable states, as varied as it can make them, or all if there are
// no more. The same options give the same states. It does not slice the system.
func States(ctx context.Context, sys *system.System, options Options) *Samples {
	const workPerState = 16
	p := explore.Compile(sys)
	defer p.StopWith(ctx)()
	p.IgnoreFinals()
	nearest, complete := p.Nearest(options.Count, workPerState*options.Count/4)
	s := newSampler(sys, p.NewRandomMachine(options.Seed), options.Count)
	s.takeFrom(nearest, options.Count/32)
	if !complete {
		s.offerPatterns()
		s.takeWalks()
		s.takeFinds()
	}
	s.takeFrom(nearest, math.MaxInt)
	places := map[*ir.Var]int{}
	for at, v := range p.StateVars() {
		places[v] = at
	}
	return &Samples{places: places, machine: s.Machine, states: s.states, complete: complete}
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
	eval := m.Evaluator(t)
	for i, state := range s.states {
		v, defined := eval(state)
		if n, small := v.Small(); small {
			values[i], ok[i] = float64(n), n >= -exact && n <= exact
		} else {
			values[i], ok[i] = m.Rat(v).Float64()
			ok[i] = ok[i] && math.Abs(values[i]) <= exact
		}
		ok[i] = ok[i] && defined
	}
	return values, ok
}

// Value is the value of a slot or a constant in sample i, or nil if the system has no such variable.
func (s *Samples) Value(i int, v *ir.Var) *ir.Term {
	s.mu.Lock()
	defer s.mu.Unlock()
	at, ok := s.places[v]
	if !ok {
		return nil
	}
	return s.machine.ToTerm(s.states[i][at], v.Type)
}
