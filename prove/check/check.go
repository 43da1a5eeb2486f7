// Package check has a solver decide the sequents of a proof. It takes a proof from any search, and
// gives either nothing, if every sequent is valid, or the first that is open, in the author's terms.
package check

import (
	"context"
	"slices"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// Options steer a check.
type Options struct {
	Solver *backend.Command
	Memory int64 // bytes; 0 for no limit
	Log    logrus.FieldLogger
	Limit  time.Duration // for each sequent; 0 for none
}

// Proof generates the sequents of a proof, and checks them as Conditions does.
func Proof(ctx context.Context, theorem string, proof *vcgen.Proof, options Options) (*vcgen.Conditions, *Open, error) {
	conditions, err := vcgen.Generate(ctx, theorem, proof)
	if err != nil {
		return nil, nil, err
	}
	open, err := Conditions(ctx, proof, conditions, options)
	return conditions, open, err
}

// Conditions checks the sequents of a proof. They are all valid if it gives neither an open one nor
// an error. It starts no solver if the simplifier has settled them all. Its errors are the
// context's, backend.ErrMissing, backend.ErrMemory and a *backend.Fault.
func Conditions(ctx context.Context, proof *vcgen.Proof, conditions *vcgen.Conditions, options Options) (*Open, error) {
	bundles := bundle(conditions.Sequents)
	if len(bundles) == 0 {
		return nil, nil
	}
	c := &checker{ctx: ctx, options: options, proof: proof, conditions: conditions}
	solver, err := c.start()
	if err != nil {
		return nil, err
	}
	defer solver.Close()
	for chunk := range slices.Chunk(bundles, chunkSize) {
		doubtful, err := sift(solver, chunk)
		if err != nil {
			return nil, err
		}
		for _, s := range doubtful {
			if open, err := c.decide(s); open != nil || err != nil {
				return open, err
			}
		}
	}
	return nil, nil
}

const (
	chunkSize  = 64
	bundleSize = 24          // the most sequents that are asked as one query
	firstLimit = time.Second // for the warm solver, after which a sequent gets one of its own
)

type checker struct {
	ctx        context.Context
	options    Options
	proof      *vcgen.Proof
	conditions *vcgen.Conditions
}

func (c *checker) start() (*backend.Solver, error) {
	solver, err := backend.Start(c.ctx, c.options.Solver, backend.Options{Memory: c.options.Memory, Log: c.options.Log})
	if err == nil {
		solver.Define(c.conditions.Definitions...)
	}
	return solver, err
}

// A group is sequents whose first few assumptions are the same.
type group struct {
	shared   []*ir.Term
	sequents []*vcgen.Sequent
}

// bundle groups by node the sequents that need a solver.
func bundle(sequents []vcgen.Sequent) []*group {
	var groups []*group
	byNode := map[int]*group{}
	for i := range sequents {
		s := &sequents[i]
		if s.Rest == ir.True {
			continue
		}
		g := byNode[s.Node]
		if g == nil {
			g = &group{shared: s.Assumes}
			byNode[s.Node], groups = g, append(groups, g)
		}
		same := 0
		for same < min(len(g.shared), len(s.Assumes)) && g.shared[same] == s.Assumes[same] {
			same++
		}
		g.shared, g.sequents = g.shared[:same], append(g.sequents, s)
	}
	return groups
}

// denials are what must be unsatisfiable beside the shared assumptions.
func (g *group) denials() []*ir.Term {
	return ir.Map(g.sequents, func(s *vcgen.Sequent) *ir.Term {
		return ir.And(ir.And(s.Assumes[len(g.shared):]...), ir.Not(s.Rest))
	})
}

// easy reports whether the group is likely to be settled faster as one query.
func (g *group) easy() bool {
	return len(g.sequents) <= bundleSize && !slices.ContainsFunc(g.sequents, func(s *vcgen.Sequent) bool {
		return s.Rest.Has(ir.HasQuantifier|ir.HasCall) || slices.ContainsFunc(s.Assumes, func(t *ir.Term) bool { return t.Has(ir.HasQuantifier) })
	})
}

// sift gives the sequents of the groups that the warm solver does not find valid, those that it
// finds invalid first.
func sift(solver *backend.Solver, groups []*group) ([]*vcgen.Sequent, error) {
	easy := slices.DeleteFunc(slices.Clone(groups), func(g *group) bool { return !g.easy() })
	answers, err := solver.CheckEach(firstLimit, ir.Map(easy, func(g *group) *ir.Term {
		return ir.And(ir.And(g.shared...), ir.Or(g.denials()...))
	}))
	if err != nil {
		return nil, err
	}
	doubtful := map[backend.Answer][]*vcgen.Sequent{}
	for _, g := range groups {
		if i := slices.Index(easy, g); i >= 0 && answers[i] == backend.Unsat {
			continue
		}
		solver.Push()
		solver.Assert(ir.And(g.shared...))
		each, err := solver.CheckEach(firstLimit, g.denials())
		if solver.Pop(); err != nil {
			return nil, err
		}
		for i, answer := range each {
			doubtful[answer] = append(doubtful[answer], g.sequents[i])
		}
	}
	return append(doubtful[backend.Sat], doubtful[backend.Unknown]...), nil
}

// decide gives a sequent a solver of its own, which nothing asked before can lead astray.
func (c *checker) decide(s *vcgen.Sequent) (*Open, error) {
	solver, err := c.start()
	if err != nil {
		return nil, err
	}
	defer solver.Close()
	for _, t := range s.Assumes {
		solver.Assert(t)
	}
	solver.Assert(ir.Not(s.Rest))
	answer, err := solver.Check(c.options.Limit)
	switch {
	case err != nil || answer == backend.Unsat:
		return nil, err
	case answer == backend.Sat:
		return c.explain(s, solver)
	case solver.Reason() == backend.ReasonMemory:
		return nil, backend.ErrMemory
	}
	return c.describe(s), nil
}
