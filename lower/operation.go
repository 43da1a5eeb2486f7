package lower

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// The calls of an object's operations. A step says what part it has in one by storing that in notes.
// These are slots that the system never gets: each rule passes their updates on as it does any other, and at
// the end they are taken out of the transitions and become their Calls.

// A callTable has the notes, and what their values mean.
type callTable struct {
	which   *ir.Var // the index into parts
	parts   []callPart
	clients map[*thread]*system.Client
	notes   map[*ir.Var]bool
}

// A callPart is a phase of one call, with the notes for its values and for the member that calls.
type callPart struct {
	phase          ir.Phase
	operation      *ir.Operation
	client         *system.Client
	values, member []*ir.Var
}

func (l *lowerer) note(name string, t *ir.Type) *ir.Var {
	v := ir.NewVar(name, t, ir.Slot)
	l.slots[v], l.calls.notes[v] = &slotInfo{}, true
	return v
}

// noting gives the updates by which a step of a thread says that it is a phase of a call.
func (l *lowerer) noting(t *thread, event ir.Event) []system.Update {
	if l.calls == nil {
		l.calls = &callTable{clients: map[*thread]*system.Client{}, notes: map[*ir.Var]bool{}}
		l.calls.which = l.note("part in a call", ir.Nat)
	}
	table, families := l.calls, t.families()
	if table.clients[t] == nil {
		table.clients[t] = &system.Client{Name: t.name, Indexes: ir.Map(families, func(f *family) *ir.Type { return f.index.Type })}
	}
	updates := []system.Update{{Slot: table.which, Value: ir.Number(int64(len(table.parts)))}}
	noted := func(value *ir.Term) *ir.Var {
		updates = append(updates, system.Update{Slot: l.note("value for "+event.Operation.Name, value.Type), Value: value})
		return updates[len(updates)-1].Slot
	}
	part := callPart{event.Phase, event.Operation, table.clients[t], ir.Map(event.Values, noted), nil}
	part.member = ir.Map(families, func(f *family) *ir.Var { return noted(f.index.Term()) })
	table.parts = append(table.parts, part)
	return updates
}

// skip is an active step that changes nothing, and may enter or leave a call.
func (l *lowerer) skip(stmt *ir.Skip, s scope) node {
	a := &assignment{header: l.header(s.span, true), by: Skp, calls: s.calls(), choice: anyway, stuck: ir.False}
	if stmt.Event != nil {
		event := *stmt.Event
		event.Values = ir.Map(event.Values, func(v *ir.Term) *ir.Term { return l.total(v, s) })
		a.updates = l.noting(s.thread, event)
	}
	return a
}

// An operating is the body of a call of an operation, or a branch inside one.
type operating struct {
	header
	*activity
	body node
}

// An activity is what the remainders of such a body have in common.
type activity struct {
	id     int
	notes  []system.Update // none for a branch, since its steps are also those of the body
	blocks []check         // fail where it would be blocked; none if it may be
	later  *activity       // what it is after its first active step, if another
}

// operating translates the body of a call, which is that of an operation unless op is nil.
func (l *lowerer) operating(op *ir.Operation, s scope, body func(scope) node) node {
	if op == nil {
		return body(s)
	}
	a := &activity{id: l.header(s.span, false).id, notes: l.noting(s.thread, ir.Event{Phase: ir.Inside, Operation: op})}
	if op.NeverBlocks() {
		a.blocks = []check{l.statement(s).check(ir.False, "a branch is blocked inside a call of %s", text(op.Name))}
		s.blocks = a.blocks
	}
	if !op.NeverBlocks() && l.options.Guess == nil {
		// The start of a call is then a location of its own, as the reduction to narrow calls needs.
		a = &activity{id: l.header(s.span, false).id, notes: a.notes, later: a}
	}
	return l.active(a, body(s))
}

// unblocked is a cobegin, which may lie inside a call that must not block. Then none of its branches may.
func (l *logic) unblocked(cobegin node, s scope) node {
	f, hasBranches := cobegin.(*fork)
	if hasBranches && len(s.blocks) > 0 {
		for _, t := range f.branches {
			t.start = l.active(&activity{id: l.header(s.span, false).id, blocks: s.blocks}, t.start)
			f.header = f.over(t.start)
		}
	}
	return cobegin
}

func (nt *nodeTable) active(a *activity, body node) node {
	if isAction(body, ir.Last) || isExit(body) || isVoid(body) {
		return body
	}
	return nt.share(nodeKey{kind: kindOperating, number: a.id, first: body}, func() node {
		return &operating{nt.around(body).checking(a.blocks...), a, body}
	})
}

// Each active step is noted as within the call. Under `lockfree` a blocked step is a failure, unless it
// only waits for the branch's own writes to arrive.
func (o *operating) rule(l *logic) normal {
	body := l.normal(o.body)
	n := normal{ends: body.ends, endsBy: body.endsBy, fails: slices.Clip(body.fails)}
	for _, c := range decided(body.cases) {
		next := o.activity
		switch {
		case c.mode == active:
			c.slots, next = slices.Concat(c.slots, o.notes), cmp.Or(o.later, next)
		case c.mode == blocked && !c.draining && len(o.blocks) > 0:
			n.fail(o.failure(c))
			continue
		}
		c.rest = l.active(next, c.rest)
		n.add(c)
	}
	return n
}

func (o *operating) failure(c stepCase) failure {
	if c.guard.Has(stepTraits) {
		panic(unsupported(o.span, "a formula that may block inside a call that `lockfree` names"))
	}
	f := failure{condition: c.condition, check: o.blocks[0], thread: c.thread}
	if c.span.Known() {
		f.check.span = c.span
	}
	return f
}

func (o *operating) print(p *printer) { p.node(o.body) }

// A drain is an `await` for the branch's queued writes, inside a call that must not block.
type drain struct {
	header
	wait *await
}

func (d *drain) rule(l *logic) normal {
	return l.normal(d.wait).mapped(func(c stepCase) stepCase {
		c.draining, c.rest = true, d
		return c
	})
}

func (d *drain) print(p *printer) { p.node(d.wait) }

// takeCalls turns the notes among the updates of the transitions into their Calls.
func (l *lowerer) takeCalls() {
	if l.calls == nil {
		return
	}
	for _, t := range l.sys.Transitions {
		noted := storeOf(t.Updates)
		t.Updates = slices.DeleteFunc(slices.Clone(t.Updates), func(u system.Update) bool { return l.calls.notes[u.Slot] })
		if !noted.has(l.calls.which) {
			continue
		}
		i, ok := noted.get(l.calls.which).Int64()
		if !ok {
			panic("lower: a step has no definite part in a call")
		}
		part := l.calls.parts[i]
		event := ir.Event{Phase: part.phase, Operation: part.operation, Values: ir.Map(part.values, noted.get)}
		t.Call = &system.Call{Event: event, Client: part.client, Member: ir.Map(part.member, noted.get)}
	}
}
