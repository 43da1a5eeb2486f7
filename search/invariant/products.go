package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// products multiplies each factor by what might count how often it was added.
func (b *builder) products() {
	const most = 60
	var totals, monomials termSet
	for _, a := range b.assignments {
		if step := a.increment(); step != nil && step.Op != ir.OpLit {
			totals.add(a.slot)
		}
	}
	factors := b.factors()
	for _, y := range filter(b.numeric(), func(y *ir.Term) bool { return y.Op == ir.OpVar && !b.indexed(y) }) {
		for _, x := range factors {
			if x.Type == y.Type && (!totals.has[y] || slices.Contains(factors, y)) {
				monomials.add(ir.Mul(x, y))
			}
		}
	}
	for _, t := range filter(firstOf(most, monomials.list), func(t *ir.Term) bool { return !b.leaves.has[t] }) {
		b.axis(t, true)
	}
}

// factors are the variables that the system adds up or multiplies, and the bounds of its nested loops.
// An amount that comes out of a queue counts as what went in.
func (a *Analysis) factors() []*ir.Term {
	var factors termSet
	for _, as := range a.assignments {
		if step := as.increment(); step != nil {
			for _, amount := range summands(step) {
				if a.isLoaded(amount) {
					factors.add(a.enqueued()...)
				} else {
					factors.add(amount)
				}
			}
		}
	}
	var found gleaning
	found.take(slices.Concat(a.system.Terms(), a.hintClaims())...)
	for _, t := range filter(found.leaves.list, func(t *ir.Term) bool { return t.Op == ir.OpMul }) {
		factors.add(t.Args...)
	}
	factors.add(a.nestedBounds()...)
	isVariable := func(x *ir.Term) bool { return x.Op == ir.OpVar }
	for _, x := range filter(factors.list, func(x *ir.Term) bool { return isVariable(x) && x.Type == ir.Int }) {
		for _, last := range a.lastValues(x) {
			factors.add(summands(last)...)
		}
	}
	return filter(factors.list, isVariable)
}

// isLoaded reports whether a term is a cell or a call, or a slot that is given one.
func (a *Analysis) isLoaded(t *ir.Term) bool {
	reads := func(t *ir.Term) bool { return t.Op == ir.OpSelect || t.Op == ir.OpCall }
	return reads(t) || slices.ContainsFunc(a.assignments, func(as assignment) bool { return as.slot == t && !as.initial && reads(as.value) })
}

// sent are the scalars that are put on queues.
func (a *Analysis) sent() []*ir.Term {
	var sent []*ir.Term
	for _, t := range a.operations(ir.OpAppend) {
		sent = append(sent, scalarsOf(t.Args[1])...)
	}
	for _, s := range slices.Concat(ir.Map(a.system.Transitions, a.queues.Sends)...) {
		sent = append(sent, s.Value)
	}
	return sent
}

// enqueued are the summands of the numbers that are sent.
func (a *Analysis) enqueued() []*ir.Term {
	amounts := slices.Concat(ir.Map(filter(a.sent(), func(t *ir.Term) bool { return t.Type.Numeric() }), summands)...)
	return filter(amounts, func(t *ir.Term) bool { return !a.isLoaded(t) })
}
