package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/parvc/parvc/grammar"
	"github.com/parvc/parvc/ir/diag"
)

// A situation is where the parser stood when it met a token that it could not take.
type situation struct {
	expected  []int
	ctx       antlr.ParserRuleContext
	spellings []string // by kind of token, in quotes
}

func (s *situation) wants(kind int) bool { return s != nil && slices.Contains(s.expected, kind) }

// afterName are tokens that follow a name, and never a keyword.
var afterName = []int{grammar.ParLexerColon, grammar.ParLexerComma, grammar.ParLexerBecomes, grammar.ParLexerEq}

// explain says what is wrong in the author's terms. The situation may be unknown.
func (p *parser) explain(found antlr.Token, s *situation) *diag.Diagnostic {
	span := p.token(found).Span
	if d := p.explainMonitor(found); d != nil {
		return d
	}
	if d := p.explainStatement(found, s); d != nil {
		return d
	}
	d := diag.Errorf(span, diag.Syntax, "%s cannot stand here", p.describe(found))
	if wanted := s.wanted(); wanted != "" {
		d.Message = fmt.Sprintf("expected %s, but found %s", wanted, p.describe(found))
	}
	d.Mend = p.mend(found, s)
	if opener := s.unclosed(); opener != nil && p.token(opener).Span.Line() != span.Line() && d.Mend == "" {
		d.Note(p.token(opener).Span, "this %s is still open", p.describe(opener))
	}
	return d
}

// explainLeftover is for a token that neither continues the declaration before it nor starts one.
func (p *parser) explainLeftover(after grammar.IDeclContext) *diag.Diagnostic {
	found, wanted := p.stream.LT(1), "a declaration"
	if d := p.explainMonitor(found); d != nil {
		return d
	}
	s := &situation{}
	switch after.(type) {
	case *grammar.TheoremDeclContext:
		wanted = "`given`, `run`, `show`, a hint or a declaration"
	case *grammar.SectionDeclContext:
		wanted, s.expected = "a name or a declaration", []int{grammar.ParLexerName}
	}
	d := diag.Errorf(p.here(), diag.Syntax, "expected %s, but found %s", wanted, p.describe(found))
	d.Mend = p.mend(found, s)
	if t, ok := after.(*grammar.TheoremDeclContext); ok && d.Mend == "" && len(t.AllClause()) > 0 && t.Clause(len(t.AllClause())-1).Run() != nil {
		d.Help("`run` takes one statement; put several between `begin` and `end`")
	}
	if _, ok := after.(*grammar.FunctionDeclContext); ok && found.GetTokenType() == grammar.ParLexerBegin {
		d.Help("a `function` is `= e`; one with statements is a `procedure F(...): T;`, and ends with `return e`")
	}
	if d.Mend == "" && found.GetTokenType() == grammar.ParLexerBegin {
		d.Help("the main program stands in a theorem: `theorem Main; run begin ... end;`")
	}
	return d
}

// explainMonitor recognises `monitor M`, at either of its words.
func (p *parser) explainMonitor(found antlr.Token) *diag.Diagnostic {
	for _, t := range []antlr.Token{found, p.before(found)} {
		if t != nil && strings.EqualFold(t.GetText(), "monitor") && p.stream.Get(t.GetTokenIndex()+1).GetTokenType() == grammar.ParLexerName {
			return diag.Errorf(p.token(t).Span, diag.Syntax, "there is no `monitor` declaration").Help("%s", noMonitors)
		}
	}
	return nil
}

// explainStatement recognises what is meant as a statement but is none.
func (p *parser) explainStatement(found antlr.Token, s *situation) *diag.Diagnostic {
	if s == nil {
		return nil
	}
	kind, start := found.GetTokenType(), s.ctx.GetStart()
	call := s.call()
	inCall := call == s.ctx
	_, inPlace := s.ctx.(*grammar.PlaceContext)
	switch {
	case inCall && strings.EqualFold(start.GetText(), "assume"):
		return NoAssume(p.token(start).Span)
	case call != nil && Instead(call.GetStart().GetText()) != "":
		return NoSuchStatement(p.token(call.GetStart()).Span, diag.Syntax)
	case (inCall || inPlace) && slices.Contains(inFormula, kind) && p.stream.LA(2) != grammar.ParLexerEq && p.stream.LA(2) != kind:
		return NoStatement(p.token(start).Span)
	case s.wants(grammar.ParLexerAwait) && slices.Contains(startsFormula, kind):
		return NoStatement(p.token(found).Span)
	}
	return nil
}

// call is the innermost statement around the mistake, if that reads as a call.
func (s *situation) call() antlr.ParserRuleContext {
	for tree := antlr.Tree(s.ctx); tree != nil; tree = tree.GetParent() {
		switch tree := tree.(type) {
		case *grammar.CallStmtContext:
			return tree
		case grammar.IStmtContext:
			return nil
		}
	}
	return nil
}

var (
	startsFormula = []int{
		grammar.ParLexerNot, grammar.ParLexerAlways, grammar.ParLexerEventually, grammar.ParLexerForall,
		grammar.ParLexerExists, grammar.ParLexerHide, grammar.ParLexerOpen, grammar.ParLexerNumber,
	}
	startsStatement = []int{grammar.ParLexerWhile, grammar.ParLexerFor, grammar.ParLexerAwait, grammar.ParLexerAtomic}

	inFormula = append([]int{
		grammar.ParLexerNe, grammar.ParLexerLt, grammar.ParLexerLe, grammar.ParLexerGt, grammar.ParLexerGe, grammar.ParLexerEqEq,
		grammar.ParLexerPrime, grammar.ParLexerPlus, grammar.ParLexerMinus, grammar.ParLexerTimes,
	}, connectives...)
	connectives = []int{
		grammar.ParLexerAnd, grammar.ParLexerOr, grammar.ParLexerImplies, grammar.ParLexerIff,
		grammar.ParLexerLeadsTo, grammar.ParLexerChop, grammar.ParLexerUntil, grammar.ParLexerUnless,
	}
)

func (p *parser) mend(found antlr.Token, s *situation) string {
	t, kind, previous := p.token(found), found.GetTokenType(), p.before(found)
	afterOperand := s.wants(grammar.ParLexerTimes)
	switch text := t.Span.Text(); {
	case kind == grammar.ParLexerElse && previous != nil && previous.GetTokenType() == grammar.ParLexerSemicolon:
		return "remove the `;` before `else`"
	case slices.Contains(startsStatement, kind) && s.wants(grammar.ParLexerAlways) && !p.misused():
		return "to use a statement as a formula, put `begin` and `end` around it"
	case kind == grammar.ParLexerVar && s.wants(grammar.ParLexerAwait):
		return "`var ... in` stands in a list of statements; put `begin` and `end` around it"
	case t.Class == Keyword && s.wants(grammar.ParLexerName) && (len(s.expected) == 1 && p.stream.LA(2) != grammar.ParLexerName || p.misused()):
		return fmt.Sprintf("`%s` is a keyword; choose another name", text)
	case text == "|" && s.wants(grammar.ParLexerBars):
		return "write `||` between branches, and `or` between conditions"
	case text == "|" || afterOperand && kind == grammar.ParLexerBars:
		return "write `or`"
	case text == `"` || text == "“" || kind == grammar.ParLexerPrime && !afterOperand:
		return noStrings
	case text == "^" && afterOperand && p.stream.LA(2) == grammar.ParLexerNumber:
		return "there is no power: multiply, or write a `function`"
	case text == "^" || text == "@":
		return noPointers
	case kind == grammar.ParLexerDots && s.wants(grammar.ParLexerColon):
		return "list the values of an arm, with commas between them"
	case kind == grammar.ParLexerDots && afterOperand:
		return noRanges
	case kind == grammar.ParLexerNot && strings.EqualFold(p.stream.LT(2).GetText(), "in"):
		return "write `not (x in s)`"
	case insteadOfKeyword(text) != "":
		return insteadOfKeyword(text)
	case s.wants(grammar.ParLexerColon) && previous != nil && insteadOfKeyword(previous.GetText()) != "":
		return insteadOfKeyword(previous.GetText())
	case kind == grammar.ParLexerDo && s.wants(grammar.ParLexerAwait):
		return "the body follows `loop` or `repeat` directly, with no `do`"
	case text == "&":
		return "write `and`"
	case text == "}" || p.afterBraces(found):
		return "a block is `begin ... end`; `{ ... }` is a comment, and does not nest"
	case text == "#":
		return "a comment starts with `//`"
	case kind == grammar.ParLexerBecomes && s.wants(grammar.ParLexerEq):
		return "write `=`; only a statement has `:=`"
	case (kind == grammar.ParLexerColon || kind == grammar.ParLexerDot) && s.wants(grammar.ParLexerColons):
		return "write `::`"
	case kind == grammar.ParLexerQuery:
		return "`?` stands alone, as an initial value or after `:=`"
	case (kind == grammar.ParLexerPlus || kind == grammar.ParLexerMinus) && s.wants(grammar.ParLexerSemicolon):
		return fmt.Sprintf("write it out, as in `x := x %s 1`, or use `inc(x)` and `dec(x)`", text)
	case s.wants(grammar.ParLexerSemicolon) && (t.Class == Identifier || t.Class == Keyword) && !slices.Contains(closers, kind):
		last := p.token(previous).Span
		return fmt.Sprintf("a `;` may be missing after `%s` on line %d", Excerpt(last), last.Line())
	}
	return ""
}

// afterBraces reports whether a comment in braces stands just before t, where C would have a block.
func (p *parser) afterBraces(t antlr.Token) bool {
	i := t.GetTokenIndex() - 1
	return i >= 0 && p.file.Tokens[i].Span.Text()[0] == '{'
}

var closers = []int{grammar.ParLexerEnd, grammar.ParLexerCoend, grammar.ParLexerThen, grammar.ParLexerDo, grammar.ParLexerElse}

func (p *parser) describe(t antlr.Token) string {
	switch span := p.token(t).Span; t.GetTokenType() {
	case antlr.TokenEOF:
		return "the end of the text"
	case grammar.ParLexerStray:
		return fmt.Sprintf("the character %#U", []rune(span.Text())[0])
	default:
		return "`" + Excerpt(span) + "`"
	}
}

// landmarks are the tokens worth naming as expected. Operators could come after almost anything.
var landmarks = []int{
	grammar.ParLexerBecomes, grammar.ParLexerColon, grammar.ParLexerColons, grammar.ParLexerSemicolon, grammar.ParLexerThen,
	grammar.ParLexerDo, grammar.ParLexerTo, grammar.ParLexerIn, grammar.ParLexerOf, grammar.ParLexerDots, grammar.ParLexerBegin,
	grammar.ParLexerExternal, grammar.ParLexerEnd, grammar.ParLexerCoend, grammar.ParLexerClose, grammar.ParLexerCloseIndex,
	grammar.ParLexerEq, grammar.ParLexerElse, grammar.ParLexerOpenIndex, grammar.ParParserRepeatUntil,
}

func (s *situation) wanted() string {
	switch {
	case s == nil:
		return ""
	case s.wants(grammar.ParLexerTheorem) && !s.wants(grammar.ParLexerName):
		return "a declaration"
	case s.wants(grammar.ParLexerArray):
		return "a type"
	case s.wants(grammar.ParLexerNumber):
		return "an expression"
	case s.wants(grammar.ParLexerAwait) && s.wants(grammar.ParLexerEnd):
		return "a statement or `end`"
	case s.wants(grammar.ParLexerAwait) && s.wants(grammar.ParLexerCoend):
		return "a statement or `coend`"
	case s.wants(grammar.ParLexerAwait):
		return "a statement"
	}
	var words []string
	if s.wants(grammar.ParLexerName) {
		words = append(words, "a name")
	}
	for _, kind := range landmarks {
		switch {
		case !s.wants(kind) || s.overshadowed(kind):
		case kind == grammar.ParParserRepeatUntil:
			words = append(words, "`until`")
		default:
			words = append(words, strings.ReplaceAll(s.spellings[kind], "'", "`"))
		}
	}
	return Alternatives(words)
}

// overshadowed reports whether a likelier token could come too.
func (s *situation) overshadowed(kind int) bool {
	switch kind {
	case grammar.ParLexerEq:
		return s.wants(grammar.ParLexerLt) || s.wants(grammar.ParLexerBecomes)
	case grammar.ParLexerElse:
		return s.wants(grammar.ParLexerSemicolon)
	case grammar.ParLexerOpenIndex:
		return len(s.expected) > 1
	}
	return false
}

// unclosed is the innermost bracket or opening keyword around the mistake, or nil.
func (s *situation) unclosed() antlr.Token {
	if s == nil {
		return nil
	}
	for tree := antlr.Tree(s.ctx); tree != nil; tree = tree.GetParent() {
		switch tree.(type) {
		case *grammar.BlockContext, *grammar.CompoundContext, *grammar.AtomicStmtContext, *grammar.ParenOperandContext,
			*grammar.CaseStmtContext, *grammar.RepeatStmtContext:
			return tree.(antlr.ParserRuleContext).GetStart()
		}
	}
	return nil
}
