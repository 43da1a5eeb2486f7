package rank

import (
	"math/big"
	"slices"

	"github.com/parvc/parvc/ir"
)

const mostCubes = 32 // of one arc

// A cube is a convex set of the steps along an arc, on which the features change linearly.
type cube struct {
	arc           *arc
	formula       *ir.Term
	before, after []*ir.Term // the features
}

// cubesOf covers the steps along an arc.
func cubesOf(a *arc, features []*ir.Term) []cube {
	var cubes []cube
	budget := mostCubes
	var divide func(formula *ir.Term, values []*ir.Term)
	divide = func(formula *ir.Term, values []*ir.Term) {
		if formula == ir.False {
			return
		}
		if part := conditional(append(slices.Clip(values), formula)); part != nil && budget > 0 {
			budget--
			condition, yes, no := choice(part)
			for i, literal := range []*ir.Term{condition, ir.Not(condition)} {
				value := []*ir.Term{yes, no}[i]
				chosen := ir.Bindings{part: value}.Rewriter()
				divide(ir.And(chosen.Apply(formula), literal), ir.Map(values, chosen.Apply))
			}
			return
		}
		conjuncts := ir.Conjuncts(formula)
		for i, c := range conjuncts {
			if options := alternatives(c); options != nil && budget >= len(options) {
				budget -= len(options) - 1
				others := ir.And(slices.Delete(slices.Clone(conjuncts), i, i+1)...)
				for _, option := range options {
					divide(ir.And(others, option), values)
				}
				return
			}
		}
		cubes = append(cubes, cube{a, formula, values[:len(features)], values[len(features):]})
	}
	divide(a.from.simplify(a.taken()), ir.Map(slices.Concat(ir.Map(features, a.step.Before), ir.Map(features, a.step.After)), a.from.simplify))
	return cubes
}

// conditional is a numeric part of the terms that chooses between two others, or nil.
func conditional(terms []*ir.Term) *ir.Term {
	var found *ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if found == nil && t.Type.Numeric() && (t.Op == ir.OpIte || t.Op == ir.OpAbs || t.Op == ir.OpMin || t.Op == ir.OpMax) {
			found = t
		}
		return found == nil && !t.Binds() && !isOpaque(t)
	}, terms...)
	return found
}

// isOpaque reports whether t is a number that linear arithmetic cannot look into.
func isOpaque(t *ir.Term) bool {
	switch t.Op {
	case ir.OpSelect, ir.OpCall, ir.OpLen, ir.OpField, ir.OpCard:
		return t.Type.Numeric()
	case ir.OpMul:
		return t.Args[0].Op != ir.OpLit
	}
	return false
}

func choice(t *ir.Term) (condition, yes, no *ir.Term) {
	switch t.Op {
	case ir.OpAbs:
		return ir.Le(t.Type.Default(), t.Args[0]), t.Args[0], ir.Neg(t.Args[0])
	case ir.OpMin:
		return ir.Le(t.Args[0], t.Args[1]), t.Args[0], t.Args[1]
	case ir.OpMax:
		return ir.Le(t.Args[0], t.Args[1]), t.Args[1], t.Args[0]
	default:
		return t.Args[0], t.Args[1], t.Args[2]
	}
}

// alternatives are formulas whose disjunction is t. They are nil if t is convex or compares no numbers.
func alternatives(t *ir.Term) []*ir.Term {
	atom, positive := ir.Atom(t)
	side := func(u *ir.Term) *ir.Term { return ir.Eq(u, ir.Truth(positive)) }
	switch {
	case !comparesNumbers(t):
		return nil
	case atom.Op == ir.OpOr && positive, atom.Op == ir.OpAnd && !positive:
		return ir.Map(atom.Args, side)
	case atom.Op == ir.OpOr:
		return []*ir.Term{ir.And(ir.Map(atom.Args, ir.Not)...)}
	case atom.Op == ir.OpIte:
		return []*ir.Term{ir.And(atom.Args[0], side(atom.Args[1])), ir.And(ir.Not(atom.Args[0]), side(atom.Args[2]))}
	case atom.Op == ir.OpEq && atom.Args[0].Type == ir.Bool:
		return []*ir.Term{ir.And(atom.Args[0], side(atom.Args[1])), ir.And(ir.Not(atom.Args[0]), ir.Not(side(atom.Args[1])))}
	case atom.Op == ir.OpEq && isComparison(atom) && !positive:
		below, above := ir.Lt(atom.Args[0], atom.Args[1]), ir.Lt(atom.Args[1], atom.Args[0])
		if below != t && above != t {
			return []*ir.Term{below, above}
		}
	}
	return nil
}

func comparesNumbers(t *ir.Term) bool {
	found := false
	ir.Walk(func(u *ir.Term) bool {
		found = found || isComparison(u)
		return !found
	}, t)
	return found
}

// A row says that a sum is at most 0, or exactly 0.
type row struct {
	sum   ir.Linear
	exact bool
}

// linear reads a term as a sum in which integers and reals may mix.
func linear(t *ir.Term) ir.Linear {
	sum := ir.AsLinear(t)
	flat := ir.Linear{Constant: new(big.Rat).Set(sum.Constant)}
	for _, part := range sum.Parts {
		if part.Term.Op != ir.OpToReal {
			flat.Parts = append(flat.Parts, part)
			continue
		}
		inner := ir.AsLinear(part.Term.Args[0])
		flat.Constant.Add(flat.Constant, new(big.Rat).Mul(part.Factor, inner.Constant))
		for _, p := range inner.Parts {
			flat.Parts = append(flat.Parts, ir.Part{Factor: new(big.Rat).Mul(part.Factor, p.Factor), Term: p.Term})
		}
	}
	return flat
}

// rows are linear facts that hold in a cube.
func (q cube) rows(axioms *ir.Term) []row {
	var rows []row
	atMost := func(a, b *ir.Term) { rows = append(rows, row{sum: linear(ir.Sub(a, b))}) }
	for _, c := range slices.Concat(ir.Conjuncts(q.formula), ir.Conjuncts(q.arc.left), ir.Conjuncts(q.arc.from.Invariant), ir.Conjuncts(axioms)) {
		switch atom, positive := ir.Atom(c); {
		case !isComparison(atom):
		case positive:
			rows = append(rows, row{linear(ir.Sub(atom.Args[0], atom.Args[1])), atom.Op == ir.OpEq})
		case atom.Op == ir.OpLe && atom.Args[0].Type == ir.Int:
			atMost(ir.Add(atom.Args[1], ir.Number(1)), atom.Args[0])
		case atom.Op != ir.OpEq:
			atMost(atom.Args[1], atom.Args[0])
		}
	}
	seen := map[*ir.Term]bool{}
	bound := func(sum ir.Linear) {
		for _, part := range sum.Parts {
			if t := part.Term; !seen[t] && t.Type == ir.Int {
				seen[t] = true
				inherent(t, atMost)
			}
		}
	}
	for _, t := range slices.Concat(q.before, q.after) {
		bound(linear(t))
	}
	for i := 0; i < len(rows); i++ {
		bound(rows[i].sum)
	}
	return rows
}

// inherent states the bounds that an integer has by its type or its operator.
func inherent(t *ir.Term, atMost func(a, b *ir.Term)) {
	lo, hi, hasLo, hasHi := t.Bounds()
	declared := ir.Declared(t)
	if hasLo {
		atMost(ir.Number(lo), t)
	} else if declared.Lo != nil {
		atMost(ir.Simplify(declared.Lo), t)
	}
	if hasHi {
		atMost(t, ir.Number(hi))
	} else if declared.Hi != nil {
		atMost(t, ir.Simplify(declared.Hi))
	}
	if t.Op != ir.OpDiv && t.Op != ir.OpMod || t.Args[1].Op != ir.OpLit || t.Args[1].Num.Sign() <= 0 {
		return
	}
	dividend, divisor := t.Args[0], t.Args[1]
	remainder := ir.Sub(dividend, ir.Mul(divisor, ir.Div(dividend, divisor)))
	if t.Op == ir.OpMod {
		atMost(t, remainder)
		atMost(remainder, t)
	} else {
		atMost(ir.Number(0), remainder)
		atMost(remainder, ir.Sub(divisor, ir.Number(1)))
	}
}
