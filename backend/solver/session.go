package solver

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sirupsen/logrus"

	"github.com/parvc/parvc/backend/smtlib"
)

// Options steer a solver.
type Options struct {
	Memory int64              // bytes; 0 for no limit
	Log    logrus.FieldLogger // may be nil
	Cores  bool               // Solver.Core will be asked for
}

// An Answer is what a solver says of a query.
type Answer uint8

// The answers.
const (
	Unknown Answer = iota
	Sat
	Unsat
)

func (a Answer) String() string { return [...]string{"unknown", "sat", "unsat"}[a] }

// The reasons for Unknown that are ours, not the solver's.
const (
	ReasonTime   = "the solver reached its time limit"
	ReasonMemory = "the solver reached the memory limit"
)

// A Fault is a solver's misbehaviour.
type Fault struct {
	Solver string
	Cause  error
}

func (f *Fault) Error() string { return fmt.Sprintf("the solver %s %v", f.Solver, f.Cause) }

func (f *Fault) Unwrap() error { return f.Cause }

const (
	shortAnswer = 4 << 10  // bytes
	longAnswer  = 64 << 20 // bytes

	// patience is how long a solver may take to print what it has already found.
	patience = 10 * time.Second
)

// A Session is a dialogue with a solver, over one process after another.
type Session struct {
	ctx     context.Context
	command *Command
	options Options
	process *process // nil after one was stopped at a limit
	reason  string
	err     error // the first one, after which nothing more is asked
}

func (s *Session) launch() {
	if s.err != nil || s.ctx.Err() != nil {
		s.fail(s.err)
		return
	}
	var err error
	if s.process, err = launch(s.ctx, s.command, s.options.Memory); err != nil {
		s.fail(fmt.Errorf("could not be started: %w", err))
	}
}

func (s *Session) hangUp() {
	if s.process != nil {
		s.process.close()
		s.process = nil
	}
}

// fail ends the session. Once the context is done, that is the cause of whatever goes wrong.
func (s *Session) fail(cause error) {
	s.hangUp()
	if s.err == nil {
		s.err = s.ctx.Err()
		if s.err == nil {
			s.err = &Fault{s.command.Name, cause}
		}
	}
}

// receive reads an answer. If there is none, the process is gone, and either the session has
// failed or its reason names a limit.
func (s *Session) receive(limit time.Duration, size int) (string, bool) {
	text, err := s.process.receive(limit, size)
	switch {
	case err == nil:
		return text, true
	case s.ctx.Err() == nil && errors.Is(err, errTime):
		s.reason = ReasonTime
	case s.ctx.Err() == nil && errors.Is(err, ErrMemory):
		s.reason = ReasonMemory
	default:
		s.fail(err)
	}
	s.hangUp()
	if s.options.Log != nil && s.err == nil {
		s.options.Log.WithField("solver", s.command.Name).Debug(s.reason)
	}
	return "", false
}

// verdict reads the answer to a check-sat.
func (s *Session) verdict(limit time.Duration) Answer {
	text, ok := s.receive(limit, shortAnswer)
	switch {
	case !ok:
	case text == "sat":
		return Sat
	case text == "unsat":
		return Unsat
	case text == "unknown":
		s.reason = "the solver gave up"
	default:
		s.fail(fmt.Errorf("printed %s instead of sat, unsat or unknown", excerpt(text)))
	}
	return Unknown
}

// Ask sends a request about the last answer, and parses the reply.
func (s *Session) Ask(request string) (smtlib.Sexp, error) {
	if s.err == nil && s.process != nil {
		s.process.send([]byte(request + "\n" + echo))
		if text, ok := s.receive(patience, longAnswer); ok {
			reply, err := smtlib.ParseSexp(text)
			if err == nil {
				return reply, nil
			}
			s.fail(fmt.Errorf("printed %s, and %w", excerpt(text), err))
		}
	}
	if s.err != nil {
		return smtlib.Sexp{}, s.err
	}
	return smtlib.Sexp{}, fmt.Errorf("%w: %s", smtlib.ErrNoModel, s.reason)
}

// Submit starts a solver, gives it a whole script and asks whether that is satisfiable. Unless there is
// an error, the session is open for questions about the answer.
func Submit(ctx context.Context, command *Command, options Options, script []byte, limit time.Duration) (*Session, Answer, error) {
	s := &Session{ctx: ctx, command: command, options: options}
	s.launch()
	if s.err != nil {
		return nil, Unknown, s.err
	}
	s.process.send(append(script, "(check-sat)\n"+echo...))
	answer := s.verdict(limit)
	return s, answer, s.err
}

// Close stops the solver, and returns when nothing is left of it.
func (s *Session) Close() { s.fail(errors.New("was used after it was closed")) }

// Reason says why the last Unknown was given: ReasonTime, ReasonMemory or that the solver gave up.
func (s *Session) Reason() string { return s.reason }
