package eval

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
func (v *view) quantify(q *ir.Term) (value, *evalError) {
	decisive := q.Op == ir.OpExists
	if v.checked && q.IsOverElements() { // the set is read even if the type of its elements is empty
		collection, _ := ir.Over(q)
		if _, s := v.eval(collection); s != nil {
			return unset, s
		}
	}
	ordered := v.checked && q.StopsEarly()
	d := v.domain(q, func() []*view { return []*view{v} })
	if ordered && v.canFail(q) && (!d.complete || !q.Var.Type.Scalar()) {
		return v.inOrder(q)
	}
	var pending *evalError
	decided := false
	for x := range d.values {
		result, s := v.instance(q, x)
		if s == failure || s != nil && (v.checked || v.stopped) {
			return unset, s
		}
		pending = worse(pending, s)
		// In a statement, a type without an order fails if any of its values does.
		decided = decided || s == nil && result.isTrue() == decisive
		if decided && (ordered || !v.checked) {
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

func (v *view) instance(q *ir.Term, x value) (value, *evalError) {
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
	if collection, _ := ir.Over(q); collection != nil {
		if x, s := v.eval(collection); s == nil {
			return v.elements(x, t)
		}
	}
	if !t.Scalar() {
		return v.enumerate(t, v.nearby(q.Args[0], t))
	}
	e, s := v.extent(t)
	if s != nil {
		return domain{slices.Values([]value{}), false}
	}
	if v.size(e) > fewValues && v.size(e) <= mostBranches && t.GrowsWithFamily() {
		return domain{v.members(e), true}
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

// elements is those of a set or a sequence that lie in a type, a scalar one in rising order.
func (v *view) elements(collection value, t *ir.Type) domain {
	values := slices.Clone(collection.parts())
	if t.Scalar() {
		slices.SortFunc(values, compare)
	}
	known := !slices.ContainsFunc(values, func(x value) bool { return v.fits(x, t) == Unknown })
	return domain{slices.Values(v.fitting(values, t)), known}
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
