package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// A fact is a conjunct of an invariant, as the checker will read it. It holds for every value of
// the symbolic indexes in it.
type fact struct {
	*vcgen.Conjunct
	closed *ir.Term // with its quantifiers, once that is needed
}

func (a *Analysis) total(t *ir.Term) *ir.Term {
	if a.totals[t] == nil {
		a.totals[t] = vcgen.Total(t)
	}
	return a.totals[t]
}

// fact gives one formula the same fact each time.
func (a *Analysis) fact(formula *ir.Term) *fact {
	if a.facts[formula] == nil {
		a.facts[formula] = &fact{Conjunct: vcgen.NewConjunct(a.total(formula))}
	}
	return a.facts[formula]
}

// isNest reports whether t is a quantifier around another.
func isNest(t *ir.Term) bool {
	return (t.Op == ir.OpForall || t.Op == ir.OpExists) && t.Args[0].Has(ir.HasQuantifier)
}

func hasNest(t *ir.Term) bool {
	return t.Has(ir.HasQuantifier) && (isNest(t) || slices.ContainsFunc(t.Args, hasNest))
}

// A move is a step, with a simplifier for the states that it is taken from.
type move struct {
	*vcgen.Step
	enabled *ir.Rewriter
}

func newMove(step *vcgen.Step) *move { return &move{step, ir.Assuming(step.Enabled)} }

// after is the value that a term has once the move is made.
func (m *move) after(t *ir.Term) *ir.Term { return m.enabled.Apply(m.After(t)) }

// keeps says that a fact which holds before the move holds after it. A quantified one comes from
// after, so that it has the same witnesses as where its truth is read from a model.
func (m *move) keeps(f *fact) *ir.Term {
	if kept := m.Keeps(f.Conjunct); !kept.Has(ir.HasQuantifier) {
		return kept
	}
	return m.after(f.Term)
}

// close is the conjunction of some facts, each with a quantifier for its symbolic indexes.
func (a *Analysis) close(facts []*fact) *ir.Term {
	return ir.And(ir.Map(facts, func(f *fact) *ir.Term {
		if f.closed == nil {
			f.closed = f.Term
			for _, index := range a.allIndexes() {
				if ir.Mentions(f.closed, index) {
					f.closed = ir.Forall(index, f.closed)
				}
			}
		}
		return f.closed
	})...)
}

// entryOf is the way into the initial states, as a step from anywhere that changes nothing.
func entryOf(sys *system.System) *vcgen.Step {
	way := &system.System{Slots: sys.Slots, Transitions: []*system.Transition{{Guard: ir.True}}}
	entry := vcgen.NewTable(way).From(nil)[0]
	entry.Enabled = sys.Init
	return entry
}
