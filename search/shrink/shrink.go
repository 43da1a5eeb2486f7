// Package shrink makes a proof short enough to read, whichever search found it. It restates the invariants
// of all nodes as clauses, keeps those that unsat cores ask for, puts the symmetric ones under a
// quantifier, and merges the nodes that no rank tells apart. Nothing that it gives has been checked.
package shrink

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/phrase"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

// Options steer the work. The solver and the chooser are those with which the proof checks.
type Options struct {
	check.Options

	// Thorough allows a query for each clause, and work on sequents with quantifiers, calls or products.
	Thorough bool
}

// ErrNoGain is the error for a proof that is left as it is, and is no fault.
var ErrNoGain = errors.New("the proof was not made smaller")

const (
	queryLimit = 2 * time.Second
	fewClauses = 8 // on one node; only thorough work is spent on them
)

// A subject is a proof, with the system that its nodes speak of.
type subject struct {
	ctx     context.Context
	proof   *vcgen.Proof
	system  *system.System
	words   *phrase.Printer
	lasting []int // the locations of the negated goal among which a fair path might stay
}

func newSubject(ctx context.Context, proof *vcgen.Proof) *subject {
	sys := proof.System
	if proof.Reduction != nil {
		sys = proof.Reduction.Apply(sys)
	}
	return &subject{ctx, proof, sys, phrase.For(sys), lasting(sys)}
}

// Proof gives a smaller proof of the same system, with its outline. The errors are ErrNoGain, the
// context's and the solver's.
func Proof(ctx context.Context, proof *vcgen.Proof, options Options) (*vcgen.Proof, *Outline, error) {
	s := newSubject(ctx, proof)
	plain := s.isPlain()
	isShort := len(proof.Nodes) == 1 && len(ir.Conjuncts(proof.Nodes[0].Invariant)) <= fewClauses
	if len(proof.Nodes) > mostRows || s.stops() != nil || !options.Thorough && (isShort || !plain) {
		return nil, nil, ErrNoGain
	}
	o, err := start(ctx, options.Options)
	if err != nil {
		return nil, nil, err
	}
	defer o.Close()
	t := &trimmer{subject: s, options: options, oracle: o, plain: plain}
	small := s.skeleton()
	clauses, err := t.trim(small)
	if err != nil {
		return nil, nil, err
	}
	invariant := ir.And(ir.Map(clauses, (*clause).formula)...)
	for i, n := range small.Nodes {
		small.Nodes[i].Invariant = ir.And(n.Invariant, n.Under(invariant))
	}
	return small, s.outline(clauses), nil
}

// start gives an oracle that takes formulas as they stand, since they are in the kernel's own forms.
func start(ctx context.Context, options check.Options) (*oracle.Oracle, error) {
	return oracle.Start(ctx, nil, oracle.Options{Solver: options.Solver, Memory: options.Memory, Log: options.Log}, queryLimit)
}

// stops are the nodes at which a search under a schedule has put invariants, and cut them down. The
// others hold only weakest preconditions, which make poor clauses. It is nil for any other proof.
func (s *subject) stops() []bool {
	if s.proof.Reduction == nil {
		return nil
	}
	return s.proof.Reduction.Stops
}

// isPlain reports whether a solver can decide each sequent of the proof as it stands.
func (s *subject) isPlain() bool {
	terms := ir.Map(s.proof.Nodes, func(n vcgen.Node) *ir.Term { return n.Invariant })
	for _, t := range s.system.Transitions {
		terms = append(terms, t.Guard)
		terms = append(terms, ir.Map(t.Updates, func(u system.Update) *ir.Term { return u.Value })...)
	}
	return len(s.system.Facts) == 0 && !slices.ContainsFunc(append(terms, s.system.Axioms), func(t *ir.Term) bool { return !isPlain(t) })
}

func isPlain(t *ir.Term) bool {
	return !t.Has(ir.HasQuantifier|ir.HasCall|ir.HasCount) && !vcgen.Nonlinear(t)
}

func filter[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}
