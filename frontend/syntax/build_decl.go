package syntax

import (
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/parvc/parvc/grammar"
	"github.com/parvc/parvc/ir"
)

func (p *parser) decl(ctx grammar.IDeclContext) Decl {
	at := p.at(ctx)
	switch c := ctx.(type) {
	case *grammar.ConstDeclContext:
		return &Section{At: at, Word: Const, Groups: ir.Map(c.AllConstant(), p.constant)}
	case *grammar.TypeDeclContext:
		return &Section{At: at, Word: Types, Groups: ir.Map(c.AllTypeDef(), p.typeDef)}
	case *grammar.VarDeclContext:
		return p.vars(c.Vars())
	case *grammar.FunctionDeclContext:
		return &Function{At: at, Header: p.header(c.Name(), c.Params()), Result: p.typ(c.Typ()), Body: p.expr(c.Expr()), Decreases: p.exprs(c.Exprs())}
	case *grammar.DefineDeclContext:
		return &Define{At: at, Header: p.header(c.Name(), c.Params()), Body: p.expr(c.Expr())}
	case *grammar.AxiomDeclContext:
		return &Clause{At: at, Word: Axiom, Exprs: []Expr{p.expr(c.Expr())}}
	case *grammar.ProcedureDeclContext:
		return &Procedure{At: at, Header: p.header(c.Name(), c.Params()), Ensures: ir.Map(c.AllEnsures(), p.ensures), Vars: p.vars(c.Vars()), Body: p.block(c.Block())}
	case *grammar.TheoremDeclContext:
		return &Theorem{At: at, Header: p.header(c.Name(), c.Params()), Clauses: ir.Map(c.AllClause(), p.clause)}
	}
	panic("syntax: unknown declaration")
}

func (p *parser) name(n antlr.TerminalNode) *Name {
	span := p.token(n.GetSymbol()).Span
	return &Name{At: At{span}, Text: span.Text()}
}

func (p *parser) names(c grammar.INamesContext) []*Name { return ir.Map(c.AllName(), p.name) }

func (p *parser) header(name antlr.TerminalNode, params grammar.IParamsContext) Header {
	h := Header{Name: p.name(name)}
	if params != nil {
		h.Params = ir.Map(params.AllParam(), func(c grammar.IParamContext) *Group {
			g := p.group(c.Group())
			g.At, g.ByRef = p.at(c), c.Var() != nil
			return g
		})
	}
	return h
}

func (p *parser) group(c grammar.IGroupContext) *Group {
	return &Group{At: p.at(c), Names: p.names(c.Names()), Type: p.typ(c.Typ())}
}

func (p *parser) constant(c grammar.IConstantContext) *Group {
	return &Group{At: p.at(c), Names: p.names(c.Names()), Type: p.typ(c.Typ()), Value: p.expr(c.Expr())}
}

func (p *parser) typeDef(c grammar.ITypeDefContext) *Group {
	return &Group{At: p.at(c), Names: []*Name{p.name(c.Name())}, Type: p.typ(c.Typ())}
}

func (p *parser) vars(c grammar.IVarsContext) *Section {
	if c == nil {
		return nil
	}
	return &Section{At: p.at(c), Word: Var, Groups: ir.Map(c.AllVariable(), func(v grammar.IVariableContext) *Group {
		return &Group{At: p.at(v), Names: p.names(v.Names()), Type: p.typ(v.Typ()), Value: p.value(v.Value())}
	})}
}

func (p *parser) ensures(c grammar.IEnsuresContext) *Clause {
	return &Clause{At: p.at(c), Word: Ensures, Exprs: []Expr{p.expr(c.Expr())}}
}

func (p *parser) word(c antlr.ParserRuleContext) Word {
	return Word(strings.ToLower(p.token(c.GetStart()).Span.Text()))
}

func (p *parser) clause(c grammar.IClauseContext) *Clause {
	if c.Hint() != nil {
		return p.hint(c.Hint())
	}
	clause := &Clause{At: p.at(c), Word: p.word(c), Exprs: p.exprs(c.Exprs()), Stmt: p.stmt(c.Stmt())}
	if c.Expr() != nil {
		clause.Exprs = []Expr{p.expr(c.Expr())}
	}
	if c.Names() != nil {
		clause.Exprs = ir.Map(p.names(c.Names()), func(n *Name) Expr { return n })
	}
	return clause
}

func (p *parser) hint(c grammar.IHintContext) *Clause {
	return &Clause{At: p.at(c), Word: p.word(c), Exprs: p.exprs(c.Exprs())}
}

func (p *parser) typ(ctx grammar.ITypContext) Type {
	switch c := ctx.(type) {
	case *grammar.NamedTypeContext:
		return p.name(c.Name())
	case *grammar.EnumTypeContext:
		return &Enum{At: p.at(c), Values: p.names(c.Names())}
	case *grammar.RangeTypeContext:
		return &Range{At: p.at(c), Lo: p.bound(c.Bound(0)), Hi: p.bound(c.Bound(1))}
	case *grammar.ArrayTypeContext:
		return &Array{At: p.at(c), Index: p.typ(c.Typ(0)), Elem: p.typ(c.Typ(1))}
	case *grammar.SeqTypeContext:
		return &Seq{At: p.at(c), Elem: p.typ(c.Typ())}
	case *grammar.RecordTypeContext:
		return &Record{At: p.at(c), Fields: ir.Map(c.AllGroup(), p.group)}
	}
	return nil
}
