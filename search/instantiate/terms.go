package instantiate

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// A grounding has the terms at which a denial may be instantiated so far. Its own variables and indexes have
// depth 1. A cell is one deeper than its index, and a witness one deeper than the instance that named it.
type grounding struct {
	denial  *vcgen.Denial
	typing  *small.Typing
	terms   []*ir.Term // by depth
	depths  map[*ir.Term]int
	walked  map[*ir.Term]bool
	reach   int  // the greatest depth in use
	onRings bool // also use the ends of each range, and the index before each witness

	tallied map[string]bool         // the laws of counts that a model has asked for
	tried   map[string]bool         // those that were added if they name no witness
	bounds  map[*ir.Term][]*ir.Term // by quantifier
	shifts  map[*ir.Term][]*ir.Term // likewise
}

func newGrounding(d *vcgen.Denial, onRings bool) *grounding {
	d = d.Witness()
	g := &grounding{
		denial: d, typing: small.TypingOf(d.Formulas()), depths: map[*ir.Term]int{}, walked: map[*ir.Term]bool{}, reach: 1, onRings: onRings,
		tallied: map[string]bool{}, tried: map[string]bool{}, bounds: map[*ir.Term][]*ir.Term{}, shifts: map[*ir.Term][]*ir.Term{},
	}
	bare, _ := d.Ground(none)
	g.gather(bare)
	return g
}

func isUniversal(t *ir.Term, holds bool) bool {
	return t.Op == ir.OpForall && holds || t.Op == ir.OpExists && !holds
}

// termsFor lists the terms that the variable of a binder could be. A type is never left without one.
func (g *grounding) termsFor(binder *ir.Term) []*ir.Term {
	t := binder.Var.Type
	terms := slices.DeleteFunc(slices.Clone(g.terms), func(term *ir.Term) bool {
		isEnd := term.Op == ir.OpLit || term == t.Lo || term == t.Hi
		return g.depths[term] > g.reach || term.Type != t.Sort() || t.Scalar() && !isEnd && g.typing.ClassOf(term) != g.typing.ClassOfBound(binder)
	})
	if len(terms) == 0 || g.depths[terms[0]] > 1 {
		return slices.Insert(terms, 0, ir.Simplify(t.Default()))
	}
	return terms
}

// gather adds the closed terms of a result and of its universals: inputs and witnesses, then indexes, then other variables and cells.
func (g *grounding) gather(result *vcgen.Denial, universals ...*ir.Term) {
	formulas := slices.Concat(result.Formulas(), g.denial.Formulas(), universals)
	g.typing.Read(formulas)
	var inputs, ends, indexes, others, cells []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if g.walked[t] {
			return false
		}
		g.walked[t] = true
		switch {
		case t.Op == ir.OpVar && t.Var.Role == ir.Input:
			inputs = append(append(inputs, t), g.neighbours(t)...)
		case t.Op == ir.OpVar && t.Var.Role != ir.Bound:
			others = append(append(others, t), g.neighbours(t)...)
		case t.Op == ir.OpSelect || t.Op == ir.OpCall || t.Op == ir.OpField:
			cells = append(cells, t)
		case g.onRings && t.Binds() && t.Var.Type.Lo != nil && t.Var.Type.Hi != nil:
			ends = append(ends, t.Var.Type.Lo, t.Var.Type.Hi)
		}
		indexes = append(indexes, indexesOf(t)...)
		return t.Has(ir.HasOperator)
	}, formulas...)
	isFirst := len(g.depths) == 0
	for _, t := range slices.Concat(inputs, ends, indexes, others) {
		g.admit(t, isFirst)
	}
	for _, t := range cells {
		g.admit(t, false)
	}
	slices.SortStableFunc(g.terms, func(a, b *ir.Term) int { return g.depths[a] - g.depths[b] })
}

func (g *grounding) admit(t *ir.Term, isOwn bool) {
	if g.depths[t] > 0 || t.Type == ir.Bool || t.Type.Kind == ir.KindArray || !isClosed(t) {
		return
	}
	depth, isNeighbour := 1, g.onRings && t.Type == ir.Int && ir.Add(t, ir.Number(1)).Op == ir.OpVar
	if !isOwn {
		depth = g.depth(t)
	}
	if !isOwn && t.Op == ir.OpAdd && !isNeighbour { // or else each shifted term would be shifted again
		depth++
	}
	g.terms, g.depths[t] = append(g.terms, t), depth
}

func (g *grounding) depth(t *ir.Term) int {
	if known := g.depths[t]; known > 0 {
		return known
	}
	if t.Op == ir.OpVar && g.denial.Origin(t.Var) != nil {
		return g.witnessDepth(g.denial.Origin(t.Var))
	}
	deepest := 1
	for _, part := range t.Args {
		deepest = max(deepest, g.depth(part))
	}
	if t.Type.Kind != ir.KindArray && (t.Op == ir.OpSelect || t.Op == ir.OpCall) {
		deepest++
	}
	return deepest
}

// witnessDepth gives the witness of a quantifier that stands right inside another the same depth as that one's.
func (g *grounding) witnessDepth(quantifier *ir.Term) int {
	deepest := 1
	for _, v := range ir.FreeVars(quantifier) {
		if outer := g.denial.Origin(v); outer != nil && ir.Contains(g.denial.Instance(outer, v.Term()), quantifier) {
			deepest = max(deepest, g.depth(v.Term()))
		} else {
			deepest = max(deepest, g.depth(v.Term())+1)
		}
	}
	return deepest
}

// neighbours has the index before a variable that stands on a ring.
func (g *grounding) neighbours(v *ir.Term) []*ir.Term {
	if !g.onRings || v.Type != ir.Int {
		return nil
	}
	if class := g.typing.ClassOf(v); !class.Arithmetic || !class.Sized {
		return nil
	}
	return []*ir.Term{ir.Sub(v, ir.Number(1))}
}

// equalsOf lists the closed terms that the body of a binder equates with its variable, as a store does.
func equalsOf(binder *ir.Term) []*ir.Term {
	equals, _ := comparedIn(binder)
	return equals
}

// boundsOf lists the values at which the body of a quantifier changes by a comparison of its variable, or
// all that the variable has if they are few.
func (g *grounding) boundsOf(quantifier *ir.Term) []*ir.Term {
	const mostListed = 8
	bounds, known := g.bounds[quantifier]
	if known {
		return bounds
	}
	if n, ok := quantifier.Var.Type.Count(); ok && n <= mostListed {
		for i := range n {
			bounds = append(bounds, quantifier.Var.Type.Value(i))
		}
	} else {
		equals, edges := comparedIn(quantifier)
		bounds = vcgen.Unique(append(equals, edges...))
	}
	g.bounds[quantifier] = bounds
	return bounds
}

// shiftsOf lists what the body of a quantifier adds to its variable to get an index. It has 1 for a count
// that depends on a level, since that is bounded by the count of the level before.
func (g *grounding) shiftsOf(quantifier *ir.Term) []*ir.Term {
	shifts, known := g.shifts[quantifier]
	if known || quantifier.Var.Type.Kind != ir.KindInt {
		return shifts
	}
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpSelect && t.Args[1].Op == ir.OpAdd && ir.Mentions(t.Args[1], quantifier.Var) {
			if shift := ir.Sub(t.Args[1], quantifier.Var.Term()); isClosed(shift) && !slices.Contains(shifts, shift) {
				shifts = append(shifts, shift)
			}
		}
		if t.Op == ir.OpCount && ordersBy(t, quantifier.Var) {
			shifts = vcgen.Unique(append(shifts, ir.Number(1)))
		}
		return t.Has(ir.HasBound)
	}, quantifier.Args[0])
	g.shifts[quantifier] = shifts
	return shifts
}

// ordersBy reports whether a count asks which of some terms is less, and v is one of them.
func ordersBy(count *ir.Term, v *ir.Var) bool {
	found := false
	ir.Walk(func(t *ir.Term) bool {
		isPart := func(p ir.Part) bool { return p.Term == v.Term() }
		found = found || t.Op == ir.OpLe && slices.ContainsFunc(ir.AsLinear(t.Args[0]).Parts, isPart)
		return !found
	}, count.Args[0])
	return found
}

// comparedIn gives the closed terms that the body of a binder equates with its variable, and the two
// values on either side of each inequality.
func comparedIn(binder *ir.Term) (equals, edges []*ir.Term) {
	v := binder.Var.Term()
	ir.Walk(func(t *ir.Term) bool {
		if t.Op != ir.OpEq && (t.Op != ir.OpLe || v.Type != ir.Int) {
			return t.Has(ir.HasBound)
		}
		e := ir.Solve(ir.Eq(t.Args[0], t.Args[1]), v)
		switch {
		case e == nil || !isClosed(e):
		case t.Op == ir.OpEq:
			equals = append(equals, e)
		case ir.Substitute(t, ir.Bindings{v: ir.Add(e, ir.Number(1))}) == ir.False:
			edges = append(edges, e, ir.Add(e, ir.Number(1)))
		default:
			edges = append(edges, e, ir.Sub(e, ir.Number(1)))
		}
		return t.Has(ir.HasBound)
	}, binder.Args[0])
	return equals, edges
}

func indexesOf(t *ir.Term) []*ir.Term {
	switch t.Op {
	case ir.OpSelect, ir.OpStore:
		return t.Args[1:2]
	case ir.OpIn:
		return append(ir.Map(ir.KeyParts(t.Args[0]), ir.Simplify), t.Args[0])
	case ir.OpCall:
		return t.Args
	default:
		return nil
	}
}

func isClosed(t *ir.Term) bool { return !t.Has(ir.HasBound) || len(freeBound(t)) == 0 }

// freeBound lists the variables that a term needs some binder around it for.
func freeBound(t *ir.Term) []*ir.Var {
	return slices.DeleteFunc(ir.FreeVars(t), func(v *ir.Var) bool { return v.Role != ir.Bound })
}
