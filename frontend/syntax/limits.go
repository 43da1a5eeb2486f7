package syntax

import (
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"github.com/parvc/parvc/grammar"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// The limits on a file's text.
const (
	MaxFileSize = 8 << 20 // bytes
	MaxTokens   = 1_500_000
	MaxNesting  = 1000   // of statements, types and expressions inside each other
	MaxChain    = 10_000 // operators and selectors, each applied to the result of the last
	MaxDigits   = 10_000
	MaxErrors   = 100 // reported in one run
)

// tooManyTokens prefers a limit that the start of the file passes already, as that says more about the cause.
func (p *parser) tooManyTokens(span source.Span) *diag.Diagnostic {
	_, diags := Parse(span.File.Name, []byte(span.File.Text[:p.file.Tokens[4*MaxChain].Span.Start]))
	if i := slices.IndexFunc(diags, func(d *diag.Diagnostic) bool { return d.Code == diag.Limit }); i >= 0 {
		diags[i].Span.File = span.File
		return diags[i]
	}
	return diag.Errorf(span, diag.Limit, "the file has more than %d tokens, which is the limit", MaxTokens)
}

// A gauge watches the parser's depth, because Go cannot recover from a stack overflow. It also
// measures chains such as `a and b and c`: the parser reads them in a loop, but the tree is as deep
// as they are long.
type gauge struct {
	antlr.BaseParseTreeListener
	parser *parser
	open   []level
	closed level // the rule that ended last
}

type level struct {
	start   antlr.Token
	rule    int
	nesting int
	chain   int // the longest inside it
}

func (g *gauge) EnterEveryRule(ctx antlr.ParserRuleContext) {
	l, outer := level{start: ctx.GetStart(), rule: ctx.GetRuleIndex()}, g.open[len(g.open)-1]
	l.nesting = outer.nesting
	switch l.rule {
	case grammar.ParParserRULE_stmt, grammar.ParParserRULE_typ, grammar.ParParserRULE_expr, grammar.ParParserRULE_bound:
		l.nesting++
	}
	// A left-recursive rule ends and starts again, at the same token, for each operator.
	if g.closed.start == l.start && g.closed.rule == l.rule {
		l.chain = g.closed.chain + 1
	}
	if l.nesting > MaxNesting {
		g.parser.giveUp(diag.Errorf(g.parser.here(), diag.Limit, "this is nested more than %d deep, which is the limit", MaxNesting).
			Help("move the inner part into a `define` or a procedure"))
	}
	g.check(l.chain)
	g.open = append(g.open, l)
}

func (g *gauge) ExitEveryRule(antlr.ParserRuleContext) {
	g.closed, g.open = g.open[len(g.open)-1], g.open[:len(g.open)-1]
	outer := &g.open[len(g.open)-1]
	outer.chain = max(outer.chain, g.closed.chain)
	if g.closed.rule == grammar.ParParserRULE_selector {
		g.lengthen()
	}
}

func (g *gauge) VisitTerminal(n antlr.TerminalNode) {
	kind, l := n.GetSymbol().GetTokenType(), &g.open[len(g.open)-1]
	switch {
	case kind == grammar.ParLexerPrime:
		g.lengthen()
	case kind == grammar.ParLexerComma && l.rule == grammar.ParParserRULE_selector: // `a[i, j]` is `a[i][j]`
		outer := &g.open[len(g.open)-2]
		outer.chain++
		g.check(outer.chain)
	case kind == grammar.ParLexerComma && l.rule == grammar.ParParserRULE_typ: // `array[I, J]` is nested
		l.nesting++
	}
}

func (g *gauge) lengthen() {
	l := &g.open[len(g.open)-1]
	l.chain++
	g.check(l.chain)
}

func (g *gauge) check(chain int) {
	if chain > MaxChain {
		g.parser.giveUp(diag.Errorf(g.parser.here(), diag.Limit, "this chain has more than %d operators, which is the limit", MaxChain).
			Help("group it with parentheses, or use a quantifier"))
	}
}
