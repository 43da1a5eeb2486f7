package portfolio

import (
	"time"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/shrink"
	"github.com/parvc/parvc/vcgen"
)

// A Result is a verdict with its evidence.
type Result struct {
	verdict.Decision
	Theorem *ir.Theorem
	Elapsed time.Duration
	Engine  Engine // which search decided
	Method  string // how, such as "exhaustive search of 312 states"

	// For Proved and Vacuous.
	Axioms []ir.Clause
	Lemmas []*ir.Theorem
	Sizes  []*ir.Var // of its families; the proof is for all their values
	Hollow []Remark  // why the theorem may say less than it seems to

	// Outline words a proof by sequents, under Options.Outline or Options.Certify.
	Outline *shrink.Outline

	// Proof is the graph of the proof, and Conditions its sequents. They are set under
	// Options.Certify only; where no proof was found they are then the best attempt.
	Proof      *vcgen.Proof
	Conditions *vcgen.Conditions
	Found      *vcgen.Proof        // the proof before it was made small, or nil
	Premises   []*vcgen.Conditions // those of the declarations and lemmas that the proof rests on
	Certified  bool                // all these sequents are valid

	// For Refuted and Racy.
	Run   *trace.Run
	Blame string // the part of the goal that fails, and for which index

	// For Unknown.
	Reason   string
	Searched []string // how far each search got
	Open     *Open
	Advice   string // what is most worth trying

	Remarks []Remark // wrong hints, and lemmas that were left out

	// Fault is set where the solver or parvc itself went wrong, and so the verdict is Unknown or in conflict.
	Fault error
}

// A Remark is a sentence about a place in the source.
type Remark struct {
	Span    source.Span
	Message string
}

// Open is a sequent that could not be closed. Its state need not be reachable.
type Open = check.Open
