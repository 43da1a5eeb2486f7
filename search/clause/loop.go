// Package clause guesses quantified invariants, in one loop:
//
//  1. Generators offer terms in order of cost, and features are made of those.
//  2. Samples of small instances strike out the clauses over those features that are false.
//  3. A solver looks for a step of one instance that leads out of the clauses so far. The cheapest
//     clause that the samples allow then rules its state out. If there is none, the state joins the
//     samples, which weakens the clauses; and if that leads to a violation, the next cost is admitted.
//  4. Only the clauses that the goals need are kept, and checked for all sizes.
//
// Nothing that it gives is trusted.
package clause

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/small"
)

// A claim is a clause that should be inductive, or a goal: a transition that should be impossible.
type claim struct {
	formula *ir.Term
	total   *ir.Term // the formula, with a default where an operation fails
	goal    *system.Transition
	cube    *cube // nil for a hint

	proved bool
	needs  []*claim // the clauses from which it was proved
}

// Options steer a search.
type Options struct {
	Solver *solver.Command
	Memory int64 // bytes; 0 for no limit
	Log    logrus.FieldLogger
}

// A Loop keeps the samples and the clauses of one system. It is not safe for concurrent use.
type Loop struct {
	vocabulary
	options Options

	sizes     []int // those that have been tried
	reachable []int // for each of the samples, how many of its first states are known to be reachable
	hints     []*claim
	clauses   []*claim
	refused   []*cube // inductive in the instances, but not shown to be so for all sizes

	level   level
	tables  []*table
	windows []*small.Class
	oracle  *oracle
}

// ErrFalse says that some instance can reach a final transition, so that no invariant rules those out.
var ErrFalse = errors.New("a small instance has a counterexample")

// New samples a system. The error is ErrFalse, or wraps small.ErrUnsupported.
func New(ctx context.Context, sys *system.System, options Options) (l *Loop, err error) {
	defer small.Catch(&err)
	y := small.NewTyping(sys)
	l = &Loop{vocabulary: vocabulary{Typing: y, ctx: ctx, patterns: harvest(y)}, options: options}
	l.hints = ir.Map(hintsOf(sys), func(hint *ir.Term) *claim { return &claim{formula: hint} })
	const usualSize, leastInstances, largestSize = 4, 2, 12
	for size := 1; size <= usualSize || len(l.samples) < leastInstances && size <= largestSize; size++ {
		if err := l.addSize(size); err != nil {
			return nil, err
		}
	}
	if len(l.samples) == 0 {
		return nil, fmt.Errorf("the axioms, %w", small.ErrUnsupported)
	}
	return l, nil
}

// addSize adds the instances of one size that the axioms allow, unless it has tried that size.
func (l *Loop) addSize(size int) error {
	if slices.Contains(l.sizes, size) {
		return nil
	}
	l.sizes = append(l.sizes, size)
	for _, skew := range []bool{true, false} {
		if skew && (len(slices.DeleteFunc(slices.Clone(l.Sizes), func(v *ir.Var) bool { return !v.Span.Known() })) < 2 || size == 1) {
			continue
		}
		x, err := small.New(l.Typing, size, skew)
		if err != nil {
			return err
		}
		s := x.NewSamples()
		if s.Grow(1); len(s.States) > 0 {
			l.samples, l.reachable = append(l.samples, s), append(l.reachable, len(s.States))
		}
	}
	return nil
}

// grow finds up to so many reachable states in each instance that is new. If it is to forget the states
// that the solver suggested, it does that in all.
func (l *Loop) grow(states int, forget bool) error {
	for i, s := range l.samples {
		if s.Failing && l.reachable[i] == len(s.States) {
			return ErrFalse
		}
		if !forget && len(s.States) > 1 {
			continue
		}
		s.Truncate(l.reachable[i])
		s.Grow(states/(1+count(s.Size >= largeSize)) - len(s.States))
		l.reachable[i] = len(s.States)
		if s.Failing {
			return ErrFalse
		}
	}
	return nil
}

// Close stops the solver.
func (l *Loop) Close() {
	if l.oracle != nil {
		l.oracle.smt.Close()
		l.oracle = nil
	}
}

// prove looks for clauses that rule out some transitions, and reports whether they were accepted. Where
// they are not, it tries larger instances, and then goes on without those that are at fault.
func (l *Loop) prove(goals []*system.Transition, accept func(clauses []*ir.Term, deep bool) (bool, error)) (bool, error) {
	const mostBeyond = 1
	claims := ir.Map(goals, func(t *system.Transition) *claim { return &claim{goal: t} })
	attempts, least := l.level.attempts, max(l.level.vars, 3)
	for size := least; ; {
		if err := l.consult(size); err != nil {
			return false, err
		}
		needed, err := l.induce(claims, &attempts)
		l.options.Log.Debugf("at size %d, %d attempts are left and %d of %d clauses needed", l.oracle.Size, attempts, len(needed), len(l.clauses))
		if errors.Is(err, errStuck) || errors.Is(err, errUndecided) {
			return false, nil
		} else if err != nil {
			return false, err
		}
		if accepted, err := accept(formulas(needed), size > least); accepted || err != nil {
			return accepted, err
		}
		if size < least+mostBeyond {
			size++
			continue
		}
		if refused, err := l.refuse(needed); !refused || err != nil {
			return false, err
		}
	}
}

func formulas(claims []*claim) []*ir.Term {
	return ir.Map(claims, func(c *claim) *ir.Term { return c.formula })
}

// largeSize is that of an instance which only strikes out what holds because the others are small.
const largeSize = 7

// isCounted reports whether a slot holds numbers that the system adds to.
func (l *Loop) isCounted(v *ir.Var) bool {
	t := v.Term()
	for t.Type.Kind == ir.KindArray {
		t = ir.Select(t, ir.Simplify(t.Type.Index.Default()))
	}
	return t.Type.Numeric() && l.ClassOf(t).Arithmetic
}

// admit starts on a level, with the clauses that hold in its samples.
func (l *Loop) admit(at level) error {
	if at.derived || slices.ContainsFunc(l.System.Slots, l.isCounted) {
		if err := l.addSize(largeSize); err != nil {
			return err
		}
	}
	if err := l.grow(at.samples, true); err != nil {
		return err
	}
	languages, windows := l.languages(at)
	l.level, l.tables, l.windows = at, ir.Map(languages, newTable), windows
	l.clauses = slices.Concat(l.hints, slices.DeleteFunc(l.clauses, func(c *claim) bool { return c.cube == nil || !l.isInductive(c) }))
	for _, c := range l.clauses {
		c.proved = false
	}
	return nil
}

// consult has the solver work on the least instance of at least some size, or else on the largest.
func (l *Loop) consult(size int) error {
	if err := l.addSize(size); err != nil {
		return err
	}
	if err := l.grow(l.level.samples, false); err != nil {
		return err
	}
	s := l.samples[0]
	for _, other := range l.samples {
		l.weaken(other, 0)
		if s.Size < size && other.Size >= s.Size || other.Size >= size && other.Size <= s.Size {
			s = other
		}
	}
	if l.oracle != nil && l.oracle.Samples == s {
		return nil
	}
	l.Close()
	smt, err := solver.Start(l.ctx, l.options.Solver, solver.Options{Memory: l.options.Memory, Log: l.options.Log, Cores: true})
	if err != nil {
		return err
	}
	l.oracle = newOracle(s, smt)
	return nil
}

var errStuck = errors.New("the level has no invariant, or none that comes soon")

// induce learns clauses until they are inductive in the oracle's instance and rule out the goals. It
// gives those that are needed for that.
func (l *Loop) induce(goals []*claim, attempts *int) ([]*claim, error) {
	for _, c := range slices.Concat(goals, l.clauses) {
		c.proved = false
	}
	for {
		needed := closure(goals)
		open := slices.IndexFunc(needed, func(c *claim) bool { return !c.proved })
		if open < 0 {
			return needed[len(goals):], nil
		}
		c := needed[open]
		found, needs, err := l.oracle.check(c, l.clauses, l.windows)
		switch {
		case err != nil:
			return nil, err
		case found == nil:
			c.proved, c.needs = true, needs
			continue
		}
		*attempts--
		if *attempts < 0 || !l.answer(c, found, goals) {
			return nil, errStuck
		}
	}
}

// closure is some claims, and after them all that the proved ones rest on.
func closure(claims []*claim) []*claim {
	all, seen := slices.Clone(claims), map[*claim]bool{}
	for _, c := range claims {
		seen[c] = true
	}
	for i := 0; i < len(all); i++ {
		for _, needed := range all[i].needs {
			if all[i].proved && !seen[needed] {
				all, seen[needed] = append(all, needed), true
			}
		}
	}
	return all
}

func (l *Loop) isInductive(c *claim) bool {
	return !slices.ContainsFunc(closure([]*claim{c}), func(d *claim) bool { return !d.proved })
}

// inductive gives the clauses so far that are inductive together in some instance.
func (l *Loop) inductive() []*ir.Term {
	return formulas(slices.DeleteFunc(slices.Clone(l.clauses), func(c *claim) bool { return !l.isInductive(c) }))
}

// answer rules the state of a counterexample out, or else takes it for reachable. It reports false if
// a goal is then lost.
func (l *Loop) answer(c *claim, found *counterexample, goals []*claim) bool {
	const followed, work = 200, 20 << 20
	s := l.oracle.Samples
	if !found.initial {
		for _, t := range l.tables {
			for _, some := range l.samples {
				small.Heed(l.ctx)
				t.update(some)
			}
		}
		if learnt := separate(l.tables, s, found.state, found.matters, hunt{cost: l.level.cost, work: work, refuses: l.refuses}); learnt != nil {
			learnt.widen()
			l.clauses = append(l.clauses, &claim{formula: learnt.formula(), cube: learnt})
			l.options.Log.Debug("learnt ", learnt.formula())
			return true
		}
	}
	l.options.Log.Debugf("nothing rules out %v, which breaks %v", s.Describe(found.state), c.formula)
	first := len(s.States)
	s.Follow(found.state, followed)
	if found.next != nil {
		s.Follow(found.next, followed)
	}
	l.weaken(s, first)
	if c.goal == nil {
		l.drop(func(d *claim) bool { return d == c })
	}
	for _, goal := range goals {
		goal.proved = goal.proved && l.hasAll(goal.needs)
	}
	return c.goal == nil && !s.Failing
}

// weaken drops the clauses that are false in a state, from the first that is new.
func (l *Loop) weaken(s *small.Samples, first int) {
	l.drop(func(c *claim) bool {
		holds := s.Compile(spell(s.Instance, c))
		return slices.ContainsFunc(s.States[first:], func(state small.State) bool { return holds(state) == 0 })
	})
}

func (l *Loop) drop(unwanted func(*claim) bool) {
	l.clauses = slices.DeleteFunc(l.clauses, unwanted)
	for _, c := range l.clauses {
		c.proved = c.proved && l.hasAll(c.needs)
	}
}

func (l *Loop) hasAll(clauses []*claim) bool {
	return !slices.ContainsFunc(clauses, func(c *claim) bool { return !slices.Contains(l.clauses, c) })
}

// refuse drops for good some of the clauses that were inductive only in the instances, and reports whether
// it found any to blame. Counts come first, since at a fixed size they imply what no law of theirs does.
func (l *Loop) refuse(needed []*claim) (bool, error) {
	blamed := slices.DeleteFunc(slices.Clone(needed), func(c *claim) bool { return c.cube == nil || len(closedCounts([]*ir.Term{c.formula})) == 0 })
	if len(blamed) == 0 {
		failing, err := l.notInductive(formulas(needed))
		if err != nil {
			return false, err
		}
		blamed = slices.DeleteFunc(slices.Clone(needed), func(c *claim) bool { return !slices.Contains(failing, c.formula) })
	}
	for _, c := range blamed {
		l.options.Log.Debug("refused ", c.formula)
		if c.cube != nil {
			l.refused = append(l.refused, c.cube)
		}
	}
	l.drop(func(c *claim) bool { return slices.Contains(blamed, c) })
	return len(blamed) > 0, nil
}

// refuses reports whether a cube is over the same terms as one that was refused.
func (l *Loop) refuses(c *cube) bool {
	return slices.ContainsFunc(l.refused, func(d *cube) bool { return slices.Equal(c.terms(), d.terms()) })
}
