package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"
)

var (
	codeBlock   = regexp.MustCompile("(?ms)^```(pascal|console)\n(.*?)^```$")
	expectation = regexp.MustCompile(`// expect: (\w+).*\n\s*theorem (\w+)`)
	verdictLine = regexp.MustCompile(`(?m)^(?:proved|refuted|racy|vacuous|unknown) \w+`)
	localLink   = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func manual(t *testing.T) []string {
	t.Helper()
	var pages []string
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/internals/*.md"} {
		found, err := filepath.Glob(absolute(t, pattern))
		if err != nil || len(found) == 0 {
			t.Fatal("found no pages: ", pattern, err)
		}
		pages = append(pages, found...)
	}
	return pages
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		t.Fatal(err)
	}
}

// TestManual verifies each program that has expectations, and runs each console block on the program before it.
func TestManual(t *testing.T) {
	for _, path := range manual(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, program := read(t, path), ""
			fresh := codeBlock.ReplaceAllStringFunc(text, func(block string) string {
				parts := codeBlock.FindStringSubmatch(block)
				if parts[1] == "pascal" {
					program = parts[2]
					checkProgram(t, program)
					return block
				}
				return "```console\n" + checkConsole(t, parts[2], program) + "```"
			})
			if *update && fresh != text {
				write(t, path, fresh)
			}
		})
	}
}

func checkProgram(t *testing.T, program string) {
	t.Helper()
	expected := expectation.FindAllStringSubmatch(program, -1)
	if len(expected) == 0 {
		return
	}
	cmd := exec.Command("parvc", "verify", "-")
	for _, e := range expected {
		cmd.Args = append(cmd.Args, "--theorem", e[2])
	}
	cmd.Stdin = strings.NewReader(program)
	output, _ := cmd.CombinedOutput()
	for _, e := range expected {
		if !slices.Contains(verdictLine.FindAllString(string(output), -1), e[1]+" "+e[2]) {
			t.Errorf("%s should be %s:\n%s", e[2], e[1], output)
		}
	}
}

// checkConsole runs a block that is one `parvc verify` and its output, and gives the block as it would be now.
func checkConsole(t *testing.T, block, program string) string {
	t.Helper()
	line, shown, _ := strings.Cut(block, "\n")
	words, err := shellquote.Split(line)
	if err != nil || !strings.HasPrefix(line, "$ parvc verify ") || strings.Contains(shown, "\n$ ") {
		return block
	}
	cmd := exec.Command(words[1], words[2:]...)
	cmd.Dir = checkout
	if !strings.Contains(words[3], "/") {
		cmd.Dir = t.TempDir()
		write(t, filepath.Join(cmd.Dir, words[3]), program)
	}
	output, _ := cmd.CombinedOutput()
	got := verdictLine.FindAllString(string(output), -1)
	if len(got) == 0 || !*update && !slices.Equal(got, verdictLine.FindAllString(shown, -1)) {
		t.Errorf("%s shows\n%s\nbut gives\n%s", line, shown, output)
	}
	return line + "\n" + strings.TrimSpace(string(output)) + "\n"
}

func TestLinksOfTheManual(t *testing.T) {
	for _, path := range manual(t) {
		prose := regexp.MustCompile("(?s)```.*?```|`[^`\n]*`").ReplaceAllString(read(t, path), "")
		for _, link := range localLink.FindAllStringSubmatch(prose, -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", filepath.Base(path), err)
			} else if link[2] != "" && !slices.Contains(anchors(read(t, target)), link[2]) {
				t.Errorf("%s: %s has no heading for #%s", filepath.Base(path), filepath.Base(target), link[2])
			}
		}
	}
}

// anchors names the headings of a page as GitHub does.
func anchors(page string) []string {
	var names []string
	for _, h := range heading.FindAllStringSubmatch(page, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(h[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}
