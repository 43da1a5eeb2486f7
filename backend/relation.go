package backend

import (
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// closure gives the symbols of x, and x with its facts: the form for a script without assertions.
// It leaves out the facts that would need a quantifier.
func (e *encoder) closure(x *expr) (symbols []*symbol, withFacts *expr) {
	var facts []*expr
	seen, declared := map[*expr]bool{}, map[*symbol]bool{}
	var visit func(*expr)
	visit = func(x *expr) {
		postorder(x, nil, func(part *expr) {
			if seen[part] {
				return
			}
			seen[part] = true
			if part.symbol != nil && !declared[part.symbol] {
				declared[part.symbol], symbols = true, append(symbols, part.symbol)
			}
			for _, fact := range part.facts {
				if len(fact.open) == 0 && !seen[fact] {
					facts = append(facts, fact)
					visit(fact)
				}
			}
		})
	}
	visit(x)
	return symbols, e.and(append(facts, x)...)
}

// guard encodes a condition on variables whose tuples an earlier step has chosen.
func (e *encoder) guard(t *ir.Term, state []*ir.Var) *expr {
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

func stateOf(sys *system.System) []*ir.Var { return slices.Concat(sys.Constants, sys.Slots) }

func terms(vars []*ir.Var) []*ir.Term { return ir.Map(vars, (*ir.Var).Term) }

// describe is the comment on the i-th transition.
func describe(i int, t *system.Transition) string {
	kind := [...]string{"step", "silent step", "end of a run that refutes the goal", "violation of the goal", "failing check"}[t.Kind]
	if t.Message != "" {
		kind += " (" + t.Message + ")"
	}
	if where := origin(t.Span.String(), t.Rules); where != "" {
		kind += ", " + where
	}
	return fmt.Sprintf("transition %d: %s", i, kind)
}
