// Package affine fits linear equations to points. It takes vectors of numbers, and gives a basis of
// the equations that all of them satisfy. It computes modulo a prime, so what it says is a guess
// that is almost always right.
package affine

import "slices"

// A Hull is the smallest affine space around the points added so far.
type Hull struct {
	columns int
	rows    []row // by pivot, which is a row's last column and occurs in no other row
}

// A row says that a sum is zero. Column 0 is the number 1, and the pivot has factor 1.
type row []entry

type entry struct {
	column int
	factor Residue
}

// A Part is a multiple of one coordinate.
type Part struct {
	Column int
	Factor float64
}

// An Equation says that the parts and the constant add up to zero. Its numbers are whole, and its
// parts are in the order of their columns.
type Equation struct {
	Parts    []Part
	Constant float64
}

// New is the hull of one point.
func New(point []float64) *Hull {
	h := &Hull{columns: len(point)}
	for i, x := range point {
		h.rows = append(h.rows, row{{0, Of(x).Negated()}, {i + 1, 1}})
	}
	return h
}

// Add takes in a point, and reports whether the hull grew.
func (h *Hull) Add(point []float64) bool {
	var lost row
	var scale Residue
	at := -1
	for i, r := range h.rows {
		switch excess := r.at(point); {
		case excess == 0:
		case lost == nil:
			lost, scale, at = r, excess.inverse().Negated(), i
		default:
			h.rows[i] = r.plus(excess.times(scale), lost)
		}
	}
	if lost != nil {
		h.rows = slices.Delete(h.rows, at, at+1)
	}
	return lost != nil
}

func (r row) at(point []float64) Residue {
	var sum Residue
	for _, e := range r {
		switch {
		case e.column == 0:
			sum = sum.plus(e.factor)
		case point[e.column-1] != 0:
			sum = sum.plus(e.factor.times(Of(point[e.column-1])))
		}
	}
	return sum
}

// plus is r + k * other.
func (r row) plus(k Residue, other row) row {
	sum := make(row, 0, len(r)+len(other))
	for _, e := range other {
		for len(r) > 0 && r[0].column < e.column {
			sum, r = append(sum, r[0]), r[1:]
		}
		if e.factor = e.factor.times(k); len(r) > 0 && r[0].column == e.column {
			e.factor, r = e.factor.plus(r[0].factor), r[1:]
		}
		if e.factor != 0 {
			sum = append(sum, e)
		}
	}
	return append(sum, r...)
}

// Equations is the basis, without the equations whose factors are too large or too varied to be meant.
// The expected factors do not count as varied. It reports whether it left none out.
func (h *Hull) Equations(expected ...int64) (equations []Equation, all bool) {
	for _, r := range h.rows {
		if equation, ok := r.equation(expected); ok {
			equations = append(equations, equation)
		}
	}
	return equations, len(equations) == len(h.rows)
}

func (r row) equation(expected []int64) (Equation, bool) {
	const largestScale, largestFactor = 1 << 8, 1 << 14
	const plainFactor, mostOdd = 4, 2
	scale := int64(1)
	for _, e := range r {
		_, denominator := e.factor.times(whole(scale)).fraction()
		if denominator > largestScale/scale {
			return Equation{}, false
		}
		scale *= denominator
	}
	var equation Equation
	odd := map[int64]bool{}
	for _, e := range r {
		switch factor, _ := e.factor.times(whole(scale)).fraction(); {
		case e.column == 0:
			equation.Constant = float64(factor)
		case max(factor, -factor) > largestFactor:
			return Equation{}, false
		default:
			equation.Parts = append(equation.Parts, Part{e.column - 1, float64(factor)})
			if size := max(factor, -factor); size > plainFactor && !slices.Contains(expected, size) {
				odd[size] = true
			}
		}
	}
	return equation, len(odd) <= mostOdd
}

// A Direction lies within a hull, and is special in no other way.
type Direction []Residue

// Direction gives such a direction.
func (h *Hull) Direction() Direction {
	d := make(Direction, h.columns)
	for i := range d {
		d[i] = scatter(i)
	}
	for _, r := range h.rows {
		var sum Residue
		for _, e := range r[:len(r)-1] {
			if e.column > 0 {
				sum = sum.plus(e.factor.times(d[e.column-1]))
			}
		}
		d[r[len(r)-1].column-1] = sum.Negated()
	}
	return d
}

// Slope is zero for a sum that is constant on the hull, and the same for two sums that differ by a
// constant on it.
func (d Direction) Slope(sum []Part) Residue {
	var slope Residue
	for _, p := range sum {
		slope = slope.plus(Of(p.Factor).times(d[p.Column]))
	}
	return slope
}
