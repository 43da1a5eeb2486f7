package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// In a branch, x″ is the value of x when the branch is next tried (§4.7.1, ilvl stp). Until then
// nothing is known of an atom that reads it, so a step can be made even if such atoms contradict each
// other, and another branch may fail after it. Each is hidden from the simplifier in a call of a
// function of its own, which stands for the identity and has this parameter.
var deferredAtom = ir.NewVar("atom", ir.Bool, ir.Bound)

func isDeferred(t *ir.Term) bool {
	return t.Op == ir.OpCall && len(t.Func.Params) == 1 && t.Func.Params[0] == deferredAtom
}

// deferred hides the value of t if that is an atom about x″. Nobody else sees a hidden variable, so
// its next value is chosen at once.
func (r *reader) deferred(t, value *ir.Term) *ir.Term {
	if !r.defers || t.Type != ir.Bool || t.Op == ir.OpNot || t.Op == ir.OpIff || !t.Has(ir.HasDoublePrime) ||
		slices.ContainsFunc(ir.FreeVars(value), func(v *ir.Var) bool { return v.Role == ir.Slot && r.slots[v].hidden }) {
		return value
	}
	return ir.Call(&ir.Func{Params: []*ir.Var{deferredAtom}, Result: ir.Bool}, value)
}

// revealed undoes deferred.
func revealed(t *ir.Term) *ir.Term {
	if !t.Has(ir.HasCall) {
		return t
	}
	r := &ir.Rewriter{Only: ir.HasCall}
	r.Replace = func(u *ir.Term) *ir.Term {
		if isDeferred(u) {
			return r.Apply(u.Args[0])
		}
		return nil
	}
	return r.Apply(t)
}

func speaksOfEnvironment(t *ir.Term) bool { return t.Has(ir.HasDoublePrime) || revealed(t) != t }

// forNow is t with each atom about x″ taken to go the wanted way.
func forNow(t *ir.Term, wanted bool) *ir.Term {
	switch {
	case !speaksOfEnvironment(t):
		return t
	case t.Op == ir.OpNot:
		return ir.Not(forNow(t.Args[0], !wanted))
	case t.Op == ir.OpAnd || t.Op == ir.OpOr:
		return ir.Rebuild(t, ir.Map(t.Args, func(part *ir.Term) *ir.Term { return forNow(part, wanted) }))
	default:
		return ir.Truth(wanted)
	}
}

// deferEnvironment moves what the guard of a branch says of x″ into the remainder, with snapshots
// of all else that it reads.
func (l *logic) deferEnvironment(t *thread, c stepCase) stepCase {
	if !speaksOfEnvironment(c.guard) {
		return c
	}
	later := ir.And(slices.DeleteFunc(slices.Clone(ir.Conjuncts(c.guard)), func(part *ir.Term) bool { return !speaksOfEnvironment(part) })...)
	c.slots = slices.Clip(c.slots)
	shift := ir.Rewriter{Only: ir.HasState | ir.HasInput, Replace: func(u *ir.Term) *ir.Term {
		switch {
		case u.Op != ir.OpVar:
			return nil
		case u.Index == 2:
			return u.Var.Term()
		}
		snapshot := l.snapshot(t, u)
		c.slots = append(c.slots, system.Update{Slot: snapshot, Value: u})
		return snapshot.Term()
	}}
	promise := l.actionOf(shift.Apply(revealed(later)), actionKind{isState: true, reachable: revealed(later) != later})
	c.guard, c.rest = forNow(c.guard, true), l.and(promise, c.rest)
	return c
}

func (l *logic) snapshot(t *thread, of *ir.Term) *ir.Var {
	if t.snapshots == nil {
		t.snapshots = map[*ir.Term]*ir.Var{}
	}
	if t.snapshots[of] == nil {
		t.snapshots[of] = l.slot(t.name+".last "+of.String(), of.Var.Type, slotInfo{owner: t})
	}
	return t.snapshots[of]
}
