package vcgen_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

const twoCounters = `var x, y: int = 0;
	procedure Count(var v: int); begin while true do begin v := ?; skip; v := v + 1 end end;
	theorem T; run cobegin Count(x) || Count(y) coend; show always x + y <> 7;`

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
		if _, err := vcgen.Generate(t.Context(), "T", proof, instance.Chooser{}); !errors.Is(err, vcgen.ErrMalformed) {
			t.Errorf("with %s the error is %v", name, err)
		}
	}
	proof := vcgen.Single(sys, ir.True)
	calling(sum())(proof)
	if _, err := vcgen.Generate(t.Context(), "T", proof, instance.Chooser{}); err != nil {
		t.Errorf("a fold is refused: %v", err)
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

// choosing is a chooser that offers what it is told to.
type choosing struct {
	instances []vcgen.Instance
	easings   []vcgen.Easing
}

func (c choosing) Background(*system.System, []*ir.Term) []vcgen.Instance { return c.instances }

func (c choosing) Easings() []vcgen.Easing { return c.easings }

func TestAChooserCannotBringInAContradiction(t *testing.T) {
	sys := solvertest.Lower(t, twoCounters).System
	n, zero := ir.NewVar("n", ir.Int, ir.Bound), ir.Number(0)
	circular := &ir.Func{Name: "circular", Params: []*ir.Var{n}, Result: ir.Int}
	circular.Body = ir.Add(ir.Call(circular, ir.Mul(n.Term(), n.Term())), ir.Number(1))
	nothing := ir.NewVar("nothing", ir.Range(ir.Number(1), sys.Slots[0].Term()), ir.Input).Term()
	for name, chosen := range map[string]vcgen.Instance{
		"an ill-founded definition":   vcgen.Definition(ir.Call(circular, ir.Number(2))),
		"a variable of an empty type": vcgen.Remainder(sys.Slots[0].Term(), nothing),
		"a bound variable":            vcgen.Remainder(sys.Slots[0].Term(), n.Term()),
	} {
		_, err := vcgen.Generate(t.Context(), "T", vcgen.Single(sys, ir.True), choosing{instances: []vcgen.Instance{chosen}})
		if !errors.Is(err, vcgen.ErrUndeclared) {
			t.Errorf("with %s the error is %v", name, err)
		}
	}
	other := *sys
	other.Facts = []system.Fact{{Body: ir.False}}
	foreign := choosing{instances: []vcgen.Instance{vcgen.FactAt(&other, 0, nil), vcgen.Signs(zero), {}}}
	conditions, err := vcgen.Generate(t.Context(), "T", vcgen.Single(sys, ir.True), foreign)
	if err != nil || len(conditions.Sequents) == 0 {
		t.Fatal(err)
	}
	for _, s := range conditions.Sequents {
		if slices.Contains(s.Assumes, ir.False) {
			t.Errorf("%s assumes a fact of another system", s.Name)
		}
	}
	swap := func(*vcgen.Denial) *vcgen.Denial { return vcgen.DenialOf([]*ir.Term{ir.False}) }
	if _, err := conditions.Ease(&conditions.Sequents[0], swap); !errors.Is(err, vcgen.ErrMalformed) {
		t.Errorf("with another denial the error is %v", err)
	}
}

func TestASystemWithAStrayVariableHasNoSequents(t *testing.T) {
	sys := solvertest.Lower(t, twoCounters).System
	for _, step := range sys.Transitions {
		if step.Kind.Final() {
			step.Guard = ir.And(step.Guard, ir.NewVar("stray", ir.Bool, ir.Input).Term())
		}
	}
	if _, err := vcgen.Generate(t.Context(), "T", vcgen.Single(sys, ir.True), choosing{}); !errors.Is(err, vcgen.ErrUndeclared) {
		t.Errorf("the error is %v", err)
	}
}
