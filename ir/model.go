package ir

import (
	"slices"

	"github.com/parvc/parvc/ir/source"
)

// A Model says how programs are cut into steps, and when their writes reach memory.
type Model string

// The models, from the coarsest. Unstated means what Fused does, and asks for a search for races.
const (
	Unstated Model = ""
	Fused    Model = "fused"
	Split    Model = "split"
	SC       Model = "sc"
	TSO      Model = "tso"
	PSO      Model = "pso"
)

// Models are those that `under` can name.
var Models = []Model{Fused, Split, SC, TSO, PSO}

// Meaning is the model that m stands for.
func (m Model) Meaning() Model {
	if m == Unstated {
		return Fused
	}
	return m
}

// Buffered reports whether writes wait in queues.
func (m Model) Buffered() bool { return m == TSO || m == PSO }

// Unfit says why t, though proved, is no lemma for another theorem. It is empty if t is one.
func (t *Theorem) Unfit(user *Theorem) string {
	hasProgram := func(c Clause) bool { return c.Term.Has(HasProgram) }
	switch {
	case !slices.ContainsFunc(t.Givens, hasProgram) && !hasProgram(t.Goal):
		return ""
	case t.Model.Meaning() != user.Model.Meaning():
		return "about a program under " + string(t.Model.Meaning())
	case t.Model.Buffered():
		return "about a program with store buffers"
	default:
		return ""
	}
}

// A Cut is a read that takes a step of its own under `split`, and none under `fused`.
type Cut struct {
	What  string      // such as "test" or "argument"
	Span  source.Span // which is also that of its step
	Reads []*Var      // the shared variables
}
