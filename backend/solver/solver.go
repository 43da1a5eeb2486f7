package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// A Solver is an incremental SMT solver with a stack of assertions. Nothing is sent to it until an
// answer is needed. Its first error is returned from then on: a *Fault, or that of its context.
// It is not safe for concurrent use.
type Solver struct {
	*Session
	script *smtlib.Script

	// The process has read script.text[:sent], if it first closes pops scopes.
	sent, pops int

	// What the last Check left, until the stack changes.
	last      Answer
	temporary bool // the innermost scope holds only its assumptions
	limit     time.Duration
	assuming  []*ir.Term
	assumed   map[string]*ir.Term // by the text that stood for them
	model     *smtlib.Model
}

// Start runs a solver until Close is called or the context is done.
func Start(ctx context.Context, command *Command, options Options) (*Solver, error) {
	if command == nil {
		return nil, fmt.Errorf("%w: %s", ErrMissing, InstallAdvice)
	}
	options.Cores = options.Cores && command.givesCores(ctx)
	return start(ctx, command, options)
}

func start(ctx context.Context, command *Command, options Options) (*Solver, error) {
	s := &Solver{Session: &Session{ctx: ctx, command: command, options: options}, script: smtlib.NewScript(smtlib.Dialect{ConstArrays: command.IsZ3()})}
	s.script.Line("(set-option :print-success false)\n(set-option :produce-models true)")
	if options.Cores {
		s.script.Line("(set-option :produce-unsat-assumptions true)")
	}
	s.script.Line("(set-logic ALL)")
	if command.IsZ3() {
		s.script.Line("(push 1)") // selects the incremental engine, which also starts faster
	}
	s.launch()
	if s.err != nil {
		return nil, s.err
	}
	return s, nil
}

// Reject stops a solver whose model the caller has found to be wrong, and returns the *Fault.
func (s *Solver) Reject(why string) error {
	s.fail(errors.New("returned a wrong model: " + why))
	return s.err
}

// Assert adds a formula to the innermost scope, with the facts of its variables' types.
func (s *Solver) Assert(t *ir.Term) {
	s.settle()
	s.script.Assert(t)
}

// Push opens a scope.
func (s *Solver) Push() {
	s.settle()
	s.script.Push()
}

// Pop forgets the innermost scope.
func (s *Solver) Pop() {
	s.settle()
	s.pop()
}

func (s *Solver) pop() {
	s.script.Pop()
	if s.sent > len(s.script.Text) {
		s.sent, s.pops = len(s.script.Text), s.pops+1
	}
}

func (s *Solver) settle() {
	if s.temporary {
		s.pop()
	}
	s.last, s.temporary, s.assumed, s.model = Unknown, false, nil, nil
}

// Check asks whether the assertions and the assumptions can all hold. It gives Unknown after the
// limit, if that is positive. Assumptions that are boolean variables or their negations let the
// solver keep what it learns.
func (s *Solver) Check(limit time.Duration, assuming ...*ir.Term) (Answer, error) {
	s.settle()
	s.limit, s.assuming = limit, assuming
	command := s.assume(assuming)
	if s.request(limit, []byte(command+echo)) {
		s.last = s.verdict(limit)
	}
	return s.last, s.err
}

// assume states the assumptions, and gives the command that checks under them.
func (s *Solver) assume(assuming []*ir.Term) string {
	if slices.ContainsFunc(assuming, func(t *ir.Term) bool { return !smtlib.IsProposition(t) }) {
		s.temporary = true
		s.script.Push()
	}
	s.assumed = map[string]*ir.Term{}
	literals := ""
	for i, t := range assuming {
		if !smtlib.IsProposition(t) && !s.options.Cores {
			s.script.Assert(t)
			continue
		}
		literal := s.script.Literal(i, t)
		s.assumed[literal] = t
		literals += " " + literal
	}
	if literals == "" {
		return "(check-sat)\n"
	}
	return "(check-sat-assuming (" + literals[1:] + "))\n"
}

// request brings a process up to date with the stack, and sends it the commands. It reports whether
// answers can be expected.
func (s *Solver) request(limit time.Duration, commands []byte) bool {
	if s.process == nil {
		s.sent, s.pops = 0, 0
		s.launch()
	}
	if s.err != nil {
		return false
	}
	var text []byte
	if s.pops > 0 {
		text = fmt.Appendf(text, "(pop %d)\n", s.pops)
	}
	text = append(text, s.script.Text[s.sent:]...)
	// Starting, or reading a long text, must not use up a short limit each time that it is tried.
	const long, grace = 16 << 10, time.Second
	slow := limit > 0 && (s.sent == 0 || len(text) > long)
	if slow {
		text = append(text, echo...)
	}
	s.sent, s.pops = len(s.script.Text), 0
	s.process.send(append(text, commands...))
	if !slow {
		return true
	}
	said, ok := s.receive(limit+grace, shortAnswer)
	if said != "" {
		s.fail(fmt.Errorf("printed %s before it was asked anything", excerpt(said)))
	}
	return ok && s.err == nil
}

// CheckEach checks each query by itself beside the assertions, without waiting between them. The
// limit is for each one. It leaves no model.
func (s *Solver) CheckEach(limit time.Duration, queries []*ir.Term) ([]Answer, error) {
	return s.StartEach(limit, queries)()
}

// StartEach is CheckEach for a caller who has other work until it wants the answers. It must not use the solver meanwhile.
func (s *Solver) StartEach(limit time.Duration, queries []*ir.Term) func() ([]Answer, error) {
	s.settle()
	next, end := s.sendBatch(limit, queries, 0)
	return func() ([]Answer, error) {
		answers := make([]Answer, len(queries))
		for {
			for ; next < end && s.process != nil; next++ {
				answers[next] = s.verdict(limit)
			}
			if s.err != nil {
				return nil, s.err
			}
			if next == len(queries) {
				return answers, nil
			}
			next, end = s.sendBatch(limit, queries, next)
		}
	}
}

// sendBatch sends some queries from the first on, and gives the range of those whose answers can be expected.
func (s *Solver) sendBatch(limit time.Duration, queries []*ir.Term, first int) (next, end int) {
	const batch = 256 // what may have to be sent again after a query is stopped
	end = min(first+batch, len(queries))
	if first == end || s.err != nil {
		return first, first
	}
	var commands []byte
	for _, query := range queries[first:end] {
		s.script.Push()
		s.script.Assert(query)
		s.script.Line("(check-sat)\n", echo, "(pop 1)")
		commands = append(commands, s.script.Pop()...)
	}
	if !s.request(limit, commands[:len(commands)-len("(pop 1)\n")]) {
		first++
	}
	s.pops++ // left for the next request, so that nothing is still being written after the last answer
	return first, end
}

func (s *Solver) expect(answer Answer) error {
	if s.err == nil && s.last != answer {
		return fmt.Errorf("%w: the last answer was not %s", smtlib.ErrNoModel, answer)
	}
	return s.err
}

func (s *Solver) currentModel() (*smtlib.Model, error) {
	if err := s.expect(Sat); err != nil {
		return nil, err
	}
	if s.model == nil {
		s.model = s.script.Model(s)
	}
	return s.model, nil
}

// Values evaluates terms in the model of the last Check, which was Sat, as smtlib.Model does.
func (s *Solver) Values(terms []*ir.Term) ([]*ir.Term, error) {
	m, err := s.currentModel()
	if err != nil {
		return nil, err
	}
	return m.Values(terms)
}

// Tables interprets the functions without a body that the assertions call, in the model of the last Check.
func (s *Solver) Tables() ([]trace.Table, error) {
	m, err := s.currentModel()
	if err != nil {
		return nil, err
	}
	return m.Tables()
}

// Define makes calls of the functions stand for their bodies, as Conditions.Definitions do. It must
// come before the first use of any of them.
func (s *Solver) Define(definitions ...*ir.Func) { s.script.Define(definitions) }
