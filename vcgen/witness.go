package vcgen

import (
	"maps"
	"slices"

	"github.com/parvc/parvc/ir"
)

// Witness proves the universals of the goal for arbitrary values. The parts of a conjunction are proved one
// by one, so they can share those: a goal of many clauses about two processes needs only two.
func (d *Denial) Witness() *Denial {
	if slices.ContainsFunc(ir.FreeVars(d.formulas...), func(v *ir.Var) bool { return slices.Contains(d.witnesses.all, v) }) {
		return d // they would no longer be arbitrary
	}
	goal, _ := opener{d.witnesses, d.isInhabited}.open(d.formulas[0], false, map[*ir.Type]int{})
	return d.with(slices.Replace(slices.Clone(d.formulas), 0, 1, ir.Not(goal)))
}

// isInhabited reports whether a type has a value wherever the sequent says anything.
func (d *Denial) isInhabited(t *ir.Type) bool {
	if step := d.Step(); step != nil && slices.ContainsFunc(step.Inputs, func(v *ir.Var) bool { return v.Type == t }) {
		return true
	}
	return d.of != nil && !ir.Plausible(ir.And(d.system.Axioms, ir.Not(ir.Inhabited(t))))
}

type witnesses struct {
	byKind map[witnessKind][]*ir.Var
	all    []*ir.Var
}

// A witnessKind is the type of a bound variable, and that of its witness. A witness of an empty type
// would make the whole sequent vacuous, so where that may be it has only the sort.
type witnessKind struct{ bound, own *ir.Type }

type opener struct {
	*witnesses
	isInhabited func(*ir.Type) bool
}

// open gives a formula that holds for all values of the witnesses only if t holds, or its negation. It
// leaves alone as many witnesses of each type as are taken, and tells how many are taken after it.
func (w opener) open(t *ir.Term, holds bool, taken map[*ir.Type]int) (*ir.Term, map[*ir.Type]int) {
	switch {
	case !t.Has(ir.HasQuantifier):
	case t.Op == ir.OpNot:
		return w.open(t.Args[0], !holds, taken)
	case t.Op == ir.OpAnd && holds, t.Op == ir.OpOr && !holds:
		most := maps.Clone(taken)
		parts := ir.Map(t.Args, func(part *ir.Term) *ir.Term {
			opened, after := w.open(part, holds, taken)
			for typ, n := range after {
				most[typ] = max(most[typ], n)
			}
			return opened
		})
		return ir.And(parts...), most
	case t.Op == ir.OpAnd, t.Op == ir.OpOr:
		parts := make([]*ir.Term, len(t.Args))
		for i, part := range t.Args {
			parts[i], taken = w.open(part, holds, taken)
		}
		return ir.Or(parts...), taken
	case t.Op == ir.OpForall && holds, t.Op == ir.OpExists && !holds:
		witness, after := w.next(t.Var, taken)
		body, after := w.open(ir.Substitute(t.Args[0], ir.Bindings{t.Var.Term(): witness}), holds, after)
		return ir.Implies(ir.Fits(witness, t.Var.Type), body), after
	}
	return ir.Eq(t, ir.Truth(holds)), taken
}

// next is the first witness for the type of v that is not taken.
func (w opener) next(v *ir.Var, taken map[*ir.Type]int) (*ir.Term, map[*ir.Type]int) {
	after := maps.Clone(taken)
	after[v.Type]++
	kind := witnessKind{v.Type, v.Type.Sort()}
	if v.Type.Scalar() && w.isInhabited(v.Type) {
		kind.own = v.Type
	}
	if w.byKind == nil {
		w.byKind = map[witnessKind][]*ir.Var{}
	}
	if after[v.Type] > len(w.byKind[kind]) {
		w.all = append(w.all, ir.NewVar(v.Name, kind.own, ir.Input))
		w.byKind[kind] = append(w.byKind[kind], w.all[len(w.all)-1])
	}
	return w.byKind[kind][taken[v.Type]].Term(), after
}
