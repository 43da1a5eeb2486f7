package lower_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/ir/system"
	"github.com/parvc/parvc/kernel/eval"
	"github.com/parvc/parvc/kernel/explore"
	"github.com/parvc/parvc/lower"
	"github.com/parvc/parvc/lower/pass"
	"github.com/parvc/parvc/search/modal"
)

func load(t *testing.T, text string) *ir.File {
	t.Helper()
	file, problems := frontend.Load("test.par", []byte(text), frontend.Options{})
	if file == nil {
		t.Fatal(problems)
	}
	return file
}

func read(t *testing.T, name string) *ir.File {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return load(t, string(text))
}

// note is what follows `// key:` in the comment just above a theorem.
func note(theorem *ir.Theorem, key string) string {
	source := theorem.Span.File
	for line := theorem.Span.Line() - 1; strings.HasPrefix(source.Line(line), "//"); line-- {
		if value, ok := strings.CutPrefix(source.Line(line), "// "+key+":"); ok {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// decide searches the system, and checks the answer against the theorem's `expect`.
func decide(t *testing.T, file *ir.File, theorem *ir.Theorem, options lower.Options) *system.System {
	t.Helper()
	sys, err := lower.Theorem(t.Context(), file, theorem, options)
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := explore.Search(t.Context(), sys, explore.Options{Jobs: 1, NoReduction: true})
	if err != nil {
		t.Fatal(err)
	}
	want := note(theorem, "expect")
	if kind := map[string]explore.Kind{"proved": explore.Empty, "refuted": explore.Found}[want]; outcome.Kind != kind {
		t.Fatalf("the search is %v, but the theorem is to be %s", outcome.Kind, want)
	}
	if outcome.Kind == explore.Found && options.Whole && sys.Inexact == "" {
		run, err := sys.Run(outcome.Path)
		if err != nil {
			t.Fatal(err)
		}
		if j := eval.Replay(t.Context(), file, theorem, run); j.Outcome != eval.Refutes {
			t.Errorf("the counterexample is %v: %s", j.Outcome, j.Reason)
		}
	}
	return sys
}

func TestEachRuleProvesAndRefutes(t *testing.T) {
	file := read(t, "rules.par")
	seen := map[string]bool{}
	for _, theorem := range file.Theorems {
		rule := note(theorem, "rule")
		want := note(theorem, "expect")
		seen[rule+" "+want] = true
		t.Run(theorem.Name, func(t *testing.T) {
			decide(t, file, theorem, lower.Options{Whole: true})
			if want == "refuted" {
				decide(t, file, theorem, lower.Options{})
			}
			if !usesRule(t, file, theorem, system.Rule(rule)) {
				t.Errorf("no case is made by rule %s", rule)
			}
		})
	}
	for _, rule := range lower.Rules {
		if !seen[string(rule)+" proved"] || !seen[string(rule)+" refuted"] {
			t.Errorf("rule %s needs a true theorem and a false one", rule)
		}
	}
}

func usesRule(t *testing.T, file *ir.File, theorem *ir.Theorem, rule system.Rule) bool {
	components, err := lower.Steps(t.Context(), file, theorem)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range components {
		for _, r := range c.Remainders {
			if slices.ContainsFunc(r.Cases, func(c lower.Case) bool { return slices.Contains(c.Rules, rule) }) {
				return true
			}
		}
	}
	return false
}

func TestACaseNamesEveryRuleThatMadeIt(t *testing.T) {
	const declarations = `var x, y: int; b: bool;
		procedure Local; var t: int = x; begin y := t; x := t end;
		procedure Named; var t: int = 1; begin y := t end;
		procedure Bare(var v: int); begin v := 1 end;`
	for program, want := range map[string]string{
		"Local":                               "start var; var chp asg; var asg",
		"Named":                               "var asg",
		"Bare(x)":                             "var asg",
		"begin for i := 1 to 2 do x := i end": "for chp asg; for asg",
		"begin atomic if b then x := 1; await x > 0 end end":              "atm chp ite asg awt; atm",
		"begin if b then await true; skip end":                            "start ite awt chp; skp",
		"begin skip; if b then assert x > 0; choose skip [] skip end end": "chp skp; chp ite ast chs skp; chp ite ast chs skp",
	} {
		file := load(t, declarations+"theorem T; given "+program+";")
		components, err := lower.Steps(t.Context(), file, file.Theorems[0])
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		if rules := components[0].Starts[0].Rules; len(rules) > 0 {
			got = append(got, "start "+strings.Trim(fmt.Sprint(rules), "[]"))
		}
		for _, r := range components[0].Remainders {
			for _, c := range r.Cases {
				got = append(got, strings.Trim(fmt.Sprint(c.Rules), "[]"))
			}
		}
		if all := strings.Join(got, "; "); all != want {
			t.Errorf("%s is made by %q, not %q", program, all, want)
		}
	}
}

func TestEveryPassIsInTheManualAndChangesSomeSystem(t *testing.T) {
	page, err := os.ReadFile("../docs/internals/operators.md")
	if err != nil {
		t.Fatal(err)
	}
	file := load(t, `var x, unread: 0..3 = 0;
		procedure P(n: int); var t: 0..3 = x; begin for i := 1 to 2 do x := t; await x < n; unread := 1 end;
		theorem T; run begin `+strings.Repeat("if x = 1 then skip; ", 20)+`atomic var u = x in x := u end; cobegin P(2) || P(3) coend end;
		show always x < 3;
		theorem U; run cobegin each i: 1..1 do begin end coend; show always x < 3;
		theorem V(n: nat); run begin var s: set of 1..n = [] in cobegin each i: 1..n do s := s + [i] coend; assert card(s) = n end;
		theorem W; run begin x := 1; x := x + 1; await x = 2; skip end;
		var fixed: int = 1;
		theorem X; run x := fixed; show always x <= fixed;`)
	size := func(without ...pass.Name) string {
		var sizes []int
		for _, theorem := range file.Theorems {
			sys, err := lower.Theorem(t.Context(), file, theorem, lower.Options{Without: without})
			if err != nil {
				t.Fatal(err)
			}
			sizes = append(sizes, len(sys.Slots), len(system.Slice(sys).Slots), len(sys.Marks))
			condensed := system.Condense(sys)
			sizes = append(sizes, len(condensed.Slots))
			sizes = append(sizes, ir.Map(condensed.Transitions, func(step *system.Transition) int { return len(step.Updates) })...)
			sizes = append(sizes, ir.Map(sys.Slots, func(slot *ir.Var) int { return int(slot.Type.Kind) })...)
			for _, step := range sys.Transitions {
				sizes = append(sizes, len(step.Updates), len(step.Inputs))
			}
		}
		return fmt.Sprint(sizes)
	}
	for _, name := range pass.Names() {
		if !strings.Contains(string(page), "\n| `"+string(name)+"` |") {
			t.Errorf("docs/internals/operators.md has no row for %s", name)
		}
		if size(name) == size() {
			t.Errorf("the switch of %s does nothing", name)
		}
	}
}

func TestEveryRuleIsInTheManual(t *testing.T) {
	page, err := os.ReadFile("../docs/internals/operators.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range lower.Rules {
		if !regexp.MustCompile(`(?m)^\|.*\| ` + "`" + string(rule) + "`" + ` \|`).Match(page) {
			t.Errorf("docs/internals/operators.md has no row for rule %s", rule)
		}
	}
}

func TestLemmas(t *testing.T) {
	file := read(t, "lemmas.par")
	for _, theorem := range file.Theorems {
		t.Run(theorem.Name, func(t *testing.T) {
			decide(t, file, theorem, lower.Options{Whole: true})
			sys := decide(t, file, theorem, lower.Options{Lemmas: theorem.Using})
			want := note(theorem, "uses")
			if got := strings.Join(ir.Map(sys.Lemmas, func(l *ir.Theorem) string { return l.Name }), ", "); got != want {
				t.Errorf("the system rests on %q, not %q", got, want)
			}
		})
	}
}

func TestModalFormulas(t *testing.T) {
	file := read(t, "modal.par")
	for _, theorem := range file.Theorems {
		t.Run(theorem.Name, func(t *testing.T) {
			if sys := decide(t, file, theorem, lower.Options{Whole: true, Modal: modal.Decide}); sys.Inexact != "" {
				t.Errorf("the system is inexact: %s", sys.Inexact)
			}
		})
	}
}

func TestOverlappingInstancesWithDataAreInexact(t *testing.T) {
	file := load(t, `var x, y: 0..20;
		theorem T; given inf, always (exists v: 0..20 :: x = v and next(next(y = v))); show x'' = x;`)
	sys, err := lower.Theorem(t.Context(), file, file.Theorems[0], lower.Options{Whole: true})
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := explore.Search(t.Context(), sys, explore.Options{Jobs: 1})
	if err != nil || outcome.Kind != explore.Found || sys.Inexact == "" {
		t.Errorf("got %v, %v and %q", outcome.Kind, err, sys.Inexact)
	}
}

func TestBranchesAreNotMultipliedOut(t *testing.T) {
	file := load(t, `var s: nat = 1;
		theorem T; run cobegin each i: 1..40 do while true do begin await s > 0; s := s - 1; s := s + 1 end coend;
		show always s <= 1;`)
	sys, err := lower.Theorem(t.Context(), file, file.Theorems[0], lower.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if n := len(sys.Transitions); n != 2*40+2 {
		t.Errorf("%d transitions, not two for each branch, one for deadlock and one for the goal", n)
	}
}

func TestClaims(t *testing.T) {
	for text, want := range map[string][]lower.ClaimKind{
		"function f(n: nat): nat = if n = 0 then 1 else n * f(n - 1) decreases n;": nil,
		"function f(n: int): int = f(n - 1) decreases n;":                          {lower.Terminates},
		"function f(n: int): int = f(n) + 1 decreases n; axiom f(0) = 0;":          {lower.Terminates},
		"function f(n: nat): nat = n - 1;":                                         {lower.Result},
		"const N: nat; var r: 0..N = 3;":                                           {lower.Fits},
	} {
		file := load(t, text+" theorem T; show true;")
		claims, err := lower.Claims(t.Context(), file, file.Theorems[0])
		if got := ir.Map(claims, func(c lower.Claim) lower.ClaimKind { return c.Kind }); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%s claims %v (%v), not %v", text, got, err, want)
		}
		for _, c := range claims {
			if outcome, err := explore.Search(t.Context(), c.System, explore.Options{Jobs: 1}); err != nil || outcome.Kind != explore.Found {
				t.Errorf("%s: the false claim that %s is not refuted (%v)", text, c.About, err)
			}
		}
	}
}

func TestCancellationStopsTheLowering(t *testing.T) {
	file := load(t, "var x: int; theorem T; run cobegin each i: 1..200 do x := i coend; show always x >= 0;")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := lower.Theorem(ctx, file, file.Theorems[0], lower.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
