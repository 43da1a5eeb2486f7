package backend

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/parvc/parvc/ir"
)

// A Solver is an incremental SMT solver with a stack of assertions. Nothing is sent to it until an
// answer is needed. Its first error is returned from then on: a *Fault, or that of its context.
// It is not safe for concurrent use.
type Solver struct {
	session
	script *script

	// The process has read script.text[:sent], if it first closes pops scopes.
	sent, pops int

	// What the last Check left, until the stack changes.
	last      Answer
	temporary bool                // the innermost scope holds only its assumptions
	assumed   map[string]*ir.Term // by the text that stood for them
	model     *model
}

// Start runs a solver until Close is called or the context is done.
func Start(ctx context.Context, command *Command, options Options) (*Solver, error) {
	if command == nil {
		return nil, fmt.Errorf("%w: %s", ErrMissing, InstallAdvice)
	}
	s := &Solver{session: session{ctx: ctx, command: command, options: options}, script: newScript(dialect{constArrays: command.IsZ3()})}
	s.script.line("(set-option :print-success false)\n(set-option :produce-models true)")
	if options.Cores {
		s.script.line("(set-option :produce-unsat-assumptions true)")
	}
	s.script.line("(set-logic ALL)")
	if command.IsZ3() {
		s.script.line("(push 1)") // selects the incremental engine, which also starts faster
	}
	if s.launch(); s.err != nil {
		return nil, s.err
	}
	return s, nil
}

// Close stops the solver, and returns when nothing is left of it.
func (s *Solver) Close() { s.fail(errors.New("was used after it was closed")) }

// Reason says why the last Unknown was given: ReasonTime, ReasonMemory or that the solver gave up.
func (s *Solver) Reason() string { return s.reason }

// Reject stops a solver whose model the caller has found to be wrong, and returns the *Fault.
func (s *Solver) Reject(why string) error {
	s.fail(errors.New("returned a wrong model: " + why))
	return s.err
}

// Assert adds a formula to the innermost scope, with the facts of its variables' types.
func (s *Solver) Assert(t *ir.Term) {
	s.settle()
	s.script.assert(t)
}

// Push opens a scope.
func (s *Solver) Push() {
	s.settle()
	s.script.push()
}

// Pop forgets the innermost scope.
func (s *Solver) Pop() {
	s.settle()
	s.pop()
}

func (s *Solver) pop() {
	if s.script.pop(); s.sent > len(s.script.text) {
		s.sent, s.pops = len(s.script.text), s.pops+1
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
	command := s.assume(assuming)
	if s.request(limit, []byte(command+echo)) {
		s.last = s.verdict(limit)
	}
	return s.last, s.err
}

func isProposition(t *ir.Term) bool {
	atom, _ := ir.Atom(t)
	return atom.Op == ir.OpVar
}

// assume states the assumptions, and gives the command that checks under them.
func (s *Solver) assume(assuming []*ir.Term) string {
	if slices.ContainsFunc(assuming, func(t *ir.Term) bool { return !isProposition(t) }) {
		s.temporary = true
		s.script.push()
	}
	s.assumed = map[string]*ir.Term{}
	literals := ""
	for i, t := range assuming {
		literal := s.script.scalar(t)
		switch {
		case isProposition(t):
			s.script.introduce(literal)
		case s.options.Cores:
			literal = s.script.proxy(i)
			s.script.introduce(literal)
			s.script.state(s.script.implies(literal, s.script.claim(t, &s.script.ties)))
		default:
			s.script.assert(t)
			continue
		}
		s.assumed[literal.print().text] = t
		literals += " " + literal.print().text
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
	text = append(text, s.script.text[s.sent:]...)
	// Starting, or reading a long text, must not use up a short limit each time that it is tried.
	const long, grace = 16 << 10, time.Second
	slow := limit > 0 && (s.sent == 0 || len(text) > long)
	if slow {
		text = append(text, echo...)
	}
	s.sent, s.pops = len(s.script.text), 0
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
	const batch = 256 // what may have to be sent again after a query is stopped
	s.settle()
	answers := make([]Answer, len(queries))
	for next := 0; next < len(queries) && s.err == nil; {
		end := min(next+batch, len(queries))
		var commands []byte
		for _, query := range queries[next:end] {
			s.script.push()
			s.script.assert(query)
			s.script.line("(check-sat)\n", echo, "(pop 1)")
			commands = append(commands, s.script.pop()...)
		}
		if !s.request(limit, commands[:len(commands)-len("(pop 1)\n")]) {
			next++
		}
		s.pops++ // left for the next request, so that nothing is still being written after the last answer
		for ; next < end && s.process != nil; next++ {
			answers[next] = s.verdict(limit)
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	return answers, nil
}

// Core gives assumptions of the last Check, which was Unsat, that contradict the assertions by
// themselves. It needs Options.Cores.
func (s *Solver) Core() ([]*ir.Term, error) {
	if err := s.expect(Unsat); err != nil || len(s.assumed) == 0 {
		return nil, err
	}
	reply, err := s.ask("(get-unsat-assumptions)")
	if err != nil {
		return nil, err
	}
	core := ir.Map(reply.list, func(x sexp) *ir.Term {
		if x.is("not", 1) {
			return s.assumed["(not "+x.list[1].atom+")"]
		}
		return s.assumed[x.atom]
	})
	if reply.atom != "" || slices.Contains(core, nil) {
		s.fail(errors.New("returned a core that is not among the assumptions"))
		return nil, s.err
	}
	return core, nil
}

func (s *Solver) expect(answer Answer) error {
	if s.err == nil && s.last != answer {
		return fmt.Errorf("%w: the last answer was not %s", ErrNoModel, answer)
	}
	return s.err
}
