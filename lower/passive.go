package lower

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower/pass"
)

// A passive is what one or more branches can do in a step that another one leads.
type passive struct {
	inputs        []*ir.Var
	allows        *ir.Term         // each is not tried, or it is and ends or blocks
	tried         *ir.Term         // each ends or blocks, or has left
	waits         *ir.Term         // for one branch: it blocks with a step that changes nothing
	outsideAtomic *ir.Term         // none is in the middle of an `atomic`
	slots         []system.Update  // where their tries take them
	pending       []system.Pending // their marks, unless their tries serve them
}

// allOf is what some branches do side by side. Their tries read one state and change nothing that
// another can read, so the order does not matter.
func allOf(branches ...passive) passive {
	var all passive
	var allows, tried, outside []*ir.Term
	for _, b := range branches {
		allows = append(allows, b.allows)
		tried = append(tried, b.tried)
		outside = append(outside, b.outsideAtomic)
		all.inputs = append(all.inputs, b.inputs...)
		all.slots = append(all.slots, b.slots...)
		all.pending = append(all.pending, b.pending...)
	}
	slices.SortStableFunc(all.pending, func(p, q system.Pending) int { return p.Mark - q.Mark })
	all.allows, all.tried, all.outsideAtomic = ir.And(allows...), ir.And(tried...), ir.And(outside...)
	return all
}

// before is the step of a leader, after tries of these branches that meet a guard.
func (b passive) before(leader stepCase, guard *ir.Term) stepCase {
	leader.condition = condition{slices.Concat(leader.inputs, b.inputs), ir.And(leader.guard, guard)}
	leader.slots, leader.pending = b.under(leader.slots), unitePending(leader.pending, b.pending)
	return leader
}

// under joins the updates of the tries with a leader's. Only members of a family change one slot, each in its own cell.
func (b passive) under(leader []system.Update) []system.Update {
	if len(b.slots) == 0 {
		return slices.Clone(leader)
	}
	all := storeOf(leader)
	for _, u := range b.slots {
		all.set(u.Slot, ir.Substitute(all.get(u.Slot), ir.Bindings{u.Slot.Term(): u.Value}))
	}
	return all.updates()
}

// A try is a branch ending (ilvl lst) or making a blocked step (ilvl blk), of which only its own progress is kept.
type try struct {
	stepCase
	from   *location
	where  *ir.Term // the branch stands there
	waits  bool     // it is a blocked step that changes nothing
	target int      // the location to which it leads
	pick   int      // which value of the branch's input selects it; 0 if it leaves the branch as it was
}

// tries lists the ways in which a branch can be tried without leading the step.
func (l *logic) tries(t *thread) (tries []try, picks int) {
	for i, at := range t.locations {
		pick := 0
		add := func(c stepCase, waits bool, target int) {
			if len(c.slots) == 0 && !pendingHasInput(c) && (l.uses(pass.Credit) || t.fork.hasFamily()) {
				if idle := l.closed(c.condition); !idle.Has(ir.HasQuantifier) || t.fork.hasFamily() {
					c.condition = condition{guard: idle}
					tries = append(tries, try{c, at, t.at(i), waits, target, 0})
					return
				}
			}
			pick++
			tries, picks = append(tries, try{c, at, t.at(i), waits, target, pick}), max(picks, pick)
		}
		for k, c := range at.cases {
			if c.mode == blocked {
				add(l.discarded(t.placed(i, k)), c.changesNothing(), at.targets[k])
			}
		}
		if at.needsTryToLeave() {
			leave := stepCase{condition: at.ends.and(condition{guard: t.at(i)})}
			if t.background {
				add(leave, false, i)
				continue
			}
			done := t.numbers[locationKey{rest: l.done()}]
			leave.slots = slices.Concat(t.goTo(i, done), l.resets(t, i))
			add(leave, false, done)
		}
	}
	return tries, picks
}

func pendingHasInput(c stepCase) bool {
	return slices.ContainsFunc(c.pending, func(p system.Pending) bool { return p.When.Has(ir.HasInput) })
}

// resets clears the slots that are live at a location.
func (l *logic) resets(t *thread, at int) []system.Update {
	if !l.uses(pass.Reset) {
		return nil
	}
	var updates []system.Update
	for _, v := range slices.SortedFunc(maps.Keys(t.live), func(a, b *ir.Var) int { return ir.Compare(a.Term(), b.Term()) }) {
		if slices.Contains(t.live[v], at) {
			updates = append(updates, system.Update{Slot: v, Value: ir.Simplify(v.Type.Default())})
		}
	}
	return updates
}

// discarded is a blocked step whose x' nobody else gets to see: the X1 of ilvl blk.
func (l *logic) discarded(c stepCase) stepCase {
	c.writes = nil
	c.inputs = slices.Clip(c.inputs)
	unseen := ir.Rewriter{Only: ir.HasPrime, Replace: func(t *ir.Term) *ir.Term {
		if t.Op != ir.OpVar {
			return nil
		}
		c.inputs = append(c.inputs, ir.NewVar("unseen "+t.String(), t.Var.Type, ir.Input))
		return c.inputs[len(c.inputs)-1].Term()
	}}
	rewritten := c.rewritten(unseen.Apply)
	rewritten.inputs = c.inputs
	return rewritten.solved(0)
}

// passiveOf sums up the tries of a branch. An input picks one of those that take the branch further.
// One that leaves it as it was only serves marks, so it counts as made wherever it can be.
func (l *logic) passiveOf(t *thread, fairness int, tries []try, picks int) passive {
	var b passive
	picked := func(k int) *ir.Term { return ir.Truth(k == 0) }
	if picks > 0 {
		b.inputs = []*ir.Var{ir.NewVar("try("+t.name+")", ir.Range(ir.Number(0), ir.Number(int64(picks))), ir.Input)}
		picked = func(k int) *ir.Term { return ir.Eq(b.inputs[0].Term(), ir.Number(int64(k))) }
	}
	left := t.left()
	allows := []*ir.Term{ir.And(picked(0), t.among(func(at *location) bool { return !at.via.isSilent() }))}
	tried := []*ir.Term{ir.And(picked(0), left)}
	var waits []*ir.Term
	var moved store
	for i, y := range tries {
		taken := ir.And(picked(y.pick), y.guard)
		tries[i].guard, tried = taken, append(tried, taken)
		if y.waits {
			waits = append(waits, taken)
		}
		if y.pick > 0 {
			allows = append(allows, taken)
			b.inputs = union(b.inputs, y.inputs)
			for _, u := range y.slots {
				moved.set(u.Slot, ir.Ite(ir.And(picked(y.pick), y.where), u.Value, moved.get(u.Slot)))
			}
		}
	}
	b.allows, b.tried, b.waits, b.slots = ir.Or(allows...), ir.Or(tried...), ir.Or(waits...), moved.updates()
	b.outsideAtomic = t.among(func(at *location) bool { return at.via != held })
	b.pending = l.unserved(t, fairness, tries)
	return b
}

// putsOff says when the case leaves a mark pending.
func (c stepCase) putsOff(mark int) *ir.Term {
	if i, ok := slices.BinarySearchFunc(c.pending, mark, func(p system.Pending, m int) int { return p.Mark - m }); ok {
		return c.pending[i].When
	}
	return ir.False
}
