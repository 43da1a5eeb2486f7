package lower

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/lower/pass"
)

// longestSteplessRow is how many statements in a row may be passed without a step. Each of them adds a
// case to all those before it, so a longer row is cut by silent steps.
const longestSteplessRow = 16

// stmt translates a statement.
func (l *lowerer) stmt(stmt ir.Stmt, s scope) node {
	s.top, s.alone = false, false
	if stmt.Pos().Known() {
		s.span = stmt.Pos()
	}
	n := l.byKind(stmt, s)
	s.reached(n)
	return n
}

func (l *lowerer) byKind(stmt ir.Stmt, s scope) node {
	switch stmt := stmt.(type) {
	case *ir.Skip:
		return l.skip(stmt, s)
	case *ir.Assign:
		return l.assign(stmt, s)
	case *ir.Await:
		r := l.statement(s)
		cond := r.value(stmt.Cond)
		wait := &await{l.header(s.span, false).checking(r.checks...), r.checks, cond}
		if stmt.Drains && len(s.blocks) > 0 {
			return &drain{l.around(wait), wait}
		}
		return wait
	case *ir.Assert:
		return l.assertion(stmt, s)
	case *ir.Spec:
		s.thread.writesAnything()
		return l.spec(s.span, l.formula(stmt.Formula, s))
	case *ir.Block:
		return l.inTurn(stmt.Stmts, s)
	case *ir.If:
		return l.conditional(stmt, s)
	case *ir.While:
		return l.while(stmt, s)
	case *ir.For:
		return l.counting(stmt, s)
	case *ir.Let:
		return l.let(stmt, s)
	case *ir.Atomic:
		return l.atomic(stmt, s)
	case *ir.Place:
		return l.placed(stmt, s)
	case *ir.Label:
		return l.labelled(stmt, s)
	case *ir.Invoke:
		return l.call(stmt, nil, s)
	case *ir.Receive:
		return l.call(stmt.Call, stmt, s)
	case *ir.Exit:
		return l.leaving(stmt, s)
	case *ir.Catch:
		return l.catching(stmt, s)
	case *ir.ForEach:
		return l.visiting(stmt, s)
	case *ir.Pick:
		return l.pick(stmt, s)
	case *ir.Cobegin:
		return l.unblocked(l.cobegin(stmt, s), s)
	case *ir.Choose:
		return l.choose(stmt, s)
	}
	panic(fmt.Sprintf("lower: no rule for the statement %T", stmt))
}

func (l *lowerer) assign(stmt *ir.Assign, s scope) node {
	r := l.statement(s)
	a := &assignment{header: l.header(s.span, true), by: Asg, calls: s.calls(), choice: anyway, stuck: ir.False}
	var stored store
	for i, target := range stmt.Places {
		p := r.place(target)
		value, inputs := r.stored(stmt.Values[i], target, ir.Declared(target))
		a.choice.inputs = append(a.choice.inputs, inputs...)
		if present := stored.present(p); present != p.present() && present != ir.True {
			gone := condition{slices.Clone(a.choice.inputs), ir.And(a.choice.guard, ir.Not(present))}
			a.mayFail(failure{condition: gone, check: r.check(present, goneElement, target)})
			a.choice.guard = ir.And(a.choice.guard, present)
		}
		stored.write(p, value)
	}
	a.header, a.checks, a.updates = a.checking(r.checks...), r.checks, stored.updates()
	for _, u := range a.updates {
		s.thread.writes(u.Slot)
	}
	return a
}

// A text is a message that is complete as it is.
type text string

func (t text) String() string { return string(t) }

func (l *lowerer) assertion(stmt *ir.Assert, s scope) node {
	r := l.statement(s)
	if stmt.Message != "" {
		r.require(r.value(stmt.Cond), "%s", text(stmt.Message))
	} else {
		r.require(r.value(stmt.Cond), "the assertion %s does not hold", stmt.Cond)
	}
	if l.speaksOfPlaces(stmt.Cond) {
		return &placeClaim{l.header(s.span, false).checking(r.checks...), r.checks}
	}
	return l.behind(r.checks, l.done(), s)
}

// inTurn translates a list as far as it can be reached, which is what ends the unfolding of a recursion.
func (l *lowerer) inTurn(stmts []ir.Stmt, s scope) node {
	var parts []node
	for _, stmt := range stmts {
		parts = append(parts, l.stmt(stmt, s))
		if !mayEnd(parts[len(parts)-1]) {
			break
		}
	}
	return l.sequence(parts, s)
}

// behind is a node after some checks.
func (l *logic) behind(checks []check, n node, s scope) node {
	if len(checks) == 0 {
		return n
	}
	return l.test(s.span, Ast, checks, ir.True, n, l.done())
}

func (l *logic) sequence(parts []node, s scope) node {
	rest, stepless := l.done(), 0
	for _, part := range slices.Backward(parts) {
		if t, isTest := part.(*test); part.about().steps {
			stepless = 0
		} else if !isAction(part, ir.Last) && (!isTest || t.by != Ast) {
			stepless++
		}
		if stepless > longestSteplessRow && !s.atomic && !s.stepwise && l.uses(pass.Cut) {
			rest, stepless = l.chop(l.pause(part.about().span), rest), 1
		}
		rest = l.chop(part, rest)
	}
	return rest
}

func (l *lowerer) conditional(stmt *ir.If, s scope) node {
	r := l.statement(s)
	cond := r.value(stmt.Cond)
	switch cond {
	case ir.True:
		return l.behind(r.checks, l.stmt(stmt.Then, s), s)
	case ir.False:
		return l.behind(r.checks, l.stmt(stmt.Else, s), s)
	}
	then, otherwise := l.stmt(stmt.Then, s), l.stmt(stmt.Else, s)
	return l.test(s.span, Ite, r.checks, cond, then, otherwise)
}

func (l *lowerer) labelled(stmt *ir.Label, s scope) node {
	flag := l.places[stmt.Flag]
	s.thread.writes(slotsOf(flag)...)
	s.thread.toggles = union(s.thread.toggles, slotsOf(flag))
	after := l.action(ir.True)
	if l.scan(stmt.Body)&hasSpec != 0 && !l.touches(usesOf([]ir.Stmt{stmt.Body}, nil), flag) {
		after = l.always(l.action(ir.Eq(l.primed(flag.read(), 1), flag.read())))
	}
	body := l.stmt(stmt.Body, s)
	r := l.statement(s)
	r.place(stmt.Flag.Term())
	return l.behind(r.checks, &label{l.header(s.span, body.about().steps).over(body).checking(r.checks...), flag, body, after, r.checks}, s)
}

// slotsOf lists the slots that a store to a place can change.
func slotsOf(p place) []*ir.Var { return ir.FreeVars(p.narrowed().root) }

// each calls part for every branch or option, with the variable of an `each` bound.
func (l *lowerer) each(branches []ir.Branch, part func(b ir.Branch, value *ir.Term)) {
	for _, b := range branches {
		if b.Each == nil {
			part(b, nil)
			continue
		}
		n, _ := b.Each.Type.Count()
		for i := range n {
			value := b.Each.Type.Value(i)
			restore := l.bind(b.Each, place{root: value})
			part(b, value)
			restore()
		}
	}
}

func (l *lowerer) choose(stmt *ir.Choose, s scope) node {
	var options []node
	s.optional = true
	for _, b := range stmt.Options {
		if isFamily(b) {
			options = append(options, l.anyOption(b, s))
			continue
		}
		l.each([]ir.Branch{b}, func(b ir.Branch, _ *ir.Term) { options = append(options, l.stmt(b.Body, s)) })
	}
	return l.choice(s.span, options, s.quiet)
}
