package ir

import (
	"testing"

	"pgregory.net/rapid"
)

// The lengths lie on both sides of the one from which facts are filed in maps.
func TestLongJunctionsOfComparisonsKeepTheValue(t *testing.T) {
	const values = 24
	x := NewVar("x", Int, Global)
	number := func(n int) *Term { return Number(int64(n)) }
	rapid.Check(t, func(t *rapid.T) {
		literal := rapid.Custom(func(t *rapid.T) *Term {
			n := number(rapid.IntRange(0, values).Draw(t, "n"))
			return rapid.SampledFrom([]*Term{Eq(x.Term(), n), Le(x.Term(), n), Le(n, x.Term()), Not(Eq(x.Term(), n))}).Draw(t, "literal")
		})
		var parts []*Term
		for _, n := range rapid.SliceOfNDistinct(rapid.IntRange(0, values), 10, 16, rapid.ID).Draw(t, "excluded") {
			parts = append(parts, Not(Eq(x.Term(), number(n))))
		}
		parts = append(parts, rapid.SliceOfN(literal, 1, 3).Draw(t, "others")...)
		all, some := And(parts...), Or(Map(parts, Not)...)
		for n := -1; n <= values+1; n++ {
			e, want := NewEvaluator(func(*Var) *Term { return number(n) }, nil), true
			for _, part := range parts {
				want = want && e.Evaluate(part) == True
			}
			if e.Evaluate(all) != Truth(want) || e.Evaluate(some) != Truth(!want) {
				t.Fatalf("at %d, %v or %v is not what %v make it", n, all, some, parts)
			}
		}
	})
}

func TestAnEquationReplacesManyDisequalities(t *testing.T) {
	x := NewVar("x", Int, Global).Term()
	var parts []*Term
	for n := range int64(20) {
		parts = append(parts, Not(Eq(x, Number(n))))
	}
	if is := Eq(x, Number(20)); And(append(parts, is)...) != is {
		t.Errorf("the conjunction is %v", And(append(parts, is)...))
	}
}
