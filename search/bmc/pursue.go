package bmc

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// pursue offers the counterexamples of one kind until one is accepted, or it is time to go deeper.
func (s *search) pursue(t *target) error {
	attempts := mostAttempts
	if t.kind == anyLoop {
		attempts = 2
	}
	for range attempts {
		f, err := s.shortest(t)
		if f == nil || err != nil {
			return unlessUnreadable(err)
		}
		path, err := s.complete(t.kind, f)
		if err != nil {
			return err
		}
		s.accepted = path != nil && s.accept(path)
		if s.accepted {
			return nil
		}
		s.solver.Assert(ir.Not(f.shape))
		t.count(f.goal, attempts)
	}
	return nil
}

// count notes an attempt at a goal, and gives the goal up after the last.
func (t *target) count(g goal, attempts int) {
	i := slices.IndexFunc(t.open, func(other goal) bool { return other.holds == g.holds })
	t.open[i].attempts++
	if t.open[i].attempts >= attempts {
		t.open = slices.Delete(t.open, i, i+1)
	}
}

// shortest meets the shallowest open goal that it can, and closes those that cannot be met.
func (s *search) shortest(t *target) (best *find, err error) {
	for n := len(t.open); n > 0; {
		asked := n
		if best != nil {
			asked = (n + 1) / 2
		}
		goals := ir.Map(t.open[:asked], func(g goal) *ir.Term { return g.holds })
		answer, err := s.check(s.implying(ir.Or(goals...)))
		switch answer {
		case solver.Unknown:
			if err == nil && s.solver.Reason() != solver.ReasonTime {
				t.count(t.open[0], 1) // asking the same again would not help
			}
			return best, err
		case solver.Unsat:
			s.solver.Assert(ir.And(ir.Map(goals, ir.Not)...))
			t.open, n = t.open[asked:], n-asked
		case solver.Sat:
			if n, best, err = s.read(t, goals); err != nil {
				return nil, err
			}
		}
	}
	return best, nil
}

// read finds the first of the goals that the solver's model meets.
func (s *search) read(t *target, goals []*ir.Term) (int, *find, error) {
	values, err := s.solver.Values(goals)
	if err != nil {
		return 0, nil, err
	}
	i := slices.Index(values, ir.True)
	if i < 0 {
		return 0, nil, s.solver.Reject("it meets none of the goals")
	}
	f := &find{goal: t.open[i], loop: -1}
	if f.outline, err = s.outline(f.goal.depth, t.kind == final); err != nil {
		return 0, nil, err
	}
	f.shape = ir.And(f.goal.holds, f.outline.taken())
	if t.kind != final {
		if f.loop, err = s.cycles.entry(f.goal.depth); err != nil {
			return 0, nil, err
		}
		f.shape = ir.And(f.shape, s.cycles.enters[f.loop])
	}
	return i, f, nil
}

// run gives a find its data, and checks by execution that it is a path.
func (s *search) run(f *find, goal *ir.Term) (*run, error) {
	path, err := s.flesh(f.outline, ir.And(f.shape, goal))
	if path == nil {
		return nil, err
	}
	path.Loop = f.loop
	r := execute(s.system, path)
	if r == nil && isPlain(s.system) {
		return nil, s.solver.Reject("it is not a path of the system")
	}
	return r, nil
}

// complete turns a find into a counterexample, or gives nil.
func (s *search) complete(k kind, f *find) (*system.Path, error) {
	if k == lasso {
		if r, err := s.run(f, s.cycles.sameContainers(f.loop, f.goal.depth)); err != nil || r != nil && r.closes() {
			return r.pathOrNil(), err
		}
		if s.system.Inexact != "" {
			return nil, nil
		}
	}
	if k != final {
		const mostTries = 4
		loop := fmt.Sprint(k, ir.Map(f.outline[f.loop:], func(m move) int { return m.transition }))
		s.tried[loop]++
		if s.tried[loop] > mostTries {
			return nil, nil
		}
	}
	r, err := s.run(f, ir.True)
	if r == nil || k == final {
		return r.pathOrNil(), err
	}
	return s.recurrence.find(r)
}

func (r *run) pathOrNil() *system.Path {
	if r == nil {
		return nil
	}
	return r.path
}
