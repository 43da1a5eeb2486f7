package ir

import "github.com/parvc/parvc/ir/source"

// A Stmt is a statement. The forms that are only abbreviations have no node of their own:
// `if+`, `while+` and `await+` hold a Skip with the span of their test, and `abort` is a While.
//
// A place is a term made of a variable under OpSelect and OpField.
type Stmt interface{ Pos() source.Span }

// At gives a statement its span.
type At struct{ Span source.Span }

// Pos is the span of the whole statement.
func (a At) Pos() source.Span { return a.Span }

type (
	// Skip is one active step that changes nothing. A Fence also orders memory.
	Skip struct {
		At
		Fence bool
		Event *Event // set if it enters or leaves a call of an operation
	}

	// Assign reads all indexes and values, then stores from left to right. A nil value is `?`.
	Assign struct {
		At
		Places, Values []*Term
	}

	// Await blocks until Cond holds.
	Await struct {
		At
		Cond   *Term
		Drains bool // it waits for its branch's queued writes, which is not being blocked
	}

	// Assert fails unless Cond holds.
	Assert struct {
		At
		Cond    *Term
		Message string // what a failure means, where the source has no `assert`
	}

	// Spec is any run of a formula.
	Spec struct {
		At
		Formula *Term
	}

	// Block runs its statements in turn. An empty one ends at once.
	Block struct {
		At
		Stmts []Stmt
	}

	// If has an empty Block where the source has no `else`.
	If struct {
		At
		Cond       *Term
		Then, Else Stmt
	}

	// While repeats Body. A round that reaches the end of Body with no active step makes one there, as Skip does.
	While struct {
		At
		Head source.Span // what a trace shows for that step; if nowhere, the whole loop
		Cond *Term
		Hints
		Body Stmt
	}

	// For counts Var from From up or down to To, which are read once.
	For struct {
		At
		Var      *Var
		From, To *Term
		Down     bool
		Hints
		Body Stmt
	}

	// ForEach runs Body once for each element of the set In, which is read once, in any order.
	ForEach struct {
		At
		Var *Var
		In  *Term
		Hints
		Body Stmt
	}

	// Let declares one local, which nothing can change if its role is Counter. A nil Value is `?`.
	Let struct {
		At
		Ghost bool // only checks read it, so its Value is read as an Assert is
		Var   *Var
		Value *Term
		Body  Stmt
	}

	// Atomic runs Body as one step.
	Atomic struct {
		At
		Body Stmt
	}

	// Label toggles the bool variable Flag in the first step of Body.
	Label struct {
		At
		Flag *Var
		Body Stmt
	}

	// Place is Body, with its branch at Site until that makes an active step or ends. In a theorem's
	// programs no way leads to it from a test without a step, and only the observed places are left.
	Place struct {
		At
		Site *Site
		Each *Var // of the innermost `cobegin each` around it, through calls; may be nil
		Body Stmt
	}

	// Invoke calls a procedure. The argument of a `var` parameter is a place.
	Invoke struct {
		At
		Proc *Proc
		Args []*Term

		// Recursive says that the call lies in the body of Proc, so a walk that follows it comes back here.
		// The statements before it check that the rank falls.
		Recursive bool

		Within *Operation // set for a call that the goal speaks of; see Object
	}

	// Receive runs Call, and then Body, in which Var is the result. Nothing can change Var.
	Receive struct {
		At
		Call *Invoke
		Var  *Var
		Body Stmt
	}

	// Exit takes no step, and leaves the innermost Catch of its kind or, for Return, the procedure.
	// It may leave an Atomic, whose step then ends, but never a branch of a Cobegin or a formula.
	Exit struct {
		At
		Kind  ExitKind
		Value *Term // the result, a local that is in its type; or nil
	}

	// Catch ends when Body does, or when an Exit of its kind leaves Body.
	Catch struct {
		At
		Kind ExitKind
		Body Stmt
	}

	// Cobegin interleaves its branches.
	Cobegin struct {
		At
		Fairness Fairness
		Branches []Branch
	}

	// Choose takes one of its options.
	Choose struct {
		At
		Options []Branch
	}

	// Pick is a Choose with one option for each element of the set or sequence In. While all of them
	// block, so does the whole, and it reads In again at each try.
	Pick struct {
		At
		Var  *Var
		In   *Term
		Body Stmt
	}
)

// A Branch is one part of a Cobegin or a Choose. With Each, whose type has a Count, it stands
// for one part for each value.
type Branch struct {
	Each *Var
	Body Stmt

	// Background marks a branch that ends only together with the others, and otherwise stays as it is
	// where it could end. It never blocks, and is tried again and again even in an `unfair` cobegin.
	Background bool

	// Recurring are conditions that hold infinitely often if the cobegin goes on for ever. They restate what
	// a Background branch does where it is only summarised, so to ignore them is sound.
	Recurring []*Term
}

// A Clause is a term with the place where it was written.
type Clause struct {
	Term *Term
	Span source.Span
}

// Hints help to find a proof, and are never trusted.
type Hints struct {
	Invariants []Clause
	Decreases  []Clause // one lexicographic rank
}

// A Proc is a procedure. Its declared locals are Lets around Body, which is nil if it is external.
type Proc struct {
	Name        string
	Params      []Param
	Result      *Var     // the name of the result in Ensures, or nil; a Body with one never ends but by a Return
	Ensures     []Clause // over the parameters
	Recursive   bool     // Body calls the procedure
	Predeclared bool     // it is made for one call of `cas` or the like, and has that call's span
	Brackets    bool     // it is made for one call of an operation, to enter and leave that
	Body        Stmt
	Span        source.Span
}

// A Param is a procedure's parameter, with the role Local.
type Param struct {
	Var   *Var
	ByRef bool
}
