// Package system is a theorem after lowering: one transition system, with the remainders of its
// branches and conjuncts kept apart as program counters. The theorem holds if the system has no
// counterexample, which is a path from an initial state that either takes a final transition or is
// infinite and fair: it serves infinitely often every mark that it owes.
//
// Terms here are simplified and have no primes and no temporal operators. Records and small arrays
// are spread over scalar slots. Slots and inputs always hold values of their types. An operation
// that can fail is used only where a guard or a condition beside it makes the failing result
// irrelevant, so an engine may give it any value.
package system

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/trace"
)

// A System is a set of guarded transitions over slots.
type System struct {
	Constants []*ir.Var // static; the type of one may mention those before it
	Axioms    *ir.Term  // over Constants
	Slots     []*ir.Var
	Init      *ir.Term // over Constants and Slots; mostly a conjunction of equations

	Transitions []*Transition
	Marks       []Mark

	Threads []*Thread
	Globals []View // in the order of the theorem's globals
	Locals  []View

	Observers []View // in the order of the theorem's
	Legend    ir.Legend

	Invariants []ir.Clause   // the hints, as claims about every reachable state
	Ranks      [][]ir.Clause // the lexicographic `decreases` hints

	Facts   []Fact        // lemmas about constants, and induction hypotheses
	Lemmas  []*ir.Theorem // the lemmas that the system or its facts rest on
	Ignored []ir.Clause   // hints that name a local with several instances, or none

	Monitor *Monitor // nil unless the goal is followed on the fly

	// Inexact says why the system may have counterexamples that the theorem does not have, or is
	// empty. It never lacks one that the theorem has.
	Inexact string

	// CutOff says that some recursive call was not unfolded, so that a deeper unfolding gives another system.
	CutOff bool

	// Unsliced asks that Slice and SliceWithHints drop nothing.
	Unsliced bool

	// FoldConstants and ResetDead switch on the two parts of Condense.
	FoldConstants, ResetDead bool
}

// A Fact may be assumed for all values of its parameters, whose types Body itself spells out. A
// search for counterexamples can ignore it.
type Fact struct {
	Params []*ir.Var
	Body   *ir.Term
}

// A Kind says what a transition means for the run.
type Kind uint8

// The kinds of transition. End, Violation and Failure are final: a path that takes one is a
// counterexample, and stops there.
const (
	Step      Kind = iota // a system step and the environment's step after it
	Silent                // one round of a loop that takes no step; changes no global
	End                   // the state is the last of a run that refutes the goal
	Violation             // the goal is false whatever follows; with Moves, whatever follows this step
	Failure               // a check fails in this state
)

// Final reports whether a path stops with a transition of this kind.
func (k Kind) Final() bool { return k >= End }

// A Transition can be taken for any values of its inputs that satisfy its guard. All its terms are
// over the constants, the slots before it and the inputs.
type Transition struct {
	Kind    Kind
	Inputs  []*ir.Var // may be shared with other transitions
	Guard   *ir.Term
	Updates []Update  // simultaneous; the other slots keep their values
	Pending []Pending // the marks that it may leave unserved; it serves all others

	// Moves is set for a Step, and for a Violation that needs its step to show the fault.
	Moves   bool
	After   []Update // the slots of globals that the system step changes, before the environment's
	Blocked *ir.Term

	Thread   *Thread     // who moves or fails; nil if it is nobody in particular
	Span     source.Span // the statement
	Call     *Call       // nil outside the calls of an object's operations
	Rules    []Rule
	Accounts []Account
	Message  string // for a Failure, and for a Silent transition that stands for one in a run that goes on
}

// An Update gives a slot its next value.
type Update struct {
	Slot  *ir.Var
	Value *ir.Term
}

// Pending says when a transition puts off the obligation Marks[Mark].
type Pending struct {
	Mark int
	When *ir.Term
}

// A Mark is an obligation that an infinite run serves infinitely often, if its Condition asks for that.
type Mark struct {
	Name   string  // such as "eventually p" or "Worker(l1) is tried"
	Thread *Thread // set if the obligation is this thread's fair share
	// Member is set for the fair share of a family. It is a constant that only conditions in Pending
	// mention, and a run serves the mark for each of its values. To ask that for one value is weaker.
	Member *ir.Var
	Condition
}

// A Rule names a rewrite rule of the normal form, such as "asg".
type Rule string

// A Thread is a component with remainders of its own: a conjunct of the theorem or a branch.
type Thread struct {
	// Counter holds the index of the current location. It is nil where there is only one.
	Counter   *ir.Var
	Locations []Location

	Branch *trace.Branch // nil for a conjunct that holds no program, and for the negated goal
	Goal   bool          // this is the negated goal
	Parent *Thread       // the thread whose cobegin this is a branch of
	Active *ir.Term      // holds while the thread has started and not ended
	Own    []*ir.Var     // the slots that only this thread uses, Counter first

	// Family is positive for the branches of an `each`, and the same for all of them. Whether
	// they really are interchangeable is for an engine to check.
	Family int
	Each   *ir.Var  // the variable of that `each`
	Value  *ir.Term // its value in this branch

	Members *Members // set, in place of Counter and Locations, for an unknown number of branches
}

// Members are the branches of an `each` whose size depends on constants. Each has a cell in some array slots.
type Members struct {
	Index     *ir.Var // bound; stands for any member in Locations, Locals and the system's Ranks
	Mover     *ir.Var // the input that says which member makes a step
	Counter   *ir.Var // an array; nil where there is only one location
	Locations []Location
	Locals    []View
	Left      *ir.Term // holds once the member has ended

	Inner []*Thread // the branches inside a member that have counters, each as a family over the same Index
}

// FairToOne starts the Inexact of a system with families, unless there is another reason.
const FairToOne = "only one member of a family is held to be tried"

// Families lists the threads that have Members.
func (s *System) Families() []*Thread {
	return keep(s.Threads, func(t *Thread) bool { return t.Members != nil })
}

// A Location is one remainder of a thread.
type Location struct {
	Span      source.Span   // the statement that comes next, if any
	Remainder func() string // the formula that is left, in source syntax, cut short if it is long
	Waits     *ir.Term      // holds where a try from here would block; false if that is not known
	Met       bool          // the goal can no longer fail, so only a check in the program can

	Calls  []source.Span        // through which the branch has reached the next statement, innermost first
	Places []*ir.Site           // those of the theorem's that a branch is at whenever it stands here
	Later  func() []source.Span // the statements that wait for the next one to end, from the innermost
}

// A View rebuilds a variable of the source from the slots.
type View struct {
	Var    *ir.Var
	Value  *ir.Term
	Thread *Thread  // for a local: who declared it
	Live   *ir.Term // for a local: holds where its value still matters
}
