// Package sat decides propositional formulas inside the process, where a query costs no text and no
// pipe. It serves guesses only, and is asked as a solver.Solver is.
package sat

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/go-air/gini"
	"github.com/go-air/gini/z"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
)

// ErrNotPropositional is the error of each Check after a formula has had an atom that is no variable.
var ErrNotPropositional = errors.New("a formula is not propositional")

// A Solver has some assertions. It is not safe for concurrent use.
type Solver struct {
	ctx      context.Context
	core     *gini.Gini
	truth    z.Lit
	literals map[*ir.Term]z.Lit
	assumed  map[z.Lit]*ir.Term
	err      error
}

// New has no assertions yet.
func New(ctx context.Context) *Solver {
	s := &Solver{ctx: ctx, core: gini.NewV(1 << 10), literals: map[*ir.Term]z.Lit{}}
	s.truth = s.core.Lit()
	s.clause(s.truth)
	return s
}

func (s *Solver) clause(literals ...z.Lit) {
	slices.Sort(literals)
	literals = slices.Compact(literals)
	for i := 1; i < len(literals); i++ {
		if literals[i] == literals[i-1].Not() {
			return
		}
	}
	for _, m := range literals {
		s.core.Add(m)
	}
	s.core.Add(z.LitNull)
}

// Assert adds a formula.
func (s *Solver) Assert(t *ir.Term) {
	for _, part := range ir.Conjuncts(t) {
		if part.Op == ir.OpOr {
			s.clause(ir.Map(part.Args, s.literal)...)
		} else {
			s.clause(s.literal(part))
		}
	}
}

// literal is equivalent to a formula, by Tseitin's clauses.
func (s *Solver) literal(t *ir.Term) z.Lit {
	switch {
	case t == ir.True:
		return s.truth
	case t == ir.False:
		return s.truth.Not()
	case t.Op == ir.OpNot:
		return s.literal(t.Args[0]).Not()
	}
	m, known := s.literals[t]
	if !known {
		m = s.core.Lit()
		s.literals[t] = m
		s.define(m, t)
	}
	return m
}

func (s *Solver) define(m z.Lit, t *ir.Term) {
	switch {
	case t.Op == ir.OpVar:
	case t.Op == ir.OpAnd:
		s.defineOr(m.Not(), ir.Map(t.Args, func(part *ir.Term) z.Lit { return s.literal(part).Not() }))
	case t.Op == ir.OpOr:
		s.defineOr(m, ir.Map(t.Args, s.literal))
	case t.Op == ir.OpIte:
		s.defineIte(m, s.literal(t.Args[0]), s.literal(t.Args[1]), s.literal(t.Args[2]))
	case t.Op == ir.OpEq && t.Args[0].Type == ir.Bool:
		s.defineIte(m, s.literal(t.Args[0]), s.literal(t.Args[1]), s.literal(t.Args[1]).Not())
	default:
		s.err = ErrNotPropositional
	}
}

func (s *Solver) defineOr(m z.Lit, parts []z.Lit) {
	for _, part := range parts {
		s.clause(m, part.Not())
	}
	s.clause(append(parts, m.Not())...)
}

func (s *Solver) defineIte(m, condition, then, otherwise z.Lit) {
	s.clause(condition.Not(), then.Not(), m)
	s.clause(condition.Not(), then, m.Not())
	s.clause(condition, otherwise.Not(), m)
	s.clause(condition, otherwise, m.Not())
}

// Check asks whether the assertions and some variables can all hold. After Unknown it must not be asked again.
func (s *Solver) Check(limit time.Duration, assuming ...*ir.Term) (solver.Answer, error) {
	s.assumed = map[z.Lit]*ir.Term{}
	literals := ir.Map(assuming, s.literal)
	if err := errors.Join(s.err, s.ctx.Err()); err != nil {
		return solver.Unknown, err
	}
	for i, m := range literals {
		if s.assumed[m] == nil {
			s.assumed[m] = assuming[i]
			s.core.Assume(m)
		}
	}
	switch s.core.Try(limit) {
	case 1:
		return solver.Sat, nil
	case -1:
		return solver.Unsat, nil
	default:
		return solver.Unknown, nil
	}
}

// Core gives assumptions of the last Check, which was Unsat, that contradict the assertions by themselves.
func (s *Solver) Core() ([]*ir.Term, error) {
	return ir.Map(s.core.Why(nil), func(m z.Lit) *ir.Term { return s.assumed[m] }), nil
}

// Values gives those of some variables in the model of the last Check, which was Sat.
func (s *Solver) Values(variables []*ir.Term) ([]*ir.Term, error) {
	return ir.Map(variables, func(v *ir.Term) *ir.Term {
		m, known := s.literals[v]
		return ir.Truth(v == ir.True || known && s.core.Value(m))
	}), nil
}

// Close is there for the sake of those who also use other solvers.
func (s *Solver) Close() {}
