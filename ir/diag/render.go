package diag

import (
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/parvc/parvc/ir/source"
)

// A Style says whether to use a terminal's colours.
type Style bool

// The styles.
const (
	Plain    Style = false
	Coloured Style = true
)

const (
	bold   = "1"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
	cyan   = "1;36"
)

func (s Style) paint(color, text string) string {
	if s == Plain {
		return text
	}
	return "\x1b[" + color + "m" + text + "\x1b[0m"
}

// Render writes each diagnostic as `FILE:LINE:COL: error: ...`, the source line, a caret, the mend and the notes.
func (l List) Render(w io.Writer, style Style) error {
	_, err := io.WriteString(w, l.text(style))
	return err
}

func (l List) text(style Style) string {
	var b strings.Builder
	for _, d := range l {
		message := style.paint(bold, printable(d.Message))
		if d.Code != "" {
			message += " [" + string(d.Code) + "]"
		}
		style.entry(&b, d.Span, d.Severity.String(), [...]string{red, yellow}[d.Severity], message)
		if d.Mend != "" {
			fmt.Fprintf(&b, "  %s %s\n", style.paint(green, "help:"), printable(d.Mend))
		}
		for _, n := range d.Notes {
			style.entry(&b, n.Span, "note", cyan, printable(n.Message))
		}
	}
	return b.String()
}

func (s Style) entry(b *strings.Builder, span source.Span, label, color, message string) {
	if !span.Known() {
		fmt.Fprintf(b, "%s %s\n", s.paint(color, label+":"), message)
		return
	}
	fmt.Fprintf(b, "%s: %s %s\n", span, s.paint(color, label+":"), message)
	before, inside, after := excerpt(span)
	if before+inside+after != "" {
		caret := "^" + strings.Repeat("~", max(columns(inside)-1, 0))
		fmt.Fprintf(b, "%5d | %s%s%s\n", span.Line(), before, inside, after)
		fmt.Fprintf(b, "      | %s%s\n", strings.Repeat(" ", columns(before)), s.paint(color, caret))
	}
}

// excerpt splits the line on which a span starts, and keeps a very long one to what is near.
func excerpt(span source.Span) (before, inside, after string) {
	const reach = 120
	line, offset := span.File.Line(span.Line()), span.File.LineStart(span.Line())
	start, end := min(span.Start-offset, len(line)), min(span.End-offset, len(line))
	from, to := max(start-reach, 0), min(start+reach, len(line))
	for from > 0 && !utf8.RuneStart(line[from]) {
		from--
	}
	for to < len(line) && !utf8.RuneStart(line[to]) {
		to++
	}
	end = min(end, to)
	before, inside, after = printable(line[from:start]), printable(line[start:end]), printable(line[end:to])
	if from > 0 {
		before = "..." + before
	}
	if to < len(line) {
		after += "..."
	}
	return before, inside, after
}

// printable keeps the author's text from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, strings.ReplaceAll(text, "\t", "    "))
}

func columns(text string) int {
	n := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		case !unicode.Is(unicode.Mn, r):
			n++
		}
	}
	return n
}
