package smtlib

import (
	"slices"
	"strconv"
	"strings"
)

// Printed is what a script needs in order to use a term.
type Printed struct {
	Text  string
	Needs []*Expr // the parts that bring a symbol, a fact or an index with them, inner ones first
}

// Print writes x with each shared part under a let, so that the text is linear in the DAG.
func (x *Expr) Print() *Printed {
	if x.printed == nil {
		x.printed = &Printed{Text: x.Head}
		postorder(x, nil, func(part *Expr) {
			if part.Symbol != nil || part.Head == "select" || part.Head == "store" {
				x.printed.Needs = append(x.printed.Needs, part)
			}
		})
		if len(x.Args) > 0 {
			p := printer{names: map[*Expr]string{}}
			p.scope(x, x.open)
			x.printed.Text = p.String()
		}
	}
	return x.printed
}

func (x *Expr) isNumeral() bool { return len(x.Args) == 0 && x.Symbol == nil && len(x.open) == 0 }

func (x *Expr) isNonlinear() bool {
	switch x.Head {
	case "*":
		return len(x.Args) > 2 || !x.Args[0].isNumeral()
	case "/", "div", "mod":
		return !x.Args[1].isNumeral()
	}
	return false
}

// postorder visits each part of x once, except for those that have names, and counts their uses.
func postorder(x *Expr, names map[*Expr]string, visit func(*Expr)) map[*Expr]int {
	uses := map[*Expr]int{}
	var walk func(*Expr)
	walk = func(x *Expr) {
		uses[x]++
		if uses[x] > 1 || names[x] != "" {
			return
		}
		for _, a := range x.Args {
			walk(a)
		}
		visit(x)
	}
	walk(x)
	return uses
}

type printer struct {
	strings.Builder
	names map[*Expr]string
	count int
}

// scope writes x where the given variables are bound.
func (p *printer) scope(x *Expr, bound []*Expr) {
	layers := p.sharedParts(x, bound)
	for _, layer := range layers {
		p.WriteString("(let (")
		for i, part := range layer {
			p.count++
			name := "?" + strconv.Itoa(p.count)
			if i > 0 {
				p.WriteByte(' ')
			}
			p.WriteString("(" + name + " ")
			p.term(part, bound)
			p.WriteByte(')')
			p.names[part] = name
		}
		p.WriteString(") ")
	}
	p.term(x, bound)
	for _, layer := range layers {
		p.WriteByte(')')
		for _, part := range layer {
			delete(p.names, part)
		}
	}
}

// sharedParts are the parts of x worth a name here. Each layer mentions only the layers before it.
func (p *printer) sharedParts(x *Expr, bound []*Expr) [][]*Expr {
	var order []*Expr
	uses := postorder(x, p.names, func(part *Expr) {
		if len(part.Args) > 0 {
			order = append(order, part)
		}
	})
	var layers [][]*Expr
	depth := map[*Expr]int{}
	for _, part := range order {
		d := 0
		for _, a := range part.Args {
			d = max(d, depth[a])
		}
		if uses[part] > 1 && !part.isShort() &&
			!slices.ContainsFunc(part.open, func(v *Expr) bool { return !slices.Contains(bound, v) }) {
			if d == len(layers) {
				layers = append(layers, nil)
			}
			layers[d] = append(layers[d], part)
			d++
		}
		if d > 0 {
			depth[part] = d
		}
	}
	return layers
}

// isShort reports whether x reads better repeated than named.
func (x *Expr) isShort() bool {
	return len(x.Args) <= 2 && len(x.Args[0].Args) == 0 && len(x.Args[len(x.Args)-1].Args) == 0
}

func (p *printer) term(x *Expr, bound []*Expr) {
	if len(x.Args) == 0 {
		p.WriteString(x.Head)
		return
	}
	if name := p.names[x]; name != "" {
		p.WriteString(name)
		return
	}
	p.WriteByte('(')
	p.WriteString(x.Head)
	if x.binds != nil {
		p.WriteString(" " + SortedVars(x.binds) + " ")
		p.scope(x.Args[0], slices.Concat(bound, x.binds))
	} else {
		for _, a := range x.Args {
			p.WriteByte(' ')
			p.term(a, bound)
		}
	}
	p.WriteByte(')')
}

// SortedVars writes the variables of a binder.
func SortedVars(vars []*Expr) string {
	parts := make([]string, len(vars))
	for i, v := range vars {
		parts[i] = "(" + v.Head + " " + string(v.Sort) + ")"
	}
	return "(" + strings.Join(parts, " ") + ")"
}

// SortList writes the parameters of a declaration.
func SortList(sorts []Sort) string {
	parts := make([]string, len(sorts))
	for i, s := range sorts {
		parts[i] = string(s)
	}
	return "(" + strings.Join(parts, " ") + ")"
}
