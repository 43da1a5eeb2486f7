// Package points guesses where calls take effect. A system whose transitions have Calls comes in, and
// linearization points go out that no short search of states refutes. Nothing here is trusted.
package points

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/clock"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/search/sample"
)

const (
	mostTrials  = 500 // guesses that are searched
	trialStates = 5000
	trialTime   = 200 * time.Millisecond
	trialSize   = 3 // members of a family
)

// Guesser chooses the simplest guess that passes its trial, after passing over some that do.
func Guesser(ctx context.Context, passOver int) lower.Guesser {
	return func(program *system.System, simulate func(lower.Guess) *system.System) (lower.Guess, bool) {
		s := &search{ctx: ctx, simulate: simulate, program: program, passOver: passOver}
		s.operations, s.options = optionsOf(program)
		guess, ok := s.extend(nil)
		if ok {
			guess.Invariants = relations(ctx, program, simulate(guess))
		}
		return guess, ok
	}
}

// BestOrFirst is Guesser, but falls back on the first guess where none passes.
func BestOrFirst(ctx context.Context) lower.Guesser {
	return func(program *system.System, simulate func(lower.Guess) *system.System) (lower.Guess, bool) {
		if guess, ok := Guesser(ctx, 0)(program, simulate); ok {
			return guess, true
		}
		_, options := optionsOf(program)
		return guessOf(options, make([]int, len(options))), true
	}
}

func guessOf(options [][]option, picks []int) lower.Guess {
	guess := lower.Guess{Points: option{}}
	for op, pick := range picks {
		maps.Copy(guess.Points, options[op][pick])
	}
	return guess
}

// A search picks an option for each operation in turn, and backtracks.
type search struct {
	ctx      context.Context
	program  *system.System
	simulate func(lower.Guess) *system.System

	operations []*ir.Operation
	options    [][]option // by operation
	refuted    [][]int    // each has an option for the operations of a failing path, and anyOption for the others

	trials, passOver int
}

const anyOption = -1

func (s *search) extend(picks []int) (lower.Guess, bool) {
	if len(picks) == len(s.options) {
		return s.try(picks)
	}
	for option := range s.options[len(picks)] {
		longer := append(slices.Clip(picks), option)
		if s.trials >= mostTrials || s.ctx.Err() != nil {
			break
		}
		if slices.ContainsFunc(s.refuted, func(bad []int) bool { return covers(bad, longer) }) {
			continue
		}
		if guess, ok := s.extend(longer); ok {
			return guess, true
		}
	}
	return lower.Guess{}, false
}

// covers reports whether every way to complete the picks has the bad options.
func covers(bad, picks []int) bool {
	for i, option := range bad {
		if option != anyOption && (i >= len(picks) || picks[i] != option) {
			return false
		}
	}
	return true
}

func (s *search) try(picks []int) (lower.Guess, bool) {
	guess := guessOf(s.options, picks)
	s.trials++
	path := s.trial(s.simulate(guess))
	if path == nil {
		s.passOver--
		return guess, s.passOver < 0
	}
	bad := slices.Repeat([]int{anyOption}, len(picks))
	for _, move := range path.Moves {
		switch t := s.program.Transitions[move.Transition]; {
		case t.Kind == system.Failure: // no guess can mend the program's own check
			s.trials = mostTrials
		case t.Call != nil && t.Call.Phase != ir.Entering:
			op := slices.Index(s.operations, t.Call.Operation)
			bad[op] = picks[op]
		}
	}
	s.refuted = append(s.refuted, bad)
	return lower.Guess{}, false
}

// withFewMembers bounds each family of a system, as far as its axioms allow.
func withFewMembers(whole *system.System) *system.System {
	sys := new(*whole)
	for _, family := range sys.Families() {
		index := family.Members.Index.Type
		if few := ir.And(sys.Axioms, ir.Lt(ir.Sub(index.Hi, index.Lo), ir.Number(trialSize))); ir.Plausible(few) {
			sys.Axioms = few
		}
	}
	return sys
}

// trial gives a counterexample that a short search finds.
func (s *search) trial(sys *system.System) *system.Path {
	ctx, stop := clock.WithTimeout(s.ctx, trialTime)
	defer stop()
	outcome, _ := explore.Search(ctx, withFewMembers(sys), explore.Options{Jobs: 1, MaxStates: trialStates, NoReduction: true, Dive: sample.Dive})
	return outcome.Path
}
