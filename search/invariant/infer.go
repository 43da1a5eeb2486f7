// Package invariant guesses inductive invariants. It takes a transition system, and gives a vcgen.Proof
// that no final transition is reachable, or else the best invariants that it has found. Nothing that
// it gives is trusted.
//
// Generators offer candidates in order of cost, and concrete states sift them, so that the solver mostly
// confirms. Each node of a graph keeps all the candidates that are inductive together.
package invariant

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/search/queue"
	"github.com/parvc/parvc/vcgen"
)

// Options steer a search.
type Options struct {
	oracle.Options

	// Aligned says that the branches keep step, so that an invariant will hardly need a quantifier, and that
	// nothing but a proof is of use.
	Aligned bool

	// Interim, if set, is called each time that the findings improve without being Safe.
	Interim func(Findings)

	// Weak, if set, is called each time that a generator has proved too weak.
	Weak func()

	// Stuck, if set, is called once, with an invariant, when clauses look more promising than what is left to try.
	Stuck func(known *ir.Term)
}

// Findings are what a search has established.
type Findings struct {
	// Safe says that Proof, which has no rounds, rules out every final transition. Otherwise Proof
	// has the best inductive invariants at hand, or is nil.
	Safe   bool
	Proof  *vcgen.Proof
	Method string // such as "invariants on 12 configurations"

	Known    *ir.Term    // an inductive invariant of the whole system
	Wrong    []ir.Clause // the hints that are false in a reachable state
	Unproved []ir.Clause // the other hints that were tried, and are not among the invariants
}

// ErrTooLarge is the error for a graph with more nodes than its limit.
var ErrTooLarge = flow.ErrTooLarge

// Search is Analysis.Search for a caller that wants nothing else.
func Search(ctx context.Context, sys *system.System, options Options) (Findings, error) {
	a, err := New(ctx, sys, options)
	if err != nil {
		return Findings{Known: ir.True}, err
	}
	defer a.Close()
	return a.Search()
}

// An Analysis keeps the samples, a warm solver and what has been found about one system. It is not
// safe for concurrent use.
type Analysis struct {
	ctx     context.Context
	system  *system.System
	options Options
	oracle  *oracle.Oracle
	samples *sampling

	table       *vcgen.Table
	entry       *vcgen.Step
	counters    []*ir.Var
	owners      map[*ir.Var]*system.Thread
	assignments []assignment
	written     map[*ir.Var]bool
	folds       []fold
	queues      queue.Queues
	indexes     []*ir.Var // a symbolic one for each sort of index
	second      *ir.Var   // another integer, for the cells of a matrix

	totals map[*ir.Term]*ir.Term
	facts  map[*ir.Term]*fact
	lasts  map[*ir.Term][]*ir.Term
	used   map[*ir.Type][]*ir.Term

	findings  Findings
	stalled   bool    // the plainest graph needs more effort, so the richer ones wait
	plainCost int     // what its last try took, in queries
	given     []*fact // the quantified parts of the initial condition that hold for ever
	global    []*fact // invariants that were found without a graph
	local     []*fact // those of the last graph that was small
}

// New starts a solver, which runs until Close is called or the context is done.
func New(ctx context.Context, sys *system.System, options Options) (*Analysis, error) {
	o, err := oracle.Start(ctx, sys, options.Options, firstPatience)
	if err != nil {
		return nil, err
	}
	a := &Analysis{
		ctx: ctx, system: sys, options: options,
		oracle: o, table: vcgen.NewTable(sys), entry: entryOf(sys), owners: ownersOf(sys), assignments: assignmentsOf(sys),
		written: map[*ir.Var]bool{}, totals: map[*ir.Term]*ir.Term{}, facts: map[*ir.Term]*fact{},
		lasts: map[*ir.Term][]*ir.Term{}, used: map[*ir.Type][]*ir.Term{}, findings: Findings{Known: ir.True},
	}
	for _, t := range sys.Transitions {
		for _, u := range t.Updates {
			a.written[u.Slot] = true
		}
	}
	for _, thread := range sys.Threads {
		if slices.Contains(sys.Slots, thread.Counter) {
			a.counters = append(a.counters, thread.Counter)
		}
	}
	a.queues, a.second = queue.Of(sys), ir.NewVar("m", ir.Int, ir.Static)
	if len(a.queues) > 0 {
		a.indexes = append(a.indexes, ir.NewVar("k", ir.Int, ir.Static))
	}
	for _, container := range a.containers() {
		if sort := indexSort(container); firstOfSort(a.indexes, sort) == nil {
			a.indexes = append(a.indexes, ir.NewVar("k", sort, ir.Static))
		}
	}
	for _, c := range ir.Conjuncts(sys.Init) {
		// What is given of arrays, sets and functions that nobody changes would hardly be guessed.
		isOfSets := c.Op == ir.OpEq && c.Args[0].Type.Kind == ir.KindSet
		if (c.Has(ir.HasQuantifier) || isOfSets) && a.isSteady(c) {
			a.given = append(a.given, a.fact(c))
		}
	}
	a.global = slices.Clone(a.given)
	a.folds = a.findFolds()
	o.Expect(ir.Map(a.folds, func(f fold) *ir.Term { return f.upTo(ir.Number(0)) })...)
	return a, nil
}

// Close stops the solver.
func (a *Analysis) Close() { a.oracle.Close() }

// Oracle is there for other questions about the system, between calls of the analysis.
func (a *Analysis) Oracle() *oracle.Oracle { return a.oracle }

func (a *Analysis) symbolicIndexes() []*ir.Var { return a.indexes }

func (a *Analysis) allIndexes() []*ir.Var { return append([]*ir.Var{a.second}, a.indexes...) }

// isSteady reports whether a term has one value throughout a run.
func (a *Analysis) isSteady(t *ir.Term) bool {
	return !t.Has(ir.HasInput) && !slices.ContainsFunc(ir.FreeVars(t), a.isWritten)
}

func (a *Analysis) isCounter(v *ir.Var) bool { return a.owners[v] != nil && a.owners[v].Counter == v }
