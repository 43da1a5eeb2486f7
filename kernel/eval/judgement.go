// Package eval is the reference evaluator. It takes a formula or a theorem, as written, and a
// run, and says from the definitions of the language whether the formula holds or the run is a
// counterexample. A definite answer is always right; where hidden choices cannot all be tried, or
// a limit is reached, it says that it cannot tell. It shares no logic with the lowering or the
// simplifier, and so is also the oracle for their tests. Hunt uses it to look for a counterexample.
//
// A process is what is left of a statement or a formula. A try offers it one event in one state: an
// active step, a blocked step, the end, or a failing check. Each way to take part is a move. A move is
// served if it is accepting in Büchi's sense, so an infinite run needs infinitely many. There is doubt
// once a search may have overlooked a move.
package eval

import (
	"fmt"
	"strings"
)

// An Outcome says whether a run is a counterexample.
type Outcome uint8

// The outcomes.
const (
	Undecided Outcome = iota // the evaluator cannot tell
	Refutes                  // it is a counterexample
	Rejected                 // it is not
)

func (o Outcome) String() string { return [...]string{"undecided", "refutes", "rejected"}[o] }

// A Judgement is an outcome with its grounds.
type Judgement struct {
	Outcome Outcome
	Reason  string // a clause, such as "the goal holds on this run"
	Blame   Blame  // for Refutes, unless the run shows a failing check
}

// Blame is the smallest part of a goal whose being false makes the goal false.
type Blame struct {
	Part    string   // in source syntax; empty if nothing is blamed
	Indexes []string // the values of the `forall` variables around it, such as "i = 2"
	Because string   // for a goal about an object: a clause that says how it fails
	Step    int      // the entry of the run, from 0, at which the part is false
}

// String is the part with its indexes, such as "not inside[i], for i = 2".
func (b Blame) String() string {
	if b.Because != "" {
		return b.Part + ", since " + b.Because
	}
	if len(b.Indexes) == 0 {
		return b.Part
	}
	return fmt.Sprintf("%s, for %s", b.Part, strings.Join(b.Indexes, ", "))
}

// A Truth is a truth value in Kleene's logic.
type Truth int8

// The truth values, in rising order.
const (
	False Truth = iota - 1
	Unknown
	True
)

func (t Truth) String() string { return [...]string{"false", "unknown", "true"}[t-False] }
