package format_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/frontend/format"
	"github.com/parvc/parvc/frontend/syntax"
	"github.com/parvc/parvc/ir"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func samples(t testing.TB, patterns ...string) map[string]string {
	texts := map[string]string{}
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatalf("nothing matches %s", pattern)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			texts[path] = string(data)
		}
	}
	return texts
}

var everything = []string{"testdata/*.par", "../../testdata/*/*.par", "../testdata/*.par"}

// varied has every kind of statement and declaration.
var varied = []string{"testdata/*.par", "../../testdata/corners/*.par", "../../testdata/control/*.par", "../../testdata/data/*.par", "../testdata/*.par"}

func formatted(text string) string {
	out, _ := format.Source("test.par", []byte(text))
	return string(out)
}

// tokens has the comments too, apart from the space at the ends of their lines.
func tokens(text string) []string {
	file, _ := syntax.Parse("test.par", []byte(text))
	return ir.Map(file.Tokens, func(t syntax.Token) string {
		if t.Class == syntax.Keyword {
			return strings.ToLower(t.Span.Text())
		}
		return strings.Join(strings.Fields(t.Span.Text()), " ")
	})
}

// meaning spells the ir of a file, or else its errors, without positions.
func meaning(text string) string {
	file, diags := frontend.Load("test.par", []byte(text), frontend.Options{})
	var b strings.Builder
	for _, d := range diags {
		fmt.Fprintln(&b, d.Code)
	}
	if file == nil {
		return b.String()
	}
	clauses := slices.Clone(file.Axioms)
	for _, g := range file.Globals {
		fmt.Fprintln(&b, g.Var.Name, g.Var.Type, g.Value)
	}
	for _, f := range file.Funcs {
		fmt.Fprintln(&b, f.Name, f.Result, f.Body, f.Decreases)
	}
	for _, p := range file.Procs {
		clauses = append(clauses, p.Ensures...)
		if p.Body != nil {
			fmt.Fprintln(&b, p.Name, ir.Program(p.Body))
		}
	}
	for _, t := range file.Theorems {
		clauses = slices.Concat(clauses, t.Givens, []ir.Clause{t.Goal}, t.Invariants, t.Decreases)
	}
	for _, c := range clauses {
		fmt.Fprintln(&b, c.Term)
	}
	return b.String()
}

// FuzzSource has every sample as a seed, and some also flush left and with each token on its own line.
func FuzzSource(f *testing.F) {
	for _, text := range samples(f, everything...) {
		f.Add(text)
	}
	for _, text := range samples(f, varied...) {
		f.Add(flushLeft(text))
		f.Add(strings.Join(tokens(text), "\n"))
	}
	f.Fuzz(checkFormatting)
}

func checkFormatting(t *testing.T, text string) {
	out, diags := format.Source("test.par", []byte(text))
	if (out == nil) != diags.HasErrors() {
		t.Fatalf("the result is %q with these diagnostics: %v", out, diags)
	}
	if out == nil {
		return
	}
	once := string(out)
	if !slices.Equal(tokens(once), tokens(text)) {
		t.Errorf("the tokens or comments have changed:\n%s", once)
	}
	if twice := formatted(once); twice != once {
		t.Errorf("once:\n%s\ntwice:\n%s", once, twice)
	}
	if before, after := meaning(text), meaning(once); before != after {
		t.Errorf("the ir was:\n%s\nand is:\n%s", before, after)
	}
}

func flushLeft(text string) string {
	return strings.Join(ir.Map(strings.Split(text, "\n"), strings.TrimSpace), "\n")
}

func TestTheLayoutOfTheStudiesIsRestored(t *testing.T) {
	for path, text := range samples(t, "../../testdata/studies/*.par", "../../testdata/corners/*.par", "../../testdata/scale/*.par") {
		saved := "\ufeff" + strings.ReplaceAll(flushLeft(text), "\n", "\r\n")
		if got := formatted(strings.ReplaceAll(saved, ":= ", ":=")); got != text {
			t.Errorf("%s:\n%s", path, got)
		}
	}
}

func TestGolden(t *testing.T) {
	goldens := samples(t, "testdata/*.golden")
	for path, text := range samples(t, "testdata/*.par") {
		golden, got := strings.TrimSuffix(path, ".par")+".golden", formatted(text)
		if *update {
			if err := os.WriteFile(golden, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if got != goldens[golden] {
			t.Errorf("%s:\n%s", path, got)
		}
		delete(goldens, golden)
	}
	for golden := range goldens {
		t.Errorf("%s has no input", golden)
	}
}

func TestOnlySyntaxErrorsStopIt(t *testing.T) {
	if out, diags := format.Source("test.par", []byte("axiom a&&b;")); out != nil || !diags.HasErrors() {
		t.Errorf("got %q", out)
	}
	if got := formatted("axiom  undeclared;"); got != "axiom undeclared;\n" {
		t.Errorf("got %q", got)
	}
}

// Whatever space and comments lie between the tokens, all of them survive and one pass is enough.
func TestScatteredLayouts(t *testing.T) {
	gaps := []string{" ", " ", " ", " ", "\t", "\n", "\r\n\r\n\n", "\r", " // c\n", "\n// c \r\n", " (* c *) ", "\n(* c\n *) "}
	for _, text := range samples(t, varied...) {
		for _, seed := range []uint64{0, 2, 5} {
			random := rand.New(rand.NewPCG(seed, 0))
			var b strings.Builder
			for _, token := range tokens(text) {
				switch {
				case strings.HasPrefix(token, "//"):
				case random.Uint64N(1<<seed) == 0:
					b.WriteString(token + gaps[random.IntN(len(gaps))])
				default:
					b.WriteString(token + " ")
				}
			}
			checkFormatting(t, b.String())
		}
	}
}
