package vcgen

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/ir"
)

// Products and divisions by unknowns become uninterpreted functions, and these laws say what is needed of them.

// Nonlinear reports whether t multiplies two unknowns, or divides by one.
func Nonlinear(t *ir.Term) bool {
	found := false
	ir.Walk(func(u *ir.Term) bool {
		found = found || IsProduct(u) || IsDivision(u)
		return !found && u.Has(ir.HasOperator)
	}, t)
	return found
}

// IsProduct reports whether t is a product of unknowns.
func IsProduct(t *ir.Term) bool { return t.Op == ir.OpMul && t.Args[0].Op != ir.OpLit }

// IsDivision reports whether t is a quotient or a remainder by an unknown.
func IsDivision(t *ir.Term) bool {
	return (t.Op == ir.OpDiv || t.Op == ir.OpMod) && t.Args[1].Op != ir.OpLit
}

// ProductOf multiplies one or more factors.
func ProductOf(factors []*ir.Term) *ir.Term {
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
		if IsDivision(t) && t.Op == ir.OpMod {
			a, b := t.Args[0], t.Args[1]
			return r.Apply(ir.Sub(a, ir.Mul(b, ir.Div(a, b))))
		}
		i := slices.IndexFunc(t.Args, func(f *ir.Term) bool { return f.Op == ir.OpIte })
		if !IsProduct(t) || i < 0 {
			return nil
		}
		with := func(factor *ir.Term) *ir.Term {
			return r.Apply(ProductOf(slices.Replace(slices.Clone(t.Args), i, i+1, factor)))
		}
		return ir.Ite(r.Apply(t.Args[i].Args[0]), with(t.Args[i].Args[1]), with(t.Args[i].Args[2]))
	}
	return r
}

// Remainder bounds what is left of a after division by b.
func Remainder(a, b *ir.Term) Instance {
	zero, remainder := ir.Number(0), ir.Sub(a, ir.Mul(b, ir.Div(a, b)))
	return law(ir.Or(ir.Eq(b, zero), ir.And(ir.Le(zero, remainder), ir.Lt(remainder, ir.Abs(b)))))
}

// Quotient says that a div b is q if taking q times b from a leaves a possible remainder.
func Quotient(a, b, q *ir.Term) Instance {
	left, quotient := ir.Sub(a, ir.Mul(b, q)), ir.Div(a, b)
	fits := ir.And(ir.Le(ir.Number(0), left), ir.Lt(left, ir.Abs(b)))
	return law(ir.Implies(fits, ir.And(ir.Eq(quotient, q), ir.Eq(ir.Mul(b, quotient), ir.Mul(b, q)))))
}

// IsComparison reports whether t compares two numbers by = or <=.
func IsComparison(t *ir.Term) bool {
	return (t.Op == ir.OpEq || t.Op == ir.OpLe) && t.Args[0].Type.Numeric()
}

// Multiple says what a comparison, or its negation, means for both sides times a factor.
func Multiple(comparison, factor *ir.Term) Instance {
	if !IsComparison(comparison) || comparison.Args[0].Type != factor.Type {
		return Instance{}
	}
	difference, zero := ir.Sub(comparison.Args[0], comparison.Args[1]), factor.Type.Default()
	if comparison.Op == ir.OpEq {
		return law(ir.Implies(comparison, ir.Eq(ir.Mul(difference, factor), zero)))
	}
	atLeastZero := func(t *ir.Term) *ir.Term {
		product := ir.Mul(t, factor)
		return ir.And(ir.Implies(ir.Le(zero, factor), ir.Le(zero, product)), ir.Implies(ir.Le(factor, zero), ir.Le(product, zero)))
	}
	excess := difference
	if factor.Type == ir.Int {
		excess = ir.Sub(difference, ir.Number(1))
	}
	return law(ir.And(ir.Implies(comparison, atLeastZero(ir.Neg(difference))), ir.Or(comparison, atLeastZero(excess))))
}

// Signs gives the sign of a product by those of its first factor and of the rest.
func Signs(product *ir.Term) Instance {
	if !IsProduct(product) {
		return Instance{}
	}
	a, b, zero := product.Args[0], ProductOf(product.Args[1:]), product.Type.Default()
	above, below := func(t *ir.Term) *ir.Term { return ir.Lt(zero, t) }, func(t *ir.Term) *ir.Term { return ir.Lt(t, zero) }
	return law(ir.And(
		ir.Eq(above(product), ir.Or(ir.And(above(a), above(b)), ir.And(below(a), below(b)))),
		ir.Eq(below(product), ir.Or(ir.And(above(a), below(b)), ir.And(below(a), above(b))))))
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
		case IsDivision(t) && t.Op == ir.OpDiv:
			return ir.Call(quotient, ir.Map(t.Args, r.Apply)...)
		case !IsProduct(t):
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
