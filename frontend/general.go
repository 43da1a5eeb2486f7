package frontend

import (
	"slices"
	"sync"

	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

const (
	leastLarge   = 10 // a smaller constant is cheap to spell out
	leastGeneral = 2  // what is left of an opened constant's value
	mostLarge    = 8
	mostNumbers  = 24 // that are tried as sizes
)

// A generality is the state of a reading that leaves the values of some constants open.
type generality struct {
	wanted    []*syntax.Name
	opened    []*ir.Var
	positives []positive // the constants that have kept a positive value
	ranged    []*ir.Var  // the opened ones in the type of a quantifier that a program evaluates

	fixed map[source.Span]*ir.Term // in an instance: the values of some constants and parameters, by their declarations

	summarises bool // store buffers are summarised
}

// A positive is a constant with a positive value.
type positive struct {
	name    *syntax.Name
	isLarge bool
}

// A rereading reads a file again.
type rereading struct {
	tree      *syntax.File
	opts      Options
	positives []positive
	sharing   string
}

// general leaves open as many of the large constants as it can, but none that sizes an `each`.
func (r rereading) general() *ir.General {
	large := slices.DeleteFunc(slices.Clone(r.positives), func(n positive) bool { return !n.isLarge })
	return r.open(large[:min(len(large), mostLarge)], false)
}

// anySize leaves open as many of the constants that size an `each` as it can.
func (r rereading) anySize() *ir.General {
	return r.open(r.positives[:min(len(r.positives), mostNumbers)], true)
}

// open gives nil if no constant can be opened. For their values the file must mean the same: an open
// index must not make anything shared that was not, and each quantifier must still stop early.
func (r rereading) open(candidates []positive, sizes bool) *ir.General {
	var general *ir.General
	var open []*syntax.Name
	for _, candidate := range candidates {
		c := newChecker(r.tree, r.opts)
		c.wanted = append(slices.Clip(open), candidate.name)
		c.check(r.tree)
		switch {
		case c.diags.HasErrors(), c.sharing != r.sharing, len(c.opened) < len(c.wanted):
		case slices.ContainsFunc(c.opened, func(v *ir.Var) bool { return v.Sizes != sizes }):
		case slices.ContainsFunc(c.ranged, func(v *ir.Var) bool { return !v.Sizes }):
		default:
			general, open = &ir.General{File: c.file, Opened: c.opened}, c.wanted
		}
	}
	return general
}

// summarised reads a file again, with summaries of its store buffers.
func summarised(tree *syntax.File, opts Options, fixed map[source.Span]*ir.Term) func() *ir.General {
	return sync.OnceValue(func() *ir.General {
		c := newChecker(tree, opts)
		c.fixed, c.summarises = fixed, true
		c.check(tree)
		if c.diags.HasErrors() {
			return nil
		}
		return &ir.General{File: c.file}
	})
}

// valued declares a constant that has a value.
func (c *checker) valued(name *syntax.Name, typ *ir.Type, value *ir.Term) {
	isNumber := value != nil && value.Type == ir.Int && ir.Le(ir.Number(1), value) == ir.True
	if isNumber && value.Op == ir.OpLit && slices.Contains(c.wanted, name) {
		v := c.variable(name, Constant, typ, ir.Static)
		c.opened, c.file.Constants = append(c.opened, v), append(c.file.Constants, v)
		least := ir.Min(ir.Number(leastGeneral), value)
		c.file.Axioms = append(c.file.Axioms, ir.Clause{Term: ir.Le(least, v.Term()), Span: name.Span})
		return
	}
	c.declare(name, &Symbol{Kind: Constant, Type: typ, Term: value})
	if isNumber {
		c.positives = append(c.positives, positive{name, ir.Le(ir.Number(leastLarge), value) == ir.True})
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
			opened := slices.DeleteFunc(ir.TypeVars(u.Var.Type), func(v *ir.Var) bool { return !slices.Contains(g.opened, v) })
			g.ranged = append(g.ranged, opened...)
		}
		return true
	}, t)
}

// noteSizes marks the constants and parameters in the type of an `each`.
func noteSizes(t *ir.Type) {
	for _, v := range ir.StaticNumbers(ir.TypeBounds(t)...) {
		v.Sizes = true
	}
}
