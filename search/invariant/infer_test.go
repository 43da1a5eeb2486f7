package invariant_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/vcgen"
)

// A twin is a theorem with a hole, what makes it true and false, and the generator that is to prove it.
type twin struct{ name, generator, text, sound, broken string }

var twins = []twin{
	{"differences", "differences", `
		var y1, y2: nat = 0; in1, in2: bool = false;
		procedure P(var mine, other: nat; var inside: bool);
		begin while true do begin mine := other + 1; await other = 0 or @; inside := true; mine, inside := 0, false end end;
		theorem T; run cobegin P(y1, y2, in1) || P(y2, y1, in2) coend; show always not (in1 and in2);`,
		"mine < other", "mine <= other + 1"},
	{"locations as numbers", "one node", `
		var s: nat = @; inside: nat = 0;
		procedure W; begin while true do begin await s > 0; s := s - 1; inside := inside + 1; inside := inside - 1; s := s + 1; skip end end;
		theorem T; run cobegin each i: 1..30 do W coend; show always inside <= 1;`,
		"1", "2"},
	{"queue", "cells", `
		const W: nat; var q: seq of int = []; sum: int = 0;
		theorem T;
		run cobegin for i := 1 to W do q := append(q, @) || while true do begin await len(q) > 0; sum, q := sum + head(q), tail(q) end coend;
		show always sum <= W;`,
		"1", "2"},
	{"witnesses", "cells", `
		const N: nat; var a: array[int] of int; x, y: int = 0;
		theorem T;
		run cobegin for i := 0 to N do x := max(x, a[i]) || for j := @ to N do y := max(y, a[j]) coend; show finally(x = y);`,
		"0", "1"},
	{"neighbours", "neighbours", `
		var q: seq of int = []; sum: int = 0;
		theorem T;
		run cobegin while true do begin q := append(q, 1); q := append(q, @) end
		    || while true do begin await len(q) > 0; sum, q := sum + head(q), tail(q) end coend;
		show always sum <= 1;`,
		"-1", "0"},
	{"partial sums", "folds", `
		const N: nat; var a: array[int] of int; x: int = 0;
		theorem T; run cobegin for i := 0 to N do x := x + a[i] || for j := @ to N do x := x - a[j] coend; show finally(x = 0);`,
		"0", "1"},
	{"products", "products", `
		const A, B: nat; var x, y: int = 0;
		theorem T; run cobegin for i := 1 to A do x := x + B || for j := @ to B do y := y + A coend; show finally(x = y);`,
		"1", "0"},
	{"parity", "flags", `
		var x: int = 0;
		theorem T; run cobegin while true do x := x + 2 || while true do x := x - @ coend; show always x <> 7;`,
		"4", "3"},
	{"strides", "sums", `
		const N: nat; var x: int = 0;
		theorem T; run for i := 1 to N do choose x := x + 1 [] x := x + @ end; show finally(x <= 2 * N);`,
		"2", "3"},
	{"disjoint stretches", "orders", `
		var a: array[int] of int; free: int = 0;
		procedure W(me: int); var i, upto: int = 0;
		begin loop begin
		  i, upto, free := free, free + 10, free + @;
		  while i < upto do begin a[i] := me; assert a[i] = me; inc(i) end
		end end;
		theorem T; run cobegin W(1) || W(2) coend;`,
		"10", "9"},
	{"search", "scans", `
		const N: nat; var a: array[int] of int; x, y: bool = false;
		theorem T;
		run begin for i := 1 to N do if a[i] < 0 then x := true; for j := @ to N do if a[j] < 0 then y := true end; show finally(x = y);`,
		"1", "0"},
	{"two rates", "tests", `
		const M, N: nat; var x, y: int = 0;
		theorem T;
		run begin for i := 1 to N do x := x + (if i <= M then 7 else 3); for j := N downto 1 do y := y + (if j @ M then 7 else 3) end;
		show finally(x = y);`,
		"<=", "<"},
	{"calls", "compounds", `
		const N: nat; function f(n: nat): int = if n = 0 then 1 else 2 * f(n - 1) decreases n;
		var x: int = 1; i: nat = 0;
		theorem T; run while i < N do x, i := @ * x, i + 1; show finally(x = f(N));`,
		"2", "3"},
	{"parity by cases", "everything", `
		const B, W: nat; var b, w: nat;
		theorem T; given b = B, w = W, B + W > 0;
		run while b + w > 1 do choose await b >= 1; dec(b) [] await w >= 2; b, w := b + 1, w - @ end;
		show finally(w = W mod 2);`,
		"2", "1"},
	{"queue in a function", "cells", `
		function q(n: int): int; var front, back: int = 0; got: int = 1;
		theorem T;
		run cobegin loop atomic await q(back) = @; inc(back) end || loop atomic await front < back; got := q(front); inc(front) end coend;
		show always got > 0;`,
		"1", "0"},
	{"bisection", "cells", `
		const N: nat; a: array[int] of int; axiom forall i, j: int :: i <= j -> a[i] <= a[j]; var lo, hi: int = 0;
		theorem T;
		run begin hi := N; while lo < hi do begin var m = (lo + hi) div 2 in if a[m] < 0 then lo := m + @ else hi := m end end;
		show finally(lo > 0 -> a[0] < 0 and a[lo - 1] < 0);`,
		"1", "2"},
	{"divisibility", "multiples", `
		const D: int; axiom D > 0; var x, y: int = 0;
		theorem T; run cobegin loop x := x + D || loop y := y + x + @ coend; show always y mod D = 0;`,
		"D", "1"},
	{"ring buffer", "rings", `
		const S: nat; axiom S > 0; var r: array[int] of int; i, o, n: int = 0;
		theorem T;
		run cobegin loop begin await n @ S; r[i], i, n := 1, (i + 1) mod S, n + 1 end
		    || loop begin await n > 0; assert r[o] = 1; r[o], o, n := 0, (o + 1) mod S, n - 1 end coend;`,
		"<", "<="},
	{"pipeline", "places", `
		const N: nat; var p, q: seq of int = []; made, sum: int = 0;
		procedure Take(var from: seq of int; var x: int); begin await len(from) > 0; x, from := head(from), tail(from) end;
		theorem T;
		run cobegin while made < N do begin p := p + [1]; skip; inc(made) end
		    || loop begin var x: int = 0 in begin Take(p, x); q := q + [x + @]; skip end end
		    || loop begin var y: int = 0 in begin Take(q, y); sum := sum + y; skip end end coend;
		show always sum <= 2 * N;`,
		"1", "2"},
	{"quantified hint", "differences", `
		const N: nat; var a: array[int] of int; i: int = 0;
		theorem T;
		run while i < N invariant 0 <= i, forall p, q: int :: 0 <= p and p < q and q <= i -> a[p] < a[q] do
		    begin a[i + 1] := a[i] + @; i := i + 1 end;
		show finally(N > 0 -> a[0] < a[N]);`,
		"1", "0"},
}

func lowered(t *testing.T, text string) *system.System {
	t.Helper()
	return system.SliceWithHints(solvertest.Lower(t, text).System)
}

func analyse(t *testing.T, sys *system.System, smt *solver.Command) *invariant.Analysis {
	t.Helper()
	a, err := invariant.New(t.Context(), sys, invariant.Options{Options: oracle.Options{Solver: smt}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(a.Close)
	return a
}

// openSequent is what the checker cannot close, or nil.
func openSequent(t *testing.T, proof *vcgen.Proof, smt *solver.Command) *check.Open {
	t.Helper()
	_, open, err := check.Proof(t.Context(), "T", proof, check.Options{Chooser: instance.Chooser{}, Solver: smt})
	if err != nil {
		t.Fatal(err)
	}
	return open
}

// withoutFinals makes of a proof the claim that its invariants are inductive, and no more.
func withoutFinals(proof *vcgen.Proof) *vcgen.Proof {
	sys, weaker := *proof.System, *proof
	sys.Marks, weaker.System = []system.Mark{{}}, &sys
	sys.Transitions = ir.Map(sys.Transitions, func(t *system.Transition) *system.Transition {
		idle := *t
		idle.Guard, idle.Pending = ir.And(t.Guard, ir.Truth(!t.Kind.Final())), []system.Pending{{When: ir.True}}
		return &idle
	})
	return &weaker
}

func TestEachGeneratorProvesItsKindAndNotTheBrokenTwin(t *testing.T) {
	for _, w := range twins {
		t.Run(w.name, func(t *testing.T) {
			t.Parallel()
			solvertest.Each(t, func(t *testing.T, smt *solver.Command) {
				found := analyse(t, lowered(t, strings.Replace(w.text, "@", w.sound, 1)), smt).Admit(t, w.generator)
				if !found.Safe {
					t.Fatal("the sound twin is not proved")
				}
				if open := openSequent(t, found.Proof, smt); open != nil {
					t.Errorf("the proof has an open sequent: %+v", open)
				}
				if analyse(t, lowered(t, strings.Replace(w.text, "@", w.broken, 1)), smt).Admit(t, w.generator).Safe {
					t.Error("the broken twin is proved")
				}
			}, "z3")
		})
	}
}

const hinted = `
	var x, y: int = 0;
	theorem T;
	run while true do x, y := x + 1, y + 2;
	show always @;
	invariant x <= y, x < 3, y <> 2000000;`

func TestSearchGivesACheckedProofAndSortsTheHints(t *testing.T) {
	solvertest.Each(t, func(t *testing.T, smt *solver.Command) {
		sys := lowered(t, strings.Replace(hinted, "@", "y >= 2 * x", 1))
		found, err := invariant.Search(t.Context(), sys, invariant.Options{Options: oracle.Options{Solver: smt}})
		if err != nil || !found.Safe || openSequent(t, found.Proof, smt) != nil {
			t.Fatalf("safe: %v, error: %v", found.Safe, err)
		}
		if !slices.Equal(found.Wrong, sys.Invariants[1:2]) || !slices.Equal(found.Unproved, sys.Invariants[2:]) {
			t.Errorf("wrong: %v, unproved: %v", found.Wrong, found.Unproved)
		}
	}, "z3", "cvc5")
}

func TestFalseTheoremLeavesInductiveInvariants(t *testing.T) {
	smt, sys := solvertest.Find(t, "z3"), lowered(t, strings.Replace(hinted, "@", "y <> 2000", 1))
	interim := 0
	found, err := invariant.Search(t.Context(), sys, invariant.Options{Options: oracle.Options{Solver: smt}, Interim: func(invariant.Findings) { interim++ }})
	if err != nil || found.Safe || interim == 0 {
		t.Fatalf("safe: %v, error: %v, %d interim findings", found.Safe, err, interim)
	}
	if openSequent(t, found.Proof, smt) == nil {
		t.Error("the checker takes the attempt for a proof")
	}
	for _, proof := range []*vcgen.Proof{found.Proof, vcgen.Single(sys, found.Known)} {
		if open := openSequent(t, withoutFinals(proof), smt); open != nil || found.Known == ir.True {
			t.Errorf("%s is not inductive: %+v", found.Known, open)
		}
	}
}

func TestSearchRepeatsItself(t *testing.T) {
	w := twins[2]
	var invariants []string
	for range 2 {
		found, err := analyse(t, lowered(t, strings.Replace(w.text, "@", w.sound, 1)), solvertest.Find(t, "z3")).Search()
		if err != nil || !found.Safe {
			t.Fatalf("safe: %v, error: %v", found.Safe, err)
		}
		invariants = append(invariants, strings.Join(ir.Map(ir.Conjuncts(found.Proof.Nodes[0].Invariant), (*ir.Term).String), "\n"))
	}
	if invariants[0] != invariants[1] {
		t.Errorf("first\n%s\nand then\n%s", invariants[0], invariants[1])
	}
}

func TestSearchStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options := invariant.Options{Options: oracle.Options{Solver: solvertest.Find(t, "z3")}, Interim: func(invariant.Findings) { cancel() }}
	found, err := invariant.Search(ctx, lowered(t, strings.Replace(hinted, "@", "y <> 2000", 1)), options)
	if !errors.Is(err, context.Canceled) || found.Safe || found.Proof == nil {
		t.Errorf("error: %v, findings: %+v", err, found)
	}
}

func TestGraphSplitsByPredicatesAndKeepsOnlyRealEdges(t *testing.T) {
	smt := solvertest.Find(t, "z3")
	sys := lowered(t, `var x: int = 0; theorem T; run while true do if x < 0 then x := 7 else x := x + 1; show always x < 9;`)
	x := sys.Slots[slices.IndexFunc(sys.Slots, func(v *ir.Var) bool { return v.Name == "x" })].Term()
	partition := invariant.Partition{Predicates: []*ir.Term{ir.Le(x, ir.Number(2)), ir.Le(x, ir.Number(-1))}, Limit: 2}
	a := analyse(t, sys, smt)
	graph, err := a.Graph(partition)
	if err != nil {
		t.Fatal(err)
	}
	ways := ir.Map(graph.Edges, func(e vcgen.Edge) [2]int { return [2]int{e.From, e.To} })
	slices.SortFunc(ways, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	if !slices.Equal(ways, [][2]int{{0, 0}, {0, 1}, {1, 1}}) || !graph.Nodes[0].Initial || graph.Nodes[1].Initial {
		t.Errorf("edges %v between %v", ways, graph.Nodes)
	}
	if open := openSequent(t, withoutFinals(graph), smt); open != nil {
		t.Errorf("the graph is not inductive: %+v", open)
	}
	partition.Limit = 1
	if _, err := a.Graph(partition); !errors.Is(err, invariant.ErrTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
}
