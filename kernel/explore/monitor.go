package explore

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore/heap"
)

// The functions of a system.Monitor. A state of the specification is a list of values, and a set of
// states is a list of those, in the order of their words. So the empty set is 0.

const (
	mostInSet      = 1 << 17 // states of the specification
	mostRemembered = 1 << 20 // results of the functions, by one machine
)

// A monitor is a compiled system.Monitor. The slots of the specification, and the parameters of the
// functions, have registers beyond those of the state.
type monitor struct {
	*system.Monitor
	first, end int   // the registers of the specification's slots
	constants  []int // those of the state on which the functions depend, beside their arguments

	start     Transition
	hidden    []*index
	ending    *index
	accepting expr
	functions map[*ir.Func]func(f *follower, args []Value) Value
}

// allocateMonitor gives out the registers.
func (p *Program) allocateMonitor(add func(...*ir.Var)) {
	source := p.system.Monitor
	if source == nil {
		return
	}
	p.monitor = &monitor{Monitor: source, first: len(p.vars), end: len(p.vars) + len(source.Slots)}
	add(source.Slots...)
	for _, f := range source.Funcs() {
		add(f.Params...)
	}
	for _, t := range source.Transitions() {
		add(t.Inputs...)
	}
}

// compileMonitor comes before any term that calls one of its functions is compiled.
func (p *Program) compileMonitor() {
	mon := p.monitor
	if mon == nil {
		return
	}
	for _, t := range mon.Terms() {
		for _, v := range p.reads(t) {
			if p.inState(v) && !slices.Contains(mon.constants, p.regOf[v]) {
				mon.constants = append(mon.constants, p.regOf[v])
			}
		}
	}
	choices, closed := p.plan(mon.Slots, ir.Conjuncts(mon.Init), nil)
	mon.start = Transition{guard: p.conjunction(closed), choices: choices}
	mon.hidden, mon.ending, mon.accepting = ir.Map(mon.Hidden, p.compileMoves), p.compileMoves(mon.Ending), p.compile(mon.Accepting)
	mon.functions = map[*ir.Func]func(*follower, []Value) Value{
		mon.Begin:   func(f *follower, _ []Value) Value { return f.begin() },
		mon.Ends:    func(f *follower, args []Value) Value { return heap.Truth(f.canEnd(args[0])) },
		mon.Settled: func(f *follower, args []Value) Value { return heap.Truth(f.isSettled(args[0])) },
	}
	for _, s := range mon.Signals {
		moves := p.compileMoves(s.Transitions)
		mon.functions[s.Func] = func(f *follower, args []Value) Value {
			if mon.accepting != nil {
				return f.nextTuple(args[0], moves, !args[1].IsZero())
			}
			return f.closure(f.successors(f.heap.Items(args[0]), moves))
		}
	}
}

func (p *Program) compileMoves(moves []*system.Transition) *index {
	return p.newIndex(ir.Map(moves, func(source *system.Transition) *Transition {
		t := &Transition{source: &system.Transition{Kind: source.Kind, Inputs: source.Inputs, Guard: source.Guard, Updates: source.Updates}}
		p.compileTransition(t)
		return t
	}))
}

// A follower evaluates the specification for a machine, and remembers the results. It lasts no longer
// than that machine, so the heap forgets none of them meanwhile.
type follower struct {
	*Machine
	results map[followed]answer
	fails   bool // the specification has failed a check in the present evaluation
	swamped bool // some set was too large, and others would take as long to tell
}

type followed struct {
	function *ir.Func
	args     [3]Value // with the constants; the last is a list of those that are left
}

type answer struct {
	value  Value
	doubt  doubt
	failed bool
}

// monitorCall compiles a call of one of the monitor's functions, and gives nil for any other.
func (p *Program) monitorCall(t *ir.Term) expr {
	if p.monitor == nil || p.monitor.functions[t.Func] == nil {
		return nil
	}
	args, told := ir.Map(t.Args, p.compile), &function{Func: t.Func}
	return func(m *Machine) Value {
		base := m.push(args)
		defer func() { m.stack = m.stack[:base] }()
		if m.failed {
			return Value{}
		}
		result := m.follow(t.Func, base)
		if m.onUnknown != nil {
			m.onUnknown(told, m.stack[base:base+len(args)], result)
		}
		return result
	}
}

// follow applies a function to the top of the stack, from base on.
func (m *Machine) follow(function *ir.Func, base int) Value {
	if m.follower == nil || len(m.follower.results) >= mostRemembered {
		m.follower = &follower{Machine: m.newMachine(m.breadth), results: map[followed]answer{}}
		m.follower.onUnknown = m.onUnknown
	}
	for _, reg := range m.monitor.constants {
		m.stack = append(m.stack, m.regs[reg])
	}
	f, key := m.follower, followed{function: function}
	if rest := m.stack[base+copy(key.args[:2], m.stack[base:]):]; len(rest) > 0 {
		key.args[2] = m.heap.List(rest)
	}
	a, known := f.results[key]
	if !known {
		a = f.answer(function, m.State(), m.stack[base:])
		f.results[key] = a
		if m.shuffle { // the work of a search must not depend on which of its machines has met what
			m.Work, m.Interned = m.Work+f.Work, m.Interned+f.Work*(m.monitor.end-m.monitor.first)
		}
	}
	m.doubt, m.failed = m.doubt|a.doubt, m.failed || a.failed
	return a.value
}

func (f *follower) answer(function *ir.Func, state, args []Value) answer {
	if f.swamped {
		return answer{doubt: doubtUndecided, failed: true}
	}
	f.doubt, f.fails, f.Work = 0, false, 0
	f.Load(state)
	for i, param := range function.Params {
		f.regs[f.regOf[param]] = args[i]
	}
	value := f.monitor.functions[function](f, args)
	switch {
	case f.doubt&doubtUndecided != 0 || f.doubt&doubtHuge != 0 || f.Stopped():
		return answer{doubt: f.doubt | doubtUndecided, failed: true}
	case f.fails:
		return answer{doubt: f.doubt}
	default:
		return answer{value: value, doubt: f.doubt}
	}
}

func (f *follower) slots() []Value { return f.regs[f.monitor.first:f.monitor.end] }

func (f *follower) enter(state Value) {
	copy(f.slots(), f.heap.Items(state))
	f.entered()
}

func (f *follower) begin() Value {
	var states []Value
	if f.holds(f.monitor.start.guard) {
		f.enumerate(f.monitor.start.choices, 0, func() bool {
			states = append(states, f.heap.List(f.slots()))
			return true
		})
	}
	if f.monitor.accepting != nil {
		return f.firstTuple(f.set(states))
	}
	return f.closure(states)
}

func (f *follower) set(states []Value) Value {
	slices.SortFunc(states, func(a, b Value) int { return cmp.Compare(a.Word(), b.Word()) })
	return f.heap.List(slices.Compact(states))
}

// closure is the set of some states, and of all that hidden moves lead to.
func (f *follower) closure(states []Value) Value {
	seen := map[Value]bool{}
	var all []Value
	for work := states; len(work) > 0 && !f.fails && f.room(len(all)); work = work[1:] {
		if seen[work[0]] {
			continue
		}
		seen[work[0]], all = true, append(all, work[0])
		for _, moves := range f.monitor.hidden {
			work = append(work, f.successors(work[:1], moves)...)
		}
	}
	return f.set(all)
}

// room reports whether it is worth going on from this many states.
func (f *follower) room(states int) bool {
	if states > mostInSet {
		f.swamped, f.doubt = true, f.doubt|doubtUndecided
	}
	return !f.swamped && !f.Stopped()
}

// successors are the states after one move. An End counts as one, and leaves the state as it is.
func (f *follower) successors(states []Value, moves *index) (next []Value) {
	for _, state := range states {
		next = f.move(state, moves, next, nil)
	}
	return next
}

// move adds those of one state. The map has the states that Silent transitions have passed: true while they lead here.
func (f *follower) move(state Value, moves *index, next []Value, passed map[Value]bool) []Value {
	var silent []Value
	f.enter(state)
	f.Work++
	f.candidates = moves.collect(f.regs, f.candidates[:0])
	for _, t := range f.candidates {
		if !f.holds(t.guard) {
			continue
		}
		f.enumerate(t.choices, 0, func() bool {
			switch after := f.after(t); t.source.Kind {
			case system.Failure:
				f.fails = true
			case system.Silent:
				silent = append(silent, after)
			default:
				next = append(next, after)
			}
			return true
		})
	}
	if len(silent) == 0 {
		return next
	}
	if passed == nil {
		passed = map[Value]bool{}
	}
	passed[state] = true
	for _, after := range silent {
		onTheWay, seen := passed[after]
		f.fails = f.fails || onTheWay
		if !seen && f.room(len(passed)) {
			next = f.move(after, moves, next, passed)
		}
	}
	passed[state] = false
	return next
}

func (f *follower) after(t *Transition) Value {
	state := slices.Clone(f.slots())
	for _, u := range t.updates {
		state[u.reg-f.monitor.first] = u.value(f.Machine)
	}
	f.evaluated() // its doubt remains
	return f.heap.List(state)
}

func (f *follower) canEnd(set Value) bool {
	states := f.heap.Items(set)
	if f.monitor.accepting != nil {
		states = f.tuple(set).states(f.heap)
	}
	return len(f.successors(states, f.monitor.ending)) > 0
}

// isMonitor reports whether a register holds the monitor's set, which is no number whatever its type says.
func (p *Program) isMonitor(reg int) bool { return p.monitor != nil && p.vars[reg] == p.monitor.Slot }
