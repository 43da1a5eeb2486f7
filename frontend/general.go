package frontend

import (
	"slices"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

const (
	leastLarge   = 10 // a smaller constant is cheap to spell out
	leastGeneral = 2  // what is left of a large one's value
	mostLarge    = 8
)

// A generality is the state of a reading that leaves the values of some constants open.
type generality struct {
	wanted []*syntax.Name
	opened []*ir.Var
	large  []*syntax.Name // the constants that have kept a large value
	spoilt bool           // the file would not mean the same for their values
	sizes  []*ir.Var      // the opened constants that size an `each`

	fixed map[source.Span]*ir.Term // in an instance: the values of some constants and parameters, by their declarations
}

// generalise reads a file again, and leaves open as many of its large constants as it can. It gives
// nil if that is none. An open index must not make anything shared that was not.
func generalise(tree *syntax.File, opts Options, large []*syntax.Name, sharing string) *ir.General {
	var general *ir.General
	var open []*syntax.Name
	for _, name := range large[:min(len(large), mostLarge)] {
		c := newChecker(tree, opts)
		c.wanted = append(slices.Clip(open), name)
		if c.check(tree); !c.diags.HasErrors() && !c.spoilt && len(c.sizes) == 0 && c.sharing == sharing {
			general, open = &ir.General{File: c.file, Opened: c.opened}, c.wanted
		}
	}
	return general
}

// valued declares a constant that has a value.
func (c *checker) valued(name *syntax.Name, typ *ir.Type, value *ir.Term) {
	if slices.Contains(c.wanted, name) {
		v := c.variable(name, Constant, typ, ir.Static)
		c.opened, c.file.Constants = append(c.opened, v), append(c.file.Constants, v)
		c.file.Axioms = append(c.file.Axioms, ir.Clause{Term: ir.Le(ir.Number(leastGeneral), v.Term()), Span: name.Span})
		return
	}
	c.declare(name, &Symbol{Kind: Constant, Type: typ, Term: value})
	if value != nil && value.Type == ir.Int && ir.Le(ir.Number(leastLarge), value) == ir.True {
		c.large = append(c.large, name)
	}
}

// evaluated takes note of a term that a program evaluates. There a quantifier stops early only if
// the size of its type is known, so opening a constant could change which checks fail.
func (g *generality) evaluated(t *ir.Term) {
	if len(g.opened) == 0 || t == nil {
		return
	}
	ir.Walk(func(u *ir.Term) bool {
		if (u.Op == ir.OpForall || u.Op == ir.OpExists) && !u.IsOverElements() {
			g.spoilt = g.spoilt || slices.ContainsFunc(ir.TypeVars(u.Var.Type), func(v *ir.Var) bool { return slices.Contains(g.opened, v) })
		}
		return true
	}, t)
}

// counted takes note of the type of an `each`.
func (g *generality) counted(t *ir.Type) {
	for _, v := range ir.TypeVars(t) {
		if slices.Contains(g.opened, v) {
			g.sizes = append(g.sizes, v)
		}
	}
}
