package clause

import (
	"cmp"
	"math/bits"

	"github.com/parvc/parvc/ir"
)

// An encoder gives each variable with few values a proposition for each value. A solver is several times
// faster on those than on small integers.
type encoder struct {
	rewriter ir.Rewriter
	options  map[*ir.Term][]option
	assert   func(*ir.Term)
	window   int64 // the greatest value that an unbounded integer gets; 0 to leave those as they are
}

// An option is a value that a term has under some condition. Those of one term exclude each other.
type option struct{ value, when *ir.Term }

const mostOptions = 24

func newEncoder(assert func(*ir.Term), window int64) *encoder {
	e := &encoder{options: map[*ir.Term][]option{}, assert: assert, window: window}
	e.rewriter = ir.Rewriter{Only: ir.HasVar, Replace: e.replace}
	return e
}

func (e *encoder) encode(t *ir.Term) *ir.Term { return e.rewriter.Apply(t) }

func (e *encoder) replace(t *ir.Term) *ir.Term {
	isComparison := (t.Op == ir.OpEq || t.Op == ir.OpLe) && t.Args[0].Type != ir.Bool
	if t.Op != ir.OpVar && !isComparison || t.Op == ir.OpVar && t.Type == ir.Bool {
		return nil
	}
	var result *ir.Term
	for _, o := range e.optionsOf(t) {
		switch {
		case isComparison && o.value == ir.True:
			return o.when
		case isComparison:
			result = ir.False
		case result == nil:
			result = o.value
		default:
			result = ir.Ite(o.when, o.value, result)
		}
	}
	return result
}

// optionsOf gives nil for a term with too many values.
func (e *encoder) optionsOf(t *ir.Term) []option {
	options, ok := e.options[t]
	if !ok {
		options = e.split(t)
		e.options[t] = options
	}
	return options
}

func (e *encoder) split(t *ir.Term) []option {
	switch t.Op {
	case ir.OpLit:
		return []option{{t, ir.True}}
	case ir.OpVar:
		return e.declare(t.Var)
	case ir.OpIte:
		condition := e.encode(t.Args[0])
		sides := []option{{ir.True, condition}, {ir.False, ir.Not(condition)}}
		then, otherwise := e.optionsOf(t.Args[1]), e.optionsOf(t.Args[2])
		if then == nil || otherwise == nil {
			return nil
		}
		second := func(_, value *ir.Term) *ir.Term { return value }
		return merged(append(combined(sides[:1], then, second), combined(sides[1:], otherwise, second)...))
	case ir.OpAdd, ir.OpMul, ir.OpDiv, ir.OpMod, ir.OpMin, ir.OpMax, ir.OpEq, ir.OpLe:
		options := e.optionsOf(t.Args[0])
		for _, a := range t.Args[1:] {
			options = merged(combined(options, e.optionsOf(a), func(x, y *ir.Term) *ir.Term { return ir.Rebuild(t, []*ir.Term{x, y}) }))
		}
		return options
	default:
		return nil
	}
}

// valuesWithin lists those that the encoder lets a variable have, or gives nil.
func valuesWithin(v *ir.Var, window int64) []*ir.Term {
	t := v.Type
	if t.Kind == ir.KindInt && t.Hi == nil && window > 0 && (t.Lo == nil || t.Lo.Op == ir.OpLit) {
		t = ir.Range(cmp.Or(t.Lo, ir.Number(-1)), ir.Number(window))
	}
	if n, known := t.Count(); !known || n == 0 || n > mostOptions {
		return nil
	}
	return t.All()
}

func (e *encoder) declare(v *ir.Var) []option {
	values := valuesWithin(v, e.window)
	if values == nil {
		return nil
	}
	options := make([]option, len(values))
	var some []*ir.Term
	for i := range options {
		options[i] = option{values[i], proposition(v.Name)}
		for _, other := range some {
			e.assert(ir.Or(ir.Not(options[i].when), ir.Not(other)))
		}
		some = append(some, options[i].when)
	}
	e.assert(ir.Or(some...))
	return options
}

func combined(as, bs []option, operator func(a, b *ir.Term) *ir.Term) []option {
	var all []option
	for _, a := range as {
		for _, b := range bs {
			all = append(all, option{operator(a.value, b.value), ir.And(a.when, b.when)})
		}
	}
	return all
}

// merged has one option for each value, or none if one is no literal or there are too many.
func merged(options []option) []option {
	var values []*ir.Term
	whens := map[*ir.Term][]*ir.Term{}
	for _, o := range options {
		if whens[o.value] == nil {
			values = append(values, o.value)
		}
		if o.value.Op != ir.OpLit || len(values) > 2*mostOptions {
			return nil
		}
		whens[o.value] = append(whens[o.value], o.when)
	}
	if len(values) == 0 {
		return nil
	}
	return ir.Map(values, func(value *ir.Term) option { return option{value, ir.Or(whens[value]...)} })
}

// A selector picks one of many numbers, by the binary digits of its propositions.
type selector []*ir.Term

func newSelector(numbers int) selector {
	s := make(selector, bits.Len(uint(numbers)))
	for i := range s {
		s[i] = proposition("move")
	}
	return s
}

func (s selector) is(n int) *ir.Term {
	digits := make([]*ir.Term, len(s))
	for i, digit := range s {
		digits[i] = ir.Eq(digit, ir.Truth(n>>i&1 == 1))
	}
	return ir.And(digits...)
}

func proposition(name string) *ir.Term { return ir.NewVar(name, ir.Bool, ir.Input).Term() }
