package check_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/instantiate"
	"github.com/parvc/parvc/vcgen"
)

const sized = "const N: nat; axiom N >= 1; type Id = 1..N;\n"

// expectEased checks the hints and some stages for all sizes. The open sequent must say so much, or there must be none.
func (w workbench) expectEased(name string, says string, stages ...vcgen.Stage) {
	w.Helper()
	const patience = time.Minute
	z3 := solvertest.Find(w, "z3")
	chooser := &instantiate.Chooser{Context: w.Context(), Solver: z3}
	defer chooser.Close()
	proof := vcgen.Single(w.sys, ir.And(ir.Map(w.sys.Invariants, func(c ir.Clause) *ir.Term { return c.Term })...))
	proof.Stages = stages
	started := time.Now()
	_, open, err := check.Proof(w.Context(), "T", proof, check.Options{Solver: z3, Chooser: chooser, Eased: true, Limit: patience})
	if err != nil || time.Since(started) >= patience || (open == nil) != (says == "") || open != nil && !strings.Contains(open.About, says) {
		w.Errorf("%s: the open sequent is %+v, not %q (%v)", name, open, says, err)
	}
}

func TestCountsProveOnlyWhatIsTrue(t *testing.T) {
	for goal, says := range map[string]string{
		"2 * Yes > N -> 2 * No <= N": "", "2 * Yes >= N -> 2 * No < N": "not violated",
		"Yes + No <= N": "", "Yes + No < N": "not violated", "Yes <= 100": "not violated",
		"Yes = 0 -> forall j: Id :: vote[j] <> 1": "", "Yes <= 1 -> forall j: Id :: vote[j] <> 1": "not violated",
		"(forall j, k: Id :: vote[j] = 1 and vote[k] = 1 -> j = k) -> Yes <= 1": "",
		"(forall j, k: Id :: vote[j] = 1 and vote[k] = 1 -> j = k) -> Yes <= 0": "not violated",
	} {
		bench(t, sized+`var vote: array[Id] of 0..2;
			define Yes = card([j: Id :: vote[j] = 1]); define No = card([j: Id :: vote[j] = 2]);
			theorem T; run cobegin each i: Id do loop vote[i] := ? coend; show always (`+goal+`);`).expectEased(goal, says)
	}
	for step, says := range map[string]string{"atomic await not on[i]; on[i], x := true, x + 1 end": "", "on[i], x := true, x + 1": "keeps"} {
		bench(t, sized+`var on: array[Id] of bool = fill(false); x: nat = 0;
			theorem T; run cobegin each i: Id do loop `+step+` coend; show always x <= N;
			invariant x = card([j: Id :: on[j]]);`).expectEased(step, says)
	}
}

func TestClausesDoNotShareTheirProcesses(t *testing.T) {
	for goal, says := range map[string]string{
		"(forall j: Id :: a[j] or not a[j]) and (forall j: Id :: a[j] -> exists k: Id :: a[k])": "",
		"(forall j: Id :: a[j]) or (forall j: Id :: not a[j])":                                  "not violated",
		"forall j, k: Id :: a[j] = a[k]":                                                        "not violated",
	} {
		bench(t, sized+`var a: array[Id] of bool; theorem T; run cobegin each i: Id do loop a[i] := ? coend;
			show always true; invariant `+goal+`;`).expectEased(goal, strings.Replace(says, "not violated", "at the start", 1))
	}
}

func TestAWitnessOfAnEmptyTypeHidesNothing(t *testing.T) {
	for axiom, says := range map[string]string{"N >= 1": "", "N >= 0": "at the start"} {
		bench(t, `const N: nat; axiom `+axiom+`; var a: array[1..N] of int = fill(0); x: int = N;
			theorem T; run loop skip; show always x >= 0; invariant forall j: 1..N :: a[j] * x = 0, x > 0;`).expectEased(axiom, says)
	}
}

func TestWhatSomeSequentsAssumeIsNotLentToTheNext(t *testing.T) {
	const guarded = "begin await x > 0 and y > 0 and z > 0; a[i] := %s end"
	for last, says := range map[string]string{fmt.Sprintf(guarded, "x + z"): "", "a[i] := x": "keeps"} {
		options := append(ir.Map([]string{"x", "y", "z", "x + y"}, func(value string) string { return fmt.Sprintf(guarded, value) }), last)
		bench(t, sized+`var a: array[Id] of int = fill(1); x, y, z: int;
			theorem T; run cobegin each i: Id do loop choose `+strings.Join(options, " [] ")+` end coend;
			show always a[1] > 0; invariant forall j: Id :: a[j] > 0;`).expectEased(last, says)
	}
}

func (w workbench) cell(array string) (*ir.Var, *ir.Term) {
	slot := w.sys.Slots[slices.IndexFunc(w.sys.Slots, func(v *ir.Var) bool { return v.Name == array })]
	j := ir.NewVar("j", slot.Type.Index, ir.Bound)
	return j, ir.Select(slot.Term(), j.Term())
}

func TestARankForEachMemberMustNotRiseForAny(t *testing.T) {
	program := func(step string) workbench {
		return bench(t, sized+`var left: array[Id] of int;
			theorem T; run cobegin each i: Id do while left[i] > 0 do `+step+` coend; show finite;`)
	}
	for step, says := range map[string]string{
		"left[i] := left[i] - 1": "",
		"left := [k: Id :: if k = i then left[k] - 1 else left[k] + 1]": "does not raise rank 1",
		"left[i] := left[i]": "no fair cycle",
	} {
		w := program(step)
		j, left := w.cell("left")
		counter := w.sys.Families()[0].Members.Counter
		running := ir.Ite(ir.Eq(ir.Select(counter.Term(), j.Term()), ir.Number(0)), ir.Number(1), ir.Number(0))
		w.expectEased(step, says, vcgen.Stage{Each: j, Rank: left}, vcgen.Stage{Each: j, Rank: running})
	}
	w := program("skip")
	k := ir.NewVar("k", ir.Nat, ir.Bound)
	proof := vcgen.Single(w.sys, ir.True)
	proof.Stages = []vcgen.Stage{{Each: k, Rank: k.Term()}}
	if _, err := vcgen.Generate(t.Context(), "T", proof, instantiate.AtOnce{}); !errors.Is(err, vcgen.ErrMalformed) {
		t.Errorf("a rank for each of infinitely many values gives %v", err)
	}
}

func TestAWrongHelpfulProcessIsRejected(t *testing.T) {
	check := func(name, body, says string, helpful func(key, j *ir.Term) *ir.Term) {
		w := bench(t, sized+`var key: Id; done: bool = false; x: int = 0;
			theorem T; run cobegin each i: Id do loop `+body+` coend; show eventually done; invariant true;`)
		key := w.sys.Slots[slices.IndexFunc(w.sys.Slots, func(v *ir.Var) bool { return v.Name == "key" })]
		j := ir.NewVar("j", key.Type, ir.Bound)
		mark := slices.IndexFunc(w.sys.Marks, func(m system.Mark) bool { return m.Member != nil })
		done := w.sys.Slots[slices.IndexFunc(w.sys.Slots, func(v *ir.Var) bool { return v.Name == "done" })].Term()
		w.expectEased(name, says,
			vcgen.Stage{Rank: ir.Ite(done, ir.Number(0), ir.Number(1))},
			vcgen.Stage{Each: j, Helpful: helpful(key.Term(), j.Term()), Mark: mark})
	}
	const steady, moving = "done := done or key = i", "if key = i then done := true else key := ?"
	check("the holder", steady, "", ir.Eq)
	check("any other", steady, "puts off the obligation", func(key, j *ir.Term) *ir.Term { return ir.Not(ir.Eq(key, j)) })
	check("nobody", steady, "no fair cycle", func(_, _ *ir.Term) *ir.Term { return ir.False })
	check("a holder that changes", moving, "keeps condition", ir.Eq)
}
