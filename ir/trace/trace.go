// Package trace is a run in the author's terms: what the searches hand to the reference evaluator
// and to the reports. Every term in it is a value (ir.Term.IsValue), except Run.Recurrent.
package trace

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A Shape says how a run goes on after its final entry.
type Shape uint8

// The shapes of a run.
const (
	Finite    Shape = iota // the final entry is the last state, and has no After
	Prefix                 // the final entry has no After, and what follows does not matter
	Lasso                  // the final entry has an After, and entry Loop follows it
	Recurrent              // like a Lasso, but each round brings other data; Next follows the final entry
)

// A Run is a finite description of an interval.
type Run struct {
	Constants []Binding // the file's and the theorem's static variables, then any witnesses
	Functions []Table
	Globals   []*ir.Var // the order of State and After in every step
	Steps     []Step
	Shape     Shape
	Loop      int // for Lasso and Recurrent

	Recurrent *ir.Term   // the states at entry Loop from which one more round leads to another
	Next      []*ir.Term // for Recurrent: the state in which the second round starts

	Failure *Failure // the check that fails, if that is what the run shows

	Observers []*ir.Var // the order of Observed in every step
	Legend    ir.Legend
}

// A Binding gives a variable a value.
type Binding struct {
	Var   *ir.Var
	Value *ir.Term
}

// A Table interprets a function that has no body, or one from ir.Undefined. For arguments that
// it does not list, and for a function without a table, the result is Func.Result.Default().
type Table struct {
	Func *ir.Func
	Rows []Row
}

// A Row is the result of a function for some arguments.
type Row struct {
	Args   []*ir.Term
	Result *ir.Term
}

// A Step is a state and the system step that leaves it. State, After, Blocked and Observed are the run.
// The rest explains it; the evaluator may use that to decide what to try first, but never trusts it.
type Step struct {
	State, After []*ir.Term
	Blocked      bool
	Observed     []*ir.Term // who is at the theorem's places in State; the program must agree
	Call         *Call      // nil unless Branch enters or leaves a call, or the goal is `lockfree` and the step lies within one; likewise

	Branch  *Branch       // who moved; nil if no program did
	Span    source.Span   // the statement that made the step
	Calls   []source.Span // through which the branch has reached it, innermost first
	Stores  []Store       // what it gives to locals that the next entry does not show
	Places  []Place       // where each running branch stands in State
	Locals  []Local       // the live locals in State
	Choices []*ir.Term    // the values picked for `?`, hidden variables and quantifiers in this step
}

// A Call is the part that a step has in a call of an operation.
type Call = ir.Event

// A Branch is a thread of control: a program among the givens, or one branch of a cobegin.
type Branch struct {
	Name   string  // such as "Worker(l1)" or "Process(2)"; unique within a theorem
	Parent *Branch // nil for a whole program
	Index  int     // among the branches of its cobegin, from 0, with `each` spelt out

	Background bool // it moves queued writes to memory
}

// A Place is where a branch stands.
type Place struct {
	Branch  *Branch
	Span    source.Span   // the statement that it would try next
	Calls   []source.Span // through which it has reached that, innermost first
	Blocked bool
}

// A Local is the value of a local variable in one state.
type Local struct {
	Branch *Branch // the branch that declared it
	Var    *ir.Var
	Value  *ir.Term
}

// A Store gives a part of a local a new value. Old is nil where the former one is not known.
type Store struct{ Place, Old, New *ir.Term }

// A Failure is a check that does not hold.
type Failure struct {
	Step    int // the entry in whose State it fails
	Branch  *Branch
	Span    source.Span
	Message string // such as "the index of a[r] is out of range"

	// Declaration is set where the check belongs to a declaration, not to a statement: an
	// ir.Fitting with this Span, or the result of the function with this Span, whose parameters
	// are then among the run's constants. So are the globals that the value of a Fitting reads.
	Declaration bool
}
