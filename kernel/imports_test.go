// Package kernel has only a test: the direction in which the packages depend on each other.
package kernel

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/parvc/parvc/"

var trusted = []string{"grammar", "frontend", "ir", "lower", "vcgen", "backend", "kernel"}

// A ban says that nothing in some folders depends on anything in some others.
type ban struct{ from, to []string }

var bans = []ban{
	{trusted, []string{"search", "ui", "cmd", "tools"}},
	{[]string{"kernel/eval"}, []string{"lower", "vcgen", "backend", "ir/system", "kernel/explore"}},
	{[]string{"ir"}, []string{"grammar", "frontend", "lower", "vcgen", "backend", "kernel"}},
	{[]string{"lower", "vcgen"}, []string{"grammar", "frontend", "backend", "kernel"}},
	{[]string{"search"}, []string{"ui", "cmd"}},
}

func within(path string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", module+folder+"/") })
}

func TestImportsKeepTheirDirection(t *testing.T) {
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range bans {
		seen := 0
		for line := range strings.Lines(string(listing)) {
			paths := strings.Fields(line)
			if !within(paths[0], b.from) {
				continue
			}
			seen++
			for _, dependency := range paths[1:] {
				if within(dependency, b.to) {
					t.Errorf("%s depends on %s", paths[0], dependency)
				}
			}
		}
		if seen < len(b.from) {
			t.Errorf("some of %v are not listed", b.from)
		}
	}
}
