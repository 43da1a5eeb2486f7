package explore

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Narrow calls. A history that is not linearizable stays so if a call begins later or returns sooner, if
// a call that never returns is left out, and if it returns after all. Call a step private if it
// commutes with all that other threads do, the monitor aside. A counterexample can put off a private step that enters
// a call until just before its thread's next step. It can take any other private step at once, so that
// calls also return early. So the search keeps a counterexample if it lets no other thread move while one
// stands just inside a call, or before private steps alone. No cycle consists of such locations.

// A narrowing has, for each transition, the location from which it is to be taken at once, or 0.
type narrowing struct{ urgent []int }

// several stands for more than one such location.
const several = -1

// A location is a value of a thread's counter.
type location struct {
	counter *ir.Var
	value   *ir.Term
}

func (l location) fixed(t *ir.Term) *ir.Term {
	return ir.Substitute(t, ir.Bindings{l.counter.Term(): l.value})
}

// tests reports whether a transition can be taken only here.
func (l location) tests(t *system.Transition) bool {
	return slices.ContainsFunc(ir.Conjuncts(t.Guard), func(c *ir.Term) bool {
		v, value := system.Test(c)
		return v == l.counter && value == l.value
	})
}

// after is the counter after a transition.
func (l location) after(t *system.Transition) *ir.Term {
	if i := slices.IndexFunc(t.Updates, func(u system.Update) bool { return u.Slot == l.counter }); i >= 0 {
		return t.Updates[i].Value
	}
	return l.counter.Term()
}

// A narrower finds the urgent locations.
type narrower struct {
	*system.System
	live  []*system.Transition
	reads map[*system.Transition]*system.Support // with what it tells the monitor, but not the set that it updates
}

// newNarrowing is nil if the reduction does not apply.
func (p *Program) newNarrowing() *narrowing {
	if p.monitor == nil || !p.monitor.Narrows || p.Cycles {
		return nil
	}
	n := narrower{System: p.system, reads: map[*system.Transition]*system.Support{}}
	for _, t := range n.Transitions {
		if t.Guard != ir.False {
			n.live, n.reads[t] = append(n.live, t), system.SupportOf(append(ir.Map(n.updates(t), func(u system.Update) *ir.Term { return u.Value }), observed(t)...)...)
		}
	}
	if !n.onlyWatches() {
		return nil
	}
	found, numbered := &narrowing{urgent: make([]int, len(p.transitions))}, 0
	for _, thread := range n.Threads {
		var urgent []*ir.Term
		for i := 0; thread.Counter != nil && i < len(thread.Locations) && !p.Stopped(); i++ {
			if here := (location{thread.Counter, ir.Number(int64(i))}); n.isJustInside(here) || n.isPrivate(here, urgent) {
				numbered, urgent = numbered+1, append(urgent, here.value)
				found.mark(p, here, numbered)
			}
		}
	}
	return found
}

func (n *narrowing) mark(p *Program, here location, number int) {
	for _, t := range p.transitions {
		if here.tests(t.source) && n.urgent[t.ID] != 0 {
			n.urgent[t.ID] = several
		} else if here.tests(t.source) {
			n.urgent[t.ID] = number
		}
	}
}

func (n *narrower) updates(t *system.Transition) []system.Update {
	return slices.DeleteFunc(slices.Clone(t.Updates), func(u system.Update) bool { return u.Slot == n.Monitor.Slot })
}

// observed is the guard of a transition, and all that it tells the monitor.
func observed(t *system.Transition) []*ir.Term {
	if t.Call == nil {
		return []*ir.Term{t.Guard}
	}
	return slices.Concat([]*ir.Term{t.Guard}, t.Call.Values, t.Call.Member)
}

// onlyWatches reports whether the monitor holds no step back, and an empty set is a counterexample wherever it comes.
func (n *narrower) onlyWatches() bool {
	broken := ir.Eq(n.Monitor.Slot.Term(), ir.Number(0))
	alive := ir.Bindings{broken: ir.False}.Rewriter()
	return slices.ContainsFunc(n.live, func(t *system.Transition) bool { return t.Kind.Final() && t.Guard == broken }) &&
		!slices.ContainsFunc(n.live, func(t *system.Transition) bool {
			return n.reads[t].Has(n.Monitor.Slot) && (!t.Kind.Final() || alive.Apply(t.Guard) != ir.False)
		})
}

func hasPhase(t *system.Transition, phase ir.Phase) bool {
	return t.Call != nil && t.Call.Phase == phase && !t.Kind.Final()
}

// isJustInside reports whether only entering steps that can be put off lead to a location, and each step from there leads away.
func (n *narrower) isJustInside(here location) bool {
	entered := false
	for _, t := range n.live {
		switch after := here.after(t); {
		case t.Kind.Final():
		case here.tests(t):
			if ir.Eq(here.fixed(after), here.value) != ir.False {
				return false
			}
		case !n.leadsTo(t, here):
		case hasPhase(t, ir.Entering) && after == here.value && n.commutes(t, here):
			entered = true
		default:
			return false
		}
	}
	return entered && !ir.Plausible(ir.And(n.Init, ir.Eq(here.counter.Term(), here.value)))
}

// leadsTo reports false only if a transition cannot bring a thread to a location from elsewhere.
func (n *narrower) leadsTo(t *system.Transition, here location) bool {
	var may func(value *ir.Term) bool
	may = func(value *ir.Term) bool {
		if value.Op == ir.OpIte {
			return may(value.Args[1]) || may(value.Args[2])
		}
		return value == here.value || value.Op != ir.OpLit && value != here.counter.Term()
	}
	return may(here.after(t))
}

// isPrivate reports whether each step from a location is private, enters no call, and leads to none of some
// others. A check that fails there must not depend on other threads either.
func (n *narrower) isPrivate(here location, others []*ir.Term) bool {
	from := slices.DeleteFunc(slices.Clone(n.live), func(t *system.Transition) bool { return !here.tests(t) })
	return len(from) > 0 && !slices.ContainsFunc(from, func(t *system.Transition) bool {
		if t.Kind.Final() {
			return n.isDisturbed(t, here)
		}
		return hasPhase(t, ir.Entering) || slices.Contains(others, here.after(t)) || !n.commutes(t, here)
	})
}

// isDisturbed reports whether something else can write what a transition reads, while its thread waits at a location.
func (n *narrower) isDisturbed(step *system.Transition, waiting location) bool {
	return slices.ContainsFunc(n.live, func(t *system.Transition) bool {
		writes := func(u system.Update) bool {
			return n.reads[step].Has(u.Slot) && waiting.fixed(u.Value) != waiting.fixed(u.Slot.Term())
		}
		return slices.ContainsFunc(t.Updates, writes) && !waiting.tests(t) && waiting.fixed(t.Guard) != ir.False
	})
}

// commutes reports whether a step of a thread commutes with each transition that can be taken while the
// thread waits at a location, and does not test for that.
func (n *narrower) commutes(step *system.Transition, waiting location) bool {
	counter := waiting.counter
	from, to := location{counter, nil}, location{counter, waiting.after(step)}
	for _, c := range ir.Conjuncts(step.Guard) {
		if v, value := system.Test(c); v == counter {
			from.value = value
		}
	}
	if from.value == nil || to.value.Op != ir.OpLit || from == to {
		return false
	}
	written := ir.Map(n.updates(step), func(u system.Update) *ir.Var { return u.Slot })
	return !slices.ContainsFunc(n.live, func(t *system.Transition) bool {
		interferes := func(u system.Update) bool { return n.reads[step].Has(u.Slot) || slices.Contains(written, u.Slot) }
		if !slices.ContainsFunc(written, n.reads[t].Has) && !slices.ContainsFunc(n.updates(t), interferes) {
			return false
		}
		return !waiting.tests(t) && waiting.fixed(t.Guard) != ir.False && !n.ignores(t, from, to, written, interferes)
	})
}

// ignores reports whether a transition does the same at two locations of a thread, and keeps the thread
// where it is. There it must read nothing that is written, and make no update that interferes.
func (n *narrower) ignores(t *system.Transition, from, to location, written []*ir.Var, interferes func(system.Update) bool) bool {
	terms := observed(t)
	for _, u := range n.updates(t) {
		switch {
		case u.Slot == from.counter:
			if from.fixed(u.Value) != from.value || to.fixed(u.Value) != to.value {
				return false
			}
		case from.fixed(u.Value) == u.Slot.Term() && to.fixed(u.Value) == u.Slot.Term():
		case interferes(u):
			return false
		default:
			terms = append(terms, u.Value)
		}
	}
	return slices.Equal(ir.Map(terms, from.fixed), ir.Map(terms, to.fixed)) &&
		!slices.ContainsFunc(written, system.SupportOf(ir.Map(terms, from.fixed)...).Has)
}

// keep leaves, of the open transitions, the final ones and those from one urgent location, if any of those is enabled.
func (n *narrowing) keep(m *Machine, open []*Transition, seed uint64) []*Transition {
	i := slices.IndexFunc(open, func(t *Transition) bool { return n.urgent[t.ID] > 0 && m.Enabled(t, seed) })
	if i < 0 {
		return open
	}
	chosen := n.urgent[open[i].ID]
	return slices.DeleteFunc(open, func(t *Transition) bool { return !t.Final && n.urgent[t.ID] != chosen && n.urgent[t.ID] != several })
}
