package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/system"
)

// A normal form says what a formula may do now: end, make one of some steps, or fail a check.
type normal struct {
	ends  condition
	cases []stepCase
	fails []failure

	endsBy []system.Rule // the rules by which it ends, outermost first
}

// A condition holds in a state if its guard does for some values of its inputs.
type condition struct {
	inputs []*ir.Var
	guard  *ir.Term
}

var (
	never  = condition{guard: ir.False}
	anyway = condition{guard: ir.True}
)

// A failure is a state in which a check does not hold.
type failure struct {
	condition
	check  check
	thread *thread
}

// A mode says what kind of step a case is.
type mode uint8

const (
	either  mode = iota // the guard may mention `blocked`
	active              //
	blocked             //
	silent              // no step of the run: the state stays as it is, and the remainder goes on in it
	held                // silent, and inside an `atomic`, so no other branch may start anything
	exiting             // no step of the system either: an exit on its way to its catch
)

func (m mode) isSilent() bool { return m >= silent }

// A stepCase is one way to make a step, and what remains after it. Its terms may hold x' and x″.
type stepCase struct {
	condition
	mode mode
	exit ir.ExitKind // in mode exiting

	draining bool // in mode blocked: it waits for queued writes
	arrives  bool // in mode silent: it brings its branch to a place, where that may stay while others move

	// A framed step gives the visible slots in writes their values and changes no other; no x' is
	// then left in its terms. Any other step may change every visible slot as its guard allows.
	framed bool
	writes []system.Update
	slots  []system.Update // the next values of slots that are not visible from here

	pending  []system.Pending // in order of mark
	rest     node
	occupies []occupancy

	rules  []system.Rule // outermost first
	span   source.Span
	thread *thread // the innermost branch that moves

	accounts []system.Account
	assigns  []system.Update // of the statement, as it is written
}

func (c stepCase) changesNothing() bool { return c.framed && len(c.writes) == 0 }

// terms lists every term of the case.
func (c stepCase) terms() []*ir.Term {
	whens := ir.Map(c.pending, func(p system.Pending) *ir.Term { return p.When })
	return slices.Concat([]*ir.Term{c.guard}, updateValues(c.writes), updateValues(c.slots), whens)
}

// rewritten is the case with f applied to each of its terms.
func (c stepCase) rewritten(f func(*ir.Term) *ir.Term) stepCase {
	c.guard = f(c.guard)
	if c.guard == ir.False {
		return c
	}
	c.writes, c.slots = mapUpdates(c.writes, f), mapUpdates(c.slots, f)
	var pending []system.Pending
	for _, p := range c.pending {
		p.When = f(p.When)
		if p.When != ir.False {
			pending = append(pending, p)
		}
	}
	c.pending = pending
	if len(c.accounts) > 0 {
		c.accounts = ir.Map(c.accounts, func(a system.Account) system.Account { return a.Rewritten(f) })
	}
	return c
}

// by notes that some rules had a part in the case.
func (c stepCase) by(rules ...system.Rule) stepCase {
	c.rules = outside(rules, c.rules)
	return c
}

// outside puts rules in front of those that were applied within them, and names each once.
func outside(outer, inner []system.Rule) []system.Rule {
	if len(outer) == 0 || len(outer) == 1 && len(inner) > 0 && inner[0] == outer[0] {
		return inner
	}
	return union(outer, inner)
}

// as settles whether a case of mode either is blocked.
func (c stepCase) as(m mode) stepCase {
	c.mode = m
	r := ir.Rewriter{Only: ir.HasStepFact, Replace: func(t *ir.Term) *ir.Term {
		if t == ir.Blocked {
			return ir.Truth(m == blocked)
		}
		return nil
	}}
	return c.rewritten(r.Apply)
}

// decided splits each case of mode either into an active and a blocked one.
func decided(cases []stepCase) []stepCase {
	var split normal
	for _, c := range cases {
		if c.mode == either {
			split.add(c.as(active), c.as(blocked))
		} else {
			split.add(c)
		}
	}
	return split.cases
}

// add keeps the cases that can happen.
func (n *normal) add(cases ...stepCase) {
	for _, c := range cases {
		if c.guard != ir.False && !isVoid(c.rest) {
			n.cases = append(n.cases, c)
		}
	}
}

func (n *normal) fail(failures ...failure) {
	for _, f := range failures {
		if f.guard != ir.False {
			n.fails = append(n.fails, f)
		}
	}
}

// mapped is the form with f applied to each case.
func (n normal) mapped(f func(stepCase) stepCase) normal {
	result := normal{ends: n.ends, endsBy: n.endsBy, fails: n.fails, cases: make([]stepCase, 0, len(n.cases))}
	for _, c := range n.cases {
		result.add(f(c))
	}
	return result
}

func (n normal) by(rules ...system.Rule) normal {
	n.endsBy = outside(rules, n.endsBy)
	return n.mapped(func(c stepCase) stepCase { return c.by(rules...) })
}

// unmarked is the form with nothing pending in its first step. What it puts off is still in its
// remainders, and is marked from the next step on.
func (n normal) unmarked() normal {
	return n.mapped(func(c stepCase) stepCase {
		c.pending = nil
		return c
	})
}

// rewritten is the form with f applied to each of its terms.
func (n normal) rewritten(f func(*ir.Term) *ir.Term) normal {
	result := normal{ends: condition{n.ends.inputs, f(n.ends.guard)}, endsBy: n.endsBy}
	for _, c := range n.cases {
		result.add(c.rewritten(f))
	}
	for _, x := range n.fails {
		x.guard = f(x.guard)
		result.fail(x)
	}
	return result
}

// when restricts the form to the states that meet a condition.
func (n normal) when(c condition) normal {
	switch {
	case c.guard == ir.False:
		return normal{ends: never}
	case c.guard == ir.True && len(c.inputs) == 0:
		return n
	}
	result := normal{ends: c.and(n.ends), endsBy: n.endsBy}
	for _, k := range n.cases {
		k.condition = c.and(k.condition)
		result.add(k)
	}
	for _, x := range n.fails {
		x.condition = c.and(x.condition)
		result.fail(x)
	}
	return result
}

// or is the form that may do what either of two does.
func (n normal) or(m normal) normal {
	both := normal{ends: never, cases: slices.Concat(n.cases, m.cases), fails: slices.Concat(n.fails, m.fails)}
	both.mayEndAs(n)
	both.mayEndAs(m)
	return both
}

// mayEndAs lets the form end wherever another can.
func (n *normal) mayEndAs(m normal) {
	if m.ends.guard != ir.False {
		n.ends, n.endsBy = n.ends.or(m.ends), outside(n.endsBy, m.endsBy)
	}
}

// checked is the form behind some checks, which are made in order.
func checked(checks []check, n normal) normal {
	if len(checks) == 0 {
		return n
	}
	failing, passed := normal{ends: never}, ir.True
	for _, c := range checks {
		failing.fail(failure{condition: condition{guard: ir.And(passed, ir.Not(c.holds))}, check: c})
		if c.kind != hint {
			passed = ir.And(passed, c.holds)
		}
	}
	return failing.or(n.when(condition{guard: passed}))
}
