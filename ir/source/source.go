// Package source holds the text of a .par file and the spans that point into it. Every later
// stage keeps spans, so that errors, sequents and traces can quote what the author wrote.
package source

import (
	"fmt"
	"path/filepath"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A File is decoded source text: valid UTF-8 with no byte-order mark.
type File struct {
	Name string
	Text string

	// UsedAt is the name after the `uses` that it was read for. It is nowhere for a file that was asked
	// for itself, and only that has Used: all that were read for it, each after those that it uses.
	UsedAt Span
	Used   []*File

	starts []int // the offset at which each line starts
}

// NewFile indexes the lines of text.
func NewFile(name, text string) *File {
	f := &File{Name: name, Text: text, starts: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i+1:], "\n") {
			f.starts = append(f.starts, i+1)
		}
	}
	return f
}

// Lines is the number of lines, counting an empty one after a final newline.
func (f *File) Lines() int { return len(f.starts) }

// LineStart is the offset of line n, counted from 1.
func (f *File) LineStart(n int) int { return f.starts[n-1] }

// Line is the text of line n, counted from 1, without its line ending.
func (f *File) Line(n int) string {
	end := len(f.Text)
	if n < len(f.starts) {
		end = f.starts[n]
	}
	return strings.TrimRight(f.Text[f.starts[n-1]:end], "\r\n")
}

// Position turns a byte offset into a line and a column of code points, both counted from 1.
func (f *File) Position(offset int) (line, column int) {
	line = f.lineOf(offset)
	return line, utf8.RuneCountInString(f.Text[f.starts[line-1]:offset]) + 1
}

func (f *File) lineOf(offset int) int { return sort.SearchInts(f.starts, offset+1) }

// A Span is the bytes [Start, End) of a file. The zero Span points nowhere.
type Span struct {
	File       *File
	Start, End int
}

// Known reports whether the span points somewhere.
func (s Span) Known() bool { return s.File != nil }

// Line is the line on which the span starts, or 0.
func (s Span) Line() int {
	if !s.Known() {
		return 0
	}
	return s.File.lineOf(s.Start)
}

// Elsewhere is the name of the span's file if that was read for a `uses`, and otherwise empty.
func (s Span) Elsewhere() string {
	if !s.Known() || !s.File.UsedAt.Known() {
		return ""
	}
	return s.File.Name
}

// Home is the span itself or, if it lies elsewhere, the name after the `uses` that leads there.
func (s Span) Home() Span {
	for s.Elsewhere() != "" {
		s = s.File.UsedAt
	}
	return s
}

// Row is the line in short: "12" or, if it lies elsewhere, "locks.par:12".
func (s Span) Row() string {
	if name := s.Elsewhere(); name != "" {
		return fmt.Sprintf("%s:%d", filepath.Base(name), s.Line())
	}
	return strconv.Itoa(s.Line())
}

// Where is the line in words: "line 12" or, if it lies elsewhere, "line 12 of locks.par".
func (s Span) Where() string {
	if name := s.Elsewhere(); name != "" {
		return fmt.Sprintf("line %d of %s", s.Line(), filepath.Base(name))
	}
	return fmt.Sprintf("line %d", s.Line())
}

// Text is the source that the span covers.
func (s Span) Text() string {
	if !s.Known() {
		return ""
	}
	return s.File.Text[s.Start:s.End]
}

// String is FILE:LINE:COL.
func (s Span) String() string {
	if !s.Known() {
		return ""
	}
	line, column := s.File.Position(s.Start)
	return fmt.Sprintf("%s:%d:%d", s.File.Name, line, column)
}
