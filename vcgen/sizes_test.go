package vcgen_test

import (
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

func TestTheLawOfCardHoldsOfAllSmallSets(t *testing.T) {
	s := ir.NewVar("s", ir.SetOf(ir.Int), ir.Slot)
	a, b := ir.NewVar("a", ir.Int, ir.Input), ir.NewVar("b", ir.Int, ir.Input)
	numbers := ir.Range(ir.Number(0), ir.Number(2))
	for _, candidates := range [][]*ir.Term{nil, {a.Term()}, {a.Term(), b.Term()}} {
		law := vcgen.SetSize(s.Term(), candidates).Formula()
		if law == ir.True {
			t.Fatalf("the law says nothing with the candidates %v", candidates)
		}
		for _, set := range ir.SetOf(numbers).All() {
			for _, x := range numbers.All() {
				for _, y := range numbers.All() {
					values := ir.Bindings{s.Term(): ir.NewSet(s.Type, set.Args...), a.Term(): x, b.Term(): y}
					e := ir.NewEvaluator(func(v *ir.Var) *ir.Term { return values[v.Term()] }, nil)
					if got := e.Evaluate(law); got != ir.True {
						t.Errorf("%s is %s for s = %s, a = %s, b = %s", law, got, set, x, y)
					}
				}
			}
		}
	}
}
