package lsp

import (
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
)

// hover tells what the name at a position is, and which step its statement belongs to.
func (d *document) hover(p protocol.Position) *protocol.Hover {
	var hover protocol.Hover
	var parts []string
	if u := d.use(p); u != nil {
		parts, hover.Range = append(parts, describe(u.Symbol)), new(d.rangeOf(u.Span))
	}
	if step := explainStep(d.analysis(), d.offset(p)); step != "" {
		parts = append(parts, step)
	}
	if len(parts) == 0 {
		return nil
	}
	hover.Contents = protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: strings.Join(parts, "\n\n---\n\n")}
	return &hover
}

// fenced shows source text. No line of it starts with a backtick, so none can close the fence.
func fenced(lines ...string) string { return "```par\n" + strings.Join(lines, "\n") + "\n```" }

func describe(sym *frontend.Symbol) string {
	if sym.About != "" {
		return sym.About
	}
	line := string(sym.Kind) + " " + sym.Name
	if sym.Header != nil && len(sym.Header.Params) > 0 {
		line += "(" + strings.Join(ir.Map(sym.Header.Params, func(g *syntax.Group) string { return syntax.Excerpt(g.Span) }), "; ") + ")"
	}
	switch t := sym.Type; {
	case t == nil:
	case sym.Kind != frontend.TypeName:
		line += ": " + t.String()
	case t.Kind == ir.KindEnum || t.Kind == ir.KindRecord:
		line += " = " + (&ir.Type{Kind: t.Kind, Values: t.Values, Fields: t.Fields}).String()
	case t.String() != sym.Name:
		line += " = " + t.String()
	}
	if sym.Kind == frontend.Constant && sym.Term != nil && sym.Term.String() != sym.Name {
		line += " = " + sym.Term.String()
	}
	return fenced(line)
}
