package bmc

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/instance"
)

const unfoldings = 2

// assert states a formula, and what the functions that it calls are for the first few levels.
func (u *unrolling) assert(formula *ir.Term) {
	u.solver.Assert(formula)
	if !formula.Has(ir.HasCall) {
		return
	}
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpCall && t.Func.Body != nil {
			u.calls = append(u.calls, t)
		}
		return t.Has(ir.HasCall) && !t.Binds()
	}, formula)
	u.solver.Assert(ir.And(instance.Unfold([]*ir.Term{formula}, unfoldings)...))
}

// corrections are the true results of the calls that the solver's model gets wrong.
func (u *unrolling) corrections() ([]*ir.Term, error) {
	nothing := ir.NewEvaluator(func(*ir.Var) *ir.Term { return nil }, func(*ir.Func, []*ir.Term) *ir.Term { return nil })
	var facts []*ir.Term
	for _, call := range u.calls {
		values, err := u.solver.Values(append([]*ir.Term{call}, call.Args...))
		if err != nil {
			return nil, err
		}
		if slices.Contains(values, nil) {
			continue
		}
		ground := ir.Call(call.Func, values[1:]...)
		if result := nothing.Evaluate(ground); result.IsValue() && result != values[0] {
			facts = append(facts, ir.Eq(ground, result))
		}
	}
	return facts, nil
}
