package format

import (
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/parvc/parvc/frontend/syntax"
)

const (
	step = 2 // columns of indentation

	// A construct is too wide for one line if its tokens have more characters than this.
	// Spaces are not counted, so that the answer does not depend on the layout.
	widest = 90
)

// A printer copies the tokens in order. The walk over the tree only tells it where lines begin.
type printer struct {
	tokens []syntax.Token
	breaks []int // the line breaks that the source has before each token: 0, 1 or more
	lines  []int // running totals, up to each token: of line breaks,
	widths []int // and of characters outside comments

	next   int  // the token to be written
	forced bool // the next one that is not a comment begins a line
	placed bool // the space before it has been written
	glued  bool // no space after the token just written
	tight  bool // no space around arithmetic
	last   syntax.Token

	out    []byte
	column int
	margin int   // the indentation of the current line
	opens  []int // for each open bracket, the indentation that it is measured from
}

func newPrinter(file *syntax.File) *printer {
	p := &printer{tokens: file.Tokens, lines: []int{0}, widths: []int{0}, out: []byte{}}
	end := 0
	for i, t := range file.Tokens {
		gap, text := file.Source.Text[end:t.Span.Start], t.Span.Text()
		breaks, width := max(strings.Count(gap, "\n"), strings.Count(gap, "\r")), utf8.RuneCountInString(text)
		p.breaks = append(p.breaks, breaks)
		if t.Class == syntax.Comment {
			breaks, width = breaks+strings.Count(text, "\n"), 0
		}
		p.lines, p.widths, end = append(p.lines, p.lines[i]+breaks), append(p.widths, p.widths[i]+width), t.Span.End
	}
	return p
}

// index is the first token that starts at offset or after it.
func (p *printer) index(offset int) int {
	return sort.Search(len(p.tokens), func(i int) bool { return p.tokens[i].Span.Start >= offset })
}

// peek is the next token that is not a comment.
func (p *printer) peek() int { return p.skipComments(p.next) }

func (p *printer) skipComments(i int) int {
	for i < len(p.tokens) && p.tokens[i].Class == syntax.Comment {
		i++
	}
	return i
}

// oneLine reports whether the source has n on one line.
func (p *printer) oneLine(n syntax.Node) bool {
	from, to := p.index(n.Pos().Start), p.index(n.Pos().End)
	return to <= from || p.lines[to] == p.lines[from+1]
}

func (p *printer) wide(n syntax.Node) bool {
	return p.widths[p.index(n.Pos().End)]-p.widths[p.index(n.Pos().Start)] > widest
}

// split reports whether the parts of n go on lines of their own.
func (p *printer) split(n syntax.Node) bool { return !p.oneLine(n) || p.wide(n) }

func (p *printer) breakLine() { p.forced = true }

func (p *printer) breakIf(wanted bool) { p.forced = p.forced || wanted }

// startsLine reports whether the next token that is not a comment will begin a line.
func (p *printer) startsLine() bool { return p.forced || p.breaks[p.peek()] > 0 }

// position writes the comments and the space before the next token, which is indented as given if
// it begins a line. It gives the token's column.
func (p *printer) position(indent int) int {
	if p.placed {
		return p.column
	}
	p.comments(indent)
	switch {
	case p.startsLine():
		p.newline(indent)
	case p.spaced():
		p.write(" ")
	}
	p.forced, p.placed = false, true
	return p.column
}

// token writes the next token.
func (p *printer) token(indent int) {
	p.position(indent)
	t := p.tokens[p.next]
	if t.Class == syntax.Keyword {
		p.write(strings.ToLower(t.Span.Text()))
	} else {
		p.write(t.Span.Text())
	}
	p.glued = p.gluesToNext(t)
	p.next, p.placed, p.last = p.next+1, false, t
}

// upTo writes the tokens before offset, as part of a phrase that starts on a line indented by base.
func (p *printer) upTo(offset, base int) {
	for i := p.peek(); i < len(p.tokens) && p.tokens[i].Span.Start < offset; i = p.peek() {
		switch p.tokens[i].Span.Text() {
		case "(", "[":
			p.token(p.continuation(base))
			p.opens = append(p.opens, max(p.margin, base))
		case ")", "]":
			p.comments(p.continuation(base))
			p.token(p.continuation(base) - step)
			p.opens = p.opens[:len(p.opens)-1]
		default:
			p.token(p.continuation(base))
		}
	}
}

// continuation is the indentation of a further line of a phrase.
func (p *printer) continuation(base int) int {
	if len(p.opens) > 0 {
		base = p.opens[len(p.opens)-1]
	}
	return base + step
}

// comments writes those before the next token. One that ends a line keeps its column if it can.
func (p *printer) comments(indent int) {
	for end := p.peek(); p.next < end; p.next++ {
		span := p.tokens[p.next].Span
		switch {
		case p.breaks[p.next] > 0 || len(p.out) == 0:
			p.newline(indent)
		case strings.HasPrefix(span.Text(), "//"):
			p.write(strings.Repeat(" ", max(sourceColumn(span.File.Text[:span.Start])-p.column, 1)))
		default:
			p.write(" ")
		}
		for i, line := range strings.Split(span.Text(), "\n") {
			if i > 0 {
				p.write("\n")
				p.column = 0
			}
			p.write(strings.TrimRight(line, " \t\r"))
		}
		p.glued = false
	}
}

func sourceColumn(before string) int {
	return utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
}

// newline keeps one blank line where the source has any.
func (p *printer) newline(indent int) {
	if len(p.out) > 0 {
		p.write("\n\n"[:min(max(p.breaks[p.next], 1), 2)])
	}
	p.column, p.margin = 0, indent
	p.write(strings.Repeat(" ", indent))
}

func (p *printer) write(text string) {
	if len(p.out) <= syntax.MaxFileSize {
		p.out = append(p.out, text...)
		p.column += utf8.RuneCountInString(text)
	}
}

func (p *printer) finish() {
	p.comments(0)
	if len(p.out) > 0 {
		p.write("\n")
	}
}
