// Package oracle is how a search for a proof asks the solver. Formulas about a system go in. Each query
// reaches the solver with instances in place of its quantifiers, definitions and lemmas, so that the answer
// comes soon and with a model. Unsat is then true of the query itself, and Sat only says that no proof was found.
package oracle

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Options say which solver to start.
type Options struct {
	Solver *solver.Command
	Memory int64 // bytes; 0 for no limit
	Log    logrus.FieldLogger
}

// ErrBudget stops work that may succeed with more queries.
var ErrBudget = errors.New("the budget is spent")

// An Oracle has a stack of assumptions. After an error it answers Unknown, so its user need only look
// at Err now and then. It is not safe for concurrent use.
type Oracle struct {
	solver *solver.Solver
	poser

	scopes    []int    // the number of assumptions at each Push
	instances *ir.Term // those of the query that is still asserted, or nil

	patience time.Duration // for one query
	budget   int           // in queries
	spent    int
	err      error
}

// Unlimited is the budget that a new oracle has.
const Unlimited = math.MaxInt

// A query counts for more if it is large, or if the solver could not answer it.
const (
	formulasPerQuery = 50
	costOfUnknown    = 300
)

// Start runs a solver that assumes the axioms of a system, until Close is called or the context is done.
// Without a system, every formula reaches the solver as it stands.
func Start(ctx context.Context, sys *system.System, options Options, patience time.Duration) (*Oracle, error) {
	smt, err := solver.Start(ctx, options.Solver, solver.Options{Memory: options.Memory, Log: options.Log, Cores: true})
	if err != nil {
		return nil, err
	}
	o := Over(smt, patience)
	if sys != nil {
		o.poser = newPoser(sys)
		o.Assume(sys.Axioms)
	}
	return o, nil
}

// Over asks a solver that is running, about formulas as they stand. The solver is as it was after each Pop.
func Over(smt *solver.Solver, patience time.Duration) *Oracle {
	return &Oracle{solver: smt, patience: patience, budget: Unlimited}
}

// Close stops the solver.
func (o *Oracle) Close() { o.solver.Close() }

// Err is ErrBudget, the context's error, solver.ErrMemory, a *solver.Fault or nil.
func (o *Oracle) Err() error { return o.err }

// Allow sets a new budget, and the time for one query.
func (o *Oracle) Allow(budget int, patience time.Duration) {
	o.budget, o.patience = budget, patience
	if errors.Is(o.err, ErrBudget) {
		o.err = nil
	}
}

// spend takes from the budget for work that is worth so many queries.
func (o *Oracle) spend(work int) {
	o.spent += work
	o.budget -= work
	if o.budget < 0 && o.err == nil {
		o.err = ErrBudget
	}
}

// Spent is all that has been taken from the budgets so far.
func (o *Oracle) Spent() int { return o.spent }

func (o *Oracle) note(err error, answers ...solver.Answer) {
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

// Push opens a scope of assumptions.
func (o *Oracle) Push() {
	o.retract()
	o.scopes = append(o.scopes, len(o.assumed))
	o.solver.Push()
}

// Pop forgets the innermost scope.
func (o *Oracle) Pop() {
	o.retract()
	last := len(o.scopes) - 1
	o.assumed, o.scopes = o.assumed[:o.scopes[last]], o.scopes[:last]
	o.solver.Pop()
}

// Assume adds formulas to the innermost scope.
func (o *Oracle) Assume(formulas ...*ir.Term) {
	o.retract()
	for _, formula := range formulas {
		for _, t := range ir.Conjuncts(formula) {
			o.assumed = append(o.assumed, t)
			if !o.withholds(t) {
				o.solver.Assert(t)
			}
		}
	}
}

// Switch gives a new proposition, and assumes that it implies a formula.
func (o *Oracle) Switch(formula *ir.Term) *ir.Term {
	on := ir.NewVar("used", ir.Bool, ir.Input).Term()
	o.Assume(ir.Implies(on, formula))
	return on
}

// assert puts a query in a scope that lasts, with its model, until the oracle is next used. The
// instances have a scope around that, which serves the next query too if it has the same ones.
func (o *Oracle) assert(q posed) {
	if o.instances == q.instances {
		o.solver.Pop()
	} else {
		o.retract()
		o.solver.Push()
		o.solver.Assert(q.instances)
	}
	o.solver.Push()
	o.solver.Assert(q.query)
	o.instances = q.instances
}

func (o *Oracle) retract() {
	if o.instances != nil {
		o.solver.Pop()
		o.solver.Pop()
	}
	o.instances = nil
}
