package vcgen

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// An Instance is a formula that holds in every state of a system: one case of a fact, a definition or
// a law. Only this package can make one. Which ones a sequent gets matters only to whether the proof
// goes through, so a Chooser picks them.
type Instance struct {
	formula *ir.Term
	fact    *system.Fact // nil unless it holds only in the systems that have this fact
}

// Formula is what the instance says. It is True if that is nothing.
func (i Instance) Formula() *ir.Term { return cmp.Or(i.formula, ir.True) }

// law makes an instance of something that is true of all values.
func law(formula *ir.Term) Instance { return Instance{formula: formula} }

// A Chooser guesses what will help a solver with a sequent. It is not trusted.
type Chooser interface {
	// Background gives the instances that a sequent over some terms is to assume.
	Background(sys *system.System, terms []*ir.Term) []Instance

	// Easings are worth trying, in this order, before a solver is left alone with a sequent.
	Easings() []Easing
}

// FactAt is a fact of the system for some values, on condition that they lie in their parameters'
// types. It says nothing if a value has the wrong sort, or one that matters is missing.
func FactAt(sys *system.System, index int, values ir.Bindings) Instance {
	fact := &sys.Facts[index]
	var params []*ir.Var
	var args []*ir.Term
	for _, p := range fact.Params {
		switch value := values[p.Term()]; {
		case value == nil && !NeedsValue(*fact, p):
		case value == nil || value.Type != p.Type.Sort():
			return Instance{}
		default:
			params, args = append(params, p), append(args, value)
		}
	}
	fit, bindings := bind(params, args)
	return Instance{sharpen(ir.Implies(fit, ir.Substitute(fact.Body, bindings))), fact}
}

// NeedsValue reports whether a parameter matters to a fact.
func NeedsValue(fact system.Fact, param *ir.Var) bool {
	return ir.Mentions(fact.Body, param) || ir.Inhabited(param.Type) != ir.True
}

// Definition says that a call equals the function's body, if the arguments lie in their parameters' types.
func Definition(call *ir.Term) Instance {
	if call.Op != ir.OpCall || call.Func.Body == nil {
		return Instance{}
	}
	fit, bindings := bind(call.Func.Params, call.Args)
	if fit == ir.False {
		return Instance{}
	}
	return law(ir.Implies(fit, ir.Eq(call, ir.Substitute(call.Func.Body, bindings))))
}

// bind gives values to parameters, and says when they lie in their types.
func bind(params []*ir.Var, args []*ir.Term) (fit *ir.Term, bindings ir.Bindings) {
	fit, bindings = ir.True, ir.Bindings{}
	for i, p := range params {
		fit = ir.And(fit, ir.Fits(args[i], p.Type))
		bindings[p.Term()] = args[i]
	}
	return fit, bindings
}

// sharpen simplifies the last part of a disjunction for the case that the others are false. That
// takes the tests for failure out of a lemma's conclusion.
func sharpen(t *ir.Term) *ir.Term {
	if t.Op != ir.OpOr {
		return t
	}
	others := ir.Or(t.Args[:len(t.Args)-1]...)
	return ir.Or(others, ir.Under(ir.And(ir.Not(others), ir.Not(t.Args[0])), t.Args[len(t.Args)-1]))
}

// formulasOf gives what those of the instances say that hold in a system.
func formulasOf(sys *system.System, instances []Instance) []*ir.Term {
	var formulas []*ir.Term
	for _, instance := range instances {
		holds := instance.fact == nil
		for i := range sys.Facts {
			holds = holds || instance.fact == &sys.Facts[i]
		}
		if holds {
			formulas = append(formulas, instance.Formula())
		}
	}
	return Unique(formulas)
}

// Unique drops from a list, in place, the repeats and each True.
func Unique(terms []*ir.Term) []*ir.Term {
	seen := map[*ir.Term]bool{ir.True: true}
	return slices.DeleteFunc(terms, func(t *ir.Term) bool {
		repeated := seen[t]
		seen[t] = true
		return repeated
	})
}
