package affine

import (
	"math"
	"slices"
)

// Simple lists equations of a hull that add and subtract at most four coordinates. A basis that is
// fitted to too few points hides them among its accidents. The origin is any point of the hull.
func (d Direction) Simple(origin []float64) []Equation {
	const most = 40
	var equations []Equation
	sums := map[Residue][]Part{0: nil}
	// isNew records a sum by its slope, or else equates it with the earlier one of that slope.
	isNew := func(sum ...Part) bool {
		slope := d.Slope(sum)
		for i, key := range []Residue{slope, slope.Negated()} {
			if earlier, found := sums[key]; found {
				if e, ok := equate(earlier, float64(2*i-1), sum, origin); ok && len(equations) < most {
					equations = append(equations, e)
				}
				return false
			}
		}
		sums[slope] = sum
		return true
	}
	var free []int
	for column := range d {
		if isNew(Part{column, 1}) {
			free = append(free, column)
		}
	}
	for i, y := range free {
		for _, x := range free[:i] {
			isNew(Part{x, 1}, Part{y, 1})
			isNew(Part{x, -1}, Part{y, 1})
		}
	}
	return equations
}

// equate says that sum + sign * earlier keeps its value, if they share no column.
func equate(earlier []Part, sign float64, sum []Part, origin []float64) (Equation, bool) {
	var e Equation
	for _, p := range earlier {
		e.Parts = append(e.Parts, Part{p.Column, sign * p.Factor})
	}
	e.Parts = append(e.Parts, sum...)
	slices.SortFunc(e.Parts, func(a, b Part) int { return a.Column - b.Column })
	for i, p := range e.Parts {
		if e.Constant -= p.Factor * origin[p.Column]; i > 0 && p.Column == e.Parts[i-1].Column {
			return e, false
		}
	}
	if e.Parts[len(e.Parts)-1].Factor < 0 {
		e.Constant = -e.Constant
		for i := range e.Parts {
			e.Parts[i].Factor *= -1
		}
	}
	return e, e.Constant == math.Trunc(e.Constant)
}
