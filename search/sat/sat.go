// Package sat decides propositional formulas inside the process, where a query costs no text and no
// pipe. It serves guesses only, and is asked as an oracle.Oracle is.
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

// ErrNotPropositional is the error after a formula has had an atom that is no variable.
var ErrNotPropositional = errors.New("a formula is not propositional")

// A Solver has some assertions. It is not safe for concurrent use.
type Solver struct {
	ctx      context.Context
	patience time.Duration // for one query
	core     *gini.Gini
	truth    z.Lit
	literals map[*ir.Term]z.Lit
	defined  map[z.Lit]bool
	assumed  map[z.Lit]*ir.Term
	err      error
}

// New has no assertions yet.
func New(ctx context.Context, patience time.Duration) *Solver {
	s := &Solver{ctx: ctx, patience: patience, core: gini.NewV(1 << 10), literals: map[*ir.Term]z.Lit{}, defined: map[z.Lit]bool{}}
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

// Assume adds formulas.
func (s *Solver) Assume(formulas ...*ir.Term) {
	for _, t := range formulas {
		s.imply(s.truth, t, true)
	}
}

// Err is ErrNotPropositional, the context's error or nil.
func (s *Solver) Err() error { return errors.Join(s.err, s.ctx.Err()) }

// disjuncts are literals of which one holds only if a formula does, or its negation.
func (s *Solver) disjuncts(t *ir.Term, holds bool) []z.Lit {
	switch {
	case t.Op == ir.OpNot:
		return s.disjuncts(t.Args[0], !holds)
	case t.Op == ir.OpOr && holds, t.Op == ir.OpAnd && !holds:
		return slices.Concat(ir.Map(t.Args, func(part *ir.Term) []z.Lit { return s.disjuncts(part, holds) })...)
	default:
		return []z.Lit{s.signed(t, holds)}
	}
}

// imply adds clauses by which a literal implies a formula, or its negation.
func (s *Solver) imply(m z.Lit, t *ir.Term, holds bool) {
	switch {
	case t.Op == ir.OpNot:
		s.imply(m, t.Args[0], !holds)
	case t.Op == ir.OpAnd && holds, t.Op == ir.OpOr && !holds:
		for _, part := range t.Args {
			s.imply(m, part, holds)
		}
	default:
		s.clause(append(s.disjuncts(t, holds), m.Not())...)
	}
}

func (s *Solver) literal(t *ir.Term) z.Lit { return s.signed(t, true) }

// signed implies a formula, or its negation, by the clauses of Plaisted and Greenbaum.
func (s *Solver) signed(t *ir.Term, holds bool) z.Lit {
	switch {
	case t.Op == ir.OpNot:
		return s.signed(t.Args[0], !holds)
	case t.Op == ir.OpLit && (t == ir.True) == holds:
		return s.truth
	case t.Op == ir.OpLit:
		return s.truth.Not()
	}
	m, known := s.literals[t]
	if !known {
		m = s.core.Lit()
		s.literals[t] = m
	}
	if !holds {
		m = m.Not()
	}
	if !s.defined[m] {
		s.defined[m] = true
		s.define(m, t, holds)
	}
	return m
}

func (s *Solver) define(m z.Lit, t *ir.Term, holds bool) {
	same := func(part *ir.Term) z.Lit { return s.signed(part, holds) }
	cases := func(condition *ir.Term, then, otherwise z.Lit) {
		s.clause(m.Not(), s.signed(condition, false), then)
		s.clause(m.Not(), s.signed(condition, true), otherwise)
	}
	switch {
	case t.Op == ir.OpVar:
	case t.Op == ir.OpAnd, t.Op == ir.OpOr:
		s.imply(m, t, holds)
	case t.Op == ir.OpIte:
		cases(t.Args[0], same(t.Args[1]), same(t.Args[2]))
	case t.Op == ir.OpEq && t.Args[0].Type == ir.Bool:
		cases(t.Args[0], same(t.Args[1]), s.signed(t.Args[1], !holds))
	default:
		s.err = ErrNotPropositional
	}
}

// Check asks whether the assertions and some variables can all hold. After Unknown it must not be asked again.
func (s *Solver) Check(assuming ...*ir.Term) solver.Answer {
	s.assumed = map[z.Lit]*ir.Term{}
	literals := ir.Map(assuming, s.literal)
	if s.Err() != nil {
		return solver.Unknown
	}
	for i, m := range literals {
		if s.assumed[m] == nil {
			s.assumed[m] = assuming[i]
			s.core.Assume(m)
		}
	}
	switch s.core.Try(s.patience) {
	case 1:
		return solver.Sat
	case -1:
		return solver.Unsat
	default:
		return solver.Unknown
	}
}

// Used gives assumptions of the last Check, which was Unsat, that contradict the assertions by themselves.
func (s *Solver) Used() []*ir.Term {
	return ir.Map(s.core.Why(nil), func(m z.Lit) *ir.Term { return s.assumed[m] })
}

// Values gives those of some variables in the model of the last Check, which was Sat.
func (s *Solver) Values(variables []*ir.Term) ([]*ir.Term, bool) {
	return ir.Map(variables, func(v *ir.Term) *ir.Term {
		m, known := s.literals[v]
		return ir.Truth(v == ir.True || known && s.core.Value(m))
	}), true
}

// Close is there for the sake of those who also use other solvers.
func (s *Solver) Close() {}
