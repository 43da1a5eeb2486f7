package instantiate

import (
	"math"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

// A grounding has the terms at which a denial may be instantiated so far. They come in generations: each
// has those that the instances at the ones before have named.
type grounding struct {
	denial     *vcgen.Denial
	typing     *small.Typing
	terms      []*ir.Term
	generation int
	onRings    bool // also use the ends of each range, and the index before each witness
	tallied    map[tallyKey]bool
}

// cellsFrom is the first generation in which the value of a cell may be an instance.
const cellsFrom = 2

func newGrounding(d *vcgen.Denial) *grounding {
	return &grounding{denial: d.Witness(), tallied: map[tallyKey]bool{}}
}

func none(*ir.Term) ([]*ir.Term, bool) { return nil, true }

// atOnce instantiates each universal at all terms of the first generation, or as many as it can afford.
func atOnce(d *vcgen.Denial) *vcgen.Denial {
	g := newGrounding(d)
	bare, _ := g.denial.Ground(none)
	g.advance(bare)
	most, picked := affordable(g.denial.Formulas()), map[*small.Class][]*ir.Term{}
	pick := func(quantifier *ir.Term) ([]*ir.Term, bool) {
		class := g.typing.ClassOfBound(quantifier)
		if picked[class] == nil {
			terms := g.termsFor(quantifier)
			picked[class] = terms[:min(len(terms), most)]
		}
		return picked[class], true
	}
	result, _ := g.denial.Ground(pick)
	if g.addTallies(result) {
		result, _ = g.denial.Ground(pick)
	}
	return instance.Finish(result)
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

func isUniversal(t *ir.Term, holds bool) bool {
	return t.Op == ir.OpForall && holds || t.Op == ir.OpExists && !holds
}

// termsFor lists the terms that the variable of a binder could be. A type is never left without one.
func (g *grounding) termsFor(binder *ir.Term) []*ir.Term {
	t := binder.Var.Type
	terms := slices.DeleteFunc(slices.Clone(g.terms), func(term *ir.Term) bool {
		isEnd := term.Op == ir.OpLit || term == t.Lo || term == t.Hi
		return term.Type != t.Sort() || t.Scalar() && !isEnd && g.typing.ClassOf(term) != g.typing.ClassOfBound(binder)
	})
	if len(terms) == 0 {
		return []*ir.Term{ir.Simplify(t.Default())}
	}
	return terms
}

// advance starts the next generation with the closed terms of a result: inputs and witnesses, then
// indexes, then other variables and cells.
func (g *grounding) advance(result *vcgen.Denial) {
	g.generation++
	formulas := slices.Concat(result.Formulas(), g.denial.Formulas())
	g.typing = small.TypingOf(formulas)
	var inputs, indexes, others, ends []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		switch {
		case t.Op == ir.OpVar && t.Var.Role == ir.Input:
			inputs = append(append(inputs, t), g.neighbours(t)...)
		case t.Op == ir.OpVar && t.Var.Role != ir.Bound:
			others = append(append(others, t), g.neighbours(t)...)
		case g.generation >= cellsFrom && (t.Op == ir.OpSelect || t.Op == ir.OpCall):
			others = append(others, t)
		case g.onRings && t.Binds() && t.Var.Type.Lo != nil && t.Var.Type.Hi != nil:
			ends = append(ends, t.Var.Type.Lo, t.Var.Type.Hi)
		}
		indexes = append(indexes, indexesOf(t)...)
		return t.Has(ir.HasOperator)
	}, formulas...)
	g.terms = slices.DeleteFunc(vcgen.Unique(slices.Concat(g.terms, inputs, ends, indexes, others)), func(t *ir.Term) bool {
		return t.Type == ir.Bool || t.Type.Kind == ir.KindArray || !isClosed(t)
	})
}

// neighbours are the numbers next to a variable, where the system counts by them.
func (g *grounding) neighbours(v *ir.Term) []*ir.Term {
	if v.Type != ir.Int {
		return nil
	}
	switch class := g.typing.ClassOf(v); {
	case class.Arithmetic && class.Sized && g.onRings:
		return []*ir.Term{ir.Sub(v, ir.Number(1))}
	case class.Arithmetic && !class.Sized && v.Var.Changes():
		return []*ir.Term{ir.Add(v, ir.Number(1)), ir.Sub(v, ir.Number(1))}
	default:
		return nil
	}
}

func indexesOf(t *ir.Term) []*ir.Term {
	switch t.Op {
	case ir.OpSelect, ir.OpStore:
		return t.Args[1:2]
	case ir.OpIn:
		return t.Args[:1]
	case ir.OpCall:
		return t.Args
	default:
		return nil
	}
}

func isClosed(t *ir.Term) bool {
	return !t.Has(ir.HasBound) || !slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return v.Role == ir.Bound })
}

// addLeastMembers says, of the truth-valued cells that the denial quantifies over, that there is a first
// and a last index at which each holds. It reports whether the order of any index matters.
func (g *grounding) addLeastMembers() bool {
	g.typing = small.TypingOf(g.denial.Formulas())
	const mostArrays = 2
	var arrays []*ir.Term
	ir.Walk(func(t *ir.Term) bool {
		if t.Op == ir.OpSelect && t.Type == ir.Bool && t.Args[0].Op == ir.OpVar && t.Args[0].Type.Kind == ir.KindArray &&
			!isClosed(t.Args[1]) && g.typing.IndexOf(t.Args[0]).Ordered {
			arrays = vcgen.Unique(append(arrays, t.Args[0]))
		}
		return t.Has(ir.HasBound)
	}, g.denial.Formulas()...)
	var laws []vcgen.Instance
	for _, a := range arrays[:min(len(arrays), mostArrays)] {
		j := ir.NewVar("j", a.Type.Index, ir.Bound)
		if j.Type.Kind == ir.KindInt {
			laws = append(laws, vcgen.Least(j, ir.Select(a, j.Term()), j.Term()), vcgen.Least(j, ir.Select(a, j.Term()), ir.Neg(j.Term())))
		}
	}
	g.denial = g.denial.Assume(laws)
	return slices.ContainsFunc(g.typing.Sorts, func(s small.Sort) bool { return s.Class.Root().Ordered && s.Class.Root().Sized })
}
