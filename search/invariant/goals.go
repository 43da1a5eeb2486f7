package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

// hintClaims are candidates drawn from the hints, and from their weakest preconditions along a thread's own steps.
func (a *Analysis) hintClaims() []*ir.Term {
	const most, depth = 300, 8
	var claims termSet
	hinted := a.hinted()
	for _, hint := range a.system.Invariants {
		claims.add(hint.Term)
	}
	for _, b := range hinted[len(a.system.Invariants):] {
		claims.add(ir.Not(ir.And(a.dataOf(b)...)))
	}
	for _, b := range hinted {
		if a.oracle.Quantified(b) {
			claims.add(ir.Not(b))
		} else {
			claims.add(a.denials(b)...)
		}
	}
	a.backwards(&claims, hinted, depth, most, func(b *ir.Term, u system.Update) bool { return a.isCounter(u.Slot) && ir.Mentions(b, u.Slot) })
	return claims.list
}

// violations are the guards of the final transitions.
func (a *Analysis) violations() []*ir.Term {
	finals := filter(a.system.Transitions, func(t *system.Transition) bool { return t.Kind.Final() })
	return ir.Map(finals, func(t *system.Transition) *ir.Term { return withoutInputs(t.Guard) })
}

func (a *Analysis) goalClaims() []*ir.Term {
	return slices.Concat(ir.Map(a.violations(), a.denials)...)
}

// preconditions are the weakest ones of the hints and the goals, along any two steps.
func (a *Analysis) preconditions() []*ir.Term {
	const most, depth = 120, 2
	var claims termSet
	bad := filter(slices.Concat(a.hinted(), a.violations()), func(t *ir.Term) bool { return !a.oracle.Quantified(t) })
	a.backwards(&claims, bad, depth, most, func(b *ir.Term, u system.Update) bool { return ir.Mentions(b, u.Slot) })
	return claims.list
}

// hinted are the states that the author has ruled out: by a hint, or by an assertion that has a
// quantifier, and so would hardly be guessed.
func (a *Analysis) hinted() []*ir.Term {
	hinted := ir.Map(a.system.Invariants, func(hint ir.Clause) *ir.Term { return ir.Not(hint.Term) })
	for _, t := range a.system.Transitions {
		if t.Kind == system.Failure && t.Guard.Has(ir.HasQuantifier) {
			hinted = append(hinted, withoutInputs(t.Guard))
		}
	}
	return hinted
}

func withoutInputs(t *ir.Term) *ir.Term {
	return ir.And(filter(ir.Conjuncts(t), func(c *ir.Term) bool { return !c.Has(ir.HasInput) })...)
}

// isPlace reports whether t speaks of program counters alone.
func (a *Analysis) isPlace(t *ir.Term) bool {
	return !t.Has(ir.HasCall) && !slices.ContainsFunc(ir.FreeVars(t), func(v *ir.Var) bool { return !a.isCounter(v) })
}

func (a *Analysis) placeOf(t *ir.Term) *ir.Term { return ir.And(filter(conjunctsOf(t), a.isPlace)...) }

func (a *Analysis) dataOf(t *ir.Term) []*ir.Term {
	return filter(conjunctsOf(t), func(c *ir.Term) bool { return !a.isPlace(c) })
}

// conjunctsOf also sees through the negation of a disjunction.
func conjunctsOf(t *ir.Term) []*ir.Term {
	if t.Op == ir.OpNot && t.Args[0].Op == ir.OpOr {
		return ir.Map(t.Args[0].Args, ir.Not)
	}
	return ir.Conjuncts(t)
}

// denials are reasons why a formula might be false.
func (a *Analysis) denials(bad *ir.Term) []*ir.Term {
	const few, veryFew = 6, 4
	data := a.dataOf(bad)
	denials := []*ir.Term{ir.Not(bad), ir.Not(ir.And(data...))}
	if len(data) <= few {
		for _, c := range data {
			denials = append(denials, conjunctsOf(ir.Not(c))...)
		}
	}
	if 2 < len(data) && len(data) <= veryFew { // one part may be up to a thread that is still running
		for i := range data {
			denials = append(denials, ir.Not(ir.And(slices.Delete(slices.Clone(data), i, i+1)...)))
		}
	}
	return denials
}

// backwards adds about the given number of denials of the states from which some steps lead into bad ones.
// It stops at a place that has a hint.
func (a *Analysis) backwards(claims *termSet, bad []*ir.Term, depth, most int, matters func(*ir.Term, system.Update) bool) {
	const mostQuantified = 10
	quantified := 0
	most += len(claims.list)
	var seen, starts termSet
	seen.add(bad...)
	for _, hint := range a.hinted() {
		if place := a.placeOf(hint); place != ir.True {
			starts.add(place)
		}
	}
	steps := filter(a.table.From(nil), func(s *vcgen.Step) bool { return !s.Kind.Final() })
	for next := 0; depth > 0; depth-- {
		for end := len(seen.list); next < end; next++ {
			for _, step := range steps {
				if len(claims.list) >= most || quantified >= mostQuantified {
					return
				}
				b := seen.list[next]
				if !slices.ContainsFunc(step.Updates, func(u system.Update) bool { return matters(b, u) }) {
					continue
				}
				before := ir.Under(step.Enabled, step.After(b))
				if earlier := ir.And(withoutInputs(step.Enabled), before); earlier != ir.False && !before.Has(ir.HasInput) {
					if starts.has[a.placeOf(earlier)] {
						continue
					}
					if claims.add(ir.Not(earlier)); !a.oracle.Quantified(before) {
						claims.add(a.denials(before)[1:]...)
					} else {
						claims.add(ir.Not(ir.And(a.placeOf(earlier), before)))
						quantified++
					}
					seen.add(earlier)
				}
			}
		}
	}
}
