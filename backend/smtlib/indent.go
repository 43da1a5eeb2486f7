package smtlib

import (
	"slices"
	"strings"
)

const (
	lineWidth     = 100
	deepestIndent = 50 // beyond it, nesting would leave no room on a line
	shortPart     = 32 // parts up to this width share a line
)

// An indenter breaks commands and comments into lines.
type indenter struct {
	text   []byte
	column int
}

func (p *indenter) write(s string) {
	p.text = append(p.text, s...)
	p.column += len(s)
}

func (p *indenter) newLine(indent int) {
	p.text, p.column = append(p.text, '\n'), 0
	p.write(strings.Repeat(" ", indent))
}

// comment breaks a long one between words, and indents what follows.
func (p *indenter) comment(line string) {
	const continued = ";      "
	for i, word := range strings.Split(line, " ") {
		if i > 0 && p.column+1+len(word) > lineWidth && p.column > len(continued) {
			p.newLine(0)
			p.write(continued)
		}
		if i > 0 {
			p.write(" ")
		}
		p.write(word)
	}
}

// roomAfter is what is left of some columns after x. It is negative if x does not fit.
func (x Sexp) roomAfter(columns int) int {
	if x.Atom != "" {
		return columns - len(x.Atom)
	}
	columns -= 1 + max(1, len(x.List))
	for i := 0; i < len(x.List) && columns >= 0; i++ {
		columns = x.List[i].roomAfter(columns)
	}
	return columns
}

func (p *indenter) fits(x Sexp) bool { return x.roomAfter(lineWidth-p.column-1) >= 0 }

func isLong(x Sexp) bool { return x.roomAfter(shortPart) < 0 }

// headers says how many parts after its head a form keeps on its first line.
var headers = map[string]int{"define-fun": 3, "declare-fun": 1, "forall": 1, "exists": 1, "let": 1}

func (p *indenter) sexp(x Sexp) {
	if x.Atom != "" {
		p.write(x.Atom)
		return
	}
	start, broken := p.column, !p.fits(x) && len(x.List) > 0
	hasLong := broken && slices.ContainsFunc(x.List, isLong)
	p.write("(")
	for i, part := range x.List {
		switch {
		case i == 0:
		case !broken || p.staysOnLine(x, i, hasLong):
			p.write(" ")
		default:
			p.newLine(min(start+x.indent(i, hasLong), deepestIndent))
		}
		p.sexp(part)
	}
	p.write(")")
}

// staysOnLine reports whether part i of a list that is too long follows the part before it.
func (p *indenter) staysOnLine(x Sexp, i int, hasLong bool) bool {
	header, hasBody := headers[x.List[0].Atom]
	if hasBody {
		return i <= header
	}
	if x.List[i-1].Atom != "" && x.List[i-1].Atom[0] == ':' {
		return true
	}
	return !slices.ContainsFunc(x.List[i-1:i+1], isLong) && p.fits(x.List[i]) && (i > 1 || !hasLong)
}

// indent is how far part i of a list stands to the right of its parenthesis, on a line of its own.
func (x Sexp) indent(i int, hasLong bool) int {
	switch {
	case x.List[0].Atom == "":
		return 1
	case len(x.List[0].Atom) <= len("and") && !x.Is("let", 2) && !hasLong:
		return len("( ") + len(x.List[0].Atom)
	case x.Is("let", 2) && x.List[i].Is("let", 2):
		return 0
	}
	return 2
}
