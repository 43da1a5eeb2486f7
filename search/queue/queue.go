// Package queue sees where a system keeps a queue as an unknown function with two counters. A send waits until
// the function has its message at the back, and a receive reads it at the front. Searches use that to guess
// better, and no verdict rests on it.
package queue

import (
	"slices"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// A Queue is a function, with the counter at which messages are sent.
type Queue struct {
	*ir.Func
	back *ir.Var
}

// Queues are the queues of a system.
type Queues []Queue

// Of finds the functions whose value some step awaits at an index that it moves, and that are
// read at another index which stays behind that one.
func Of(sys *system.System) Queues {
	indexes := map[*ir.Func][]*ir.Var{}
	ir.Walk(func(t *ir.Term) bool {
		if IsTable(t) {
			indexes[t.Func] = append(indexes[t.Func], ir.FreeVars(t)...)
		}
		return true
	}, sys.Terms()...)
	var queues Queues
	given := system.SupportOf(sys.Axioms, sys.Init).Funcs
	for _, t := range sys.Transitions {
		for _, s := range awaited(t.Guard) {
			f := s.Call.Func
			for _, u := range t.Updates {
				isBack := ir.Mentions(s.Call, u.Slot) && slices.ContainsFunc(indexes[f], func(front *ir.Var) bool { return staysBehind(sys, front, u.Slot) })
				if isBack && !queues.Reads(s.Call) && !slices.Contains(given, f) {
					queues = append(queues, Queue{f, u.Slot})
				}
			}
		}
	}
	return queues
}

// staysBehind reports whether some step that moves the front goes only if that is far enough below the back.
func staysBehind(sys *system.System, front, back *ir.Var) bool {
	const far = 1000
	overtaken := ir.Bindings{front.Term(): ir.Add(back.Term(), ir.Number(far))}.Rewriter()
	return front != back && front.Type.Sort() == ir.Int && slices.ContainsFunc(sys.Transitions, func(t *system.Transition) bool {
		return slices.ContainsFunc(t.Updates, func(u system.Update) bool { return u.Slot == front }) && overtaken.Apply(t.Guard) == ir.False
	})
}

// IsTable reports whether a term calls an unknown function of one integer.
func IsTable(t *ir.Term) bool {
	return t.Op == ir.OpCall && t.Func.Body == nil && len(t.Args) == 1 && t.Func.Params[0].Type == ir.Int && t.Type.Scalar()
}

// Reads reports whether a term is a cell of one of the queues.
func (q Queues) Reads(t *ir.Term) bool {
	return t.Op == ir.OpCall && slices.ContainsFunc(q, func(one Queue) bool { return one.Func == t.Func })
}

// A Send says that a cell has some value.
type Send struct{ Call, Value *ir.Term }

func awaited(guard *ir.Term) []Send {
	var sends []Send
	for _, c := range ir.Conjuncts(guard) {
		ir.Walk(func(t *ir.Term) bool {
			if IsTable(t) {
				if value := ir.Solve(c, t); value != nil {
					sends = append(sends, Send{t, value})
				}
			}
			return c.Op == ir.OpEq && !t.Binds()
		}, c)
	}
	return sends
}

// Sends are those of one step.
func (q Queues) Sends(t *system.Transition) []Send {
	return slices.DeleteFunc(awaited(t.Guard), func(s Send) bool {
		return !slices.ContainsFunc(q, func(one Queue) bool { return one.Func == s.Call.Func && ir.Mentions(s.Call, one.back) })
	})
}

// Forward puts in place of each cell that a step reads what the same step has sent there. The rewriter gives
// one form to the indexes that are known to be equal before it.
func (q Queues) Forward(t *system.Transition, same *ir.Rewriter) {
	for _, s := range q.Sends(t) {
		cell := same.Apply(s.Call)
		sent := &ir.Rewriter{Only: ir.HasCall, Replace: func(read *ir.Term) *ir.Term {
			if read != s.Call && q.Reads(read) && same.Apply(read) == cell {
				return s.Value
			}
			return nil
		}}
		if guard := sent.Apply(t.Guard); guard != t.Guard {
			t.Guard = guard
			q.Forward(t, same) // the other sends may have changed
		}
		t.Updates = ir.Map(t.Updates, func(u system.Update) system.Update { return system.Update{Slot: u.Slot, Value: sent.Apply(u.Value)} })
	}
}

// Storing is a system in which each queue is an array that a send writes, since a random function would hardly
// let one pass. The rewriter says a term in its words.
func (q Queues) Storing(sys *system.System) (*system.System, *ir.Rewriter) {
	arrays, stored := map[*ir.Func]*ir.Var{}, *sys
	for _, f := range q {
		arrays[f.Func] = ir.NewVar(f.Name, ir.ArrayOf(ir.Int, f.Result), ir.Slot)
		stored.Slots = append(slices.Clip(stored.Slots), arrays[f.Func])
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
		for _, s := range q.Sends(t) {
			array, now := arrays[s.Call.Func].Term(), written.Rewriter()
			written[array] = ir.Store(now.Apply(array), now.Apply(reading.Apply(s.Call.Args[0])), now.Apply(reading.Apply(s.Value)))
		}
		after := written.Rewriter()
		step.Guard = after.Apply(reading.Apply(t.Guard))
		step.Updates = ir.Map(t.Updates, func(u system.Update) system.Update {
			return system.Update{Slot: u.Slot, Value: after.Apply(reading.Apply(u.Value))}
		})
		for _, f := range q {
			if value := written[arrays[f.Func].Term()]; value != nil {
				step.Updates = append(step.Updates, system.Update{Slot: arrays[f.Func], Value: value})
			}
		}
		return &step
	})
	return &stored, reading
}
