package shrink_test

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/backend/smtlib"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/check"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/search/instance"
	"github.com/parvc/parvc/search/invariant"
	"github.com/parvc/parvc/search/oracle"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/search/rank"
	"github.com/parvc/parvc/search/shrink"
	"github.com/parvc/parvc/search/table"
	"github.com/parvc/parvc/vcgen"
)

func checking(t *testing.T) check.Options {
	return check.Options{Solver: solvertest.Find(t, "z3"), Chooser: instance.Chooser{}}
}

// found is the proof that the search for invariants and ranks gives.
func found(t *testing.T, text string) *vcgen.Proof {
	t.Helper()
	sys, options := system.SliceWithHints(solvertest.Lower(t, text).System), invariant.Options{Options: oracle.Options{Solver: solvertest.Find(t, "z3")}}
	findings, err := invariant.Search(t.Context(), sys, options)
	if !sys.SafetyOnly() {
		findings, err = rank.Settle(t.Context(), sys, options, func(*system.Path) bool { return true })
	}
	if err != nil || !findings.Safe {
		t.Fatal("no proof: ", err)
	}
	return findings.Proof
}

// shrunk fails the test unless the smaller proof checks.
func shrunk(t *testing.T, proof *vcgen.Proof, thorough bool) (*vcgen.Proof, *shrink.Outline) {
	t.Helper()
	small, outline, err := shrink.Proof(t.Context(), proof, shrink.Options{Options: checking(t), Thorough: thorough})
	if err != nil {
		t.Fatal(err)
	}
	if _, open, err := check.Proof(t.Context(), "T", small, checking(t)); open != nil || err != nil {
		t.Fatalf("%q does not check: %+v %v", outline.Invariants, open, err)
	}
	inSourceWords(t, outline)
	return small, outline
}

var generatedName = regexp.MustCompile(`at\(\w+\(|at\((goal|main)\)|invariant\d|\bat_|where \S+ is|!\d`)

func inSourceWords(t *testing.T, o *shrink.Outline) {
	t.Helper()
	for _, line := range slices.Concat(o.Invariants, o.Supposing, o.Ranks) {
		if generatedName.MatchString(line) {
			t.Errorf("%q has a name that the author did not write", line)
		}
	}
}

const tickets = `type Id = 1..3;
var issued, serving, visits: nat = 0;
procedure Process;
var mine: nat = 0;
begin loop begin
  mine, issued := issued, issued + 1;
  waiting: await serving = mine;
  inside: serving, visits := serving + 1, visits + 1
end end;
theorem T; run cobegin each i: Id do Process coend; invariant visits = serving;
`

func TestSafetyNeedsOneNodeAndQuantifiedClauses(t *testing.T) {
	t.Parallel()
	proof := found(t, tickets+"show always count(inside) <= 1;")
	small, outline := shrunk(t, proof, true)
	text := strings.Join(outline.Invariants, "\n")
	if len(small.Nodes) != 1 || len(outline.Invariants) > 8 || strings.Contains(text, "visits") {
		t.Errorf("%d nodes became %d, with\n%s", len(proof.Nodes), len(small.Nodes), text)
	}
	if !strings.Contains(text, "forall j, k: Id :: ") || !strings.Contains(text, "Process[j].mine") || regexp.MustCompile(`\[\d\]|, \d\)`).MatchString(text) {
		t.Errorf("a clause speaks of one process:\n%s", text)
	}
	if small, _ := shrunk(t, proof, false); len(small.Nodes) != 1 {
		t.Errorf("brief work leaves %d nodes", len(small.Nodes))
	}
}

func TestLivenessKeepsTheNodesOfItsSupposition(t *testing.T) {
	t.Parallel()
	proof := found(t, strings.Replace(tickets, "1..3", "1..2", 1)+"show at(waiting, 1) leadsto at(inside, 1);")
	small, outline := shrunk(t, proof, true)
	if len(small.Nodes) >= len(proof.Nodes) || !slices.Equal(outline.Supposing, []string{"always (not at(inside, 1))"}) {
		t.Errorf("%d nodes became %d, with %+v", len(proof.Nodes), len(small.Nodes), outline)
	}
}

func TestFairnessIsNamed(t *testing.T) {
	t.Parallel()
	_, outline := shrunk(t, found(t, `var stop: bool = false; n: nat = 0;
procedure Spin; begin while not stop do n := n + 1 end;
procedure Stop; begin if n >= 0 then stop := true end;
theorem T; run cobegin Spin || Stop coend; show eventually stop;`), true)
	if text := strings.Join(outline.Ranks, "\n"); !strings.Contains(text, "Stop can move") {
		t.Errorf("the argument is %+v", outline)
	}
}

const semaphore = `type Id = 1..3; var s: 0..1 = 1;
procedure Worker; begin loop begin wait(s); inside: signal(s) end end;
theorem T; run cobegin each i: Id do Worker coend; show always count(inside) <= 1;`

func TestTableOfStatesBecomesClauses(t *testing.T) {
	t.Parallel()
	proof := table.Proof(t.Context(), system.Slice(solvertest.Lower(t, semaphore).System), 100)
	small, outline := shrunk(t, proof, true)
	const mutex = "forall j, k: Id :: at(inside, j) and at(inside, k) -> j = k"
	if got := outline.Invariants; len(small.Nodes) != 1 || len(got) != 2 || !slices.Contains(got, mutex) {
		t.Errorf("got %q", got)
	}
	if unaided := shrink.OutlineOf(t.Context(), proof); !slices.Contains(unaided.Invariants, mutex) {
		t.Errorf("with no solver the clauses are %q", unaided.Invariants)
	}
}

func TestSumBecomesCount(t *testing.T) {
	t.Parallel()
	sys := solvertest.Lower(t, semaphore).System
	sum := ir.Add(sys.Globals[0].Value, sys.Observers[0].Value)
	got := shrink.OutlineOf(t.Context(), vcgen.Single(sys, ir.Eq(sum, ir.Number(1)))).Invariants
	if !slices.Equal(got, []string{"s + count(inside) = 1"}) {
		t.Errorf("got %q", got)
	}
}

func TestQuantifierOnlyWhereEachInstanceHolds(t *testing.T) {
	t.Parallel()
	_, outline := shrunk(t, found(t, `var a: array[1..3] of int = fill(0);
theorem T; run loop a[1], a[2], a[3] := a[1] + 1, a[2] + 2, a[3] - 1; show always (a[1] >= 0 and a[2] >= 0);`), true)
	if got := slices.Sorted(slices.Values(outline.Invariants)); !slices.Equal(got, []string{"a[1] >= 0", "a[2] >= 0"}) {
		t.Errorf("got %q", got)
	}
}

func TestWrongProofIsNotMended(t *testing.T) {
	t.Parallel()
	sys := solvertest.Lower(t, strings.Replace(semaphore, "0..1 = 1", "0..2 = 2", 1)).System
	bound := ir.Eq(ir.Add(sys.Globals[0].Value, sys.Observers[0].Value), ir.Number(2))
	if _, _, err := shrink.Proof(t.Context(), vcgen.Single(sys, bound), shrink.Options{Options: checking(t), Thorough: true}); !errors.Is(err, shrink.ErrNoGain) {
		t.Errorf("the error is %v", err)
	}
}

func verify(t *testing.T, path, name string, options portfolio.Options) (result *portfolio.Result) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file := solvertest.Load(t, string(text))
	theorems := slices.DeleteFunc(slices.Clone(file.Theorems), func(th *ir.Theorem) bool { return th.Name != name })
	options.Solver, options.Engines = solvertest.Find(t, "z3"), []portfolio.Engine{portfolio.Houdini}
	if err := portfolio.Verify(t.Context(), file, theorems, options, func(r *portfolio.Result) { result = r }); err != nil {
		t.Fatal(err)
	}
	if result.Verdict() != verdict.Proved || result.Outline == nil {
		t.Fatalf("%s: %s", result.Verdict(), result.Reason)
	}
	inSourceWords(t, result.Outline)
	return result
}

func TestOutlineAloneIsShortToo(t *testing.T) {
	t.Parallel()
	if got := verify(t, "testdata/ticket.par", "Mutex", portfolio.Options{Outline: true}).Outline.Invariants; len(got) > 10 {
		t.Errorf("%d clauses: %q", len(got), got)
	}
}

func TestConditionsForAllSizesAreSmall(t *testing.T) {
	for name, path := range map[string]string{"Mutex": "ticket.par", "NoStarvation": "ticket.par", "NobodyEarly": "barrier.par"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := verify(t, "testdata/"+path, name, portfolio.Options{Certify: true})
			var script bytes.Buffer
			if err := smtlib.WriteVC(&script, smtlib.WordingOf(r.Theorem), r.Conditions); err != nil || script.Len() >= 100_000 {
				t.Errorf("%d bytes; the error is %v", script.Len(), err)
			}
			if name == "Mutex" && len(r.Outline.Invariants) > 10 {
				t.Errorf("the clauses are %q", r.Outline.Invariants)
			}
			for _, cmd := range []*exec.Cmd{exec.Command("z3", "-in"), exec.Command("cvc5", "--incremental", "--lang=smt2")} {
				cmd.Stdin = bytes.NewReader(script.Bytes())
				if answers, err := cmd.CombinedOutput(); err != nil || string(answers) != strings.Repeat("unsat\n", len(r.Conditions.Sequents)) {
					t.Errorf("%s answers %q; the error is %v", cmd.Path, answers, err)
				}
			}
		})
	}
}
