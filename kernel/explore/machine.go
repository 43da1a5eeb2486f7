package explore

import (
	"math/rand/v2"

	"github.com/parvc/parvc/kernel/explore/heap"
)

// A Value is any datum in one word.
type Value = heap.Value

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// A doubt is a set of reasons why a search may have missed a state.
type doubt uint8

const (
	doubtSampled   doubt = 1 << iota // a choice among infinitely many, or far too many, values
	doubtCut                         // a finite choice that a broader round can finish
	doubtUndecided                   // a term that could not be evaluated
	doubtHuge                        // a number that outgrew mostBits

	// lasting doubts come back in every broader round.
	lasting = doubtSampled | doubtUndecided | doubtHuge
)

// A Machine evaluates compiled terms. Each goroutine has its own.
type Machine struct {
	*Program
	regs  []Value // the state, then the inputs
	bound []Value // the variables of quantifiers, and the parameters of functions

	// A remembered value is good while its epoch lasts. The second epoch also ends whenever an
	// input or a bound variable changes.
	memo   []remembered
	epochs [2]uint64

	usualMarks MarkSet
	usualEpoch uint64

	doubt     doubt
	failed    bool // the values computed since the last call of evaluated mean nothing
	undefined bool // some operation had no defined result
	Work      int  // a measure of effort that is the same on every run
	Interned  int  // words given to the heap

	breadth  breadth
	attempts int  // values that the current enumeration may still try
	shuffle  bool // enumerate from a random start
	source   rand.PCG
	Random   *rand.Rand

	stack      []Value // scratch space
	candidates []*Transition
	due        []update
	depth      int // of calls and quantifiers
	fuel       int // for the outermost of those
	results    map[callKey]Value
	follower   *follower // nil until a monitor is asked
	onUnknown  func(f *function, args []Value, result Value)

	// For a program that traces: the registers that have been read, and for each the last epoch in which it was.
	reads  []setting
	readAt []uint64
}

type remembered struct {
	epoch uint64
	value Value
}

func (p *Program) newMachine(b breadth) *Machine {
	m := &Machine{Program: p, regs: make([]Value, len(p.vars)), breadth: b, epochs: [2]uint64{1, 1}, usualMarks: p.NoMarks()}
	m.Random = rand.New(&m.source) //nolint:gosec // The search must be repeatable.
	m.grow()
	return m
}

// grow makes room for the terms that were compiled after m was made.
func (m *Machine) grow() {
	m.bound = append(m.bound, make([]Value, len(m.boundAt)-len(m.bound))...)
	m.memo = append(m.memo, make([]remembered, m.memos-len(m.memo))...)
}

// State is the present state. It changes with the machine.
func (m *Machine) State() []Value { return m.regs[:m.width] }

// entered must follow each change of the state.
func (m *Machine) entered() { m.epochs[0]++; m.epochs[1]++ }

// Load makes a copy of a state the present one.
func (m *Machine) Load(state []Value) {
	copy(m.regs, state)
	m.entered()
}

func (m *Machine) setInput(reg int, v Value) {
	m.regs[reg] = v
	m.epochs[1]++
}

func (m *Machine) bind(at int, v Value) {
	m.bound[at] = v
	m.epochs[1]++
}

// fail gives up on the current evaluation, which goes on with a value that every operation accepts.
func (m *Machine) fail(why doubt) Value {
	m.failed, m.doubt = true, m.doubt|why
	return Value{}
}

// evaluated reports whether the values computed since it was last called are right.
func (m *Machine) evaluated() bool {
	ok := !m.failed
	m.failed = false
	return ok
}

// holds reports whether a condition, which may be nil, is known to be true.
func (m *Machine) holds(condition expr) bool {
	if condition == nil {
		return true
	}
	v := condition(m)
	return m.evaluated() && !v.IsZero()
}

// starts visits the initial states, each in the registers, until visit returns false.
func (m *Machine) starts(visit func() bool) bool {
	m.entered()
	return !m.holds(m.start.guard) || m.enumerate(m.start.choices, 0, visit)
}

// Open lists the transitions whose guards hold as far as they mention no input. The list lasts
// until the next call.
func (m *Machine) Open() []*Transition { return m.openIn(m.index) }

func (m *Machine) openIn(x *index) []*Transition {
	all := x.collect(m.regs, m.candidates[:0])
	n := 0
	for _, t := range all {
		if m.holds(t.guard) {
			all[n] = t
			n++
		}
	}
	m.candidates, m.Work = all, m.Work+1
	return all[:n]
}

// Enabled reports whether some inputs let an open transition be taken, and leaves them in the registers.
func (m *Machine) Enabled(t *Transition, seed uint64) bool {
	return len(t.choices) == 0 || !m.enumerate(t.choices, seed, func() bool { return false })
}

// Successor computes into next the state after t, for the inputs in the registers.
func (m *Machine) Successor(t *Transition, next []Value) bool {
	copy(next, m.regs[:m.width])
	for _, u := range m.updatesOf(t) {
		next[u.reg] = u.value(m)
	}
	return m.evaluated()
}

// PutOff computes into marks the set that t leaves unserved, for the inputs in the registers.
func (m *Machine) PutOff(t *Transition, marks MarkSet) bool {
	if t.usualPending == nil {
		copy(marks, t.alwaysPending)
	} else {
		for i, usual := range m.usuallyPutOff() {
			marks[i] = t.alwaysPending[i] | t.usualPending[i]&usual
		}
	}
	m.addPending(t.pending, marks)
	return m.evaluated()
}

// usuallyPutOff is the marks whose usual condition holds. They are computed once in each state.
func (m *Machine) usuallyPutOff() MarkSet {
	if m.usualEpoch != m.epochs[0] {
		clear(m.usualMarks)
		m.addPending(m.usual, m.usualMarks)
		if !m.failed {
			m.usualEpoch = m.epochs[0]
		}
	}
	return m.usualMarks
}

func (m *Machine) addPending(conditions []pending, marks MarkSet) {
	for i := range conditions {
		if p := &conditions[i]; !p.when(m).IsZero() {
			marks.add(p.mark)
		}
	}
}

// A Move is a transition with the values of its inputs, in the order of its choices.
type Move struct {
	*Transition
	Inputs []Value
}

// CurrentMove is t with the inputs that are in the registers.
func (m *Machine) CurrentMove(t *Transition) Move {
	inputs := make([]Value, len(t.choices))
	for i := range inputs {
		inputs[i] = m.regs[t.choices[i].reg]
	}
	return Move{t, inputs}
}

// Allows reports whether a move can be made in the current state, and loads its inputs.
func (m *Machine) Allows(mv Move) bool {
	if !passes(mv.tests, m.regs) || !m.holds(mv.guard) {
		return false
	}
	for i := range mv.choices {
		m.setInput(mv.choices[i].reg, mv.Inputs[i])
		if !m.holds(mv.choices[i].check) {
			return false
		}
	}
	return true
}
