package eval

import (
	"encoding/binary"
	"iter"

	"github.com/parvc/parvc/ir"
)

// A process is what is left of a statement or a formula, with the values of its locals. Processes
// are comparable, and equal ones behave alike.
type process interface {
	// moves lists the ways in which the process can take part in the event of t.
	moves(t try) iter.Seq[move]
}

// A try offers a process one event in one state.
type try struct {
	view
	hints *hints

	guided bool // follow the hints, and leave out what they rule out
	fair   bool // the step may lie on a cycle, so obligations must be counted

	// failures says that the search allows runs that fail a check. mayFail is then set outside every
	// program, chop and star, where one of them can fail and so drop its constraints.
	failures, mayFail bool

	// assumed says that a run would be a counterexample too if it failed, so that there is no need
	// to rule out failures.
	assumed bool

	// catching says that an exit may be under way, so that one way to end does not stand for all.
	catching bool

	within    *ir.Operation // set inside a call that must not block
	undrained bool          // a wait for queued writes makes no blocked step
}

// A move is one way to take part in an event. Only a step has an after, and only a step or an exit a rest.
type move struct {
	rest  process
	after after

	// served says that the process has met all that was pending when it was last served. An infinite
	// run is one with infinitely many such moves.
	served bool

	failed bool // see try.mayFail
}

func (t try) on(e event) try {
	t.event = e
	return t
}

func none(func(move) bool) {}

func only(m move) iter.Seq[move] { return func(yield func(move) bool) { yield(m) } }

// upon has a move if the event of t is e, which is not a step.
func (t *try) upon(e event) iter.Seq[move] {
	if t.event == e {
		return only(move{})
	}
	return none
}

// onError is the moves of a statement that met an error.
func (t *try) onError(s *evalError) iter.Seq[move] {
	if s == failure {
		return t.upon(fails)
	}
	t.doubt = true
	return none
}

func can(p process, t try) bool {
	for range p.moves(t) {
		return true
	}
	return false
}

// continuing changes the rest of each step among the moves.
func (t *try) continuing(moves iter.Seq[move], change func(move) move) iter.Seq[move] {
	if !t.event.isStep() {
		return moves
	}
	return func(yield func(move) bool) {
		for m := range moves {
			if !yield(change(m)) {
				return
			}
		}
	}
}

func forward(moves iter.Seq[move], yield func(move) bool) bool {
	for m := range moves {
		if !yield(m) {
			return false
		}
	}
	return true
}

// done is a statement that has made its last step.
type done struct{}

func (done) moves(t try) iter.Seq[move] { return t.upon(ends) }

// A sequence is the chop of two processes.
type sequence struct{ first, second process }

func then(first, second process) process {
	if first == (done{}) {
		return second
	}
	return sequence{first, second}
}

func (s sequence) moves(t try) iter.Seq[move] {
	return func(yield func(move) bool) {
		if t.event != ends && !forward(t.followedBy(s.first.moves(t), s.second), yield) {
			return
		}
		if reached, _ := t.passes(s.first, yield); reached {
			forward(s.second.moves(t), yield)
		}
	}
}

func (t *try) followedBy(moves iter.Seq[move], second process) iter.Seq[move] {
	return t.continuing(moves, func(m move) move {
		m.rest = then(m.rest, second)
		return m
	})
}

// iterate starts an iteration of a loop, which must take a step. A run that starts infinitely many
// has finished each, so nothing of the body is pending.
func (t *try) iterate(body, loop process) iter.Seq[move] {
	return t.continuing(body.moves(*t), func(m move) move {
		m.rest, m.served = then(m.rest, loop), true
		return m
	})
}

// A member is one of several processes that run side by side.
type member struct {
	process   process
	statics   *binding // the static variables that only this member sees
	fallible  bool     // it is a program, a chop or a star
	wasServed bool     // it has been served since its group last was
	request   request  // of a branch
}

// A group is a list of members. Equal groups are equal pointers.
type group struct{ members []member }

// serial numbers the members, served or not.
func (m *machine) serial(one member) int {
	one.wasServed = false
	n, ok := m.serials[one]
	if !ok {
		n = len(m.serials)
		m.serials[one] = n
	}
	return n
}

// group keeps members.
func (m *machine) group(members []member) *group {
	key := make([]byte, 0, 3*len(members))
	for _, one := range members {
		key = binary.AppendUvarint(key, uint64(2*m.serial(one))+uint64(boolean(one.wasServed).n))
	}
	if m.groups[string(key)] == nil {
		m.groups[string(key)] = &group{members}
	}
	return m.groups[string(key)]
}

// regroup makes a group of the members after a step. Once all have been served, so is the group,
// and all are pending again (Miyano and Hayashi's breakpoint).
func (t *try) regroup(members []member) (g *group, served bool) {
	served = true
	for _, one := range members {
		served = served && (one.wasServed || one.process == nil)
	}
	for i := range members {
		members[i].wasServed = members[i].wasServed && t.fair && !served
	}
	return t.group(members), served
}

// inside is the try as a member sees it.
func (t try) inside(one member) try {
	t.env = one.statics.over(t.env)
	return t
}
