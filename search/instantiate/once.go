package instantiate

import (
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

func none(*ir.Term) ([]*ir.Term, bool) { return nil, true }

// atOnce instantiates each universal at all terms of depth 1 but the end of its type, or at as many as it can afford.
func atOnce(d *vcgen.Denial) *vcgen.Denial {
	g := newGrounding(d, false)
	result, _ := g.everywhere()
	return g.finish(result)
}

// atWitnesses is atOnce with the witnesses that its instances name. It applies if there are a very few.
func atWitnesses(d *vcgen.Denial) *vcgen.Denial {
	g := newGrounding(d, false)
	if result, nested := g.everywhere(); !nested || !g.gatherWitnesses(result) {
		return nil
	}
	result, _ := g.everywhere()
	return g.finish(result)
}

func (g *grounding) everywhere() (result *vcgen.Denial, nested bool) {
	most, picked := affordable(g.denial.Formulas()), map[classKey][]*ir.Term{}
	return g.denial.Ground(func(quantifier *ir.Term) ([]*ir.Term, bool) {
		t := quantifier.Var.Type
		key := classKey{g.typing.ClassOfBound(quantifier), t}
		if picked[key] == nil {
			terms := g.termsFor(quantifier)
			if inner := slices.DeleteFunc(slices.Clone(terms), func(term *ir.Term) bool { return term == t.Hi }); len(inner) > 0 {
				terms = inner
			}
			picked[key] = terms[:min(len(terms), most)]
		}
		return picked[key], true
	})
}

func (g *grounding) finish(result *vcgen.Denial) *vcgen.Denial {
	if g.addPlainTallies(result) {
		result, _ = g.everywhere()
	}
	return instance.Finish(result)
}

func (g *grounding) gatherWitnesses(result *vcgen.Denial) bool {
	const mostWitnesses = 2
	fresh := slices.DeleteFunc(ir.FreeVars(result.Formulas()...), func(v *ir.Var) bool { return g.depths[v.Term()] > 0 || g.denial.Origin(v) == nil })
	if len(fresh) > mostWitnesses {
		return false
	}
	g.typing.Read(result.Formulas())
	for _, v := range fresh {
		g.admit(v.Term(), true)
	}
	return len(fresh) > 0
}

// affordable is the most terms of one class at which some formulas have a moderate number of instances.
func affordable(formulas []*ir.Term) int {
	const least, most, instances = 3, 12, 800
	depths := ir.Map(formulas, func(t *ir.Term) float64 { return float64(universalDepth(t, true)) })
	for n := least; n < most; n++ {
		total := 0.0
		for _, depth := range depths {
			total += math.Pow(float64(n+1), depth)
		}
		if total > instances {
			return n
		}
	}
	return most
}

// universalDepth is the most universals that stand one inside another in a formula, or in its negation.
func universalDepth(t *ir.Term, holds bool) int {
	if !t.Has(ir.HasQuantifier) || t.Type != ir.Bool {
		return 0
	}
	depth := 0
	for _, a := range t.Args {
		depth = max(depth, universalDepth(a, holds != (t.Op == ir.OpNot)))
	}
	if isUniversal(t, holds) {
		depth++
	}
	return depth
}
