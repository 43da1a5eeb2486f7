package backend

import (
	"slices"
	"strings"
	"unicode"

	"github.com/parvc/parvc/ir"
)

// A script is SMT-LIB text under construction, with a stack of scopes. It declares each symbol and
// asserts each fact in the scope that first needs it.
type script struct {
	*encoder
	text   []byte
	ties   ties
	scopes []scope
	scoped

	everyIndex *expr // stands for each index that has a bound variable
	proxies    []*expr
	bits       map[*ir.Term]*expr
}

// scoped is what pop takes back.
type scoped struct {
	symbols   []*symbol  // declared
	live      []*expr    // the terms whose facts are asserted
	constants []*expr    // the live applications of a fill symbol
	indexes   []*expr    // at which live terms read or write an array
	calls     []*ir.Term // the live ones with an argument that has many tuples
}

type scope struct {
	scoped
	text, ties int
}

func newScript(d dialect) *script {
	e := newEncoder(d)
	return &script{encoder: e, everyIndex: e.bound("index", intSort), bits: map[*ir.Term]*expr{}}
}

func (s *script) line(parts ...string) {
	for _, part := range parts {
		s.text = append(s.text, part...)
	}
	s.text = append(s.text, '\n')
}

// comment writes any text so that it stays a comment.
func (s *script) comment(text string) {
	s.line("; ", strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, text))
}

func (s *script) push() {
	s.scopes = append(s.scopes, scope{s.scoped, len(s.text), len(s.ties.stack)})
	s.line("(push 1)")
}

// pop forgets the innermost scope, and cuts its text off. That text is valid until the next line.
func (s *script) pop() []byte {
	outer := s.scopes[len(s.scopes)-1]
	for _, f := range s.symbols[len(outer.symbols):] {
		f.declared = false
	}
	for _, x := range s.live[len(outer.live):] {
		x.live = false
	}
	s.ties.popTo(outer.ties)
	cut := s.text[outer.text:]
	s.scopes, s.scoped, s.text = s.scopes[:len(s.scopes)-1], outer.scoped, s.text[:outer.text]
	return cut
}

func (s *script) assert(t *ir.Term) {
	s.boundTallies(t)
	for _, part := range ir.Conjuncts(t) {
		s.state(s.claim(part, &s.ties))
	}
}

func (s *script) state(x *expr) {
	if x != s.yes {
		s.introduce(x)
		s.line("(assert ", x.print().text, ")")
	}
}

// introduce writes all that x needs before it can be used.
func (s *script) introduce(x *expr) {
	s.declareAll(x)
	for _, part := range x.print().needs {
		if part.live {
			continue
		}
		part.live, s.live = true, append(s.live, part)
		for _, other := range part.uses {
			s.introduce(other)
		}
		for _, fact := range part.facts {
			s.state(s.quantify("forall", fact.open, fact))
		}
		s.pinFills(part)
		s.relateCalls(part)
	}
}

func (s *script) declareAll(x *expr) {
	for _, part := range x.print().needs {
		if part.symbol != nil {
			s.declare(part.symbol)
		}
	}
}

func (s *script) declare(f *symbol) {
	if f.declared {
		return
	}
	f.declared, s.symbols = true, append(s.symbols, f)
	if f.body == nil {
		s.line("(declare-fun ", f.name, " ", sortList(f.params), " ", string(f.result), ")")
		return
	}
	s.declareAll(f.body)
	s.line("(define-fun ", f.name, " ", sortedVars(f.formals), " ", string(f.result), "\n  ", f.body.print().text, ")")
}

// pinFills says what each filled array holds at each index in use, as either becomes live.
func (s *script) pinFills(part *expr) {
	switch {
	case s.constArrays:
	case part.symbol == nil && len(part.args[1].open) == 0:
		s.useIndex(part.args[1])
	case part.symbol == nil, part.symbol.body != nil && slices.ContainsFunc(part.args, func(a *expr) bool { return a.sort.isArray() }):
		s.useIndex(s.everyIndex)
	case part.symbol.isFill:
		s.constants = append(s.constants, part)
		for _, index := range s.indexes {
			s.pin(part, index)
		}
	}
}

func (s *script) useIndex(index *expr) {
	if !slices.Contains(s.indexes, index) {
		s.indexes = append(s.indexes, index)
		for _, array := range s.constants {
			s.pin(array, index)
		}
	}
}

func (s *script) pin(array, index *expr) {
	fact := s.equal(s.read(array, index), array.args[0])
	s.state(s.quantify("forall", fact.open, fact))
}

// proxy is the proposition that stands for the i-th assumption of a query.
func (s *script) proxy(i int) *expr {
	for len(s.proxies) <= i {
		s.proxies = append(s.proxies, s.constant("assumed", boolSort))
	}
	return s.proxies[i]
}

// relateCalls says that a call agrees with the last few of the same function if its arguments are
// equal. A solver sees that by itself only where their tuples are identical.
func (s *script) relateCalls(part *expr) {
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
		s.state(s.or(s.claim(ir.Not(same), &s.ties), s.identical(s.encode(call), s.encode(other))))
	}
}
