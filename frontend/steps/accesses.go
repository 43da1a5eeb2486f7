package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// byAccesses gives a step of its own to each read and each write of a shared scalar that a statement
// makes. The parts of the statement have been translated. It is made in the scope s, and its parts in inner.
func (c *cutter) byAccesses(stmt ir.Stmt, s, inner *scope) ir.Stmt {
	r := &reader{cutter: c, stmt: stmt, scope: s}
	switch stmt := stmt.(type) {
	case *ir.Assign:
		return r.assign(stmt)
	case *ir.Await:
		return r.await(stmt, nil)
	case *ir.While:
		return r.while(stmt, nil)
	case *ir.If:
		return r.conditional(stmt)
	case *ir.Let:
		return r.let(stmt)
	case *ir.For:
		from := r.value(stmt.From)
		to := r.value(stmt.To)
		return r.before(update(stmt, func(f *ir.For) { f.From, f.To = from, to }))
	case *ir.Pick:
		return r.pick(stmt)
	case *ir.Invoke:
		call, saving := r.call(stmt, inner)
		return r.before(saving(call))
	case *ir.Receive:
		call, saving := r.call(stmt.Call, inner)
		return r.before(saving(ir.WithChildren(stmt, []ir.Stmt{call, stmt.Body})))
	case *ir.Assert:
		return update(stmt, func(a *ir.Assert) { a.Cond = c.seen(a.Cond, s) })
	}
	return stmt
}

// update is a statement after a change, which is the same one if that changes none of its expressions.
func update[S any, P interface {
	*S
	ir.Stmt
}](stmt P, change func(P)) P {
	changed := P(new(*stmt))
	change(changed)
	parts, terms := ir.Children(stmt)
	newParts, newTerms := ir.Children(changed)
	if slices.Equal(parts, newParts) && slices.Equal(terms, newTerms) {
		return stmt
	}
	return changed
}

// withoutTestStep is the rest of what starts with the step of a `+` form, which a read makes in its place.
func withoutTestStep(arm, test ir.Stmt) ir.Stmt {
	list, isList := arm.(*ir.Block)
	if !isList || !isTestStep(arm, test) {
		return arm
	}
	return block(arm, list.Stmts[1:]...)
}

func (r *reader) conditional(stmt *ir.If) ir.Stmt {
	cond := r.value(stmt.Cond)
	stepped := isTestStep(stmt.Then, stmt) && isTestStep(stmt.Else, stmt)
	return r.before(update(stmt, func(test *ir.If) {
		test.Cond = cond
		if r.sure && stepped {
			test.Then, test.Else = withoutTestStep(stmt.Then, stmt), withoutTestStep(stmt.Else, stmt)
		}
	}))
}

// while also takes the step that follows a `while+`, or nil.
func (r *reader) while(stmt *ir.While, step ir.Stmt) ir.Stmt {
	cond, body := r.value(stmt.Cond), stmt.Body
	if r.count == 0 {
		return followed(update(stmt, func(loop *ir.While) { loop.Cond = cond }), step)
	}
	last := leave(stmt.At)
	if step != nil && r.sure {
		body = withoutTestStep(body, stmt)
	} else if step != nil {
		last = block(stmt, step, last)
	}
	round := r.before(&ir.If{At: stmt.At, Cond: cond, Then: body, Else: last})
	return &ir.Catch{At: stmt.At, Kind: ir.Break, Body: update(stmt, func(loop *ir.While) { loop.Cond, loop.Body = ir.True, round })}
}

func followed(stmt, step ir.Stmt) ir.Stmt {
	if step == nil {
		return stmt
	}
	return block(stmt, stmt, step)
}

// await also takes the step of an `await+`, or nil. With one read it blocks, and with more it spins.
func (r *reader) await(stmt *ir.Await, step ir.Stmt) ir.Stmt {
	cond := r.value(stmt.Cond)
	if r.count > 1 {
		spin := repeated(r.before(r.leavingIf(cond)))
		if r.sure {
			return spin
		}
		return followed(spin, step)
	}
	if r.count == 1 {
		step = r.readStep()
	}
	return followed(update(stmt, func(wait *ir.Await) { wait.Cond = r.seen(stmt.Cond, r.scope) }), step)
}

func (r *reader) leavingIf(cond *ir.Term) ir.Stmt {
	return r.when(cond, leave(ir.At{Span: r.stmt.Pos()}))
}

// repeated runs a statement until it leaves by `break`.
func repeated(round ir.Stmt) ir.Stmt {
	at := ir.At{Span: round.Pos()}
	return &ir.Catch{At: at, Kind: ir.Break, Body: &ir.While{At: at, Cond: ir.True, Body: round}}
}

// readStep is the step of a statement that has made its one read by itself.
func (r *reader) readStep() ir.Stmt {
	noted := r.last.step
	if !r.sure || len(noted.Places) == 1 {
		return skipAt(noted.Span)
	}
	return &ir.Assign{At: noted.At, Places: noted.Places[1:], Values: noted.Values[1:]}
}

func (r *reader) let(stmt *ir.Let) ir.Stmt {
	switch {
	case stmt.Value == nil:
		return stmt
	case stmt.Ghost:
		return update(stmt, func(let *ir.Let) { let.Value = r.seen(stmt.Value, r.scope) })
	}
	value := r.value(stmt.Value)
	return r.before(update(stmt, func(let *ir.Let) { let.Value = value }))
}

// pick reads its elements anew until there is one, as an `await` does, and then keeps to its choice.
func (r *reader) pick(stmt *ir.Pick) ir.Stmt {
	in := r.value(stmt.In)
	if r.count > 1 {
		some := ir.MakeOver(ir.OpExists, ir.NewVar(stmt.Var.Name, stmt.Var.Type, ir.Bound), in, ir.True)
		spin := repeated(block(stmt, append(r.steps, r.leavingIf(some))...))
		return declaring(r.registers, block(stmt, spin, update(stmt, func(pick *ir.Pick) { pick.In = in })))
	}
	return update(stmt, func(pick *ir.Pick) {
		pick.In = r.seen(stmt.In, r.scope)
		if r.count > 0 {
			pick.Body = block(stmt, skipAt(r.last.step.Span), stmt.Body)
		}
	})
}

// call reads the arguments. The function puts a statement in the scope of the indexes that inner has saved.
func (r *reader) call(stmt *ir.Invoke, inner *scope) (*ir.Invoke, func(ir.Stmt) ir.Stmt) {
	var read []*ir.Term
	index := func(e *ir.Term) *ir.Term {
		read = append(read, r.value(e))
		return read[len(read)-1]
	}
	args := make([]*ir.Term, len(stmt.Args))
	for i, param := range stmt.Proc.Params {
		if param.ByRef {
			args[i] = withIndexes(stmt.Args[i], index)
		} else {
			args[i] = r.value(stmt.Args[i])
		}
	}
	return update(stmt, func(call *ir.Invoke) { call.Args = args }), func(user ir.Stmt) ir.Stmt {
		if stmt.Proc.Body == nil {
			return r.drained(user, r.scope)
		}
		for i, saved := range slices.Backward(inner.saved) {
			if saved != nil && r.model.Buffered() {
				r.prepared[user] = r.sure
				user = &ir.Let{At: stmt.At, Var: saved, Value: read[i], Body: user}
			}
		}
		return user
	}
}
