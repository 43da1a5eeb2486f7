package spacer

import (
	"slices"
	"time"

	"github.com/parvc/parvc/backend/horn"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
)

type solution = map[*horn.Predicate]*ir.Term

// confirm drops the conjuncts of a solution that some clause breaks, and gives nil if the rest does
// not rule the queries out. Spacer's models can be invalid, and can lose parts on the way back, and
// then it is better to go on with another encoding than to hand them in.
func (s *search) confirm(set *horn.Set, found solution) (solution, error) {
	const limit = 2 * time.Second
	smt, err := solver.Start(s.ctx, s.options.Solver, s.backend())
	if err != nil {
		return nil, err
	}
	defer smt.Close()
	for {
		answers, err := smt.CheckEach(limit, ir.Map(set.Clauses, func(c horn.Clause) *ir.Term {
			return ir.And(premise(c, found), ir.Not(ir.And(conclusions(c, found)...)))
		}))
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(answers, func(a solver.Answer) bool { return a != solver.Unsat }) {
			return found, nil
		}
		weakened := false
		for i, c := range set.Clauses {
			if answers[i] == solver.Unsat {
				continue
			}
			if c.To == nil {
				return nil, nil
			}
			before := found[c.To]
			if found[c.To], err = surviving(smt, limit, c, found); err != nil {
				return nil, err
			}
			weakened = weakened || found[c.To] != before
		}
		if !weakened {
			return nil, nil
		}
	}
}

func premise(c horn.Clause, found solution) *ir.Term {
	if c.From == nil {
		return c.Guard
	}
	return ir.And(found[c.From], c.Guard)
}

// conclusions are the conjuncts of the head of a clause.
func conclusions(c horn.Clause, found solution) []*ir.Term {
	if c.To == nil {
		return []*ir.Term{ir.False}
	}
	args := ir.Bindings{}
	for i, p := range c.To.Params {
		args[p.Term()] = c.Args[i]
	}
	return ir.Map(ir.Conjuncts(found[c.To]), args.Rewriter().Apply)
}

func surviving(smt *solver.Solver, limit time.Duration, c horn.Clause, found solution) (*ir.Term, error) {
	smt.Push()
	defer smt.Pop()
	smt.Assert(premise(c, found))
	answers, err := smt.CheckEach(limit, ir.Map(conclusions(c, found), ir.Not))
	var kept []*ir.Term
	for i, answer := range answers {
		if answer == solver.Unsat {
			kept = append(kept, ir.Conjuncts(found[c.To])[i])
		}
	}
	return ir.And(kept...), err
}
