package oracle

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

// A poser finds the instances that a query calls for. The zero value finds none.
type poser struct {
	system     *system.System
	grounder   instance.Grounder
	background bool // queries may need instance.Background
	products   map[*ir.Term]bool

	assumed []*ir.Term
	size    int // about how many formulas came with the last query
}

func newPoser(sys *system.System) poser {
	p := poser{system: sys, background: len(sys.Facts) > 0, products: map[*ir.Term]bool{}}
	p.Expect(sys.Terms()...)
	return p
}

// Expect says that queries may be about some terms that the system does not have.
func (p *poser) Expect(terms ...*ir.Term) {
	p.background = p.background ||
		slices.ContainsFunc(terms, func(t *ir.Term) bool { return t.Has(ir.HasCount) || t.Type.Kind == ir.KindSet }) ||
		slices.ContainsFunc(system.SupportOf(terms...).Funcs, func(f *ir.Func) bool { return f.Body != nil })
}

// Quantified reports whether a formula has a quantifier, or an equation between containers, which hides one.
func (p *poser) Quantified(t *ir.Term) bool { return t.Type == ir.Bool && p.grounder.Needs(t) }

// withholds reports whether an assumption goes with each query, in a form that suits it.
func (p *poser) withholds(t *ir.Term) bool {
	return p.system != nil && (p.grounder.Needs(t) || p.nonlinear(t))
}

func (p *poser) nonlinear(t *ir.Term) bool {
	if _, known := p.products[t]; !known {
		p.products[t] = vcgen.Nonlinear(t)
	}
	return p.products[t]
}

// A posed query has no quantifiers. Its reads are what to ask a model for.
type posed struct {
	query, instances *ir.Term
	reads            []*ir.Term
}

func (p *poser) pose(query *ir.Term, reads []*ir.Term) posed {
	if p.system == nil {
		return posed{query, ir.True, reads}
	}
	formulas := []*ir.Term{query}
	p.size = 0
	for _, t := range p.assumed {
		if p.withholds(t) {
			formulas = append(formulas, t)
		}
	}
	if p.background {
		formulas = append(formulas, instance.Sizes(slices.Concat(formulas, p.assumed, reads))...)
	}
	asserted := len(formulas)
	var quantified []int
	for i, t := range reads {
		if p.Quantified(t) {
			quantified, formulas = append(quantified, i), append(formulas, ir.Not(t))
		}
	}
	if len(formulas) == 1 && !p.background && !p.grounder.Needs(query) {
		return posed{query, ir.True, reads}
	}
	context := slices.Concat(p.assumed, reads)
	formulas, reads = p.grounder.Weaken(formulas, context), slices.Clone(reads)
	for i, read := range quantified {
		reads[read] = ir.Not(formulas[asserted+i])
	}
	formulas = formulas[:asserted]
	if p.background {
		formulas = append(formulas, instance.Background(p.system, slices.Concat(formulas, context))...)
	}
	instances := ir.And(formulas[1:]...)
	p.size = 2 * len(ir.Conjuncts(instances))
	return posed{formulas[0], instances, reads}
}

func (p *poser) hasProducts(q posed) bool {
	return p.system != nil && (p.nonlinear(q.query) || p.nonlinear(q.instances))
}

// linearised is a consequence of a query without its products, or nil if it has none. The solver
// often finds models of products, but may search for ever where there is none.
func (p *poser) linearised(q posed) *ir.Term {
	const rounds = 2
	if !p.hasProducts(q) {
		return nil
	}
	linear := slices.DeleteFunc(slices.Clone(p.assumed), p.withholds)
	return ir.And(instance.Linearise(slices.Concat([]*ir.Term{q.query}, ir.Conjuncts(q.instances), linear), 1, rounds)...)
}

// eased linearises a query that divides by an unknown or assumes a quantifier over products, and its reads with it. The solver
// seldom decides such a query as it stands, so a model of the laws of arithmetic has to serve.
func (p *poser) eased(q posed) posed {
	multipliesAll := func(t *ir.Term) bool { return t.Has(ir.HasQuantifier) && p.nonlinear(t) }
	if !p.hasProducts(q) || !divides(q.query, q.instances) && !slices.ContainsFunc(p.assumed, multipliesAll) {
		return q
	}
	reads := slices.Clone(q.reads)
	for i, read := range reads {
		if p.nonlinear(read) {
			reads[i] = ir.NewVar("read", read.Type, ir.Input).Term()
			q.instances = ir.And(q.instances, ir.Eq(reads[i], read))
		}
	}
	return posed{p.linearised(q), ir.True, reads}
}

func divides(terms ...*ir.Term) (found bool) {
	ir.Walk(func(t *ir.Term) bool {
		found = found || vcgen.IsDivision(t)
		return !found
	}, terms...)
	return found
}
