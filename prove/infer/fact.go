package infer

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// A fact is a conjunct of an invariant, as the checker will read it. It holds for every value of
// the symbolic indexes in it.
type fact struct {
	term   *ir.Term
	closed *ir.Term // with its quantifiers, once that is needed

	// parts has a key for each variable. For a long sum that is compared with a number, the value
	// is the parts that mention it.
	parts map[*ir.Var][]ir.Part
	sum   bool
}

func (a *Analysis) total(t *ir.Term) *ir.Term {
	if a.totals[t] == nil {
		a.totals[t] = vcgen.Total(t)
	}
	return a.totals[t]
}

// fact gives one formula the same fact each time.
func (a *Analysis) fact(formula *ir.Term) *fact {
	const long = 12
	if f := a.facts[formula]; f != nil {
		return f
	}
	f := &fact{term: a.total(formula), parts: map[*ir.Var][]ir.Part{}}
	a.facts[formula] = f
	for _, v := range ir.FreeVars(f.term) {
		f.parts[v] = nil
	}
	if atom, _ := ir.Atom(f.term); isComparison(atom) && atom.Args[0].Op == ir.OpAdd && len(atom.Args[0].Args) >= long {
		f.sum = true
		for _, part := range ir.AsLinear(atom.Args[0]).Parts {
			for _, v := range ir.FreeVars(part.Term) {
				f.parts[v] = append(f.parts[v], part)
			}
		}
	}
	return f
}

// A move is a step, with a simplifier for the states that it is taken from.
type move struct {
	*vcgen.Step
	enabled *ir.Rewriter
}

func newMove(step *vcgen.Step) *move { return &move{step, ir.Assuming(step.Enabled)} }

// after is the value that a term has once the move is made.
func (m *move) after(t *ir.Term) *ir.Term { return m.enabled.Apply(m.After(t)) }

func (m *move) touches(f *fact) bool {
	for _, u := range m.Updates {
		if _, mentioned := f.parts[u.Slot]; mentioned {
			return true
		}
	}
	return false
}

// keeps says that a fact which holds before the move holds after it. Of a long sum it looks only
// at the parts that change.
func (m *move) keeps(f *fact) *ir.Term {
	if !m.touches(f) {
		return ir.True
	}
	if !f.sum {
		return m.after(f.term)
	}
	atom, positive := ir.Atom(f.term)
	zero := small(atom.Args[0].Type, 0)
	change, counted := zero, map[*ir.Term]bool{}
	for _, u := range m.Updates {
		for _, p := range f.parts[u.Slot] {
			if !counted[p.Term] {
				counted[p.Term] = true
				change = ir.Add(change, ir.Scale(p.Factor, ir.Sub(m.after(p.Term), m.enabled.Apply(p.Term))))
			}
		}
	}
	switch {
	case change == zero:
		return ir.True
	case atom.Op == ir.OpEq && positive:
		return ir.Eq(change, zero)
	case atom.Op != ir.OpEq && change.Op == ir.OpLit && positive == (change.Num.Sign() < 0):
		return ir.True
	}
	return m.after(f.term)
}

// close is the conjunction of some facts, each with a quantifier for its symbolic indexes.
func (a *Analysis) close(facts []*fact) *ir.Term {
	return ir.And(ir.Map(facts, func(f *fact) *ir.Term {
		if f.closed == nil {
			f.closed = f.term
			for _, index := range a.indexes {
				if ir.Mentions(f.closed, index) {
					f.closed = ir.Forall(index, f.closed)
				}
			}
		}
		return f.closed
	})...)
}
