package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/lower/pass"
)

// A test or an initial value that reads only what nobody else can change gives the same result
// whenever it is read. Settling reads it at once, as part of the step before, so that the head of a
// loop or a call is no location of its own and a branch that is done has left.

// mostOutcomes bounds how far one case is split by settling.
const mostOutcomes = 8

// An outcome is where some stepless moves lead, under a condition.
type outcome struct {
	condition
	store store
	rest  node
	rules []system.Rule // that led there
}

type settler struct {
	*logic
	steady func(*ir.Var) bool // whether the store knows what the slot will hold when it is read
	splits int
}

// steady reports whether a slot keeps its value between two tries of a thread.
func (l *logic) steady(t *thread, v *ir.Var) bool {
	info := l.slots[v]
	if info.hidden && info.owner != t || l.open[v] {
		return false
	}
	for ; t != nil && t != info.owner; t = t.parent {
		if t.fork != nil && t.fork.disturbs(t, v, info.visible) || t.parent != nil && slices.Contains(t.parent.toggles, v) {
			return false
		}
	}
	return true
}

// settleAfter is a case followed by the stepless moves that can be made at once.
func (l *logic) settleAfter(t *thread, c stepCase) []stepCase {
	if c.mode != active || !l.uses(pass.Settle) {
		return []stepCase{c}
	}
	s := settler{logic: l, steady: func(v *ir.Var) bool {
		return (c.framed || l.slots[v].owner == t || !l.slots[v].visible) && l.steady(t, v)
	}}
	outcomes := s.settle(outcome{c.condition, storeOf(c.writes, c.slots), c.rest, c.rules})
	if len(outcomes) == 1 && outcomes[0].rest == c.rest {
		return []stepCase{c}
	}
	written := storeOf(c.writes)
	return ir.Map(outcomes, func(o outcome) stepCase {
		k := c
		k.condition, k.rest, k.rules, k.slots = o.condition, o.rest, o.rules, nil
		for _, u := range o.store.updates() {
			if !written.has(u.Slot) {
				k.slots = append(k.slots, u)
			}
		}
		return k
	})
}

// enter settles the start of a thread. The outcomes exclude each other and cover all states.
func (l *logic) enter(t *thread, steady func(*ir.Var) bool) {
	s := settler{logic: l, steady: steady}
	t.entry = []outcome{{condition: anyway, rest: t.start}}
	if l.uses(pass.Settle) {
		t.entry = s.settle(t.entry[0])
	}
}

func (s *settler) known(checks []check, terms ...*ir.Term) bool {
	for _, c := range checks {
		if c.kind == hint {
			return false
		}
		terms = append(terms, c.holds)
	}
	return !slices.ContainsFunc(terms, func(t *ir.Term) bool {
		return slices.ContainsFunc(s.freeVars(t), func(v *ir.Var) bool { return v.Role == ir.Slot && !s.steady(v) })
	})
}

// freeVars remembers its results, since each step that leads to a test asks about it.
func (b *builder) freeVars(t *ir.Term) []*ir.Var {
	if b.reads == nil {
		b.reads = map[*ir.Term][]*ir.Var{}
	}
	if _, known := b.reads[t]; !known {
		b.reads[t] = ir.FreeVars(t)
	}
	return b.reads[t]
}

func (s *settler) settle(o outcome) []outcome {
	s.tick()
	switch n := o.rest.(type) {
	case stepless:
		return s.follow(o, n.unfolding(s.logic))
	case *chop:
		return s.sequence(o, n)
	case *block:
		return ir.Map(s.settle(o.to(n.body)), func(p outcome) outcome {
			if p.rest != n.body {
				p = p.by(n.by)
			}
			return p.to(s.block(n.by, n.vars, p.rest))
		})
	case *catch:
		return s.caught(o, n)
	case *idleRound:
		return ir.Map(s.settle(o.to(n.body)), func(p outcome) outcome { return p.to(s.idleRound(n.roundEnd, p.rest)) })
	case *operating:
		return ir.Map(s.settle(o.to(n.body)), func(p outcome) outcome { return p.to(s.active(n.activity, p.rest)) })
	case *standing:
		return ir.Map(s.settle(o.to(n.body)), func(p outcome) outcome { return p.to(s.standing(n.visit, p.rest)) })
	case *await:
		if form := s.normal(n); s.known(nil, form.ends.guard) {
			return s.provided(o, form.ends.guard, func(p outcome) []outcome { return []outcome{p.by(form.endsBy...).to(s.done())} })
		}
	}
	return []outcome{o}
}

// follow goes on by an unfolding, if nobody else can change what it reads. A star is left as it is,
// since it unfolds to a choice that settling cannot make.
func (s *settler) follow(o outcome, u unfolding) []outcome {
	if u.by == Star || u.late || !s.known(u.checks, append(updateValues(u.updates), u.cond)...) {
		return []outcome{o}
	}
	return s.provided(o, allHold(u.checks), func(p outcome) []outcome {
		if len(u.updates) > 0 {
			inputs, rename := apart(u.inputs, p.inputs)
			p.inputs, p.store = slices.Concat(p.inputs, inputs), p.store.clone()
			p.store.setAll(mapUpdates(u.updates, rename))
		}
		return s.split(p.by(u.by), u.cond, s.onTo(u.then), s.onTo(u.otherwise))
	})
}

func (o outcome) to(rest node) outcome {
	o.rest = rest
	return o
}

func (o outcome) by(rules ...system.Rule) outcome {
	o.rules = union(o.rules, rules)
	return o
}

func (s *settler) onTo(rest node) func(outcome) []outcome {
	return func(o outcome) []outcome { return s.settle(o.to(rest)) }
}

func (s *settler) sequence(o outcome, c *chop) []outcome {
	var outcomes []outcome
	for _, p := range s.settle(o.to(c.first)) {
		if isAction(p.rest, ir.Last) {
			outcomes = append(outcomes, s.settle(p.by(Chp).to(c.then))...)
		} else {
			outcomes = append(outcomes, p.to(s.chop(p.rest, c.then)))
		}
	}
	return outcomes
}

func (s *settler) caught(o outcome, c *catch) []outcome {
	var outcomes []outcome
	for _, p := range s.settle(o.to(c.body)) {
		if rest := s.catch(c.handler, p.rest, false); rest == c.then {
			outcomes = append(outcomes, s.settle(p.by(Ext).to(rest))...)
		} else {
			outcomes = append(outcomes, p.to(rest))
		}
	}
	return outcomes
}

// provided goes on where cond holds, and stays elsewhere.
func (s *settler) provided(o outcome, cond *ir.Term, then func(outcome) []outcome) []outcome {
	return s.split(o, cond, then, func(p outcome) []outcome { return []outcome{p} })
}

func (s *settler) split(o outcome, cond *ir.Term, then, otherwise func(outcome) []outcome) []outcome {
	if cond == ir.True {
		return then(o)
	}
	cond = o.store.read(cond)
	yes, no := o, o
	yes.guard, no.guard = ir.And(o.guard, cond), ir.And(o.guard, ir.Not(cond))
	switch {
	case cond == ir.True || no.guard == ir.False:
		return then(o)
	case yes.guard == ir.False:
		return otherwise(o)
	case s.splits+1 >= mostOutcomes:
		return []outcome{o}
	}
	s.splits++
	return slices.Concat(then(yes), otherwise(no))
}
