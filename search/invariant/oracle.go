package invariant

import (
	"errors"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

// errBudget ends an attempt that may succeed with more work.
var errBudget = errors.New("the budget is spent")

// An oracle is the solver, with the instances of quantifiers, definitions and lemmas that each
// query calls for. After an error it answers Unknown, until the next attempt begins.
type oracle struct {
	solver   *solver.Solver
	system   *system.System
	grounder instance.Grounder
	calls    bool // queries may need instance.Background
	products map[*ir.Term]bool

	assumed   []*ir.Term
	scopes    []int    // the length of assumed at each push
	instances *ir.Term // those of the query that is still asserted, or nil

	patience time.Duration // for one query
	budget   int           // in queries
	size     int           // about how many formulas came with the last query
	spent    int
	err      error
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

func (o *oracle) note(err error, answers ...solver.Answer) {
	if err != nil && !errors.Is(err, smtlib.ErrNoModel) {
		o.err = err
	}
	for _, answer := range answers {
		switch {
		case answer != solver.Unknown:
			o.spend(1 + (len(o.assumed)+o.size)/formulasPerQuery)
		case o.solver.Reason() == solver.ReasonMemory && o.err == nil:
			o.err = solver.ErrMemory
		default:
			o.spend(costOfUnknown)
		}
	}
}

// ask asserts a query in a scope that lasts, with its model, until the oracle is next used. The
// instances have a scope around that, which serves the next query too if it has the same ones.
func (o *oracle) ask(q posed) {
	if o.instances == q.instances {
		o.solver.Pop()
	} else {
		o.settle()
		o.solver.Push()
		o.solver.Assert(q.instances)
	}
	o.solver.Push()
	o.solver.Assert(q.query)
	o.instances = q.instances
}

func (o *oracle) settle() {
	if o.instances != nil {
		o.solver.Pop()
		o.solver.Pop()
	}
	o.instances = nil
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

// withheld reports whether an assumption goes with each query, in a form that suits it.
func (o *oracle) withheld(t *ir.Term) bool { return o.grounder.Needs(t) || o.nonlinear(t) }

func (o *oracle) nonlinear(t *ir.Term) bool {
	if _, known := o.products[t]; !known {
		o.products[t] = vcgen.Nonlinear(t)
	}
	return o.products[t]
}

func (o *oracle) assume(formulas ...*ir.Term) {
	o.settle()
	for _, formula := range formulas {
		for _, t := range ir.Conjuncts(formula) {
			if o.assumed = append(o.assumed, t); !o.withheld(t) {
				o.solver.Assert(t)
			}
		}
	}
}

// A posed query has no quantifiers. Its reads are what to ask a model for.
type posed struct {
	query, instances *ir.Term
	reads            []*ir.Term
}

func (o *oracle) pose(query *ir.Term, reads []*ir.Term) posed {
	formulas := []*ir.Term{query}
	o.size = 0
	for _, t := range o.assumed {
		if o.withheld(t) {
			formulas = append(formulas, t)
		}
	}
	formulas = append(formulas, instance.Sizes(slices.Concat(formulas, o.assumed, reads))...)
	asserted := len(formulas)
	var quantified []int
	for i, t := range reads {
		if t.Type == ir.Bool && o.grounder.Needs(t) {
			quantified, formulas = append(quantified, i), append(formulas, ir.Not(t))
		}
	}
	if len(formulas) == 1 && !o.calls && !o.grounder.Needs(query) {
		return posed{query, ir.True, reads}
	}
	context := slices.Concat(o.assumed, reads)
	formulas, reads = o.grounder.Weaken(formulas, context), slices.Clone(reads)
	for i, read := range quantified {
		reads[read] = ir.Not(formulas[asserted+i])
	}
	if formulas = formulas[:asserted]; o.calls {
		formulas = append(formulas, instance.Background(o.system, slices.Concat(formulas, context))...)
	}
	instances := ir.And(formulas[1:]...)
	o.size = 2 * len(ir.Conjuncts(instances))
	return posed{formulas[0], instances, reads}
}

// linearised is a consequence of a query without its products, or nil if it has none. The solver
// often finds models of products, but may search for ever where there is none.
func (o *oracle) linearised(q posed) *ir.Term {
	const rounds = 2
	if !o.nonlinear(q.query) && !o.nonlinear(q.instances) {
		return nil
	}
	linear := filter(o.assumed, func(t *ir.Term) bool { return !o.withheld(t) })
	return ir.And(instance.Linearise(slices.Concat([]*ir.Term{q.query}, ir.Conjuncts(q.instances), linear), 1, rounds)...)
}
