package frontend_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/parvc/parvc/frontend"
	"github.com/parvc/parvc/ir/diag"
)

func glob(t testing.TB, patterns ...string) []string {
	t.Helper()
	var paths []string
	for _, pattern := range patterns {
		found, err := filepath.Glob(pattern)
		if err != nil || len(found) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		paths = append(paths, found...)
	}
	return paths
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var marker = regexp.MustCompile(`// (error|warning): (.*)`)

// checkMarks wants one diagnostic for each part of an `// error: A | B` or `// warning: A`, and no other.
func checkMarks(t *testing.T, path, text string, matches func(d *diag.Diagnostic, mark string) bool) {
	t.Helper()
	file, diags := frontend.Load(path, []byte(text), frontend.Options{})
	if (file == nil) != diags.HasErrors() {
		t.Errorf("the file is %v with these diagnostics:\n%v", file, diags)
	}
	byLine := map[int]diag.List{}
	for _, d := range diags {
		byLine[d.Span.Line()] = append(byLine[d.Span.Line()], d)
	}
	for i, line := range strings.Split(text, "\n") {
		var marks []string
		m, found := marker.FindStringSubmatch(line), byLine[i+1]
		if m != nil {
			marks = strings.Split(m[2], " | ")
		}
		if len(found) != len(marks) {
			t.Errorf("line %d wants %q, but has:\n%v", i+1, marks, found)
			continue
		}
		for j, d := range found {
			if d.Severity.String() != m[1] || !matches(d, marks[j]) {
				t.Errorf("line %d wants the %s %q, but has:\n%v", i+1, m[1], marks[j], found)
			}
		}
	}
}

// words is what a diagnostic says, without the quoted source that holds the mark itself.
func words(d *diag.Diagnostic) string {
	text := d.Message + "\n" + d.Mend
	for _, note := range d.Notes {
		text += "\n" + note.Message
	}
	return text
}

func TestMarkedDiagnostics(t *testing.T) {
	for _, path := range glob(t, "testdata/*.par") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			checkMarks(t, path, read(t, path), func(d *diag.Diagnostic, mark string) bool { return strings.Contains(words(d), mark) })
		})
	}
}

func TestCasesAreRefusedOnlyWhereMarked(t *testing.T) {
	for _, path := range glob(t, "../testdata/*/*.par") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			checkMarks(t, path, read(t, path), func(d *diag.Diagnostic, mark string) bool {
				_, mend, suggests := strings.Cut(mark, "suggest ")
				return d.Mend != "" && (!suggests || strings.Contains(d.Mend, mend[strings.LastIndex(mend, " ")+1:]))
			})
		})
	}
}

// In the catalogue each mark is the code of the diagnostic, and every code has an example.
func TestCatalogue(t *testing.T) {
	catalogue, shown := read(t, "../docs/errors.md"), map[diag.Code]bool{}
	for _, block := range regexp.MustCompile("(?s)```pascal\n(.*?)```").FindAllStringSubmatch(catalogue, -1) {
		checkMarks(t, "test.par", block[1], func(d *diag.Diagnostic, mark string) bool {
			shown[d.Code] = true
			return string(d.Code) == mark
		})
	}
	// A page cannot hold a file that is not text, or a command line.
	shown[diag.Encoding], shown[diag.BadDefine] = true, true
	for _, m := range regexp.MustCompile(`Code = "(.*)"`).FindAllStringSubmatch(read(t, "../ir/diag/code.go"), -1) {
		if code := m[1]; !shown[diag.Code(code)] || !strings.Contains(catalogue, "### `"+code+"`") {
			t.Errorf("docs/errors.md lacks a heading or an example for %s", code)
		}
	}
}
