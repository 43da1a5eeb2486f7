package lower

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// anyElement gives v any element of a set or a sequence, and goes on with body. Where there is
// none it has no run or, inside an `atomic` and if it is a guard, lets no way through.
func (l *lowerer) anyElement(v *ir.Var, in *ir.Term, guard bool, s scope, body func(element *ir.Term) node) node {
	start := &binding{header: l.header(s.span, false), by: Chs, late: true}
	element := l.local(v, l.typeIn(v.Type, s), s, slotInfo{})
	defer l.bind(v, place{root: element})()
	exists, rest := ir.Member(element, in), body(element)
	if in.Type.Kind == ir.KindSeq {
		chosen := ir.NewVar("index of "+v.Name, ir.Nat, ir.Input)
		index := l.slot(s.prefix+chosen.Name, ir.Nat, slotInfo{owner: s.thread})
		start.inputs, start.updates = []*ir.Var{chosen}, []system.Update{{Slot: index, Value: chosen.Term()}}
		read := &binding{header: l.header(s.span, false), by: Chs, updates: filling(element, ir.Select(in, index.Term()))}
		exists, rest = ir.Lt(index.Term(), ir.Len(in)), read.encloses(rest)
	} else {
		chosen, inputs := anyValue(v.Name, l.safeType(l.typeIn(v.Type, s)), ir.Input)
		start.inputs, start.updates = inputs, filling(element, chosen)
	}
	if guard && s.atomic {
		return start.encloses(l.chop(&await{l.header(s.span, false), nil, exists}, rest))
	}
	return start.encloses(l.test(s.span, Chs, nil, exists, rest, l.action(ir.False)))
}

// filling gives the slots of a local a value.
func filling(slots, value *ir.Term) []system.Update {
	var updates []system.Update
	zip(slots, value, func(slot *ir.Var, part *ir.Term) { updates = append(updates, system.Update{Slot: slot, Value: part}) })
	return updates
}

// for: for x in s do S  <->  var left = s in while left <> [] do for some x in left: left := left - [x]; S
//
// As in any `for`, none of that takes a step.
func (l *lowerer) visiting(stmt *ir.ForEach, s scope) node {
	r := l.statement(s)
	set := r.value(stmt.In)
	remaining := ir.NewVar("still to come as "+stmt.Var.Name, ir.Declared(stmt.In), ir.Counter)
	left := l.local(remaining, l.typeIn(remaining.Type, s), s, slotInfo{})
	start := &binding{header: l.header(s.span, false), by: For, checks: r.checks, updates: filling(left, set)}

	hints := l.loopHints(stmt.Hints, s)
	round := l.anyElement(stmt.Var, left, false, s, func(x *ir.Term) node {
		remove := &binding{header: l.header(s.span, false), by: For, updates: filling(left, ir.Difference(left, ir.NewSet(left.Type, x)))}
		return remove.encloses(l.round(l.stmt(stmt.Body, s), true))
	})
	w := &loop{header: l.header(s.span, false).over(round), by: For, text: func(p *printer) {
		p.loop("for "+stmt.Var.Name+" in "+left.String(), round, s.span)
	}}
	empty := ir.Every(left, func(*ir.Term) *ir.Term { return ir.False })
	w.unfolded = l.test(s.span, For, hints, ir.Not(empty), l.chop(round, w), l.done())
	return start.encloses(l.block(For, nil, w))
}

// pick translates `choose each x in s`.
func (l *lowerer) pick(stmt *ir.Pick, s scope) node {
	s.optional = true
	r := l.statement(s)
	in := r.value(stmt.In)
	started := l.behind(r.checks, l.anyElement(stmt.Var, in, true, s, func(*ir.Term) node { return l.stmt(stmt.Body, s) }), s)
	if s.atomic {
		return started
	}
	element, _ := anyValue(stmt.Var.Name, l.typeIn(stmt.Var.Type, s), ir.Bound)
	all := func(waits *ir.Term) *ir.Term {
		return ir.Every(in, func(x *ir.Term) *ir.Term {
			values := ir.Bindings{}
			zip(element, x, func(v *ir.Var, part *ir.Term) { values[v.Term()] = part })
			return ir.Substitute(waits, values)
		})
	}
	option := l.optionsAt(ir.Branch{Each: stmt.Var, Body: stmt.Body}, element, s)
	options := l.anyOf(stmt.Var.Name+" in "+in.String(), option, started, all, s)
	options.restarts = true
	return l.choice(s.span, []node{options}, s.quiet)
}
