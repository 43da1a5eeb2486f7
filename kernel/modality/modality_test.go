package modality_test

import (
	"context"
	"testing"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/modality"
	"github.com/parvc/parvc/search/modal"
)

// countdown fails a check after n rounds, for n from 0 to 2, and else ends at once.
func countdown() (*system.System, *ir.Var) {
	n := ir.NewVar("n", ir.Int, ir.Slot)
	return &system.System{
		Axioms: ir.True, Init: ir.True, Slots: []*ir.Var{n},
		Transitions: []*system.Transition{
			{Kind: system.Failure, Guard: ir.Eq(n.Term(), ir.Number(0))},
			{
				Guard:   ir.And(ir.Le(ir.Number(1), n.Term()), ir.Le(n.Term(), ir.Number(2))),
				Updates: []system.Update{{Slot: n, Value: ir.Sub(n.Term(), ir.Number(1))}},
			},
		},
	}, n
}

func TestAGuessIsNotTakenAtItsWord(t *testing.T) {
	sys, n := countdown()
	at := func(condition *ir.Term, value int64) *ir.Term {
		return ir.Substitute(condition, ir.Bindings{n.Term(): ir.Number(value)})
	}
	for _, command := range []*solver.Command{solvertest.Find(t, "z3"), nil} {
		honest := modal.Decider(command)
		for name, spoil := range map[string]func(*modality.Guess){
			"nothing":          func(*modality.Guess) {},
			"a missing path":   func(g *modality.Guess) { g.Refuting = g.Refuting[:2] },
			"no path or proof": func(g *modality.Guess) { *g = modality.Guess{} },
			"a harmless path":  func(g *modality.Guess) { g.Refuting = append(g.Refuting, g.Refuting[0].Previous()) },
		} {
			decider := honest
			decider.Guess = func(ctx context.Context, start *modality.Path) modality.Guess {
				guess := honest.Guess(ctx, start)
				spoil(&guess)
				return guess
			}
			surely, possibly := decider.Decide(t.Context(), sys, sys.Slots)
			if at(possibly, 2) != ir.True || at(surely, 3) != ir.False {
				t.Errorf("with %s wrong, there is surely a counterexample where %s, and possibly where %s", name, surely, possibly)
			}
			if name == "nothing" && command != nil && surely != possibly {
				t.Errorf("the honest guess is not confirmed: %s", surely)
			}
		}
	}
}
