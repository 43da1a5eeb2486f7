package oracle

import (
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
)

// Each says of each query whether it is satisfiable beside the assumptions.
func (o *Oracle) Each(queries []*ir.Term) []solver.Answer {
	answers := make([]solver.Answer, len(queries))
	easier, exact := make([]*ir.Term, len(queries)), make([]*ir.Term, len(queries))
	for i, query := range queries {
		if query == ir.False {
			answers[i] = solver.Unsat
		} else if o.err == nil {
			q := o.eased(o.pose(query, nil))
			easier[i], exact[i] = o.linearised(q), ir.And(q.query, q.instances)
		}
	}
	o.decide(easier, answers)
	o.decide(exact, answers)
	return answers
}

// Refutes reports whether a query is seen to be unsatisfiable beside the assumptions.
func (o *Oracle) Refutes(query *ir.Term) bool { return o.Each([]*ir.Term{query})[0] == solver.Unsat }

// decide answers the queries that are not nil, unless they are already known to be unsatisfiable.
func (o *Oracle) decide(queries []*ir.Term, answers []solver.Answer) {
	var open []int
	for i, query := range queries {
		if query != nil && answers[i] != solver.Unsat {
			open, answers[i] = append(open, i), solver.Unknown
		}
	}
	if len(open) == 0 || o.err != nil {
		return
	}
	o.retract()
	found, err := o.solver.CheckEach(o.patience, ir.Map(open, func(i int) *ir.Term { return queries[i] }))
	o.note(err, found...)
	for j, answer := range found {
		answers[open[j]] = answer
	}
}

// Witness gives the values of some terms in a model of the query, nil where the model leaves one open.
// It answers Unknown if there is a model that cannot be read.
func (o *Oracle) Witness(query *ir.Term, terms []*ir.Term) (solver.Answer, []*ir.Term) {
	if query == ir.False {
		return solver.Unsat, nil
	}
	if o.err != nil {
		return solver.Unknown, nil
	}
	q := o.eased(o.pose(query, terms))
	easier := []solver.Answer{solver.Unknown}
	o.decide([]*ir.Term{o.linearised(q)}, easier)
	if easier[0] == solver.Unsat {
		return solver.Unsat, nil
	}
	o.assert(q)
	if answer := o.Check(); answer != solver.Sat {
		return answer, nil
	}
	values, ok := o.Values(q.reads)
	if !ok {
		return solver.Unknown, nil
	}
	return solver.Sat, values
}

// Check asks about the assumptions as the solver has them, with some switches on.
func (o *Oracle) Check(switches ...*ir.Term) solver.Answer {
	if o.err != nil {
		return solver.Unknown
	}
	answer, err := o.solver.Check(o.patience, switches...)
	o.note(err, answer)
	return answer
}

// Values reads the model of the last query, and reports whether it could.
func (o *Oracle) Values(terms []*ir.Term) ([]*ir.Term, bool) {
	values, err := o.solver.Values(terms)
	o.note(err, solver.Sat)
	return values, err == nil
}

// Used gives switches that are enough for the last Check to be Unsat.
func (o *Oracle) Used() []*ir.Term {
	core, err := o.solver.Core()
	o.note(err)
	return core
}

// Core gives some switches that make a query unsatisfiable, and reports whether it could. A core of at
// most `few` is made minimal, from the last switch on. The laws of products come from all the assumptions,
// so without the other switches the query may be harder.
func (o *Oracle) Core(query *ir.Term, switches []*ir.Term, few int) ([]*ir.Term, bool) {
	q := o.pose(query, nil)
	if o.hasProducts(q) {
		q = posed{query: o.linearised(q), instances: ir.True}
	}
	o.assert(q)
	core, ok := o.coreAmong(switches)
	if len(core) <= 1 || len(core) > few {
		return core, ok
	}
	for i := len(core) - 1; i >= 0; i = min(i, len(core)) - 1 {
		if fewer, still := o.coreAmong(slices.Delete(slices.Clone(core), i, i+1)); still {
			core = fewer
		}
	}
	return core, ok
}

func (o *Oracle) coreAmong(switches []*ir.Term) ([]*ir.Term, bool) {
	if o.Check(switches...) != solver.Unsat {
		return nil, false
	}
	used := o.Used()
	return slices.DeleteFunc(slices.Clone(switches), func(on *ir.Term) bool { return !slices.Contains(used, on) }), o.err == nil
}
