package frontend

import (
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
	"github.com/parvc/parvc/ir/source"
)

// A Kind says what a name stands for, in the words of a message.
type Kind string

// The kinds of symbol.
const (
	Constant    Kind = "constant"
	Variable    Kind = "variable"
	Parameter   Kind = "parameter"
	TypeName    Kind = "type"
	FieldName   Kind = "field"
	Function    Kind = "function"
	Define      Kind = "define"
	Procedure   Kind = "procedure"
	Theorem     Kind = "theorem"
	Place       Kind = "place"
	Predeclared Kind = "predeclared name"
)

// A Symbol is what a name stands for.
type Symbol struct {
	Name   string
	Kind   Kind
	Span   source.Span    // of the name where it is declared; nowhere if it is predeclared
	Type   *ir.Type       // of its value or result, or the type that it names; may be nil
	Term   *ir.Term       // of a constant, a variable or a parameter; may be nil
	Header *syntax.Header // of a function, a define, a procedure or a theorem
	About  string         // what a predeclared name means

	order     int // of declaration
	unit      *unit
	hides     *Symbol // a theorem of another file with the same name, or what a theorem hides there
	function  *ir.Func
	macro     *macro
	procedure *procedure
	theorem   *ir.Theorem // also of a procedure with a body and an `ensures`
	builtin   builtin
	primitive primitive
}

type scope struct {
	outer *scope
	names map[string]*Symbol
}

func (s *scope) put(sym *Symbol) {
	if s.names == nil {
		s.names = map[string]*Symbol{}
	}
	s.names[sym.Name] = sym
}

func (c *checker) declare(name *syntax.Name, sym *Symbol) *Symbol {
	c.symbols++
	sym.Name, sym.Span, sym.order, sym.unit = name.Text, name.Span, c.symbols, c.unit
	c.record(name, sym)
	sym.hides = c.scope.names[name.Text]
	for old := sym.hides; old != nil; old = old.hides {
		if old.unit == sym.unit || old.Kind != Theorem && sym.Kind != Theorem {
			c.errorf(name.Span, diag.Redeclared, "%s is declared twice", name.Text).
				Help("rename one of them").Note(old.Span, "the first is here")
			return sym
		}
	}
	c.scope.put(sym)
	return sym
}

// variable declares a new variable. Its type is nil after an error, and then it has no term.
func (c *checker) variable(name *syntax.Name, kind Kind, typ *ir.Type, role ir.Role) *ir.Var {
	v := ir.NewVar(name.Text, typ, role)
	v.Span = name.Span
	sym := c.declare(name, &Symbol{Kind: kind, Type: typ})
	if typ != nil {
		sym.Term = c.meaning(v)
	}
	return v
}

func (c *checker) record(name *syntax.Name, sym *Symbol) {
	if c.use == nil {
		c.uses = append(c.uses, Use{name.Span, sym})
	}
}

func (c *checker) visible(s *scope, sym *Symbol) bool {
	return s != c.global || sym.order <= c.horizon && c.unit.sees[sym.unit]
}

// find is the symbol for a spelling, or nil.
func (c *checker) find(name string) *Symbol {
	for s := c.scope; s != nil; s = s.outer {
		for sym := s.names[name]; sym != nil; sym = sym.hides {
			if c.visible(s, sym) {
				return sym
			}
		}
	}
	return predeclared()[strings.ToLower(name)]
}

// resolve is find for a use of the name, which must be declared.
func (c *checker) resolve(name *syntax.Name) *Symbol {
	if sym := c.find(name.Text); sym != nil {
		c.record(name, sym)
		return sym
	}
	other := c.global.names[name.Text]
	switch span, ok := c.unit.declared[name.Text]; {
	case ok && span.Start > name.Span.Start:
		c.errorf(name.Span, diag.Undeclared, "%s is used before it is declared", name.Text).
			Help("move its declaration up").Note(span, "it is declared here")
	case ok:
		c.errorf(name.Span, diag.Recursion, "%s is used in its own declaration", name.Text).
			Help("only the body of a function or a procedure with `decreases` may do that")
	case other != nil && !c.unit.sees[other.unit]:
		c.errorf(name.Span, diag.Undeclared, "%s is declared in a file that this one does not use", name.Text).
			Help("name that file after `uses`").Note(other.Span, "it is declared here")
	default:
		d := c.errorf(name.Span, diag.Undeclared, "%s is not declared", name.Text)
		if mend := syntax.InsteadOfName(name.Text); mend != "" {
			d.Help("%s", mend)
		} else if c.errors <= syntax.MaxErrors {
			suggest(d, name.Text, c.visibleNames())
		}
	}
	return nil
}

// visibleNames has the innermost first.
func (c *checker) visibleNames() []string {
	var names []string
	for s := c.scope; s != nil; s = s.outer {
		start := len(names)
		for name, sym := range s.names {
			if c.visible(s, sym) {
				names = append(names, name)
			}
		}
		slices.Sort(names[start:])
	}
	return append(names, slices.Sorted(maps.Keys(predeclared()))...)
}

func (c *checker) globalSymbols() []*Symbol {
	return slices.AppendSeq(slices.Collect(maps.Values(c.global.names)), maps.Values(predeclared()))
}

// suggest offers the choice that is nearest to a misspelt name, if one is near.
func suggest(d *diag.Diagnostic, name string, choices []string) {
	const longest = 64
	best := (len(name) + 2) / 3
	if len(name) < 3 {
		best = 0
	}
	for _, choice := range slices.Backward(choices) {
		if len(name) > longest || len(choice) > len(name)+best {
			continue
		}
		if distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(choice)); distance <= best {
			best = distance
			d.Help("did you mean %s?", choice)
		}
	}
}

// choices lists names for a message, the first few of them if there are many.
func choices(names []string) string {
	const most = 30
	if len(names) > most {
		return strings.Join(names[:most], ", ") + ", ..."
	}
	return strings.Join(names, ", ")
}

func (c *checker) wrongKind(name *syntax.Name, sym *Symbol, wanted string) *diag.Diagnostic {
	d := c.errorf(name.Span, diag.WrongKind, "%s is a %s, but %s belongs here", name.Text, sym.Kind, wanted)
	if sym.Span.Known() {
		d.Note(sym.Span, "%s is declared here", sym.Name)
	}
	return d
}
