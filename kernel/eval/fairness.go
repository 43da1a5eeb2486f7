package eval

import (
	"slices"

	"github.com/parvc/parvc/ir"
)

// Some fairness is conditional: infinitely many requests must get infinitely many responses.
//
//	strong:  a request is a step at which the branch could act or end, and a response one in which it does
//	unfair:  a request is a try of the branch, and a response a try that is served
//
// Branches with finitely many requests have all had their last by some step. So the conditions hold
// exactly if, from some step on, each request is followed by a response. A cobegin guesses that step.

// A request says whether a branch waits for a response.
type request uint8

const (
	answered request = iota
	recent
	late // it was made before the cobegin was last served, and holds up the next time
)

func (b *member) ask() { b.request = max(b.request, recent) }

// excused marks as served the branches to which an unfair cobegin owes no try.
func (r *round) excused() []member {
	members := slices.Clone(r.before)
	for k, b := range members {
		if b.process != nil && !b.wasServed {
			members[k].wasServed = !r.offer(k).censusOf(b.process).queued
		}
	}
	return members
}

// afterTry is a branch that has made a move.
func (r *round) afterTry(b member, m move, e event) member {
	b.process, b.wasServed = m.rest, b.wasServed || m.served
	switch {
	case r.fairness == ir.Strong && e == active, r.fairness == ir.Unfair && m.served:
		b.request = answered
	case r.fairness == ir.Unfair:
		b.ask()
	}
	return b
}

// enabled reports whether a branch could make an active step now, or end.
func (r *round) enabled(k int) bool {
	if known, ok := r.isEnabled[k]; ok {
		return known
	}
	t, p := r.offer(k), r.before[k].process
	t.guided, t.after = false, after{}
	could := t.found(func() bool { return can(p, t.on(ends)) || can(p, t.on(active)) })
	t.doubt = t.doubt || could == Unknown
	r.isEnabled[k] = could != False
	return r.isEnabled[k]
}

// conclude gives the moves of the whole, for one outcome of its branches.
func (r *round) conclude(outcome []member, mover int, a after, yield func(move) bool) bool {
	if r.fairness == ir.Weak {
		branches, served := r.regroup(slices.Clone(outcome))
		return yield(move{rest: cobegin{branches: branches}, after: a, served: served})
	}
	if r.guessed || r.fair {
		branches, served := r.answering(slices.Clone(outcome), mover)
		if !yield(move{rest: cobegin{branches, r.fairness, true}, after: a, served: served}) {
			return false
		}
	}
	if r.guessed {
		return true
	}
	forgiven := ir.Map(outcome, func(b member) member { return member{process: b.process, statics: b.statics} })
	return yield(move{rest: cobegin{r.group(forgiven), r.fairness, false}, after: a})
}

// answering is regroup, where the group is not served while a request is late.
func (r *round) answering(members []member, mover int) (g *group, served bool) {
	for k, b := range members {
		_, inBackground := b.process.(background)
		acted := k == mover && r.event == active
		if r.fairness == ir.Strong && b.process != nil && !inBackground && !acted && b.request == answered && r.enabled(k) {
			members[k].ask()
		}
	}
	if slices.ContainsFunc(members, func(b member) bool { return b.process != nil && (b.request == late || !b.wasServed) }) {
		return r.group(members), false
	}
	for k, b := range members {
		members[k].wasServed = false
		if b.request == recent {
			members[k].request = late
		}
	}
	return r.group(members), true
}

// jointly is the conjunction of some givens. Those of Streett's form become one formula, with one guess
// for all of them: from some step on, each request gets a response.
func jointly(givens []*ir.Term) *ir.Term {
	var others, answered []*ir.Term
	for _, g := range conjuncts(givens...) {
		if each := eachAnswered(g); each != nil {
			answered = append(answered, each)
		} else {
			others = append(others, g)
		}
	}
	if answered == nil {
		return connective(ir.OpAnd, givens...)
	}
	lasting := ir.Make(ir.OpEventually, ir.Bool, ir.Make(ir.OpAlways, ir.Bool, connective(ir.OpAnd, answered...)))
	return connective(ir.OpAnd, append(others, lasting)...)
}

// eachAnswered is `p -> eventually q` for `(always eventually p) -> (always eventually q)`, also under
// a `forall` of finitely many values. It is nil for any other formula.
func eachAnswered(t *ir.Term) *ir.Term {
	recurs := func(f *ir.Term) bool {
		return f.Op == ir.OpAlways && f.Args[0].Op == ir.OpEventually && !f.Args[0].Args[0].Has(ir.HasTemporal)
	}
	switch {
	case t.Op == ir.OpImplies && recurs(t.Args[0]) && recurs(t.Args[1]):
		return ir.Make(ir.OpImplies, ir.Bool, t.Args[0].Args[0].Args[0], t.Args[1].Args[0])
	case t.Op == ir.OpForall && t.Var.Type.Finite():
		if each := eachAnswered(t.Args[0]); each != nil {
			return t.WithArgs([]*ir.Term{each})
		}
	}
	return nil
}
