package check

import (
	"slices"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/vcgen"
)

// A base keeps in a scope of the solver what the latest sequents all assume, so that it is read only once.
type base struct {
	solver   *solver.Solver
	asserted map[*ir.Term]bool // nil while there is no scope
	latest   map[*ir.Term]bool // what the sequent before these assumes
}

// denials gives what must be unsatisfiable for each sequent, beside the scope. That then holds only what each assumes.
func (b *base) denials(sequents []*vcgen.Sequent) []*ir.Term {
	if len(sequents) == 0 {
		return nil
	}
	assumed := ir.Map(sequents, func(s *vcgen.Sequent) []*ir.Term { return slices.Concat(ir.Map(s.Assumes, ir.Conjuncts)...) })
	sets := ir.Map(assumed, setOf)
	isCommon := func(t *ir.Term) bool {
		return !slices.ContainsFunc(sets, func(set map[*ir.Term]bool) bool { return !set[t] })
	}
	for t := range b.asserted {
		if !isCommon(t) {
			b.clear()
			break
		}
	}
	recurring := slices.DeleteFunc(slices.Clone(assumed[0]), func(t *ir.Term) bool { return !isCommon(t) || !b.latest[t] })
	if len(recurring) > 2*len(b.asserted) {
		b.assert(recurring)
	}
	b.latest = sets[len(sets)-1]
	denials := make([]*ir.Term, len(sequents))
	for i, s := range sequents {
		own := slices.DeleteFunc(assumed[i], func(t *ir.Term) bool { return b.asserted[t] })
		denials[i] = ir.And(append(own, ir.Not(s.Rest))...)
	}
	return denials
}

func (b *base) assert(terms []*ir.Term) {
	b.clear()
	b.solver.Push()
	b.asserted = setOf(terms)
	for _, t := range terms {
		b.solver.Assert(t)
	}
}

func (b *base) clear() {
	if b.asserted != nil {
		b.solver.Pop()
		b.asserted = nil
	}
}

func setOf(terms []*ir.Term) map[*ir.Term]bool {
	set := make(map[*ir.Term]bool, len(terms))
	for _, t := range terms {
		set[t] = true
	}
	return set
}
