package syntax

import (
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
		return &If{At: p.at(c), Stepped: c.IfStep() != nil, Cond: p.expr(c.Expr()), Then: p.stmt(c.Stmt(0)), Else: p.stmt(c.Stmt(1))}
	case *grammar.WhileStmtContext:
		return &While{At: p.at(c), Stepped: c.WhileStep() != nil, Cond: p.expr(c.Expr()), Hints: ir.Map(c.AllHint(), p.hint), Body: p.stmt(c.Stmt())}
	case *grammar.ForStmtContext:
		return &For{At: p.at(c), Counter: p.name(c.Name()), From: p.expr(c.Expr(0)), To: p.expr(c.Expr(1)), Hints: ir.Map(c.AllHint(), p.hint), Body: p.stmt(c.Stmt())}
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
	return &Parallel{At: p.at(c), Choose: c.Choose() != nil, Branches: ir.Map(c.AllBranch(), p.branch)}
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
		name, typ := p.name(c.Name()), p.typ(c.Typ())
		b.Each = &Group{At: through(name, typ.Pos()), Names: []*Name{name}, Type: typ}
	}
	return b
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
