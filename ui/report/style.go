package report

import (
	"os"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

// A Style says what the reader's screen can show.
type Style struct {
	Colour bool
	Width  int  // in columns; 0 for a usual width
	Full   bool // leave out no step and no value
	Proof  bool // show the outline of a proof
}

const usualWidth = 120

// IsTerminal reports whether f is a screen that understands colours and cursor movements.
func IsTerminal(f *os.File) bool {
	return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" && enableEscapes(f)
}

// StyleFor suits the output to f: colour and the real width on a terminal, neither in a pipe.
func StyleFor(f *os.File) Style {
	if !IsTerminal(f) {
		return Style{}
	}
	width, _, _ := term.GetSize(int(f.Fd())) // 0 if the terminal does not say
	return Style{Colour: os.Getenv("NO_COLOR") == "", Width: width}
}

func (s Style) width() int {
	if s.Width <= 0 {
		return usualWidth
	}
	return s.Width
}

// An ink is the parameter of an ANSI colour sequence.
type ink string

const (
	plain  ink = ""
	bold   ink = "1"
	faint  ink = "2"
	red    ink = "1;31"
	green  ink = "1;32"
	yellow ink = "1;33"
	purple ink = "35"
	cyan   ink = "36"
)

// paint colours text, after taking out the control characters that it may have brought from a
// source file or a solver.
func (s Style) paint(i ink, text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	if !s.Colour || i == plain || text == "" {
		return text
	}
	return "\x1b[" + string(i) + "m" + text + "\x1b[0m"
}

// clip shortens text to a number of screen columns.
func clip(text string, columns int) string {
	if uniseg.StringWidth(text) <= columns {
		return text
	}
	end, used := 0, 0
	for letters := uniseg.NewGraphemes(text); letters.Next() && used+letters.Width() < columns; {
		used += letters.Width()
		_, end = letters.Positions()
	}
	return text[:end] + "…"
}

// pad fills text up to a number of screen columns.
func pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(0, columns-uniseg.StringWidth(text)))
}
