package page

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/phrase"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/report"
	"github.com/parvc/parvc/ui/story"
	"github.com/parvc/parvc/vcgen"
)

// mostSequents are worded; `compile` writes them all.
const mostSequents = 1000

// A section is a heading of the proof in words, with its clauses.
type section struct {
	Heading string   `json:"heading"`
	Clauses []string `json:"clauses,omitempty"`
	Ordered bool     `json:"ordered,omitempty"`
}

func sectionsOf(r *portfolio.Result) []section {
	return ir.Map(report.Sections(r), func(s report.Section) section { return section(s) })
}

// An open is what there is to say about an unknown. It has no sequent if no attempt got so far.
type open struct {
	Searched []string `json:"searched,omitempty"`
	Advice   string   `json:"advice,omitempty"`
	Sequent  *sequent `json:"sequent,omitempty"`
	Caveat   string   `json:"caveat"`
	Before   []string `json:"before,omitempty"`
	After    []string `json:"after,omitempty"`
}

func openOf(r *portfolio.Result) *open {
	out := &open{Searched: r.Searched, Advice: r.Advice, Caveat: report.MayBeUnreachable}
	if o := r.Open; o != nil {
		out.Before, out.After = o.Before, o.After
		out.Sequent = headOf(o.Sequent, phrase.For(&system.System{}))
		out.Sequent.Known, out.Sequent.Effect, out.Sequent.Show, out.Sequent.Definitions = o.Assumes, o.Effect, []string{o.Goal}, o.Definitions
	}
	return out
}

type sequent struct {
	step
	Name    string        `json:"name"`
	About   string        `json:"about"`
	Rules   []system.Rule `json:"rules,omitempty"`
	OnCycle bool          `json:"onCycle,omitempty"`

	Where       []string `json:"where,omitempty"`
	Known       []string `json:"known,omitempty"`
	Effect      []string `json:"effect,omitempty"`
	Show        []string `json:"show,omitempty"`
	Definitions []string `json:"definitions,omitempty"`
}

type step struct {
	Branch    string `json:"branch"`
	Statement string `json:"statement"`
	At        *span  `json:"at"`
}

func stepOf(t *system.Transition, words *phrase.Printer) step {
	return step{words.Branch(t.Thread, nil), story.Quote(t.Span), spanOf(t.Span)}
}

func headOf(s *vcgen.Sequent, words *phrase.Printer) *sequent {
	head := &sequent{Name: s.Name, About: s.About, Rules: s.Rules, OnCycle: s.OnCycle}
	if s.Step != nil {
		head.step = stepOf(s.Step, words)
	}
	if head.Branch != "" {
		head.About = strings.Replace(s.About, "step of "+s.Step.Thread.Branch.Name, "step of "+head.Branch, 1)
	}
	return head
}

// sequentsOf words the first sequents. Of very many it leaves out those that need no solver.
func sequentsOf(conditions *vcgen.Conditions) []*sequent {
	all, shared := slices.Clone(conditions.Sequents), phrase.For(conditions.System())
	if len(all) > mostSequents {
		all = slices.DeleteFunc(all, func(s vcgen.Sequent) bool { return s.Rest == ir.True })
	}
	return ir.Map(all[:min(len(all), mostSequents)], func(s vcgen.Sequent) *sequent {
		words := shared.Apart()
		out, stated := headOf(&s, words), check.State(conditions, &s, words)
		out.Where, out.Known, out.Effect, out.Show = stated.Where, stated.Known, stated.Effect, stated.Show
		out.Definitions = words.Abbreviations(slices.Concat(out.Where, out.Known, out.Effect, out.Show))
		return out
	})
}
