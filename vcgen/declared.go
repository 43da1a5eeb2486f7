package vcgen

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
)

// ErrUndeclared is wrapped by the error for a sequent with a variable or a function that nothing declares.
// A solver would assume the type of the one and the definition of the other, and either may be contradictory.
var ErrUndeclared = errors.New("a sequent mentions something undeclared")

// declares checks that a sequent mentions only the state, its own locals, and functions that are known
// or have no definition.
func (v *vocabulary) declares(s *Sequent) error {
	for _, t := range append([]*ir.Term{s.Goal, s.Rest}, s.Assumes...) {
		for _, free := range v.beyondState(t) {
			if free.Op == ir.OpCall {
				return fmt.Errorf("%w: %s has the function %s", ErrUndeclared, s.Name, free.Func.Name)
			}
			if free.Index != 0 || !slices.Contains(s.locals, free.Var) {
				return fmt.Errorf("%w: %s has the variable %s", ErrUndeclared, s.Name, free)
			}
		}
	}
	return nil
}

// beyondState lists the free variables of t that are no part of the state, and its calls of unknown definitions.
func (v *vocabulary) beyondState(t *ir.Term) []*ir.Term {
	if t.Op == ir.OpLit || t.Op == ir.OpVar && t.Index == 0 && v.state[t.Var] {
		return nil
	}
	if found, ok := v.beyond[t]; ok {
		return found
	}
	var found []*ir.Term
	add := func(parts []*ir.Term) {
		for _, part := range parts {
			for _, free := range v.beyondState(part) {
				if !slices.Contains(found, free) {
					found = append(found, free)
				}
			}
		}
	}
	add(t.Args)
	switch {
	case t.Binds():
		found = slices.DeleteFunc(found, func(free *ir.Term) bool { return free == t.Var.Term() })
		add(ir.TypeBounds(t.Var.Type))
	case t.Op == ir.OpVar:
		found = append(found, t)
		add(ir.TypeBounds(t.Var.Type))
	case t.Op == ir.OpCall && t.Func.Body != nil && !v.named[t.Func] && !v.knows(t.Func):
		found = append(found, t)
	}
	v.beyond[t] = found
	return found
}
