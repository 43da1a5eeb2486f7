package report

import (
	"strings"

	"github.com/parvc/parvc/search/portfolio"
)

// MayBeUnreachable is what a reader must know about the state of an open step.
const MayBeUnreachable = "This state fits all that is known, and breaks it. It may be unreachable, so it is no counterexample."

func (t *text) unknown(r *portfolio.Result) {
	t.line(plain, r.Reason)
	for _, clause := range r.Searched {
		t.line(plain, "- "+clause)
	}
	t.open(r.Open)
	if r.Advice != "" {
		t.WriteString("  " + t.paint(bold, "Try:") + " " + t.paint(plain, r.Advice+".") + "\n")
	}
}

func (t *text) open(o *portfolio.Open) {
	if o == nil {
		return
	}
	t.line(bold, "Still open: "+o.About)
	t.quote(o.Span)
	t.list("from", o.Assumes)
	t.list("show", []string{o.Goal})
	if len(o.Before) > 0 {
		t.line(plain, MayBeUnreachable)
		t.list("state", []string{strings.Join(o.Before, ", ")})
		t.list("step", []string{strings.Join(o.After, ", ")})
	}
	t.list("here", o.Definitions)
}
