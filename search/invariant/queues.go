package invariant

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A send is a step that waits until an unknown function has some value at an index that the step moves. That is
// how a queue is kept as a function with two counters.
type send struct{ call, value *ir.Term }

func sendsOf(t *system.Transition) []send {
	moves := func(v *ir.Var) bool {
		return slices.ContainsFunc(t.Updates, func(u system.Update) bool { return u.Slot == v })
	}
	var sends []send
	for _, c := range ir.Conjuncts(t.Guard) {
		ir.Walk(func(call *ir.Term) bool {
			if isTable(call) && slices.ContainsFunc(ir.FreeVars(call), moves) {
				if value := ir.Solve(c, call); value != nil {
					sends = append(sends, send{call, value})
				}
			}
			return c.Op == ir.OpEq && !call.Binds()
		}, c)
	}
	return sends
}

// isTable reports whether a term calls an unknown function of one integer.
func isTable(t *ir.Term) bool {
	return t.Op == ir.OpCall && t.Func.Body == nil && len(t.Args) == 1 && t.Func.Params[0].Type == ir.Int && t.Type.Scalar()
}

// queuesOf are the functions to which some step sends, if no step takes another way where they have another value.
func queuesOf(sys *system.System) []*ir.Func {
	var queues []*ir.Func
	tested := system.SupportOf(sys.Axioms, sys.Init)
	for _, t := range sys.Transitions {
		for _, s := range sendsOf(t) {
			if !slices.Contains(queues, s.call.Func) {
				queues = append(queues, s.call.Func)
			}
		}
		for _, c := range ir.Conjuncts(t.Guard) {
			if c.Op == ir.OpNot && c.Args[0].Op == ir.OpEq && len(t.Updates) > 0 && !t.Kind.Final() {
				tested.Add(c)
			}
		}
	}
	return filter(queues, func(f *ir.Func) bool { return !slices.Contains(tested.Funcs, f) })
}

func (a *Analysis) readsQueue(t *ir.Term) bool {
	return t.Op == ir.OpCall && slices.Contains(a.queues, t.Func)
}

// storing is a system in which each queue is an array that a send writes, since a random function would hardly
// let one pass. The rewriter says a term in its words.
func storing(sys *system.System, queues []*ir.Func) (*system.System, *ir.Rewriter) {
	arrays, stored := map[*ir.Func]*ir.Var{}, *sys
	for _, f := range queues {
		arrays[f] = ir.NewVar(f.Name, ir.ArrayOf(ir.Int, f.Result), ir.Slot)
		stored.Slots = append(slices.Clip(stored.Slots), arrays[f])
	}
	reading := &ir.Rewriter{Only: ir.HasCall}
	reading.Replace = func(t *ir.Term) *ir.Term {
		if t.Op != ir.OpCall || arrays[t.Func] == nil {
			return nil
		}
		return ir.Select(arrays[t.Func].Term(), reading.Apply(t.Args[0]))
	}
	stored.Transitions = ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition {
		step, written := *t, ir.Bindings{}
		for _, s := range filter(sendsOf(t), func(s send) bool { return arrays[s.call.Func] != nil }) {
			array, now := arrays[s.call.Func].Term(), written.Rewriter()
			written[array] = ir.Store(now.Apply(array), now.Apply(reading.Apply(s.call.Args[0])), now.Apply(reading.Apply(s.value)))
		}
		after := written.Rewriter()
		step.Guard = after.Apply(reading.Apply(t.Guard))
		step.Updates = ir.Map(t.Updates, func(u system.Update) system.Update {
			return system.Update{Slot: u.Slot, Value: after.Apply(reading.Apply(u.Value))}
		})
		for _, f := range queues {
			if value := written[arrays[f].Term()]; value != nil {
				step.Updates = append(step.Updates, system.Update{Slot: arrays[f], Value: value})
			}
		}
		return &step
	})
	return &stored, reading
}
