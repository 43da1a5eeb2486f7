package syntax

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/antlr4-go/antlr/v4"

	"github.com/parvc/parvc/grammar"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// A Token is a word, a number, a symbol or a comment.
type Token struct {
	Class Class
	Span  source.Span
}

// A Class is a sort of token.
type Class uint8

// The classes. Predeclared names are identifiers.
const (
	Symbol Class = iota
	Keyword
	Identifier
	Numeral
	Comment
)

// decode drops a byte-order mark. Where the text is refused, the file holds the part before the fault.
func decode(name string, data []byte) (*source.File, *diag.Diagnostic) {
	if len(data) > MaxFileSize {
		f := source.NewFile(name, "")
		return f, diag.Errorf(source.Span{File: f}, diag.Limit, "the file is larger than %d MiB, which is the limit", MaxFileSize>>20)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 {
		return source.NewFile(name, string(data)), nil
	}
	at := 0
	for r, size := utf8.DecodeRune(data); r != 0 && (r != utf8.RuneError || size > 1); r, size = utf8.DecodeRune(data[at:]) {
		at += size
	}
	f := source.NewFile(name, string(data[:at]))
	return f, diag.Errorf(source.Span{File: f, Start: at, End: at}, diag.Encoding, "the file is not UTF-8 text: here is the byte 0x%02X", data[at]).
		Help("save it as UTF-8")
}

// lex reads all tokens, and keeps the span of each under its ANTLR index.
func (p *parser) lex() {
	lexer := grammar.NewParLexer(antlr.NewInputStream(p.file.Source.Text))
	lexer.RemoveErrorListeners() // the rule Stray matches anything, so the lexer cannot fail
	p.stream = antlr.NewCommonTokenStream(lexer, antlr.TokenDefaultChannel)

	const usualTokenSize = 3
	p.file.Tokens = make([]Token, 0, min(len(p.file.Source.Text)/usualTokenSize, MaxTokens))

	// ANTLR counts code points, and spans count bytes.
	text, runes, offset := p.file.Source.Text, 0, 0
	advance := func(to int) int {
		for ; runes < to; runes++ {
			_, size := utf8.DecodeRuneInString(text[offset:])
			offset += size
		}
		return offset
	}
	for i := 0; p.stream.Sync(i) && p.stream.Get(i).GetTokenType() != antlr.TokenEOF; i++ {
		t := p.stream.Get(i)
		span := source.Span{File: p.file.Source, Start: advance(t.GetStart()), End: advance(t.GetStop() + 1)}
		if i == MaxTokens {
			p.giveUp(p.tooManyTokens(span))
		}
		token := Token{classOf(t.GetTokenType(), span.Text()), span}
		p.vet(token)
		p.file.Tokens = append(p.file.Tokens, token)
	}
	findKeywords(p.stream.GetAllTokens(), p.file.Tokens)
}

func classOf(kind int, text string) Class {
	switch initial := text[0] | ('a' - 'A'); {
	case kind == grammar.ParLexerName:
		return Identifier
	case kind == grammar.ParLexerNumber:
		return Numeral
	case kind == grammar.ParLexerComment:
		return Comment
	case 'a' <= initial && initial <= 'z':
		return Keyword
	}
	return Symbol
}

// foreign maps the spellings of other languages, which the grammar lets through, to ours.
var foreign = map[string]string{"&&": "and", "!": "not", "%": "mod", "==": "=", "=>": "->", "<=>": "<->"}

func (p *parser) vet(t Token) {
	switch text := t.Span.Text(); {
	case t.Class == Symbol && foreign[text] != "":
		p.report(diag.Errorf(t.Span, diag.Syntax, "there is no operator `%s`", text).Help("write `%s`", foreign[text]))
	case t.Class == Numeral && len(text) > MaxDigits:
		p.giveUp(diag.Errorf(t.Span, diag.Limit, "this number has more than %d digits, which is the limit", MaxDigits))
	case t.Class == Comment && strings.HasPrefix(text, "(*") && !strings.HasSuffix(text[2:], "*)"):
		t.Span.End = t.Span.Start + 2
		p.giveUp(diag.Errorf(t.Span, diag.Syntax, "this comment never ends").Help("close it with `*)`"))
	case t.Class == Comment && text[0] == '{' && !strings.HasSuffix(text, "}"):
		t.Span.End = t.Span.Start + 1
		p.giveUp(diag.Errorf(t.Span, diag.Syntax, "this comment never ends").Help("close it with `}`"))
	}
}

// token is the token that ANTLR knows as t. The end of the file lies just after the last token.
func (p *parser) token(t antlr.Token) Token {
	if t.GetTokenType() != antlr.TokenEOF {
		return p.file.Tokens[t.GetTokenIndex()]
	}
	end := 0
	if last := p.before(t); last != nil {
		end = p.token(last).Span.End
	}
	return Token{Span: source.Span{File: p.file.Source, Start: end, End: end}}
}

// before is the token before t that is not a comment, or nil.
func (p *parser) before(t antlr.Token) antlr.Token {
	for i := t.GetTokenIndex() - 1; i >= 0; i-- {
		if p.file.Tokens[i].Class != Comment {
			return p.stream.Get(i)
		}
	}
	return nil
}
