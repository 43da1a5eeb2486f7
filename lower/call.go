package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower/pass"
)

// local gives a variable slots of its own.
func (l *lowerer) local(v *ir.Var, t *ir.Type, s scope, info slotInfo) *ir.Term {
	info.owner, info.pinned = s.thread, l.pinned[v]
	v = atLevel(v, s)
	value := spread(s.prefix+v.Name, t, func(name string, t *ir.Type) *ir.Var { return l.slot(name, l.safeType(t), info) })
	s.thread.locals = append(s.thread.locals, system.View{Var: v, Value: value})
	return value
}

// safeType widens a type that may be empty, since a slot or an input of such a type would rule out the very
// constants for which it is. The file's own types are claimed to be inhabited, and stay as they are.
func (l *lowerer) safeType(t *ir.Type) *ir.Type {
	claimed := slices.ContainsFunc(l.file.Fittings, func(f ir.Fitting) bool { return f.Type == t })
	if claimed {
		return t
	}
	return ir.Padded(t)
}

// saved is a term that keeps the value which t has when the binding is made.
func (l *lowerer) saved(name string, t *ir.Term, typ *ir.Type, b *binding, s scope) *ir.Term {
	if !t.Has(ir.HasState) {
		return t
	}
	v := l.slot(name, l.safeType(typ), slotInfo{owner: s.thread})
	b.updates = append(b.updates, system.Update{Slot: v, Value: t})
	return v.Term()
}

// A declaration gathers the locals that start together: one `var`, or the parameters of a call.
type declaration struct {
	*reader
	binding *binding
	effects effect // of the statement in their scope
	places  map[*ir.Var]place
	order   []*ir.Var
	visible []*ir.Var
}

func (l *lowerer) declaration(effects effect, s scope) *declaration {
	return &declaration{
		reader: l.statement(s), binding: &binding{header: l.header(s.span, false), by: Var},
		effects: effects, places: map[*ir.Var]place{},
	}
}

// variable declares a local with an initial value. One that never changes is only a name for it.
func (d *declaration) variable(v *ir.Var, value *ir.Term) {
	effects := d.effects
	if v.Role == ir.Counter { // no formula can change it
		effects = 0
	}
	if value.Has(ir.HasState|ir.HasInput) || d.lowerer.effects.assigned[v] || effects&hasSpec != 0 || !d.uses(pass.Inline) {
		slots := d.local(v, d.typeIn(v.Type, d.scope), d.scope, slotInfo{visible: effects&hasFormula != 0})
		zip(slots, value, func(slot *ir.Var, part *ir.Term) {
			d.binding.updates = append(d.binding.updates, system.Update{Slot: slot, Value: part})
			if d.slots[slot].visible {
				d.visible = append(d.visible, slot)
			}
		})
		value = slots
	}
	d.order, d.places[v] = append(d.order, v), place{root: value}
}

// reference declares a `var` parameter, whose indexes are read now.
func (d *declaration) reference(v *ir.Var, p place) {
	kept := place{root: p.root}
	for _, a := range p.path {
		if a.index != nil {
			typ := kept.read().Type.Index
			if typ == nil {
				typ = ir.Nat
			}
			a.index = d.saved(d.scope.prefix+"index of "+v.Name, a.index, typ, d.binding, d.scope)
		}
		kept = kept.then(a)
	}
	d.order, d.places[v] = append(d.order, v), kept
}

// within translates the scope of the locals.
func (d *declaration) within(body func(scope) node) node {
	for _, v := range d.order {
		defer d.bind(v, d.places[v])()
	}
	s := d.scope
	s.locals = slices.Concat(s.locals, d.visible)
	n := d.block(Var, d.visible, body(s))
	for _, v := range d.order {
		n = d.scopeOf(v, n, s)
	}
	if len(d.binding.updates) == 0 {
		return d.behind(d.checks, n, s)
	}
	d.binding.checks = d.checks
	return d.binding.encloses(n)
}

func (l *lowerer) let(stmt *ir.Let, s scope) node {
	d := l.declaration(l.scan(stmt.Body), s)
	value, inputs := d.stored(stmt.Value, stmt.Var.Term(), stmt.Var.Type)
	d.binding.inputs = inputs
	d.variable(stmt.Var, value)
	if stmt.Ghost && value.Op != ir.OpLit {
		d.scope.openRank = true
	}
	return d.within(func(s scope) node { return l.stmt(stmt.Body, s) })
}

// arguments evaluates those of a call. A value is a place without a path.
func (r *reader) arguments(call *ir.Invoke) []place {
	args := make([]place, len(call.Args))
	for i, p := range call.Proc.Params {
		if !p.ByRef {
			args[i].root, _ = r.stored(call.Args[i], p.Var.Term(), p.Var.Type)
			continue
		}
		if arg := call.Args[i]; arg.Op == ir.OpVar {
			args[i] = r.places[arg.Var] // passing a whole variable does not read it
		} else {
			args[i] = r.place(arg)
		}
		for j, earlier := range call.Proc.Params[:i] {
			if earlier.ByRef {
				r.require(ir.Not(args[j].overlaps(args[i])), "the arguments %s and %s overlap", call.Args[j], call.Args[i])
			}
		}
	}
	return args
}

func (l *lowerer) invoke(call *ir.Invoke, s scope) node {
	proc := call.Proc
	d := l.declaration(0, s)
	args := d.arguments(call)
	uses := l.usableLemmas(call, args, s)
	if proc.Body != nil && len(uses) == 0 {
		d.effects = l.scan(proc.Body)
	}
	var unfolds bool
	d.scope, unfolds = l.descend(call, s.calling(call))
	d.binding.late = proc.Predeclared // its one step follows at once, so its parameters need no slots
	if !call.Recursive && !proc.Brackets && (s.thread.fork == nil || s.thread.call != call) {
		d.scope.prefix += proc.Name + "."
	}
	for i, p := range proc.Params {
		if p.ByRef {
			d.reference(p.Var, args[i])
		} else {
			d.variable(p.Var, args[i].root)
		}
	}
	return d.within(func(s scope) node {
		switch {
		case len(uses) > 0:
			return l.promising(proc, s, func(s scope) node { return l.abstraction(proc, uses, s) })
		case proc.Body == nil:
			return l.contractCall(proc, l.promising(proc, s, func(s scope) node { return l.external(proc, s) }), s)
		case !unfolds:
			return l.cutOff(proc, s)
		default:
			return l.stmt(proc.Body, s)
		}
	})
}

// varArguments are the places that the `var` parameters of a procedure stand for.
func (l *lowerer) varArguments(proc *ir.Proc) []place {
	var places []place
	for _, p := range proc.Params {
		if p.ByRef {
			places = append(places, l.places[p.Var])
		}
	}
	return places
}

// framed is `always frame(places)`.
func (l *lowerer) framed(places []place, s scope) node {
	for _, p := range places {
		s.thread.writes(slotsOf(p)...)
	}
	return l.always(l.action(l.frame(places, s)))
}

func (l *lowerer) external(proc *ir.Proc, s scope) node {
	parts := ir.Map(proc.Ensures, func(c ir.Clause) node { return l.formula(c.Term, s) })
	r := l.statement(s)
	for _, p := range proc.Params {
		if p.ByRef {
			r.place(p.Var.Term())
		}
	}
	return l.elementCall(s.span, r.checks, l.spec(s.span, l.and(append(parts, l.framed(l.varArguments(proc), s))...)))
}
