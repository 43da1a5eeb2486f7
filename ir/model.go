package ir

import "github.com/parvc/parvc/ir/source"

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

// A Cut is a read that takes a step of its own under `split`, and none under `fused`.
type Cut struct {
	What  string      // such as "test" or "argument"
	Span  source.Span // which is also that of its step
	Reads []*Var      // the shared variables
}
