package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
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
	*lowerer
	steady func(*ir.Var) bool // whether the store knows what the slot will hold when it is read
	splits int
}

// steady reports whether a slot keeps its value between two tries of a thread.
func (l *lowerer) steady(t *thread, v *ir.Var) bool {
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
func (l *lowerer) settleAfter(t *thread, c stepCase) []stepCase {
	if c.mode != active {
		return []stepCase{c}
	}
	s := settler{lowerer: l, steady: func(v *ir.Var) bool {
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
			if written.values[u.Slot.Term()] == nil {
				k.slots = append(k.slots, u)
			}
		}
		return k
	})
}

// enter settles the start of a thread. The outcomes exclude each other and cover all states.
func (l *lowerer) enter(t *thread, steady func(*ir.Var) bool) {
	s := settler{lowerer: l, steady: steady}
	t.entry = s.settle(outcome{condition: anyway, rest: t.start})
}

func (s *settler) known(checks []check, terms ...*ir.Term) bool {
	for _, c := range checks {
		if c.kind == hint {
			return false
		}
		terms = append(terms, c.holds)
	}
	return !slices.ContainsFunc(ir.FreeVars(terms...), func(v *ir.Var) bool { return v.Role == ir.Slot && !s.steady(v) })
}

func (s *settler) settle(o outcome) []outcome {
	s.tick()
	switch n := o.rest.(type) {
	case *loop:
		if n.by != Star {
			return s.settle(o.to(n.unfolded))
		}
	case *fork:
		return s.settle(o.to(n.entry(s.lowerer)))
	case *chop:
		return s.sequence(o, n)
	case *block:
		return ir.Map(s.settle(o.to(n.body)), func(p outcome) outcome { return p.to(s.block(n.vars, p.rest)) })
	case *await:
		if s.known(n.checks, n.cond) {
			return s.provided(o, ir.And(allHold(n.checks), n.cond), func(p outcome) []outcome { return []outcome{p.by(Awt).to(s.done())} })
		}
	case *test:
		if s.known(n.checks, n.cond) {
			return s.provided(o, allHold(n.checks), func(p outcome) []outcome {
				return s.split(p.by(n.by), n.cond, s.onTo(n.then), s.onTo(n.otherwise))
			})
		}
	case *binding:
		if s.known(n.checks, updateValues(n.updates)...) {
			return s.provided(o, allHold(n.checks), func(p outcome) []outcome {
				inputs, rename := apart(n.inputs, p.inputs)
				p.inputs, p.store = slices.Concat(p.inputs, inputs), p.store.clone()
				p.store.setAll(mapUpdates(n.updates, rename))
				return s.settle(p.by(n.by).to(n.body))
			})
		}
	}
	return []outcome{o}
}

func (o outcome) to(rest node) outcome {
	o.rest = rest
	return o
}

func (o outcome) by(rule system.Rule) outcome {
	o.rules = union(o.rules, []system.Rule{rule})
	return o
}

func (s *settler) onTo(rest node) func(outcome) []outcome {
	return func(o outcome) []outcome { return s.settle(o.to(rest)) }
}

func (s *settler) sequence(o outcome, c *chop) []outcome {
	var outcomes []outcome
	for _, p := range s.settle(o.to(c.first)) {
		if isAction(p.rest, ir.Last) {
			outcomes = append(outcomes, s.settle(p.to(c.then))...)
		} else {
			outcomes = append(outcomes, p.to(s.chop(p.rest, c.then)))
		}
	}
	return outcomes
}

// provided goes on where cond holds, and stays elsewhere.
func (s *settler) provided(o outcome, cond *ir.Term, then func(outcome) []outcome) []outcome {
	return s.split(o, cond, then, func(p outcome) []outcome { return []outcome{p} })
}

func (s *settler) split(o outcome, cond *ir.Term, then, otherwise func(outcome) []outcome) []outcome {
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
