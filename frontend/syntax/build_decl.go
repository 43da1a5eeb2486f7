package syntax

import (
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/parvc/parvc/grammar"
	"github.com/parvc/parvc/ir"
)

func (p *parser) decl(ctx grammar.IDeclContext) Decl {
	at := p.at(ctx)
	switch c := ctx.(type) {
	case *grammar.SectionDeclContext:
		return p.section(c.Section())
	case *grammar.HeadingDeclContext:
		if c.Names() == nil {
			return &Clause{At: at, Word: Program, Exprs: []Expr{p.name(c.Name())}}
		}
		return &Clause{At: at, Word: Uses, Exprs: p.nameExprs(c.Names())}
	case *grammar.UnderDeclContext:
		return p.under(c.Under())
	case *grammar.FunctionDeclContext:
		return &Function{At: at, Header: p.header(c.Name(), c.Params()), Result: p.typ(c.Typ()), Body: p.expr(c.Expr()), Decreases: p.exprs(c.Exprs())}
	case *grammar.DefineDeclContext:
		return &Define{At: at, Header: p.header(c.Name(), c.Params()), Body: p.expr(c.Expr())}
	case *grammar.AxiomDeclContext:
		return &Clause{At: at, Word: Axiom, Exprs: []Expr{p.expr(c.Expr())}}
	case *grammar.ProcedureDeclContext:
		return &Procedure{
			At: at, Header: p.header(c.Name(), c.Params()), Result: p.typ(c.Typ()),
			Contract: ir.Map(c.AllContract(), p.contract), Sections: ir.Map(c.AllSection(), p.section), Body: p.block(c.Block()),
		}
	case *grammar.TheoremDeclContext:
		t := &Theorem{At: at, Header: p.header(c.Name(), c.Params())}
		if c.Under() != nil {
			t.Clauses = []*Clause{p.under(c.Under())}
		}
		t.Clauses = append(t.Clauses, ir.Map(c.AllClause(), p.clause)...)
		return t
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

func (p *parser) variable(c grammar.IVariableContext) *Group {
	return &Group{At: p.at(c), Names: p.names(c.Names()), Type: p.typ(c.Typ()), Value: p.value(c.Value())}
}

func (p *parser) binding(c grammar.IBindingContext) *Group {
	return &Group{At: p.at(c), Names: p.names(c.Names()), Type: p.typ(c.Typ()), In: p.expr(c.Expr())}
}

func (p *parser) section(c grammar.ISectionContext) *Section {
	groups := slices.Concat(ir.Map(c.AllConstant(), p.constant), ir.Map(c.AllTypeDef(), p.typeDef), ir.Map(c.AllVariable(), p.variable))
	return &Section{At: p.at(c), Word: p.word(c), Groups: groups}
}

func (p *parser) contract(c grammar.IContractContext) *Clause {
	if c.Expr() == nil {
		return &Clause{At: p.at(c), Word: Decreases, Exprs: p.exprs(c.Exprs())}
	}
	return &Clause{At: p.at(c), Word: Ensures, Exprs: []Expr{p.expr(c.Expr())}}
}

func (p *parser) under(c grammar.IUnderContext) *Clause {
	return &Clause{At: p.at(c), Word: Under, Exprs: []Expr{p.name(c.Name())}}
}

func (p *parser) nameExprs(c grammar.INamesContext) []Expr {
	return ir.Map(p.names(c), func(n *Name) Expr { return n })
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
		clause.Exprs = p.nameExprs(c.Names())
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
		return p.array(c)
	case *grammar.SetTypeContext:
		return &Set{At: p.at(c), Elem: p.typ(c.Typ())}
	case *grammar.SeqTypeContext:
		return &Seq{At: p.at(c), Elem: p.typ(c.Typ())}
	case *grammar.RecordTypeContext:
		return &Record{At: p.at(c), Fields: ir.Map(c.AllGroup(), p.group)}
	}
	return nil
}

// array writes `array[I, J] of T` out as `array[I] of array[J] of T`.
func (p *parser) array(c *grammar.ArrayTypeContext) Type {
	whole, types := p.at(c), ir.Map(c.AllTyp(), p.typ)
	elem := types[len(types)-1]
	for _, index := range slices.Backward(types[1 : len(types)-1]) {
		elem = &Array{At: through(index, whole.Span), Index: index, Elem: elem}
	}
	return &Array{At: whole, Index: types[0], Elem: elem}
}
