package instance

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostMultiples = 1200
	usualRounds   = 2 // in so few, remainders by one divisor get no multiples
	mostVariants  = 8 // of one comparison that has conditionals in it
)

// Linearise weakens formulas so that they need only linear arithmetic, where solvers are quick and
// agree. Products and divisions by unknowns become uninterpreted functions, and the formulas gain
// multiples of their own comparisons: those that bear on a product in the first few formulas, the
// focus, or in each further round on one in the multiples so far. It gives nil for linear formulas.
func Linearise(formulas []*ir.Term, focus, rounds int) []*ir.Term {
	if d := linearise(vcgen.DenialOf(formulas), focus, rounds); d != nil {
		return d.Formulas()
	}
	return nil
}

func linearise(d *vcgen.Denial, focus, rounds int) *vcgen.Denial {
	if !slices.ContainsFunc(d.Formulas(), vcgen.Nonlinear) {
		return nil
	}
	onlyDivides := !multiplies(d)
	d = d.Lift()
	quotients := groundParts(d.Formulas(), ir.HasOperator, vcgen.IsDivision)
	bounds, guesses := divisions(quotients, d.Formulas()), guessed(quotients, d.Formulas(), rounds > 1)
	if onlyDivides && len(vcgen.Unique(ir.Map(quotients, func(q *ir.Term) *ir.Term { return q.Args[1] }))) == 1 && rounds <= usualRounds {
		return d.Assume(slices.Concat(bounds, guesses)).Uninterpret()
	}
	newest := slices.Concat(d.Formulas()[:focus], formulasOf(bounds), formulasOf(guesses))
	d = d.Assume(bounds)
	return d.Assume(slices.Concat(guesses, multiples(newest, variants(d.Formulas()), rounds))).Uninterpret()
}

func multiplies(d *vcgen.Denial) bool {
	return len(groundParts(d.Formulas(), ir.HasOperator, vcgen.IsProduct)) > 0
}

// multiples are the laws for the products in some terms, and in each further round for those in the laws.
func multiples(newest, comparisons []*ir.Term, rounds int) []vcgen.Instance {
	var laws []vcgen.Instance
	done, known := map[*ir.Term]bool{}, map[*ir.Term]bool{ir.True: true}
	add := func(law vcgen.Instance) {
		if !known[law.Formula()] {
			known[law.Formula()] = true
			laws = append(laws, law)
		}
	}
	for range rounds {
		first := len(laws)
		for _, product := range groundParts(newest, ir.HasOperator, vcgen.IsProduct) {
			if done[product] || len(laws) > mostMultiples {
				continue
			}
			done[product] = true
			add(vcgen.Signs(product))
			for _, c := range comparisons {
				for _, part := range ir.AsLinear(c.Args[0]).Parts {
					if factor := cofactor(product, part.Term); factor != nil {
						add(vcgen.Multiple(c, factor))
					}
				}
			}
		}
		newest = formulasOf(laws[first:])
	}
	return laws
}

// variants are the comparisons of numbers in the formulas, with each choice for their conditionals.
func variants(formulas []*ir.Term) []*ir.Term {
	var found []*ir.Term
	for _, atom := range groundParts(formulas, ir.HasOperator, vcgen.IsComparison) {
		open := []*ir.Term{atom}
		for made := 1; len(open) > 0; open = open[1:] {
			c, _ := ir.Atom(open[0])
			if !vcgen.IsComparison(c) {
				found = append(found, groundParts([]*ir.Term{c}, ir.HasOperator, vcgen.IsComparison)...)
				continue
			}
			parts := ir.AsLinear(c.Args[0]).Parts
			i := slices.IndexFunc(parts, func(p ir.Part) bool { return p.Term.Op == ir.OpIte })
			if i < 0 {
				found = append(found, c)
			} else if choice := parts[i].Term; made < mostVariants {
				made++
				open = append(open, ir.Substitute(c, ir.Bindings{choice: choice.Args[1]}), ir.Substitute(c, ir.Bindings{choice: choice.Args[2]}))
			}
		}
	}
	return vcgen.Unique(found)
}

// cofactor is what a divisor must be multiplied by to give a larger product, or nil.
func cofactor(product, divisor *ir.Term) *ir.Term {
	rest, factors := slices.Clone(product.Args), []*ir.Term{divisor}
	if vcgen.IsProduct(divisor) {
		factors = divisor.Args
	}
	for _, f := range factors {
		i := slices.Index(rest, f)
		if i < 0 || len(rest) == 1 {
			return nil
		}
		rest = slices.Delete(rest, i, i+1)
	}
	return vcgen.ProductOf(rest)
}
