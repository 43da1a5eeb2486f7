package eval_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/eval"
)

const (
	refutes   = eval.Refutes
	rejected  = eval.Rejected
	undecided = eval.Undecided
)

func replay(t *testing.T, file *ir.File, run *trace.Run) eval.Judgement {
	return eval.Replay(t.Context(), file, file.Theorems[len(file.Theorems)-1], run)
}

func TestReplay(t *testing.T) {
	for _, c := range []struct {
		theorem, run string
		want         eval.Outcome
	}{
		{"run x := 1; show always x = 0", "x=1", refutes},
		{"run x := 1; show always x <= 1", "x=1", rejected},
		{"run x := 1; show always x = 0", "x=2", rejected},
		{"run x := 1; show always x < 2", "x=1; ~ x=2", rejected},
		{"given begin x := 1 end; show always x < 2", "x=1; ~ x=2", refutes},
		{"show x < 4", "~ x=4", rejected},
		{"show N >= 0", "~ N=-1", rejected},
		{"show d = D", "~ size_of_Data=1 d=1", rejected},
		{"show d = D", "~ size_of_Data=2 d=1", refutes},
		{"show a -> b", "", rejected},
		{"given abort; show cobegin abort || n := n + 1 coend", "loop; -", refutes},
		{"given abort; show cobegin abort || skip coend", "loop; -", rejected},

		// Prefixes.
		{"run while true do n := n + 1; show always n < 2", "n=1; n=2; ...", refutes},
		{"run while true do n := n + 1; show always n < 3", "n=1; n=2; ...", undecided},
		{"given begin while true do n := n + 1 end, always n'' >= n'; show always n < 2", "n=1; ~ n=2; ...", refutes},
		{"given begin while true do n := n + 1 end, always n'' >= n'; show always n >= 0", "n=1; ~ n=-1; ...", rejected},
		{"given begin while true do n := n + 1 end, always (a' -> n'' = n'); show always n < 1", "n=1; ...", refutes},
		{"run begin x := 1; spec false end; show always x = 0", "x=1; ...", rejected},
		{"run begin x := 1; skip; skip; spec false end; show always x = 0", "x=1; ...", rejected},
		{"run begin x := 1; Grow(n) end; show always x = 0", "x=1; ...", refutes},
		{"run begin x := 1; while true do Free(n) end; show always x = 0", "x=1; ...", refutes},
		{"given always n < 100000; run while true do n := n + 1; show always n < 1", "n=1; ...", undecided},
		{"given begin x := 1; x := 2 end, begin x := 1; x := 3 end; show always x = 0", "x=1; ...", rejected},

		// Failing checks.
		{"run x := x - 1", "fail; ...", refutes},
		{"run x := x + 1", "fail; ...", rejected},
		{"run begin skip; n := v[x] end", "-; fail; ...", refutes},
		{"run begin skip; n := v[x] end", "fail; ...", rejected},
		{"run if x > 0 and v[x] = 0 then skip", "fail; ...", rejected},
		{"run n := head(q)", "fail", refutes},
		{"run n := fact(n - 1)", "fail; ...", refutes},
		{"run begin x := 1; Swap(v[x], v[1]) end", "x=1; fail; ...", refutes},
		{"run begin assert a; spec false end", "fail; ...", refutes},
		{"run cobegin x := 1; assert x = 1 || x := 2 coend", "x=1; x=2; fail; ...", refutes},
		{"run cobegin x := 1; assert x = 1 || x := 2 coend", "x=2; x=1; fail; ...", rejected},
		{"run choose skip [] assert a end", "fail; ...", refutes},
		{"run atomic x := ?; assert x < 3; await a end", "fail; ...", refutes},
		{"run atomic while not a do x := 1 end", "fail; ...", refutes},
		{"run atomic while x < 3 do x := x + 1 end", "fail; ...", rejected},
		{"run atomic while n >= 0 do n := n + 1 end", "fail; ...", undecided},
		{"run if exists i: 1..3 :: v[i] = 0 then skip", "fail; ...", rejected},
		{"run if exists i: nat :: v[i + 1] = 0 then skip", "fail; ...", refutes},
		{"given begin assert a end, always eventually b", "fail; loop; b=1; b=0", refutes},
		{"given begin assert a end, always eventually b", "fail; loop; -", rejected},
		{"given begin assert a end, next(false)", "fail; ...", rejected},
		{"given begin assert a end chop false", "fail; -", refutes},
		{"show not begin assert a end", "fail; ...", rejected},

		// The run as a witness against a box.
		{"show x = 0 -> box(begin x := x - 1 end, false)", "fail; ...", refutes},
		{"show box(begin n := 0 end or begin n := 1 end, eventually n' = 1)", "-", refutes},
		{"show box(begin x := 1 end, x' = 1)", "x=1", rejected},
	} {
		file := load(t, declarations+"theorem T; "+c.theorem+";")
		if got := replay(t, file, script(t, file, c.run)); got.Outcome != c.want {
			t.Errorf("%s\non %q: %v (%s), want %v", c.theorem, c.run, got.Outcome, got.Reason, c.want)
		}
	}
}

func TestBlame(t *testing.T) {
	file := load(t, declarations+"theorem T; show x = 0 and always (forall i: 1..2 :: v[i] >= 0 and v[i] < 5);")
	blame := replay(t, file, script(t, file, "v=1,1; v=1,5; v=0,0")).Blame
	if blame.String() != "v[i] < 5, for i = 2" || blame.Step != 2 {
		t.Errorf("blames %q in entry %d", blame, blame.Step)
	}
}

func TestAxiomsAndTables(t *testing.T) {
	file := load(t, "function f(i: int): nat; axiom forall i: int :: f(i) < 9; theorem T; show f(4) = 0;")
	for result, want := range map[int64]eval.Outcome{-1: rejected, 0: rejected, 8: refutes, 9: rejected} {
		run := script(t, file, "")
		run.Functions = []trace.Table{{Func: file.Funcs[0], Rows: []trace.Row{{Args: []*ir.Term{ir.Number(4)}, Result: ir.Number(result)}}}}
		if got := replay(t, file, run); got.Outcome != want {
			t.Errorf("f(4) = %d: %v (%s), want %v", result, got.Outcome, got.Reason, want)
		}
	}
}

func TestDeclarations(t *testing.T) {
	file := load(t, "const N: nat; var r: 0..N = 3; function g(i: nat): nat = i - N; theorem T; given N > 0; show true;")
	for _, c := range []struct {
		run      string
		argument int64 // of g, or -1 for the initial value of r
		want     eval.Outcome
	}{{"~ N=2", -1, refutes}, {"~ N=3", -1, rejected}, {"~ N=0", -1, rejected}, {"~ N=3", 2, refutes}, {"~ N=3", 3, rejected}} {
		run := script(t, file, c.run)
		withValue := slices.IndexFunc(file.Fittings, func(f ir.Fitting) bool { return f.Value != nil })
		run.Failure = &trace.Failure{Declaration: true, Span: file.Fittings[withValue].Span}
		if c.argument >= 0 {
			run.Failure.Span = file.Funcs[0].Span
			run.Constants = append(run.Constants, trace.Binding{Var: file.Funcs[0].Params[0], Value: ir.Number(c.argument)})
		}
		if got := replay(t, file, run); got.Outcome != c.want {
			t.Errorf("%q with %d: %v (%s), want %v", c.run, c.argument, got.Outcome, got.Reason, c.want)
		}
	}
}

func TestRecurrent(t *testing.T) {
	for _, c := range []struct {
		goal, run string
		want      eval.Outcome
	}{{"last", "n=1; n=2", refutes}, {"last", "n=1; n=3", rejected}, {"n = 2", "n=1; n=2", rejected}} {
		file := load(t, declarations+"theorem T; run while n >= 0 do n := n + 1; show eventually "+c.goal+";")
		run := script(t, file, c.run)
		run.Shape, run.Next, run.Steps = trace.Recurrent, run.Steps[2].State, run.Steps[:2]
		if got := replay(t, file, run); got.Outcome != c.want {
			t.Errorf("eventually %s on %q: %v (%s), want %v", c.goal, c.run, got.Outcome, got.Reason, c.want)
		}
	}
}

// crowd is a lasso in which each of many branches makes invisible steps, the last branch first.
func crowd(t testing.TB, branches, rounds int) (*ir.File, *trace.Run) {
	file := load(t, fmt.Sprintf(`var n: int = 0;
		procedure P(i: int); var old: int = 0; begin for k := 1 to %d do begin old := n; n := old + i end; abort end;
		theorem T; run cobegin each i: 1..%d do P(i) coend; show eventually n < 0;`, rounds, branches))
	run := &trace.Run{Globals: []*ir.Var{file.Globals[0].Var}, Shape: trace.Lasso}
	whole, n := &trace.Branch{}, 0
	sweep := func(result func(i int) int) {
		for i := branches; i > 0; i-- {
			before := n
			n = result(i)
			run.Steps = append(run.Steps, trace.Step{
				State: []*ir.Term{ir.Number(int64(before))}, After: []*ir.Term{ir.Number(int64(n))},
				Branch: &trace.Branch{Parent: whole, Index: i - 1},
			})
		}
	}
	for range rounds {
		old := n
		sweep(func(int) int { return n })
		sweep(func(i int) int { return old + i })
	}
	run.Loop = len(run.Steps)
	sweep(func(int) int { return n })
	return file, run
}

func TestLongRunOfManyBranches(t *testing.T) {
	file, run := crowd(t, 100, 10)
	if got := replay(t, file, run); got.Outcome != refutes {
		t.Errorf("%v: %s", got.Outcome, got.Reason)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := eval.Replay(ctx, file, file.Theorems[0], run); got.Outcome != undecided {
		t.Errorf("after cancelling: %v", got.Outcome)
	}
}

func BenchmarkManyBranches(b *testing.B) {
	file, run := crowd(b, 100, 10)
	for b.Loop() {
		eval.Replay(b.Context(), file, file.Theorems[0], run)
	}
}
