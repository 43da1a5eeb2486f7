package system

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
)

// A Call is the part that a transition has in a call of an operation.
type Call struct {
	ir.Event
	Client *Client
	Member []*ir.Term // a value for each of the client's indexes
}

// A Client is a thread that calls operations, one at a time.
type Client struct {
	Name    string
	Indexes []*ir.Type // of the families that it lies in
}

// A Monitor follows a specification beside the system. Slot names the set of states in which the
// specification may be. It is 0 for good once that set is empty, or one of them has failed a check.
//
// The sets are not built beforehand. The system speaks of them by functions without a body, whose first
// argument, but for Begin, is a set. The concrete search computes those as it goes. To any other
// engine they are unknown, and what holds for all functions holds for these.
//
// The specification has slots and transitions of its own, which may read the system's constants. It
// makes a move by taking any Silent transitions of one list, and then a Step of that list. It fails where
// the Silent ones reach a Failure, or go round a cycle. Each set is closed under the Hidden moves.
type Monitor struct {
	Slot *ir.Var

	Slots  []*ir.Var
	Init   *ir.Term // over Slots and the parameters of Begin
	Begin  *ir.Func
	Hidden [][]*Transition

	Signals []Signal

	// Narrows is set if the signals are those of calls, and the specification cannot fail. A set that
	// becomes empty then also does if the calls take less time.
	Narrows bool

	// Ends says whether an End in Ending can be reached from the set. It is nil if that does not matter.
	Ends   *ir.Func
	Ending []*Transition

	// Accepting is nil, or holds where the specification has just served the last of its marks. The
	// states in a set are then ordered by when they did so, and each signal's second argument may guess
	// that none will again. The specification has no fair run exactly if some guess makes Settled recur.
	Accepting *ir.Term
	Settled   *ir.Func
}

// A Signal tells the monitor what the system has done. Its function gives the set after one move by
// its transitions, which may read the function's parameters.
type Signal struct {
	Func        *ir.Func
	Transitions []*Transition
}

// Funcs lists the functions of the monitor. A nil one has none.
func (m *Monitor) Funcs() []*ir.Func {
	if m == nil {
		return nil
	}
	funcs := append(ir.Map(m.Signals, func(s Signal) *ir.Func { return s.Func }), m.Begin, m.Ends, m.Settled)
	return keep(funcs, func(f *ir.Func) bool { return f != nil })
}

// others leaves out the tables of the monitor's functions, which mean nothing to the author.
func (m *Monitor) others(tables []trace.Table) []trace.Table {
	return keep(tables, func(t trace.Table) bool { return !slices.Contains(m.Funcs(), t.Func) })
}

// call tells what a step does in a call, as far as the goal can depend on that.
func (x *execution) call(c *Call, e *ir.Evaluator) *trace.Call {
	if c == nil || c.Phase == ir.Inside && !c.Operation.NeverBlocks() {
		return nil
	}
	return &trace.Call{Phase: c.Phase, Operation: c.Operation, Values: ir.Map(c.Values, func(t *ir.Term) *ir.Term { return x.value(e, t) })}
}

// Transitions lists all those of the specification.
func (m *Monitor) Transitions() []*Transition {
	var all []*Transition
	for _, list := range m.Hidden {
		all = append(all, list...)
	}
	for _, s := range m.Signals {
		all = append(all, s.Transitions...)
	}
	return append(all, m.Ending...)
}

// Terms lists all that the specification evaluates.
func (m *Monitor) Terms() []*ir.Term {
	terms := append(ir.Map(m.Slots, (*ir.Var).Term), m.Init)
	for _, t := range m.Transitions() {
		terms = append(append(terms, t.Guard), ir.Map(t.Inputs, (*ir.Var).Term)...)
		terms = append(terms, ir.Map(t.Updates, func(u Update) *ir.Term { return u.Value })...)
	}
	return terms
}
