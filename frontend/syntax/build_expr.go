package syntax

import (
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"github.com/parvc/parvc/grammar"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

var operators = map[int]ir.Op{
	grammar.ParLexerEq: ir.OpEq, grammar.ParLexerEqEq: ir.OpEq, grammar.ParLexerNe: ir.OpNe,
	grammar.ParLexerLt: ir.OpLt, grammar.ParLexerLe: ir.OpLe, grammar.ParLexerGt: ir.OpGt, grammar.ParLexerGe: ir.OpGe,
	grammar.ParLexerNot: ir.OpNot, grammar.ParLexerAlways: ir.OpAlways, grammar.ParLexerEventually: ir.OpEventually,
	grammar.ParLexerUntil: ir.OpUntil, grammar.ParLexerUnless: ir.OpUnless, grammar.ParLexerChop: ir.OpChop,
	grammar.ParLexerAnd: ir.OpAnd, grammar.ParLexerOr: ir.OpOr, grammar.ParLexerImplies: ir.OpImplies,
	grammar.ParLexerIff: ir.OpIff, grammar.ParLexerLeadsTo: ir.OpLeadsTo,
	grammar.ParLexerTimes: ir.OpMul, grammar.ParLexerSlash: ir.OpQuo, grammar.ParLexerDiv: ir.OpDiv, grammar.ParLexerMod: ir.OpMod,
	grammar.ParLexerPlus: ir.OpAdd, grammar.ParLexerMinus: ir.OpSub,
	grammar.ParLexerForall: ir.OpForall, grammar.ParLexerExists: ir.OpExists, grammar.ParLexerHide: ir.OpHide,
}

// through is the place from the start of first to the end of last.
func through(first Node, last source.Span) At {
	last.Start = first.Pos().Start
	return At{last}
}

func (p *parser) exprs(c grammar.IExprsContext) []Expr {
	if c == nil {
		return nil
	}
	return ir.Map(c.AllExpr(), p.expr)
}

func (p *parser) expr(ctx grammar.IExprContext) Expr {
	switch c := ctx.(type) {
	case *grammar.PostfixExprContext:
		return p.postfix(c)
	case *grammar.PrefixExprContext:
		if c.Minus() != nil {
			return &Unary{At: p.at(c), Op: ir.OpNeg, X: p.expr(c.Expr())}
		}
		e := &Unary{At: p.at(c), Op: operators[c.GetOp().GetTokenType()], X: p.expr(c.Expr())}
		p.refuseAmbiguity(e, c)
		return e
	case *grammar.BinaryExprContext:
		return p.infix(c.GetOp(), p.expr(c.Expr(0)), p.expr(c.Expr(1)))
	case *grammar.BinderExprContext:
		return &Binder{At: p.at(c), Op: operators[c.GetOp().GetTokenType()], Groups: ir.Map(c.AllBinding(), p.binding), Body: p.expr(c.Expr())}
	case *grammar.IfExprContext:
		return &Conditional{At: p.at(c), Cond: p.expr(c.Expr(0)), Then: p.expr(c.Expr(1)), Else: p.expr(c.Expr(2))}
	}
	return nil
}

func (p *parser) binary(op antlr.Token, x, y Expr) *Binary {
	return &Binary{At: through(x, y.Pos()), Op: operators[op.GetTokenType()], OpSpan: p.token(op).Span, X: x, Y: y}
}

func (p *parser) bound(ctx grammar.IBoundContext) Expr {
	switch c := ctx.(type) {
	case *grammar.NegatedBoundContext:
		return &Unary{At: p.at(c), Op: ir.OpNeg, X: p.bound(c.Bound())}
	case *grammar.BinaryBoundContext:
		return p.binary(c.GetOp(), p.bound(c.Bound(0)), p.bound(c.Bound(1)))
	case *grammar.IfBoundContext:
		return &Conditional{At: p.at(c), Cond: p.expr(c.Expr(0)), Then: p.expr(c.Expr(1)), Else: p.bound(c.Bound())}
	}
	return p.postfix(ctx)
}

func (p *parser) postfix(ctx antlr.ParserRuleContext) Expr {
	var e Expr
	for _, child := range ctx.GetChildren() {
		switch c := child.(type) {
		case grammar.IOperandContext:
			e = p.operand(c)
		case grammar.ISelectorContext:
			e = p.selector(e, c)
		case antlr.TerminalNode:
			e = prime(e, p.token(c.GetSymbol()).Span)
		}
	}
	return e
}

func prime(e Expr, mark source.Span) Expr {
	primed := &Prime{At: through(e, mark), X: e, Count: 1}
	if mark.Text() == "″" {
		primed.Count = 2
	} else if inner, ok := e.(*Prime); ok && inner.Count == 1 {
		primed.X, primed.Count = inner.X, 2
	}
	return primed
}

func (p *parser) selector(e Expr, c grammar.ISelectorContext) Expr {
	at := through(e, p.at(c).Span)
	if c.Dot() != nil {
		return &Field{At: at, X: e, Name: p.name(c.Name())}
	}
	indexes := ir.Map(c.AllExpr(), p.expr)
	last := len(indexes) - 1
	for _, index := range indexes[:last] {
		e = &Index{At: through(e, index.Pos()), X: e, Index: index}
	}
	return &Index{At: at, X: e, Index: indexes[last]}
}

func (p *parser) operand(ctx grammar.IOperandContext) Expr {
	switch c := ctx.(type) {
	case *grammar.NumberOperandContext:
		return &Number{At: p.at(c)}
	case *grammar.NameOperandContext:
		if c.Arguments() == nil {
			return p.name(c.Name())
		}
		return p.call(c, c.Name(), c.Arguments())
	case *grammar.ParenOperandContext:
		return &Paren{At: p.at(c), X: p.expr(c.Expr())}
	case *grammar.ListOperandContext:
		return &List{At: p.at(c), Elems: p.exprs(c.Exprs())}
	case *grammar.ComprehensionOperandContext:
		return &Comprehension{At: p.at(c), Each: p.each(c.Name(), c.Typ(), nil), Body: p.expr(c.Expr())}
	case *grammar.CompoundOperandContext:
		return p.compound(c.Compound())
	}
	panic("syntax: unknown operand")
}

func (p *parser) call(c antlr.ParserRuleContext, name antlr.TerminalNode, args grammar.IArgumentsContext) *Call {
	call := &Call{At: p.at(c), Name: p.name(name)}
	if args != nil {
		call.Args = p.exprs(args.Exprs())
	}
	return call
}

func compares(op ir.Op) bool { return ir.OpEq <= op && op <= ir.OpGe }

// infix builds `x op y`. An `in` binds like `=`, and does not chain either.
func (p *parser) infix(op antlr.Token, x, y Expr) Expr {
	member := op.GetTokenType() == grammar.ParParserMember
	_, afterMember := x.(*Member)
	left, isBinary := x.(*Binary)
	switch {
	case member && (afterMember || isBinary && compares(left.Op)), afterMember && compares(operators[op.GetTokenType()]):
		p.report(diag.Errorf(p.token(op).Span, diag.Ambiguous, "`in` does not chain with a comparison or another `in`").Help("add parentheses"))
		return x
	case member:
		return &Member{At: through(x, y.Pos()), X: x, In: y}
	}
	return p.unchained(p.binary(op, x, y))
}

// unchained refuses `a < b < c`. It then gives `a < b`, which is well typed.
func (p *parser) unchained(e *Binary) Expr {
	loosest := func(op ir.Op) bool { return op == ir.OpIff || op == ir.OpLeadsTo }
	switch left, ok := e.X.(*Binary); {
	case ok && compares(e.Op) && compares(left.Op):
		p.report(diag.Errorf(e.OpSpan, diag.Ambiguous, "comparisons do not chain").
			Help("write `%s and %s %s %s`, or add parentheses", Excerpt(left.Span), Excerpt(left.Y.Pos()), e.Op, Excerpt(e.Y.Pos())))
	case ok && loosest(e.Op) && loosest(left.Op):
		p.report(diag.Errorf(e.OpSpan, diag.Ambiguous, "`%s` and `%s` do not chain", left.Op, e.Op).Help("add parentheses"))
	default:
		return e
	}
	return e.X
}

// refuseAmbiguity refuses `always p and q`, which readers take in two ways.
func (p *parser) refuseAmbiguity(e *Unary, c *grammar.PrefixExprContext) {
	operand := e.X
	for inner, ok := operand.(*Unary); ok; inner, ok = operand.(*Unary) {
		if inner.Op == ir.OpAlways || inner.Op == ir.OpEventually {
			return // the inner one has been judged
		}
		operand = inner.X
	}
	next := p.stream.Get(p.stream.NextTokenOnChannel(c.GetStop().GetTokenIndex()+1, antlr.TokenDefaultChannel))
	if _, bracketed := operand.(*Paren); bracketed || e.Op == ir.OpNot || !slices.Contains(connectives, next.GetTokenType()) {
		return
	}
	op, right := operators[next.GetTokenType()], "..."
	for tree := c.GetParent(); tree != nil; tree = tree.GetParent() {
		if outer, ok := tree.(*grammar.BinaryExprContext); ok && outer.GetOp() == next {
			right = Excerpt(p.at(outer.Expr(1)).Span)
			break
		}
	}
	p.report(diag.Errorf(e.Span, diag.Ambiguous, "it is ambiguous whether `%s` reaches past the `%s`", e.Op, op).
		Help("write `%[1]s (%[2]s %[3]s %[4]s)` or `(%[1]s %[2]s) %[3]s %[4]s`", e.Op, Excerpt(e.X.Pos()), op, right))
}
