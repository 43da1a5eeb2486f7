package instantiate

import (
	"slices"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/small"
	"github.com/parvc/parvc/vcgen"
)

const (
	mostGenerations = 4
	mostModels      = 60
	mostValues      = 14 // distinct ones, of one class in one model
	checkLimit      = 2 * time.Second
)

// A refiner adds the instances that are false in a model of those so far. It reads each quantifier
// over the values that the known terms have there.
type refiner struct {
	*grounding
	smt    *solver.Solver
	chosen map[*ir.Term][]*ir.Term // by universal
	met    []*ir.Term              // the universals of the last result

	leaves  *small.Leaves
	model   small.State
	domains map[*small.Class][]*ir.Term
	fitting map[typed]*ir.Term
	added   bool
}

// refine gives an unsatisfiable form of a denial, or nil.
func refine(d *vcgen.Denial, smt *solver.Solver, onRings bool) *vcgen.Denial {
	r := &refiner{grounding: newGrounding(d), smt: smt, chosen: map[*ir.Term][]*ir.Term{}, leaves: small.NewLeaves(), fitting: map[typed]*ir.Term{}}
	r.onRings = onRings
	if onRings && !r.addLeastMembers() {
		return nil
	}
	r.advance(r.ground())
	r.addTallies(r.ground())
	smt.Push()
	defer smt.Pop()
	asserted := map[*ir.Term]bool{}
	for range mostModels {
		result := r.ground()
		finished := instance.Finish(result)
		for _, part := range slices.Concat(ir.Map(finished.Formulas(), ir.Conjuncts)...) {
			if !asserted[part] { // each result implies the one before it
				asserted[part] = true
				smt.Assert(part)
			}
		}
		answer, err := smt.Check(checkLimit)
		switch {
		case answer == solver.Unsat && err == nil:
			return finished
		case answer != solver.Sat || err != nil || !r.extend(result):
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

// extend adds instances or laws that the model may break, from the earliest generation that has any.
func (r *refiner) extend(result *vcgen.Denial) bool {
	r.model, r.added = nil, false
	for {
		r.domains = map[*small.Class][]*ir.Term{}
		if !r.examine() {
			return false
		}
		if r.added {
			return true
		}
		if r.generation == mostGenerations {
			return false
		}
		r.advance(result)
		r.added = r.addTallies(result)
	}
}

// examine chooses the instances that are false. It goes over them once to see which values it needs of
// the model, as long as that brings new ones. It reports false if they cannot be had.
func (r *refiner) examine() bool {
	for {
		for _, t := range r.terms {
			if t.Type.Scalar() {
				r.leaves.Compile(t)
			}
		}
		if !r.fetch() {
			return false
		}
		for _, universal := range r.met {
			r.domain(universal)
		}
		known := len(r.model)
		for _, universal := range r.met {
			r.holds(universal, universal.Op == ir.OpForall, false)
		}
		if len(r.leaves.Terms) == known {
			break
		}
	}
	for _, universal := range r.met {
		r.holds(universal, universal.Op == ir.OpForall, true)
	}
	return true
}

func (r *refiner) fetch() bool {
	values, err := r.smt.Values(r.leaves.Terms[len(r.model):])
	for _, value := range values {
		number := 0.0
		if value != nil && value.Op == ir.OpLit {
			number = small.Number(value)
		}
		r.model = append(r.model, number)
	}
	return err == nil
}

// domain has the oldest term for each value that the variable of a quantifier can have.
func (r *refiner) domain(quantifier *ir.Term) []*ir.Term {
	class := r.typing.ClassOfBound(quantifier)
	if r.domains[class] == nil {
		seen := map[float64]bool{}
		for _, t := range r.termsFor(quantifier) {
			value, known := 0.0, false
			if t.Type.Scalar() {
				value, known = r.leaves.ValueIn(t, r.model)
			}
			if (!known || !seen[value]) && len(r.domains[class]) < mostValues {
				r.domains[class] = append(r.domains[class], t)
			}
			seen[value] = seen[value] || known
		}
	}
	return r.domains[class]
}

// holds reports whether a formula, or its negation, is true. While it is not choosing it looks at every
// part, and the answer means nothing.
func (r *refiner) holds(t *ir.Term, positive, choosing bool) bool {
	switch {
	case t.Op == ir.OpNot:
		return r.holds(t.Args[0], !positive, choosing)
	case t.Op == ir.OpForall, t.Op == ir.OpExists:
		return r.quantifier(t, positive, choosing)
	case (t.Op == ir.OpAnd || t.Op == ir.OpOr) && t.Has(ir.HasQuantifier):
		all, result := positive == (t.Op == ir.OpAnd), positive == (t.Op == ir.OpAnd)
		for _, part := range plainFirst(t.Args) {
			if r.holds(part, positive, choosing) != all {
				result = !all
				if choosing {
					break
				}
			}
		}
		return result
	case t.Op == ir.OpIte && t.Has(ir.HasQuantifier):
		return r.holds(ir.Or(ir.And(t.Args[0], t.Args[1]), ir.And(ir.Not(t.Args[0]), t.Args[2])), positive, choosing)
	case HasQuantifier(t):
		return false // so it is instantiated, and the solver has to say
	}
	value, known := r.leaves.ValueIn(t, r.model)
	return !known || (value != 0) == positive
}

func plainFirst(parts []*ir.Term) []*ir.Term {
	var plain, quantified []*ir.Term
	for _, part := range parts {
		if part.Has(ir.HasQuantifier) {
			quantified = append(quantified, part)
		} else {
			plain = append(plain, part)
		}
	}
	return append(plain, quantified...)
}

type typed struct {
	value *ir.Term
	typ   *ir.Type
}

func (r *refiner) fits(value *ir.Term, t *ir.Type) *ir.Term {
	key := typed{value, t}
	if r.fitting[key] == nil {
		r.fitting[key] = ir.Fits(value, t)
	}
	return r.fitting[key]
}

// quantifier takes an instance that has been chosen to hold, since the model is one of it.
func (r *refiner) quantifier(t *ir.Term, positive, choosing bool) bool {
	const mostAtOnce = 3
	universal, broken := isUniversal(t, positive), 0
	for _, value := range r.domain(t) {
		if universal && slices.Contains(r.chosen[t], value) || !r.holds(r.fits(value, t.Var.Type), true, choosing) && choosing {
			continue
		}
		holds := r.holds(r.denial.Instance(t, value), positive, choosing)
		switch {
		case !choosing:
		case holds && !universal:
			return true
		case !holds && universal:
			r.chosen[t] = append(r.chosen[t], value)
			r.added = r.added || slices.Contains(r.met, t)
			broken++
			if broken == mostAtOnce {
				return false
			}
		}
	}
	return universal && broken == 0
}
