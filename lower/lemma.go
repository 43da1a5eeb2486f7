package lower

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// restsOn notes that the system assumes a lemma.
func (l *lowerer) restsOn(lemma *ir.Theorem) {
	l.sys.Lemmas = union(l.sys.Lemmas, []*ir.Theorem{lemma})
}

// assumeLemmas adds to the givens each lemma that is not about a call. One whose program is the
// theorem's own is assumed as well, since replacing that program would leave nothing to reason about.
func (l *lowerer) assumeLemmas(p *problem) {
	own := p.terms()
	for _, lemma := range l.options.Lemmas {
		q := problemOf(lemma)
		switch {
		case q.isStatic():
			l.sys.Facts = append(l.sys.Facts, l.fact(lemma, false))
		case len(lemma.Globals) > len(l.file.Globals):
			continue
		default:
			m := newMatcher(lemma.Params)
			shared := func(t *ir.Term) bool {
				return slices.ContainsFunc(own, func(u *ir.Term) bool { return m.matches(t, u) })
			}
			open := slices.DeleteFunc(q.terms(), func(t *ir.Term) bool { return isTemporal(t) && shared(t) })
			open = slices.DeleteFunc(open, shared) // second, so that the programs choose the parameters
			if call, _ := q.call(lemma); call != nil && (slices.ContainsFunc(open, isTemporal) || isRefinement(q)) {
				continue
			}
			p.assume(ir.Clause{Term: l.instance(lemma, m, open, q.goal.Term), Span: lemma.Span}, true)
			l.assumed = append(l.assumed, lemma)
		}
		l.restsOn(lemma)
	}
}

func isTemporal(t *ir.Term) bool { return t.Has(ir.HasTemporal) }

// isRefinement reports whether a lemma offers something to put in place of its program, rather than
// a fact about a closed system.
func isRefinement(q problem) bool {
	return !slices.ContainsFunc(q.terms(), func(t *ir.Term) bool { return t.Op == ir.OpAlways })
}

// instance is `premises -> goal`, for the values that matching gave to parameters of a lemma, and
// for all values of the others.
func (l *lowerer) instance(lemma *ir.Theorem, m *matcher, premises []*ir.Term, goal *ir.Term) *ir.Term {
	var unmatched []*ir.Var
	for _, v := range lemma.Params {
		if value := m.values[v]; value == nil {
			unmatched = append(unmatched, v)
		} else {
			l.places[v] = place{root: l.total(value, scope{})}
			premises = append(premises, ir.Fits(l.places[v].root, l.typeIn(v.Type, scope{})))
		}
	}
	premises = slices.DeleteFunc(premises, func(t *ir.Term) bool { return t == ir.True })
	if len(premises) > 0 {
		goal = build(ir.OpImplies, build(ir.OpAnd, premises...), goal)
	}
	return forAll(unmatched, goal)
}

func forAll(vars []*ir.Var, body *ir.Term) *ir.Term {
	for _, v := range slices.Backward(vars) {
		body = ir.MakeBinder(ir.OpForall, v, body)
	}
	return body
}

// fact is a theorem about constants alone. As its own induction hypothesis, it speaks only of
// parameters whose rank is lower.
func (l *lowerer) fact(theorem *ir.Theorem, hypothesis bool) system.Fact {
	rank := func() []*ir.Term { return clauseTerms(l.clauses(theorem.Decreases, scope{})) }
	var higher, premises []*ir.Term
	if hypothesis {
		higher = rank()
		if slices.ContainsFunc(higher, func(t *ir.Term) bool { return t.Has(ir.HasState) }) {
			return system.Fact{Body: ir.True}
		}
	}
	var f system.Fact
	for _, v := range theorem.Params {
		value, vars := anyValue(v.Name, v.Type.Sort(), ir.Bound)
		f.Params, premises = append(f.Params, vars...), append(premises, ir.Fits(value, l.typeIn(v.Type, scope{})))
		defer l.bind(v, place{root: value})()
	}
	if hypothesis {
		premises = append(premises, falls(higher, rank()))
	}
	p := problemOf(theorem)
	for _, g := range p.givens {
		premises = append(premises, l.total(g.Term, scope{}))
	}
	f.Body = ir.Implies(ir.And(premises...), l.total(p.goal.Term, scope{}))
	return f
}
