package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/lower/pass"
)

// A running is a `cobegin` under way. Where its branches stand is in their counters, so it is its
// own remainder until it ends.
type running struct {
	header
	fork *fork
}

// ilv (§4.7.1, Lemmas 18 and 19, B.10): one branch leads the step. Each of the others is not tried, or
// is tried before it, and then ends (ilvl lst) or makes a blocked step that is discarded (ilvl blk).
//
//	ilvl lst:   every branch ends, and so does the whole
//	ilvl stp:   the leader makes an active step, which is the step of the whole
//	ilvlb stp:  all the others were tried, and the leader's blocked step is the step of the whole
//
// A branch that is not tried leaves its marks pending (§6.3.3); see fairness.go. docs/internals/operators.md shows that for two
// branches these are the dissertation's rules. deferEnvironment has dealt with x″.
func (r *running) rule(l *logic) normal {
	branches := l.operands(r.fork)
	n := normal{ends: anyway}
	for i, leader := range branches {
		others := besides(branches, i)
		n.ends = n.ends.and(leader.own.ends)
		for _, c := range leader.own.cases {
			l.tick()
			c.rest = r
			switch {
			case c.mode == active:
				n.add(others.before(c, others.allows))
			case c.mode == blocked && !l.isJointWait(c):
				n.add(others.before(c, others.tried))
			}
		}
		n.addStepless(leader.own, others.outsideAtomic, r)
	}
	if l.uses(pass.Wait) {
		n.add(r.jointWait(branches))
	}
	return n.mapped(r.fork.withOwnMarks).by(Ilv)
}

// An operand is a branch as ilv sees it, wherever it stands.
type operand struct {
	own     normal    // what it can do as the leader
	passive passive   // and when another leads
	fellows []passive // for a family: what its other members do when one of them leads
}

func (l *logic) operands(f *fork) []operand {
	operands := make([]operand, len(f.branches))
	for i, t := range f.branches {
		if family := t.members; family != nil {
			fellows := family.passive(l, f.fairness[i], true)
			operands[i] = operand{family.whole(l), family.passive(l, f.fairness[i], false), []passive{fellows}}
			continue
		}
		tries, picks := l.tries(t)
		operands[i] = operand{own: t.leading(), passive: l.passiveOf(t, f.fairness[i], tries, picks)}
	}
	return operands
}

// besides is what all but the leader do.
func besides(branches []operand, leader int) passive {
	others := slices.Delete(ir.Map(branches, func(b operand) passive { return b.passive }), leader, leader+1)
	return allOf(append(others, branches[leader].fellows...)...)
}

// addStepless adds the failures and the silent steps of a branch, which involve no other.
func (n *normal) addStepless(own normal, guard *ir.Term, rest node) {
	for _, f := range own.fails {
		if f.check.visit == nil {
			f.guard = ir.And(f.guard, guard)
		}
		n.fail(f)
	}
	for _, c := range own.cases {
		if c.mode.isSilent() {
			c.guard, c.rest = ir.And(c.guard, guard), rest
			n.add(c)
		}
	}
}

// isJointWait reports whether jointWait stands for the step that a blocked case leads.
func (l *logic) isJointWait(c stepCase) bool { return c.changesNothing() && l.uses(pass.Wait) }

// jointWait is ilvlb stp for all the leaders that change nothing, which then do no more than the others.
func (r *running) jointWait(branches []operand) stepCase {
	each := ir.Map(branches, func(b operand) passive { return b.passive })
	someWaits := ir.Or(ir.Map(each, func(b passive) *ir.Term { return b.waits })...)
	if slices.ContainsFunc(each, func(b passive) bool { return b.waits == b.tried }) {
		someWaits = ir.True
	}
	all := allOf(each...)
	c := all.before(waiting(r, ir.True), ir.True).rewritten(ir.Assuming(all.tried).Apply)
	c.guard = ir.And(all.tried, someWaits)
	for _, b := range branches {
		for _, own := range b.own.cases {
			if own.mode == blocked && own.changesNothing() {
				c.rules = union(c.rules, own.rules)
			}
		}
	}
	return c
}

func (r *running) print(p *printer) {
	p.text(r.fork.kind.Keyword(), " ")
	for i, t := range r.fork.branches {
		if p.full() {
			break
		}
		if i > 0 {
			p.text(" || ")
		}
		p.text(t.name)
	}
	p.text(" coend")
}
