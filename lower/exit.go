package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// An exit is a `break`, a `continue` or a `return`. A binding before it has put any result in its slots.
type exit struct {
	header
	kind ir.ExitKind
}

func (nt *nodeTable) exit(kind ir.ExitKind) node {
	return nt.share(nodeKey{kind: kindExit, number: int(kind)}, func() node { return &exit{nt.header(source.Span{}, true), kind} })
}

func isExit(n node) bool {
	_, ok := n.(*exit)
	return ok
}

// ext: an exit neither ends nor steps. Its one case is no step, and the rules around it pass that on,
// with the tests and the initial values on the way to it, up to its catch.
func (e *exit) rule(*logic) normal {
	return normal{ends: never, cases: []stepCase{{condition: anyway, mode: exiting, exit: e.kind, framed: true, rest: e}}}.by(Ext)
}

func (e *exit) print(p *printer) { p.text(e.kind.String()) }

// A handler is what follows when a loop, a round or a call has ended.
type handler struct {
	kind    ir.ExitKind
	results []*ir.Var // the slots in which a `return` leaves its value
	then    node
}

// A catch is the statement that an exit leaves.
type catch struct {
	header
	handler
	body node
}

// catch is body and then h. If acts is set, body makes a step before it ends or leaves by h's exit.
func (nt *nodeTable) catch(h handler, body node, acts bool) node {
	switch e, leaves := body.(*exit); {
	case leaves && e.kind == h.kind, isAction(body, ir.Last):
		return h.then
	case leaves, isAction(body, ir.False):
		return body
	}
	return nt.share(nodeKey{kind: kindCatch, number: int(h.kind), first: body, next: h.then}, func() node {
		return &catch{nt.header(body.about().span, acts || h.then.about().steps).over(body, h.then), h, body}
	})
}

// ext: catch S then T  <->  (S steps to S', and catch S' then T remains)  or  (S ends or exits now, and T)
//
// T starts with the result of the exit. Any other kind of exit is passed on.
func (c *catch) rule(l *logic) normal {
	body := l.normal(c.body)
	n := normal{ends: never, fails: body.fails}
	for _, k := range body.cases {
		if k.exit != c.kind {
			k.rest = l.catch(c.handler, k.rest, false)
			n.add(k)
			continue
		}
		results := slices.DeleteFunc(slices.Clone(k.slots), func(u system.Update) bool { return !slices.Contains(c.results, u.Slot) })
		n = n.or(l.normal(c.then).unmarked().startingWith(nil, results).when(k.condition).by(k.rules...))
	}
	if body.ends.guard != ir.False {
		n = n.or(l.normal(c.then).unmarked().when(body.ends).by(body.endsBy...))
	}
	return n
}

func (c *catch) print(p *printer) {
	p.node(c.body)
	if !isAction(c.then, ir.Last) {
		p.around("; ", c.then, "")
	}
}

func (l *lowerer) catching(stmt *ir.Catch, s scope) node {
	return l.catch(handler{kind: stmt.Kind, then: l.done()}, l.stmt(stmt.Body, s), l.surelySteps(stmt))
}

func (l *lowerer) leaving(stmt *ir.Exit, s scope) node {
	if stmt.Value == nil {
		return l.exit(stmt.Kind)
	}
	return l.returning(l.total(stmt.Value, s), s)
}

// returning is `return value`.
func (l *lowerer) returning(value *ir.Term, s scope) node {
	if s.result == nil {
		return l.exit(ir.Return)
	}
	b := &binding{header: l.header(s.span, false), by: Ext, updates: filling(s.result, value)}
	return b.encloses(l.exit(ir.Return))
}

// call translates a call, and then the receiver of its result, if there is one.
func (l *lowerer) call(stmt *ir.Invoke, receiver *ir.Receive, s scope) node {
	inner, h := s, handler{kind: ir.Return, then: l.done()}
	inner.result = nil
	if receiver != nil {
		inner.result = l.local(receiver.Var, l.typeIn(receiver.Var.Type, s), s, slotInfo{result: true})
		h.results = ir.FreeVars(inner.result)
	}
	body := l.operating(stmt.Within, inner, func(s scope) node { return l.invoke(stmt, s) })
	if receiver != nil {
		defer l.bind(receiver.Var, place{root: inner.result})()
		h.then = l.stmt(receiver.Body, s)
	}
	if proc := stmt.Proc; proc.Result == nil && (proc.Body == nil || !ir.Leaves(proc.Body, ir.Return)) {
		return body
	}
	return l.catch(h, body, l.surelySteps(stmt))
}

// promising is a call whose steps a formula gives. Any result is chosen at once, for the formula to speak of.
func (l *lowerer) promising(proc *ir.Proc, s scope, contract func(scope) node) node {
	if proc.Result == nil {
		return contract(s)
	}
	d := l.declaration(0, s)
	value, inputs := d.stored(nil, proc.Result.Term(), proc.Result.Type)
	d.binding.inputs, d.binding.late = inputs, true
	d.variable(proc.Result, value)
	return d.within(func(s scope) node { return l.chop(contract(s), l.returning(l.places[proc.Result].read(), s)) })
}

// mayEnd reports false only if a node never comes to its end, so that what follows it need not be translated.
func mayEnd(n node) bool {
	fails := func(checks []check) bool {
		return slices.ContainsFunc(checks, func(c check) bool { return c.holds == ir.False && c.kind != hint })
	}
	switch n := n.(type) {
	case *exit:
		return false
	case *chop:
		return mayEnd(n.first) && mayEnd(n.then)
	case *block:
		return mayEnd(n.body)
	case *binding:
		return !fails(n.checks) && mayEnd(n.body)
	case *catch:
		return mayEnd(n.then)
	case *test:
		return !fails(n.checks) && (mayEnd(n.then) || n.cond != ir.True && mayEnd(n.otherwise))
	default:
		return true
	}
}
