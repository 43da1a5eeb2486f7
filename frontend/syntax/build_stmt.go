package syntax

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/parvc/parvc/grammar"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

func (p *parser) stmt(ctx grammar.IStmtContext) Stmt {
	switch c := ctx.(type) {
	case *grammar.AssignStmtContext:
		return p.assign(c)
	case *grammar.TestStmtContext:
		return p.test(c)
	case *grammar.IfStmtContext:
		return p.ifStmt(c)
	case *grammar.CaseStmtContext:
		return p.caseStmt(c)
	case *grammar.WhileStmtContext:
		return &While{At: p.at(c), Stepped: c.WhileStep() != nil, Cond: p.expr(c.Expr()), Hints: ir.Map(c.AllHint(), p.hint), Body: p.body(c, c.Stmt())}
	case *grammar.LoopStmtContext:
		return &Loop{At: p.at(c), Hints: ir.Map(c.AllHint(), p.hint), Body: p.stmt(c.Stmt())}
	case *grammar.RepeatStmtContext:
		s := &Repeat{At: p.at(c), Hints: ir.Map(c.AllHint(), p.hint), Stmts: p.stmts(c.Stmts()), Cond: p.expr(c.Expr())}
		s.Until = p.token(c.RepeatUntil().GetSymbol()).Span
		s.Until.End = s.Span.End
		return s
	case *grammar.ForStmtContext:
		return &For{
			At: p.at(c), Counter: p.name(c.Name()), From: p.expr(c.Expr(0)), To: p.expr(c.Expr(1)), Down: c.Downto() != nil,
			Hints: ir.Map(c.AllHint(), p.hint), Body: p.body(c, c.Stmt()),
		}
	case *grammar.ForInStmtContext:
		return &ForIn{At: p.at(c), Element: p.name(c.Name()), In: p.expr(c.Expr()), Hints: ir.Map(c.AllHint(), p.hint), Body: p.body(c, c.Stmt())}
	case *grammar.ReturnStmtContext:
		return &Return{At: p.at(c), Value: p.expr(c.Expr())}
	case *grammar.AtomicStmtContext:
		return &Atomic{At: p.at(c), Stmts: p.stmts(c.Stmts())}
	case *grammar.LabelStmtContext:
		return &Label{At: p.at(c), Flag: p.name(c.Name()), Body: p.stmt(c.Stmt())}
	case *grammar.CallStmtContext:
		return p.call(c, c.Name(), c.Arguments())
	case *grammar.CompoundStmtContext:
		return p.compound(c.Compound())
	}
	return nil
}

// body is the statement that ends owner, which may be missing.
func (p *parser) body(owner antlr.ParserRuleContext, c grammar.IStmtContext) Stmt {
	if c != nil {
		return p.stmt(c)
	}
	last := owner.GetStop()
	if next := p.token(p.stream.Get(last.GetTokenIndex() + 1)).Span; strings.HasPrefix(next.Text(), "{") && strings.Contains(next.Text(), ":=") {
		d := diag.Errorf(next, diag.Syntax, "this is a comment, so no statement follows `%s`", last.GetText()).
			Help("a block is `begin ... end`; if nothing is to be done, write `skip`")
		p.report(d)
	}
	return &Missing{At: At{p.token(last).Span}}
}

func (p *parser) ifStmt(c *grammar.IfStmtContext) Stmt {
	s := &If{At: p.at(c), Stepped: c.IfStep() != nil, Cond: p.expr(c.Expr()), Then: p.body(c.ThenPart(), c.ThenPart().Stmt())}
	if part := c.ElsePart(); part != nil {
		s.Else = p.body(part, part.Stmt())
	}
	return s
}

func (p *parser) caseStmt(c *grammar.CaseStmtContext) Stmt {
	s := &Case{At: p.at(c), Selector: p.expr(c.Expr())}
	for _, arm := range c.AllArm() {
		s.Arms = append(s.Arms, &Arm{At: p.at(arm), Values: p.exprs(arm.Exprs()), Body: p.body(arm, arm.Stmt())})
	}
	if c.Else() == nil {
		return s
	}
	word := At{p.token(c.Else().GetSymbol()).Span}
	s.Else = &Branch{At: word, Stmts: []Stmt{&Missing{At: word}}}
	if len(c.Stmts().AllStmt()) > 0 {
		s.Else = &Branch{At: p.at(c.Stmts()), Stmts: p.stmts(c.Stmts())}
	}
	return s
}

func (p *parser) assign(c *grammar.AssignStmtContext) Stmt {
	if c.Eq() != nil {
		p.report(diag.Errorf(p.token(c.GetOp()).Span, diag.NotStatement, "`=` compares, so this is a formula and not a statement").
			Help("write `:=` to assign, or put `spec` before the formula"))
	}
	return &Assign{At: p.at(c), Places: ir.Map(c.AllPlace(), p.place), Values: ir.Map(c.AllValue(), p.value)}
}

func (p *parser) test(c *grammar.TestStmtContext) Stmt {
	at, e := p.at(c), p.expr(c.Expr())
	switch c.GetOp().GetTokenType() {
	case grammar.ParLexerAssert:
		return &Assert{At: at, Cond: e}
	case grammar.ParLexerSpec:
		return &Spec{At: at, Formula: e}
	default:
		return &Await{At: at, Stepped: c.AwaitStep() != nil, Cond: e}
	}
}

func (p *parser) stmts(ctx grammar.IStmtsContext) []Stmt {
	var list []Stmt
	afterStmt := false
	for _, child := range ctx.GetChildren() {
		switch c := child.(type) {
		case grammar.IStmtContext:
			list, afterStmt = append(list, p.stmt(c)), true
		case grammar.IScopeContext:
			list = append(list, &Scope{At: p.at(c), Locals: ir.Map(c.AllLocal(), p.local)})
		case antlr.TerminalNode:
			if !afterStmt {
				p.report(diag.Errorf(p.token(c.GetSymbol()).Span, diag.Syntax, "this `;` follows no statement").Help("remove it"))
			}
			afterStmt = false
		}
	}
	return list
}

func (p *parser) local(c grammar.ILocalContext) *Group {
	return &Group{At: p.at(c), Names: []*Name{p.name(c.Name())}, Type: p.typ(c.Typ()), Value: p.value(c.Value())}
}

type compound interface {
	Stmt
	Expr
}

func (p *parser) compound(c grammar.ICompoundContext) compound {
	if c.Block() != nil {
		return p.block(c.Block())
	}
	s := &Parallel{At: p.at(c), Choose: c.Choose() != nil, Branches: ir.Map(c.AllBranch(), p.branch)}
	if c.Unfair() != nil || c.Strong() != nil {
		s.Fairness = p.word(c)
	}
	return s
}

func (p *parser) block(c grammar.IBlockContext) *Block {
	if c == nil {
		return nil
	}
	return &Block{At: p.at(c), Stmts: p.stmts(c.Stmts())}
}

func (p *parser) branch(c grammar.IBranchContext) *Branch {
	b := &Branch{At: p.at(c), Stmts: p.stmts(c.Stmts())}
	if c.Each() != nil {
		b.Each = p.each(c.Name(), c.Typ(), c.Expr())
	}
	return b
}

// each is `name: typ`, or `name in collection`.
func (p *parser) each(name antlr.TerminalNode, typ grammar.ITypContext, collection grammar.IExprContext) *Group {
	g := &Group{Names: []*Name{p.name(name)}, Type: p.typ(typ), In: p.expr(collection)}
	g.At = through(g.Names[0], some(g.Type, g.In)[0].Pos())
	return g
}

func (p *parser) place(c grammar.IPlaceContext) Expr {
	var e Expr = p.name(c.Name())
	for _, s := range c.AllSelector() {
		e = p.selector(e, s)
	}
	return e
}

func (p *parser) value(c grammar.IValueContext) Expr {
	switch {
	case c == nil:
		return nil
	case c.Query() != nil:
		return &Any{At: p.at(c)}
	}
	return p.expr(c.Expr())
}
