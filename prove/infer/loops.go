package infer

import "github.com/parvc/parvc/ir"

// lastValues are those at which a loop stops counting a slot, by the constants in its tests.
func (a *Analysis) lastValues(slot *ir.Term) []*ir.Term {
	var stepping, others termSet
	for _, t := range a.system.Transitions {
		values, step := &others, ir.Number(0)
		for _, u := range t.Updates {
			if change := (assignment{slot: slot, value: u.Value}).increment(); u.Slot == slot.Var && change != nil && change.Op == ir.OpLit {
				values, step = &stepping, change
			}
		}
		for _, test := range ir.Conjuncts(t.Guard) {
			limit, upper := limitOn(slot, test)
			switch {
			case limit == nil || limit.Has(ir.HasState|ir.HasInput):
			case upper && step.Num.Sign() >= 0:
				values.add(ir.Add(limit, step, ir.Number(1)))
			case !upper && step.Num.Sign() < 0:
				values.add(ir.Add(limit, step, ir.Number(-1)))
			}
		}
	}
	if len(stepping.list) > 0 {
		return stepping.list
	}
	return others.list
}

// limitOn reads a literal as x <= limit or x >= limit, for an integer x, or gives nil.
func limitOn(x, literal *ir.Term) (limit *ir.Term, upper bool) {
	atom, positive := ir.Atom(literal)
	if atom.Op != ir.OpLe || atom.Args[0].Type != ir.Int {
		return nil, false
	}
	slack := ir.Sub(atom.Args[1], atom.Args[0])
	if !positive {
		slack = ir.Sub(ir.Number(-1), slack)
	}
	if limit = ir.Add(slack, x); !ir.Contains(limit, x) {
		return limit, true
	}
	if limit = ir.Sub(x, slack); !ir.Contains(limit, x) {
		return limit, false
	}
	return nil, false
}

// firstValues are those that a slot starts with.
func (a *Analysis) firstValues(slot *ir.Term) []*ir.Term {
	var values termSet
	for _, as := range a.assignments {
		if as.slot == slot && (as.initial || !as.value.Has(ir.HasState)) {
			values.add(as.value)
		}
	}
	// A dead slot is given the default value, which says nothing of where it starts.
	if len(values.list) > 1 {
		return filter(values.list, func(t *ir.Term) bool { return t != ir.Simplify(slot.Var.Type.Default()) })
	}
	return values.list
}
