// Package lower rewrites a theorem into a transition system whose counterexamples are the runs of
// `givens and (not goal or some check fails)`.
//
// It works in three stages. Translation turns formulas and statements into nodes: calls are inlined,
// negations pushed inwards, and every variable becomes slots. Each node then has a rule that gives
// its normal form: when it may end now, and a list of cases, each a step and a remainder. Last, the
// remainders of each conjunct and branch become the locations of a thread, and the threads are
// joined by program counters rather than multiplied out. Package pass lists the optimisations.
//
// The rules cite the sections of Balser's dissertation, "Verifying Concurrent Systems with Symbolic
// Execution". Some words are our own. A check is loud if its failure refutes the theorem, and quiet if
// that only removes the run, as under `show`. A silent step is one of the system but none of the run.
// A mark is an acceptance condition: a step serves it, or leaves it pending.
package lower

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower/pass"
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

	Recursion Recursion
	Following Following

	// Guess asks for a simulation in the place of a monitor, where the goal is `linearizable` or `refines`.
	Guess Guesser

	// Without lists the optimisations to leave out.
	Without pass.Set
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
		return fmt.Sprintf("%s (%s)", u.What, u.Span.Where())
	}
	return u.What
}

// Theorem lowers a theorem. The error is an *Unsupported, or the cause that ended ctx.
func Theorem(ctx context.Context, file *ir.File, theorem *ir.Theorem, options Options) (sys *system.System, err error) {
	defer stopped(&err)
	l := newLowerer(ctx, file, theorem, options)
	l.lowerTheorem()
	l.optimise()
	return l.sys, nil
}

// A lowerer translates the formulas and statements of one theorem into nodes.
type lowerer struct {
	*logic
	*names

	file    *ir.File
	theorem *ir.Theorem
	options Options

	assumed  []*ir.Theorem // the lemmas that are among the givens
	calls    *callTable    // nil until an operation is called
	unrolled int           // how many rounds of `for` loops have been spelt out
	unfolded int           // how many recursive calls
}

// A logic is all that a rule may use. It knows nodes and slots, and nothing of the source.
type logic struct {
	*nodeTable
	*builder
	without pass.Set
}

// uses reports whether an optimisation that stays inside a rule is switched on.
func (l *logic) uses(name pass.Name) bool { return !l.without.Has(name) }

// optimise runs the passes over the system that the rules have given.
func (l *logic) optimise() {
	if err := pass.Run(l.sys, l.without); err != nil {
		panic(stop{err})
	}
}

func newLowerer(ctx context.Context, file *ir.File, theorem *ir.Theorem, options Options) *lowerer {
	sys := &system.System{Constants: slices.Concat(file.Constants, theorem.Params), Axioms: ir.True, Init: ir.True}
	b := &builder{sys: sys, slots: map[*ir.Var]*slotInfo{}, branches: map[string]int{}}
	return &lowerer{logic: &logic{newNodeTable(&clock{ctx: ctx}), b, options.Without}, names: newNames(), file: file, theorem: theorem, options: options}
}

// constantsExist says that the type of each constant has a value, even if nothing mentions the constant.
func (l *lowerer) constantsExist() *ir.Term {
	return ir.And(ir.Map(l.sys.Constants, func(c *ir.Var) *ir.Term { return ir.Inhabited(c.Type) })...)
}

// aside is a lowerer that sees the same variables, and fills a system of its own.
func (l *lowerer) aside() *lowerer {
	sys := &system.System{Constants: slices.Clip(l.sys.Constants), Axioms: l.sys.Axioms, Init: ir.True}
	b := &builder{sys: sys, slots: l.slots, globals: l.globals, open: l.open, census: l.census, branches: map[string]int{}}
	aside := *l
	aside.logic = &logic{newNodeTable(l.clock), b, l.without}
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
