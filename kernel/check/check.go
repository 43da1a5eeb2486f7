// Package check has a solver decide the sequents of a proof. It takes a proof from any search, and
// gives either nothing, if every sequent is valid, or the first that is open, in the author's terms.
package check

import (
	"context"
	"slices"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// Options steer a check.
type Options struct {
	Solver  *solver.Command
	Chooser vcgen.Chooser
	Memory  int64 // bytes; 0 for no limit
	Log     logrus.FieldLogger
	Limit   time.Duration // for each sequent; 0 for none
	Eased   bool          // a sequent that is valid in none of the easier forms is open at once
	Spare   *solver.Spare // may be nil
}

// Proof generates the sequents of a proof, and checks them as Conditions does.
func Proof(ctx context.Context, theorem string, proof *vcgen.Proof, options Options) (*vcgen.Conditions, *Open, error) {
	conditions, err := vcgen.Generate(ctx, theorem, proof, options.Chooser)
	if err != nil {
		return nil, nil, err
	}
	open, err := Conditions(ctx, proof, conditions, options)
	return conditions, open, err
}

// Conditions checks the sequents of a proof. They are all valid if it gives neither an open one nor
// an error. A sequent that is valid in one of the easier forms that the chooser offers is replaced by that
// form, which any solver can confirm. No solver is started if the simplifier has settled them all.
// The errors are the context's, solver.ErrMissing, solver.ErrMemory and a *solver.Fault.
func Conditions(ctx context.Context, proof *vcgen.Proof, conditions *vcgen.Conditions, options Options) (*Open, error) {
	var pending []*vcgen.Sequent
	for i := range conditions.Sequents {
		if s := &conditions.Sequents[i]; s.Rest != ir.True {
			pending = append(pending, s)
		}
	}
	if len(pending) == 0 {
		return nil, nil
	}
	c := &checker{ctx: ctx, options: options, proof: proof, conditions: conditions}
	smt, err := c.start()
	if err != nil {
		return nil, err
	}
	defer smt.Close()
	c.solver = smt
	if pending, err = c.easeAll(pending); err != nil {
		return nil, err
	}
	if options.Eased && len(pending) > 0 {
		return c.describe(pending[0]), nil
	}
	for groups := range slices.Chunk(bundle(pending), chunkSize) {
		if open, err := c.settle(groups); open != nil || err != nil {
			return open, err
		}
	}
	return nil, nil
}

const (
	chunkSize  = 64
	firstLimit = time.Second // for the warm solver, after which a sequent gets one of its own
)

type checker struct {
	ctx        context.Context
	options    Options
	proof      *vcgen.Proof
	conditions *vcgen.Conditions
	solver     *solver.Solver
}

func (c *checker) start() (*solver.Solver, error) {
	smt, err := c.options.Spare.Start(c.ctx, c.options.Solver, solver.Options{Memory: c.options.Memory, Log: c.options.Log})
	if err == nil {
		smt.Define(c.conditions.Definitions...)
	}
	return smt, err
}

// settle asks for each easy group as a whole, and for the sequents of the others one by one.
func (c *checker) settle(groups []*group) (*Open, error) {
	easy := slices.DeleteFunc(slices.Clone(groups), func(g *group) bool { return !g.easy() })
	answers, err := c.solver.CheckEach(firstLimit, ir.Map(easy, func(g *group) *ir.Term {
		return ir.And(ir.And(g.shared...), ir.Or(g.denials(g.sequents)...))
	}))
	if err != nil {
		return nil, err
	}
	for _, g := range groups {
		if i := slices.Index(easy, g); i < 0 || answers[i] != solver.Unsat {
			if open, err := c.oneByOne(g); open != nil || err != nil {
				return open, err
			}
		}
	}
	return nil, nil
}

func (c *checker) oneByOne(g *group) (*Open, error) {
	c.solver.Push()
	defer c.solver.Pop()
	c.solver.Assert(ir.And(g.shared...))
	for some := range slices.Chunk(g.sequents, bundleSize) {
		answers, err := c.solver.CheckEach(firstLimit, g.denials(some))
		if err != nil {
			return nil, err
		}
		for i, answer := range answers {
			if answer == solver.Unsat {
				continue
			}
			if open, err := c.decide(some[i]); open != nil || err != nil {
				return open, err
			}
		}
	}
	return nil, nil
}

// decide gives a sequent a solver of its own, which nothing asked before can lead astray.
func (c *checker) decide(s *vcgen.Sequent) (*Open, error) {
	smt, err := c.start()
	if err != nil {
		return nil, err
	}
	defer smt.Close()
	for _, t := range s.Assumes {
		smt.Assert(t)
	}
	smt.Assert(ir.Not(s.Rest))
	answer, err := smt.Check(c.options.Limit)
	switch {
	case err != nil || answer == solver.Unsat:
		return nil, err
	case answer == solver.Sat:
		return c.explain(s, smt)
	case smt.Reason() == solver.ReasonMemory:
		return nil, solver.ErrMemory
	}
	return c.describe(s), nil
}
