// Package lower rewrites a theorem into a transition system whose counterexamples are the runs of
// `givens and (not goal or some check fails)`.
//
// It works in three passes. Translation turns formulas and statements into nodes: calls are inlined,
// negations pushed inwards, and every variable becomes slots. Each node then has a rule that gives
// its normal form: when it may end now, and a list of cases, each a step and a remainder. Last, the
// remainders of each conjunct and branch become the locations of a thread, and the threads are
// joined by program counters rather than multiplied out.
package lower

import (
	"context"
	"fmt"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/source"
	"github.com/parvc/parvc/system"
)

// Options vary the system that a theorem becomes.
type Options struct {
	// Whole asks for counterexamples that are whole runs. Without it a path stops where the goal or a
	// check has failed, whether or not the givens can go on from there.
	Whole bool

	// Lemmas are proved theorems to assume, or to put in place of calls.
	Lemmas []*ir.Theorem

	// Modal decides `box` and `diamond` where they are not the goal itself. Without it nothing is
	// known about them there.
	Modal Modal
}

// Modal gives two conditions on the constants and the named slots of a system. The first implies
// that it has a counterexample from an initial state with those values, and the second follows from it.
type Modal func(ctx context.Context, sys *system.System, slots []*ir.Var) (surely, possibly *ir.Term)

// Unsupported is the error for a theorem that has no lowering.
type Unsupported struct {
	Span source.Span
	What string
}

func (u *Unsupported) Error() string {
	if u.Span.Known() {
		return fmt.Sprintf("%s (line %d)", u.What, u.Span.Line())
	}
	return u.What
}

// Theorem lowers a theorem. The error is an *Unsupported, or the cause that ended ctx.
func Theorem(ctx context.Context, file *ir.File, theorem *ir.Theorem, options Options) (sys *system.System, err error) {
	defer stopped(&err)
	l := newLowerer(ctx, file, theorem, options)
	return l.assemble(l.conjuncts()), nil
}

// A lowerer holds the state of lowering one theorem.
type lowerer struct {
	ctx     context.Context
	file    *ir.File
	theorem *ir.Theorem
	options Options
	sys     *system.System
	ticks   int

	*names
	nodes    nodeTable
	globals  []*ir.Var        // the slots that the environment can see
	closed   map[*ir.Var]bool // those of them that it never changes
	stateful int              // how many constructs that keep state have been translated
	branches map[string]int   // how often each name has been given to a branch
	families int
	unrolled int // how many rounds of `for` loops have been spelt out
	pure     bool // no given so far constrains a run in any way but by running statements
	endless  bool // some silent loop is not known to end
}

func newLowerer(ctx context.Context, file *ir.File, theorem *ir.Theorem, options Options) *lowerer {
	l := &lowerer{ctx: ctx, file: file, theorem: theorem, options: options, names: newNames()}
	l.start()
	l.sys.Constants = append(append(l.sys.Constants, file.Constants...), theorem.Params...)
	l.sys.Axioms = ir.And(ir.Map(file.Axioms, func(c ir.Clause) *ir.Term { return l.total(c.Term, scope{}) })...)
	for _, g := range theorem.Globals {
		value := spread(g.Var.Name, g.Var.Type, func(name string, t *ir.Type) *ir.Var {
			v := l.slot(name, t, slotInfo{visible: true})
			l.globals = append(l.globals, v)
			return v
		})
		l.places[g.Var] = place{root: value}
		l.sys.Globals = append(l.sys.Globals, system.View{Var: g.Var, Value: value})
	}
	return l
}

// start gives the lowerer an empty system to fill.
func (l *lowerer) start() {
	l.sys = &system.System{Axioms: ir.True}
	l.nodes, l.closed, l.branches, l.pure = newNodeTable(), map[*ir.Var]bool{}, map[string]int{}, true
}

// A stop unwinds the lowering. The rules nest deeply and none of them can recover, so they do not
// pass errors up by hand.
type stop struct{ err error }

func stopped(err *error) {
	switch r := recover().(type) {
	case nil:
	case stop:
		*err = r.err
	default:
		panic(r)
	}
}

func unsupported(span source.Span, what string) stop { return stop{&Unsupported{span, what}} }

// tick is called in every loop that the input can make long.
func (l *lowerer) tick() {
	if l.ticks++; l.ticks%64 == 0 && l.ctx.Err() != nil {
		panic(stop{context.Cause(l.ctx)})
	}
}

// weaken records that a formula is replaced by a weaker one. Inside a negation that would lose runs.
func (l *lowerer) weaken(negated bool, span source.Span, what string) {
	if negated {
		panic(unsupported(span, what+", inside a negated program or chop"))
	}
	if l.sys.Inexact == "" {
		l.sys.Inexact = (&Unsupported{span, what}).Error()
	}
}

func (l *lowerer) mark(name string) int {
	l.sys.Marks = append(l.sys.Marks, system.Mark{Name: name})
	return len(l.sys.Marks) - 1
}
