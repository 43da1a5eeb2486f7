package instance

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/parvc/parvc/ir"
)

// What Linearise gives must be true wherever its input is, if its functions are read as what they stand for.
func TestLinearisingLosesNoModel(t *testing.T) {
	vars := ir.Map([]string{"x", "y", "z"}, func(name string) *ir.Term { return ir.NewVar(name, ir.Int, ir.Static).Term() })
	successor := &ir.Func{Name: "successor", Params: []*ir.Var{ir.NewVar("n", ir.Int, ir.Bound)}, Result: ir.Int}
	rapid.Check(t, func(t *rapid.T) {
		values := ir.Bindings{}
		for _, v := range vars {
			values[v] = ir.Number(rapid.Int64Range(-4, 4).Draw(t, "value"))
		}
		meaning := values.Rewriter()
		meaning.Only |= ir.HasCall
		meaning.Call = func(f *ir.Func, args []*ir.Term) *ir.Term {
			switch {
			case f == successor:
				return ir.Add(args[0], ir.Number(1))
			case f.Name != "quotient":
				return ir.Mul(args[0], args[1])
			case args[1] == ir.Number(0):
				return args[0]
			}
			return ir.Div(args[0], args[1])
		}
		var term func(depth int) *ir.Term
		term = func(depth int) *ir.Term {
			if depth == 0 {
				return rapid.SampledFrom(append([]*ir.Term{ir.Number(-1), ir.Number(2), ir.Call(successor, vars[0])}, vars...)).Draw(t, "leaf")
			}
			a, b := term(depth-1), term(depth-1)
			choices := []*ir.Term{a, ir.Add(a, b), ir.Sub(a, b), ir.Mul(a, b), ir.Ite(ir.Le(a, b), a, vars[1])}
			if meaning.Apply(b) != ir.Number(0) {
				choices = append(choices, ir.Div(a, b), ir.Mod(a, b))
			}
			return rapid.SampledFrom(choices).Draw(t, "term")
		}
		var formulas []*ir.Term
		for range 3 {
			a, b := term(2), term(1)
			atom := rapid.SampledFrom([]*ir.Term{ir.Eq(a, b), ir.Le(a, b)}).Draw(t, "atom")
			formulas = append(formulas, ir.Eq(atom, meaning.Apply(atom)))
		}
		for _, weaker := range Linearise(formulas, len(formulas), 2) {
			if meaning.Apply(weaker) == ir.False {
				t.Fatalf("%v is false", weaker)
			}
		}
	})
}
