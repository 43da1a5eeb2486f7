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
	// Skip is one active step that changes nothing.
	Skip struct{ At }

	// Assign reads all indexes and values, then stores from left to right. A nil value is `?`.
	Assign struct {
		At
		Places, Values []*Term
	}

	// Await blocks until Cond holds.
	Await struct {
		At
		Cond *Term
	}

	// Assert fails unless Cond holds.
	Assert struct {
		At
		Cond *Term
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

	// While repeats Body, each time for at least one step.
	While struct {
		At
		Cond *Term
		Hints
		Body Stmt
	}

	// For counts Var from From to To, which are read once.
	For struct {
		At
		Var      *Var
		From, To *Term
		Hints
		Body Stmt
	}

	// Let declares one local. A nil Value is `?`.
	Let struct {
		At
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

	// Invoke calls a procedure. The argument of a `var` parameter is a place.
	Invoke struct {
		At
		Proc *Proc
		Args []*Term
	}

	// Cobegin interleaves its branches.
	Cobegin struct {
		At
		Branches []Branch
	}

	// Choose takes one of its options.
	Choose struct {
		At
		Options []Branch
	}
)

// A Branch is one part of a Cobegin or a Choose. With Each, whose type has a Count, it stands
// for one part for each value.
type Branch struct {
	Each *Var
	Body Stmt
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
	Name    string
	Params  []Param
	Ensures []Clause // over the parameters
	Body    Stmt
	Span    source.Span
}

// A Param is a procedure's parameter, with the role Local.
type Param struct {
	Var   *Var
	ByRef bool
}
