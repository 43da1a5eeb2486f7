package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// Under `always`, `until` or `unless`, a formula is started anew in each state, and its instances
// overlap in time. For the operators of LTL that does no harm, since equal remainders are one. A
// compound formula (a chop, a star, a program, a binder or a negation) needs more:
//
//   - If it has obligations, some instance may be putting one off at every moment though each meets
//     them all. The instances then count their own marks; see breakpoint.go.
//   - If it has slots with few values, and no check, those are folded into its remainders.
//   - Other slots hold the data of one instance. One that would start beside it is left out, which
//     is weaker than the formula. If they can fail a check, the older one may be left out instead,
//     so that each can be followed to its failure.

// A spawn is the outermost operator that starts formulas again and again.
type spawn struct {
	needed bool // some instance below it has marks or slots
	mark   int
}

func (l *logic) spawning(s scope, translate func(again scope) node) node {
	s.stepwise = true
	if s.spawner != nil {
		return translate(s)
	}
	s.spawner = &spawn{}
	n := translate(s)
	if !s.spawner.needed {
		return n
	}
	s.spawner.mark = l.mark("each instance of " + describe(n) + " meets its obligations")
	return l.instanceSet(s.spawner, n)
}

// compound translates a formula whose instances must be told apart.
func (l *logic) compound(s scope, translate func(scope) node) node {
	spawner, marks, stateful, isOwn := s.spawner, len(l.sys.Marks), l.stateful, l.since()
	s.spawner = nil
	n := translate(s)
	if spawner != nil && l.stateful > stateful && !canFail(n) {
		if folded := l.folded(s, translate); folded != nil {
			n, l.stateful = folded, stateful
		}
	}
	switch {
	case spawner == nil:
		return n
	case l.stateful > stateful:
		spawner.needed = true
		return &statefulInstance{l.around(n), &instanceData{isOwn, s.negated, canRefute(n), s.span}, n, true}
	case len(l.sys.Marks) > marks:
		spawner.needed = true
		return l.degeneralised(n, allServed)
	default:
		return n
	}
}

// An instanceData is the slots of a compound formula, which one instance at a time can occupy.
type instanceData struct {
	covers  func(*ir.Var) bool
	negated bool
	canFail bool
	span    source.Span
}

// An occupancy says what a step does with an instance that needs such slots.
type occupancy struct {
	data *instanceData
	kind occupancyKind
	rest node
}

type occupancyKind uint8

const (
	runningGoesOn  occupancyKind = iota // a running instance goes on
	newGoesOn                           // a new one starts, and goes on after this step
	newLeftOut                          // a new one is left out, which is allowed only beside a running one
	runningLeftOut                      // a running one is left out, which is allowed only beside a new one
)

// A statefulInstance is an instance of a formula with slots.
type statefulInstance struct {
	header
	data  *instanceData
	body  node
	fresh bool
}

func (n *statefulInstance) rule(l *logic) normal {
	form, kind := l.stepwise(n.body), runningGoesOn
	if n.fresh {
		form, kind = form.unmarked(), newGoesOn
	}
	form = form.mapped(func(c stepCase) stepCase {
		if a, ok := c.rest.(*action); ok && !slices.ContainsFunc(ir.FreeVars(a.term), n.data.covers) {
			c.slots = slices.DeleteFunc(slices.Clone(c.slots), func(u system.Update) bool { return n.data.covers(u.Slot) })
			c.pending = nil
			return c.solved(stepTraits)
		}
		body := c.rest
		c.rest = l.share(nodeKey{kind: kindInstance, first: body, data: n.data}, func() node {
			return &statefulInstance{l.around(body), n.data, body, false}
		})
		c.occupies = append(slices.Clip(c.occupies), occupancy{n.data, kind, c.rest})
		return c
	})
	if n.fresh || n.data.canFail {
		leftOut := map[occupancyKind]occupancyKind{newGoesOn: newLeftOut, runningGoesOn: runningLeftOut}[kind]
		form.add(stepCase{condition: anyway, rest: l.action(ir.True), occupies: []occupancy{{data: n.data, kind: leftOut}}})
	}
	return form
}

func (n *statefulInstance) print(p *printer) { p.node(n.body) }

// An instanceSet is a spawning operator and all the instances that it has started.
type instanceSet struct {
	header
	spawn *spawn
	body  node
}

func (l *logic) instanceSet(s *spawn, body node) node {
	if _, over := body.(*action); over {
		return body
	}
	return l.share(nodeKey{kind: kindInstanceSet, number: s.mark, first: body}, func() node {
		return &instanceSet{l.around(body), s, body}
	})
}

func (o *instanceSet) rule(l *logic) normal {
	return l.normal(o.body).mapped(func(c stepCase) stepCase {
		c = l.breakpoint(l.withoutSharedData(c), o.spawn.mark)
		c.rest = l.instanceSet(o.spawn, c.rest)
		return c
	})
}

func (o *instanceSet) print(p *printer) { p.node(o.body) }

// withoutSharedData removes a step in which two instances need the same slots. Two that start together are
// the same formula in the same state, so they lose nothing by making the same choices.
func (l *logic) withoutSharedData(c stepCase) stepCase {
	all := c.occupies
	c.occupies = nil
	if len(all) == 0 {
		return c
	}
	for _, x := range all {
		occupied := slices.ContainsFunc(all, func(y occupancy) bool { return y.data == x.data && y.kind == runningGoesOn })
		clashes := slices.ContainsFunc(all, func(y occupancy) bool { return y.data == x.data && y.kind == newGoesOn && y.rest != x.rest })
		replaced := slices.ContainsFunc(all, func(y occupancy) bool { return y.data == x.data && y.kind == newGoesOn })
		if x.kind == newLeftOut && !occupied || x.kind == runningLeftOut && !replaced || x.kind == newGoesOn && (occupied || clashes) {
			c.guard = ir.False
			return c
		}
	}
	for _, x := range all {
		if x.kind >= newLeftOut {
			l.weaken(x.data.negated, x.data.span, "a formula with data of its own is started while an earlier instance still runs")
		}
	}
	var once store
	for _, u := range c.slots {
		if earlier := once.values[u.Slot.Term()]; earlier != nil {
			c.guard = ir.And(c.guard, ir.Eq(earlier, u.Value))
		}
		once.set(u.Slot, u.Value)
	}
	c.slots = ir.Map(once.order, func(v *ir.Var) system.Update { return system.Update{Slot: v, Value: once.get(v)} })
	return c.solved(stepTraits)
}
