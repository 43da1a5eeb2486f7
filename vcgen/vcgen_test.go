package vcgen_test

import (
	"errors"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/vcgen"
)

const twoCounters = `var x, y: int = 0;
	procedure Count(var v: int); begin while true do begin v := ?; skip; v := v + 1 end end;
	theorem T; run cobegin Count(x) || Count(y) coend; show always x + y <> 7;`

func TestGraphMergesTheWaysToAConfiguration(t *testing.T) {
	sys := solvertest.Lower(t, twoCounters).System
	graph, err := vcgen.Graph(t.Context(), sys, 100)
	if err != nil {
		t.Fatal(err)
	}
	if len(graph.Nodes) != 3*3 || len(graph.Edges) != 3*3*2 {
		t.Errorf("the graph has %d nodes and %d edges", len(graph.Nodes), len(graph.Edges))
	}
	if _, err := vcgen.Graph(t.Context(), sys, 8); !errors.Is(err, vcgen.ErrTooLarge) {
		t.Errorf("past its limit the error is %v", err)
	}
}

func TestMalformedProofsAreRefused(t *testing.T) {
	sys := solvertest.Lower(t, twoCounters).System
	var input *ir.Var
	for _, step := range sys.Transitions {
		if len(step.Inputs) > 0 {
			input = step.Inputs[0]
		}
	}
	k, acc, zero := ir.NewVar("k", ir.Int, ir.Bound), ir.NewVar("acc", ir.Int, ir.Bound), ir.Number(0)
	calling := func(f *ir.Func) func(*vcgen.Proof) {
		return func(p *vcgen.Proof) { p.Nodes[0].Invariant = ir.Le(zero, ir.Call(f, ir.Number(1))) }
	}
	sum := func() *ir.Func { return vcgen.Fold("sum", nil, k, acc, zero, zero, ir.Add(acc.Term(), k.Term())) }
	circular, bottomless, narrow := sum(), sum(), sum()
	circular.Body = ir.Ite(ir.Le(k.Term(), zero), zero, ir.Add(ir.Call(circular, k.Term()), ir.Number(1)))
	bottomless.Body = ir.Add(ir.Call(bottomless, ir.Sub(k.Term(), ir.Number(1))), ir.Number(1))
	narrow.Result = ir.Range(ir.Number(-5), ir.Number(-1))
	for name, spoil := range map[string]func(*vcgen.Proof){
		"an input":            func(p *vcgen.Proof) { p.Nodes[0].Invariant = ir.Le(zero, input.Term()) },
		"a loose variable":    func(p *vcgen.Proof) { p.Nodes[0].Invariant = ir.Le(zero, k.Term()) },
		"a prime":             func(p *vcgen.Proof) { p.Nodes[0].Invariant = ir.Eq(sys.Slots[0].Primed(1), sys.Slots[0].Term()) },
		"a circular function": calling(circular),
		"no base case":        calling(bottomless),
		"a promised result":   func(p *vcgen.Proof) { p.Nodes[0].Invariant = ir.Eq(ir.Number(-2), ir.Call(narrow, zero)) },
		"a fold over a slot":  calling(vcgen.Fold("now", nil, k, acc, zero, sys.Globals[0].Value, acc.Term())),
		"a fixed input":       func(p *vcgen.Proof) { p.Nodes[0].Fixed = []system.Update{{Slot: input, Value: zero}} },
		"an edge to nowhere":  func(p *vcgen.Proof) { p.Edges[0].To = 1 },
		"a rank that foresees": func(p *vcgen.Proof) {
			p.Rounds = []vcgen.Round{{Ranks: map[int]*ir.Term{0: input.Term()}}}
		},
		"no such mark": func(p *vcgen.Proof) { p.Rounds = []vcgen.Round{{Starved: map[int]int{0: len(sys.Marks)}}} },
		"a turn that the program owns": func(p *vcgen.Proof) {
			p.Reduction = &vcgen.Reduction{Context: ir.True, Turn: sys.Threads[len(sys.Threads)-1].Counter}
		},
	} {
		proof := vcgen.Single(sys, ir.True)
		spoil(proof)
		if _, err := vcgen.Generate(t.Context(), "T", proof); !errors.Is(err, vcgen.ErrMalformed) {
			t.Errorf("with %s the error is %v", name, err)
		}
	}
	proof := vcgen.Single(sys, ir.True)
	calling(sum())(proof)
	if _, err := vcgen.Generate(t.Context(), "T", proof); err != nil {
		t.Errorf("a fold is refused: %v", err)
	}
}

func TestDefinitionsHoldOnlyWithinTheirTypes(t *testing.T) {
	n, x := ir.NewVar("n", ir.Nat, ir.Bound), ir.NewVar("x", ir.Int, ir.Static)
	f := &ir.Func{Name: "f", Params: []*ir.Var{n}, Result: ir.Int}
	f.Body = ir.Ite(ir.Eq(n.Term(), ir.Number(0)), ir.Number(0), ir.Add(ir.Call(f, ir.Sub(n.Term(), ir.Number(1))), ir.Number(2)))
	instances := vcgen.Unfold([]*ir.Term{ir.Call(f, x.Term())}, 3)
	if len(instances) != 3 {
		t.Fatalf("three levels give %v", instances)
	}
	if outside := ir.Substitute(ir.And(instances...), ir.Bindings{x.Term(): ir.Number(-1)}); outside != ir.True {
		t.Errorf("of f(-1) they say %v", outside)
	}
	if onValue := vcgen.Unfold([]*ir.Term{ir.Call(f, ir.Number(9))}, 1); len(onValue) != 10 {
		t.Errorf("f(9) gives %v", onValue)
	}
	bound := ir.NewVar("k", ir.Int, ir.Bound)
	if open := vcgen.Unfold([]*ir.Term{ir.Forall(bound, ir.Le(x.Term(), ir.Call(f, bound.Term())))}, 1); open != nil {
		t.Errorf("a bound variable escapes in %v", open)
	}
}

func TestFailingOperationsHaveOneValue(t *testing.T) {
	s, i := ir.NewVar("s", ir.SeqOf(ir.Int), ir.Slot), ir.NewVar("i", ir.Int, ir.Slot)
	values := ir.Bindings{s.Term(): ir.Make(ir.OpList, s.Type, ir.Number(4), ir.Number(5))}
	for index, want := range map[int64]int64{-1: -12, 0: 4, 1: 17, 2: 6} {
		values[i.Term()] = ir.Number(index)
		term := vcgen.Total(ir.Add(ir.Select(s.Term(), i.Term()), ir.Div(ir.Number(12), i.Term())))
		if got := ir.Substitute(term, values); got != ir.Number(want) {
			t.Errorf("at %d the value is %v, not %d", index, got, want)
		}
	}
}
