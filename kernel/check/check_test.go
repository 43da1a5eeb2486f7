package check_test

import (
	"bytes"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/flow"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

// A workbench holds a theorem whose hints serve as a supply of terms.
type workbench struct {
	*testing.T
	sys *system.System
}

func bench(t *testing.T, text string) workbench {
	return workbench{t, solvertest.Lower(t, text).System}
}

func (w workbench) formula(i int) *ir.Term { return w.sys.Invariants[i].Term }
func (w workbench) number(i int) *ir.Term  { return w.sys.Ranks[0][i].Term }

func (w workbench) graph(invariant *ir.Term) *vcgen.Proof {
	proof, err := flow.Graph(w.Context(), w.sys, 100)
	if err != nil {
		w.Fatal(err)
	}
	for i := range proof.Nodes {
		proof.Nodes[i].Invariant = invariant
	}
	return proof
}

// edges are those whose statement begins with some text.
func (w workbench) edges(proof *vcgen.Proof, statement string) (found []int) {
	for i, e := range proof.Edges {
		if strings.HasPrefix(w.sys.Transitions[e.Transition].Span.Text(), statement) {
			found = append(found, i)
		}
	}
	return found
}

func (w workbench) mark(name string) int {
	return slices.IndexFunc(w.sys.Marks, func(m system.Mark) bool { return strings.HasPrefix(m.Name, name) })
}

// expect checks a proof, which must be left with an open sequent that says so much, or with none.
// Plain solvers must find the same in the written conditions.
func (w workbench) expect(name string, proof *vcgen.Proof, says string) *check.Open {
	w.Helper()
	conditions, open, err := check.Proof(w.Context(), "T", proof, check.Options{Chooser: instance.Chooser{}, Solver: solvertest.Find(w, "z3")})
	if err != nil {
		w.Fatalf("%s: %v", name, err)
	}
	if (open == nil) != (says == "") || open != nil && !strings.Contains(open.About, says) {
		w.Errorf("%s: the open sequent is %+v, not %q", name, open, says)
	}
	var script bytes.Buffer
	if err := smtlib.WriteVC(&script, smtlib.WordingOf(), conditions); err != nil {
		w.Fatal(err)
	}
	for _, argv := range [][]string{{"z3", "-in"}, {"cvc5", "--incremental"}} {
		smt := exec.CommandContext(w.Context(), argv[0], argv[1:]...)
		smt.Stdin = bytes.NewReader(script.Bytes())
		said, err := smt.Output()
		if allUnsat := string(said) == strings.Repeat("unsat\n", len(conditions.Sequents)); err != nil || allUnsat != (says == "") {
			w.Errorf("%s: %s says %q (%v)", name, argv[0], said, err)
		}
	}
	return open
}

func everywhere[T any](proof *vcgen.Proof, value T) map[int]T {
	all := map[int]T{}
	for i := range proof.Nodes {
		all[i] = value
	}
	return all
}

func TestWrongInvariantsAreRejected(t *testing.T) {
	w := bench(t, `var x, y: int = 0;
		theorem T; run cobegin while true do begin x, y := x + 1, y + 2; skip end || while true do begin y := y + 1; skip end coend;
		show always x <> y + 1;
		invariant x <= y, x = y, y >= 1, x >= 0;`)
	for shape, build := range map[string]func(*ir.Term) *vcgen.Proof{
		"a graph":  w.graph,
		"one node": func(invariant *ir.Term) *vcgen.Proof { return vcgen.Single(w.sys, invariant) },
	} {
		w.expect(shape, build(w.formula(0)), "")
		w.expect(shape+", weakened", build(w.formula(3)), "not violated")
		w.expect(shape+", not inductive", build(w.formula(1)), "keeps the invariants")
		w.expect(shape+", false at first", build(ir.And(w.formula(0), w.formula(2))), "at the start")
		w.expect(shape+", empty", build(ir.False), "at the start")

		proof := build(w.formula(0))
		proof.Edges = proof.Edges[1:]
		w.expect(shape+", an edge short", proof, "keeps the invariants")
		proof = build(w.formula(0))
		proof.Nodes[0].Initial = false
		w.expect(shape+", with no start", proof, "at the start")
		proof = build(ir.True)
		for i := range w.sys.Transitions {
			proof.Edges = append(proof.Edges, vcgen.Edge{Transition: i})
		}
		w.expect(shape+", with edges for the final transitions", proof, "not violated")
	}
	astray := w.graph(w.formula(0))
	astray.Edges[0].To = astray.Edges[0].From
	w.expect("an edge to the wrong node", astray, "keeps the invariants")
}

func TestAnOpenSequentHasAStateAndAStep(t *testing.T) {
	w := bench(t, `var x: int = 0; theorem T; run while true do x := x + 3; show always x >= 0; invariant x >= 0 and x <> 10;`)
	open := w.expect("x <> 10", vcgen.Single(w.sys, w.formula(0)), "keeps the invariants")
	if open.Span.Text() != "x := x + 3" || open.Goal != "x <> 7" || !slices.Contains(open.Before, "x = 7") || !slices.Equal(open.After, []string{"x = 10"}) {
		t.Errorf("the open sequent is %+v", open)
	}
}

func TestWrongRanksAreRejected(t *testing.T) {
	w := bench(t, `var x, y: int;
		theorem T; run while x > 0 and y > 0 do choose x, y := x - 1, ? [] y := y - 1 end; show eventually last;
		decreases x, y, x - 3, -x;`)
	with := func(first, second int) *vcgen.Proof {
		proof := w.graph(ir.True)
		proof.Rounds = []vcgen.Round{
			{Ranks: everywhere(proof, w.number(first)), Spent: w.edges(proof, "x, y :=")},
			{Ranks: everywhere(proof, w.number(second)), Spent: w.edges(proof, "y :=")},
		}
		return proof
	}
	w.expect("x, y", with(0, 1), "")
	w.expect("y, x", with(1, 0), "counts rank 1 down")
	w.expect("a rank that falls below 0", with(2, 1), "counts rank 1 down")
	w.expect("a rank that rises", with(3, 1), "counts rank 1 down")
	w.expect("a rank that stands still", with(0, 0), "counts rank 2 down")

	proof := with(0, 1)
	proof.Rounds = proof.Rounds[:1]
	w.expect("a round short", proof, "no fair cycle")
	proof = with(0, 1)
	slices.Reverse(proof.Rounds)
	w.expect("a rank that another step raises", proof, "does not raise rank 1")
}

func TestARankCountsDownOnlyWhileItIsNotNegative(t *testing.T) {
	for change, says := range map[string]string{"y": "", "-y": "counts rank 2 down"} {
		w := bench(t, `var x, y: int; theorem T; run while x > 0 do x, y := x + `+change+`, y - 1; show eventually last; decreases y, x;`)
		proof := w.graph(ir.True)
		proof.Rounds = []vcgen.Round{{Ranks: everywhere(proof, w.number(0))}, {Ranks: everywhere(proof, w.number(1)), Spent: w.edges(proof, "x")}}
		w.expect("two phases, adding "+change, proof, says)
	}
}

func TestWrongStarvationIsRejected(t *testing.T) {
	starving := func(w workbench, mark string) *vcgen.Proof {
		proof := w.graph(ir.True)
		proof.Rounds = []vcgen.Round{{Starved: everywhere(proof, w.mark(mark))}}
		return proof
	}
	program := func(guard string) workbench {
		return bench(t, `var x: int = 1; done: bool = false;
			procedure Spin; begin while true do x := -x end;
			procedure Stop; begin await `+guard+`; done := true end;
			theorem T; run cobegin Spin || Stop coend; show eventually done;`)
	}
	steady, flickering := program("x > 0 or x <= 0"), program("x > 0")
	proof := starving(steady, "Stop")
	w := steady
	for i, n := range proof.Nodes {
		if slices.ContainsFunc(n.Fixed, func(f system.Update) bool { return strings.Contains(f.Slot.Name, "Stop") && f.Value != ir.Number(0) }) {
			proof.Nodes[i].Invariant = w.sys.Globals[1].Value
		}
	}
	steady.expect("the branch that is never tried", proof, "")
	proof.Rounds[0].Starved = everywhere(proof, steady.mark("Spin"))
	steady.expect("the branch that runs", proof, "puts off the obligation")
	flickering.expect("a branch that can be tried in vain", starving(flickering, "Stop"), "puts off the obligation")
}

func TestWrongSchedulesAreRejected(t *testing.T) {
	for _, c := range []struct{ name, first, second, goal, says string }{
		{"independent", "x := 1", "y := 1", "finally(x = 1)", ""},
		{"racing", "x := 1", "x := 0", "finally(x <= 1)", "commutes"},
		{"seen in between", "x := 1", "y := 1", "always y <= x", "not needed"},
		{"disabled by the other", "await y = 0; x := 1", "y := 1", "finally(x <= 1)", "ready"},
	} {
		w := bench(t, `var x, y: int = 0; procedure A; begin `+c.first+` end;
			theorem T; run cobegin A || `+c.second+` coend; show `+c.goal+`; invariant 0 <= x and x <= 1;`)
		mover := vcgen.Mover{Ready: ir.False}
		for i, step := range w.sys.Transitions {
			if step.Kind == system.Step && step.Thread != nil && step.Thread.Branch != nil && step.Thread.Branch.Name == "A" {
				mover.Steps, mover.Ready = append(mover.Steps, i), ir.Or(mover.Ready, step.Guard)
			}
		}
		reduction := &vcgen.Reduction{Context: ir.True, Movers: []vcgen.Mover{mover},
			Turn: ir.NewVar("turn", ir.Range(ir.Number(0), ir.Number(0)), ir.Slot), Choices: []vcgen.Choice{{When: ir.True}}}
		proof := workbench{t, reduction.Apply(w.sys)}.graph(w.formula(0))
		for i := range proof.Nodes[1:] {
			proof.Nodes[i+1].Invariant = ir.Eq(w.sys.Globals[0].Value, ir.Number(1))
		}
		proof.System, proof.Reduction = w.sys, reduction
		w.expect(c.name, proof, c.says)
		if c.says == "" {
			reduction.Context = ir.Eq(w.sys.Globals[1].Value, ir.Number(0))
			w.expect("a context that is no invariant", proof, "what commuting rests on")
		}
	}
}

func TestQuantifiersAndProductsAreEased(t *testing.T) {
	for bound, says := range map[string]string{"k < i": "", "k <= i and k > 0": "keeps the invariants"} {
		w := bench(t, `var a: array[int] of int; i: int = 0; theorem T; run while true do a[i], i := 7, i + 1;
			show always (i > 0 -> a[i - 1] = 7); invariant forall k: int :: k >= 0 and `+bound+` -> a[k] = 7;`)
		w.expect(bound, vcgen.Single(w.sys, w.formula(0)), says)
	}
	for step, says := range map[string]string{"2 * i + 1": "", "2 * i": "keeps the invariants"} {
		w := bench(t, `const C: int; var i, s: int = 0; theorem T; run while true do s, i := s + C * (`+step+`), i + 1;
			show always (i = C -> s = C * C * C); invariant s = C * i * i;`)
		w.expect(step, vcgen.Single(w.sys, w.formula(0)), says)
	}
}

func TestAnInputWithNoValueHidesNoOtherStep(t *testing.T) {
	n := ir.NewVar("N", ir.Nat, ir.Static)
	index := ir.NewVar("i", ir.Range(ir.Number(1), n.Term()), ir.Input)
	sys := &system.System{Constants: []*ir.Var{n}, Axioms: ir.True, Init: ir.True, Transitions: []*system.Transition{
		{Kind: system.Failure, Message: "the index is too large", Inputs: []*ir.Var{index}, Guard: ir.Lt(n.Term(), index.Term())},
		{Kind: system.Failure, Message: "there is no index", Guard: ir.Eq(n.Term(), ir.Number(0))},
	}}
	workbench{t, sys}.expect("N = 0", vcgen.Single(sys, ir.True), "there is no index")
}
