package infer

import (
	"slices"

	"github.com/parvc/parvc/backend"
	"github.com/parvc/parvc/ir"
)

// each says of each query whether it is satisfiable.
func (o *oracle) each(queries []*ir.Term) []backend.Answer {
	answers := make([]backend.Answer, len(queries))
	var open []*ir.Term
	for i, query := range queries {
		if query == ir.False {
			answers[i] = backend.Unsat
		} else if o.err == nil {
			q := o.pose(query, nil)
			open = append(open, ir.And(q.query, q.instances))
		}
	}
	if len(open) == 0 {
		return answers
	}
	o.settle()
	found, err := o.solver.CheckEach(o.patience, open)
	o.note(err, found...)
	for i, query := range queries {
		if query != ir.False && len(found) > 0 {
			answers[i], found = found[0], found[1:]
		}
	}
	return answers
}

// witness gives the values of some terms in a model of the query. It answers Unknown if there is a
// model that cannot be read.
func (o *oracle) witness(query *ir.Term, terms []*ir.Term) (backend.Answer, []*ir.Term) {
	if query == ir.False {
		return backend.Unsat, nil
	}
	if o.err != nil {
		return backend.Unknown, nil
	}
	q := o.pose(query, terms)
	o.ask(q)
	answer, err := o.solver.Check(o.patience)
	if o.note(err, answer); answer != backend.Sat {
		return answer, nil
	}
	values, err := o.solver.Values(q.reads)
	if o.note(err, answer); err != nil {
		return backend.Unknown, nil
	}
	return answer, values
}

// core gives some switches that make a query unsatisfiable, and reports whether it could. It drops
// the last ones first, where the solver names more than it needs.
func (o *oracle) core(query *ir.Term, switches []*ir.Term) ([]*ir.Term, bool) {
	const few = 16
	o.ask(o.pose(query, nil))
	refute := func(on []*ir.Term) ([]*ir.Term, bool) {
		if o.err != nil {
			return nil, false
		}
		answer, err := o.solver.Check(o.patience, on...)
		if o.note(err, answer); answer != backend.Unsat {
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
