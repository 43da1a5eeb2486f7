package frontend

import (
	"slices"
	"strings"

	"github.com/parvc/parvc/frontend/steps"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/diag"
)

// model checks an `under`.
func (c *checker) model(clause *syntax.Clause) ir.Model {
	name := clause.Exprs[0].(*syntax.Name)
	model := ir.Model(strings.ToLower(name.Text))
	if !slices.Contains(ir.Models, model) {
		names := ir.Map(ir.Models, func(m ir.Model) string { return string(m) })
		c.errorf(name.Span, diag.Undeclared, "there is no model %s", name.Text).Help("the models are %s", choices(names))
		return ir.Fused
	}
	return model
}

// noteSpan remembers where an expression stands, since a model may give it a step of its own.
func (c *checker) noteSpan(e syntax.Expr, t *ir.Term) {
	if t != nil && t.Has(ir.HasState) && c.use == nil {
		c.spans[t] = append(c.spans[t], e.Pos())
	}
}

// cutIntoSteps translates each theorem of a file without errors as its model asks.
func (c *checker) cutIntoSteps() {
	c.vetPlaces()
	if c.errors > 0 {
		return
	}
	translator := steps.NewTranslator(c.spans, len(c.places.sites) > 0)
	translator.Summarises = c.summarises
	for _, theorem := range c.file.Theorems {
		translator.Translate(theorem)
		theorem.Legend.Types, theorem.Legend.Labels = c.types, c.places.labels
	}
	for _, d := range translator.Refusals() {
		c.report(d)
	}
	c.sharing = translator.Sharing()
}
