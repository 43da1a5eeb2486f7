package vcgen

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// Fold defines a function that an invariant may call though the system does not, such as the sum of
// an array up to k. Its parameters are params and then the integer k, all bound variables of plain
// sorts. It is first up to k = from, and from there on next, with its result for k - 1 as acc and
// k - 1 as k.
func Fold(name string, params []*ir.Var, k, acc *ir.Var, from, first, next *ir.Term) *ir.Func {
	f := &ir.Func{Name: name, Params: append(slices.Clip(params), k), Result: acc.Type, Decreases: []*ir.Term{ir.Sub(k.Term(), from)}}
	further := ir.Substitute(next, ir.Bindings{acc.Term(): previous(f), k.Term(): ir.Sub(k.Term(), ir.Number(1))})
	f.Body = Total(ir.Ite(ir.Le(f.Decreases[0], ir.Number(0)), first, further))
	return f
}

// previous is the call of a function on its own parameters, with 1 taken from the last.
func previous(f *ir.Func) *ir.Term {
	args := ir.Map(f.Params, (*ir.Var).Term)
	args[len(args)-1] = ir.Sub(args[len(args)-1], ir.Number(1))
	return ir.Call(f, args...)
}

// isFold reports whether f is defined by primitive recursion and has no failing operation, so that some
// function fits its definition.
func (v *vocabulary) isFold(f *ir.Func) bool {
	if f.Body == nil || f.Result != f.Body.Type || len(f.Decreases) != 1 || len(f.Params) == 0 || Total(f.Body) != f.Body ||
		slices.ContainsFunc(f.Params, func(p *ir.Var) bool { return p.Role != ir.Bound || p.Type != p.Type.Sort() }) {
		return false
	}
	k, rank := f.Params[len(f.Params)-1], f.Decreases[0]
	if k.Type != ir.Int || rank.Type != ir.Int || ir.Mentions(ir.Sub(rank, k.Term()), k) {
		return false
	}
	acc := ir.NewVar("acc", f.Result, ir.Bound)
	body := ir.Substitute(f.Body, ir.Bindings{previous(f): acc.Term()})
	static := &vocabulary{system: v.system, state: map[*ir.Var]bool{}, passed: map[*ir.Term]bool{}, defining: append(slices.Clip(v.defining), f)}
	for _, c := range v.system.Constants {
		static.state[c] = true
	}
	return static.allows(rank, f.Params) && static.allows(body, append(slices.Clip(f.Params), acc)) &&
		!ir.Mentions(ir.Under(ir.Le(rank, ir.Number(0)), body), acc)
}
