// Package calls fits a program to a goal about a concurrent object. It takes the checked statement of
// a `run`, and gives one in which entering and leaving an operation are steps that later stages can see.
package calls

import (
	"slices"

	"github.com/parvc/parvc/frontend/control"
	"github.com/parvc/parvc/ir"
)

// Operations says which procedures a goal names.
type Operations map[*ir.Proc]*ir.Operation

// Called reports whether s itself is a call of one.
func (ops Operations) Called(s ir.Stmt) bool {
	call, ok := s.(*ir.Invoke)
	return ok && ops[call.Proc] != nil
}

// Mark gives each call of an operation, other than one inside another, its two steps. It also lists
// the calls that cannot have them, since they lie inside an `atomic` or a formula.
func (ops Operations) Mark(program ir.Stmt) (marked ir.Stmt, stuck []ir.Stmt) {
	matters := func(s ir.Stmt) bool { return len(ops.within(s)) > 0 }
	r := rewriter{copies: map[*ir.Proc]*ir.Proc{}, matters: matters}
	r.replace = func(s ir.Stmt) ir.Stmt {
		switch s := s.(type) {
		case *ir.Atomic, *ir.Spec:
			stuck = append(stuck, ops.within(s)...)
			return s
		case *ir.Invoke:
			if op := ops[s.Proc]; op != nil {
				return bracketed(s, op)
			}
		}
		return nil
	}
	marked = r.stmt(program)
	return marked, stuck
}

func (ops Operations) within(s ir.Stmt) (found []ir.Stmt) {
	ir.Survey(func(*ir.Term) {}, func(part ir.Stmt) {
		if ops.Called(part) {
			found = append(found, part)
		}
	}, ir.Program(s))
	return found
}

// bracketed calls, in the place of P, the procedure
//
//	enter(arguments); var result = P(arguments) in leave(result); return result
func bracketed(call *ir.Invoke, op *ir.Operation) *ir.Invoke {
	inner := &ir.Invoke{At: call.At, Proc: call.Proc, Within: op}
	outer := &ir.Proc{Name: call.Proc.Name, Span: call.Span, Result: call.Proc.Result, Brackets: true}
	for _, p := range call.Proc.Params {
		v := ir.NewVar(p.Var.Name, p.Var.Type, p.Var.Role)
		v.Span = p.Var.Span
		outer.Params, inner.Args = append(outer.Params, ir.Param{Var: v, ByRef: p.ByRef}), append(inner.Args, v.Term())
	}
	step := func(phase ir.Phase, values ...*ir.Term) ir.Stmt {
		if op.Spec == nil {
			values = nil
		}
		return &ir.Skip{At: call.At, Event: &ir.Event{Phase: phase, Operation: op, Values: values}}
	}
	block := func(stmts ...ir.Stmt) ir.Stmt { return &ir.Block{At: call.At, Stmts: stmts} }
	if outer.Result == nil {
		outer.Body = block(step(ir.Entering, inner.Args...), inner, step(ir.Leaving))
	} else {
		result := control.Temporary(call.At, "result of "+op.Name, outer.Result.Type)
		leave := block(step(ir.Leaving, result.Term()), &ir.Exit{At: call.At, Kind: ir.Return, Value: result.Term()})
		outer.Body = block(step(ir.Entering, inner.Args...), &ir.Receive{At: call.At, Call: inner, Var: result, Body: leave})
	}
	return &ir.Invoke{At: call.At, Proc: outer, Args: call.Args}
}

// Unfair makes every cobegin of a program unfair, and shows it to visit.
func Unfair(program ir.Stmt, visit func(*ir.Cobegin)) ir.Stmt {
	isFair := func(s ir.Stmt) bool {
		c, ok := s.(*ir.Cobegin)
		return ok && c.Fairness != ir.Unfair
	}
	matters := func(s ir.Stmt) bool { return slices.ContainsFunc(ir.Reachable(s), isFair) }
	r := rewriter{copies: map[*ir.Proc]*ir.Proc{}, matters: matters}
	r.replace = func(s ir.Stmt) ir.Stmt {
		if !isFair(s) {
			return nil
		}
		unfair := *s.(*ir.Cobegin)
		unfair.Fairness = ir.Unfair
		visit(&unfair)
		return r.parts(&unfair)
	}
	return r.stmt(program)
}

// A rewriter changes statements, through calls too. A procedure that changes is copied, so that no lemma stands for it.
type rewriter struct {
	matters func(ir.Stmt) bool    // whether anything that it can run is to change
	replace func(ir.Stmt) ir.Stmt // nil to go on with its parts
	copies  map[*ir.Proc]*ir.Proc
}

func (r *rewriter) stmt(s ir.Stmt) ir.Stmt {
	if replaced := r.replace(s); replaced != nil {
		return replaced
	}
	call, ok := s.(*ir.Invoke)
	if !ok {
		return r.parts(s)
	}
	changed := *call
	changed.Proc = r.proc(call.Proc)
	return &changed
}

func (r *rewriter) parts(s ir.Stmt) ir.Stmt {
	parts, _ := ir.Children(s)
	return ir.WithChildren(s, ir.Map(parts, r.stmt))
}

func (r *rewriter) proc(p *ir.Proc) *ir.Proc {
	switch {
	case r.copies[p] != nil:
	case p.Body == nil || !r.matters(p.Body):
		r.copies[p] = p
	default:
		r.copies[p] = new(*p)
		r.copies[p].Body = r.stmt(p.Body)
	}
	return r.copies[p]
}
