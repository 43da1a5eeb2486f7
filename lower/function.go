package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// A function is what a recursive function of the source becomes. The others are inlined.
type function struct {
	value *ir.Func // with a total body
	safe  *ir.Func // says that evaluating the body fails no check; nil if it never does
}

const badArgument = "an argument of %s lies outside its parameter's type"

func (r *reader) call(t *ir.Term, args []*ir.Term) *ir.Term {
	f := t.Func
	fit := make([]*ir.Term, len(args))
	for i, p := range f.Params {
		fit[i] = ir.Fits(args[i], p.Type)
	}
	defined := ir.And(fit...)
	value := ir.Call(f, args...)
	switch {
	case f.Body == nil && !r.checking:
		return value
	case f.Body != nil && defined == ir.False:
		value = ir.Simplify(f.Result.Default())
	case f.Body != nil:
		value = r.under(defined, func() *ir.Term { return r.apply(t, args) })
	}
	return r.partial(t, args, defined, value, badArgument)
}

// apply is a call, of a function with a body, on arguments that fit.
func (r *reader) apply(t *ir.Term, args []*ir.Term) *ir.Term {
	f := t.Func
	if len(f.Decreases) == 0 {
		return r.body(f, args)
	}
	if f == r.defining {
		r.recursion(r, args)
		return ir.Call(r.funcs[f].value, args...)
	}
	lowered := r.recursive(f)
	if r.checking && lowered.safe != nil {
		r.require(ir.Call(lowered.safe, args...), "a check fails within %s", t)
	}
	return ir.Call(lowered.value, args...)
}

func (r *reader) body(f *ir.Func, args []*ir.Term) *ir.Term {
	for i, p := range f.Params {
		defer r.bind(p, place{root: args[i]})()
	}
	return r.value(f.Body)
}

func (l *lowerer) recursive(f *ir.Func) *function {
	if lowered, ok := l.funcs[f]; ok {
		return lowered
	}
	params := ir.Map(f.Params, (*ir.Var).Term)
	lowered := &function{value: &ir.Func{Name: f.Name, Params: f.Params, Result: f.Result, Decreases: f.Decreases, Span: f.Span}}
	l.funcs[f] = lowered
	lowered.value.Body = (&reader{lowerer: l, defining: f, recursion: func(*reader, []*ir.Term) {}}).body(f, params)

	safe := &ir.Func{Name: f.Name + " is defined", Params: f.Params, Result: ir.Bool, Decreases: f.Decreases, Span: f.Span}
	recursions := 0
	r := &reader{lowerer: l, checking: true, defining: f, recursion: func(r *reader, args []*ir.Term) {
		before := len(r.checks)
		r.require(ir.Call(safe, args...), "")
		recursions += len(r.checks) - before
	}}
	r.body(f, params)
	if len(r.checks) > recursions {
		safe.Body, lowered.safe = allHold(r.checks), safe
	}
	return lowered
}

// allHold says that no check, hints aside, fails.
func allHold(checks []check) *ir.Term {
	binding := slices.DeleteFunc(slices.Clone(checks), func(c check) bool { return c.kind == hint })
	return ir.And(ir.Map(binding, func(c check) *ir.Term { return c.holds })...)
}

// falls says that a lexicographic rank is lower after than before, in a part that was at least 0.
func falls(before, after []*ir.Term) *ir.Term {
	lower := ir.False
	for i := range slices.Backward(before) {
		here := ir.And(ir.Le(ir.Number(0), before[i]), ir.Lt(after[i], before[i]))
		lower = ir.Or(here, ir.And(ir.Eq(after[i], before[i]), lower))
	}
	return lower
}
