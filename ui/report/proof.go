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
	var sections []Section
	add := func(heading string, clauses []string) {
		if len(clauses) > 0 {
			sections = append(sections, Section{Heading: heading, Clauses: clauses})
		}
	}
	add("It is enough to look at the runs that keep to this schedule:", o.Schedule)
	add("These invariants hold at the start and after each step, and rule out any step that breaks the goal or a check:", o.Invariants)
	add(supposition(o), o.Supposing)
	if len(o.Ranks) > 0 {
		sections = append(sections, Section{"No fair run does. A rank can fall only so often, and each line speaks of the steps that lower no rank above it:", o.Ranks, true})
	} else if len(o.Supposing) > 0 {
		sections = append(sections, Section{Heading: "No fair run does. Under the invariants such steps, blocked ones too, form no cycle but those that deny a branch its fairness or break a given."})
	}
	add("In all this:", o.Definitions)
	if len(sections) == 0 {
		return []Section{{Heading: "No invariant is needed: no step can break the goal or a check, from any state."}}
	}
	return sections
}

func supposition(o *shrink.Outline) string {
	if len(o.Supposing) == 1 {
		return "A counterexample that goes on for ever would, from some point on, satisfy this:"
	}
	return "A counterexample that goes on for ever would, from some point on, satisfy one of these:"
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
