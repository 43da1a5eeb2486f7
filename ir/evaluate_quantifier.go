package ir

import (
	"math/big"
	"slices"
)

// mostQuantified is the most values that a quantifier runs through.
const mostQuantified = 1 << 14

// exists simplifies the body as far as it can, and then tries the values that may matter.
func (e *Evaluator) exists(v *Var, body *Term) *Term {
	typ := v.Type
	if typ.Kind == KindInt {
		typ = Range(e.Resolve(typ.Lo), e.Resolve(typ.Hi))
	}
	x := NewVar(v.Name, typ, Bound)
	body = Substitute(body, Bindings{v.Term(): x.Term()})
	if !v.Type.GrowsWithFamily() { // else the arrays have a value for each member, and no case is like another
		body = e.Evaluate(body)
	}
	points, complete := e.testPoints(x, body)
	options := make([]*Term, len(points))
	for i, p := range points {
		options[i] = e.Evaluate(Substitute(body, Bindings{x.Term(): p}))
		if options[i] == True {
			return True
		}
	}
	if complete {
		return Or(options...)
	}
	rest := Exists(x, body)
	if rest.Has(HasQuantifier) {
		return rest
	}
	return e.Evaluate(rest)
}

// testPoints lists values of x, and tells whether body holds for one of them if it holds at all.
func (e *Evaluator) testPoints(x *Var, body *Term) (points []*Term, complete bool) {
	if typ := narrowed(x, body); typ.Scalar() {
		if n, ok := typ.Count(); ok && n <= mostQuantified {
			for i := range n {
				points = append(points, typ.Value(i))
			}
			return points, true
		}
	}
	switch {
	case x.Type.Kind == KindOpaque:
		size, ok := e.Evaluate(x.Type.Size.Term()).Int64()
		if !ok || size > mostQuantified {
			return nil, false
		}
		for i := range size {
			points = append(points, Literal(x.Type, big.NewRat(i, 1)))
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
func narrowed(x *Var, body *Term) *Type {
	if x.Type.Kind != KindInt {
		return x.Type
	}
	lo, hi := x.Type.Lo, x.Type.Hi
	tighten := func(old, bound *Term, pick func(a, b *Term) *Term) *Term {
		if old == nil {
			return bound
		}
		return pick(old, bound)
	}
	for _, c := range Conjuncts(body) {
		for _, literal := range negatedOptions(c) {
			switch atom, positive := Atom(literal); {
			case atom.Op != OpLe || atom.Args[0] != x.Term():
			case positive:
				hi = tighten(hi, atom.Args[1], Min)
			default:
				lo = tighten(lo, Add(atom.Args[1], Number(1)), Max)
			}
		}
	}
	return Range(lo, hi)
}

// negatedOptions spells `not (a or b)` out as its conjuncts.
func negatedOptions(t *Term) []*Term {
	if atom, positive := Atom(t); !positive && atom.Op == OpOr {
		return Map(atom.Args, Not)
	}
	return []*Term{t}
}

// aroundLiterals picks a value at, between and beyond the literals with which body compares x.
// That covers every case if body does nothing else with x.
func aroundLiterals(x *Var, body *Term) (points []*Term, complete bool) {
	marks := []*big.Rat{new(big.Rat)}
	complete = true
	for _, bound := range []*Term{x.Type.Lo, x.Type.Hi} {
		if bound != nil && bound.Op != OpLit {
			return nil, false
		} else if bound != nil {
			marks = append(marks, bound.Num)
		}
	}
	Walk(func(t *Term) bool {
		if (t.Op == OpEq || t.Op == OpLe || t.Op == OpLt) && t.Args[0] == x.Term() && t.Args[1].Op == OpLit {
			marks = append(marks, t.Args[1].Num)
			return false
		}
		complete = complete && t != x.Term()
		return true
	}, body)
	slices.SortFunc(marks, (*big.Rat).Cmp)
	for i, mark := range marks {
		near := []*big.Rat{mark, new(big.Rat).Add(mark, big.NewRat(1, 1)), new(big.Rat).Sub(mark, big.NewRat(1, 1))}
		if x.Type.Kind == KindReal && i > 0 {
			sum := new(big.Rat).Add(mark, marks[i-1])
			near = append(near, sum.Mul(sum, big.NewRat(1, 2)))
		}
		for _, n := range near {
			if p := Literal(x.Type, n); Fits(p, x.Type) == True && (x.Type.Kind != KindOpaque || n.Sign() >= 0) {
				points = append(points, p)
			}
		}
	}
	return points, complete
}
