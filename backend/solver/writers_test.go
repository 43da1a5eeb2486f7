package solver_test

import (
	"errors"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/parvc/parvc/backend/horn"
	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/backend/vmt"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/vcgen"
)

const hostile = "größe |x| \"div\"\n(assert false)\r(exit) ; \\"

func sequent(name string, goal *ir.Term, assumes ...*ir.Term) vcgen.Sequent {
	return vcgen.Sequent{Name: name, About: hostile, Rules: []system.Rule{"asg", "ilv"}, Assumes: assumes, Goal: goal}
}

func vc(t *testing.T, definitions []*ir.Func, sequents ...vcgen.Sequent) string {
	t.Helper()
	var script strings.Builder
	c := &vcgen.Conditions{Theorem: hostile, Definitions: definitions, Sequents: sequents}
	if err := smtlib.WriteVC(&script, smtlib.WordingOf(), c, c); err != nil {
		t.Fatal(err)
	}
	return script.String()
}

// plainly runs a solver on a script as a user would, and gives its answers on one line.
func plainly(t *testing.T, command *solver.Command, script string) string {
	t.Helper()
	flag := "--incremental"
	if command.IsZ3() {
		flag = "-in"
	}
	cmd := exec.CommandContext(t.Context(), command.Argv[0], flag)
	cmd.Stdin = strings.NewReader(script)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s\n%s", err, output, script)
	}
	return strings.Join(strings.Fields(string(output)), " ")
}

func TestPlainSolversAnswerVerificationConditions(t *testing.T) {
	var sequents []vcgen.Sequent
	for i, formula := range formulas(t, contradictions...) {
		sequents = append(sequents, sequent(fmt.Sprint("s-", i), ir.Not(formula)))
	}
	script := vc(t, nil, append(sequents, sequent("open", formulas(t, "x > 0")[0]))...)
	eachSolver(t, func(t *testing.T, command *solver.Command) {
		once := strings.Repeat("unsat ", len(sequents)) + "sat"
		if got := plainly(t, command, script); got != once+" "+once {
			t.Errorf("got %s", got)
		}
	})
}

func TestDefinitions(t *testing.T) {
	size := ir.NewVar("N", ir.Nat, ir.Static).Term()
	array, index := ir.ArrayOf(ir.Range(ir.Number(0), size), ir.Nat), ir.Range(ir.Number(0), size)
	param, a, i := ir.NewVar(hostile, array, ir.Bound), ir.NewVar("a", array, ir.Slot).Term(), ir.NewVar("i", index, ir.Slot).Term()
	k, x := ir.NewVar("k", index, ir.Bound), ir.NewVar("x", ir.Int, ir.Bound)
	below := &ir.Func{Name: hostile, Params: []*ir.Var{param, x}, Result: ir.Bool, Body: ir.Forall(k, ir.Le(ir.Select(param.Term(), k.Term()), x.Term()))}
	first := &ir.Func{Name: "abs", Params: []*ir.Var{param}, Result: ir.Int, Body: ir.Sub(ir.Select(param.Term(), ir.Number(0)), size)}
	five := ir.Number(5)
	c := &vcgen.Conditions{Theorem: "T", Definitions: []*ir.Func{below, first}, Sequents: []vcgen.Sequent{
		sequent("init", ir.Call(below, ir.Fill(array, ir.Number(0)), five)),
		sequent("step", ir.Call(below, ir.Store(a, i, five), five), ir.Call(below, a, five)),
		sequent("typed", ir.Le(ir.Neg(size), ir.Call(first, a))),
		sequent("untyped", ir.Le(size, ir.Add(ir.Call(first, a), size, size))),
		sequent("false", ir.Le(i, ir.Add(ir.Call(first, a), i))),
	}}
	want := "unsat unsat unsat unsat sat"
	eachSolver(t, func(t *testing.T, command *solver.Command) {
		if got := plainly(t, command, vc(t, c.Definitions, c.Sequents...)); got != want+" "+want {
			t.Errorf("in one script: %s", got)
		}
		var alone, live []string
		s := start(t, command, solver.Options{})
		s.Define(c.Definitions...)
		err := smtlib.EachScript(c, smtlib.WordingOf(), func(q vcgen.Sequent, script []byte) error {
			answer, _ := s.Check(limit, append(q.Assumes, ir.Not(q.Goal))...)
			alone, live = append(alone, plainly(t, command, string(script))), append(live, answer.String())
			return nil
		})
		if err != nil || strings.Join(alone, " ") != want || strings.Join(live, " ") != want {
			t.Errorf("alone: %v; live: %v", alone, live)
		}
	})
}

func written(t *testing.T, write func(io.Writer, *smtlib.Wording, *system.System) error, source string) string {
	t.Helper()
	var first, second strings.Builder
	wording := smtlib.WordingOf()
	lowered := func() *system.System { return smtlib.WithOffsets(instance.Defined(solvertest.Lower(t, source).System)) }
	if err := errors.Join(write(&first, wording, lowered()), write(&second, wording, lowered())); err != nil {
		t.Fatal(err)
	}
	if first.String() != second.String() {
		t.Error("two runs differ")
	}
	return first.String()
}

func TestHorn(t *testing.T) {
	for _, c := range []struct{ program, holds, fails string }{
		{"const M: nat; var n: nat = 0; theorem T; run while n < M do n := n + 1;", "n <= M", "n < 3"},
		{"var q: seq of int = []; theorem T; run while true do if len(q) < 2 then q := append(q, 1) else q := tail(q);", "len(q) <= 2", "len(q) < 2"},
		{"const N: nat; var a: array[0..N] of int = fill(0); theorem T; run a[N] := a[N] + 1;", "a[N] <= 1", "a[0] = 0"},
		{"const N: nat; var a: array[int] of nat = fill(N); x: nat = 0; theorem T; run begin a[1] := a[2] + 1; x := a[1]; a := fill(x); a[3] := a[4] + 1 end;", "a[3] <= N + 2", "a[3] <= N + 1"},
		{"var a: array[int] of bool = fill(false); p: bool; theorem T; run a := fill(p);", "(a[1] -> p)", "not a[1]"},
		{"function f(i: int): nat; var x, y: int = 0; theorem T; run begin x := f(1); y := f(1) end;", "y <= x", "y = 0"},
		{"const D: 1..3; var x: int = 0; theorem T; run x := 7 mod D;", "x < 3", "x = 0"},
		{"function f(n: nat): nat = if n = 0 then 4 else f(n - 1) decreases n; var n: 0..1; x: int = 4; theorem T; run x := f(n);", "x = 4", "x = 5"},
		{"var a: array[1..200] of 0..9; p: bool = false; theorem T; run a[1], a[2], p := a[2], a[1], a[1] + a[200] > 17;", "(p -> a[2] = 9)", "(p -> a[1] = 9)"},
	} {
		solvertest.Each(t, func(t *testing.T, z3 *solver.Command) {
			for goal, want := range map[string]string{c.holds: "sat", c.fails: "unsat"} {
				if got := plainly(t, z3, written(t, horn.Write, c.program+" show always "+goal+";")); got != want {
					t.Errorf("%s %s: got %s", c.program, goal, got)
				}
			}
		}, "z3")
	}
}

func TestHornGrowsLikeTheProgram(t *testing.T) {
	size := func(variables int) int {
		return len(written(t, horn.Write, fmt.Sprintf(
			"var a: array[0..%d] of int = fill(0); theorem T; run begin %s end; show always a[0] = 0;", variables, chain(variables))))
	}
	if small, large := size(101), size(1000); large > 12*small {
		t.Errorf("ten times the program has %d bytes for %d", large, small)
	}
}

func chain(length int) string {
	var text strings.Builder
	for i := range length {
		fmt.Fprintf(&text, "a[%d] := a[%d] + 1;", i+1, i)
	}
	return text.String()
}

func TestHornRefusesLiveness(t *testing.T) {
	sys := solvertest.Lower(t, "var x: int = 0; theorem T; run while x >= 0 do x := x + 1; show eventually last;").System
	if err := horn.Write(io.Discard, smtlib.WordingOf(), sys); !errors.Is(err, horn.ErrNotSafety) {
		t.Errorf("got %v", err)
	}
}

// violates asks whether a path of a VMT script breaks its invariant, or is a lasso that breaks its
// liveness property. It makes one copy of the script's names for each state.
func violates(t *testing.T, script, property string, steps int) bool {
	const annotation = `\(! (.*) :\S+ \S+\)\)`
	script = regexp.MustCompile(`\n +`).ReplaceAllString(script, " ") // one command to a line
	names := regexp.MustCompile(`\b[vd]_[\w.~]+`)
	at := func(text string, i int) string { return names.ReplaceAllString(text, fmt.Sprint("${0}@", i)) }
	state := regexp.MustCompile(`\(! (\S+) :next (\S+)\)\)`).FindAllStringSubmatch(script, -1)
	query, bad := "", ""
	for i := range steps + 1 {
		query += at(regexp.MustCompile(annotation).ReplaceAllString(script, "$1)"), i)
	}
	for i := range steps {
		query += at("(assert d_trans)", i)
		closes := ""
		for _, v := range state {
			query += fmt.Sprintf("(assert (= %s %s))", at(v[2], i), at(v[1], i+1))
			closes += fmt.Sprintf("(= %s %s)", at(v[1], i), at(v[1], steps))
		}
		if property == "d_safe" {
			closes = ""
		}
		bad += fmt.Sprintf("(and true %s (not %s))", closes, at(property, steps))
	}
	return plainly(t, solvertest.Find(t, "z3"), query+"(assert d_init@0)(assert (or "+bad+"))(check-sat)") == "sat"
}

func TestVMT(t *testing.T) {
	const spin = "var go: bool = true; x: nat = 0; theorem T; run "
	const wide = "var a: array[0..99] of 0..2 = fill(0); i: 0..99 = 0; theorem T; run begin a[70] := 1; a[3] := a[70] + 1; i := ? end; show always "
	for _, c := range []struct {
		source, property string
		steps            int
		violated         bool
	}{
		{spin + "while true do x := x + 1; show always x < 2;", "d_safe", 3, true},
		{spin + "while true do x := x + 1; show always x < 3;", "d_safe", 3, false},
		{wide + "a[i] < 2;", "d_safe", 4, true},
		{wide + "(a[i] = 0 or i = 3 or i = 70);", "d_safe", 4, false},
		{spin + "cobegin while go do skip || go := x > 0 coend; show eventually last;", "d_unfair", 8, false},
		{spin + "cobegin while go do skip || while go do go := x = 0 coend; show eventually last;", "d_unfair", 8, true},
		{"var p, q: bool = false; theorem T; run strong cobegin loop p := not p || await p; q := true coend; show eventually q;", "d_unfair", 8, false},
		{"var p, q: bool = false; theorem T; run strong cobegin p := true; p := false; abort || await p; q := true coend; show eventually q;", "d_unfair", 8, true},
	} {
		if got := violates(t, written(t, vmt.Write, c.source), c.property, c.steps); got != c.violated {
			t.Errorf("%s: violated is %v", c.source, got)
		}
	}
}
