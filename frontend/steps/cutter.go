package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A cutter cuts the programs of one theorem into the steps of a model.
type cutter struct {
	*Translator
	model   ir.Model
	theorem *ir.Theorem
	sharing *sharing // of the program at hand
	cuts    []ir.Cut

	unfinished map[*ir.Proc]*ir.Proc // what the procedures being translated become
}

// A version is one translation of a procedure.
type version struct {
	proc    *ir.Proc
	model   ir.Model
	answers string
}

func (c *cutter) program(stmt ir.Stmt) ir.Stmt {
	s := outermost(stmt)
	c.sharing = &sharing{accesses: map[*cell][]access{}, tangled: map[*cell]bool{}, globals: c.theorem.Globals, open: !c.theorem.Runs}
	c.sharing.survey(stmt, s)
	return c.stmt(stmt, s, nil)
}

// stmt translates a statement, which next follows in its list. It gives the same one if nothing changes.
func (c *cutter) stmt(stmt ir.Stmt, s *scope, next ir.Stmt) ir.Stmt {
	switch stmt := stmt.(type) {
	case *ir.Atomic:
		return stmt
	case *ir.Spec:
		return c.spec(stmt, s)
	case *ir.Invoke:
		return c.split(c.call(stmt, s), s, next)
	case *ir.Receive:
		return c.split(ir.WithChildren(stmt, []ir.Stmt{c.call(stmt.Call, s.enter(stmt, 0)), c.stmt(stmt.Body, s.enter(stmt, 1), nil)}), s, next)
	case *ir.Label:
		return ir.WithChildren(stmt, []ir.Stmt{c.stmt(stmt.Body, s, next)})
	}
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
	return c.split(ir.WithChildren(stmt, translated), s, next)
}

func (c *cutter) spec(spec *ir.Spec, s *scope) ir.Stmt {
	formula := withPrograms(spec.Formula, func(inner ir.Stmt) ir.Stmt { return c.stmt(inner, s, nil) })
	if formula == spec.Formula {
		return spec
	}
	return &ir.Spec{At: spec.At, Formula: formula}
}

// call gives equal translations of a procedure one ir.Proc, and different ones different ones. So a
// lemma stands for a call only where that takes the very steps that the lemma was proved of.
func (c *cutter) call(call *ir.Invoke, s *scope) *ir.Invoke {
	changed := *call
	switch {
	case call.Proc.Body == nil:
		return call
	case call.Recursive:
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
	if c.versions[key] == nil {
		c.versions[key] = &proc
	}
	changed.Proc = c.versions[key]
	return &changed
}

// shared reports whether a place is shared at a statement that reads it, or also writes it.
func (c *cutter) shared(place *ir.Term, writes bool, s *scope) bool {
	if c.sharing.conflicts(place, writes, s) {
		c.answers = append(c.answers, 'y')
		return true
	}
	c.answers = append(c.answers, 'n')
	return false
}

func (c *cutter) readsShared(e *ir.Term, s *scope) bool {
	return slices.ContainsFunc(placesRead(e), func(place *ir.Term) bool { return c.shared(place, false, s) })
}

// spanOf is where a statement has an expression, or else the statement's own.
func (t *Translator) spanOf(e *ir.Term, stmt ir.Stmt) source.Span {
	whole := stmt.Pos()
	found := whole
	for _, span := range t.spans[e] {
		within := span.File == whole.File && whole.Start <= span.Start && span.End <= whole.End
		if within && (found == whole || span.Start < found.Start) {
			found = span
		}
	}
	return found
}
