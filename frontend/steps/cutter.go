package steps

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A cutter cuts the programs of one theorem into the steps of a model.
type cutter struct {
	*Translator
	model   ir.Model
	theorem *ir.Theorem
	legend  ir.Legend
	sharing *sharing // of the program at hand
	doubted *ir.Term // as in a sharing, for any of the programs

	unfinished map[*ir.Proc]*ir.Proc // what the procedures being translated become
	buffers    map[*thread]*buffer
	queues     []*ir.Var // of the buffers in scope
	recorders  map[recording]*ir.Var
	summarises bool // the queues of the given at hand
}

// A version is one translation of a procedure.
type version struct {
	proc    *ir.Proc
	model   ir.Model
	answers string
}

func (t *Translator) newCutter(theorem *ir.Theorem) *cutter {
	return &cutter{
		Translator: t, model: theorem.Model, theorem: theorem,
		unfinished: map[*ir.Proc]*ir.Proc{}, buffers: map[*thread]*buffer{}, recorders: map[recording]*ir.Var{},
	}
}

func (c *cutter) program(stmt ir.Stmt) ir.Stmt {
	s := outermost(stmt)
	c.sharing = &sharing{accesses: map[*cell][]access{}, tangled: map[*cell]bool{}, globals: c.theorem.Globals, open: !c.theorem.Runs}
	c.sharing.survey(stmt, s)
	translated := c.stmt(stmt, s, nil)
	c.doubted = cmp.Or(c.doubted, c.sharing.doubted)
	return declaring(c.legend.Records, translated)
}

// stmt translates a statement, which next follows in its list. It gives the same one if nothing changes.
func (c *cutter) stmt(stmt ir.Stmt, s *scope, next ir.Stmt) ir.Stmt {
	switch stmt := stmt.(type) {
	case *ir.Atomic:
		return c.drained(stmt, s)
	case *ir.Skip:
		if stmt.Fence {
			return c.drained(stmt, s)
		}
	case *ir.Spec:
		return c.drained(c.spec(stmt, s), s)
	case *ir.Invoke:
		return c.own(c.call(stmt, s), s, s.enter(stmt, 0), next)
	case *ir.Receive:
		around := s.enter(stmt, 0)
		parts := []ir.Stmt{c.call(stmt.Call, around), c.stmt(stmt.Body, s.enter(stmt, 1), nil)}
		return c.own(ir.WithChildren(stmt, parts), s, around.enter(stmt.Call, 0), next)
	case *ir.Label, *ir.Place:
		return ir.WithChildren(stmt, []ir.Stmt{c.stmt(inside(stmt)[0], s, next)})
	case *ir.Cobegin:
		if c.model.Buffered() {
			return c.buffered(stmt, s)
		}
	case *ir.Block:
		if c.model != ir.Split && len(stmt.Stmts) == 2 && isTestStep(stmt.Stmts[1], stmt.Stmts[0]) {
			return c.stepped(stmt, s)
		}
	}
	return c.own(c.parts(stmt, s), s, s, next)
}

// parts translates the statements inside one.
func (c *cutter) parts(stmt ir.Stmt, s *scope) ir.Stmt {
	parts := inside(stmt)
	_, isList := stmt.(*ir.Block)
	translated := make([]ir.Stmt, len(parts))
	for i, part := range parts {
		var following ir.Stmt
		if isList && i+1 < len(parts) {
			following = parts[i+1]
		}
		translated[i] = c.stmt(part, s.enter(stmt, i), following)
	}
	return ir.WithChildren(stmt, translated)
}

// own translates what a statement does itself. If it is a call, inner is the scope of the body.
func (c *cutter) own(stmt ir.Stmt, s, inner *scope, next ir.Stmt) ir.Stmt {
	if c.model == ir.Split {
		return c.split(stmt, s, next)
	}
	return c.byAccesses(stmt, s, inner)
}

// stepped translates an `await+` or a `while+`, whose reads take the place of its own step.
func (c *cutter) stepped(form *ir.Block, s *scope) ir.Stmt {
	r := &reader{cutter: c, stmt: form.Stmts[0], scope: s}
	switch test := form.Stmts[0].(type) {
	case *ir.Await:
		return r.await(test, form.Stmts[1])
	case *ir.While:
		return r.while(c.parts(test, s).(*ir.While), form.Stmts[1])
	default:
		return c.parts(form, s)
	}
}

func (c *cutter) spec(spec *ir.Spec, s *scope) ir.Stmt {
	b := c.buffers[s.thread]
	delete(c.buffers, s.thread) // a formula speaks of memory
	formula := withPrograms(spec.Formula, func(inner ir.Stmt) ir.Stmt { return c.stmt(inner, s, nil) })
	c.buffers[s.thread] = b
	return update(spec, func(changed *ir.Spec) { changed.Formula = c.sparingQueues(formula) })
}

// call gives equal translations of a procedure one ir.Proc, and different ones different ones. So a
// lemma stands for a call only where that takes the very steps that the lemma was proved of.
func (c *cutter) call(call *ir.Invoke, s *scope) *ir.Invoke {
	changed := *call
	switch {
	case call.Proc.Body == nil:
		return call
	case call.Recursive:
		if s.tangled && c.buffers[s.thread] != nil {
			c.refuseTangle(call)
		}
		changed.Proc = c.unfinished[call.Proc]
		return &changed
	}
	first, proc := len(c.answers), *call.Proc
	c.unfinished[call.Proc] = &proc
	proc.Body = c.stmt(call.Proc.Body, s.enter(call, 0), nil)
	if proc.Body == call.Proc.Body {
		return call
	}
	key := version{call.Proc, c.model, string(c.answers[first:])}
	if c.versions[key] == nil || c.model.Buffered() { // each thread has queues of its own
		c.versions[key] = &proc
	}
	changed.Proc = c.versions[key]
	return &changed
}

// shared reports whether a place is shared at a statement that reads it, or also writes it.
func (c *cutter) shared(place *ir.Term, writes bool, s *scope) bool {
	return c.noted(c.sharing.conflicts(place, writes, s))
}

// isWhole reports whether a place lies inside a sequence, and so is part of one scalar.
func (c *cutter) isWhole(place *ir.Term, s *scope) bool { return c.noted(s.resolve(place).whole) }

// isOwn reports whether a place is a local of the branch at hand.
func (c *cutter) isOwn(place *ir.Term, s *scope) bool {
	cell := s.resolve(place).cell
	return c.noted(cell.Role != ir.Global && cell.owner == s.thread)
}

// noted keeps an answer that can differ between two calls of one procedure.
func (c *cutter) noted(answer bool) bool {
	c.answers = strconv.AppendBool(c.answers, answer)
	return answer
}

func (c *cutter) readsShared(e *ir.Term, s *scope) bool {
	return slices.ContainsFunc(placesRead(e), func(place *ir.Term) bool { return c.shared(place, false, s) })
}

// hidden makes a local that traces leave out.
func (c *cutter) hidden(name string, typ *ir.Type, role ir.Role) *ir.Var {
	v := ir.NewVar(name, typ, role)
	c.legend.Hidden = append(c.legend.Hidden, v)
	return v
}

// newRegister makes a local for a value that has been read. Where writes are queued, traces tell the read itself.
func (c *cutter) newRegister(e *ir.Term, typ *ir.Type) *ir.Var {
	name := e.String() + " as read"
	if c.model.Buffered() {
		return c.hidden(name, typ, ir.Local)
	}
	return ir.NewVar(name, typ, ir.Local)
}

// spanOf is where a statement has an expression, or else the statement's own.
func (t *Translator) spanOf(e *ir.Term, stmt ir.Stmt) source.Span {
	return t.spans.Within(e, stmt.Pos())
}

// Within is the first place inside a span at which an expression was written, or else that span.
func (s Spans) Within(e *ir.Term, whole source.Span) source.Span {
	found := whole
	for _, span := range s[e] {
		within := span.File == whole.File && whole.Start <= span.Start && span.End <= whole.End
		if within && (found == whole || span.Start < found.Start) {
			found = span
		}
	}
	return found
}
