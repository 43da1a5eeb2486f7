package smtlib

import (
	"slices"
	"strings"
	"unicode"

	"github.com/parvc/parvc/ir"
)

// A Script is SMT-LIB text under construction, with a stack of scopes. It declares each symbol and
// asserts each fact in the scope that first needs it.
type Script struct {
	*encoder
	Text   []byte
	ties   ties
	scopes []scope
	scoped

	everyIndex *Expr // stands for each index that has a bound variable
	proxies    []*Expr
	bits       map[*ir.Term]*Expr
}

// scoped is what pop takes back.
type scoped struct {
	symbols   []*Symbol  // declared
	live      []*Expr    // the terms whose facts are asserted
	constants []*Expr    // the live applications of a fill symbol
	indexes   []*Expr    // at which live terms read or write an array
	calls     []*ir.Term // the live ones with an argument that has many tuples
}

type scope struct {
	scoped
	text, ties int
}

// NewScript gives an empty script.
func NewScript(d Dialect) *Script {
	e := newEncoder(d)
	return &Script{encoder: e, everyIndex: e.bound("index", IntSort), bits: map[*ir.Term]*Expr{}}
}

// Line appends a line of text.
func (s *Script) Line(parts ...string) {
	for _, part := range parts {
		s.Text = append(s.Text, part...)
	}
	s.Text = append(s.Text, '\n')
}

// Comment writes any text so that it stays a comment.
func (s *Script) Comment(text string) {
	s.Line("; ", strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, text))
}

// Push opens a scope.
func (s *Script) Push() {
	s.scopes = append(s.scopes, scope{s.scoped, len(s.Text), len(s.ties.stack)})
	s.Line("(push 1)")
}

// Pop forgets the innermost scope, and cuts its text off. That text is valid until the next line.
func (s *Script) Pop() []byte {
	outer := s.scopes[len(s.scopes)-1]
	for _, f := range s.symbols[len(outer.symbols):] {
		f.declared = false
	}
	for _, x := range s.live[len(outer.live):] {
		x.live = false
	}
	s.ties.popTo(outer.ties)
	cut := s.Text[outer.text:]
	s.scopes, s.scoped, s.Text = s.scopes[:len(s.scopes)-1], outer.scoped, s.Text[:outer.text]
	return cut
}

// Assert states a formula, with the facts of its variables' types.
func (s *Script) Assert(t *ir.Term) {
	s.boundTallies(t)
	for _, part := range ir.Conjuncts(t) {
		s.state(s.claim(part, &s.ties))
	}
}

func (s *Script) state(x *Expr) {
	if x != s.Yes {
		s.introduce(x)
		s.Line("(assert ", x.Print().Text, ")")
	}
}

// introduce writes all that x needs before it can be used.
func (s *Script) introduce(x *Expr) {
	s.declareAll(x)
	for _, part := range x.Print().Needs {
		if part.live {
			continue
		}
		part.live, s.live = true, append(s.live, part)
		for _, other := range part.uses {
			s.introduce(other)
		}
		for _, fact := range part.Facts {
			s.state(s.quantify("forall", fact.open, fact))
		}
		s.pinFills(part)
		s.relateCalls(part)
	}
}

func (s *Script) declareAll(x *Expr) {
	for _, part := range x.Print().Needs {
		if part.Symbol != nil {
			s.Declare(part.Symbol)
		}
	}
}

// Declare declares or defines a symbol, unless that is done in this scope.
func (s *Script) Declare(f *Symbol) {
	if f.declared {
		return
	}
	f.declared, s.symbols = true, append(s.symbols, f)
	if f.Body == nil {
		s.Line("(declare-fun ", f.Name, " ", SortList(f.params), " ", string(f.Result), ")")
		return
	}
	s.declareAll(f.Body)
	s.Line("(define-fun ", f.Name, " ", SortedVars(f.formals), " ", string(f.Result), "\n  ", f.Body.Print().Text, ")")
}

// pinFills says what each filled array holds at each index in use, as either becomes live.
func (s *Script) pinFills(part *Expr) {
	switch {
	case s.ConstArrays, part.Symbol == nil && part.Args[1].Sort != IntSort:
	case part.Symbol == nil && len(part.Args[1].open) == 0:
		s.useIndex(part.Args[1])
	case part.Symbol == nil, part.Symbol.Body != nil && slices.ContainsFunc(part.Args, func(a *Expr) bool { return a.Sort.isArray() }):
		s.useIndex(s.everyIndex)
	case part.Symbol.isFill:
		s.constants = append(s.constants, part)
		for _, index := range s.indexes {
			s.pin(part, index)
		}
	}
}

func (s *Script) useIndex(index *Expr) {
	if !slices.Contains(s.indexes, index) {
		s.indexes = append(s.indexes, index)
		for _, array := range s.constants {
			s.pin(array, index)
		}
	}
}

func (s *Script) pin(array, index *Expr) {
	fact := s.Equal(s.read(array, index), array.Args[0])
	s.state(s.quantify("forall", fact.open, fact))
}

// IsProposition reports whether t is a boolean variable or its negation.
func IsProposition(t *ir.Term) bool {
	atom, _ := ir.Atom(t)
	return atom.Op == ir.OpVar
}

// Literal gives the text that stands for the i-th assumption of a check-sat-assuming. For one that is
// no proposition, that is a new name, which is asserted to imply it.
func (s *Script) Literal(i int, t *ir.Term) string {
	if IsProposition(t) {
		s.introduce(s.Scalar(t))
		return s.Scalar(t).Print().Text
	}
	for len(s.proxies) <= i {
		s.proxies = append(s.proxies, s.Constant("assumed", BoolSort))
	}
	s.introduce(s.proxies[i])
	s.state(s.implies(s.proxies[i], s.claim(t, &s.ties)))
	return s.proxies[i].Head
}

// relateCalls says that a call agrees with the last few of the same function if its arguments are
// equal. A solver sees that by itself only where their tuples are identical.
func (s *Script) relateCalls(part *Expr) {
	const mostRelated = 16
	if part.call == nil || part != part.call.result[0] || len(part.open) > 0 {
		return
	}
	call := part.call.term
	if !isCanonical(call.Type) || !slices.ContainsFunc(call.Args, func(a *ir.Term) bool { return !isCanonical(a.Type) }) {
		return
	}
	earlier := s.calls[max(0, len(s.calls)-mostRelated):]
	s.calls = append(s.calls, call)
	for _, other := range earlier {
		if other.Func != call.Func {
			continue
		}
		same := ir.True
		for i, a := range call.Args {
			same = ir.And(same, ir.Eq(a, other.Args[i]))
		}
		s.state(s.Or(s.claim(ir.Not(same), &s.ties), s.Identical(s.Encode(call), s.Encode(other))))
	}
}
