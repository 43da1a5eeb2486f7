package bmc

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A round is the moves of a loop composed into one step. Its terms speak of the state before it.
type round struct {
	guard   *ir.Term
	updates []system.Update
	inputs  []map[*ir.Var]*ir.Term // for each move
	fair    *ir.Term               // it serves every mark
}

// A policy chooses an input of a transition as a term over the state before it, in such a way
// that it has the value that it has in some run. It gives nil for that very value.
type policy func(t *system.Transition, input *ir.Term, observe func(*ir.Term) *ir.Term) *ir.Term

func sameValue(*system.Transition, *ir.Term, func(*ir.Term) *ir.Term) *ir.Term { return nil }

// sameChange makes the slot that gets the input change by the same amount each time.
func sameChange(t *system.Transition, input *ir.Term, observe func(*ir.Term) *ir.Term) *ir.Term {
	for _, u := range t.Updates {
		if u.Slot.Type.Numeric() {
			change := ir.Sub(u.Value, u.Slot.Term())
			if term := ir.Solve(ir.Eq(change, observe(change)), input); term != nil {
				return term
			}
		} else if u.Value == input && observe(ir.Eq(input, u.Slot.Term())) == ir.True {
			return u.Slot.Term()
		}
	}
	return nil
}

// sameSlack keeps the input at the same distance from what the guard compares it with.
func sameSlack(t *system.Transition, input *ir.Term, observe func(*ir.Term) *ir.Term) *ir.Term {
	for _, atom := range comparisons(t.Guard) {
		if term := ir.Solve(ir.Eq(atom.Args[0], observe(atom.Args[0])), input); term != nil && term.Has(ir.HasState) {
			return term
		}
	}
	return sameChange(t, input, observe)
}

// compose makes a round of the moves from one depth to another. The fixed variables start with the
// values that they have in the run.
func (r *run) compose(from, to int, fixed func(*ir.Var) bool, choose policy) round {
	now := ir.Bindings{}
	for v, value := range r.states[from] {
		if fixed(v) {
			now[v.Term()] = value
		}
	}
	result := round{guard: ir.True}
	pending := slices.Repeat([]*ir.Term{ir.True}, len(r.system.Marks))
	written := map[*ir.Var]bool{}
	for depth := from; depth < to; depth++ {
		t := r.system.Transitions[r.path.Moves[depth].Transition]
		inputs := r.chooseInputs(depth, now, choose)
		for _, input := range t.Inputs {
			now[input.Term()] = inputs[input]
			result.guard = ir.And(result.guard, ir.Fits(inputs[input], input.Type))
		}
		at := now.Rewriter()
		result.guard, result.inputs = ir.And(result.guard, at.Apply(t.Guard)), append(result.inputs, inputs)
		putOff := slices.Repeat([]*ir.Term{ir.False}, len(pending))
		for _, p := range t.Pending {
			putOff[p.Mark] = ir.Or(putOff[p.Mark], at.Apply(p.When))
		}
		for mark := range pending {
			pending[mark] = ir.And(pending[mark], putOff[mark])
		}
		values := ir.Map(t.Updates, func(u system.Update) *ir.Term { return at.Apply(u.Value) })
		for i, u := range t.Updates {
			now[u.Slot.Term()], written[u.Slot] = values[i], true
		}
	}
	for _, v := range r.system.Slots {
		if written[v] {
			result.updates = append(result.updates, system.Update{Slot: v, Value: now[v.Term()]})
		}
	}
	result.fair = r.system.Fair(ir.Map(pending, ir.Not))
	return result
}

func (r *run) chooseInputs(depth int, now ir.Bindings, choose policy) map[*ir.Var]*ir.Term {
	m := r.path.Moves[depth]
	t, e := r.system.Transitions[m.Transition], r.evaluator(r.states[depth], m.Inputs)
	inputs := map[*ir.Var]*ir.Term{}
	for _, input := range t.Inputs {
		now[input.Term()] = e.Evaluate(input.Term())
	}
	for _, input := range t.Inputs {
		if term := choose(t, input.Term(), e.Evaluate); term != nil {
			now[input.Term()] = ir.Substitute(term, now)
		}
		inputs[input] = now[input.Term()]
	}
	return inputs
}

// successor substitutes for each slot its value after the round.
func (r round) successor() *ir.Rewriter {
	after := ir.Bindings{}
	for _, u := range r.updates {
		after[u.Slot.Term()] = u.Value
	}
	return after.Rewriter()
}
