package rank

import (
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/instance"
)

const queryLimit = 700 * time.Millisecond

// An oracle tells which formulas may be satisfiable, and remembers its answers. After an error it
// takes them all to be, so its callers need only look at err now and then.
type oracle struct {
	system   *system.System
	solver   *solver.Solver
	grounder instance.Grounder
	answers  map[*ir.Term]bool
	err      error
}

// A question is whether a formula can hold in a state of a node.
type question struct {
	at      *node
	formula *ir.Term
}

// can asks whether a step that is left of the arc can satisfy a condition.
func (a *arc) can(condition *ir.Term) question {
	return question{a.from, ir.And(a.taken(), a.left, condition)}
}

// each answers all the questions.
func (o *oracle) each(questions []question) []bool {
	queries := make([]*ir.Term, len(questions))
	var fresh []*ir.Term
	for i, q := range questions {
		queries[i] = ir.False
		if formula := q.at.simplify(q.formula); ir.Plausible(formula) {
			queries[i] = ir.And(q.at.Invariant, formula)
		}
		if _, asked := o.answers[queries[i]]; !asked {
			o.answers[queries[i]], fresh = true, append(fresh, queries[i])
		}
	}
	if len(fresh) > 0 && o.err == nil {
		var answers []solver.Answer
		answers, o.err = o.solver.CheckEach(queryLimit, ir.Map(fresh, o.pose))
		for i, answer := range answers {
			o.answers[fresh[i]] = answer != solver.Unsat
		}
	}
	return ir.Map(queries, func(query *ir.Term) bool { return o.answers[query] })
}

// pose adds the axioms and the background to a query. Quantifiers are instantiated, since a solver
// seldom finds a model of them, and most queries have one.
func (o *oracle) pose(query *ir.Term) *ir.Term {
	formulas := o.grounder.Weaken([]*ir.Term{query, o.system.Axioms}, nil)
	return ir.And(append(instance.Background(o.system, formulas), formulas...)...)
}

// some reports whether any answer is yes. It asks no more than it must.
func (o *oracle) some(questions []question) bool {
	for size := 2; len(questions) > 0; size *= 4 {
		size = min(size, len(questions))
		if slices.Contains(o.each(questions[:size]), true) {
			return true
		}
		questions = questions[size:]
	}
	return false
}

// unable are the arcs of which no step that is left can satisfy its condition.
func (o *oracle) unable(arcs []*arc, condition func(*arc) *ir.Term) (found []*arc) {
	for i, can := range o.each(ir.Map(arcs, func(a *arc) question { return a.can(condition(a)) })) {
		if !can {
			found = append(found, arcs[i])
		}
	}
	return found
}
