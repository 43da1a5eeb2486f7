package system

import (
	"errors"
	"fmt"
	"slices"

	"github.com/parvc/parvc/ir"
)

// Validate reports the first way in which the start or a transition breaks the rules of this package.
func (s *System) Validate() error {
	v := validator{sound: make([]*ir.Term, len(s.Marks)), declared: map[*ir.Var]bool{}, free: map[*ir.Term][]*ir.Var{}}
	for _, constant := range s.Constants {
		v.declared[constant] = true
	}
	if err := v.closed(s.Axioms, nil); err != nil {
		return fmt.Errorf("the axioms: %w", err)
	}
	for _, slot := range s.Slots {
		v.declared[slot] = true
	}
	if err := v.closed(s.Init, nil); err != nil {
		return fmt.Errorf("the initial condition: %w", err)
	}
	for _, m := range s.Marks {
		if r := m.Request; r != nil && (m.IsRequest || *r < 0 || *r >= len(s.Marks) || !s.Marks[*r].IsRequest) {
			return fmt.Errorf("the mark %q answers no request", m.Name)
		}
	}
	for i, t := range s.Transitions {
		if err := v.transition(t); err != nil {
			return fmt.Errorf("transition %d: %w", i, err)
		}
	}
	return nil
}

type validator struct {
	sound    []*ir.Term // by mark, the last condition without inputs that passed; most transitions repeat it
	declared map[*ir.Var]bool
	free     map[*ir.Term][]*ir.Var // the variables of a term that are neither declared nor bound in it
}

func (v *validator) transition(t *Transition) error {
	for _, updates := range [][]Update{t.Updates, t.After} {
		seen := make(map[*ir.Var]bool, len(updates))
		for _, u := range updates {
			if !v.declared[u.Slot] || u.Slot.Role != ir.Slot || seen[u.Slot] {
				return fmt.Errorf("%s is no slot, or is updated twice", u.Slot.Name)
			}
			if u.Value.Type.Kind != u.Slot.Type.Kind {
				return fmt.Errorf("%s is of another sort than %s", u.Value, u.Slot.Name)
			}
			seen[u.Slot] = true
			if err := v.closed(u.Value, t.Inputs); err != nil {
				return err
			}
		}
	}
	for _, p := range t.Pending {
		if p.Mark < 0 || p.Mark >= len(v.sound) {
			return errors.New("a pending mark does not exist")
		}
		if v.sound[p.Mark] == p.When {
			continue
		}
		if err := v.closed(p.When, t.Inputs); err != nil {
			return err
		}
		if !p.When.Has(ir.HasInput) {
			v.sound[p.Mark] = p.When
		}
	}
	return v.closed(t.Guard, t.Inputs)
}

// closed checks that a term speaks of one state, and only of what is declared and of some inputs.
func (v *validator) closed(t *ir.Term, inputs []*ir.Var) error {
	if t.Has(ir.NotState) {
		return fmt.Errorf("%s is not about one state", t)
	}
	for _, x := range v.undeclared(t) {
		if !slices.Contains(inputs, x) {
			return fmt.Errorf("nothing declares %s", x.Name)
		}
	}
	return nil
}

func (v *validator) undeclared(t *ir.Term) []*ir.Var {
	free, known := v.free[t]
	if known || !t.Has(ir.HasVar) {
		return free
	}
	if t.Op == ir.OpVar && !v.declared[t.Var] {
		free = []*ir.Var{t.Var}
	}
	for _, arg := range t.Args {
		for _, x := range v.undeclared(arg) {
			if x != t.Var && !slices.Contains(free, x) {
				free = append(free, x)
			}
		}
	}
	v.free[t] = free
	return free
}
