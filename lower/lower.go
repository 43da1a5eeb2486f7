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
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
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
// that it has a counterexample from an initial state with those values, and the second follows from
// it. The system's initial condition gives each other slot one value.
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
	l.lowerTheorem()
	return l.sys, nil
}

// A lowerer translates one theorem.
type lowerer struct {
	file    *ir.File
	theorem *ir.Theorem
	options Options

	*names
	*nodeTable
	*builder

	tops     []*thread      // the conjuncts
	allMarks []system.Mark  // as the cases number them; the system keeps only some
	assumed  []*ir.Theorem  // the lemmas that are among them
	risks    int            // how many checks that can refute the theorem
	upsets   int            // how many others whose failure is more than the lack of a run
	branches map[string]int // how often each name has been given to a branch
	families int
	lifted   []*family // those of unknown size that have started, the inner ones first
	unrolled int       // how many rounds of `for` loops have been spelt out
}

func newLowerer(ctx context.Context, file *ir.File, theorem *ir.Theorem, options Options) *lowerer {
	sys := &system.System{Constants: slices.Concat(file.Constants, theorem.Params), Axioms: ir.True, Init: ir.True}
	return &lowerer{
		file: file, theorem: theorem, options: options,
		names:     newNames(),
		nodeTable: newNodeTable(&clock{ctx: ctx}),
		builder:   &builder{sys: sys, slots: map[*ir.Var]*slotInfo{}},
		branches:  map[string]int{},
	}
}

// constantsExist says that the type of each constant has a value, even if nothing mentions the constant.
func (l *lowerer) constantsExist() *ir.Term {
	return ir.And(ir.Map(l.sys.Constants, func(c *ir.Var) *ir.Term { return ir.Inhabited(c.Type) })...)
}

// aside is a lowerer that sees the same variables, and fills a system of its own.
func (l *lowerer) aside() *lowerer {
	sys := &system.System{Constants: slices.Clip(l.sys.Constants), Axioms: l.sys.Axioms, Init: ir.True}
	aside := *l
	aside.nodeTable = newNodeTable(l.clock)
	aside.builder = &builder{sys: sys, slots: l.slots, globals: l.globals, open: l.open}
	aside.branches, aside.tops, aside.risks = map[string]int{}, nil, 0
	return &aside
}

// attempt reports whether build gets by without meeting anything unsupported.
func attempt(build func()) (ok bool) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case stop:
			if _, lacking := errors.AsType[*Unsupported](r.err); !lacking {
				panic(r)
			}
		default:
			panic(r)
		}
	}()
	build()
	return true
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
