package rank

import (
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/oracle"
)

const queryLimit = 700 * time.Millisecond

// An asker puts questions to the oracle, and remembers the answers. After an error every answer is
// yes, so its callers need only look at err now and then.
type asker struct {
	system  *system.System
	oracle  *oracle.Oracle
	answers map[*ir.Term]bool
	err     error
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
func (o *asker) each(questions []question) []bool {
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
		o.oracle.Allow(oracle.Unlimited, queryLimit)
		for i, answer := range o.oracle.Each(fresh) {
			o.answers[fresh[i]] = answer != solver.Unsat
		}
		o.err = o.oracle.Err()
	}
	return ir.Map(queries, func(query *ir.Term) bool { return o.answers[query] })
}

// some reports whether any answer is yes. It asks no more than it must.
func (o *asker) some(questions []question) bool {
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
func (o *asker) unable(arcs []*arc, condition func(*arc) *ir.Term) (found []*arc) {
	for i, can := range o.each(ir.Map(arcs, func(a *arc) question { return a.can(condition(a)) })) {
		if !can {
			found = append(found, arcs[i])
		}
	}
	return found
}
