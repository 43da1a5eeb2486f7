package affine

import (
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

func hullOf(points ...[]float64) *Hull {
	h := New(points[0])
	for _, p := range points[1:] {
		h.Add(p)
	}
	return h
}

func TestEquationsAreSolvedForTheLastColumns(t *testing.T) {
	// 2y = 3x + 1 and z = 1000000 - x, with a fraction among the points.
	h := hullOf([]float64{1, 2, 999999}, []float64{3, 5, 999997}, []float64{1.0 / 3, 1, 1000000 - 1.0/3})
	want := []Equation{{[]Part{{0, -3}, {1, 2}}, -1}, {[]Part{{0, 1}, {2, 1}}, -1000000}}
	if got, all := h.Equations(); !all || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, all %v", got, all)
	}
	if h.Add([]float64{5, 8, 999995}) || !h.Add([]float64{5, 8, 0}) {
		t.Error("only a point off the line makes the hull grow")
	}
	if got, _ := h.Equations(); !reflect.DeepEqual(got, want[:1]) {
		t.Errorf("then %v", got)
	}
}

func TestUnwieldyEquationsAreLeftOut(t *testing.T) {
	if got, all := hullOf([]float64{0, 0}, []float64{1009, 100003}).Equations(); all || got != nil {
		t.Errorf("got %v, all %v", got, all)
	}
}

func TestVariedFactorsAreKeptIfExpected(t *testing.T) {
	h := hullOf([]float64{0, 0, 0, 0}, []float64{1, 0, 0, 5}, []float64{0, 1, 0, 7}, []float64{0, 0, 1, 9})
	if got, all := h.Equations(); all || got != nil {
		t.Errorf("unexpected: got %v, all %v", got, all)
	}
	want := []Equation{{[]Part{{0, -5}, {1, -7}, {2, -9}, {3, 1}}, 0}}
	if got, all := h.Equations(5); !all || !reflect.DeepEqual(got, want) {
		t.Errorf("expected: got %v, all %v", got, all)
	}
}

func TestSlopesTellParallelSums(t *testing.T) {
	d := hullOf([]float64{0, 7, 0}, []float64{1, 8, 0}, []float64{1, 8, 5}).Direction()
	x, y, z := []Part{{0, 1}}, []Part{{1, 1}}, []Part{{2, 1}}
	if d.Slope(x) != d.Slope(y) || d.Slope(x) == d.Slope(z) || d.Slope([]Part{{0, 1}, {1, -1}}) != 0 {
		t.Errorf("slopes %v, %v and %v", d.Slope(x), d.Slope(y), d.Slope(z))
	}
}

func TestEveryPointSatisfiesEveryEquation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const columns = 5
		coordinate := rapid.Map(rapid.IntRange(-3, 3), func(n int) float64 { return float64(n) / 2 })
		points := rapid.SliceOfN(rapid.SliceOfN(coordinate, columns, columns), 1, 4).Draw(t, "points")
		equations, all := hullOf(points...).Equations()
		if all && len(equations) < columns+1-len(points) {
			t.Fatalf("only %d equations", len(equations))
		}
		for _, e := range equations {
			for _, p := range points {
				sum := e.Constant
				for _, part := range e.Parts {
					sum += part.Factor * p[part.Column]
				}
				if math.Abs(sum) != 0 {
					t.Fatalf("%v is false of %v", e, p)
				}
			}
		}
	})
}

func TestSimpleEquationsSurviveTooFewPoints(t *testing.T) {
	// Column 5 is the sum of the two before it, and column 2 is minus column 0.
	points := [][]float64{{3, 41, -3, 7, 100, 107}, {59, 26, -59, 53, 5, 58}, {89, 79, -89, 3, 23, 26}}
	want := []Equation{{[]Part{{0, 1}, {2, 1}}, 0}, {[]Part{{3, -1}, {4, -1}, {5, 1}}, 0}}
	got := hullOf(points...).Direction().Simple(points[0])
	if len(got) < 2 || !reflect.DeepEqual(got[:2], want) {
		t.Errorf("got %v", got)
	}
}
