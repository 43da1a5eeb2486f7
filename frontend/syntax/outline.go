package syntax

import (
	"strings"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// A Tree is a node in one uniform shape, for printing.
type Tree struct {
	Kind     string // a keyword, an operator, or a word such as "name"
	Text     string // of a name or a number
	Span     source.Span
	Children []*Tree
}

// Outline is the whole file as a Tree.
func Outline(f *File) *Tree {
	return &Tree{Kind: "file", Span: source.Span{File: f.Source, End: len(f.Source.Text)}, Children: ir.Map(nodes(f.Decls), outline)}
}

func outline(n Node) *Tree {
	kind, children := parts(n)
	t := &Tree{Kind: kind, Span: n.Pos(), Children: ir.Map(children, outline)}
	if kind == "name" || kind == "number" {
		t.Text = t.Span.Text()
	}
	return t
}

// Children are the nodes directly inside n, in source order.
func Children(n Node) []Node {
	_, children := parts(n)
	return children
}

// nodes appends more to list, without the optional parts that are absent.
func nodes[N Node](list []N, more ...Node) []Node {
	all := make([]Node, 0, len(list)+len(more))
	for _, n := range list {
		all = append(all, n)
	}
	for _, n := range more {
		if n != nil {
			all = append(all, n)
		}
	}
	return all
}

func some(list ...Node) []Node { return nodes([]Node(nil), list...) }

func (h Header) and(more ...Node) []Node { return append(some(h.Name), nodes(h.Params, more...)...) }

func parts(n Node) (kind string, children []Node) {
	switch n := n.(type) {
	case *Group:
		if n.ByRef {
			return "var group", nodes(n.Names, n.Type)
		}
		return "group", nodes(n.Names, n.Type, n.In, n.Value)
	case *Branch:
		if n.Each != nil {
			return "each", append(some(n.Each), nodes(n.Stmts)...)
		}
		return "branch", nodes(n.Stmts)
	case *Arm:
		return "arm", nodes(n.Values, n.Body)
	case Decl:
		return declParts(n)
	case Stmt:
		return stmtParts(n)
	case Expr:
		return exprParts(n)
	default:
		return typeParts(n)
	}
}

func declParts(d Decl) (string, []Node) {
	switch d := d.(type) {
	case *Section:
		return string(d.Word), nodes(d.Groups)
	case *Function:
		return "function", append(d.and(d.Result, d.Body), nodes(d.Decreases)...)
	case *Define:
		return "define", d.and(d.Body)
	case *Procedure:
		children := append(d.and(d.Result), nodes(d.Contract)...)
		if d.Body == nil {
			return "external procedure", children
		}
		return "procedure", append(children, nodes(d.Sections, d.Body)...)
	case *Theorem:
		return "theorem", d.and(nodes(d.Clauses)...)
	case *Clause:
		return string(d.Word), nodes(d.Exprs, d.Stmt)
	}
	panic("syntax: unknown declaration")
}

func typeParts(t Node) (string, []Node) {
	switch t := t.(type) {
	case *Range:
		return "..", some(t.Lo, t.Hi)
	case *Enum:
		return "enumeration", nodes(t.Values)
	case *Array:
		return "array", some(t.Index, t.Elem)
	case *Seq:
		return "seq", some(t.Elem)
	case *Set:
		return "set", some(t.Elem)
	case *Record:
		return "record", nodes(t.Fields)
	}
	panic("syntax: unknown type")
}

func plus(word string, stepped bool) string {
	if stepped {
		return word + "+"
	}
	return word
}

func stmtParts(s Stmt) (string, []Node) {
	switch s := s.(type) {
	case *Assign:
		return ":=", nodes(s.Places, nodes(s.Values)...)
	case *Await:
		return plus("await", s.Stepped), some(s.Cond)
	case *Assert:
		return "assert", some(s.Cond)
	case *Spec:
		return "spec", some(s.Formula)
	case *If:
		return plus("if", s.Stepped), some(s.Cond, s.Then, s.Else)
	case *While:
		return plus("while", s.Stepped), append(some(s.Cond), nodes(s.Hints, s.Body)...)
	case *For:
		children := append(some(s.Counter, s.From, s.To), nodes(s.Hints, s.Body)...)
		if s.Down {
			return "for downto", children
		}
		return "for", children
	case *ForIn:
		return "for in", append(some(s.Element, s.In), nodes(s.Hints, s.Body)...)
	case *Loop:
		return "loop", nodes(s.Hints, s.Body)
	case *Repeat:
		return "repeat", append(nodes(s.Hints), nodes(s.Stmts, s.Cond)...)
	case *Case:
		children := append(some(s.Selector), nodes(s.Arms)...)
		if s.Else != nil {
			children = append(children, s.Else)
		}
		return "case", children
	case *Return:
		return "return", some(s.Value)
	case *Missing:
		return "missing statement", nil
	case *Atomic:
		return "atomic", nodes(s.Stmts)
	case *Label:
		return "label", some(s.Flag, s.Body)
	case *Scope:
		return "var in", nodes(s.Locals)
	case *Block:
		return "begin", nodes(s.Stmts)
	case *Parallel:
		if s.Choose {
			return "choose", nodes(s.Branches)
		}
		return strings.TrimSpace(string(s.Fairness) + " cobegin"), nodes(s.Branches)
	case *Call:
		return "call", append(some(s.Name), nodes(s.Args)...)
	}
	panic("syntax: unknown statement")
}

func exprParts(e Expr) (string, []Node) {
	switch e := e.(type) {
	case *Name:
		return "name", nil
	case *Number:
		return "number", nil
	case *Any:
		return "?", nil
	case *Paren:
		return "parentheses", some(e.X)
	case *List:
		return "list", nodes(e.Elems)
	case *Unary:
		return e.Op.String(), some(e.X)
	case *Binary:
		return e.Op.String(), some(e.X, e.Y)
	case *Member:
		return "in", some(e.X, e.In)
	case *Comprehension:
		return "comprehension", some(e.Each, e.Body)
	case *Prime:
		return strings.Repeat("'", e.Count), some(e.X)
	case *Index:
		return "index", some(e.X, e.Index)
	case *Field:
		return "field", some(e.X, e.Name)
	case *Binder:
		return e.Op.String(), nodes(e.Groups, e.Body)
	case *Conditional:
		return "if then else", some(e.Cond, e.Then, e.Else)
	}
	panic("syntax: unknown expression")
}
