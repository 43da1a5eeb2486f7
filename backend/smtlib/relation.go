package smtlib

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// Closure gives the symbols of x, and x with its facts: the form for a script without assertions.
// It leaves out the facts that would need a quantifier.
func (e *encoder) Closure(x *Expr) (symbols []*Symbol, withFacts *Expr) {
	var facts []*Expr
	seen, declared := map[*Expr]bool{}, map[*Symbol]bool{}
	var visit func(*Expr)
	visit = func(x *Expr) {
		postorder(x, nil, func(part *Expr) {
			if seen[part] {
				return
			}
			seen[part] = true
			if part.Symbol != nil && !declared[part.Symbol] {
				declared[part.Symbol], symbols = true, append(symbols, part.Symbol)
			}
			for _, fact := range part.Facts {
				if len(fact.open) == 0 && !seen[fact] {
					facts = append(facts, fact)
					visit(fact)
				}
			}
		})
	}
	visit(x)
	return symbols, e.And(append(facts, x)...)
}

// Guard encodes a condition on variables whose tuples an earlier step has chosen.
func (e *encoder) Guard(t *ir.Term, state []*ir.Var) *Expr {
	var chosen ties
	for _, v := range state {
		if !isCanonical(v.Type) {
			chosen.push(tie{variable: v.Term()})
		}
	}
	return e.claim(t, &chosen)
}

// Successor gives the values of some variables after a transition.
func Successor(t *system.Transition, vars []*ir.Var) []*ir.Term {
	updated := make(map[*ir.Var]*ir.Term, len(t.Updates))
	for _, u := range t.Updates {
		updated[u.Slot] = u.Value
	}
	return ir.Map(vars, func(v *ir.Var) *ir.Term {
		if value := updated[v]; value != nil {
			return value
		}
		return v.Term()
	})
}

// StateOf lists the constants and the slots.
func StateOf(sys *system.System) []*ir.Var { return slices.Concat(sys.Constants, sys.Slots) }

// TermsOf gives each variable as a term.
func TermsOf(vars []*ir.Var) []*ir.Term { return ir.Map(vars, (*ir.Var).Term) }

// Describe is the comment on the i-th transition.
func Describe(i int, t *system.Transition) string {
	kind := [...]string{"step", "silent step", "end of a run that refutes the goal", "violation of the goal", "failing check"}[t.Kind]
	if t.Message != "" {
		kind += " (" + t.Message + ")"
	}
	if where := origin(t.Span.String(), t.Rules); where != "" {
		kind += ", " + where
	}
	return fmt.Sprintf("transition %d: %s", i, kind)
}

// Inexact says why the encoding of a system may have counterexamples that its theorem does not have, or is empty.
func Inexact(sys *system.System) string {
	terms := []*ir.Term{sys.Axioms, sys.Init}
	for _, t := range sys.Transitions {
		terms = append(append(terms, t.Guard), Successor(t, sys.Slots)...)
		terms = append(terms, ir.Map(t.Pending, func(p system.Pending) *ir.Term { return p.When })...)
	}
	if sys.Inexact == "" && slices.ContainsFunc(terms, func(t *ir.Term) bool { return t.Has(ir.HasCount) }) {
		return "the size of a set is only known in part"
	}
	return sys.Inexact
}
