package lsp

import (
	"fmt"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/report"
	"github.com/parvc/parvc/ui/story"
)

func (d *document) mark(span source.Span, severity protocol.DiagnosticSeverity, code, message string) protocol.Diagnostic {
	m := protocol.Diagnostic{
		Range: d.rangeOf(span), Severity: &severity, Source: new("parvc"), Code: &protocol.IntegerOrString{Value: code}, Message: message,
	}
	if span.Elsewhere() != "" {
		m.Message = span.Row() + ": " + message
		d.relate(&m, span, "it lies here")
	}
	return m
}

func (d *document) relate(to *protocol.Diagnostic, span source.Span, message string) {
	if span.Known() {
		to.RelatedInformation = append(to.RelatedInformation, protocol.DiagnosticRelatedInformation{Location: d.location(span), Message: message})
	}
}

func (d *document) diagnostic(found *diag.Diagnostic) protocol.Diagnostic {
	severity := protocol.DiagnosticSeverityError
	if found.Severity == diag.Warning {
		severity = protocol.DiagnosticSeverityWarning
	}
	m := d.mark(found.Span, severity, string(found.Code), found.Message)
	if found.Mend != "" {
		m.Message += "\nhelp: " + found.Mend
	}
	for _, note := range found.Notes {
		d.relate(&m, note.Span, note.Message)
	}
	return m
}

func (d *document) waiting(t *ir.Theorem) protocol.Diagnostic {
	return d.mark(t.Span, protocol.DiagnosticSeverityHint, "verifying", "verifying "+t.Name)
}

var severities = map[verdict.Verdict]protocol.DiagnosticSeverity{
	verdict.Proved: protocol.DiagnosticSeverityInformation, verdict.Unknown: protocol.DiagnosticSeverityWarning,
	verdict.Refuted: protocol.DiagnosticSeverityError, verdict.Racy: protocol.DiagnosticSeverityError, verdict.Vacuous: protocol.DiagnosticSeverityError,
}

// verdict marks the theorem's name with the report that the terminal gives, and each wrong hint where it stands.
func (d *document) verdict(r *portfolio.Result) []protocol.Diagnostic {
	var text strings.Builder
	_ = report.Text(&text, r, report.Style{}) // a Builder takes every write
	marks := []protocol.Diagnostic{d.mark(r.Theorem.Span, severities[r.Verdict()], r.Verdict().String(), strings.TrimSpace(text.String()))}
	if r.Run != nil {
		d.relateRun(&marks[0], r)
	}
	if r.Verdict() == verdict.Racy {
		for _, race := range story.Of(r.Run).Races() {
			marks = append(marks, d.mark(race.Span, protocol.DiagnosticSeverityWarning, "race", r.Theorem.Name+": "+race.Sentence))
		}
	}
	if r.Open != nil {
		d.relate(&marks[0], r.Open.Span, "still open: "+r.Open.About)
	}
	for _, remark := range r.Remarks {
		if remark.Span.Known() {
			marks = append(marks, d.mark(remark.Span, protocol.DiagnosticSeverityWarning, "remark", remark.Message))
		}
	}
	return marks
}

// relateRun lets the reader click through a counterexample.
func (d *document) relateRun(to *protocol.Diagnostic, r *portfolio.Result) {
	const mostSteps = 100
	for i, step := range r.Run.Steps[:min(len(r.Run.Steps), mostSteps)] {
		if step.Branch != nil && step.After != nil {
			d.relate(to, step.Span, fmt.Sprintf("step %d: %s", i+1, step.Branch.Name))
		}
	}
	if failure := r.Run.Failure; failure != nil {
		d.relate(to, failure.Span, failure.Message)
	} else if r.Blame != "" {
		d.relate(to, r.Theorem.Goal.Span, "fails: "+r.Blame)
	}
}
