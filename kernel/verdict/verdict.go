// Package verdict is the only maker of certificates, witnesses and verdicts.
//
// A Case is the work on one theorem. It lowers the theorem to Problems, each a transition system that
// must have no counterexample. A Certificate says that one has none, and comes only from valid sequents
// or an exhaustive search. A Witness comes only from a run that the reference evaluator accepts. Each
// remembers what it is about, so Decide cannot be misled by evidence for something else.
package verdict

import (
	"context"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A Verdict is the answer for one theorem.
type Verdict uint8

// The verdicts.
const (
	Unknown Verdict = iota
	Proved
	Refuted
	Vacuous
	Racy
)

func (v Verdict) String() string {
	return [...]string{"unknown", "proved", "refuted", "vacuous", "racy"}[v]
}

// Evidence is what the searches have had the kernel confirm. Any part may be nil.
type Evidence struct {
	Certificates []*Certificate
	Witness      *Witness // against the case, or the one that Unfused gives
	Unmet        *UnmetCall
}

// A Decision is a verdict that the kernel has given. The zero value is Unknown.
type Decision struct {
	verdict  Verdict
	of       *Case
	witness  *Witness
	unmet    *UnmetCall
	conflict bool
}

// Verdict is what was decided.
func (d Decision) Verdict() Verdict { return d.verdict }

// Witness is the counterexample behind Refuted or Racy, or nil.
func (d Decision) Witness() *Witness { return d.witness }

// Unmet is the call behind Vacuous, or nil if the givens have no run at all.
func (d Decision) Unmet() *UnmetCall { return d.unmet }

// Conflict reports whether a theorem that is refuted also has a proof, which is a fault in parvc or its solver.
func (d Decision) Conflict() bool { return d.conflict }

// Decide weighs evidence, and ignores whatever is about another case or a side question. No
// proof stands until the reference evaluator has hunted for a counterexample by itself.
func (c *Case) Decide(ctx context.Context, e Evidence) Decision {
	proved := c.claimsHold(e) && (e.certifies(c, ofTheorem) || e.certifies(c, ofGivens))
	witness := e.Witness
	if witness != nil && witness.of != c {
		witness = nil
	}
	if proved && witness == nil {
		witness = c.SecondOpinion(ctx)
	}
	switch {
	case witness != nil:
		return Decision{verdict: Refuted, of: c, witness: witness, conflict: proved}
	case e.Unmet != nil && e.Unmet.of == c && c.claimsHold(e):
		return Decision{verdict: Vacuous, of: c, unmet: e.Unmet}
	case !proved:
		return Decision{of: c}
	case e.certifies(c, ofGivens) && c.theorem.Goal.Term != ir.False:
		return Decision{verdict: Vacuous, of: c}
	case e.Witness != nil && e.Witness.of != nil && e.Witness.of.fused == c:
		return Decision{verdict: Racy, of: c, witness: e.Witness}
	default:
		return Decision{verdict: Proved, of: c}
	}
}

// claimsHold reports whether all that the lowering takes for granted about the declarations is certified.
func (c *Case) claimsHold(e Evidence) bool {
	if !c.claimsKnown {
		return false
	}
	for _, claim := range c.claims {
		if !slices.ContainsFunc(e.Certificates, func(cert *Certificate) bool { return cert != nil && cert.problem == claim }) {
			return false
		}
	}
	return true
}

func (e Evidence) certifies(c *Case, about subject) bool {
	return slices.ContainsFunc(e.Certificates, func(cert *Certificate) bool {
		return cert != nil && cert.problem != nil && cert.problem.of == c && cert.problem.about == about
	})
}
