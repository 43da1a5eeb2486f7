package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// deferEnvironment handles x″ in a branch, where it is the value of x when the branch is next tried.
// What the guard says of x″ goes into the remainder, with snapshots of all else that it reads.
func (l *logic) deferEnvironment(t *thread, c stepCase) stepCase {
	if !c.guard.Has(ir.HasDoublePrime) {
		return c
	}
	var now, later []*ir.Term
	for _, part := range ir.Conjuncts(c.guard) {
		if part.Has(ir.HasDoublePrime) {
			later = append(later, part)
		} else {
			now = append(now, part)
		}
	}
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
	promise := shift.Apply(ir.And(later...))
	c.guard, c.rest = ir.And(now...), l.and(l.action(promise), c.rest)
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
