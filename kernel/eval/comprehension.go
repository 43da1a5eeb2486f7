package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// comprehend evaluates a comprehension or a count. In a statement it fails if any of its instances does.
func (v *view) comprehend(t *ir.Term) (value, *evalError) {
	points, complete := v.everyValue(t.Var.Type)
	switch {
	case !complete && t.Type.Kind == ir.KindArray:
		return v.sparse(t)
	case !complete:
		return unset, unknown
	}
	results, s := each(points, func(x value) (value, *evalError) { return v.instance(t, x) })
	switch {
	case s != nil:
		return unset, s
	case t.Type.Kind == ir.KindArray:
		return v.array(t.Type, results)
	}
	var members []value
	for i, x := range points {
		if results[i].isTrue() {
			members = append(members, x)
		}
	}
	if t.Op == ir.OpCount {
		return whole(len(members)), nil
	}
	return v.set(members), nil
}

// everyValue lists a type, a scalar one in rising order, if it is not too large.
func (v *view) everyValue(t *ir.Type) (values []value, complete bool) {
	if !t.Scalar() {
		return v.population(t)
	}
	e, s := v.extent(t)
	if s != nil || v.size(e) > rangeLimit {
		return nil, false
	}
	return slices.Collect(v.members(e)), true
}

// sparse evaluates an array comprehension over very many indexes, if it holds one element at all but a few.
func (v *view) sparse(t *ir.Term) (value, *evalError) {
	e, s := v.extent(t.Var.Type)
	if s != nil {
		return unset, s
	}
	points, complete := v.turningPoints(t, func() []*view { return []*view{v} })
	if t.Var.Type.Kind == ir.KindOpaque {
		points, complete = v.opaques, true
	}
	points = v.around(points, t.Var.Type, e)
	elements, s := each(points, func(x value) (value, *evalError) { return v.instance(t, x) })
	if s != nil {
		return unset, s
	}
	var stretches []value // what the array holds wherever indexes are left out
	for i, x := range points {
		before, after := v.sub(x, whole(1)), v.add(x, whole(1))
		if i == 0 && e.has(before) || e.has(after) && (i == len(points)-1 || points[i+1] != after) {
			stretches = append(stretches, elements[i])
		}
	}
	if !complete || len(slices.Compact(stretches)) != 1 {
		return unset, unknown
	}
	var keys, parts []value
	for i, x := range points {
		if elements[i] != stretches[0] {
			keys, parts = append(keys, x), append(parts, elements[i])
		}
	}
	return v.table(keys, parts, stretches[0]), nil
}
