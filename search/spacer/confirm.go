package spacer

import (
	"slices"
	"time"

	"github.com/parvc/parvc/backend/horn"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/houdini"
	"github.com/parvc/parvc/search/oracle"
)

type solution = map[*horn.Predicate]*ir.Term

// confirm drops the conjuncts of a solution that some clause breaks, and gives nil if the rest does
// not rule the queries out. Spacer's models can be invalid, and can lose parts on the way back, and
// then it is better to go on with another encoding than to hand them in.
func (s *search) confirm(set *horn.Set, found solution) (solution, error) {
	const patience = 2 * time.Second
	o, err := oracle.Start(s.ctx, nil, oracle.Options{Solver: s.options.Solver, Memory: s.options.Memory, Log: s.options.Log}, patience)
	if err != nil {
		return nil, err
	}
	defer o.Close()
	failure := len(set.Predicates) // the node that the queries lead to
	candidates := ir.Map(set.Predicates, func(p *horn.Predicate) []*ir.Term { return ir.Conjuncts(found[p]) })
	held, err := houdini.Lists{
		Candidates: append(candidates, []*ir.Term{ir.False}),
		Arcs:       ir.Map(set.Clauses, func(c horn.Clause) houdini.Arc { return arcOf(set, c, failure) }),
		Hard:       func(t *ir.Term) bool { return t.Has(ir.HasQuantifier) },
	}.Inductive(o)
	if err != nil || len(held[failure]) == 0 {
		return nil, err
	}
	for i, p := range set.Predicates {
		found[p] = ir.And(held[i]...)
	}
	return found, nil
}

func arcOf(set *horn.Set, c horn.Clause, failure int) houdini.Arc {
	arc := houdini.Arc{From: houdini.Start, To: failure, Taken: c.Guard}
	if c.From != nil {
		arc.From = slices.Index(set.Predicates, c.From)
	}
	if c.To != nil {
		args := ir.Bindings{}
		for i, p := range c.To.Params {
			args[p.Term()] = c.Args[i]
		}
		arc.To, arc.After = slices.Index(set.Predicates, c.To), args.Rewriter().Apply
	}
	return arc
}
