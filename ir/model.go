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
	case t.Goal.Term.Object() != nil:
		return "about the clients of an object"
	case len(t.Observers) > 0:
		return "about the places of its own program"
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

// A Doubt is a place that a model has taken to be shared because the size of a family is not known. At some
// size the program may then have fewer steps, so only a run that was found with that size given refutes the theorem.
type Doubt struct {
	Place    *Term
	Harmless bool // a proof with the further steps is one without them too
}

// A Legend has the names that the front end has resolved, and says what the steps and the locals that a
// model has added stand for. Only reports need it.
type Legend struct {
	Types  []NamedType
	Labels []Labelled

	Cuts   []Cut
	Queues []Queue
	Drains []source.Span // the statements that wait for their branch's queues
	Hidden []*Var        // the locals that a trace leaves out

	// Records are those of them in which a step leaves a note of what it has read. The first holds the index of its Cut.
	Records []*Var
}

// A NamedType is one that a declaration names.
type NamedType struct {
	Name string
	Type *Type
}

// Labelled is a simple statement with the label of a place in front.
type Labelled struct {
	Site      *Site
	Statement source.Span
}

// A Cut is a read that takes a step of its own, and none under `fused`.
type Cut struct {
	What  string      // such as "test" or "argument"
	Span  source.Span // which is also that of its step
	Reads []*Var      // the shared variables
	Place *Term       // where writes are queued: the scalar, with Records for its indexes
}

// A Queue is a local that holds writes which have not reached memory.
type Queue struct {
	Values  *Var   // an array over each of Indexes, of sequences that start with the oldest write
	Indexes []*Var // bound in Place
	Place   *Term  // the scalar that they are for
}

// A Site is a place that labels name. Only its address tells it from another.
type Site struct {
	Name string
	Span source.Span // of the first label
}
