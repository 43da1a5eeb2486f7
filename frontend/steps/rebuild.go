package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// keepingBounds gives each `for` that may need a stop a local for each bound that reads a variable, so that the stop can ask for its value.
func (p *placer) keepingBounds(stmt ir.Stmt) ir.Stmt {
	if !hasPlace(stmt) {
		return stmt
	}
	done := map[*ir.Proc]*ir.Proc{}
	var keep func(ir.Stmt) ir.Stmt
	keep = func(s ir.Stmt) ir.Stmt {
		kept := p.withParts(s, done, func(_ int, part ir.Stmt) ir.Stmt { return keep(part) })
		if loop, ok := kept.(*ir.For); ok {
			return p.withKeptBounds(loop)
		}
		return kept
	}
	return keep(stmt)
}

func (p *placer) withKeptBounds(loop *ir.For) ir.Stmt {
	if !slices.ContainsFunc(ir.FreeVars(loop.From, loop.To), func(v *ir.Var) bool { return v.Changes() && v.Role != ir.Counter }) {
		return loop
	}
	from, to := ir.NewVar("first "+loop.Var.Name, boundsOf(loop.From), ir.Counter), ir.NewVar("last "+loop.Var.Name, boundsOf(loop.To), ir.Counter)
	inner := &ir.Let{At: loop.At, Var: to, Value: loop.To, Body: update(loop, func(f *ir.For) { f.From, f.To = from.Term(), to.Term() })}
	outer := &ir.Let{At: loop.At, Var: from, Value: loop.From, Body: inner}
	p.prepared[inner], p.prepared[outer] = p.prepared[loop], p.prepared[loop]
	return outer
}

// boundsOf is a type that holds every value of an integer.
func boundsOf(t *ir.Term) *ir.Type {
	if lo, hi, hasLo, hasHi := ir.Simplify(t).Bounds(); hasLo && hasHi {
		return ir.Range(ir.Number(lo), ir.Number(hi))
	}
	return ir.Int
}

// withParts is a statement with each of those that it runs changed. It follows a call into a copy of the procedure.
func (p *placer) withParts(s ir.Stmt, unfinished map[*ir.Proc]*ir.Proc, change func(int, ir.Stmt) ir.Stmt) ir.Stmt {
	var result ir.Stmt
	switch call, isCall := s.(*ir.Invoke); {
	case isCall && call.Recursive:
		result = withProc(call, unfinished[call.Proc])
	case isCall && call.Proc.Recursive && !hasPlace(call): // it gets no stop, and a copy would lose its lemmas
		return s
	case isCall && call.Proc.Body != nil:
		proc := *call.Proc
		unfinished[call.Proc] = &proc
		proc.Body = change(0, call.Proc.Body)
		if proc.Body == call.Proc.Body {
			return s
		}
		result = withProc(call, &proc)
	default:
		parts := slices.Clone(inside(s))
		for i, part := range parts {
			parts[i] = change(i, part)
		}
		result = ir.WithChildren(s, parts)
	}
	p.prepared[result] = p.prepared[s]
	return result
}

func withProc(call *ir.Invoke, proc *ir.Proc) *ir.Invoke {
	changed := *call
	changed.Proc = proc
	return &changed
}

// rebuilt is the statement of a point, with its stops.
func (p *placer) rebuilt(at *point) ir.Stmt {
	stmt := p.rebuiltInside(at)
	if at.before == nil && at.after == nil {
		return stmt
	}
	return block(stmt, stop(at.before, stmt), stmt, stop(at.after, stmt))
}

func (p *placer) rebuiltInside(at *point) ir.Stmt {
	switch stmt := at.stmt.(type) {
	case *ir.Atomic:
		return stmt
	case *ir.Spec:
		return update(stmt, func(spec *ir.Spec) { spec.Formula = p.unobserved(spec.Formula) })
	case *ir.Place:
		body := p.rebuilt(at.parts[0])
		if !p.isObserved(stmt.Site) {
			return block(stmt, body) // still a change, so no lemma stands for a call that can reach it
		}
		return &ir.Place{At: stmt.At, Site: stmt.Site, Each: at.each, Body: body}
	case *ir.Receive:
		return p.receiving(stmt, at)
	}
	result := p.withParts(at.stmt, p.unfinished, func(i int, _ ir.Stmt) ir.Stmt { return p.rebuilt(at.parts[i]) })
	if call, ok := result.(*ir.Invoke); ok && result == at.stmt && slices.ContainsFunc(at.leads, p.isObserved) {
		return withProc(call, new(*call.Proc)) // a lemma would not say in which step the call ends
	}
	return result
}

// receiving moves the stops around a call to the statement that receives its result.
func (p *placer) receiving(stmt *ir.Receive, at *point) ir.Stmt {
	call := at.parts[0]
	body := p.rebuilt(at.parts[1])
	if call.after != nil {
		body = block(stmt, stop(call.after, stmt), body)
	}
	whole := ir.WithChildren(stmt, []ir.Stmt{p.rebuiltInside(call), body})
	if call.before != nil {
		return block(stmt, stop(call.before, stmt), whole)
	}
	return whole
}

// stop is the step that gets a branch to a place, if it is needed.
func stop(when *ir.Term, beside ir.Stmt) ir.Stmt {
	switch when {
	case nil:
		return block(beside)
	case ir.True:
		return skipAt(beside.Pos())
	default:
		return &ir.If{At: ir.At{Span: beside.Pos()}, Cond: when, Then: skipAt(beside.Pos()), Else: block(beside)}
	}
}
