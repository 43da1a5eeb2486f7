package lsp

import (
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/parvc/parvc/frontend/syntax"
)

func (d *document) outline(protocol.Position) []protocol.DocumentSymbol {
	symbols := []protocol.DocumentSymbol{}
	for _, decl := range d.analysis().Syntax.Decls {
		switch decl := decl.(type) {
		case *syntax.Section:
			symbols = append(symbols, d.section(decl)...)
		case *syntax.Function:
			symbols = append(symbols, d.symbol(decl.Name, decl, protocol.SymbolKindFunction, "function"))
		case *syntax.Define:
			symbols = append(symbols, d.symbol(decl.Name, decl, protocol.SymbolKindOperator, "define"))
		case *syntax.Theorem:
			symbols = append(symbols, d.symbol(decl.Name, decl, protocol.SymbolKindEvent, "theorem"))
		case *syntax.Procedure:
			s := d.symbol(decl.Name, decl, protocol.SymbolKindMethod, "procedure")
			for _, section := range decl.Sections {
				s.Children = append(s.Children, d.section(section)...)
			}
			symbols = append(symbols, s)
		}
	}
	return symbols
}

func (d *document) symbol(name *syntax.Name, whole syntax.Node, kind protocol.SymbolKind, detail string) protocol.DocumentSymbol {
	return protocol.DocumentSymbol{Name: name.Text, Detail: &detail, Kind: kind, Range: d.rangeOf(whole.Pos()), SelectionRange: d.rangeOf(name.Span)}
}

var sectionKinds = map[syntax.Word]protocol.SymbolKind{
	syntax.Const: protocol.SymbolKindConstant, syntax.Types: protocol.SymbolKindStruct, syntax.Var: protocol.SymbolKindVariable,
}

func (d *document) section(s *syntax.Section) []protocol.DocumentSymbol {
	var symbols []protocol.DocumentSymbol
	for _, g := range s.Groups {
		detail := string(s.Word)
		if g.Type != nil {
			detail = syntax.Excerpt(g.Type.Pos())
		}
		for _, name := range g.Names {
			symbols = append(symbols, d.symbol(name, g, sectionKinds[s.Word], detail))
		}
	}
	return symbols
}
