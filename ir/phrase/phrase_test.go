package phrase_test

import (
	"slices"
	"testing"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/phrase"
)

const lock = `var serving, issued: nat = 0; seen: set of Id = [];
procedure P(i: Id);
var mine: nat = 0;
begin
  mine, issued := issued, issued + 1;
  waiting: await serving = mine;
  inside: seen := seen + [i];
  serving := serving + 1; skip
end;
theorem T; run cobegin each i: Id do P(i) coend; show always count(inside) <= 1; invariant `

// A hint goes through the lowering, which leaves only counters and slots, and must come back as it was meant.
func TestHintsComeBack(t *testing.T) {
	for _, c := range []struct {
		size, hint string
		want       []string
	}{
		{"const N: nat;", "forall i: Id :: at(waiting, i) -> P[i].mine >= serving", []string{"forall j: Id :: at(waiting, j) -> serving <= P[j].mine"}},
		{"const N: nat;", "forall a, b: Id :: at(inside, a) and at(inside, b) -> a = b", []string{"forall j: Id :: at(inside, j) -> (forall k: Id :: at(inside, k) -> j = k)"}},
		{"const N: nat;", "count(inside) + count(waiting) <= issued", []string{"count(waiting) + count(inside) <= issued"}},
		{"const N: nat;", "card(seen) <= issued", []string{"issued >= card(seen)"}},
		{"const N = 2;", "at(waiting, 1) -> P[1].mine < issued", []string{"at(waiting, 1) -> issued > P[1].mine"}},
	} {
		sys := solvertest.Lower(t, c.size+" type Id = 1..N; "+lock+c.hint+";").System
		if got := phrase.For(sys).Clauses(sys.Invariants[0].Term); !slices.Equal(got, c.want) {
			t.Errorf("%s came back as %q", c.hint, got)
		}
	}
}

func TestEachLocationHasItsOwnWords(t *testing.T) {
	sys := solvertest.Lower(t, `var x: nat = 0;
procedure Bump; begin x := x + 1 end;
procedure P;
begin
  Bump;
  x := 0; x := 1;
  Bump;
  last: skip
end;
theorem T; run cobegin P || x := 5 coend;`).System
	counter, words := sys.Threads[1].Counter.Term(), phrase.For(sys)
	var got []string
	for i := range sys.Threads[1].Locations {
		got = append(got, words.Term(ir.Eq(counter, ir.Number(int64(i)))))
	}
	want := []string{"P at line 2 (before 6)", "P at line 6:3", "P at line 6:11", "P at line 2 (before 8)", "at(last)", "P has ended"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := words.Term(ir.Le(counter, sys.Globals[0].Value)); got[:len(want[0])] != want[0] {
		t.Errorf("a counter that is read as a number gives %q", got)
	}
	if got := words.Term(ir.Le(ir.Number(1), counter)); got != "P not at line 2 (before 6)" {
		t.Errorf("got %q", got)
	}
}

func TestNoTwoVariablesAlike(t *testing.T) {
	words := phrase.For(solvertest.Lower(t, "var j, n: nat = 0; theorem T; run j := n; show always j = n;").System)
	inputs := ir.Map([]string{"j", "j", "size", "size"}, func(name string) string { return words.Term(ir.NewVar(name, ir.Int, ir.Input).Term()) })
	if !slices.Equal(inputs, []string{"k", "l", "size", "size#2"}) {
		t.Errorf("got %q", inputs)
	}
}
