package report

import (
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/search/shrink"
)

// A Section is one part of a proof in words. It may have a heading alone.
type Section struct {
	Heading string
	Clauses []string
	Ordered bool // each clause rests on those before it
}

// Sections says why a theorem that is proved holds.
func Sections(r *portfolio.Result) []Section {
	o := r.Outline
	if o == nil {
		return []Section{{Heading: "Decided by a search of states: none breaks the goal or a check. No invariants were found that say why."}}
	}
	invariants := "These invariants hold at the start, each step keeps them, and the proof needs no other fact:"
	if len(o.Schedule) > 0 {
		invariants = "These invariants hold at the start, each step of such a run keeps them, and the proof needs no other fact:"
	}
	var sections []Section
	for _, s := range []Section{
		{"It is enough to look at the runs that keep to this schedule:", o.Schedule, false},
		{invariants, o.Invariants, false},
		{supposition(o), o.Supposing, false},
		{"No such run is fair. A rank can fall only so often; each line speaks of the steps that lower no rank above it:", o.Ranks, true},
		{"In all this:", o.Definitions, false},
	} {
		if len(s.Clauses) > 0 {
			sections = append(sections, s)
		}
	}
	if len(sections) == 0 {
		return []Section{{Heading: "No invariant is needed: the goal follows from each step by itself."}}
	}
	return sections
}

func supposition(o *shrink.Outline) string {
	if len(o.Supposing) == 1 {
		return "Suppose that a run goes on for ever, and from some point on satisfies this:"
	}
	return "Suppose that a run goes on for ever, and from some point on satisfies one of these:"
}

func (t *text) proof(r *portfolio.Result) {
	for _, s := range Sections(r) {
		t.line(bold, s.Heading)
		for _, clause := range s.Clauses {
			t.line(plain, "  "+clause)
		}
	}
}

type jsonProof struct {
	Invariants  []string `json:"invariants"`
	Ranks       []string `json:"ranks"`
	Supposing   []string `json:"supposing,omitempty"`
	Schedule    []string `json:"schedule,omitempty"`
	Definitions []string `json:"definitions,omitempty"`
}

func encodeProof(o *shrink.Outline) *jsonProof {
	return &jsonProof{append([]string{}, o.Invariants...), append([]string{}, o.Ranks...), o.Supposing, o.Schedule, o.Definitions}
}
