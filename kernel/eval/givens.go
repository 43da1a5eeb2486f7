package eval

import (
	"cmp"
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// assumes reports whether the run, from the position of c on, is one of the givens. A prefix
// counts if the givens surely go on from it. A run of theirs that fails may count too, so this is
// only of use where a failure is as bad as a false goal.
func (m *machine) assumes(givens []*ir.Term, c claim) Truth {
	if m.more(m.final()) == Unknown {
		return m.assumesPrefix(givens, c, noFailure)
	}
	return every(givens, func(g *ir.Term) Truth { return m.assumesOne(c.of(g), noFailure) })
}

// assumesOne judges one given on a whole run.
func (m *machine) assumesOne(c claim, checks expectation) Truth {
	sound := func() Truth {
		if checks >= someFailure {
			return False
		}
		return m.holds(c)
	}
	if !c.term.Has(ir.HasProgram) {
		return sound()
	}
	w := walk{machine: m, env: c.env, checks: checks, assumed: true, calls: m.survey(c.term).calls}
	result := w.accepts(formula{c.term, true}, c.at)
	switch {
	case result != Unknown, w.calls:
		return result
	case checks == noFailure:
		return sound()
	default:
		return max(Unknown, sound())
	}
}

// pending is the givens that the prefix has not already met for good.
func (m *machine) pending(givens []*ir.Term, c claim) []*ir.Term {
	return slices.DeleteFunc(slices.Clone(givens), func(g *ir.Term) bool {
		return !g.Has(ir.HasProgram) && m.holds(c.of(g)) == True
	})
}

// admits reports whether a given has not been broken by the end of a prefix.
func (m *machine) admits(c claim, checks expectation) Truth {
	if !c.term.Has(ir.HasProgram) && !c.term.Has(ir.HasTemporal) {
		return truth(m.holds(c) != False)
	}
	w := walk{machine: m, env: c.env, checks: checks, assumed: true, beyond: admitting, calls: m.survey(c.term).calls}
	return w.accepts(formula{c.term, true}, c.at)
}

// The most nodes that are visited beyond the end of a prefix, and the most ticks after the first of them.
const (
	continuationLimit = 2000
	continuationTicks = 200_000
)

// assumesPrefix follows all the givens at once, since they must agree on one continuation.
func (m *machine) assumesPrefix(givens []*ir.Term, c claim, checks expectation) Truth {
	joint := jointly(m.pending(givens, c))
	invent, invented, began := inventing(m.survey(joint).mentions), 0, 0
	w := walk{machine: m, env: c.env, checks: checks, assumed: true, calls: m.survey(joint).calls}
	w.beyond = func(w walk, n node) iter.Seq[edge] {
		if n.at == elsewhere {
			invented, began = invented+1, cmp.Or(began, m.ticks)
			if invented > continuationLimit || m.ticks-began > continuationTicks {
				m.doubt = true
				return deadEnd
			}
		}
		return invent(w, n)
	}
	return w.accepts(formula{joint, true}, c.at)
}
