package lower_test

import (
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
)

// The system for all sizes must have a counterexample at the first size that has one. These also have none below it.
func TestFamiliesFailWhereTheirSizesDo(t *testing.T) {
	const header = "const N: nat; type Id = 1..N; var x, y: nat = 0; a: array[Id] of 0..2 = fill(0);\ntheorem T; run "
	for name, c := range map[string]struct {
		text string
		size int64
	}{
		"no member":                  {"cobegin each i: Id do x := 1 coend; show finally(x = 1)", 0},
		"all members blocked":        {"cobegin each i: Id do await x = 1 coend; show always not blocked", 1},
		"blocked beside the ended":   {"cobegin each i: Id do await x = 0; x := 1 coend; show always not blocked", 2},
		"blocked beside a branch":    {"cobegin each i: Id do await x = 0; x := 1 || y := 1 coend; show finite", 2},
		"tried only when blocked":    {"cobegin each i: Id do while true do begin await x = 0; x, a[i] := 1, 1; x := 0 end coend; show forall i: Id :: eventually a[i] = 1", 2},
		"past a test by a try":       {"cobegin each i: Id do await x = 0; await x = 1; y := 1 || x := 1 coend; show always y = 0", 1},
		"ended by a try":             {"begin cobegin each i: Id do await x = 0 || x := 1 coend; y := N end; show always y = 0", 1},
		"a local for each":           {"cobegin each i: Id do var t: nat = 0 in t := x; x := t + 1 coend; show finally(x = N)", 2},
		"a choice for each":          {"cobegin each i: Id do var t: 1..2 = ? in a[i] := t coend; show finally(forall i, j: Id :: a[i] = a[j])", 2},
		"nested":                     {"cobegin each i: Id do cobegin each j: Id do x := x + 1 coend coend; show always x < 4", 2},
		"started again":              {"for k := 1 to 2 do cobegin each i: Id do x := x + 1 coend; show always x < 5", 3},
		"a failing member":           {"cobegin each i: Id do assert i < 3; skip coend", 3},
		"a loop inside atomic":       {"cobegin each i: Id do atomic while x < i do x := x + 1 end coend; show always x < 3", 3},
		"no option":                  {"choose each i: Id do skip end; show finite", 0},
		"all options blocked":        {"choose each i: Id do await i > 1; await x = 1 [] await N < 2; skip end; show finite", 2},
		"an option past a test":      {"cobegin choose each i: Id do await x = 0; await x = 1; y := i end || x := 1 coend; show always y < 2", 2},
		"a broadcast counts":         {"cobegin atomic for j := 1 to N do if a[j] = 0 then x := x + 1 end || each i: Id do skip coend; show always x < 3", 3},
		"the last round stores":      {"cobegin atomic for j := 1 to N do x := j end || each i: Id do skip coend; show always x < 2", 2},
		"the last round, downwards":  {"cobegin atomic for j := N downto 1 do x := j end || each i: Id do skip coend; show finally(x = N)", 2},
		"rounds that depend":         {"cobegin atomic for j := 2 to N do a[j] := min(2, a[j - 1] + 1) end || each i: Id do skip coend; show always forall i: Id :: a[i] < 2", 3},
		"a round fails":              {"cobegin atomic for j := 1 to N do a[j] := j end || each i: Id do skip coend", 3},
		"a round leaves":             {"cobegin atomic for j := 1 to N do begin a[j] := 1; break end end || each i: Id do skip coend; show finally(forall i: Id :: a[i] = 1)", 2},
		"a round waits":              {"cobegin atomic for j := 1 to N do await j < 3 end || each i: Id do skip coend; show finite", 3},
		"a quantifier stops in time": {"cobegin each i: Id do await exists j: Id :: 1 div (2 - j) = 1; x := i coend; show always x < 3", 3},
	} {
		t.Run(name, func(t *testing.T) {
			file := solvertest.Load(t, header+c.text+";")
			sys, err := lower.Theorem(t.Context(), file, file.Theorems[0], lower.Options{Whole: true})
			if err != nil {
				t.Fatal(err)
			}
			for size := range c.size + 1 {
				pinned := *sys
				pinned.Axioms = ir.And(ir.Eq(file.Constants[0].Term(), ir.Number(size)), sys.Axioms)
				outcome, err := explore.Search(t.Context(), &pinned, explore.Options{Jobs: 1, MaxStates: 50_000})
				if err != nil || (outcome.Kind == explore.Found) != (size == c.size) {
					t.Errorf("at size %d the search gives %v, %v", size, outcome.Kind, err)
				}
			}
		})
	}
}
