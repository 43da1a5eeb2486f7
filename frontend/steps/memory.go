package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// The rules of `tso` and `pso`. A thread that has no buffer, as under `sc`, works on memory.

func (c *cutter) isQueued(place *ir.Term, s *scope) bool {
	return c.buffers[s.thread] != nil && s.resolve(place).cell.owner != s.thread
}

// seen is an expression as a branch sees it, read at once.
func (c *cutter) seen(e *ir.Term, s *scope) *ir.Term {
	switch {
	case c.buffers[s.thread] == nil || !e.Has(ir.HasState):
		return e
	case isPlace(e):
		return c.forwarded(withIndexes(e, func(index *ir.Term) *ir.Term { return c.seen(index, s) }), s)
	default:
		return e.WithArgs(ir.Map(e.Args, func(arg *ir.Term) *ir.Term { return c.seen(arg, s) }))
	}
}

// forwarded is a place as a branch sees it: each scalar has the branch's newest queued value, or else that in memory.
func (c *cutter) forwarded(place *ir.Term, s *scope) *ir.Term {
	b := c.buffers[s.thread]
	if b == nil || b.find(s.resolve(place).region) == nil {
		return place
	}
	return b.forwarded(s.rooted(place), s.resolve(place).region, s)
}

func (b *buffer) forwarded(place *ir.Term, r region, s *scope) *ir.Term {
	q, typ := b.find(r), ir.Declared(place)
	switch {
	case q == nil:
		return place
	case place != enclosingScalar(place):
		return place.WithArgs(append([]*ir.Term{b.forwarded(place.Args[0], r, s)}, place.Args[1:]...))
	case typ.Kind == ir.KindRecord:
		fields := make([]*ir.Term, len(typ.Fields))
		for i := range fields {
			fields[i] = b.forwarded(ir.MakeField(place, i), r.then(selector{field: i}), s)
		}
		return ir.Make(ir.OpRecord, typ, fields...)
	case typ.Kind == ir.KindArray:
		index := ir.NewVar("index", typ.Index, ir.Bound)
		return ir.MakeTabulate(typ, index, b.forwarded(selected(place, index.Term()), r.then(selector{field: element}), s))
	}
	free, same := q.match(place, s)
	values := b.at(q, free)
	newest := selected(values, ir.Make(ir.OpSub, ir.Int, length(values), ir.Number(1)))
	return ir.Make(ir.OpIte, place.Type, ir.Make(ir.OpAnd, ir.Bool, append(same, nonEmpty(values))...), newest, place)
}

// enclosingScalar is the outermost sequence that a place lies in, or else the place itself.
func enclosingScalar(place *ir.Term) *ir.Term {
	scalar := place
	for part := place; part.Op != ir.OpVar; part = part.Args[0] {
		if part.Args[0].Type.Kind == ir.KindSeq {
			scalar = part.Args[0]
		}
	}
	return scalar
}

// enqueue is the step that writes a scalar, or a part of a sequence, into the branch's buffer.
func (c *cutter) enqueue(at ir.At, place, value *ir.Term, s *scope) ir.Stmt {
	b, r, target := c.buffers[s.thread], s.resolve(place).region, s.rooted(place)
	q, scalar := b.find(r), enclosingScalar(target)
	free, same := q.match(scalar, s)
	var step ir.Stmt = b.appending(at, q, free, value)
	if scalar != target {
		changed := c.hidden(scalar.String(), q.scalar, ir.Local)
		change := &ir.Assign{At: at, Places: []*ir.Term{ir.Bindings{scalar: changed.Term()}.Replace(target)}, Values: []*ir.Term{value}}
		both := &ir.Block{At: at, Stmts: []ir.Stmt{change, b.appending(at, q, free, changed.Term())}}
		step = &ir.Atomic{At: at, Body: &ir.Let{At: at, Var: changed, Value: b.forwarded(scalar, r, s), Body: both}}
	}
	if len(same) > 0 { // the queue has no index of its own to check
		step = &ir.Let{At: at, Ghost: true, Var: c.hidden(scalar.String(), q.scalar, ir.Counter), Value: scalar, Body: step}
	}
	return step
}

func (b *buffer) appending(at ir.At, q *queue, free []*ir.Term, value *ir.Term) *ir.Assign {
	if q.summaries != nil {
		return b.summarisedWrite(at, q, free, value)
	}
	step := &ir.Assign{At: at}
	push := func(sequence, x *ir.Term) { also(step, sequence, ir.Make(ir.OpAppend, sequence.Type, sequence, x)) }
	push(b.at(q, free), value)
	if b.order != nil {
		push(b.own(b.order), b.entry(q, free))
	}
	return step
}

// drained is a statement that waits until its branch has nothing queued.
func (c *cutter) drained(stmt ir.Stmt, s *scope) ir.Stmt {
	b := c.buffers[s.thread]
	if b == nil {
		return stmt
	}
	return block(stmt, c.drain(b, stmt), stmt)
}

// drain waits until a buffer is empty, on behalf of a statement.
func (c *cutter) drain(b *buffer, stmt ir.Stmt) *ir.Await {
	wait := &ir.Await{At: ir.At{Span: stmt.Pos()}, Cond: b.empty(), Drains: true}
	c.prepared[wait], c.legend.Drains = true, append(c.legend.Drains, wait.Span)
	return wait
}

// buffered translates a cobegin. Each branch that writes gets a buffer, and branches in the
// background that empty it. Those can end only when it is empty, so the whole waits for that.
func (c *cutter) buffered(stmt *ir.Cobegin, s *scope) ir.Stmt {
	if s.tangled {
		c.refuseTangle(stmt)
		return stmt
	}
	whole := *stmt
	whole.Branches = slices.Clone(stmt.Branches)
	around := len(c.queues)
	for i, branch := range stmt.Branches {
		inner := s.enter(stmt, i)
		if b := c.newBuffer(branch, inner); len(b.queues) > 0 {
			c.buffers[inner.thread] = b
			c.queues, whole.Branches = append(c.queues, b.variables()...), append(whole.Branches, c.arrivals(b, stmt, inner)...)
		}
	}
	for i, branch := range stmt.Branches {
		inner := s.enter(stmt, i)
		whole.Branches[i].Body = c.ending(c.stmt(branch.Body, inner, nil), stmt, inner)
	}
	result := c.drained(declaring(c.queues[around:], &whole), s)
	c.queues = c.queues[:around]
	return result
}

// ending makes the end of a branch wait for its queues, if a place could show that. Otherwise it is
// enough that the whole waits.
func (c *cutter) ending(branch ir.Stmt, whole *ir.Cobegin, s *scope) ir.Stmt {
	if c.buffers[s.thread] == nil || !hasPlace(branch) {
		return branch
	}
	return block(branch, branch, c.drain(c.buffers[s.thread], whole))
}

// sparingQueues keeps a `spec`, which may change any local around it, from changing the buffers.
func (c *cutter) sparingQueues(formula *ir.Term) *ir.Term {
	if len(c.queues) == 0 {
		return formula
	}
	kept := ir.Map(c.queues, func(v *ir.Var) *ir.Term { return ir.Make(ir.OpEq, ir.Bool, v.Primed(1), v.Term()) })
	return ir.Make(ir.OpAnd, ir.Bool, formula, ir.Make(ir.OpAlways, ir.Bool, ir.Make(ir.OpAnd, ir.Bool, kept...)))
}

func (c *cutter) refuseTangle(stmt ir.Stmt) {
	c.refuse(stmt.Pos(), diag.NoModel, "under %s a procedure cannot call itself inside a cobegin, or with other `var` arguments", c.model).
		Help("write the levels out as procedures of their own")
}

// arrivals are the branches that move the oldest writes of a buffer to memory: one under `tso`, and one for each scalar under `pso`.
func (c *cutter) arrivals(b *buffer, at ir.Stmt, s *scope) []ir.Branch {
	if b.order != nil {
		recurring := ir.Map(b.queues, func(q *queue) []*ir.Term { return b.recurring(q, nil) })
		return []ir.Branch{{Each: b.each, Background: true, Body: b.inOrder(at, s), Recurring: union(nil, slices.Concat(recurring...))}}
	}
	return ir.Map(b.queues, func(q *queue) ir.Branch {
		free, where := q.anyIndexes(), ir.At{Span: q.cell.Span}
		indexes := ir.Map(free, (*ir.Var).Term)
		loop := &ir.While{At: where, Cond: nonEmpty(b.at(q, indexes)), Body: b.arrival(q, indexes, s)}
		branch := ir.Branch{Background: true, Body: loop, Recurring: b.recurring(q, indexes)}
		for _, v := range slices.Backward(free) {
			if !v.Type.Scalar() || !v.Type.Finite() {
				c.refuse(q.cell.Span, diag.NoModel, "under pso each element of %s has a queue, so its indexes must be a subrange, an enumeration or bool", q.cell.Name)
			}
			branch.Each = v
			branch = ir.Branch{Background: true, Body: &ir.Cobegin{At: where, Branches: []ir.Branch{branch}}}
		}
		branch.Each = b.each
		return branch
	})
}

func (b *buffer) inOrder(at ir.Stmt, s *scope) ir.Stmt {
	order := b.own(b.order)
	oldest := head(order)
	var body ir.Stmt
	for _, q := range slices.Backward(b.queues) {
		step := b.arrival(q, q.indexesIn(oldest), s)
		if body == nil {
			body = step
			continue
		}
		body = &ir.If{At: ir.At{Span: step.Pos()}, Cond: b.isFor(q, nil)(oldest), Then: step, Else: body}
	}
	return &ir.While{At: ir.At{Span: at.Pos()}, Cond: nonEmpty(order), Body: body}
}

// arrival is the step in which the oldest write to a scalar reaches memory.
func (b *buffer) arrival(q *queue, free []*ir.Term, s *scope) ir.Stmt {
	if q.summaries != nil {
		return b.summarisedArrival(q, free, s)
	}
	values, step := b.at(q, free), &ir.Assign{At: ir.At{Span: q.cell.Span}}
	pop := func(sequence *ir.Term) { also(step, sequence, ir.Make(ir.OpTail, sequence.Type, sequence)) }
	also(step, q.place(free, s), ir.Make(ir.OpHead, q.scalar, values))
	pop(values)
	if b.order != nil {
		pop(b.own(b.order))
	}
	return step
}

// also adds a target to an assignment.
func also(step *ir.Assign, place, value *ir.Term) {
	step.Places, step.Values = append(step.Places, place), append(step.Values, value)
}

// noteRead adds a read to the legend. Where writes are queued, its step also leaves a record of
// which scalar it read. No guard reads that, so it costs no states.
func (c *cutter) noteRead(step *ir.Assign, place *ir.Term, s *scope) {
	cut := ir.Cut{What: "read", Span: step.Span, Reads: []*ir.Var{s.resolve(place).cell.Var}}
	if c.model.Buffered() {
		record := func(position int, value *ir.Term) *ir.Term {
			v := c.recorder(position, value.Type)
			step.Places, step.Values = append(step.Places, v.Term()), append(step.Values, value)
			return v.Term()
		}
		record(0, ir.Number(int64(len(c.legend.Cuts))))
		cut.Place = withIndexes(enclosingScalar(s.rooted(place)), func(index *ir.Term) *ir.Term { return record(len(step.Places), index) })
	}
	c.legend.Cuts = append(c.legend.Cuts, cut)
}

// A recording is one of the variables in which a read leaves its number, or an index.
type recording struct {
	position int
	sort     *ir.Type
}

func (c *cutter) recorder(position int, sort *ir.Type) *ir.Var {
	key := recording{position, sort}
	if c.recorders[key] == nil {
		c.recorders[key] = c.hidden("last read", sort, ir.Local)
		c.legend.Records = append(c.legend.Records, c.recorders[key])
	}
	return c.recorders[key]
}
