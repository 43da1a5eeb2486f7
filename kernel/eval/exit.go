package eval

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// An exit is a `break`, a `continue` or a `return` on its way out. It is a way to end: the move of
// that event has it as its rest, and whatever would come next passes it on.
type exit struct {
	kind   ir.ExitKind
	result value // or unset
}

func (e exit) moves(t try) iter.Seq[move] {
	if t.event != ends {
		return none
	}
	return only(move{rest: e})
}

func (t *try) exit(stmt *ir.Exit) iter.Seq[move] {
	if stmt.Value == nil {
		return exit{stmt.Kind, unset}.moves(*t)
	}
	x, s := t.checking().eval(stmt.Value)
	if s != nil {
		return t.onError(s)
	}
	return exit{stmt.Kind, x}.moves(*t)
}

// endings lists the ways in which a process can end now, each once: done, or an exit.
func (t *try) endings(p process) []process {
	var found []process
	for m := range p.moves(t.on(ends)) {
		var ending process = done{}
		if e, ok := m.rest.(exit); ok {
			ending = e
		}
		if !slices.Contains(found, ending) {
			found = append(found, ending)
		}
		if !t.catching {
			break
		}
	}
	return found
}

// passes reports whether what follows p is reached now. The exits of p are among the moves of the
// whole, and more is false if yield wants no more of them.
func (t *try) passes(p process, yield func(move) bool) (reached, more bool) {
	for _, ending := range t.endings(p) {
		if ending == (done{}) {
			reached = true
		} else if !forward(ending.moves(*t), yield) {
			return false, false
		}
	}
	return reached, true
}

// A catch ends when its body ends or leaves by an exit of its kind. With a receiver, that goes on.
type catch struct {
	kind     ir.ExitKind
	body     process
	receiver *ir.Receive
}

func (c catch) moves(t try) iter.Seq[move] {
	inner := t
	inner.catching = true
	return func(yield func(move) bool) {
		if t.event != ends && !forward(t.continuing(c.body.moves(inner), c.around), yield) {
			return
		}
		for _, ending := range inner.endings(c.body) {
			if !forward(c.after(ending).moves(t), yield) {
				return
			}
		}
	}
}

func (c catch) around(m move) move {
	switch m.rest.(type) {
	case done, exit:
		m.rest = c.after(m.rest)
	default:
		m.rest = catch{c.kind, m.rest, c.receiver}
	}
	return m
}

// after is what remains once the body has ended in some way.
func (c catch) after(ending process) process {
	e, left := ending.(exit)
	switch {
	case left && e.kind != c.kind:
		return e
	case c.receiver == nil:
		return done{}
	}
	return scope{binding{v: c.receiver.Var, value: e.result, fixed: true}, statement{c.receiver.Body}}
}

// call runs a procedure, and then the receiver of its result, if there is one.
func (t *try) call(stmt *ir.Invoke, receiver *ir.Receive) iter.Seq[move] {
	if proc := stmt.Proc; proc.Result == nil && (proc.Body == nil || !t.surveyStmt(proc.Body).returns) {
		return t.invoke(stmt)
	}
	return catch{ir.Return, invocation{stmt}, receiver}.moves(*t)
}

// An invocation is a call that has not started, without the catch of its `return`.
type invocation struct{ stmt *ir.Invoke }

func (i invocation) moves(t try) iter.Seq[move] { return t.invoke(i.stmt) }

// A promised is an external call with a result: any value for which its `ensures` hold.
type promised struct {
	result *ir.Var
	body   process
}

func (p promised) moves(t try) iter.Seq[move] {
	return flatMap(t.choices(p.result.Type, p.result, nil), func(x value) iter.Seq[move] {
		return scope{binding{v: p.result, value: x, fixed: true}, sequence{p.body, exit{ir.Return, x}}}.moves(t)
	})
}
