package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// evaluate folds t, which was written as e, and reports an operation that is sure to fail.
func (c *checker) evaluate(e syntax.Expr, t *ir.Term) ir.Outcome {
	if t == nil {
		return ir.Outcome{}
	}
	r := c.folder.Outcome(t)
	switch {
	case r.Huge:
		c.errorf(e.Pos(), diag.Limit, "%s has more than %d digits, which is the limit", quote(e), syntax.MaxDigits)
	case r.Failure != nil:
		c.errorf(e.Pos(), diag.OutOfType, "%s has no value: %s", quote(e), fault(r.Failure))
	}
	return r
}

// settle checks a declared value against its type, as far as folding goes, and leaves the rest to
// the prover. It gives the plain value if there is one, and otherwise the value as written.
func (c *checker) settle(name *syntax.Name, typ *ir.Type, e syntax.Expr, value *ir.Term) *ir.Term {
	r := c.evaluate(e, value)
	if r.Term == nil {
		return nil
	}
	switch fits := ir.Fits(r.Term, typ); {
	case fits == ir.False:
		c.errorf(e.Pos(), diag.OutOfType, "the value of %s is %s, which lies outside %s", name.Text, r.Term, typ).
			Help("change the value, or widen the type")
		return nil
	case fits != ir.True || r.MayFail:
		c.file.Fittings = append(c.file.Fittings, ir.Fitting{Name: name.Text, Type: typ, Value: value, Span: e.Pos()})
	}
	if r.Term.IsValue() {
		return r.Term
	}
	return value
}

// refuseEmpty gives the condition under which a variable's type has a value.
func (c *checker) refuseEmpty(name *syntax.Name, typ *ir.Type) *ir.Term {
	if typ == nil {
		return ir.True
	}
	condition := ir.Inhabited(typ)
	if condition == ir.False {
		c.errorf(name.Span, diag.OutOfType, "%s can hold no value, because %s is empty", name.Text, typ).Help("widen the type")
		return ir.True
	}
	return condition
}

// claimInhabited makes every theorem claim that a type has a value. Where that depends on a
// parameter of one theorem it cannot, and gives the claim back; otherwise it gives True.
func (c *checker) claimInhabited(name *syntax.Name, typ *ir.Type) *ir.Term {
	condition := c.refuseEmpty(name, typ)
	if condition == ir.True || c.trial || c.inhabited[typ] {
		return ir.True
	}
	if c.theorem != nil && slices.ContainsFunc(c.theorem.Params, func(v *ir.Var) bool { return ir.Mentions(condition, v) }) {
		return condition
	}
	c.inhabited[typ] = true
	c.file.Fittings = append(c.file.Fittings, ir.Fitting{Name: name.Text, Type: typ, Span: name.Span})
	return ir.True
}
