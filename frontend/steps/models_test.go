package steps_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
)

var programs = flag.Int("programs", 6, "how many random programs to compare with the plain machine")

// A writer makes one random branch twice over: as source text, and as code for the machine.
type writer struct {
	*rand.Rand
	code   []instruction
	procs  *strings.Builder
	stores int // that it may still make, which keeps the states few
}

func (w *writer) emit(in instruction) int {
	w.code = append(w.code, in)
	return len(w.code) - 1
}

func (w *writer) scalar() *expr {
	if w.IntN(3) > 0 {
		return &expr{op: "scalar", n: w.IntN(2)}
	}
	return &expr{op: "element", args: []*expr{w.bit(0)}}
}

func (w *writer) bit(depth int) *expr {
	switch n := w.IntN(6 + depth); {
	case n < 3:
		return &expr{op: "constant", n: min(n, 1)}
	case n == 3:
		return &expr{op: "local"}
	case n < 6:
		return w.scalar()
	default:
		return &expr{op: "differ", args: []*expr{w.bit(0), w.bit(0)}}
	}
}

// condition starts with a shared read, or has none.
func (w *writer) condition() *expr {
	compare := func(left *expr) *expr { return &expr{op: "=", args: []*expr{left, {op: "constant", n: w.IntN(2)}}} }
	switch w.IntN(5) {
	case 0:
		return compare(&expr{op: "local"})
	case 1:
		return &expr{op: []string{"and", "or"}[w.IntN(2)], args: []*expr{compare(w.scalar()), compare(w.bit(0))}}
	default:
		return compare(w.scalar())
	}
}

func (e *expr) String() string {
	switch e.op {
	case "constant":
		return fmt.Sprint(e.n)
	case "local":
		return "t"
	case "scalar":
		return "xy"[e.n : e.n+1]
	case "element":
		return fmt.Sprintf("a[%s]", e.args[0])
	case "differ":
		return fmt.Sprintf("abs(%s - %s)", e.args[0], e.args[1])
	default:
		return fmt.Sprintf("(%s %s %s)", e.args[0], e.op, e.args[1])
	}
}

// list makes no stores inside a loop that may go on for ever, or a queue would.
func (w *writer) list(n, depth int, endless bool) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = w.statement(depth, endless)
	}
	return "begin " + strings.Join(parts, "; ") + " end"
}

func (w *writer) statement(depth int, endless bool) string {
	switch n := w.IntN(10 + 5*min(depth, 1)); {
	case n < 4 && !endless && w.stores > 0:
		return w.store(w.scalar())
	case n < 5:
		e := w.bit(1)
		w.emit(instruction{op: "load", e: e})
		return fmt.Sprintf("t := %s", e)
	case n < 7:
		w.emit(instruction{op: "place"})
		return "here: " + w.statement(depth, endless)
	case n == 7:
		return w.await(endless)
	case n == 8:
		w.emit(instruction{op: "fence"})
		return "fence"
	case n == 9:
		w.emit(instruction{op: "flip"})
		return "atomic t, x := x, 1 - x end"
	case n < 12:
		return w.conditional(depth-1, endless)
	case n == 12:
		return w.loop(depth - 1)
	case n == 13:
		return w.twice(depth-1, endless)
	default:
		return w.call(depth-1, endless)
	}
}

// opening is what makes the models differ: two writes, or a write and a test of what the other branch writes.
func (w *writer) opening(i int) string {
	own, other, one := &expr{op: "scalar", n: i}, &expr{op: "scalar", n: 1 - i}, &expr{op: "constant", n: 1}
	element := &expr{op: "element", args: []*expr{{op: "constant", n: i}}}
	w.emit(instruction{op: "store", place: own, e: one})
	switch w.IntN(3) {
	case 0:
		return fmt.Sprintf("%s := 1; ", own)
	case 1:
		w.emit(instruction{op: "store", place: element, e: one})
		return fmt.Sprintf("%s := 1; %s := 1; ", own, element)
	default:
		w.emit(instruction{op: "test", e: &expr{op: "=", args: []*expr{other, {op: "constant"}}}, target: len(w.code) + 2})
		w.emit(instruction{op: "store", place: element, e: one})
		return fmt.Sprintf("%s := 1; if %s = 0 then %s := 1; ", own, other, element)
	}
}

func (w *writer) store(place *expr) string {
	w.stores--
	e := w.bit(1)
	w.emit(instruction{op: "store", place: place, e: e})
	return fmt.Sprintf("%s := %s", place, e)
}

// await stands in a list of its own, so that it is the idiom only where that is meant.
func (w *writer) await(endless bool) string {
	cond := w.condition()
	idiom := cond.op == "=" && cond.args[0].op == "scalar" && !endless && w.IntN(2) == 0
	w.emit(instruction{op: "await", e: cond, idiom: idiom})
	if idiom {
		return fmt.Sprintf("begin await %s; %s end", cond, w.store(cond.args[0]))
	}
	return fmt.Sprintf("begin await %s end", cond)
}

func (w *writer) conditional(depth int, endless bool) string {
	cond := w.condition()
	test := w.emit(instruction{op: "test", e: cond})
	then := w.list(1, depth, endless)
	jump := w.emit(instruction{op: "jump"})
	w.code[test].target = len(w.code)
	otherwise := w.list(w.IntN(2), depth, endless)
	w.code[jump].target = len(w.code)
	return fmt.Sprintf("if %s then %s else %s", cond, then, otherwise)
}

// loop has a step in each round, and is a `while` or a `repeat`.
func (w *writer) loop(depth int) string {
	cond, head := w.condition(), len(w.code)
	body := func() string {
		text := w.list(w.IntN(2), depth, true)
		w.emit(instruction{op: "skip"})
		return text + "; skip; " + w.list(w.IntN(2), depth, true)
	}
	if w.IntN(2) == 0 {
		text := fmt.Sprintf("repeat %s until %s", body(), cond)
		w.emit(instruction{op: "test", e: cond, target: head})
		return text
	}
	w.emit(instruction{op: "test", e: cond})
	text := fmt.Sprintf("while %s do begin %s end", cond, body())
	w.emit(instruction{op: "jump", target: head})
	w.code[head].target = len(w.code)
	return text
}

func (w *writer) twice(depth int, endless bool) string {
	first := len(w.code)
	w.stores--
	text := w.list(1+w.IntN(2), depth, endless)
	round := slices.Clone(w.code[first:])
	for _, in := range round {
		in.target += len(round)
		w.emit(in)
	}
	return "for k := 1 to 2 do " + text
}

func (w *writer) call(depth int, endless bool) string {
	body := w.list(1+w.IntN(2), depth, endless)
	name := fmt.Sprint("P", w.procs.Len())
	fmt.Fprintf(w.procs, "procedure %s(var t: 0..2; var y: 0..1); %s;\n", name, body)
	return name + "(t, y)"
}

// randomProgram gives the declarations, the program and its code. A write that is never made makes all four bits shared.
func randomProgram(seed uint64) (declarations, program string, code [][]instruction) {
	random, procs := rand.New(rand.NewPCG(seed, 1)), &strings.Builder{}
	var branches []string
	for i := range 2 {
		w := &writer{Rand: random, procs: procs, stores: 2}
		text := w.opening(i) + w.list(2, 2, false)
		w.emit(instruction{op: "skip"})
		code, branches = append(code, w.code), append(branches, fmt.Sprint("Branch", i))
		fmt.Fprintf(procs, "procedure Branch%d; var t: 0..2 = 0;\nbegin %s; skip; if t = 2 then here: x, y, a := 0, 0, fill(0) end;\n", i, text)
	}
	return "var x, y: 0..1 = 0; a: array[0..1] of 0..1 = fill(0);\n" + procs.String(), "cobegin " + strings.Join(branches, " || ") + " coend", code
}

func (m memory) String() string {
	return fmt.Sprintf("x = %d and y = %d and a[0] = %d and a[1] = %d", m[0], m[1], m[2], m[3])
}

func (s sight) String() string { return fmt.Sprintf("%s and count(here) = %d", s.memory, s.count) }

func sorted[K interface {
	comparable
	fmt.Stringer
}](set map[K]bool) []string {
	return slices.Sorted(slices.Values(ir.Map(slices.Collect(maps.Keys(set)), K.String)))
}

// holds decides a theorem by a search of its states, and has the evaluator confirm a counterexample.
func holds(t *testing.T, file *ir.File, theorem *ir.Theorem) bool {
	t.Helper()
	sys, err := lower.Theorem(t.Context(), file, theorem, lower.Options{Whole: true})
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := explore.Search(t.Context(), sys, explore.Options{Jobs: 1})
	if err != nil || outcome.Kind == explore.Incomplete {
		t.Fatal(outcome.Reason, err)
	}
	if outcome.Kind == explore.Empty {
		return true
	}
	run, err := sys.Run(outcome.Path)
	if err != nil {
		t.Fatal(err)
	}
	if judged := eval.Replay(t.Context(), file, theorem, run); judged.Outcome != eval.Refutes {
		t.Fatalf("%s in\n%s", judged.Reason, file.Source.Text)
	}
	return false
}

func holdsOfSummaries(t *testing.T, file *ir.File, theorem int) bool {
	t.Helper()
	summarised := file.Summarised().File
	sys, err := lower.Theorem(t.Context(), summarised, summarised.Theorems[theorem], lower.Options{})
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := explore.Search(t.Context(), sys, explore.Options{Jobs: 1})
	if err != nil || outcome.Kind == explore.Incomplete {
		t.Fatal(outcome.Reason, err)
	}
	return outcome.Kind == explore.Empty
}

// The summaries decide each of these theorems by themselves, so a false one does not just lose a race.
func TestSummariesOfEndlessQueues(t *testing.T) {
	text, err := os.ReadFile("../../testdata/memory/endless_writers.par")
	if err != nil {
		t.Fatal(err)
	}
	file, verdicts := load(t, string(text)), regexp.MustCompile(`// expect: (\w+)`).FindAllStringSubmatch(string(text), -1)
	for i, theorem := range file.Theorems {
		if holdsOfSummaries(t, file, i) != (verdicts[i][1] == "proved") {
			t.Errorf("%s should be %s", theorem.Name, verdicts[i][1])
		}
	}
}

// The program has no state that the machine lacks. It has the states that are new with each model, and some others.
func TestAgainstAPlainMachine(t *testing.T) {
	news := map[ir.Model]int{}
	for seed := range uint64(*programs) {
		declarations, program, code := randomProgram(seed)
		var known []string
		for _, model := range ir.Models {
			all, final := (&machine{model, code}).sights()
			states, ends := sorted(all), sorted(final)
			goals := []string{fmt.Sprintf("(always (%s)) and finally(%s)", strings.Join(states, " or "), strings.Join(append(ends, "false"), " or "))}
			reached := slices.Concat(states, ir.Map(ends, func(end string) string { return "last and " + end }))
			fresh := slices.DeleteFunc(slices.Clone(reached), func(s string) bool { return slices.Contains(known, s) })
			news[model], known = news[model]+len(fresh), reached
			for _, s := range append(fresh[:min(len(fresh), 3)], reached[len(reached)-1]) {
				goals = append(goals, fmt.Sprintf("always not (%s)", s))
			}
			text := fmt.Sprintf("under %s;\n%s", model, declarations)
			for i, goal := range goals {
				text += fmt.Sprintf("theorem T%d; run %s; show %s;\n", i, program, goal)
			}
			file := load(t, text)
			for i, theorem := range file.Theorems {
				if holds(t, file, theorem) != (i == 0) {
					t.Fatalf("with the seed %d, the machine disagrees about %s in\n%s", seed, theorem.Name, text)
				}
				if i == 1 && model.Buffered() && holdsOfSummaries(t, file, i) {
					t.Fatalf("with the seed %d, the summaries lack the state of %s in\n%s", seed, theorem.Name, text)
				}
			}
		}
	}
	for _, model := range ir.Models {
		if news[model] == 0 {
			t.Errorf("no program tells %s from the model before it", model)
		}
	}
	t.Log(news)
}
