package horn

import (
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
)

// widestPredicate is the most scalar slots that are arguments of their own. Every clause lists all
// arguments, so past this a script would grow with the square of the program.
const widestPredicate = 100

// packed puts the scalar slots of a wide system into an array for each sort, and reports which
// element stands for which slot. It keeps only what reachability depends on.
func packed(sys *system.System) (narrow *system.System, legend []string) {
	narrow = &system.System{Constants: sys.Constants, Axioms: sys.Axioms, Inexact: sys.Inexact}
	arrays, elements := map[*ir.Type]*ir.Var{}, ir.Bindings{}
	type cell struct {
		array *ir.Var
		index *ir.Term
	}
	cells := map[*ir.Var]cell{}
	var types []*ir.Term
	for _, v := range sys.Slots {
		if !v.Type.Scalar() {
			narrow.Slots = append(narrow.Slots, v)
			continue
		}
		sort := v.Type.Sort()
		if arrays[sort] == nil {
			arrays[sort] = ir.NewVar("all "+sort.String(), ir.ArrayOf(ir.Int, sort), ir.Slot)
			narrow.Slots = append(narrow.Slots, arrays[sort])
		}
		c := cell{arrays[sort], ir.Number(int64(len(cells)))}
		cells[v], elements[v.Term()] = c, ir.Select(c.array.Term(), c.index)
		types, legend = append(types, ir.Fits(elements[v.Term()], v.Type)), append(legend, c.index.String()+": "+v.Name)
	}
	if len(cells) <= widestPredicate {
		return sys, nil
	}
	rewrite := elements.Rewriter().Apply
	narrow.Init = ir.And(rewrite(sys.Init), ir.And(types...))
	narrow.Transitions = ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition {
		out := &system.Transition{Kind: t.Kind, Inputs: t.Inputs, Guard: rewrite(t.Guard), Thread: t.Thread, Span: t.Span, Rules: t.Rules, Message: t.Message}
		stored := map[*ir.Var]int{}
		for _, u := range t.Updates {
			c, isPacked := cells[u.Slot]
			if !isPacked {
				out.Updates = append(out.Updates, system.Update{Slot: u.Slot, Value: rewrite(u.Value)})
				continue
			}
			if _, begun := stored[c.array]; !begun {
				stored[c.array], out.Updates = len(out.Updates), append(out.Updates, system.Update{Slot: c.array, Value: c.array.Term()})
			}
			whole := &out.Updates[stored[c.array]]
			whole.Value = ir.Store(whole.Value, c.index, rewrite(u.Value))
		}
		return out
	})
	return narrow, legend
}
