package explore

import (
	"math/rand/v2"
	"slices"
)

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

// A machine evaluates compiled terms. Each goroutine has its own.
type machine struct {
	*program
	regs  []value // the state, then the inputs
	bound []value // the variables of quantifiers, and the parameters of functions

	// A remembered value is good while its epoch lasts. The second epoch also ends whenever an
	// input or a bound variable changes.
	memo   []remembered
	epochs [2]uint64

	doubt     doubt
	failed    bool // the values computed since the last settle mean nothing
	undefined bool // some operation had no defined result
	work      int  // a measure of effort that is the same on every run
	interned  int  // words given to the heap

	breadth  breadth
	attempts int  // values that the current enumeration may still try
	shuffle  bool // enumerate from a random start
	source   rand.PCG
	random   *rand.Rand

	stack      []value // scratch space
	candidates []*transition
	depth      int // of calls and quantifiers
	fuel       int // for the outermost of those
	results    map[callKey]value
	onUnknown  func(f *function, args []value, result value)
}

type remembered struct {
	epoch uint64
	value value
}

func (p *program) newMachine(b breadth) *machine {
	m := &machine{program: p, regs: make([]value, len(p.vars)), breadth: b, epochs: [2]uint64{1, 1}}
	m.random = rand.New(&m.source) //nolint:gosec // The search must be repeatable.
	m.grow()
	return m
}

// grow makes room for the terms that were compiled after m was made.
func (m *machine) grow() {
	m.bound = append(m.bound, make([]value, len(m.boundAt)-len(m.bound))...)
	m.memo = append(m.memo, make([]remembered, m.memos-len(m.memo))...)
}

func (m *machine) state() []value { return m.regs[:m.width] }

// entered must follow each change of the state.
func (m *machine) entered() { m.epochs[0]++; m.epochs[1]++ }

func (m *machine) load(state []value) {
	copy(m.regs, state)
	m.entered()
}

func (m *machine) setInput(reg int, v value) {
	m.regs[reg] = v
	m.epochs[1]++
}

func (m *machine) bind(at int, v value) {
	m.bound[at] = v
	m.epochs[1]++
}

// fail gives up on the current evaluation, which goes on with a value that every operation accepts.
func (m *machine) fail(why doubt) value {
	m.failed, m.doubt = true, m.doubt|why
	return 0
}

// settle reports whether the values computed since it was last called are right.
func (m *machine) settle() bool {
	ok := !m.failed
	m.failed = false
	return ok
}

// holds reports whether a condition, which may be nil, is known to be true.
func (m *machine) holds(condition expr) bool {
	if condition == nil {
		return true
	}
	v := condition(m)
	return m.settle() && v != 0
}

// starts visits the initial states, each in the registers, until visit returns false.
func (m *machine) starts(visit func() bool) bool {
	m.entered()
	return !m.holds(m.start.guard) || m.enumerate(m.start.choices, 0, visit)
}

// open lists the transitions whose guards hold as far as they mention no input. The list lasts
// until the next call.
func (m *machine) open() []*transition {
	all := m.index.collect(m.regs, m.candidates[:0])
	n := 0
	for _, t := range all {
		if m.holds(t.guard) {
			all[n] = t
			n++
		}
	}
	m.candidates, m.work = all, m.work+1
	return all[:n]
}

// enabled reports whether some inputs let an open transition be taken, and leaves them in the registers.
func (m *machine) enabled(t *transition, seed uint64) bool {
	return len(t.choices) == 0 || !m.enumerate(t.choices, seed, func() bool { return false })
}

// successor computes into next the state after t, for the inputs in the registers.
func (m *machine) successor(t *transition, next []value) bool {
	copy(next, m.regs[:m.width])
	for i := range t.updates {
		next[t.updates[i].reg] = t.updates[i].value(m)
	}
	return m.settle()
}

// putOff computes into marks the set that t leaves unserved, for the inputs in the registers.
func (m *machine) putOff(t *transition, marks markSet) bool {
	copy(marks, t.alwaysPending)
	for _, p := range t.pending {
		if p.when(m) != 0 {
			marks.add(p.mark)
		}
	}
	return m.settle()
}

// A move is a transition with the values of its inputs, in the order of its choices.
type move struct {
	*transition
	inputs []value
}

func (m *machine) currentMove(t *transition) move {
	inputs := make([]value, len(t.choices))
	for i := range inputs {
		inputs[i] = m.regs[t.choices[i].reg]
	}
	return move{t, inputs}
}

// allows reports whether a move can be made in the current state, and loads its inputs.
func (m *machine) allows(mv move) bool {
	if !passes(mv.tests, m.regs) || !m.holds(mv.guard) {
		return false
	}
	for i := range mv.choices {
		if m.setInput(mv.choices[i].reg, mv.inputs[i]); !m.holds(mv.choices[i].check) {
			return false
		}
	}
	return true
}

// A markSet has one bit for each mark.
type markSet []uint32

func (p *program) noMarks() markSet { return make(markSet, (len(p.system.Marks)+31)/32) }

// allMarks has spare bits set too, which any edge clears.
func (p *program) allMarks() markSet { return slices.Repeat(markSet{^uint32(0)}, len(p.noMarks())) }

func (s markSet) add(mark int) { s[mark/32] |= 1 << (mark % 32) }

func (s markSet) empty() bool { return !slices.ContainsFunc(s, func(w uint32) bool { return w != 0 }) }

func (s markSet) intersect(t markSet) {
	for i := range s {
		s[i] &= t[i]
	}
}

func (s markSet) within(t markSet) bool {
	for i := range s {
		if s[i]&^t[i] != 0 {
			return false
		}
	}
	return true
}
