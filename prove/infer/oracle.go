package infer

import (
	"errors"
	"slices"
	"time"

	"github.com/parvc/parvc/backend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/system"
	"github.com/parvc/parvc/vcgen"
	"github.com/parvc/parvc/vcgen/ground"
)

// errBudget ends an attempt that may succeed with more work.
var errBudget = errors.New("the budget is spent")

// An oracle is the solver, with the instances of quantifiers, definitions and lemmas that each
// query calls for. After an error it answers Unknown, until the next attempt begins.
type oracle struct {
	solver   *backend.Solver
	system   *system.System
	grounder ground.Grounder
	calls    bool // queries may need vcgen.Background

	assumed []*ir.Term
	scopes  []int // the length of assumed at each push
	asking  bool  // the innermost scope holds only a query

	patience  time.Duration // for one query
	budget    int           // in queries
	instances int           // about how many the last query had
	spent     int
	err       error
}

// A query counts for more if it is large, or if the solver could not answer it.
const (
	formulasPerQuery = 50
	costOfUnknown    = 300
)

// begin starts an attempt, unless the solver is lost.
func (o *oracle) begin(budget int, patience time.Duration) {
	if o.budget, o.patience = budget, patience; errors.Is(o.err, errBudget) {
		o.err = nil
	}
}

func (o *oracle) spend(work int) {
	o.spent += work
	if o.budget -= work; o.budget < 0 && o.err == nil {
		o.err = errBudget
	}
}

func (o *oracle) note(err error, answers ...backend.Answer) {
	if err != nil && !errors.Is(err, backend.ErrNoModel) {
		o.err = err
	}
	for _, answer := range answers {
		switch {
		case answer != backend.Unknown:
			o.spend(1 + (len(o.assumed)+o.instances)/formulasPerQuery)
		case o.solver.Reason() == backend.ReasonMemory && o.err == nil:
			o.err = backend.ErrMemory
		default:
			o.spend(costOfUnknown)
		}
	}
}

// query asserts a formula in a scope that lasts, with its model, until the oracle is next used.
func (o *oracle) query(t *ir.Term) {
	o.settle()
	o.solver.Push()
	o.solver.Assert(t)
	o.asking = true
}

func (o *oracle) settle() {
	if o.asking {
		o.solver.Pop()
	}
	o.asking = false
}

func (o *oracle) push() {
	o.settle()
	o.scopes = append(o.scopes, len(o.assumed))
	o.solver.Push()
}

func (o *oracle) pop() {
	o.settle()
	last := len(o.scopes) - 1
	o.assumed, o.scopes = o.assumed[:o.scopes[last]], o.scopes[:last]
	o.solver.Pop()
}

// assume keeps quantified formulas back, to be instantiated for each query.
func (o *oracle) assume(formulas ...*ir.Term) {
	o.settle()
	for _, formula := range formulas {
		for _, t := range ir.Conjuncts(formula) {
			if o.assumed = append(o.assumed, t); !o.grounder.Needs(t) {
				o.solver.Assert(t)
			}
		}
	}
}

// pose gives what to ask the solver for a query, and what to ask its model for the terms to read.
func (o *oracle) pose(query *ir.Term, reads []*ir.Term) (*ir.Term, []*ir.Term) {
	formulas := []*ir.Term{query}
	o.instances = 0
	for _, t := range o.assumed {
		if o.grounder.Needs(t) {
			formulas = append(formulas, t)
		}
	}
	asserted := len(formulas)
	var quantified []int
	for i, t := range reads {
		if t.Type == ir.Bool && o.grounder.Needs(t) {
			quantified, formulas = append(quantified, i), append(formulas, ir.Not(t))
		}
	}
	if len(formulas) == 1 && !o.calls && !o.grounder.Needs(query) {
		return query, reads
	}
	context := slices.Concat(o.assumed, reads)
	formulas, reads = o.grounder.Weaken(formulas, context), slices.Clone(reads)
	for i, read := range quantified {
		reads[read] = ir.Not(formulas[asserted+i])
	}
	if formulas = formulas[:asserted]; o.calls {
		formulas = append(formulas, vcgen.Background(o.system, slices.Concat(formulas, context))...)
	}
	query = ir.And(formulas...)
	o.instances = 2 * len(ir.Conjuncts(query))
	return query, reads
}

// each says of each query whether it is satisfiable.
func (o *oracle) each(queries []*ir.Term) []backend.Answer {
	answers := make([]backend.Answer, len(queries))
	var open []*ir.Term
	for i, query := range queries {
		if query == ir.False {
			answers[i] = backend.Unsat
		} else if o.err == nil {
			posed, _ := o.pose(query, nil)
			open = append(open, posed)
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
	query, reads := o.pose(query, terms)
	o.query(query)
	answer, err := o.solver.Check(o.patience)
	if o.note(err, answer); answer != backend.Sat {
		return answer, nil
	}
	values, err := o.solver.Values(reads)
	if o.note(err, answer); err != nil {
		return backend.Unknown, nil
	}
	return answer, values
}

// core gives some switches that make a query unsatisfiable, and reports whether it could. It drops
// the last ones first, where the solver names more than it needs.
func (o *oracle) core(query *ir.Term, switches []*ir.Term) ([]*ir.Term, bool) {
	const few = 16
	query, _ = o.pose(query, nil)
	o.query(query)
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
