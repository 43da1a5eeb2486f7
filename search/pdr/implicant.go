package pdr

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// implicant gives literals that hold in a model and imply a formula which does. They have no conditionals, and
// an equation between unbounded numbers comes as two limits, so that a clause can keep just one.
func implicant(formula *ir.Term, model func([]*ir.Term) ir.Bindings) []*ir.Term {
	var conditions []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if isWideEquation(t) {
			conditions = append(conditions, ir.Le(t.Args[0], t.Args[1]))
		}
		if t.Type == ir.Bool {
			conditions = append(conditions, t)
		}
		return true
	}, formula)
	p := &picker{values: model(conditions), seen: map[*ir.Term]bool{}}
	p.resolved = &ir.Rewriter{Only: ir.HasVar | ir.HasCall, Replace: p.side}
	p.pick(formula)
	return slices.DeleteFunc(p.literals, func(t *ir.Term) bool { return t == ir.True })
}

func isWideEquation(t *ir.Term) bool {
	return t.Op == ir.OpEq && t.Args[0].Type.Numeric() && !ir.Declared(t.Args[0]).Finite()
}

type picker struct {
	values   ir.Bindings
	resolved *ir.Rewriter
	seen     map[*ir.Term]bool
	literals []*ir.Term
}

// pick adds the literals that give a formula the value that it has.
func (p *picker) pick(t *ir.Term) {
	if p.seen[t] {
		return
	}
	p.seen[t] = true
	holds := p.values[t] == ir.True
	decisive := slices.IndexFunc(t.Args, func(a *ir.Term) bool { return p.values[a] == ir.Truth(holds) })
	switch {
	case decisive >= 0 && (t.Op == ir.OpAnd && !holds || t.Op == ir.OpOr && holds):
		p.pick(t.Args[decisive])
	case t.Op == ir.OpIte:
		p.pick(p.branch(t))
	case t.Op == ir.OpAnd, t.Op == ir.OpOr, t.Op == ir.OpNot, t.Op == ir.OpEq && t.Args[0].Type == ir.Bool:
		for _, a := range t.Args {
			p.pick(a)
		}
	case !isWideEquation(t):
		p.keep(ir.Eq(t, ir.Truth(holds)))
	case holds:
		p.keep(ir.Le(t.Args[0], t.Args[1]))
		p.keep(ir.Le(t.Args[1], t.Args[0]))
	case p.values[ir.Le(t.Args[0], t.Args[1])] == ir.True:
		p.keep(ir.Lt(t.Args[0], t.Args[1]))
	default:
		p.keep(ir.Lt(t.Args[1], t.Args[0]))
	}
}

func (p *picker) keep(literal *ir.Term) {
	literal = vcgen.Total(p.resolved.Apply(literal))
	p.literals = append(p.literals, literal)
}

// branch is the side of a conditional that the model takes.
func (p *picker) branch(t *ir.Term) *ir.Term {
	p.pick(t.Args[0])
	if p.values[t.Args[0]] == ir.True {
		return t.Args[1]
	}
	return t.Args[2]
}

func (p *picker) side(t *ir.Term) *ir.Term {
	if t.Op != ir.OpIte {
		return nil
	}
	return p.resolved.Apply(p.branch(t))
}
