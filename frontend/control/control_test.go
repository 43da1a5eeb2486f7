package control_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/explore"
)

// states counts those of three processes P(i), none of which may fail a check.
func states(t *testing.T, procedures string) int {
	t.Helper()
	const globals = "type Id = 1..3; var x, y: 0..3 = 0; held: bool = false; s: 0..2 = 2; a: array[Id] of 0..3 = fill(0);\n"
	// The goal reads every global, and no pass sees that it is true.
	const theorem = `define Sum = x + y + s + a[1] + a[2] + a[3] + (if held then 1 else 0);
		theorem T; run cobegin each i: Id do P(i) coend; show always Sum * Sum <> 7;`
	sys := solvertest.Lower(t, globals+procedures+theorem).System
	outcome, err := explore.Search(t.Context(), system.Slice(sys), explore.Options{Jobs: 1, NoReduction: true})
	if err != nil || outcome.Kind != explore.Empty {
		t.Fatalf("%+v, %v", outcome, err)
	}
	return outcome.States
}

func TestNoMoreStatesThanATwinWithFlags(t *testing.T) {
	for name, models := range map[string][2]string{
		"cas and return": {`
			procedure Add; var t: 0..3 = 0; begin loop begin t := x; if cas(x, t, (t + 1) mod 3) then return end end;
			procedure P(i: Id); begin loop begin Add; a[i] := y end end;`, `
			procedure Add; var t: 0..3 = 0; ok: bool = false;
			begin while not ok do begin t := x; atomic ok := x = t; if ok then x := (t + 1) mod 3 end end end;
			procedure P(i: Id); begin while true do begin Add; a[i] := y end end;`},
		"exchange as a test": {`
			procedure P(i: Id); begin loop begin repeat until not exchange(held, true); x := i - 1; held := false end end;`, `
			procedure P(i: Id); var was: bool = true;
			begin while true do begin while was do was, held := held, true; x := i - 1; held, was := false, true end end;`},
		"a result": {`
			procedure Take: 0..3; var t: 0..3 = 0; begin t := x; x := (t + 1) mod 3; return t end;
			procedure P(i: Id); begin loop a[i] := Take end;`, `
			procedure Take(var t: 0..3); begin t := x; x := (t + 1) mod 3 end;
			procedure P(i: Id); var t: 0..3 = 0; begin while true do begin Take(t); a[i] := t end end;`},
		"break and continue": {`
			procedure P(i: Id); var t: 0..3 = 0;
			begin loop begin t := x; if t = 2 then break; x := t + 1; if t = 0 then continue; y := t end; a[i] := 1 end;`, `
			procedure P(i: Id); var t: 0..3 = 0; stop: bool = false;
			begin
				while not stop do begin t, stop := x, x = 2; if not stop then begin x := t + 1; if t <> 0 then y := t end end;
				a[i] := 1
			end;`},
		"case and repeat": {`
			procedure P(i: Id); begin repeat case x of 0: x := i; 1, 2: y := x; else x := 0 end; a[i] := y until y = 2 end;`, `
			procedure P(i: Id); var first: bool = true;
			begin
				while first or y <> 2 do
				begin if x = 0 then x := i else if x = 1 or x = 2 then y := x else x := 0; a[i], first := y, false end
			end;`},
		"a round without a step": {`
			procedure P(i: Id); begin loop begin await x <> i; if y = 0 then x, a[i] := i, x end end;`, `
			procedure P(i: Id); begin while true do begin await x <> i; if y = 0 then x, a[i] := i, x else skip end end;`},
		"wait and signal": {`
			procedure P(i: Id); begin loop begin wait(s); x := i; signal(s) end end;`, `
			procedure P(i: Id); begin while true do begin await s > 0; s := s - 1; x := i; s := s + 1 end end;`},
		"a search": {`
			procedure Free: 0..3; begin for j := 3 downto 1 do if+ a[j] = 0 then return j; return 0 end;
			procedure P(i: Id); begin loop begin x := Free; a[i] := 1 - a[i] end end;`, `
			procedure Free(var r: 0..3); begin for j := 1 to 3 do if r = 0 then atomic if a[4 - j] = 0 then r := 4 - j end end;
			procedure P(i: Id); begin while true do begin var r: 0..3 = 0 in Free(r); x := r; a[i] := 1 - a[i] end end;`},
	} {
		t.Run(name, func(t *testing.T) {
			own, twin := states(t, models[0]), states(t, models[1])
			t.Logf("%d states, and %d with flags", own, twin)
			if own > twin || own < 10 {
				t.Fail()
			}
		})
	}
}

// Arm k has the values k and k + 1, so that each but the first loses one to the arm before it.
func TestALongCaseTakesTheFirstArmWithTheValue(t *testing.T) {
	for _, n := range []int{32, 33, 65, 140} {
		var arms strings.Builder
		for k := range n {
			fmt.Fprintf(&arms, "%d, %d: taken := %[1]d;\n", k, k+1)
		}
		program := fmt.Sprintf("var x: -1..%d; taken: int = -2;\ntheorem T; run case x of %s else taken := -1 end;\n", n+1, &arms)
		for goal, want := range map[string]explore.Kind{
			fmt.Sprintf("taken = (if x < 0 or x > %d then -1 else max(x - 1, 0))", n): explore.Empty,
			fmt.Sprintf("taken <> %d", n/2-1):                                         explore.Found,
			"taken <> -1":                                                             explore.Found,
		} {
			sys := solvertest.Lower(t, program+"show finally("+goal+");").System
			if outcome, err := explore.Search(t.Context(), sys, explore.Options{}); err != nil || outcome.Kind != want {
				t.Errorf("with %d arms, %s: %v, %v", n, goal, outcome.Kind, err)
			}
		}
	}
}
