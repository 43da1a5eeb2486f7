package vcgen

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
)

const (
	mostMultiples = 1200
	mostVariants  = 8 // of one comparison that has conditionals in it
)

// Linearise weakens formulas so that they need only linear arithmetic, where solvers are quick and
// agree. Products and divisions by unknowns become uninterpreted functions, and the formulas gain
// multiples of their own comparisons: those that bear on a product in the first few formulas, the
// focus, or in each further round on one in the multiples so far. It gives nil for linear formulas.
func Linearise(formulas []*ir.Term, focus, rounds int) []*ir.Term {
	if !slices.ContainsFunc(formulas, Nonlinear) {
		return nil
	}
	formulas = ir.Map(formulas, lifter().Apply)
	quotients := divisions(formulas)
	done, newest := map[*ir.Term]bool{}, slices.Concat(formulas[:focus], quotients)
	formulas = append(formulas, quotients...)
	comparisons := variants(formulas)
	var multiples []*ir.Term
	for range rounds {
		first := len(multiples)
		for _, product := range groundParts(newest, ir.HasOperator, isProduct) {
			if done[product] || len(multiples) > mostMultiples {
				continue
			}
			done[product], multiples = true, append(multiples, signs(product))
			for _, c := range comparisons {
				for _, part := range ir.AsLinear(c.Args[0]).Parts {
					if factor := cofactor(product, part.Term); factor != nil {
						multiples = append(multiples, multiple(c, factor))
					}
				}
			}
			multiples = unique(multiples)
		}
		newest = multiples[first:]
	}
	return ir.Map(slices.Concat(formulas, multiples), uninterpreter().Apply)
}

// Nonlinear reports whether t multiplies two unknowns, or divides by one.
func Nonlinear(t *ir.Term) bool {
	found := false
	ir.Walk(func(u *ir.Term) bool {
		found = found || isProduct(u) || isDivision(u)
		return !found && u.Has(ir.HasOperator)
	}, t)
	return found
}

func isProduct(t *ir.Term) bool { return t.Op == ir.OpMul && t.Args[0].Op != ir.OpLit }

func isDivision(t *ir.Term) bool {
	return (t.Op == ir.OpDiv || t.Op == ir.OpMod) && t.Args[1].Op != ir.OpLit
}

func productOf(factors []*ir.Term) *ir.Term {
	product := factors[0]
	for _, f := range factors[1:] {
		product = ir.Mul(product, f)
	}
	return product
}

// lifter moves conditionals out of products, and writes remainders by means of quotients.
func lifter() *ir.Rewriter {
	r := &ir.Rewriter{Only: ir.HasOperator}
	r.Replace = func(t *ir.Term) *ir.Term {
		if isDivision(t) && t.Op == ir.OpMod {
			a, b := t.Args[0], t.Args[1]
			return r.Apply(ir.Sub(a, ir.Mul(b, ir.Div(a, b))))
		}
		i := slices.IndexFunc(t.Args, func(f *ir.Term) bool { return f.Op == ir.OpIte })
		if !isProduct(t) || i < 0 {
			return nil
		}
		with := func(factor *ir.Term) *ir.Term {
			return r.Apply(productOf(slices.Replace(slices.Clone(t.Args), i, i+1, factor)))
		}
		return ir.Ite(r.Apply(t.Args[i].Args[0]), with(t.Args[i].Args[1]), with(t.Args[i].Args[2]))
	}
	return r
}

// divisions bound each remainder, and say that an exact quotient is any call that would do as one.
func divisions(formulas []*ir.Term) []*ir.Term {
	const mostCalls = 12
	calls := groundParts(formulas, ir.HasCall, func(t *ir.Term) bool { return t.Op == ir.OpCall && t.Type == ir.Int })
	var facts []*ir.Term
	for _, q := range groundParts(formulas, ir.HasOperator, isDivision) {
		a, b, zero := q.Args[0], q.Args[1], ir.Number(0)
		remainder := ir.Sub(a, ir.Mul(b, q))
		facts = append(facts, ir.Or(ir.Eq(b, zero), ir.And(ir.Le(zero, remainder), ir.Lt(remainder, ir.Abs(b)))))
		for _, call := range calls[:min(len(calls), mostCalls)] {
			facts = append(facts, ir.Or(ir.Eq(b, zero), ir.Not(ir.Eq(a, ir.Mul(b, call))), ir.Eq(q, call)))
		}
	}
	return facts
}

// variants are the comparisons of numbers in the formulas, with each choice for their conditionals.
func variants(formulas []*ir.Term) []*ir.Term {
	isComparison := func(t *ir.Term) bool { return (t.Op == ir.OpEq || t.Op == ir.OpLe) && t.Args[0].Type.Numeric() }
	var found []*ir.Term
	for _, atom := range groundParts(formulas, ir.HasOperator, isComparison) {
		open := []*ir.Term{atom}
		for made := 1; len(open) > 0; open = open[1:] {
			c, _ := ir.Atom(open[0])
			if !isComparison(c) {
				found = append(found, groundParts([]*ir.Term{c}, ir.HasOperator, isComparison)...)
				continue
			}
			parts := ir.AsLinear(c.Args[0]).Parts
			i := slices.IndexFunc(parts, func(p ir.Part) bool { return p.Term.Op == ir.OpIte })
			if i < 0 {
				found = append(found, c)
			} else if choice := parts[i].Term; made < mostVariants {
				made++
				open = append(open, ir.Substitute(c, ir.Bindings{choice: choice.Args[1]}), ir.Substitute(c, ir.Bindings{choice: choice.Args[2]}))
			}
		}
	}
	return unique(found)
}

// cofactor is what a divisor must be multiplied by to give a larger product, or nil.
func cofactor(product, divisor *ir.Term) *ir.Term {
	rest, factors := slices.Clone(product.Args), []*ir.Term{divisor}
	if isProduct(divisor) {
		factors = divisor.Args
	}
	for _, f := range factors {
		i := slices.Index(rest, f)
		if i < 0 || len(rest) == 1 {
			return nil
		}
		rest = slices.Delete(rest, i, i+1)
	}
	return productOf(rest)
}

// multiple says what a comparison, or its negation, means for both sides times a factor.
func multiple(comparison, factor *ir.Term) *ir.Term {
	difference, zero := ir.Sub(comparison.Args[0], comparison.Args[1]), factor.Type.Default()
	if comparison.Op == ir.OpEq {
		return ir.Implies(comparison, ir.Eq(ir.Mul(difference, factor), zero))
	}
	atLeastZero := func(t *ir.Term) *ir.Term {
		product := ir.Mul(t, factor)
		return ir.And(ir.Implies(ir.Le(zero, factor), ir.Le(zero, product)), ir.Implies(ir.Le(factor, zero), ir.Le(product, zero)))
	}
	excess := difference
	if factor.Type == ir.Int {
		excess = ir.Sub(difference, ir.Number(1))
	}
	return ir.And(ir.Implies(comparison, atLeastZero(ir.Neg(difference))), ir.Or(comparison, atLeastZero(excess)))
}

// signs give the sign of a product by those of its first factor and of the rest.
func signs(product *ir.Term) *ir.Term {
	a, b, zero := product.Args[0], productOf(product.Args[1:]), product.Type.Default()
	above, below := func(t *ir.Term) *ir.Term { return ir.Lt(zero, t) }, func(t *ir.Term) *ir.Term { return ir.Lt(t, zero) }
	return ir.And(
		ir.Eq(above(product), ir.Or(ir.And(above(a), above(b)), ir.And(below(a), below(b)))),
		ir.Eq(below(product), ir.Or(ir.And(above(a), below(b)), ir.And(below(a), above(b)))))
}

func operator(name string, sort *ir.Type) *ir.Func {
	return &ir.Func{Name: name, Result: sort, Params: []*ir.Var{ir.NewVar("a", sort, ir.Bound), ir.NewVar("b", sort, ir.Bound)}}
}

var (
	times    = map[*ir.Type]*ir.Func{ir.Int: operator("times", ir.Int), ir.Real: operator("real times", ir.Real)}
	quotient = operator("quotient", ir.Int)
)

// uninterpreter puts the calls in a product last, by name, so that products of equal things look alike.
func uninterpreter() *ir.Rewriter {
	name := func(t *ir.Term) string {
		if t.Op == ir.OpCall {
			return t.Func.Name
		}
		return ""
	}
	r := &ir.Rewriter{Only: ir.HasOperator}
	r.Replace = func(t *ir.Term) *ir.Term {
		switch {
		case isDivision(t) && t.Op == ir.OpDiv:
			return ir.Call(quotient, ir.Map(t.Args, r.Apply)...)
		case !isProduct(t):
			return nil
		}
		factors := ir.Map(t.Args, r.Apply)
		slices.SortStableFunc(factors, func(a, b *ir.Term) int { return strings.Compare(name(a), name(b)) })
		product := factors[len(factors)-1]
		for _, f := range slices.Backward(factors[:len(factors)-1]) {
			product = ir.Call(times[t.Type], f, product)
		}
		return product
	}
	return r
}
