package syntax

import (
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"github.com/parvc/parvc/grammar"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// Parse reads a file. The result is never nil; after an error it holds what could be read.
func Parse(name string, data []byte) (*File, diag.List) {
	return parse(name, data, antlr.PredictionModeSLL, (*parser).declarations)
}

// ParseExpr reads text that is one expression, such as the value of a `-D`. It is nil after an error.
func ParseExpr(name, text string) (Expr, diag.List) {
	var e Expr
	_, diags := parse(name, []byte(text), antlr.PredictionModeSLL, func(p *parser) {
		e = p.expr(p.begin().Setting().Expr())
	})
	if len(diags) > 0 {
		return nil, diags
	}
	return e, nil
}

type parser struct {
	file   *File
	diags  diag.List
	mode   int
	stream *antlr.CommonTokenStream
	done   bool // nothing more is to be read
}

func parse(name string, data []byte, mode int, read func(*parser)) (*File, diag.List) {
	text, fault := decode(name, data)
	if fault != nil {
		return &File{Source: text, Incomplete: true}, diag.List{fault}
	}
	p := &parser{file: &File{Source: text}, mode: mode}
	p.attempt(func() {
		p.lex()
		read(p)
	})
	return p.file, p.diags.Sorted()
}

// abandoned is the panic that unwinds the generated parser, which has no other way out.
type abandoned struct{}

// attempt reports whether read ran to its end.
func (p *parser) attempt(read func()) (ok bool) {
	defer func() {
		if r := recover(); r != nil && r != (abandoned{}) {
			panic(r)
		}
		p.file.Incomplete = p.file.Incomplete || !ok
	}()
	read()
	return true
}

func (p *parser) report(d *diag.Diagnostic) {
	if len(p.diags) < MaxErrors {
		p.diags = append(p.diags, d)
	}
}

// abandon reports d and leaves the current declaration.
func (p *parser) abandon(d *diag.Diagnostic) {
	p.report(d)
	panic(abandoned{})
}

// giveUp reports d and leaves the file.
func (p *parser) giveUp(d *diag.Diagnostic) {
	p.done = true
	p.abandon(d)
}

// begin makes a generated parser that starts at the current token.
func (p *parser) begin() *grammar.ParParser {
	g := grammar.NewParParser(p.stream)
	g.Interpreter.SetPredictionMode(p.mode)
	g.RemoveErrorListeners()
	g.SetErrorHandler(&strategy{DefaultErrorStrategy: antlr.NewDefaultErrorStrategy(), parser: p})
	g.AddParseListener(&gauge{parser: p, open: []level{{}}})
	return g
}

// resumers are the keywords that can only start a declaration.
var resumers = []int{
	grammar.ParLexerConst, grammar.ParLexerType, grammar.ParLexerFunction, grammar.ParLexerDefine,
	grammar.ParLexerAxiom, grammar.ParLexerProcedure, grammar.ParLexerTheorem, antlr.TokenEOF,
	grammar.ParParserProgram, grammar.ParParserUses, grammar.ParParserUnder,
}

// declarations reads one at a time, so that only one of ANTLR's large trees is alive at once.
func (p *parser) declarations() {
	g := p.begin()
	for p.stream.LA(1) != antlr.TokenEOF && !p.done && len(p.diags) < MaxErrors {
		if !p.attempt(func() { p.declaration(g) }) {
			for !slices.Contains(resumers, p.stream.LA(1)) || p.misused() {
				p.stream.Consume()
			}
			g = p.begin()
		}
	}
	p.file.Incomplete = p.file.Incomplete || p.stream.LA(1) != antlr.TokenEOF
}

// misused reports whether the current token is a keyword in the place of a name, as in `type: int`.
func (p *parser) misused() bool {
	return p.stream.LA(1) != antlr.TokenEOF && slices.Contains(afterName, p.stream.LA(2))
}

func (p *parser) declaration(g *grammar.ParParser) {
	ctx := g.Decl()
	// A section or a theorem ends at the first token that does not continue it.
	if next := p.stream.LA(1); next != grammar.ParLexerVar && !slices.Contains(resumers, next) || p.misused() {
		p.abandon(p.explainLeftover(ctx))
	}
	p.file.Decls = append(p.file.Decls, p.decl(ctx))
}

func (p *parser) here() source.Span { return p.token(p.stream.LT(1)).Span }

// at is the span of a rule. One that matched nothing is empty, and lies at the next token.
func (p *parser) at(ctx antlr.ParserRuleContext) At {
	span := p.token(ctx.GetStart()).Span
	span.End = max(span.Start, p.token(ctx.GetStop()).Span.End)
	return At{span}
}

// strategy replaces ANTLR's repairs, whose messages speak of tokens: it explains the first mistake
// in a declaration and leaves it.
type strategy struct {
	*antlr.DefaultErrorStrategy
	parser *parser

	// The first choice that was made at a token. From there, all that could have come is in view.
	index, state int
	ctx          antlr.ParserRuleContext
}

func (s *strategy) Sync(g antlr.Parser) {
	if index := s.parser.stream.Index(); index != s.index || s.ctx == nil {
		s.index, s.state, s.ctx = index, g.GetState(), g.GetParserRuleContext()
	}
}

func (s *strategy) RecoverInline(g antlr.Parser) antlr.Token {
	s.ReportError(g, nil)
	return nil
}

func (s *strategy) ReportError(g antlr.Parser, e antlr.RecognitionException) {
	found := g.GetCurrentToken()
	if e != nil && e.GetOffendingToken() != nil && e.GetOffendingToken() != found {
		s.parser.abandon(s.parser.explain(e.GetOffendingToken(), nil))
	}
	s.Sync(g)
	g.SetState(s.state)
	g.SetParserRuleContext(s.ctx)
	var expected []int
	for _, run := range s.GetExpectedTokens(g).GetIntervals() {
		for kind := run.Start; kind < run.Stop; kind++ {
			expected = append(expected, kind)
		}
	}
	s.parser.abandon(s.parser.explain(found, &situation{expected, s.ctx, g.GetLiteralNames()}))
}
