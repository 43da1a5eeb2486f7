package queue_test

import (
	"slices"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/queue"
	"github.com/parvc/parvc/search/sample"
)

const relay = `
	function q(i: int): int; function data(i: int): int;
	var front, back, i, sum: int = 0;
	theorem T;
	run cobegin while true do atomic await q(back) = 1000 * data(i) + 7; back, i := back + 1, i + 1 end
	    || while true do atomic await front < back; sum, front := sum + q(front), front + 1 end coend;
	show always sum <> 1;`

func slot(sys *system.System, name string) *ir.Term {
	return sys.Slots[slices.IndexFunc(sys.Slots, func(v *ir.Var) bool { return v.Name == name })].Term()
}

func TestOnlyTheFunctionBetweenTwoCountersIsAQueue(t *testing.T) {
	queues := queue.Of(solvertest.Lower(t, relay).System)
	if len(queues) != 1 || queues[0].Name != "q" {
		t.Errorf("got %v", queues)
	}
}

func TestSamplesGetPastASend(t *testing.T) {
	sys := solvertest.Lower(t, relay).System
	queues := queue.Of(sys)
	stored, reading := queues.Storing(sys)
	samples := sample.States(t.Context(), stored, sample.Options{Count: 200})
	fronts, _ := samples.Numbers(slot(sys, "front"))
	rests, _ := samples.Numbers(reading.Apply(ir.Mod(ir.Call(queues[0].Func, ir.Number(1)), ir.Number(1000))))
	i := slices.IndexFunc(fronts, func(front float64) bool { return front > 1 })
	if i < 0 || rests[i] != 7 {
		t.Errorf("no sample has received two messages as they were sent: %v, %v", fronts, rests)
	}
}

func TestAMessageIsForwardedOnlyToItsOwnCell(t *testing.T) {
	sys := solvertest.Lower(t, relay).System
	queues, front, back, sum := queue.Of(sys), slot(sys, "front"), slot(sys, "back"), slot(sys, "sum")
	read, message := ir.Call(queues[0].Func, front), ir.Number(5)
	for known, want := range map[*ir.Term]*ir.Term{back: message, ir.Sub(back, ir.Number(1)): read} {
		block := &system.Transition{Guard: ir.Eq(ir.Call(queues[0].Func, back), message), Updates: []system.Update{{Slot: sum.Var, Value: read}}}
		queues.Forward(block, ir.Bindings{front: known}.Rewriter())
		if got := block.Updates[0].Value; got != want {
			t.Errorf("with the front at %v it reads %v", known, got)
		}
	}
}
