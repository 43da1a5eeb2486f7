package backend

import (
	"slices"
	"strconv"
	"strings"
)

// printed is what a script needs in order to use a term.
type printed struct {
	text   string
	needs  []*expr // the parts that bring a symbol, a fact or an index with them, inner ones first
	inputs []*expr // once a model has asked for them
}

// print writes x with each shared part under a let, so that the text is linear in the DAG.
func (x *expr) print() *printed {
	if x.printed == nil {
		x.printed = &printed{text: x.head}
		postorder(x, nil, func(part *expr) {
			if part.symbol != nil || part.head == "select" || part.head == "store" {
				x.printed.needs = append(x.printed.needs, part)
			}
		})
		if len(x.args) > 0 {
			p := printer{names: map[*expr]string{}}
			p.scope(x, x.open)
			x.printed.text = p.String()
		}
	}
	return x.printed
}

func (x *expr) isNumeral() bool { return len(x.args) == 0 && x.symbol == nil && len(x.open) == 0 }

func (x *expr) isNonlinear() bool {
	switch x.head {
	case "*":
		return len(x.args) > 2 || !x.args[0].isNumeral()
	case "/", "div", "mod":
		return !x.args[1].isNumeral()
	}
	return false
}

// postorder visits each part of x once, except for those that have names, and counts their uses.
func postorder(x *expr, names map[*expr]string, visit func(*expr)) map[*expr]int {
	uses := map[*expr]int{}
	var walk func(*expr)
	walk = func(x *expr) {
		if uses[x]++; uses[x] > 1 || names[x] != "" {
			return
		}
		for _, a := range x.args {
			walk(a)
		}
		visit(x)
	}
	walk(x)
	return uses
}

type printer struct {
	strings.Builder
	names map[*expr]string
	count int
}

// scope writes x where the given variables are bound.
func (p *printer) scope(x *expr, bound []*expr) {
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
func (p *printer) sharedParts(x *expr, bound []*expr) [][]*expr {
	var order []*expr
	uses := postorder(x, p.names, func(part *expr) {
		if len(part.args) > 0 {
			order = append(order, part)
		}
	})
	var layers [][]*expr
	depth := map[*expr]int{}
	for _, part := range order {
		d := 0
		for _, a := range part.args {
			d = max(d, depth[a])
		}
		if uses[part] > 1 && !part.isShort() &&
			!slices.ContainsFunc(part.open, func(v *expr) bool { return !slices.Contains(bound, v) }) {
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
func (x *expr) isShort() bool {
	return len(x.args) <= 2 && len(x.args[0].args) == 0 && len(x.args[len(x.args)-1].args) == 0
}

func (p *printer) term(x *expr, bound []*expr) {
	if len(x.args) == 0 {
		p.WriteString(x.head)
		return
	}
	if name := p.names[x]; name != "" {
		p.WriteString(name)
		return
	}
	p.WriteByte('(')
	p.WriteString(x.head)
	if x.binds != nil {
		p.WriteString(" " + sortedVars(x.binds) + " ")
		p.scope(x.args[0], slices.Concat(bound, x.binds))
	} else {
		for _, a := range x.args {
			p.WriteByte(' ')
			p.term(a, bound)
		}
	}
	p.WriteByte(')')
}

func sortedVars(vars []*expr) string {
	parts := make([]string, len(vars))
	for i, v := range vars {
		parts[i] = "(" + v.head + " " + string(v.sort) + ")"
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func sortList(sorts []sort) string {
	parts := make([]string, len(sorts))
	for i, s := range sorts {
		parts[i] = string(s)
	}
	return "(" + strings.Join(parts, " ") + ")"
}
