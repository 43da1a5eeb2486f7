package vcgen

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// longSum is the length from which a sum is worth looking at part by part.
const longSum = 12

// A Conjunct is a formula, indexed so that a step need look only at what it changes.
type Conjunct struct {
	Term *ir.Term

	// parts has a key for each variable. For a long sum that is compared with a number, the value
	// is the parts that mention it.
	parts map[*ir.Var][]ir.Part
	sum   bool
}

// NewConjunct indexes a formula.
func NewConjunct(t *ir.Term) *Conjunct {
	c := &Conjunct{Term: t, parts: map[*ir.Var][]ir.Part{}}
	for _, v := range ir.FreeVars(t) {
		c.parts[v] = nil
	}
	atom, _ := ir.Atom(t)
	c.sum = (atom.Op == ir.OpEq || atom.Op == ir.OpLe) && atom.Args[1].Op == ir.OpLit && atom.Args[0].Op == ir.OpAdd && len(atom.Args[0].Args) >= longSum
	if c.sum {
		for _, part := range ir.AsLinear(atom.Args[0]).Parts {
			for _, v := range ir.FreeVars(part.Term) {
				c.parts[v] = append(c.parts[v], part)
			}
		}
	}
	return c
}

// Keeps says that a conjunct which holds before the step holds after it, for the states in which the
// step is enabled.
func (s *Step) Keeps(c *Conjunct) *ir.Term {
	if !slices.ContainsFunc(s.Updates, func(u system.Update) bool { _, ok := c.parts[u.Slot]; return ok }) {
		return ir.True
	}
	if c.Term.Op == ir.OpForall { // simplifying under a binder is dear, and the solver has the guard anyway
		return s.After(c.Term)
	}
	if s.enabled == nil {
		s.enabled = ir.Assuming(s.Enabled)
	}
	if !c.sum {
		return s.enabled.Apply(s.After(c.Term))
	}
	atom, positive := ir.Atom(c.Term)
	zero := atom.Args[0].Type.Default()
	change, counted := zero, map[*ir.Term]bool{}
	for _, u := range s.Updates {
		for _, p := range c.parts[u.Slot] {
			if !counted[p.Term] {
				counted[p.Term] = true
				change = ir.Add(change, ir.Scale(p.Factor, s.enabled.Apply(ir.Sub(s.After(p.Term), s.Before(p.Term)))))
			}
		}
	}
	switch {
	case change == zero:
		return ir.True
	case atom.Op == ir.OpEq && positive:
		return ir.Eq(change, zero)
	case atom.Op == ir.OpLe && change.Op == ir.OpLit && positive == (change.Num.Sign() < 0):
		return ir.True
	}
	return s.enabled.Apply(s.After(c.Term))
}
