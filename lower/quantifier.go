package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

const (
	mostDisjuncts = 16 // an `exists` over more values keeps its witness in the state
	mostInstances = 4  // of a `forall` over an infinite type, on constants
)

// at translates a formula with a value for its variable.
func (l *lowerer) at(v *ir.Var, value, body *ir.Term, s scope) node {
	defer l.bind(v, place{root: value})()
	return l.formula(body, s)
}

func (l *lowerer) atEach(v *ir.Var, t *ir.Type, body *ir.Term, s scope) []node {
	n, _ := t.Count()
	parts := make([]node, n)
	for i := range parts {
		parts[i] = l.at(v, t.Value(i), body, s)
	}
	return parts
}

// exists translates `exists v :: body` for a temporal body.
func (l *lowerer) exists(v *ir.Var, body *ir.Term, s scope) node {
	t := l.typeIn(v.Type, s)
	if n, ok := t.Count(); ok && n <= mostDisjuncts {
		return l.or(l.atEach(v, t, body, s)...)
	}
	if !s.top {
		return l.compound(s, func(s scope) node { return l.choosing(v, body, false, s) })
	}
	witness, vars := anyValue(v.Name, l.nonEmpty(t), ir.Static)
	l.sys.Constants = append(l.sys.Constants, vars...)
	return l.and(l.action(ir.Fits(witness, t)), l.at(v, witness, body, s))
}

// choosing gives v slots that start with any value. They keep it, unless v is hidden.
func (l *lowerer) choosing(v *ir.Var, body *ir.Term, hidden bool, s scope) node {
	t := l.typeIn(v.Type, s)
	b := &binding{header: l.header(s.span, false), by: Ex}
	slots := l.local(v, ir.Padded(t), s, slotInfo{visible: hidden, hidden: hidden})
	zip(slots, slots, func(slot *ir.Var, _ *ir.Term) {
		input := ir.NewVar(slot.Name, slot.Type, ir.Input)
		b.inputs, b.updates = append(b.inputs, input), append(b.updates, system.Update{Slot: slot, Value: input.Term()})
	})
	fits := l.action(ir.Fits(slots, t))
	s.alone = false
	if !hidden {
		return b.encloses(l.and(fits, l.at(v, slots, body, s)))
	}
	vars := ir.FreeVars(slots)
	s.locals = slices.Concat(s.locals, vars)
	stays := l.always(l.action(ir.And(ir.Fits(slots, t), ir.Fits(l.primed(slots, 1), t))))
	b.by = Hid
	return b.encloses(l.block(Hid, vars, l.and(stays, l.at(v, slots, body, s))))
}

// forall translates `forall v :: body`. Over an infinite type it goes as far inside as it can.
func (l *lowerer) forall(v *ir.Var, body *ir.Term, s scope) node {
	t := l.typeIn(v.Type, s)
	s.alone = false
	if n, ok := t.Count(); ok && n <= ir.ExpandLimit {
		return l.and(l.atEach(v, t, body, s)...)
	}
	if n := l.streettForAll(v, t, body, s); n != nil {
		return n
	}
	all := func(part *ir.Term) *ir.Term { return ir.MakeBinder(ir.OpForall, v, part) }
	mentions := func(part *ir.Term) bool { return usesOf(nil, []*ir.Term{part}).mentioned[v] }
	body = plain(body)
	switch {
	case !body.Has(ir.HasTemporal):
		return l.formula(all(body), s)
	case !mentions(body):
		return l.or(l.action(ir.Not(ir.Inhabited(t))), l.formula(body, s))
	case body.Op == ir.OpAnd, body.Op == ir.OpAlways, body.Op == ir.OpWeakNext:
		return l.formula(body.WithArgs(ir.Map(body.Args, all)), s)
	case body.Op == ir.OpOr:
		if i := slices.IndexFunc(body.Args, mentions); !slices.ContainsFunc(body.Args[i+1:], mentions) {
			return l.formula(body.WithArgs(slices.Replace(slices.Clone(body.Args), i, i+1, all(body.Args[i]))), s)
		}
	}
	if !s.quiet && body.Has(ir.HasProgram) {
		// A negation would hide the checks. Each of them fails on a run of one instance.
		if one := l.exists(v, body, s); canRefute(one) {
			l.weaken(s.negated, s.span, "a `forall` over programs that can fail is read as one of its instances")
			return l.or(l.action(ir.Not(ir.Inhabited(t))), one)
		}
	}
	instances := l.onConstants(v, t, body, s)
	return l.and(instances, l.negation(s, func(s scope) node { return l.exists(v, not(body), s) }))
}

// onConstants is what a `forall` says of the latest constants of its sort. The negation that
// stands for the rest of it is often approximate, and these are the instances that proofs need.
func (l *lowerer) onConstants(v *ir.Var, t *ir.Type, body *ir.Term, s scope) node {
	var parts []node
	for _, c := range slices.Backward(slices.Clone(l.sys.Constants)) {
		if c.Type.Sort() == t.Sort() && len(parts) < mostInstances && !s.negated {
			parts = append(parts, l.or(l.action(ir.Not(ir.Fits(c.Term(), t))), l.at(v, c.Term(), body, s)))
		}
	}
	return l.and(parts...)
}
