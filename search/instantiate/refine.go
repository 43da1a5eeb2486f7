package instantiate

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostModels = 150
	mostValues = 24 // distinct ones, of one class in one model
	mostAtOnce = 4  // instances of one quantifier, from one model
	checkLimit = 2 * time.Second
)

// A refiner adds the instances that are false in a model of those so far. It reads each quantifier
// over the values that the known terms have there.
type refiner struct {
	*grounding
	*model
	chosen  map[*ir.Term][]*ir.Term // by universal
	met     []*ir.Term              // the universals of the last result
	domains map[*ir.Term][]element  // by quantifier
	classes map[classKey][]element
}

type classKey struct {
	class *small.Class
	typ   *ir.Type
}

// refine gives an unsatisfiable form of a denial, from terms up to some depth, or nil.
func refine(g *grounding, smt *solver.Solver, depth int) *vcgen.Denial {
	r := &refiner{grounding: g, chosen: map[*ir.Term][]*ir.Term{}}
	r.model = newModel(smt, r.elements)
	smt.Push()
	defer smt.Pop()
	asserted := map[*ir.Term]bool{}
	for range mostModels {
		result := r.ground()
		r.reach = 1
		if r.addPlainTallies(result) {
			result = r.ground()
		}
		r.gather(result, r.met...)
		finished := instance.Finish(result)
		for _, part := range slices.Concat(ir.Map(finished.Formulas(), ir.Conjuncts)...) {
			if !asserted[part] { // each result implies the one before it
				asserted[part] = true
				smt.Assert(part)
			}
		}
		r.expect(finished.Formulas(), r.terms)
		answer, err := smt.Check(checkLimit)
		switch {
		case answer == solver.Unsat && err == nil:
			return finished
		case answer != solver.Sat || err != nil || !r.extend(depth):
			return nil
		}
	}
	return nil
}

func (r *refiner) ground() *vcgen.Denial {
	r.met = nil
	result, _ := r.denial.Ground(func(universal *ir.Term) ([]*ir.Term, bool) {
		r.met = append(r.met, universal)
		return r.chosen[universal], true
	})
	return result
}

// extend adds instances or laws that the model may break, at the least depth that has any.
func (r *refiner) extend(depth int) bool {
	for ; r.reach <= depth; r.reach++ {
		r.domains, r.classes = map[*ir.Term][]element{}, map[classKey][]element{}
		var broken []choice
		if !r.settle(func() { broken = r.brokenInstances() }) {
			return false
		}
		for _, c := range broken {
			r.chosen[c.universal] = append(r.chosen[c.universal], c.value)
		}
		if len(broken) > 0 || r.reach > 1 && r.addBrokenTallies() {
			return true
		}
	}
	return false
}

// elements has the oldest term for each value that the variable of a quantifier can have.
func (r *refiner) elements(quantifier *ir.Term) []element {
	if known, ok := r.domains[quantifier]; ok {
		return known
	}
	missed := r.missed
	key := classKey{r.typing.ClassOfBound(quantifier), quantifier.Var.Type}
	shared, ok := r.classes[key]
	if !ok {
		shared = r.distinct(nil, slices.DeleteFunc(r.termsFor(quantifier), r.isIdle), mostValues)
	}
	all := r.distinct(shared, r.boundsOf(quantifier), 2*mostValues)
	if t := quantifier.Var.Type; t.Kind == ir.KindInt && t.Hi == nil && r.reach > 1 && len(shared) > 0 && key.class.Ordered {
		greatest := slices.MaxFunc(shared, func(a, b element) int { return cmp.Compare(a.value, b.value) })
		all = r.distinct(all, []*ir.Term{ir.Add(greatest.term, ir.Number(1))}, 2*mostValues)
	}
	for _, shift := range r.shiftsOf(quantifier) {
		all = r.distinct(all, ir.Map(shared, func(e element) *ir.Term { return ir.Sub(e.term, shift) }), 2*mostValues)
	}
	if r.missed > missed {
		return nil
	}
	r.classes[key], r.domains[quantifier] = shared, all
	return all
}

// isIdle reports whether a deep term has a witness that witnesses nothing in the model, and so could be anything.
func (r *refiner) isIdle(t *ir.Term) bool {
	if r.depth(t) == 1 {
		return false
	}
	if t.Op != ir.OpVar || r.denial.Origin(t.Var) == nil {
		return slices.ContainsFunc(t.Args, r.isIdle)
	}
	origin := r.denial.Origin(t.Var)
	return r.plain(r.denial.Instance(origin, t)) == small.Truth(origin.Op == ir.OpForall)
}

// distinct adds to some elements those of the terms that have other values, up to a number.
func (r *refiner) distinct(elements []element, terms []*ir.Term, most int) []element {
	elements = slices.Clip(elements)
	for _, t := range terms {
		x := r.value(t)
		if len(elements) < most && !slices.ContainsFunc(elements, func(e element) bool { return e.value == x || e.term == t }) {
			elements = append(elements, element{t, x})
		}
	}
	return elements
}

// A choice is a value at which to instantiate a universal.
type choice struct{ universal, value *ir.Term }

// brokenInstances gives some that are not true, of the universals on which the model rests.
func (r *refiner) brokenInstances() []choice {
	matters := map[*ir.Term]bool{}
	for _, t := range r.denial.Formulas() {
		r.survey(t, true, true, matters)
	}
	var broken []choice
	for _, universal := range r.met {
		if does, seen := matters[universal]; does || !seen {
			broken = append(broken, r.brokenOf(universal, mostAtOnce)...)
		}
	}
	return broken
}

// survey notes for the universals of a formula, or of its negation, whether they matter. One does not if
// the parts beside it settle the formula.
func (r *refiner) survey(t *ir.Term, holds, needed bool, matters map[*ir.Term]bool) {
	switch {
	case !t.Has(ir.HasQuantifier):
	case t.Op == ir.OpNot:
		r.survey(t.Args[0], !holds, needed, matters)
	case t.Op == ir.OpAnd, t.Op == ir.OpOr:
		settles := func(part *ir.Term) bool { return !HasQuantifier(part) && r.value(part) == small.Truth(t.Op == ir.OpOr) }
		needed = needed && !slices.ContainsFunc(t.Args, settles)
		for _, part := range t.Args {
			r.survey(part, holds, needed, matters)
		}
	case isUniversal(t, holds):
		matters[t] = matters[t] || needed
		for _, value := range r.chosen[t] {
			r.survey(r.denial.Instance(t, value), holds, needed, matters)
		}
	case t.Op != ir.OpForall && t.Op != ir.OpExists:
		ir.Walk(func(u *ir.Term) bool {
			if u.Binds() {
				matters[u] = matters[u] || needed
			}
			return !u.Binds() && u.Has(ir.HasQuantifier)
		}, t)
	}
}

// brokenOf gives up to so many values at which a universal is not true, each with those for the universals
// inside it. An instance that cannot be computed has new counts, which bring new terms, so it must be shallow.
func (r *refiner) brokenOf(universal *ir.Term, most int) []choice {
	var broken []choice
	holds := universal.Op == ir.OpForall
	for _, e := range r.elements(universal) {
		if slices.Contains(r.chosen[universal], e.term) {
			continue
		}
		missed := r.missed
		x := r.at(universal, e)
		if x == small.Truth(holds) || math.IsNaN(x) && (r.missed > missed || r.depth(e.term) > max(1, r.reach-2)) {
			continue
		}
		broken = append(broken, choice{universal, e.term})
		broken = append(broken, r.brokenWithin(r.denial.Instance(universal, e.term), holds)...)
		if most--; most == 0 {
			break
		}
	}
	return broken
}

func (r *refiner) brokenWithin(t *ir.Term, holds bool) []choice {
	switch {
	case !t.Has(ir.HasQuantifier):
		return nil
	case t.Op == ir.OpNot:
		return r.brokenWithin(t.Args[0], !holds)
	case t.Op == ir.OpAnd, t.Op == ir.OpOr:
		return slices.Concat(ir.Map(t.Args, func(part *ir.Term) []choice { return r.brokenWithin(part, holds) })...)
	case isUniversal(t, holds):
		return r.brokenOf(t, mostAtOnce/2)
	default:
		return nil
	}
}
