// Package examples checks every `// expect:` line of the examples and of the cases in testdata.
package examples

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir"
	"github.com/parvc/parvc/search/portfolio"
	"github.com/parvc/parvc/ui/report"
)

var folders = flag.String("folders", "", "check only these folders of testdata, which commas separate")

// slow are the folders of testdata that are checked only when they are named.
var slow = []string{"field", "more", "hard", "anysize", "families"}

var expectation = regexp.MustCompile(`//\s*expect:\s*(proved with hints|not proved|proved|refuted|racy|vacuous)\b.*\n\s*theorem\s+(\w+)`)

const (
	patience = 3 * time.Minute         // for a theorem that must be decided, or must not be proved
	glance   = 1500 * time.Millisecond // for a true one that may stay unknown
)

// allowed lists the verdicts that meet an expectation.
func allowed(expected string) []string {
	switch expected {
	case "proved with hints":
		return []string{"proved", "unknown"}
	case "not proved":
		return []string{"refuted", "unknown"}
	default:
		return []string{expected}
	}
}

func TestExpectations(t *testing.T) {
	own, _ := filepath.Glob("*.par")
	cases, _ := filepath.Glob("../testdata/*/*.par")
	paths := slices.DeleteFunc(slices.Concat(own, cases), func(path string) bool { return !isChosen(filepath.Base(filepath.Dir(path))) })
	if len(own) == 0 || len(cases) == 0 || len(paths) == 0 {
		t.Fatal("found no programs")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if text := string(data); expectation.MatchString(text) && !strings.Contains(text, "// error:") {
			t.Run(strings.TrimPrefix(path, "../testdata/"), func(t *testing.T) {
				t.Parallel()
				checkFile(t, load(t, path, data), text)
			})
		}
	}
}

func isChosen(folder string) bool {
	if *folders == "" {
		return !slices.Contains(slow, folder)
	}
	return slices.Contains(strings.Split(*folders, ","), folder)
}

// load fuses the tests of the cases in testdata, but for those that are about the models.
func load(t *testing.T, path string, data []byte) *ir.File {
	options := frontend.Options{Under: ir.Fused}
	if folder := filepath.Dir(path); folder == "." || filepath.Base(folder) == "steps" {
		options.Under = ir.Unstated
	}
	file, mistakes := frontend.Load(path, data, options)
	if file == nil {
		t.Fatal(mistakes.Err())
	}
	return file
}

func checkFile(t *testing.T, file *ir.File, text string) {
	expected := map[string]string{}
	for _, found := range expectation.FindAllStringSubmatch(text, -1) {
		expected[found[2]] = found[1]
	}
	for _, timeout := range []time.Duration{patience, glance} {
		var chosen []*ir.Theorem
		for _, theorem := range file.OwnTheorems() {
			if e := expected[theorem.Name]; e != "" && (e == "proved with hints") == (timeout == glance) {
				chosen = append(chosen, theorem)
			}
		}
		options := portfolio.Options{Timeout: timeout, Jobs: 1, Memory: 4 << 30, Solver: solvertest.Find(t, "z3")}
		err := portfolio.Verify(t.Context(), file, chosen, options, func(r *portfolio.Result) {
			verdicts := allowed(expected[r.Theorem.Name])
			if timeout == patience && r.Elapsed >= patience {
				t.Errorf("%s ran out of time, which shows nothing", r.Theorem.Name)
			}
			if !slices.Contains(verdicts, r.Verdict().String()) || r.Fault != nil {
				var told strings.Builder
				_ = report.Text(&told, r, report.Style{}) // a Builder takes every write
				t.Errorf("want %s, got %s", strings.Join(verdicts, " or "), told.String())
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
