package semantics

import (
	"iter"
	"slices"

	"github.com/parvc/parvc/ir"
)

// A domain is the values to try for a bound variable.
type domain struct {
	values iter.Seq[value]

	// complete says that the body has no outcome that it does not have for one of the values.
	complete bool
}

const (
	fewValues  = 64      // a range of this size is simply tried
	rangeLimit = 1 << 18 // the most values of a range that are tried
)

// quantify evaluates a forall or an exists without temporal operators.
func (v *view) quantify(q *ir.Term) (value, *snag) {
	decisive := q.Op == ir.OpExists
	_, counted := q.Var.Type.Count()
	ordered := v.checked && counted
	d := v.domain(q, func() []*view { return []*view{v} })
	var pending *snag
	decided := false
	for x := range d.values {
		result, s := v.instance(q, x)
		if s == failure || s != nil && (v.checked || v.stopped) {
			return unset, s
		}
		pending = worse(pending, s)
		// In a statement, a range that is not counted fails if any of its values does.
		if decided = decided || s == nil && result.isTrue() == decisive; decided && (ordered || !v.checked) {
			break
		}
	}
	switch {
	case decided && (d.complete || !v.checked || !v.canFail(q)):
		return boolean(decisive), nil
	case !d.complete:
		return unset, worse(pending, unknown)
	default:
		return boolean(!decisive), pending
	}
}

func (v *view) instance(q *ir.Term, x value) (value, *snag) {
	if !v.tick() {
		return unset, unknown
	}
	defer v.use(x, q.Var.Type)()
	return v.with(q.Var, x).eval(q.Args[0])
}

// use counts x among the opaque values in use until its result is called.
func (m *machine) use(x value, t *ir.Type) (release func()) {
	before := m.opaques
	m.noteOpaques(typed{x, t})
	return func() { m.opaques = before }
}

// domain finds the values that matter to the quantifier q. Its body is evaluated in the given
// views, which are nil if they are not known.
func (v *view) domain(q *ir.Term, views func() []*view) domain {
	t := q.Var.Type
	if !t.Scalar() {
		return v.enumerate(t, v.nearby(q.Args[0], t))
	}
	e, s := v.extent(t)
	if s != nil {
		return domain{slices.Values([]value{}), false}
	}
	if t.Kind == ir.KindInt && v.size(e) > fewValues {
		e = e.meet(v.visibleBounds(q))
	}
	switch size := v.size(e); {
	case size <= fewValues, t.Kind == ir.KindOpaque && size <= choiceLimit:
		return domain{v.members(e), true}
	case t.Kind == ir.KindOpaque:
		return domain{slices.Values(v.distinguished(e)), views != nil}
	}
	points, complete := v.turningPoints(q, views)
	if !complete && v.size(e) <= rangeLimit {
		return domain{v.members(e), true}
	}
	if !complete {
		points = slices.Concat(points, v.nearby(q.Args[0], t), v.everywhere(t), smallNumbers)
	}
	return domain{slices.Values(v.around(points, t, e)), complete}
}

// distinguished lists the opaque values in use and, if the type has one, one that is not.
func (m *machine) distinguished(e extent) []value {
	fresh := whole(0)
	for slices.Contains(m.opaques, fresh) {
		fresh.n++
	}
	return slices.DeleteFunc(append(slices.Clone(m.opaques), fresh), func(x value) bool { return !e.has(x) })
}

// around lists, in order, the points and the bounds of e, and a value from each gap between them.
func (h heap) around(points []value, t *ir.Type, e extent) []value {
	points = slices.DeleteFunc(append(slices.Clone(points), e.lo, e.hi, whole(0)), func(x value) bool { return x == unset })
	slices.SortFunc(points, compare)
	points = slices.Compact(points)
	var all []value
	for i, x := range points {
		all = append(all, h.add(x, whole(-1)), x, h.add(x, whole(1)))
		if t.Kind == ir.KindReal && i > 0 {
			all = append(all, h.divide(ir.OpQuo, h.add(points[i-1], x), whole(2)))
		}
	}
	all = slices.DeleteFunc(all, func(x value) bool { return !e.has(x) || t.Kind != ir.KindReal && !x.isWhole() })
	slices.SortFunc(all, compare)
	return slices.Compact(all)
}

// turningPoints finds the numbers at which the body of q can change its outcome. They are complete
// if the bound variable is only compared, used as an index, or passed to a function without a body.
func (v *view) turningPoints(q *ir.Term, views func() []*view) (points []value, complete bool) {
	if views == nil {
		return nil, false
	}
	finder := pointFinder{x: q.Var, views: views(), complete: true, seen: map[*ir.Term]bool{}}
	finder.visit(q.Args[0])
	for _, part := range v.given {
		if part.typ.Numeric() {
			finder.points = append(finder.points, part.value)
		}
	}
	return finder.points, finder.complete
}

type pointFinder struct {
	x        *ir.Var
	views    []*view
	inner    []*ir.Var // the bound variables met so far
	points   []value
	complete bool
	seen     map[*ir.Term]bool
}

func (f *pointFinder) visit(t *ir.Term) {
	if t == nil || f.seen[t] {
		return
	}
	f.seen[t] = true
	at := slices.Index(t.Args, f.x.Term())
	switch {
	case t == f.x.Term() || t.Op == ir.OpFrame || t.Op >= ir.OpHide:
		f.complete = false
	case at >= 0 && t.Op >= ir.OpEq && t.Op <= ir.OpGe:
		f.observe(t.Args[1-at], func(_ *view, x value) { f.points = append(f.points, x) })
	case at == 1 && t.Op == ir.OpSelect:
		f.observe(t.Args[0], func(v *view, x value) { f.addIndexes(v, x, t.Args[0].Type) })
	case at >= 0 && t.Op == ir.OpCall && t.Func.Body == nil:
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

// visitCall accepts the variable as an argument: the rows of the function's table are among the
// points. In a statement, so must be the bounds against which the argument is checked.
func (f *pointFinder) visitCall(t *ir.Term) {
	for i, arg := range t.Args {
		if arg != f.x.Term() {
			f.visit(arg)
			continue
		}
		e, s := f.views[0].extent(t.Func.Params[i].Type)
		f.points, f.complete = append(f.points, e.lo, e.hi), f.complete && s == nil
	}
}

// observe passes on each value that t has, which must not depend on a bound variable.
func (f *pointFinder) observe(t *ir.Term, use func(*view, value)) {
	for _, v := range f.views {
		v = v.with(f.x, unset)
		v.checked = false
		for _, inner := range f.inner {
			v = v.with(inner, unset)
		}
		x, s := v.eval(t)
		if s != nil {
			f.complete = false
			return
		}
		use(v, x)
	}
}

func (f *pointFinder) addIndexes(v *view, x value, t *ir.Type) {
	indexes, s := v.indexes(x, t)
	f.complete = f.complete && s == nil
	f.points = append(append(f.points, indexes.lo, indexes.hi), x.ref.keys...)
	if s == nil && !x.ref.table {
		f.points = slices.AppendSeq(f.points, v.members(indexes))
	}
}
