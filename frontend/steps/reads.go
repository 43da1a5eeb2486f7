package steps

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// A reader makes the reads of one statement, each shared scalar in a step of its own. It keeps what
// it has read in registers, over which the statement then evaluates its expressions.
type reader struct {
	*cutter
	stmt  ir.Stmt
	scope *scope

	registers []*ir.Var
	steps     []ir.Stmt // of the operand at hand
	sweeps    []sweep   // around the operand at hand
	optional  int       // how many tests decide whether that is evaluated

	count int  // of the reads; 2 stands for any number that is not known
	sure  bool // at least one is made
	last  read
}

// A read is the step that loads a register.
type read struct {
	step     *ir.Assign
	register *ir.Term
	place    *ir.Term
	cut      int // its index among the cuts
}

// A sweep is the values of a binder, which a counter takes in turn.
type sweep struct {
	counter *ir.Var
	typ     *ir.Type
}

// isShared also counts a place that the statement writes and a parallel branch can read.
func (r *reader) isShared(place *ir.Term) bool {
	m := r.scope.resolve(place)
	isWritten := func(differ distinction) bool {
		return slices.ContainsFunc(targets(r.stmt), func(target *ir.Term) bool {
			t := r.scope.resolve(target)
			return t.cell == m.cell && overlap(t.path, m.path, nil, nil, differ)
		})
	}
	shared := r.shared(place, isWritten(differ), r.scope)
	if shared && !r.sharing.conflicts(place, isWritten(mayDifferAtSomeSize), r.scope) {
		r.sharing.doubted = place
	}
	return shared
}

// value reads the shared scalars of an expression, and gives it over the registers.
func (r *reader) value(e *ir.Term) *ir.Term {
	switch {
	case e == nil:
		return nil
	case !slices.ContainsFunc(placesRead(e), r.isShared):
		return r.seen(e, r.scope)
	case isPlace(e):
		return r.place(e)
	case e.Binds():
		return r.binder(e)
	}
	args := make([]*ir.Term, len(e.Args))
	for i, arg := range e.Args {
		r.provided(evaluated(e.Op, args[:i]), func() { args[i] = r.value(arg) })
	}
	return e.WithArgs(args)
}

// evaluated says when an operator goes on to its next operand, after those before.
func evaluated(op ir.Op, before []*ir.Term) *ir.Term {
	switch {
	case len(before) == 0:
		return ir.True
	case op == ir.OpAnd || op == ir.OpImplies:
		return ir.Make(ir.OpAnd, ir.Bool, slices.Clone(before)...)
	case op == ir.OpOr:
		return not(ir.Make(ir.OpOr, ir.Bool, slices.Clone(before)...))
	case op == ir.OpIte && len(before) == 1:
		return before[0]
	case op == ir.OpIte:
		return not(before[0])
	default:
		return ir.True
	}
}

func not(t *ir.Term) *ir.Term { return ir.Make(ir.OpNot, ir.Bool, t) }

// aside gives the steps that some reading takes, and leaves it to the caller whether they are made.
func (r *reader) aside(reading func()) []ir.Stmt {
	before := r.steps
	r.steps = nil
	r.optional++
	reading()
	r.optional--
	steps := r.steps
	r.steps = before
	return steps
}

func (r *reader) provided(cond *ir.Term, reading func()) {
	if cond == ir.True {
		reading()
		return
	}
	if steps := r.aside(reading); len(steps) > 0 {
		r.steps = append(r.steps, r.when(cond, block(r.stmt, steps...)))
	}
}

func (r *reader) when(cond *ir.Term, then ir.Stmt) ir.Stmt {
	test := &ir.If{At: ir.At{Span: r.stmt.Pos()}, Cond: cond, Then: then, Else: block(r.stmt)}
	r.prepared[test] = r.sure
	return test
}

// place reads the indexes of a place, and then its scalars in the order of indexes and fields.
func (r *reader) place(e *ir.Term) *ir.Term {
	place := withIndexes(e, r.value)
	if !r.isShared(e) {
		return r.forwarded(place, r.scope)
	}
	span, kept := r.spanOf(e, r.stmt), r.register(e)
	if r.isWhole(e, r.scope) {
		r.steps = append(r.steps, r.load(kept, place, span))
		return kept
	}
	r.steps = append(r.steps, r.eachScalar(ir.Declared(e), r.stmt, func(part func(*ir.Term) *ir.Term) ir.Stmt {
		return r.load(part(kept), part(place), span)
	}))
	if ir.Declared(e).Kind == ir.KindArray {
		r.count += 2
	}
	return kept
}

// register declares one for an expression, with a cell for each value of the binders around it.
func (r *reader) register(e *ir.Term) *ir.Term {
	typ := ir.Declared(e)
	for _, s := range slices.Backward(r.sweeps) {
		if s.typ.Involves(func(t *ir.Type) bool { return t.Kind == ir.KindSet }) {
			r.refuse(r.stmt.Pos(), diag.NoModel, "under %s this reads shared data for each value of %s, which is no index type", r.model, s.typ).
				Help("put the statement in `atomic`, or go through the values with `for`")
			return e
		}
		typ = ir.KeyedArrayOf(s.typ, typ)
	}
	v := r.newRegister(e, typ)
	r.registers = append(r.registers, v)
	kept := v.Term()
	for _, s := range r.sweeps {
		kept = selectedAll(kept, ir.KeyParts(s.counter.Term()))
	}
	return kept
}

func selected(container, index *ir.Term) *ir.Term {
	return ir.Make(ir.OpSelect, container.Type.Elem, container, index)
}

// load is the step that reads one scalar.
func (r *reader) load(register, place *ir.Term, span source.Span) ir.Stmt {
	step := &ir.Assign{At: ir.At{Span: span}, Places: []*ir.Term{register}, Values: []*ir.Term{r.forwarded(place, r.scope)}}
	r.last = read{step, register, place, len(r.legend.Cuts)}
	r.noteRead(step, place, r.scope)
	r.count++
	r.sure = r.sure || r.optional == 0
	return step
}

// binder goes through the values of a quantifier or a comprehension in order, and stops as it does.
func (r *reader) binder(e *ir.Term) *ir.Term {
	body, guard := e.Args[0], ir.True
	if e.IsOverElements() {
		set, inner := ir.Over(e)
		body, guard = inner, e.Args[0].Args[0].WithArgs([]*ir.Term{e.Var.Term(), r.value(set)})
	}
	counter := ir.NewVar(e.Var.Name, e.Var.Type, ir.Counter)
	round := ir.Bindings{e.Var.Term(): counter.Term()}
	r.sweeps = append(r.sweeps, sweep{counter, e.Var.Type})
	steps := r.aside(func() {
		r.provided(round.Replace(guard), func() { body = r.value(round.Replace(body)) })
	})
	r.sweeps = r.sweeps[:len(r.sweeps)-1]
	whole := ir.Bindings{counter.Term(): e.Var.Term()}.Replace(body)
	if e.IsOverElements() {
		whole = e.Args[0].WithArgs([]*ir.Term{guard, whole})
	}
	whole = e.WithArgs([]*ir.Term{whole})
	if len(steps) > 0 {
		r.count += 2
		r.steps = append(r.steps, r.rounds(whole, counter, steps, body))
	}
	return whole
}

// rounds makes some steps for each value of a binder, until its body decides it.
func (r *reader) rounds(e *ir.Term, counter *ir.Var, steps []ir.Stmt, body *ir.Term) ir.Stmt {
	at := ir.At{Span: r.stmt.Pos()}
	switch {
	case e.Op == ir.OpForall && e.StopsEarly():
		steps = append(steps, r.when(not(body), leave(at)))
	case e.Op == ir.OpExists && e.StopsEarly():
		steps = append(steps, r.when(body, leave(at)))
	}
	if set, _ := ir.Over(e); e.IsOverElements() && set.Type.Kind == ir.KindSet && !e.Var.Type.Ordered() {
		return &ir.ForEach{At: at, Var: counter, In: set, Body: block(r.stmt, steps...)}
	}
	return &ir.Catch{At: at, Kind: ir.Break, Body: r.eachValue(e.Var.Type, r.stmt, func(value *ir.Term) ir.Stmt {
		return &ir.Let{At: at, Var: counter, Value: value, Body: block(r.stmt, steps...)}
	})}
}

func leave(at ir.At) ir.Stmt { return &ir.Exit{At: at, Kind: ir.Break} }

// before puts the reads in front of the statement that uses the registers.
func (r *reader) before(user ir.Stmt) ir.Stmt {
	if len(r.steps) == 0 {
		return user
	}
	r.prepared[user] = r.sure
	return declaring(r.registers, block(r.stmt, append(r.steps, user)...))
}

// declaring is a statement in the scope of some locals, which start with their defaults.
func declaring(locals []*ir.Var, body ir.Stmt) ir.Stmt {
	for _, v := range slices.Backward(locals) {
		body = &ir.Let{At: ir.At{Span: body.Pos()}, Var: v, Value: v.Type.Default(), Body: body}
	}
	return body
}
