package report

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/source"
	"github.com/parvc/parvc/ir/trace"
	"github.com/parvc/parvc/kernel/verdict"
	"github.com/parvc/parvc/kernel/verdict/verdicttest"
	"github.com/parvc/parvc/search/portfolio"
)

var (
	file      = source.NewFile("f.par", "x := (* \x1b[2J *) x + 1 \x07\n")
	increment = source.Span{File: file, End: len(file.Text) - 1}
	theorem   = &ir.Theorem{Name: "T", Span: increment, Goal: ir.Clause{Term: ir.True, Span: increment}}
)

// roundRobin is a lasso in which the branches count up in turn, and the others wait.
func roundRobin(branches, steps, loop int) *portfolio.Result {
	run := &trace.Run{Globals: []*ir.Var{ir.NewVar("x", ir.Int, ir.Global)}, Shape: trace.Recurrent, Loop: loop, Recurrent: ir.True}
	whole, all := &trace.Branch{Name: "main"}, make([]*trace.Branch, branches)
	for b := range all {
		all[b] = &trace.Branch{Name: fmt.Sprintf("P(%d)", b), Parent: whole, Index: b}
	}
	for i := range steps {
		run.Next = []*ir.Term{ir.Number(int64(i + 1))}
		step := trace.Step{State: []*ir.Term{ir.Number(int64(i))}, After: run.Next, Branch: all[i%branches], Span: increment}
		for _, b := range all {
			step.Places = append(step.Places, trace.Place{Branch: b, Span: increment, Blocked: b != step.Branch})
		}
		run.Steps = append(run.Steps, step)
	}
	return &portfolio.Result{Theorem: theorem, Decision: verdicttest.Decision(verdict.Refuted), Run: run}
}

func render(t *testing.T, r *portfolio.Result, style Style, wanted ...string) string {
	t.Helper()
	var out strings.Builder
	if err := Text(&out, r, style); err != nil {
		t.Fatal(err)
	}
	for _, want := range wanted {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is missing from\n%s", want, &out)
		}
	}
	return out.String()
}

func TestHugeRunStaysReadable(t *testing.T) {
	text := render(t, roundRobin(100, 10_000, 5000), Style{Width: 100},
		"4,970 steps left out", "the loop starts here", " 5001  P(0) ", "10000  P(99)", "and 98 more", "Steps 5001 to 10000 repeat", "recurrent set")
	lines := strings.Split(text, "\n")
	if len(lines) > 250 {
		t.Errorf("%d lines", len(lines))
	}
	for _, line := range lines {
		if uniseg.StringWidth(line) > 100 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestFullTraceLeavesNothingOut(t *testing.T) {
	if text := render(t, roundRobin(2, 1000, 0), Style{Full: true}, "P(0)", "(blocked at 1)"); strings.Count(text, "1: x := x + 1") < 1000 {
		t.Error("steps are missing")
	}
}

func TestSourceCannotSteerTheTerminal(t *testing.T) {
	if text := render(t, roundRobin(2, 2, 0), Style{}, "1: x := x + 1"); strings.ContainsAny(text, "\x1b\x07") {
		t.Errorf("control characters in %q", text)
	}
}

func TestUnknownShowsTheOpenSequent(t *testing.T) {
	open := &portfolio.Open{Span: increment, About: "the step keeps x <= 3", Assumes: []string{"x <= 3"}, Goal: "x + 1 <= 3", Before: []string{"x = 3"}, After: []string{"x = 4"}}
	render(t, &portfolio.Result{Theorem: theorem, Reason: "out of time", Open: open}, Style{},
		"unknown T", "out of time", "the step keeps x <= 3", "f.par:1:1", "from  x <= 3", "show  x + 1 <= 3", "state x = 3", "step  x = 4")
}

func TestStatus(t *testing.T) {
	proved, unknown, fault := &portfolio.Result{Decision: verdicttest.Decision(verdict.Proved)}, &portfolio.Result{}, &portfolio.Result{Fault: errors.New("crash")}
	for want, results := range map[Status][]*portfolio.Result{
		AllProved:   {proved, proved},
		SomeFalse:   {unknown, fault, {Decision: verdicttest.Decision(verdict.Vacuous)}},
		SomeUnknown: {unknown, proved},
		ToolFault:   {fault, unknown, proved},
	} {
		if got := StatusOf(results); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}

func TestValuesStayExactInJSON(t *testing.T) {
	huge, _ := new(big.Rat).SetString("-123456789012345678901234567890")
	message := ir.NewRecord("Msg", []ir.Field{{Name: "phase", Type: ir.NewEnum("Phase", []string{"idle"})}, {Name: "ok", Type: ir.Bool}})
	for want, value := range map[string]*ir.Term{
		`-123456789012345678901234567890`: ir.Literal(ir.Int, huge),
		`-0.25`:                           ir.Literal(ir.Real, big.NewRat(-1, 4)),
		`"1/3"`:                           ir.Literal(ir.Real, big.NewRat(1, 3)),
		`{"ok":false,"phase":"idle"}`:     message.Default(),
		`[]`:                              ir.SeqOf(ir.Int).Default(),
		`{"at":{"7":1},"default":0}`:      ir.Store(ir.ArrayOf(ir.Int, ir.Int).Default(), ir.Number(7), ir.Number(1)),
	} {
		if got := string(encodeValue(value)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
