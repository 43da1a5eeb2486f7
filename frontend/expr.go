package frontend

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// expr checks an expression or a formula. want, which may be nil, only guides what is flexible.
func (c *checker) expr(e syntax.Expr, want *ir.Type) *ir.Term {
	if !c.descend(e) {
		return nil
	}
	defer c.ascend()
	t := c.term(e, want)
	c.noteSpan(e, t)
	return t
}

func (c *checker) term(e syntax.Expr, want *ir.Type) *ir.Term {
	switch e := e.(type) {
	case *syntax.Number:
		return number(e.Span.Text())
	case *syntax.Name:
		return c.apply(&syntax.Call{At: e.At, Name: e}, want)
	case *syntax.Call:
		return c.apply(e, want)
	case *syntax.Paren:
		return c.expr(e.X, want)
	case *syntax.List:
		return c.list(e, want)
	case *syntax.Unary:
		return c.unary(e)
	case *syntax.Binary:
		return c.binary(e, want)
	case *syntax.Member:
		return c.member(e)
	case *syntax.Comprehension:
		return c.comprehension(e, want)
	case *syntax.Prime:
		return c.prime(e, c.expr(e.X, want), e.Count)
	case *syntax.Index:
		return c.index(e)
	case *syntax.Field:
		return c.field(e)
	case *syntax.Binder:
		return c.binder(e)
	case *syntax.Conditional:
		return c.conditional(e, want)
	case syntax.Stmt:
		return c.program(func() ir.Stmt { return c.stmt(e) })
	}
	panic("frontend: unknown expression")
}

func number(text string) *ir.Term {
	n, _ := new(big.Rat).SetString(text)
	if strings.Contains(text, ".") {
		return ir.Literal(ir.Real, n)
	}
	return ir.Literal(ir.Int, n)
}

// apply checks a name, with the arguments that it has.
func (c *checker) apply(call *syntax.Call, want *ir.Type) *ir.Term {
	sym := c.resolve(call.Name)
	switch {
	case sym == nil:
		c.skim(call.Args)
	case sym.Kind == Constant || sym.Kind == Variable || sym.Kind == Parameter:
		if call.Span == call.Name.Span {
			return sym.Term
		}
		if d := c.wrongKind(call.Name, sym, "a function"); sym.Type != nil && sym.Type.Elem != nil {
			d.Help("an index goes in square brackets")
		}
	case sym.Kind == Function:
		return c.call(call, sym.function)
	case sym.Kind == Define:
		return c.expand(call, sym, want)
	case sym.Kind == Procedure:
		return c.callFormula(call, sym, want)
	case sym.Kind == Predeclared:
		return c.builtin(call, sym.builtin, want)
	case sym.Kind == TypeName && sym.Type == nil:
	case sym.Kind == TypeName && sym.Type.Kind == ir.KindRecord && call.Span != call.Name.Span:
		if args := c.arguments(call, ir.Map(sym.Type.Fields, func(f ir.Field) *ir.Type { return f.Type })); args != nil {
			return c.data(call, ir.OpRecord, sym.Type, args...)
		}
	default:
		c.wrongKind(call.Name, sym, "a value")
	}
	return nil
}

// skim looks for further errors in expressions whose context has one.
func (c *checker) skim(es []syntax.Expr) {
	for _, e := range es {
		c.as(e, nil)
	}
}

func (c *checker) call(call *syntax.Call, f *ir.Func) *ir.Term {
	if f == nil {
		return nil
	}
	if args := c.arguments(call, typesOf(f.Params)); args != nil && c.timeless(call, args) {
		return ir.Call(f, args...)
	}
	return nil
}

// build is ir.Make, unless an argument has an error.
func build(op ir.Op, typ *ir.Type, args ...*ir.Term) *ir.Term {
	if slices.Contains(args, nil) {
		return nil
	}
	return ir.Make(op, typ, args...)
}

// data is build for an operator on values, which cannot take a temporal formula.
func (c *checker) data(e syntax.Node, op ir.Op, typ *ir.Type, args ...*ir.Term) *ir.Term {
	if !c.timeless(e, args) {
		return nil
	}
	return build(op, typ, args...)
}

func (c *checker) timeless(e syntax.Node, args []*ir.Term) bool {
	if slices.ContainsFunc(args, func(t *ir.Term) bool { return t != nil && t.Has(ir.HasTemporal) }) {
		c.errorf(e.Pos(), diag.NotState, "%s uses a temporal formula as a value", quote(e)).
			Help("move the temporal formula outside, or pass it to a `define`")
		return false
	}
	return true
}

func (c *checker) prime(e syntax.Node, t *ir.Term, count int) *ir.Term {
	switch {
	case t == nil:
		return nil
	case t.Has(ir.HasTemporal | ir.HasStepFact):
		c.errorf(e.Pos(), diag.NotState, "%s primes %s", quote(e), describeTraits(t, ir.HasTemporal|ir.HasStepFact)).Help("use `next`")
		return nil
	case t.Has(ir.HasDoublePrime) || count == 2 && t.Has(ir.HasPrime):
		c.errorf(e.Pos(), diag.NotState, "%s gives a variable more than two primes", quote(e)).Help("use `next` to look further ahead")
		return nil
	}
	return ir.Transform(t, func(u *ir.Term) *ir.Term {
		switch {
		case !u.Has(ir.HasState) || c.frozen[u.Var]:
			return u
		case u.Op == ir.OpVar:
			return ir.Prime(u, count)
		}
		return nil
	})
}

// binder checks a `forall`, an `exists` or a `hide`.
func (c *checker) binder(e *syntax.Binder) *ir.Term {
	defer c.enter(c.scope)()
	role, ok := ir.Bound, true
	if e.Op == ir.OpHide {
		role = ir.Local
	}
	type binding struct {
		v          *ir.Var
		collection *ir.Term // nil if v ranges over its type
	}
	var bindings []binding
	for _, g := range e.Groups {
		typ, collection := c.domain(e, g)
		ok = ok && typ != nil
		if e.Op == ir.OpHide {
			c.claimInhabited(g.Names[0], typ)
		}
		for _, name := range g.Names {
			bindings = append(bindings, binding{c.variable(name, Variable, typ, role), collection})
		}
	}
	t := c.as(e.Body, ir.Bool)
	if t == nil || !ok {
		return nil
	}
	for _, b := range slices.Backward(bindings) {
		if b.collection == nil {
			t = ir.MakeBinder(e.Op, b.v, t)
		} else {
			t = ir.MakeOver(e.Op, b.v, b.collection, t)
		}
	}
	return t
}

// domain is the type of a group of bound variables, and the set or sequence that they range over, if any.
func (c *checker) domain(e *syntax.Binder, g *syntax.Group) (typ *ir.Type, collection *ir.Term) {
	if g.In == nil {
		return c.typ(g.Type), nil
	}
	if e.Op == ir.OpHide {
		c.errorf(g.Span, diag.Syntax, "a hidden variable has a type, not a set").Help("write `hide %s: T :: ...`", g.Names[0].Text)
		return nil, nil
	}
	collection = c.collection(g.In, nil)
	if collection == nil {
		return nil, nil
	}
	return ir.Declared(collection).Elem, collection
}

func (c *checker) conditional(e *syntax.Conditional, want *ir.Type) *ir.Term {
	cond, arms := c.as(e.Cond, ir.Bool), c.alike([]syntax.Expr{e.Then, e.Else}, want)
	switch {
	case arms == nil:
		return nil
	case arms[0].Type == ir.Bool:
		return build(ir.OpIte, ir.Bool, cond, arms[0], arms[1])
	}
	return c.data(e, ir.OpIte, arms[0].Type, cond, arms[0], arms[1])
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
