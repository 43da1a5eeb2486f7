package format

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/frontend/syntax"
)

// spaced reports whether a space goes before the next token, on the same line.
func (p *printer) spaced() bool {
	text := p.tokens[p.next].Span.Text()
	if p.glued {
		return text == "]" && p.last.Span.Text() == "[" // together they would be another token
	}
	switch text {
	case ";":
		return slices.Contains([]string{"do", "then", "else", ":"}, strings.ToLower(p.last.Span.Text())) // a statement is missing
	case ",", ":", ")", "]", ".", "..", "'", "′", "’", "″":
		return false
	case "(":
		if strings.EqualFold(p.last.Span.Text(), "return") { // it may be a procedure's name
			return p.last.Class == syntax.Keyword || p.last.Span.End < p.tokens[p.next].Span.Start
		}
		return p.last.Class != syntax.Identifier
	case "[":
		return !endsOperand(p.last) && !strings.EqualFold(p.last.Span.Text(), "array")
	case "+", "-", "*":
		return !p.tight || !endsOperand(p.last)
	}
	return true
}

// gluesToNext reports whether no space follows t. The token before it is still p.last.
func (p *printer) gluesToNext(t syntax.Token) bool {
	switch t.Span.Text() {
	case "(", "[", ".", "..", "¬", "□", "◇", "∀", "∃":
		return true
	case "+", "*":
		return p.tight
	case "-":
		return p.tight || !endsOperand(p.last)
	}
	return false
}

func endsOperand(t syntax.Token) bool {
	switch t.Span.Text() {
	case ")", "]", "'", "′", "’", "″":
		return true
	}
	return t.Class == syntax.Identifier || t.Class == syntax.Numeral
}
