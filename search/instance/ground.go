package instance

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen/ground"
)

// A Grounder instantiates each universal at the indexes and arguments that the formulas themselves
// use. The zero value is ready for use.
type Grounder struct{ ground.Grounder }

// Weaken gives each formula without quantifiers. The context supplies further indexes. A universal
// whose variable is no index and no argument stays.
func (g *Grounder) Weaken(formulas, context []*ir.Term) []*ir.Term {
	if !slices.ContainsFunc(formulas, g.Needs) {
		return formulas
	}
	return inRounds(formulas, context, func(pick ground.Pick) ([]*ir.Term, bool) { return g.Grounder.Weaken(formulas, pick) })
}

// inRounds weakens formulas again and again, each time at the uses that the last time came upon, and
// gives the last result. A universal that has matched nothing offers the uses within itself, as
// `s[w]` in `forall k :: s[k] <> s[w]` for a witness w.
func inRounds(formulas, context []*ir.Term, weaken func(ground.Pick) (weaker []*ir.Term, nested bool)) []*ir.Term {
	const rounds = 3
	var uses []use
	var unmatched []*ir.Term
	pick := func(quantifier *ir.Term) ([]*ir.Term, bool) {
		values, matchable := matches(quantifier, uses)
		if matchable && len(values) == 0 {
			unmatched = append(unmatched, quantifier)
		}
		return values, matchable
	}
	for round := 1; ; round++ {
		unmatched = nil
		weaker, nested := weaken(pick)
		if round == 1 {
			unmatched = nil
		}
		if round == rounds || round > 1 && !nested && len(usesIn(unmatched)) == 0 {
			return weaker
		}
		uses = usesIn(slices.Concat(context, weaker, formulas, unmatched))
	}
}
