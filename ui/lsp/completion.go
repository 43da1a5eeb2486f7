package lsp

import (
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/frontend/syntax"
)

var itemKinds = map[frontend.Kind]protocol.CompletionItemKind{
	frontend.Constant: protocol.CompletionItemKindConstant, frontend.Variable: protocol.CompletionItemKindVariable,
	frontend.Parameter: protocol.CompletionItemKindVariable, frontend.TypeName: protocol.CompletionItemKindStruct,
	frontend.FieldName: protocol.CompletionItemKindField, frontend.Function: protocol.CompletionItemKindFunction,
	frontend.Define: protocol.CompletionItemKindOperator, frontend.Procedure: protocol.CompletionItemKindMethod,
	frontend.Theorem: protocol.CompletionItemKindEvent, frontend.Place: protocol.CompletionItemKindReference,
	frontend.Predeclared: protocol.CompletionItemKindFunction,
}

// completion offers the names that may stand at a position. The editor filters them by what has been typed.
func (d *document) completion(p protocol.Position) []protocol.CompletionItem {
	items, offered := []protocol.CompletionItem{}, map[string]bool{}
	for _, sym := range namesAt(d.analysis(), d.offset(p)) {
		if offered[sym.Name] {
			continue
		}
		offered[sym.Name] = true
		about := protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: describe(sym)}
		items = append(items, protocol.CompletionItem{Label: sym.Name, Kind: new(itemKinds[sym.Kind]), Documentation: about})
	}
	slices.SortFunc(items, func(a, b protocol.CompletionItem) int { return strings.Compare(a.Label, b.Label) })
	return items
}

// namesAt lists what is declared before an offset, with each symbol in front of those that it hides.
func namesAt(a *frontend.Analysis, offset int) []*frontend.Symbol {
	around := slices.IndexFunc(a.Syntax.Decls, func(d syntax.Decl) bool { return holds(d.Pos(), offset) })
	var locals, fieldsAndPlaces []*frontend.Symbol
	for _, u := range a.Uses {
		switch sym := u.Symbol; {
		case u.Span != sym.Span:
		case sym.Kind == frontend.Place || sym.Kind == frontend.FieldName:
			fieldsAndPlaces = append(fieldsAndPlaces, sym)
		case around >= 0 && sym.Span.Elsewhere() == "" && holds(a.Syntax.Decls[around].Pos(), sym.Span.Start):
			locals = append(locals, sym)
		}
	}
	slices.SortFunc(locals, func(a, b *frontend.Symbol) int { return b.Span.Start - a.Span.Start })
	return slices.DeleteFunc(slices.Concat(locals, a.Globals, fieldsAndPlaces), func(sym *frontend.Symbol) bool {
		return sym.Span.Known() && sym.Span.Elsewhere() == "" && sym.Span.Start >= offset
	})
}
