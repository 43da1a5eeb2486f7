package instance

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// mostGuesses bounds the calls, and the other quotients, that are tried for one.
const mostGuesses = 12

// divisions bound the remainder of each quotient, and say that it is any call that would do as one.
func divisions(quotients, formulas []*ir.Term) []vcgen.Instance {
	calls := groundParts(formulas, ir.HasCall, func(t *ir.Term) bool {
		return t.Op == ir.OpCall && t.Type == ir.Int && !slices.ContainsFunc(quotients, func(q *ir.Term) bool { return slices.Equal(q.Args, t.Args) })
	})
	var facts []vcgen.Instance
	for _, q := range quotients {
		facts = append(facts, vcgen.Remainder(q.Args[0], q.Args[1]))
		for _, call := range calls[:min(len(calls), mostGuesses)] {
			facts = append(facts, vcgen.Quotient(q.Args[0], q.Args[1], call))
		}
	}
	return facts
}

// guessed says of each quotient when it is near zero and, if thorough, how it follows from the others by its divisor.
func guessed(quotients, formulas []*ir.Term, thorough bool) []vcgen.Instance {
	var facts []vcgen.Instance
	for i, q := range quotients {
		guesses := around(ir.Number(0))
		if thorough && i < mostGuesses {
			differs := func(other *ir.Term) bool { return other == q || other.Args[1] != q.Args[1] }
			for _, earlier := range slices.DeleteFunc(slices.Clone(quotients[:i]), differs) {
				guesses = append(guesses, around(earlier)...)
			}
			for _, dividend := range spellings(q.Args[0], formulas) {
				guesses = append(guesses, byParts(dividend, q.Args[1], slices.DeleteFunc(slices.Clone(quotients), differs)))
			}
		}
		for _, guess := range vcgen.Unique(guesses) {
			facts = append(facts, vcgen.Quotient(q.Args[0], q.Args[1], guess))
		}
	}
	return facts
}

// spellings are a term, and what some formulas say outright that it equals.
func spellings(t *ir.Term, formulas []*ir.Term) []*ir.Term {
	all := []*ir.Term{t}
	for _, part := range slices.Concat(ir.Map(formulas, ir.Conjuncts)...) {
		if value := ir.Solve(part, t); t.Op == ir.OpVar && value != nil {
			all = append(all, value)
		}
	}
	return all
}

func around(t *ir.Term) []*ir.Term {
	return []*ir.Term{t, ir.Sub(t, ir.Number(1)), ir.Add(t, ir.Number(1))}
}

// byParts divides a sum part by part, each through one factor that is the divisor or has a known quotient.
func byParts(sum, divisor *ir.Term, known []*ir.Term) *ir.Term {
	divided := ir.Bindings{divisor: ir.Number(1)}
	for _, q := range known {
		divided[q.Args[0]] = q
	}
	total := ir.Number(0)
	for _, part := range ir.AsLinear(sum).Parts {
		factors := []*ir.Term{part.Term}
		if vcgen.IsProduct(part.Term) {
			factors = slices.Clone(part.Term.Args)
		}
		if i := slices.IndexFunc(factors, func(f *ir.Term) bool { return divided[f] != nil }); i >= 0 {
			factors[i] = divided[factors[i]]
			total = ir.Add(total, ir.Mul(ir.Literal(ir.Int, part.Factor), vcgen.ProductOf(factors)))
		}
	}
	return total
}
