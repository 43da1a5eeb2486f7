package eval

import (
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A quantifier over endlessly many numbers can be decided on a few if its variable occurs only in
// linear terms, and those only in comparisons, as indexes or elements, or as arguments of a function without a
// body. Arrays and such functions are the same everywhere but at finitely many points, so the body
// changes its outcome only near a point.
//
// A comparison may also relate the variable to the integer of an inner quantifier, by their
// difference. The points of the two are then shared, and what counts as near doubles with each such
// variable, since it may choose a value between two others (Ehrenfeucht and Fraïssé).

// farthest bounds what may count as near.
const farthest = 64

// turningPoints finds the numbers beside which the body of q can change its outcome, and whether
// those are all.
func (v *view) turningPoints(q *ir.Term, views func() []*view) (points []value, complete bool) {
	if views == nil {
		return nil, false
	}
	f := pointFinder{views: views(), related: []*ir.Var{q.Var}, complete: true}
	for known := 0; known < len(f.related) && f.complete; {
		known, f.inner, f.seen = len(f.related), []*ir.Var{q.Var}, map[*ir.Term]bool{}
		f.visit(q.Args[0])
	}
	near := 0
	if len(f.related) > 1 {
		near = (f.gap + 2) << min(len(f.related)-1, farthest/8)
		for _, x := range f.related {
			e, s := v.extent(x.Type)
			f.points, f.complete = append(f.points, e.lo, e.hi, whole(0)), f.complete && s == nil
		}
	}
	f.points = slices.DeleteFunc(f.points, func(x value) bool { return x == unset })
	if near > farthest {
		return f.points, false
	}
	for x := range distinct(slices.Values(f.points)) {
		for distance := -near; distance <= near; distance++ {
			points = append(points, v.add(x, whole(distance)))
		}
	}
	return points, f.complete
}

type pointFinder struct {
	views    []*view
	related  []*ir.Var // the quantifier's own variable, and those that it is compared with
	inner    []*ir.Var // the bound variables met so far
	points   []value
	gap      int // the largest difference that a comparison of two variables asks for
	complete bool
	seen     map[*ir.Term]bool
}

func (f *pointFinder) visit(t *ir.Term) {
	if t == nil || f.seen[t] {
		return
	}
	f.seen[t] = true
	switch {
	case f.varies(t) || t.Op == ir.OpFrame || t.Op >= ir.OpHide:
		f.complete = false
	case (t.Op == ir.OpTabulate || t.Op == ir.OpCount) && slices.ContainsFunc(f.related, func(x *ir.Var) bool { return ir.Mentions(t, x) }):
		f.complete = false // it can tell every number from the next
	case t.Op == ir.OpIn && slices.ContainsFunc(ir.KeyParts(t.Args[0]), f.varies):
		f.visitMembership(t)
	case t.Op >= ir.OpEq && t.Op <= ir.OpGe && slices.ContainsFunc(t.Args, f.varies):
		f.observe(ir.Make(ir.OpSub, t.Args[0].Type, t.Args...), f.compare)
	case t.Op == ir.OpSelect && f.varies(t.Args[1]):
		f.observe(t.Args[1], func(v *view, index line) { f.meet(v, index, f.indexes(v, t.Args[0])) })
	case t.Op == ir.OpCall && t.Func.Body == nil:
		f.visitCall(t)
	default:
		if t.Op != ir.OpVar && t.Var != nil {
			f.inner = append(f.inner, t.Var)
			f.visit(t.Var.Type.Lo)
			f.visit(t.Var.Type.Hi)
		}
		for _, arg := range t.Args {
			f.visit(arg)
		}
	}
}

// varies reports whether t is a related variable under arithmetic alone.
func (f *pointFinder) varies(t *ir.Term) bool {
	return t.Op == ir.OpVar && slices.Contains(f.related, t.Var) || slices.Contains(linearOps, t.Op) && slices.ContainsFunc(t.Args, f.varies)
}

// visitCall counts the bounds of a parameter too, since a statement checks the argument against them.
func (f *pointFinder) visitCall(t *ir.Term) {
	for i, arg := range t.Args {
		if !f.varies(arg) {
			f.visit(arg)
			continue
		}
		f.observe(arg, func(v *view, argument line) {
			e, s := v.extent(t.Func.Params[i].Type)
			f.complete = f.complete && s == nil
			f.meet(v, argument, []value{e.lo, e.hi})
		})
	}
}

// visitMembership counts every number that the set or sequence holds, in any field.
func (f *pointFinder) visitMembership(t *ir.Term) {
	for _, part := range ir.KeyParts(t.Args[0]) {
		if !f.varies(part) {
			f.visit(part)
			continue
		}
		f.observe(part, func(v *view, l line) {
			collection, s := v.eval(t.Args[1])
			f.complete = f.complete && s == nil
			f.meet(v, l, ofSort(ir.Int, []typed{{collection, t.Args[1].Type}}))
		})
	}
}

// indexes lists those at which an array or a sequence may differ from its neighbours.
func (f *pointFinder) indexes(v *view, container *ir.Term) []value {
	x, s := v.eval(container)
	var e extent
	if s == nil {
		e, s = v.indexes(x, container.Type)
	}
	switch {
	case s != nil:
		f.complete = false
		return nil
	case x.ref.table:
		return append([]value{e.lo, e.hi}, x.ref.keys...)
	default:
		return slices.AppendSeq([]value{e.lo, e.hi}, v.members(e))
	}
}

// meet notes where a line takes one of some values, or one that the run's tables mention.
func (f *pointFinder) meet(v *view, l line, targets []value) {
	if len(l.slopes) > 1 {
		f.complete = false
		return
	}
	for _, part := range v.given {
		if part.typ.Numeric() {
			targets = append(targets, part.value)
		}
	}
	for _, target := range targets {
		if target != unset {
			f.compare(v, line{l.slopes, new(big.Rat).Sub(l.offset, target.rat())})
		}
	}
}

// compare notes where a line changes its sign.
func (f *pointFinder) compare(v *view, l line) {
	sum, units := new(big.Rat), true
	for x, slope := range l.slopes {
		sum.Add(sum, slope)
		units = units && x.Type.Kind == ir.KindInt && slope.IsInt() && slope.Num().CmpAbs(big.NewInt(1)) == 0
	}
	switch gap := new(big.Rat).Abs(l.offset); {
	case len(l.slopes) == 0:
	case len(l.slopes) == 1:
		root := new(big.Rat).Neg(new(big.Rat).Quo(l.offset, sum))
		if f.related[0].Type.Kind == ir.KindInt {
			root.SetInt(new(big.Int).Div(root.Num(), root.Denom()))
		}
		f.points = append(f.points, v.number(root))
	case len(l.slopes) == 2 && units && sum.Sign() == 0 && gap.IsInt() && gap.Cmp(big.NewRat(farthest, 1)) <= 0:
		f.gap = max(f.gap, int(gap.Num().Int64()))
		for x := range l.slopes {
			if !slices.Contains(f.related, x) {
				f.related = append(f.related, x)
			}
		}
	default:
		f.complete = false
	}
}

// observe passes on the line that t is in each view.
func (f *pointFinder) observe(t *ir.Term, use func(*view, line)) {
	for _, v := range f.views {
		for _, x := range f.inner {
			v = v.with(x, unset)
		}
		v.checked = false
		l, ok := v.line(t, f.inner)
		if !ok {
			f.complete = false
			return
		}
		use(v, l)
	}
}
