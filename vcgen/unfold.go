package vcgen

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// mostUnfoldings bounds the instances for one set of terms.
const mostUnfoldings = 400

// Unfold gives instances of the definitions of the functions that the terms call, and of those that
// the instances call in turn, to the given depth. A call on plain values uses up no depth. Each
// instance is conditional on the arguments lying in their parameters' types.
func Unfold(terms []*ir.Term, depth int) []*ir.Term {
	var instances []*ir.Term
	seen := map[*ir.Term]bool{}
	for level := 0; len(terms) > 0 && depth > 0; level++ {
		calls := groundParts(terms, ir.HasCall, func(t *ir.Term) bool { return t.Op == ir.OpCall && t.Func.Body != nil })
		first := len(instances)
		for _, call := range calls {
			if seen[call] || level > 0 && len(instances) >= mostUnfoldings || level >= depth && !onValues(call) {
				continue
			}
			seen[call] = true
			if instance := definition(call); instance != ir.True {
				instances = append(instances, instance)
			}
		}
		terms = instances[first:]
	}
	return instances
}

func onValues(call *ir.Term) bool {
	return !slices.ContainsFunc(call.Args, func(a *ir.Term) bool { return !a.IsValue() })
}

func definition(call *ir.Term) *ir.Term {
	fit, bindings := bind(call.Func.Params, call.Args)
	if fit == ir.False {
		return ir.True
	}
	return ir.Implies(fit, ir.Eq(call, ir.Substitute(call.Func.Body, bindings)))
}

// bind gives values to parameters, and says when they lie in their types.
func bind(params []*ir.Var, args []*ir.Term) (fit *ir.Term, bindings ir.Bindings) {
	fit, bindings = ir.True, ir.Bindings{}
	for i, p := range params {
		fit, bindings[p.Term()] = ir.And(fit, ir.Fits(args[i], p.Type)), args[i]
	}
	return fit, bindings
}

// groundParts are the wanted parts of the terms that mention no variable of a quantifier in them.
// Only parts with one of the traits are looked at.
func groundParts(terms []*ir.Term, traits ir.Trait, wanted func(*ir.Term) bool) []*ir.Term {
	var parts []*ir.Term
	bound := map[*ir.Var]bool{}
	ir.Walk(func(t *ir.Term) bool {
		if !t.Has(traits) {
			return false
		}
		if t.Binds() {
			bound[t.Var] = true
		}
		if wanted(t) {
			parts = append(parts, t)
		}
		return true
	}, terms...)
	if len(bound) == 0 {
		return parts
	}
	return slices.DeleteFunc(parts, func(t *ir.Term) bool {
		return slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return bound[v] })
	})
}
