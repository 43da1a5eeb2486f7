package instantiate

import (
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// Counts lists the counts in some formulas that mention no bound variable from outside.
func Counts(formulas []*ir.Term) []*ir.Term {
	var counts []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpCount && isClosed(t) {
			counts = append(counts, t)
		}
		return t.Has(ir.HasQuantifier)
	}, formulas...)
	return counts
}

// singledOut lists the terms that the body of a count compares its variable with, as a store does.
func singledOut(c *ir.Term) []*ir.Term {
	var terms []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpEq {
			if e := ir.Solve(t, c.Var.Term()); e != nil && isClosed(e) && !slices.Contains(terms, e) {
				terms = append(terms, e)
			}
		}
		return t.Has(ir.HasBound)
	}, c.Args[0])
	return terms
}

// A tallyKey tells the instances of the law apart. Their formulas do not, as each has a variable of its own.
type tallyKey struct {
	counts     [2]*ir.Term
	weight     [3]int64 // the constant, and the factors
	exceptions int
}

// addTallies assumes laws for the counts of a result, and reports whether there were any. A law that names
// a witness brings instances of every clause, so it waits for a later generation.
func (g *grounding) addTallies(result *vcgen.Denial) bool {
	const mostMembers, mostCounts = 6, 12
	var laws []vcgen.Instance
	offer := func(witnessFrom int, weight [3]int64, counts, exceptions []*ir.Term) {
		key := tallyKey{[2]*ir.Term{counts[0], counts[len(counts)-1]}, weight, len(exceptions)}
		if g.tallied[key] {
			return
		}
		law := vcgen.Tally(weight[0], weight[1:1+len(counts)], counts, exceptions)
		if g.generation >= witnessFrom || !HasQuantifier(law.Formula()) {
			g.tallied[key], laws = true, append(laws, law)
		}
	}
	counts := Counts(result.Formulas())
	for i, c := range counts[:min(len(counts), mostCounts)] {
		one := []*ir.Term{c}
		members := g.termsFor(c)
		members = members[:min(len(members), mostMembers)]
		offer(never, [3]int64{0, 1}, one, members)
		offer(never, [3]int64{1, -1}, one, members)
		if len(singledOut(c)) == 0 {
			offer(2, [3]int64{0, -1}, one, moverAmong(members, result))
			offer(2, [3]int64{-1, 1}, one, moverAmong(members, result))
		}
		for _, d := range counts[:i] {
			two, changed := []*ir.Term{c, d}, vcgen.Unique(append(singledOut(c), singledOut(d)...))
			witnessFrom := 3
			if len(changed) > 0 && len(counts) > 2 {
				witnessFrom = never
			}
			offer(witnessFrom, [3]int64{0, 1, -1}, two, changed)
			offer(witnessFrom, [3]int64{0, -1, 1}, two, changed)
			if len(changed) == 0 {
				offer(2, [3]int64{1, -1, -1}, two, nil)
			}
		}
	}
	g.denial = g.denial.Assume(laws)
	return len(laws) > 0
}

const never = math.MaxInt

// moverAmong is the first of some terms that is an input of the step.
func moverAmong(terms []*ir.Term, d *vcgen.Denial) []*ir.Term {
	i := slices.IndexFunc(terms, func(t *ir.Term) bool { return d.Step() != nil && slices.Contains(d.Step().Inputs, t.Var) })
	if i < 0 {
		return nil
	}
	return terms[i : i+1]
}

// HasQuantifier reports whether a term has a forall or an exists outside its counts.
func HasQuantifier(t *ir.Term) bool {
	found := false
	ir.Walk(func(u *ir.Term) bool {
		found = found || u.Op == ir.OpExists || u.Op == ir.OpForall
		return !found && u.Has(ir.HasQuantifier) && u.Op != ir.OpCount
	}, t)
	return found
}
