package portfolio

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/vcgen"
)

// findings are all that has been found out about a theorem. A part that was not looked into is nil.
type findings struct {
	claims  []*finding // one for each claim of the declarations
	theorem *finding
	givens  *finding // about the same givens with the goal false

	contracts *finding // about the calls of external procedures
	unmet     *verdict.UnmetCall

	unfused *unfusing
}

// needed are the findings that a proof of the theorem needs.
func (all *findings) needed() []*finding { return append(slices.Clip(all.claims), all.theorem) }

// evidence is the part of the findings that the kernel has confirmed.
func (all *findings) evidence() verdict.Evidence {
	e := verdict.Evidence{Unmet: all.unmet}
	if all.unfused != nil {
		e.Witness = all.unfused.race
	}
	for _, f := range append(all.needed(), all.givens) {
		if f.empty() {
			e.Certificates = append(e.Certificates, f.proof.certificate)
		}
		if f.refutes() && e.Witness == nil {
			e.Witness = f.candidate.witness
		}
	}
	return e
}

// A finding is what the searches made of one problem.
type finding struct {
	system *system.System // nil if the lowering gave none
	claim  *lower.Claim   // what the system stands for, if that is not a theorem

	proof     *proof
	candidate *candidate

	attempt   *vcgen.Proof // the best proof that did not close
	open      *Open
	wrong     []ir.Clause // hints that are false
	unproved  []ir.Clause // other hints that were not established
	obstacles []string    // why the searches stopped, as clauses
	reach     reach
	fault     error
	remarks   []Remark
	cutOff    *trace.Run // a violation on a prefix that no whole run has
}

// empty reports whether the system is known to have no counterexample.
func (f *finding) empty() bool { return f != nil && f.proof != nil }

// refutes reports whether the reference evaluator has accepted a counterexample.
func (f *finding) refutes() bool { return f != nil && f.candidate != nil && f.candidate.witness != nil }

// bySequents reports whether there is a proof whose sequents can be shown.
func (f *finding) bySequents() bool {
	if !f.empty() {
		return false
	}
	graph, _ := f.proof.certificate.Sequents()
	return graph != nil
}

// A proof is a certificate, with how it was found.
type proof struct {
	certificate *verdict.Certificate
	engine      Engine
	method      string
}

// A candidate is a path of a system as a run, with what the reference evaluator makes of it.
type candidate struct {
	engine    Engine
	genuine   bool       // it is a path of the system, as far as can be told
	run       *trace.Run // nil if the path could not be executed
	judgement eval.Judgement
	witness   *verdict.Witness // set if it refutes the theorem
}
