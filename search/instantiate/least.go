package instantiate

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// withExtremes adds to a denial that there is a first and a last index at which a cell has some value, a first
// at which it has not, and one at which a function is least or greatest. It gives nil if no order matters.
func (g *grounding) withExtremes(d *vcgen.Denial) *vcgen.Denial {
	const mostCells = 2
	isRing := slices.ContainsFunc(small.NewTyping(d.System()).Sorts, func(s small.Sort) bool { return s.Class.Ordered && s.Class.Sized })
	var flags, keys []*ir.Term
	j := map[*ir.Type]*ir.Var{}
	ir.Walk(func(t *ir.Term) bool {
		index := onlyIndex(t)
		if t.Op == ir.OpEq && t.Args[1].Op == ir.OpLit {
			index = onlyIndex(t.Args[0])
		}
		if index == nil {
			return t.Has(ir.HasBound)
		}
		if j[index.Type] == nil {
			j[index.Type] = ir.NewVar("j", index.Type, ir.Bound)
		}
		cell := ir.Substitute(t, ir.Bindings{index.Term(): j[index.Type].Term()})
		switch {
		case t.Type == ir.Bool && isRing:
			flags = vcgen.Unique(append(flags, cell))
		case t.Op == ir.OpCall && t.Type == ir.Int && g.typing.ClassOf(t).Ordered:
			keys = vcgen.Unique(append(keys, cell))
		}
		return false
	}, d.Formulas()...)
	var laws []vcgen.Instance
	for _, flag := range flags[:min(len(flags), mostCells)] {
		v := freeBound(flag)[0]
		laws = append(laws, vcgen.Least(v, flag, v.Term()), vcgen.Least(v, flag, ir.Neg(v.Term())), vcgen.Least(v, ir.Not(flag), v.Term()))
	}
	for _, key := range keys[:min(len(keys), mostCells)] {
		v := freeBound(key)[0]
		laws = append(laws, vcgen.Least(v, ir.True, key), vcgen.Least(v, ir.True, ir.Neg(key)))
	}
	if len(laws) == 0 && !isRing {
		return nil
	}
	return d.Assume(laws)
}

// onlyIndex is the bound variable, of a finite range, at which a term reads an array variable or calls a function, or nil.
func onlyIndex(t *ir.Term) *ir.Var {
	isCell := t.Op == ir.OpSelect && t.Args[0].Op == ir.OpVar && t.Args[0].Var.Role != ir.Bound
	if !isCell && (t.Op != ir.OpCall || len(t.Args) != 1) {
		return nil
	}
	index := t.Args[len(t.Args)-1]
	if index.Op != ir.OpVar || index.Var.Role != ir.Bound || index.Type != ir.Int || !index.Var.Type.Finite() {
		return nil
	}
	return index.Var
}
