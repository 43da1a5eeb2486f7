package bmc

import (
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// An outline is the moves of a path, without its data.
type outline []move

func (o outline) taken() *ir.Term {
	return ir.And(ir.Map(o, func(m move) *ir.Term { return m.taken })...)
}

// unlessUnreadable drops the error of a model that is of no use though the solver is sound.
func unlessUnreadable(err error) error {
	if errors.Is(err, smtlib.ErrNoModel) {
		return nil
	}
	return err
}

// outline reads the first steps from the solver's model, and then a final move if there is to be one.
func (u *unrolling) outline(steps int, final bool) (outline, error) {
	choices := ir.Map(u.frames[:steps], func(f *frame) []move { return f.steps })
	if final {
		choices = append(choices, u.frames[steps].finals)
	}
	values, err := u.solver.Values(ir.Map(slices.Concat(choices...), func(m move) *ir.Term { return m.taken }))
	if err != nil {
		return nil, err
	}
	var o outline
	for _, moves := range choices {
		i := slices.Index(values[:len(moves)], ir.True)
		if i < 0 {
			return nil, u.solver.Reject("a path has a step in which no transition is taken")
		}
		o, values = append(o, moves[i]), values[len(moves):]
	}
	return o, nil
}

// flesh finds small data for an outline that meets a goal. It gives nil if there is none that it can read.
func (u *unrolling) flesh(o outline, goal *ir.Term) (*system.Path, error) {
	const mostCorrections = 64
	var learned []*ir.Term
	u.solver.Push()
	defer func() {
		u.solver.Pop()
		u.solver.Assert(ir.And(learned...))
	}()
	u.solver.Assert(ir.And(o.taken(), goal))
	for range mostCorrections {
		path, facts, err := u.smallPath(o)
		if len(facts) == 0 {
			u.irrational = u.irrational || errors.Is(err, smtlib.ErrIrrational)
			return path, unlessUnreadable(err)
		}
		learned = append(learned, facts...)
		u.solver.Assert(ir.And(facts...))
	}
	return nil, nil
}

// smallPath reads a path from a model with small numbers, or else what is wrong with that model.
func (u *unrolling) smallPath(o outline) (*system.Path, []*ir.Term, error) {
	const limit = 5 * time.Second
	vars, terms := u.unknowns(o)
	if answer, err := u.solver.Check(limit); answer != solver.Sat {
		return nil, nil, err
	}
	bounds, err := u.shrink(terms)
	if err != nil && !errors.Is(err, smtlib.ErrNoModel) {
		return nil, nil, err
	}
	if answer, err := u.solver.Check(limit, bounds...); answer != solver.Sat {
		return nil, nil, err
	}
	if facts, err := u.corrections(); err != nil || len(facts) > 0 {
		return nil, facts, err
	}
	values, err := u.solver.Values(terms)
	if err != nil {
		return nil, nil, err
	}
	take := func(n int) map[*ir.Var]*ir.Term {
		taken := make(map[*ir.Var]*ir.Term, n)
		for i, v := range vars[:n] {
			taken[v] = values[i]
		}
		vars, values = vars[n:], values[n:]
		return taken
	}
	path := &system.Path{Start: take(len(u.system.Constants) + len(u.system.Slots)), Loop: -1}
	for _, m := range o {
		path.Moves = append(path.Moves, system.Move{Transition: m.transition, Inputs: take(len(u.system.Transitions[m.transition].Inputs))})
	}
	if path.Functions, err = u.solver.Tables(); err != nil {
		return nil, nil, err
	}
	// A model need not fill in the entries of an array that no step reads.
	e := (&run{path: path}).evaluator(path.Start, nil)
	for _, v := range u.system.Slots {
		if value := e.Evaluate(u.frames[0].values[v]); !v.Type.Scalar() && value.IsValue() {
			path.Start[v] = value
		}
	}
	return path, nil, nil
}

// unknowns are the variables to which a path gives values, and the terms that stand for them.
func (u *unrolling) unknowns(o outline) (vars []*ir.Var, terms []*ir.Term) {
	vars = slices.Concat(u.system.Constants, u.system.Slots)
	terms = ir.Map(vars, (*ir.Var).Term)
	for depth, m := range o {
		for _, input := range u.system.Transitions[m.transition].Inputs {
			vars, terms = append(vars, input), append(terms, u.frames[depth].values[input])
		}
	}
	return vars, terms
}

// A shrinker looks for a model in which some integers are near zero, the earlier ones first.
type shrinker struct {
	solver   *solver.Solver
	sizes    []*ir.Term
	values   []*ir.Term
	bounds   []*ir.Term
	deadline time.Time
	err      error
}

// shrink gives bounds on the terms under which the assertions are known to have a model. The solver must have one now.
func (u *unrolling) shrink(terms []*ir.Term) ([]*ir.Term, error) {
	s := &shrinker{solver: u.solver, deadline: clock.Now().Add(time.Second)}
	for _, t := range terms {
		if t.Type.Kind == ir.KindSeq {
			t = ir.Len(t)
		}
		if t.Type == ir.Int {
			s.sizes = append(s.sizes, t)
		}
	}
	s.values, s.err = u.solver.Values(s.sizes)
	const small, fewSizes = 2, 32
	if len(s.sizes) > fewSizes {
		all := ir.And(ir.Map(s.sizes, func(t *ir.Term) *ir.Term { return atMost(t, small) })...)
		if s.try(all) {
			return []*ir.Term{all}, s.err
		}
	}
	for i := 0; i < len(s.sizes) && s.err == nil; i++ {
		s.minimise(i)
	}
	return s.bounds, s.err
}

func atMost(t *ir.Term, n int64) *ir.Term {
	return ir.And(ir.Le(ir.Number(-n), t), ir.Le(t, ir.Number(n)))
}

func (s *shrinker) try(bound *ir.Term) bool {
	const limit = 300 * time.Millisecond
	if s.err != nil || bound == ir.False || clock.Now().After(s.deadline) {
		return false
	}
	var answer solver.Answer
	answer, s.err = s.solver.Check(limit, append(slices.Clip(s.bounds), bound)...)
	if answer != solver.Sat {
		return false
	}
	s.values, s.err = s.solver.Values(s.sizes)
	return s.err == nil
}

// minimise gallops up from zero, and then halves the gap.
func (s *shrinker) minimise(i int) {
	const huge = 1 << 40
	size := func() int64 {
		if n := new(big.Int).Abs(s.values[i].Num.Num()); n.IsInt64() {
			return min(n.Int64(), huge)
		}
		return huge
	}
	for tooSmall := int64(-1); s.err == nil && tooSmall+1 < size(); {
		guess := min(4*(tooSmall+1), (tooSmall+size())/2)
		if !s.try(atMost(s.sizes[i], guess)) {
			tooSmall = guess
		} else if size() > guess {
			s.err = s.solver.Reject("a value lies outside the bounds that were asserted")
		}
	}
	if s.err == nil && size() < huge {
		s.bounds = append(s.bounds, atMost(s.sizes[i], size()))
	}
}
