package instantiate

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// extremes are the cells of a denial by which a process may be the first or the last, all at one variable for each type.
type extremes struct {
	vars  map[*ir.Type]*ir.Var
	flags []*ir.Term // that a cell has some value
	keys  []*ir.Term // numbers that are ordered between two processes
}

// withExtremes gives groundings of a denial in which there are first and last processes: one by the numbers
// that order them, and one on a ring by their indexes. It leaves out what does not apply.
func withExtremes(d *vcgen.Denial) []*grounding {
	const mostCells = 2
	e := &extremes{vars: map[*ir.Type]*ir.Var{}}
	ir.Walk(e.visit, d.Formulas()...)
	e.flags, e.keys = e.flags[:min(len(e.flags), mostCells)], e.keys[:min(len(e.keys), mostCells)]
	var all []*grounding
	if len(e.keys) > 0 {
		all = append(all, newGrounding(d.Assume(e.byKeys()), false))
	}
	if slices.ContainsFunc(small.NewTyping(d.System()).Sorts, func(s small.Sort) bool { return s.Class.Ordered && s.Class.Sized }) {
		all = append(all, newGrounding(d.Assume(e.byIndexes()), true))
	}
	return all
}

func (e *extremes) byKeys() []vcgen.Instance {
	var laws []vcgen.Instance
	for _, key := range e.keys {
		v := freeBound(key)[0]
		laws = append(laws, vcgen.Least(v, ir.True, key), vcgen.Least(v, ir.True, ir.Neg(key)))
		for _, flag := range e.flags {
			if key.Op == ir.OpSelect && ir.Mentions(flag, v) {
				laws = append(laws, vcgen.Least(v, flag, key), vcgen.Least(v, ir.Not(flag), key))
			}
		}
	}
	return laws
}

func (e *extremes) byIndexes() []vcgen.Instance {
	var laws []vcgen.Instance
	for _, flag := range e.flags {
		v := freeBound(flag)[0]
		laws = append(laws, vcgen.Least(v, flag, v.Term()), vcgen.Least(v, flag, ir.Neg(v.Term())), vcgen.Least(v, ir.Not(flag), v.Term()))
	}
	return laws
}

func (e *extremes) visit(t *ir.Term) bool {
	switch {
	case t.Op == ir.OpLe:
		parts := ir.AsLinear(t.Args[0]).Parts
		if len(parts) != 2 || t.Args[0].Type != ir.Int {
			break
		}
		if key := e.standard(parts[0].Term, parts[0].Term); key != nil && key == e.standard(parts[1].Term, parts[1].Term) {
			e.keys = vcgen.Unique(append(e.keys, key))
		}
	case t.Op == ir.OpEq && t.Args[1].Op == ir.OpLit:
		e.addFlag(e.standard(t, t.Args[0]))
	case t.Type == ir.Bool:
		e.addFlag(e.standard(t, t))
	}
	return t.Has(ir.HasBound)
}

func (e *extremes) addFlag(flag *ir.Term) {
	if flag != nil {
		e.flags = vcgen.Unique(append(e.flags, flag))
	}
}

// standard restates a term about one cell at the variable for its index's type. It is nil unless the cell reads
// an array variable or calls a function, at a bound variable of a finite range.
func (e *extremes) standard(t, cell *ir.Term) *ir.Term {
	isRead := cell.Op == ir.OpSelect && cell.Args[0].Op == ir.OpVar && cell.Args[0].Var.Role != ir.Bound
	if !isRead && (cell.Op != ir.OpCall || len(cell.Args) != 1) {
		return nil
	}
	index := cell.Args[len(cell.Args)-1]
	if index.Op != ir.OpVar || index.Var.Role != ir.Bound || index.Type != ir.Int || !index.Var.Type.Finite() {
		return nil
	}
	typ := index.Var.Type
	if e.vars[typ] == nil {
		e.vars[typ] = ir.NewVar("j", typ, ir.Bound)
	}
	return ir.Substitute(t, ir.Bindings{index: e.vars[typ].Term()})
}
