package dump

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A tree is the stage of syntax or of the IR.
type tree struct {
	Kind     string  `json:"kind"`
	Text     string  `json:"text,omitempty"`
	At       string  `json:"at,omitempty"`
	Children []*tree `json:"children,omitempty"`
}

func branch(kind, text string, span source.Span, children ...*tree) *tree {
	return &tree{kind, text, position(span), slices.DeleteFunc(children, func(t *tree) bool { return t == nil })}
}

func (t *tree) text(out *lines) { t.indented(out, 0) }

func (t *tree) indented(out *lines, depth int) {
	out.add(depth, t.heading(), aside(t.At))
	for _, child := range t.Children {
		child.indented(out, depth+1)
	}
}

func (t *tree) heading() string { return strings.TrimSpace(t.Kind + " " + t.Text) }

func (t *tree) draw(d *drawing) {
	self := d.node(label(t.heading()))
	for _, child := range t.Children {
		d.edge(self, d.nodes)
		child.draw(d)
	}
}

// Syntax is the stage `ast`: a file as it was parsed.
func Syntax(file *syntax.File) Stage { return outline(syntax.Outline(file)) }

func outline(t *syntax.Tree) *tree {
	return branch(t.Kind, t.Text, t.Span, ir.Map(t.Children, outline)...)
}
