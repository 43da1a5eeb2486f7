package instance

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// mostUnfoldings bounds the instances for one set of terms.
const mostUnfoldings = 400

// Unfold gives instances of the definitions of the functions that the terms call, and of those that
// the instances call in turn, to the given depth. A call on plain values uses up no depth. Each
// instance is conditional on the arguments lying in their parameters' types.
func Unfold(terms []*ir.Term, depth int) []*ir.Term { return formulasOf(definitions(terms, depth)) }

func definitions(terms []*ir.Term, depth int) []vcgen.Instance {
	var instances []vcgen.Instance
	seen := map[*ir.Term]bool{}
	for level := 0; len(terms) > 0 && depth > 0; level++ {
		calls := groundParts(terms, ir.HasCall, func(t *ir.Term) bool { return t.Op == ir.OpCall && t.Func.Body != nil })
		first := len(instances)
		for _, call := range calls {
			if seen[call] || level > 0 && len(instances) >= mostUnfoldings || level >= depth && !onValues(call) {
				continue
			}
			seen[call] = true
			if instance := vcgen.Definition(call); instance.Formula() != ir.True {
				instances = append(instances, instance)
			}
		}
		terms = formulasOf(instances[first:])
	}
	return instances
}

func onValues(call *ir.Term) bool {
	return !slices.ContainsFunc(call.Args, func(a *ir.Term) bool { return !a.IsValue() })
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

// WithDefinitions adds to a guard the definitions of the functions that it and some other terms call.
func WithDefinitions(guard *ir.Term, others []*ir.Term) *ir.Term {
	calling := slices.DeleteFunc(append([]*ir.Term{guard}, others...), func(t *ir.Term) bool { return !t.Has(ir.HasCall) })
	if len(calling) == 0 {
		return guard
	}
	return ir.And(guard, ir.And(Unfold(calling, unfoldDepth)...))
}

// Defined is a system whose initial condition and guards say what their calls give, for a reader to
// which every function is uninterpreted.
func Defined(sys *system.System) *system.System {
	out := *sys
	out.Init = WithDefinitions(sys.Init, []*ir.Term{sys.Axioms})
	out.Transitions = ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition {
		values := ir.Map(t.Updates, func(u system.Update) *ir.Term { return u.Value })
		conditions := ir.Map(t.Pending, func(p system.Pending) *ir.Term { return p.When })
		defined := *t
		defined.Guard = WithDefinitions(t.Guard, slices.Concat(values, conditions))
		return &defined
	})
	return &out
}
