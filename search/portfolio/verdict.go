package portfolio

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/vcgen"
)

// evidence is all that has been found out about a theorem. A part that was not looked into is nil.
type evidence struct {
	claims  []*finding // one for each claim of the declarations
	theorem *finding
	givens  *finding // about the same givens with the goal false
}

// verdict is the one place where evidence becomes a verdict.
func (e *evidence) verdict() Verdict {
	all := append(slices.Clip(e.claims), e.theorem)
	switch {
	case slices.ContainsFunc(all, (*finding).refutes):
		return Refuted
	case slices.ContainsFunc(all, func(f *finding) bool { return !f.empty() }):
		return Unknown
	case e.givens.empty():
		return Vacuous
	default:
		return Proved
	}
}

// A finding is what the searches made of one system.
type finding struct {
	system *system.System // nil if the lowering gave none
	claim  *lower.Claim   // what the system stands for, if that is not a theorem

	search      *explore.Outcome // of a concrete search that has seen every state
	certificate *certificate
	witness     *witness

	attempt   *vcgen.Proof // the best proof that did not close
	open      *Open
	wrong     []ir.Clause // hints that are false
	unproved  []ir.Clause // other hints that were not established
	obstacles []string    // why the searches stopped, as clauses
	fault     error
	remarks   []Remark
	cutOff    *trace.Run // a violation on a prefix that no whole run has
}

// empty reports whether the system is known to have no counterexample.
func (f *finding) empty() bool {
	return f != nil && (f.certificate != nil || f.search != nil && f.search.Kind == explore.Empty)
}

// refutes reports whether the reference evaluator has accepted a counterexample.
func (f *finding) refutes() bool {
	return f != nil && f.witness != nil && f.witness.judgement.Outcome == eval.Refutes
}

// A certificate is a proof whose sequents are all valid. Only certifyProof makes one.
type certificate struct {
	engine     Engine
	method     string
	proof      *vcgen.Proof
	conditions *vcgen.Conditions
}

// A witness is a path of a system as a run, with what the reference evaluator makes of it.
type witness struct {
	engine    Engine
	genuine   bool       // it is a path of the system, as far as can be told
	run       *trace.Run // nil if the path could not be executed
	judgement eval.Judgement
}
