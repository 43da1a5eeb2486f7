package system

import (
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
)

const (
	mostCalls      = 200_000 // of functions with a body, in one state
	mostQuantified = 1 << 14 // values that a quantifier runs through
)

// An Evaluator computes terms in one state, with the simplifier. It is not safe for concurrent use.
type Evaluator struct {
	value    func(*ir.Var) *ir.Term
	unknown  func(*ir.Func, []*ir.Term) *ir.Term
	calls    map[*ir.Term]*ir.Term
	rewriter ir.Rewriter
}

// NewEvaluator takes variables from value, and the results of functions without a body from
// unknown. Either may answer nil, which leaves that part of a term as it is.
func NewEvaluator(value func(*ir.Var) *ir.Term, unknown func(*ir.Func, []*ir.Term) *ir.Term) *Evaluator {
	e := &Evaluator{value: value, unknown: unknown}
	e.rewriter = ir.Rewriter{Replace: e.replace, Call: e.call}
	return e
}

// Evaluate gives the value of a simplified term. Where it cannot tell, as with some quantifiers
// over infinite types, the result is an equivalent term that is not a value.
func (e *Evaluator) Evaluate(t *ir.Term) *ir.Term { return e.rewriter.Apply(t) }

func (e *Evaluator) replace(t *ir.Term) *ir.Term {
	switch t.Op {
	case ir.OpVar:
		return e.value(t.Var)
	case ir.OpExists:
		return e.exists(t.Var, t.Args[0])
	case ir.OpForall:
		return ir.Not(e.exists(t.Var, ir.Not(t.Args[0])))
	case ir.OpTabulate, ir.OpCount:
		return e.comprehension(t)
	case ir.OpDiv, ir.OpMod, ir.OpQuo:
		if divisor := e.Evaluate(t.Args[1]); divisor.Op == ir.OpLit && divisor.Num.Sign() == 0 {
			return divisor
		}
	case ir.OpEq:
		if !t.Args[0].Type.Scalar() {
			return e.equalData(e.Evaluate(t.Args[0]), e.Evaluate(t.Args[1]))
		}
	}
	return nil
}

// equalData evaluates twice, because the equality of two arrays can depend on their index type.
func (e *Evaluator) equalData(a, b *ir.Term) *ir.Term {
	same := ir.Eq(a, b)
	if a.IsValue() && b.IsValue() && (same.Op != ir.OpEq || same.Args[0].Type.Scalar()) {
		return e.Evaluate(same)
	}
	return same
}

func (e *Evaluator) call(f *ir.Func, args []*ir.Term) *ir.Term {
	if slices.ContainsFunc(args, func(a *ir.Term) bool { return !a.IsValue() }) {
		return nil
	}
	if f.Body == nil {
		return e.Resolve(e.unknown(f, args))
	}
	call := ir.Call(f, args...)
	if result, ok := e.calls[call]; ok || len(e.calls) > mostCalls {
		return result
	}
	if e.calls == nil {
		e.calls = map[*ir.Term]*ir.Term{}
	}
	e.calls[call] = nil
	inner := e.with(f.Params, args)
	for i, p := range f.Params {
		if inner.Evaluate(ir.Fits(args[i], p.Type)) != ir.True {
			e.calls[call] = e.call(ir.Undefined(call), args)
			return e.calls[call]
		}
	}
	if result := inner.Evaluate(ir.Simplify(f.Body)); result.IsValue() {
		e.calls[call] = result
	}
	return e.calls[call]
}

// Resolve evaluates a term as written, such as the default of a type. It keeps nil.
func (e *Evaluator) Resolve(t *ir.Term) *ir.Term {
	if t == nil || t.IsValue() {
		return t
	}
	return e.Evaluate(ir.Simplify(t))
}

func (e *Evaluator) with(vars []*ir.Var, values []*ir.Term) *Evaluator {
	inner := NewEvaluator(func(v *ir.Var) *ir.Term {
		if i := slices.Index(vars, v); i >= 0 {
			return values[i]
		}
		return e.value(v)
	}, e.unknown)
	inner.calls = e.calls
	return inner
}

func (e *Evaluator) exists(v *ir.Var, body *ir.Term) *ir.Term {
	typ := v.Type
	if typ.Kind == ir.KindInt {
		typ = ir.Range(e.Resolve(typ.Lo), e.Resolve(typ.Hi))
	}
	x := ir.NewVar(v.Name, typ, ir.Bound)
	body = e.Evaluate(ir.Substitute(body, ir.Bindings{v.Term(): x.Term()}))
	points, complete := e.testPoints(x, body)
	options := make([]*ir.Term, len(points))
	for i, p := range points {
		if options[i] = e.Evaluate(ir.Substitute(body, ir.Bindings{x.Term(): p})); options[i] == ir.True {
			return ir.True
		}
	}
	if complete {
		return ir.Or(options...)
	}
	rest := ir.Exists(x, body)
	if rest.Has(ir.HasQuantifier) {
		return rest
	}
	return e.Evaluate(rest)
}

// testPoints lists values of x, and tells whether body holds for one of them if it holds at all.
func (e *Evaluator) testPoints(x *ir.Var, body *ir.Term) (points []*ir.Term, complete bool) {
	if typ := narrowed(x, body); typ.Scalar() {
		if n, ok := typ.Count(); ok && n <= mostQuantified {
			for i := range n {
				points = append(points, typ.Value(i))
			}
			return points, true
		}
	}
	switch {
	case x.Type.Kind == ir.KindOpaque:
		size, ok := e.Evaluate(x.Type.Size.Term()).Int64()
		if !ok || size > mostQuantified {
			return nil, false
		}
		for i := range size {
			points = append(points, ir.Literal(x.Type, big.NewRat(i, 1)))
		}
		if size > 0 {
			return points, true
		}
	case !x.Type.Numeric():
		return nil, false
	}
	return aroundLiterals(x, body)
}

// narrowed is the type of x within the literal bounds that the conjuncts of body put on it.
func narrowed(x *ir.Var, body *ir.Term) *ir.Type {
	if x.Type.Kind != ir.KindInt {
		return x.Type
	}
	lo, hi := x.Type.Lo, x.Type.Hi
	tighten := func(old, bound *ir.Term, pick func(a, b *ir.Term) *ir.Term) *ir.Term {
		if old == nil {
			return bound
		}
		return pick(old, bound)
	}
	for _, c := range ir.Conjuncts(body) {
		for _, literal := range negatedOptions(c) {
			switch atom, positive := ir.Atom(literal); {
			case atom.Op != ir.OpLe || atom.Args[0] != x.Term():
			case positive:
				hi = tighten(hi, atom.Args[1], ir.Min)
			default:
				lo = tighten(lo, ir.Add(atom.Args[1], ir.Number(1)), ir.Max)
			}
		}
	}
	return ir.Range(lo, hi)
}

// negatedOptions spells `not (a or b)` out as its conjuncts.
func negatedOptions(t *ir.Term) []*ir.Term {
	if atom, positive := ir.Atom(t); !positive && atom.Op == ir.OpOr {
		return ir.Map(atom.Args, ir.Not)
	}
	return []*ir.Term{t}
}

// aroundLiterals picks a value at, between and beyond the literals with which body compares x.
// That covers every case if body does nothing else with x.
func aroundLiterals(x *ir.Var, body *ir.Term) (points []*ir.Term, complete bool) {
	marks := []*big.Rat{new(big.Rat)}
	complete = true
	for _, bound := range []*ir.Term{x.Type.Lo, x.Type.Hi} {
		if bound != nil && bound.Op != ir.OpLit {
			return nil, false
		} else if bound != nil {
			marks = append(marks, bound.Num)
		}
	}
	ir.Walk(func(t *ir.Term) bool {
		if (t.Op == ir.OpEq || t.Op == ir.OpLe || t.Op == ir.OpLt) && t.Args[0] == x.Term() && t.Args[1].Op == ir.OpLit {
			marks = append(marks, t.Args[1].Num)
			return false
		}
		complete = complete && t != x.Term()
		return true
	}, body)
	slices.SortFunc(marks, (*big.Rat).Cmp)
	for i, mark := range marks {
		near := []*big.Rat{mark, new(big.Rat).Add(mark, big.NewRat(1, 1)), new(big.Rat).Sub(mark, big.NewRat(1, 1))}
		if x.Type.Kind == ir.KindReal && i > 0 {
			sum := new(big.Rat).Add(mark, marks[i-1])
			near = append(near, sum.Mul(sum, big.NewRat(1, 2)))
		}
		for _, n := range near {
			if p := ir.Literal(x.Type, n); ir.Fits(p, x.Type) == ir.True && (x.Type.Kind != ir.KindOpaque || n.Sign() >= 0) {
				points = append(points, p)
			}
		}
	}
	return points, complete
}
