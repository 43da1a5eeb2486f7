package clause

import (
	"cmp"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// A Chooser picks the instances that the sequents of quantified clauses need: at the mover and the
// goal's witnesses, and in each further generation at the terms that the instances so far have named.
type Chooser struct {
	instance.Chooser
	Deep bool // also try the forms that are large
}

// Easings are the generations, the last also with the least member of some sets.
func (c Chooser) Easings() []vcgen.Easing {
	easings := []vcgen.Easing{grounded(1, false), grounded(2, false)}
	if c.Deep {
		easings = append(easings, grounded(3, false), grounded(3, true))
	}
	return easings
}

func grounded(generations int, extremes bool) vcgen.Easing {
	return func(d *vcgen.Denial) *vcgen.Denial {
		g := &grounding{denial: d.Witness(), lawsFor: map[[2]*ir.Term]bool{}}
		g.most = mostTerms[min(deepest(d.Formulas()), len(mostTerms)-1)] + generations
		if extremes {
			laws := leastMembers(g.denial.Formulas())
			if len(laws) == 0 {
				return nil
			}
			g.denial = g.denial.Assume(laws)
		}
		result := g.ground()
		for generation := 1; generation <= generations; generation++ {
			g.learn(result, generation)
			if g.addTallies(result, generation) {
				g.learn(g.ground(), generation)
			}
			result = g.ground()
		}
		return instance.Finish(result)
	}
}

// A grounding has the terms at which a denial is instantiated so far.
type grounding struct {
	denial  *vcgen.Denial
	typing  *small.Typing
	terms   []*ir.Term
	most    int // of one class
	lawsFor map[[2]*ir.Term]bool
}

// mostTerms is how many of a class are used, beside one for each generation, by the number of quantifiers in a row.
var mostTerms = []int{12, 12, 7, 4, 4}

func deepest(formulas []*ir.Term) int {
	most := 0
	for _, t := range formulas {
		n := 0
		for ; t.Op == ir.OpForall; t = t.Args[0] {
			n++
		}
		most = max(most, n)
	}
	return most
}

func (g *grounding) ground() *vcgen.Denial {
	picked := map[*small.Class][]*ir.Term{}
	result, _ := g.denial.Ground(func(quantifier *ir.Term) ([]*ir.Term, bool) {
		if g.typing == nil {
			return nil, true
		}
		class := g.typing.ClassOfBound(quantifier)
		if picked[class] == nil {
			picked[class] = g.ofClass(class, quantifier.Var.Type)
		}
		return picked[class], true
	})
	return result
}

// ofClass lists the terms of a class. A type is never left without one.
func (g *grounding) ofClass(class *small.Class, t *ir.Type) []*ir.Term {
	var terms []*ir.Term
	for _, term := range g.terms {
		if term.Type == t.Sort() && (!t.Scalar() || term.Op == ir.OpLit || g.typing.ClassOf(term) == class || g.isBound(term, t)) {
			terms = append(terms, term)
		}
	}
	if len(terms) == 0 {
		return []*ir.Term{ir.Simplify(t.Default())}
	}
	return terms[:min(len(terms), g.most)]
}

func (g *grounding) isBound(term *ir.Term, t *ir.Type) bool { return term == t.Lo || term == t.Hi }

// learn adds the closed terms of a result that could be the value of a quantified variable: inputs and
// witnesses, then indexes, then other variables, and from the second generation on any cell.
func (g *grounding) learn(result *vcgen.Denial, generation int) {
	formulas := slices.Concat(result.Formulas(), g.denial.Formulas())
	g.typing = small.TypingOf(formulas)
	var inputs, indexes, others, ends []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		switch {
		case t.Op == ir.OpVar && t.Var.Role == ir.Input:
			inputs = append(inputs, t)
		case t.Op == ir.OpVar && t.Var.Role != ir.Bound, generation > 1 && (t.Op == ir.OpSelect || t.Op == ir.OpCall):
			others = append(others, t)
		case t.Binds() && generation > 2 && t.Var.Type.Lo != nil && t.Var.Type.Hi != nil:
			ends = append(ends, t.Var.Type.Lo, t.Var.Type.Hi)
		}
		switch t.Op {
		case ir.OpSelect, ir.OpStore:
			indexes = append(indexes, t.Args[1])
		case ir.OpIn:
			indexes = append(indexes, t.Args[0])
		case ir.OpCall:
			indexes = append(indexes, t.Args...)
		}
		return t.Has(ir.HasOperator)
	}, formulas...)
	for _, t := range slices.Concat(inputs, indexes, others, ends) {
		if t.Type != ir.Bool && t.Type.Kind != ir.KindArray && isClosed(t) && !slices.Contains(g.terms, t) {
			g.terms = append(g.terms, t)
		}
	}
}

func isClosed(t *ir.Term) bool {
	return !t.Has(ir.HasBound) || !slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return v.Role == ir.Bound })
}

func closedCounts(formulas []*ir.Term) []*ir.Term {
	var counts []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if isCount(t) && isClosed(t) {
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

// addTallies assumes laws for the counts of a result, and reports whether there were any. Those that name
// a witness wait for the second generation.
func (g *grounding) addTallies(result *vcgen.Denial, generation int) bool {
	const mostMembers, mostCounts = 5, 12
	counts := closedCounts(result.Formulas())
	counts = counts[:min(len(counts), mostCounts)]
	var laws []vcgen.Instance
	offer := func(law vcgen.Instance) {
		key := [2]*ir.Term{law.Formula().Args[max(len(law.Formula().Args), 1)-1:][0]}
		if !g.lawsFor[key] && (generation > 1 || !namesWitness(law.Formula())) {
			g.lawsFor[key], laws = true, append(laws, law)
		}
	}
	for i, c := range counts {
		one := []*ir.Term{c}
		members := g.ofClass(g.typing.ClassOfBound(c), c.Var.Type)
		members = members[:min(len(members), mostMembers)]
		offerAll(offer, vcgen.Tally(0, []int64{1}, one, members), vcgen.Tally(1, []int64{-1}, one, members))
		before := len(singledOut(c)) == 0
		if before {
			movers := members[:min(len(members), count(result.Step() != nil && len(result.Step().Inputs) > 0))]
			offerAll(offer, vcgen.Tally(0, []int64{-1}, one, movers), vcgen.Tally(-1, []int64{1}, one, movers))
		}
		for _, d := range counts[:i] {
			two, changed := []*ir.Term{c, d}, vcgen.Unique(append(singledOut(c), singledOut(d)...))
			same := []vcgen.Instance{vcgen.Tally(0, []int64{1, -1}, two, changed), vcgen.Tally(0, []int64{-1, 1}, two, changed)}
			switch {
			case generation > 2 && before && len(changed) == 0:
				offerAll(offer, append(same, vcgen.Tally(1, []int64{-1, -1}, two, nil))...)
			case len(changed) == 0:
				same = append(same, vcgen.Tally(1, []int64{-1, -1}, two, nil))
				fallthrough
			default:
				offerAll(offer, slices.DeleteFunc(same, func(law vcgen.Instance) bool { return namesWitness(law.Formula()) && generation < 3 })...)
			}
		}
	}
	g.denial = g.denial.Assume(laws)
	return len(laws) > 0
}

func offerAll(offer func(vcgen.Instance), laws ...vcgen.Instance) {
	for _, law := range laws {
		if law.Formula().Op != ir.OpLit {
			offer(law)
		}
	}
}

func namesWitness(t *ir.Term) bool {
	found := false
	ir.Walk(func(u *ir.Term) bool {
		found = found || u.Op == ir.OpExists || u.Op == ir.OpForall
		return !found && u.Has(ir.HasQuantifier) && !isCount(u)
	}, t)
	return found
}

// leastMembers says, of the truth-valued cells that some formulas quantify over, that there is a first
// and a last index at which each holds.
func leastMembers(formulas []*ir.Term) []vcgen.Instance {
	const mostArrays = 2
	var arrays []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpSelect && t.Type == ir.Bool && t.Args[0].Op == ir.OpVar && t.Args[0].Type.Kind == ir.KindArray && !isClosed(t.Args[1]) {
			arrays = vcgen.Unique(append(arrays, t.Args[0]))
		}
		return t.Has(ir.HasBound)
	}, formulas...)
	var laws []vcgen.Instance
	for _, a := range arrays[:min(len(arrays), mostArrays)] {
		if j := ir.NewVar("j", a.Type.Index, ir.Bound); j.Type.Kind == ir.KindInt {
			laws = append(laws, vcgen.Least(j, ir.Select(a, j.Term()), j.Term()), vcgen.Least(j, ir.Select(a, j.Term()), ir.Neg(j.Term())))
		}
	}
	return slices.DeleteFunc(laws, func(law vcgen.Instance) bool { return cmp.Or(law.Formula()) == ir.True })
}
