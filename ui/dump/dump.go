// Package dump shows what each stage of the compiler made: a stage's result comes in, and text,
// JSON or Graphviz DOT goes out. The output is in source terms, and the same on every run.
package dump

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/parvc/parvc/ir/source"
)

// A Format is a way to write a stage.
type Format string

// The formats.
const (
	Text Format = "text"
	JSON Format = "json"
	DOT  Format = "dot"
)

// A Stage is a result that is ready to be written. Its exported fields are its JSON.
type Stage interface {
	text(*lines)
	draw(*drawing)
}

// Write writes a stage in one piece.
func Write(w io.Writer, stage Stage, format Format) error {
	var out lines
	switch format {
	case JSON:
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(stage)
	case DOT:
		out.add(0, "digraph {")
		out.add(1, `node [shape=box, style=rounded, fontname=monospace]; edge [fontname=monospace, fontsize=10];`)
		stage.draw(&drawing{lines: &out})
		out.add(0, "}")
	case Text:
		stage.text(&out)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// Each is one stage for several theorems.
type Each struct {
	Theorems []Stage `json:"theorems"`
}

func (e Each) text(out *lines) {
	for i, stage := range e.Theorems {
		if i > 0 {
			out.add(0, "")
		}
		stage.text(out)
	}
}

func (e Each) draw(d *drawing) {
	for _, stage := range e.Theorems {
		stage.draw(d)
	}
}

// lines is indented text.
type lines struct{ strings.Builder }

// deepestIndent keeps the text of a deep tree from growing with the square of its depth.
const deepestIndent = 100

func (l *lines) add(depth int, parts ...string) {
	l.WriteString(strings.Repeat("  ", min(depth, deepestIndent)))
	l.WriteString(strings.TrimRight(strings.Join(parts, " "), " "))
	l.WriteByte('\n')
}

// field writes values, one to a line, under a label. An empty value has no line.
func (l *lines) field(depth int, label string, values ...string) {
	for _, value := range values {
		if value != "" {
			l.add(depth, fmt.Sprintf("%-9s", label), value)
			label = ""
		}
	}
}

// position is LINE:COL. It leaves out the file, but for one that is used, and the path, which differs from one machine to the next.
func position(span source.Span) string {
	if !span.Known() {
		return ""
	}
	_, column := span.File.Position(span.Start)
	return fmt.Sprintf("%s:%d", span.Row(), column)
}

// aside is a position to go at the end of a line.
func aside(position string) string {
	if position == "" {
		return ""
	}
	return " @" + position
}

// cut keeps the first so many characters.
func cut(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}
