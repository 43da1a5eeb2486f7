package syntax

import (
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/parvc/parvc/grammar"
)

// Unreserved are the words that are keywords only where a name could not stand, with their kinds of token.
var Unreserved = map[string]int{
	"case": grammar.ParParserCase, "downto": grammar.ParParserDownto, "loop": grammar.ParParserLoop,
	"program": grammar.ParParserProgram, "repeat": grammar.ParParserRepeat, "return": grammar.ParParserReturn,
	"set": grammar.ParParserSet, "strong": grammar.ParParserStrong, "under": grammar.ParParserUnder,
	"unfair": grammar.ParParserUnfair, "uses": grammar.ParParserUses,
}

// A retagged token has another kind than the lexer gave it.
type retagged struct {
	antlr.Token
	kind int
}

func (t *retagged) GetTokenType() int { return t.kind }

// A bracket is a construct that the scan is inside of.
type bracket struct {
	opener, closer int  // kinds of token
	statements     bool // a `;`, `then`, `else` or `:` directly inside it comes before a statement
}

// A scan follows the brackets of a file, to tell the parser what the lexer cannot: which names are
// keywords, which `until` ends a `repeat`, and which `in` ends a `var`. So the grammar stays free of
// predicates and of long lookahead.
type scan struct {
	kinds    []int // of the tokens that are not comments
	at       int
	open     []bracket
	starts   bool        // a statement could start at this token
	running  bool        // in a `run` clause
	partners map[int]int // for each `(` and `[`, where it closes
}

// findKeywords changes the kinds of the parser's tokens, and the classes of ours.
func findKeywords(stream []antlr.Token, tokens []Token) {
	s := &scan{kinds: make([]int, 0, len(tokens)), open: []bracket{{}}}
	for i, t := range tokens {
		if t.Class != Comment {
			s.kinds = append(s.kinds, stream[i].GetTokenType())
		}
	}
	for i, t := range tokens {
		if t.Class == Comment {
			continue
		}
		if kind := s.resolve(t.Span.Text()); kind != s.kinds[s.at] {
			s.kinds[s.at], stream[i], tokens[i].Class = kind, &retagged{stream[i], kind}, Keyword
		}
		s.advance()
	}
}

func (s *scan) kind(i int) int {
	if i < 0 || i >= len(s.kinds) {
		return antlr.TokenEOF
	}
	return s.kinds[i]
}

func (s *scan) inside() bracket { return s.open[len(s.open)-1] }

// resolve is the kind that the present token has where it stands.
func (s *scan) resolve(text string) int {
	const longest = len("program")
	kind := s.kinds[s.at]
	switch {
	case kind == grammar.ParParserIn && s.inside().closer != kind:
		return grammar.ParParserMember
	case kind == grammar.ParParserUntil && s.inside().opener == grammar.ParParserRepeat:
		return grammar.ParParserRepeatUntil
	case kind == grammar.ParParserName && len(text) <= longest:
		if word, ok := Unreserved[strings.ToLower(text)]; ok && s.isKeyword(word) {
			return word
		}
	}
	return kind
}

var (
	opensStatement = []int{
		grammar.ParParserName, grammar.ParParserAwait, grammar.ParParserAwaitStep, grammar.ParParserAssert, grammar.ParParserSpec,
		grammar.ParParserIf, grammar.ParParserIfStep, grammar.ParParserWhile, grammar.ParParserWhileStep, grammar.ParParserFor,
		grammar.ParParserAtomic, grammar.ParParserBegin, grammar.ParParserCobegin, grammar.ParParserChoose, grammar.ParParserVar,
		grammar.ParParserInvariant, grammar.ParParserDecreases, grammar.ParParserEach,
	}
	followsStatement = []int{
		grammar.ParParserSemicolon, grammar.ParParserEnd, grammar.ParParserCoend, grammar.ParParserElse,
		grammar.ParParserUntil, grammar.ParParserBars, grammar.ParParserBox, antlr.TokenEOF,
	}
)

func (s *scan) isKeyword(word int) bool {
	next := s.kind(s.at + 1)
	switch word {
	case grammar.ParParserLoop:
		return s.starts && slices.Contains(opensStatement, next)
	case grammar.ParParserRepeat:
		return s.starts && (slices.Contains(opensStatement, next) || next == grammar.ParParserUntil)
	case grammar.ParParserCase, grammar.ParParserReturn:
		return s.starts && s.beforeExpression()
	case grammar.ParParserDownto:
		return s.inside().opener == grammar.ParParserFor && endsOperand(s.kind(s.at-1))
	case grammar.ParParserSet:
		return next == grammar.ParParserOf && s.inside().closer != grammar.ParParserOf
	case grammar.ParParserStrong, grammar.ParParserUnfair:
		return next == grammar.ParParserCobegin
	default:
		return next == grammar.ParParserName && len(s.open) == 1 && (s.at == 0 || s.kind(s.at-1) == grammar.ParParserSemicolon)
	}
}

// beforeExpression reports whether an expression follows the present name, rather than the rest of a
// call or an assignment.
func (s *scan) beforeExpression() bool {
	switch i := s.at + 1; s.kind(i) {
	case grammar.ParParserOpen:
		return !slices.Contains(followsStatement, s.kind(s.partner(i)+1))
	case grammar.ParParserOpenIndex:
		for s.kind(i) == grammar.ParParserOpenIndex || s.kind(i) == grammar.ParParserDot {
			i = max(s.partner(i), i+1) + 1
		}
		return s.kind(i) != grammar.ParParserBecomes && s.kind(i) != grammar.ParParserComma
	case grammar.ParParserBox:
		return s.inside().opener != grammar.ParParserChoose || !slices.Contains(opensStatement, s.kind(i+1))
	case grammar.ParParserName, grammar.ParParserMinus, grammar.ParParserIf:
		return true
	default:
		return slices.Contains(startsFormula, s.kind(i))
	}
}

// partner is where the bracket at i closes, or 0.
func (s *scan) partner(i int) int {
	if s.partners == nil {
		s.partners = map[int]int{}
		var open []int
		for j, kind := range s.kinds {
			switch {
			case kind == grammar.ParParserOpen || kind == grammar.ParParserOpenIndex:
				open = append(open, j)
			case (kind == grammar.ParParserClose || kind == grammar.ParParserCloseIndex) && len(open) > 0:
				s.partners[open[len(open)-1]], open = j, open[:len(open)-1]
			}
		}
	}
	return s.partners[i]
}

func endsOperand(kind int) bool {
	switch kind {
	case grammar.ParParserName, grammar.ParParserNumber, grammar.ParParserClose, grammar.ParParserCloseIndex,
		grammar.ParParserBox, grammar.ParParserPrime, grammar.ParParserEnd, grammar.ParParserCoend:
		return true
	}
	return false
}

// advance moves past the present token.
func (s *scan) advance() {
	kind, outer := s.kinds[s.at], s.inside()
	s.at++
	if kind == outer.closer {
		s.open = s.open[:len(s.open)-1]
	} else if closer, statements := s.closer(kind); closer != 0 {
		s.open = append(s.open, bracket{kind, closer, statements})
	}
	switch kind {
	case grammar.ParParserOf:
		if outer.closer == kind {
			s.open = append(s.open, bracket{grammar.ParParserCase, grammar.ParParserEnd, true})
		}
		s.starts = false
	case grammar.ParParserSemicolon:
		s.running = s.running && len(s.open) > 1
		s.starts = outer.statements
	case grammar.ParParserThen, grammar.ParParserElse, grammar.ParParserColon:
		s.starts = outer.statements || s.running && outer.opener == 0
	case grammar.ParParserRun:
		s.starts, s.running = true, true
	case grammar.ParParserBegin, grammar.ParParserAtomic, grammar.ParParserCobegin, grammar.ParParserChoose, grammar.ParParserBars,
		grammar.ParParserDo, grammar.ParParserIn, grammar.ParParserLoop, grammar.ParParserRepeat:
		s.starts = true
	case grammar.ParParserTheorem, grammar.ParParserProcedure, grammar.ParParserFunction, grammar.ParParserDefine, grammar.ParParserAxiom:
		s.open, s.starts = s.open[:1], false // after a mistake, some may still be open
	default:
		s.starts = endsOperand(kind) // a statement may follow a hint of `loop` or `repeat`
	}
}

// closer is the kind of token that closes what this kind opens, or 0.
func (s *scan) closer(opener int) (kind int, statements bool) {
	switch opener {
	case grammar.ParParserBegin, grammar.ParParserAtomic, grammar.ParParserChoose:
		return grammar.ParParserEnd, true
	case grammar.ParParserCobegin:
		return grammar.ParParserCoend, true
	case grammar.ParParserRepeat:
		return grammar.ParParserRepeatUntil, true
	case grammar.ParParserOpen:
		return grammar.ParParserClose, false
	case grammar.ParParserOpenIndex:
		return grammar.ParParserCloseIndex, false
	case grammar.ParParserRecord:
		return grammar.ParParserEnd, false
	case grammar.ParParserCase:
		return grammar.ParParserOf, false
	case grammar.ParParserFor, grammar.ParParserEach:
		return grammar.ParParserDo, false
	case grammar.ParParserForall, grammar.ParParserExists, grammar.ParParserHide:
		return grammar.ParParserColons, false
	case grammar.ParParserVar:
		if s.starts {
			return grammar.ParParserIn, false
		}
	case grammar.ParParserIf:
		if !s.starts {
			return grammar.ParParserElse, false
		}
	}
	return 0, false
}
