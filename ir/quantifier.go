package ir

import (
	"math/big"
	"slices"
)

// ExpandLimit is the most values over which a quantifier is spelt out.
const ExpandLimit = 1024

// Forall says that body holds for every value of v.
func Forall(v *Var, body *Term) *Term {
	t := Exists(v, Not(body))
	switch t.Op {
	case OpExists:
		return MakeBinder(OpForall, t.Var, Not(t.Args[0]))
	case OpOr:
		return And(Map(t.Args, Not)...)
	}
	return Not(t)
}

// Exists says that body holds for some value of v. It has no quantifier where v has few values, is
// given by one of some equations, or is only bounded from above and below.
func Exists(v *Var, body *Term) *Term {
	if v.Role == Static { // it may occur in index types, which follow only a bound variable
		renamed := rebound(MakeBinder(OpExists, v, body), v.Type)
		v, body = renamed.Var, Simplify(renamed.Args[0])
	}
	x := v.Term()
	if body.Op == OpOr {
		return Or(Map(body.Args, func(option *Term) *Term { return Exists(v, option) })...)
	}
	if body.Op == OpNot && body.Args[0].Op == OpOr {
		body = And(Map(body.Args[0].Args, Not)...)
	}
	var about, others []*Term
	for _, c := range Conjuncts(body) {
		if Mentions(c, v) {
			about = append(about, c)
		} else {
			others = append(others, c)
		}
	}
	if len(about) == 0 {
		return And(Inhabited(v.Type), body)
	}
	inner := And(about...)
	if value := SolveAll(about, x); value != nil {
		return And(And(others...), Fits(value, v.Type), Substitute(inner, Bindings{x: value}))
	}
	if n, ok := v.Type.Count(); ok && n <= ExpandLimit {
		options := make([]*Term, n)
		for i := range options {
			options[i] = Substitute(inner, Bindings{x: v.Type.Value(i)})
		}
		return And(And(others...), Or(options...))
	}
	if cases := pinningCases(about, x); cases != nil {
		return And(And(others...), Or(Map(cases, func(c *Term) *Term { return Exists(v, c) })...))
	}
	if room := roomBetween(v, about); room != nil {
		return And(And(others...), room)
	}
	if v.Role != Bound {
		v = NewVar(v.Name, v.Type, Bound)
		inner = Substitute(inner, Bindings{x: v.Term()})
	}
	return And(And(others...), MakeBinder(OpExists, v, inner))
}

// pinningCases splits a conjunction into cases that each give x a value or a set to lie in. It is
// nil if there are no such cases, or no need for them.
func pinningCases(conjuncts []*Term, x *Term) []*Term {
	pins := func(literals []*Term) bool {
		isMember := func(t *Term) bool { return t.Op == OpIn && t.Args[0] == x }
		return slices.ContainsFunc(literals, isMember) || SolveAll(literals, x) != nil
	}
	if pins(conjuncts) {
		return nil
	}
	for i, c := range conjuncts {
		options := alternatives(c)
		if options != nil && !slices.ContainsFunc(options, func(option *Term) bool { return !pins(Conjuncts(option)) }) {
			rest := And(slices.Delete(slices.Clone(conjuncts), i, i+1)...)
			return Map(options, func(option *Term) *Term { return And(option, rest) })
		}
	}
	return nil
}

// Solve gives the term without x to which a simplified literal equates the variable x, or nil.
func Solve(literal, x *Term) *Term {
	atom, positive := Atom(literal)
	switch {
	case atom == x:
		return Truth(positive)
	case atom.Op != OpEq || !positive && atom.Args[0].Type != Bool:
		return nil
	case atom.Args[0].Type.Numeric():
		value, _ := isolate(atom, x)
		return value
	}
	for i, side := range atom.Args {
		if other := atom.Args[1-i]; side == x && !Contains(other, x) {
			if positive {
				return other
			}
			return Not(other)
		}
	}
	return nil
}

// isolate rearranges a simplified comparison so that x stands alone on the left. It gives the right
// side, and whether the comparison was turned round.
func isolate(atom, x *Term) (side *Term, turned bool) {
	if atom.Args[0].Type != x.Type {
		return nil, false
	}
	l := AsLinear(atom.Args[0])
	i := slices.IndexFunc(l.Parts, func(p Part) bool { return p.Term == x })
	if i < 0 {
		return nil, false
	}
	factor := new(big.Rat).Inv(l.Parts[i].Factor)
	l.Parts = slices.Delete(l.Parts, i, i+1)
	rest := l.Term(x.Type)
	if x.Type == Int && !factor.IsInt() || Contains(rest, x) {
		return nil, false
	}
	return Scale(factor, Sub(atom.Args[1], rest)), factor.Sign() < 0
}

// roomBetween eliminates a number that the literals only bound, as Fourier and Motzkin do.
func roomBetween(v *Var, literals []*Term) *Term {
	type bound struct {
		term   *Term
		strict bool
	}
	if !v.Type.Numeric() {
		return nil
	}
	var lower, upper []bound
	if v.Type.Lo != nil {
		lower = append(lower, bound{term: Simplify(v.Type.Lo)})
	}
	if v.Type.Hi != nil {
		upper = append(upper, bound{term: Simplify(v.Type.Hi)})
	}
	for _, literal := range literals {
		atom, positive := Atom(literal)
		if atom.Op != OpLe && atom.Op != OpLt {
			return nil
		}
		side, turned := isolate(atom, v.Term())
		if side == nil {
			return nil
		}
		b := bound{side, positive == (atom.Op == OpLt)}
		isUpper := positive != turned
		if b.strict && side.Type == Int {
			b = bound{term: Add(side, Ite(Truth(isUpper), Number(-1), Number(1)))}
		}
		if isUpper {
			upper = append(upper, b)
		} else {
			lower = append(lower, b)
		}
	}
	var room []*Term
	for _, lo := range lower {
		for _, hi := range upper {
			room = append(room, Ite(Truth(lo.strict || hi.strict), Lt(lo.term, hi.term), Le(lo.term, hi.term)))
		}
	}
	return And(room...)
}
