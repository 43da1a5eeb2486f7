package frontend

import (
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
)

// instantiate reads a file again, with values for some of its constants and of its theorems'
// parameters. It gives nil if the file has errors with them.
func instantiate(tree *syntax.File, opts Options, values map[*ir.Var]*ir.Term) *ir.File {
	c := newChecker(tree, opts)
	c.fixed = map[source.Span]*ir.Term{}
	for v, value := range values {
		c.fixed[v.Span] = value
	}
	c.check(tree)
	if c.diags.HasErrors() {
		return nil
	}
	c.file.Summarised = summarised(tree, opts, c.fixed)
	return c.file
}

// meaning is what the name of a new variable stands for. One that is fixed stands for its value, as
// with `-D`. It is declared all the same, so that runs show it and its type still binds.
func (c *checker) meaning(v *ir.Var) *ir.Term {
	value := c.fixed[v.Span]
	if value == nil || v.Role != ir.Static {
		return v.Term()
	}
	equation := ir.Clause{Term: ir.Make(ir.OpEq, ir.Bool, v.Term(), value), Span: v.Span}
	if c.theorem == nil {
		c.file.Axioms = append(c.file.Axioms, equation)
	} else {
		c.theorem.Givens = append(c.theorem.Givens, equation)
	}
	return value
}
