// Package page writes results as one HTML page that needs no network: a proof in words, an open step or a
// counterexample to step through, beside the source. All that the author wrote reaches the page as
// JSON and enters the document as text, never as markup.
package page

import (
	"embed"
	"encoding/json"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/report"
	"github.com/parvc/parvc/ui/story"
)

var (
	//go:embed assets/page.html
	skeleton string
	//go:embed assets/page.css
	styles string
	//go:embed assets/*.js
	assets embed.FS
)

// scripts are in the order in which they must run.
var scripts = []string{"dom", "source", "canvas", "proof", "explorer", "stepper", "overview", "main"}

type document struct {
	Files    []file                 `json:"files"`
	Theorems []theorem              `json:"theorems"`
	Defines  map[string]string      `json:"defines,omitempty"`
	Meanings map[system.Rule]string `json:"meanings"`
}

type file struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Used []file `json:"used,omitempty"`
}

type theorem struct {
	Name    string   `json:"name"`
	File    int      `json:"file"`
	At      *span    `json:"at"`
	Verdict string   `json:"verdict"`
	Time    string   `json:"time"`
	Notes   []string `json:"notes"`
	Summary string   `json:"summary"`

	// One of these is set, as the verdict asks.
	Run      *run      `json:"run,omitempty"`
	Sections []section `json:"sections,omitempty"`
	Open     *open     `json:"open,omitempty"`

	Sequents     []*sequent `json:"sequents,omitempty"`
	SequentCount int        `json:"sequentCount,omitempty"`
	Graph        *drawing   `json:"graph,omitempty"`
}

// A span is a line, and the columns on it from and before which a statement stands. In a used file,
// the number of that among Used follows, counted from 1.
type span []int

func spanOf(s source.Span) *span {
	if !s.Known() {
		return nil
	}
	line, from := s.File.Position(s.Start)
	endLine, to := s.File.Position(s.End)
	if endLine > line {
		to = len(s.File.Line(line)) + 1
	}
	if s.Elsewhere() != "" {
		return &span{line, from, to, slices.Index(s.Home().File.Used, s.File) + 1}
	}
	return &span{line, from, to}
}

func fileOf(f *source.File) file { return file{f.Name, f.Text, ir.Map(f.Used, fileOf)} }

// Render makes the page. The defines are the values that the command line gave to constants.
func Render(entries []Entry, defines map[string]string) ([]byte, error) {
	doc := document{Defines: defines, Meanings: meanings}
	indexes := map[*source.File]int{}
	for _, entry := range entries {
		t, text := describe(entry), entry.Result.Theorem.Span.File
		if _, known := indexes[text]; !known {
			indexes[text] = len(doc.Files)
			doc.Files = append(doc.Files, fileOf(text))
		}
		t.File = indexes[text]
		doc.Theorems = append(doc.Theorems, t)
	}
	data, err := json.Marshal(doc) // escapes <, so that nothing in it can end its script element
	if err != nil {
		return nil, err
	}
	var script strings.Builder
	for _, name := range scripts {
		text, err := assets.ReadFile("assets/" + name + ".js")
		if err != nil {
			return nil, err
		}
		script.Write(text)
	}
	fill := strings.NewReplacer("/*STYLES*/", styles, "/*DATA*/", string(data), "/*SCRIPT*/", script.String())
	return []byte(fill.Replace(skeleton)), nil
}

func describe(entry Entry) theorem {
	r := entry.Result
	t := theorem{
		Name: r.Theorem.Name, At: spanOf(r.Theorem.Span), Verdict: r.Verdict().String(),
		Time: report.Duration(r.Elapsed), Notes: notes(r),
	}
	t.Summary, t.Graph = t.Notes[0], draw(entry)
	switch r.Verdict() {
	case verdict.Refuted, verdict.Racy:
		t.Run = tell(r)
	case verdict.Unknown:
		t.Open = openOf(r)
	case verdict.Vacuous:
		t.Sections = []section{{Heading: strings.TrimSuffix(t.Notes[0], ";") + "."}}
	case verdict.Proved:
		t.Sections = sectionsOf(r)
	}
	if entry.Sequents != nil {
		t.Sequents, t.SequentCount = sequentsOf(entry.Sequents), len(entry.Sequents.Sequents)
	}
	return t
}

func notes(r *portfolio.Result) []string {
	var notes []string
	switch r.Verdict() {
	case verdict.Refuted:
		run := story.Of(r.Run)
		notes = append([]string{run.Fault(r.Blame)}, ir.Map(run.Reorderings(), story.Finding.String)...)
	case verdict.Racy:
		run := story.Of(r.Run)
		notes = append([]string{story.RaceHeading}, ir.Map(run.Races(), story.Finding.String)...)
		notes = append(notes, run.Fault(r.Blame), "To mend it: "+strings.Join(story.RaceMends, " "))
	case verdict.Unknown:
		notes = []string{r.Reason}
	default:
		notes = report.Grounds(r)
	}
	notes = append(notes, ir.Map(r.Hollow, func(h portfolio.Remark) string { return "Hollow: " + h.Message })...)
	return append(notes, ir.Map(r.Remarks, func(h portfolio.Remark) string { return "Note: " + h.Message })...)
}
