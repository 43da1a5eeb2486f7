// Package diag holds what parvc has to say about a mistake in its input. Stages gather
// diagnostics as values; only Render turns them into text.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/parvc/parvc/ir/source"
)

// A Severity says whether a diagnostic stops the work.
type Severity uint8

// The severities.
const (
	Error Severity = iota
	Warning
)

func (s Severity) String() string { return [...]string{"error", "warning"}[s] }

// A Diagnostic is one mistake, or one doubt, about a place in the source.
type Diagnostic struct {
	Span     source.Span // may point nowhere, for a mistake on the command line
	Severity Severity
	Code     Code
	Message  string
	Mend     string // what to write instead; may be empty
	Notes    []Note
}

// A Note points at a related place.
type Note struct {
	Span    source.Span
	Message string
}

// Errorf makes an error.
func Errorf(span source.Span, code Code, format string, args ...any) *Diagnostic {
	return &Diagnostic{Span: span, Code: code, Message: fmt.Sprintf(format, args...)}
}

// Help sets the mend, and returns d.
func (d *Diagnostic) Help(format string, args ...any) *Diagnostic {
	d.Mend = fmt.Sprintf(format, args...)
	return d
}

// Note adds a related place, and returns d.
func (d *Diagnostic) Note(span source.Span, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, Note{span, fmt.Sprintf(format, args...)})
	return d
}

// A List is the diagnostics of one run. It is an error, but may hold warnings only: see Err.
type List []*Diagnostic

// HasErrors reports whether the list holds more than warnings.
func (l List) HasErrors() bool {
	return slices.ContainsFunc(l, func(d *Diagnostic) bool { return d.Severity == Error })
}

// Err is the list if it has errors, and otherwise nil.
func (l List) Err() error {
	if l.HasErrors() {
		return l
	}
	return nil
}

// Error is the whole list, rendered without colour.
func (l List) Error() string { return strings.TrimSuffix(l.text(Plain), "\n") }

// Sorted is the diagnostics of a file in source order, each only once. Those of a file that it uses come first.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, func(a, b *Diagnostic) int {
		return cmp.Or(cmp.Compare(b.Span.Elsewhere(), a.Span.Elsewhere()), cmp.Compare(a.Span.Start, b.Span.Start), cmp.Compare(a.Message, b.Message))
	})
	return slices.CompactFunc(sorted, func(a, b *Diagnostic) bool { return a.Span == b.Span && a.Message == b.Message })
}
