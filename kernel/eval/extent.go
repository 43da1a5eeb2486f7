package eval

import (
	"iter"
	"math"

	"github.com/parvc/parvc/ir"
)

// An extent is the numbers between two bounds, either of which may be unset.
type extent struct{ lo, hi value }

var unbounded = extent{unset, unset}

func (e extent) has(x value) bool {
	return (e.lo == unset || compare(e.lo, x) <= 0) && (e.hi == unset || compare(x, e.hi) <= 0)
}

// meet is the numbers in both extents.
func (e extent) meet(other extent) extent {
	if other.lo != unset && (e.lo == unset || compare(other.lo, e.lo) > 0) {
		e.lo = other.lo
	}
	if other.hi != unset && (e.hi == unset || compare(other.hi, e.hi) < 0) {
		e.hi = other.hi
	}
	return e
}

// size counts the whole numbers of an extent, up to math.MaxInt.
func (h heap) size(e extent) int {
	if e.lo == unset || e.hi == unset {
		return math.MaxInt
	}
	switch gap := h.sub(e.hi, e.lo); {
	case compare(gap, whole(0)) < 0:
		return 0
	case gap.modest():
		return int(gap.n) + 1
	default:
		return math.MaxInt
	}
}

// members lists a bounded extent in rising order.
func (h heap) members(e extent) iter.Seq[value] {
	return func(yield func(value) bool) {
		for x := e.lo; e.has(x) && yield(x); {
			x = h.add(x, whole(1))
		}
	}
}

// extent is the numbers that stand for the values of a scalar type.
func (v *view) extent(t *ir.Type) (extent, *evalError) {
	switch t.Kind {
	case ir.KindBool:
		return extent{whole(0), whole(1)}, nil
	case ir.KindEnum:
		return extent{whole(0), whole(len(t.Values) - 1)}, nil
	case ir.KindOpaque:
		if size := v.constants[t.Size]; size != whole(0) {
			return extent{whole(0), v.sub(size, whole(1))}, nil
		}
		return extent{whole(0), unset}, nil
	}
	lo, s := v.limit(t.Lo)
	if s != nil {
		return unbounded, s
	}
	hi, s := v.limit(t.Hi)
	return extent{lo, hi}, s
}

func (v *view) limit(bound *ir.Term) (value, *evalError) {
	if bound == nil {
		return unset, nil
	}
	total := *v
	total.checked = false
	return total.eval(bound)
}

// fits reports whether a value of the sort of t lies in t.
func (v *view) fits(x value, t *ir.Type) Truth {
	switch {
	case t.Scalar():
		e, s := v.extent(t)
		if s != nil {
			return Unknown
		}
		return e.admits(x, t)
	case t.Kind == ir.KindRecord:
		result := True
		for i, f := range t.Fields {
			result = min(result, v.fits(x.parts()[i], f.Type))
		}
		return result
	case x.ref.table && v.fits(x.ref.rest, t.Elem) != True:
		return v.fits(x.ref.rest, t.Elem)
	case t.Elem.Scalar() && len(x.parts()) > 0:
		e, s := v.extent(t.Elem)
		if s != nil {
			return Unknown
		}
		return every(x.parts(), func(part value) Truth { return e.admits(part, t.Elem) })
	default:
		return every(x.parts(), func(part value) Truth { return v.fits(part, t.Elem) })
	}
}

// admits is fits for a scalar type with this extent.
func (e extent) admits(x value, t *ir.Type) Truth {
	return truth(e.has(x) && (t.Kind == ir.KindReal || x.isWhole()))
}

// inhabited reports whether a type has a value.
func (v *view) inhabited(t *ir.Type) Truth {
	switch t.Kind {
	case ir.KindRecord:
		return every(t.Fields, func(f ir.Field) Truth { return v.inhabited(f.Type) })
	case ir.KindArray:
		return max(v.inhabited(t.Index).not(), v.inhabited(t.Elem))
	case ir.KindSeq, ir.KindSet:
		return True
	default:
		e, s := v.extent(t)
		if s != nil {
			return Unknown
		}
		return truth(v.size(e) > 0)
	}
}

// standard is the value of a type that a trace means where it gives none.
func (v *view) standard(t *ir.Type) (value, *evalError) {
	switch t.Kind {
	case ir.KindRecord:
		parts, s := each(t.Fields, func(f ir.Field) (value, *evalError) { return v.standard(f.Type) })
		if s != nil {
			return unset, s
		}
		return v.list(parts), nil
	case ir.KindArray:
		element, s := v.standard(t.Elem)
		if s != nil {
			return unset, s
		}
		return v.fill(t, element)
	case ir.KindSeq, ir.KindSet:
		return v.list(nil), nil
	default:
		return v.limit(t.Default())
	}
}
