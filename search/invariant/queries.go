package invariant

import (
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
)

// each says of each query whether it is satisfiable.
func (o *oracle) each(queries []*ir.Term) []solver.Answer {
	answers := make([]solver.Answer, len(queries))
	easier, exact := make([]*ir.Term, len(queries)), make([]*ir.Term, len(queries))
	for i, query := range queries {
		if query == ir.False {
			answers[i] = solver.Unsat
		} else if o.err == nil {
			q := o.pose(query, nil)
			easier[i], exact[i] = o.linearised(q), ir.And(q.query, q.instances)
		}
	}
	o.decide(easier, answers)
	o.decide(exact, answers)
	return answers
}

// decide answers the queries that are not nil, unless they are already known to be unsatisfiable.
func (o *oracle) decide(queries []*ir.Term, answers []solver.Answer) {
	var open []int
	for i, query := range queries {
		if query != nil && answers[i] != solver.Unsat {
			open, answers[i] = append(open, i), solver.Unknown
		}
	}
	if len(open) == 0 || o.err != nil {
		return
	}
	o.settle()
	found, err := o.solver.CheckEach(o.patience, ir.Map(open, func(i int) *ir.Term { return queries[i] }))
	o.note(err, found...)
	for j, answer := range found {
		answers[open[j]] = answer
	}
}

// witness gives the values of some terms in a model of the query. It answers Unknown if there is a
// model that cannot be read.
func (o *oracle) witness(query *ir.Term, terms []*ir.Term) (solver.Answer, []*ir.Term) {
	if query == ir.False {
		return solver.Unsat, nil
	}
	if o.err != nil {
		return solver.Unknown, nil
	}
	q := o.pose(query, terms)
	easier := []solver.Answer{solver.Unknown}
	if o.decide([]*ir.Term{o.linearised(q)}, easier); easier[0] == solver.Unsat {
		return solver.Unsat, nil
	}
	o.ask(q)
	answer, err := o.solver.Check(o.patience)
	if o.note(err, answer); answer != solver.Sat {
		return answer, nil
	}
	values, err := o.solver.Values(q.reads)
	if o.note(err, answer); err != nil {
		return solver.Unknown, nil
	}
	return answer, values
}

// core gives some switches that make a query unsatisfiable, and reports whether it could. It drops
// the last ones first, where the solver names more than it needs. With products it keeps them all.
func (o *oracle) core(query *ir.Term, switches []*ir.Term) ([]*ir.Term, bool) {
	const few = 16
	q := o.pose(query, nil)
	if o.nonlinear(q.query) || o.nonlinear(q.instances) {
		return switches, true
	}
	o.ask(q)
	refute := func(on []*ir.Term) ([]*ir.Term, bool) {
		if o.err != nil {
			return nil, false
		}
		answer, err := o.solver.Check(o.patience, on...)
		if o.note(err, answer); answer != solver.Unsat {
			return nil, false
		}
		core, err := o.solver.Core()
		o.note(err)
		return filter(on, func(t *ir.Term) bool { return slices.Contains(core, t) }), err == nil
	}
	core, ok := refute(switches)
	for i := len(core) - 1; i >= 0 && len(core) > 1 && len(core) <= few; i = min(i, len(core)) - 1 {
		if fewer, still := refute(slices.Delete(slices.Clone(core), i, i+1)); still {
			core = fewer
		}
	}
	return core, ok
}
