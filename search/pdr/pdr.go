// Package pdr learns clauses by property-directed reachability. It takes a transition system with an invariant
// that is not enough, and gives a stronger one that rules out every final transition. Nothing that it gives is trusted.
//
// A clause is made only of literals from the weakest preconditions of those transitions. So it needs no
// samples, and may be far longer than one that is guessed.
package pdr

import (
	"context"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

// A frame has cubes that no state meets within as many steps as its level.
type frame struct {
	on    *ir.Term // the switch for their negations
	cubes []cube
}

type search struct {
	*stepper
	frames []*frame // the first is the initial states
}

// Search gives nil if a final transition can be reached, or if the solver cannot decide a query.
// Its errors are the context's, solver.ErrMemory and a *solver.Fault.
func Search(ctx context.Context, sys *system.System, known *ir.Term, options oracle.Options) (*vcgen.Proof, error) {
	const patience = time.Second
	if slices.ContainsFunc(sys.Transitions, isHard) {
		return nil, nil
	}
	o, err := oracle.Start(ctx, sys, options, patience)
	if err != nil {
		return nil, err
	}
	defer o.Close()
	o.Assume(known)
	s := &search{stepper: newStepper(o, sys)}
	s.frames = []*frame{{on: s.start}, {on: proposition()}}
	for s.clearLastFrame() {
		s.frames = append(s.frames, &frame{on: proposition()})
		if inductive, found := s.propagate(); found {
			return vcgen.Single(sys, ir.And(known, inductive)), nil
		}
	}
	return nil, o.Err()
}

// within are the switches that hold of all states within some steps.
func (s *search) within(steps int) []*ir.Term {
	if steps == 0 {
		return []*ir.Term{s.start}
	}
	return ir.Map(s.frames[steps:], func(f *frame) *ir.Term { return f.on })
}

// clearLastFrame reports whether it could rule out the final transitions there.
func (s *search) clearLastFrame() bool {
	last := len(s.frames) - 1
	for {
		if answer := s.Check(append(s.within(last), s.ends)...); answer != solver.Sat {
			return answer == solver.Unsat
		}
		if !s.block(s.cubeOf(s.cause(s.finals, ir.True)), last) {
			return false
		}
	}
}

// block rules a cube out of a frame, after all that leads into it. It reports whether it could.
func (s *search) block(c cube, level int) bool {
	if level == 0 || s.isInitial(c) {
		return false
	}
	for {
		answer, before := s.predecessor(c, s.within(level-1))
		if answer == solver.Unsat {
			break
		}
		if !s.block(before, level-1) {
			return false
		}
	}
	c = s.generalise(c, level)
	for level+1 < len(s.frames) && s.excluded(c, s.within(level)) != nil {
		level++
	}
	s.add(c, level)
	return true
}

// generalise drops each literal without which a cube still stays out of a frame.
func (s *search) generalise(c cube, level int) cube {
	c, _ = s.narrowed(c, level)
	for _, l := range slices.Clone(c) {
		if i := slices.Index(c, l); i >= 0 {
			if fewer, ok := s.narrowed(slices.Delete(slices.Clone(c), i, i+1), level); ok {
				c = fewer
			}
		}
	}
	return c
}

// narrowed reports whether a cube stays out of a frame, and then leaves out the literals that the solver did not use.
func (s *search) narrowed(c cube, level int) (cube, bool) {
	if s.isInitial(c) {
		return c, false
	}
	core := s.excluded(c, s.within(level-1))
	if core == nil || s.isInitial(core) {
		return c, core != nil
	}
	return core, true
}

// add puts a cube in a frame, in place of those that it covers.
func (s *search) add(c cube, level int) {
	for _, f := range s.frames[:level+1] {
		f.cubes = slices.DeleteFunc(f.cubes, c.covers)
	}
	f := s.frames[level]
	f.cubes = append(f.cubes, c)
	s.Assume(ir.Implies(f.on, c.clause()))
}

// propagate moves each cube as far out as it can. If that empties a frame, the clauses beyond it are inductive.
func (s *search) propagate() (inductive *ir.Term, found bool) {
	for level := 1; level+1 < len(s.frames); level++ {
		for _, c := range slices.Clone(s.frames[level].cubes) {
			if s.excluded(c, s.within(level)) != nil {
				s.add(c, level+1)
			}
		}
		if len(s.frames[level].cubes) == 0 {
			cubes := slices.Concat(ir.Map(s.frames[level:], func(f *frame) []cube { return f.cubes })...)
			return ir.And(ir.Map(cubes, cube.clause)...), true
		}
	}
	return nil, false
}
