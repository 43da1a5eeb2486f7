package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parvc/parvc/frontend"
)

func TestPanIsReadAndNotTrusted(t *testing.T) {
	for output, complete := range map[string]bool{
		"depth reached 25, errors: 0\n":                                    true,
		"depth reached 25, errors: 1\n":                                    false,
		"error: max search depth too small\ndepth reached 99, errors: 0\n": false,
		"Warning: Search not completed\ndepth reached 99, errors: 0\n":     false,
		"": false,
	} {
		if err := readPan(output); (err == nil) != complete {
			t.Errorf("%q: %v", output, err)
		}
	}
}

func TestSearchCutShortIsNoFigure(t *testing.T) {
	t.Chdir("../..")
	b := bench{timeout: 20 * time.Second, scratch: t.TempDir()}
	if _, _, err := (spin{"semaphore.pml", "-DN=2", "-DSAFETY -O0", "-m3"}).run(b); err == nil || !strings.Contains(err.Error(), "short") {
		t.Errorf("got %v", err)
	}
}

func TestMedian(t *testing.T) {
	if got := median([]cost{{9, 1}, {1, 4}, {2, 2}, {4, 100}}); got != (cost{3, 3}) {
		t.Errorf("got %v", got)
	}
}

func TestGrownProgramsLoad(t *testing.T) {
	for _, f := range families {
		if _, mistakes := frontend.Load(f.name, []byte(f.source(f.small)), frontend.Options{}); len(mistakes) > 0 {
			t.Error(mistakes)
		}
	}
}

func TestScore(t *testing.T) {
	var s score
	s.add("both", "proved", "proved", "proved")
	s.add("theirs", "refuted", "unknown", "refuted")
	s.add("wrong", "refuted", "proved", noClauses)
	if s.solved != 1 || s.safety != 2 || s.theirs != 2 || !slices.Equal(s.onlyTheirs, []string{"theirs"}) || !slices.Equal(s.wrong, []string{"wrong"}) {
		t.Errorf("got %+v", s)
	}
}

func TestModelsLoadAndHaveTwins(t *testing.T) {
	t.Chdir("../..")
	for _, m := range slices.Concat(models, unseenModels) {
		text, err := os.ReadFile(m.file())
		if _, twinErr := os.Stat(filepath.Join(peersFolder, m.name+".pml")); err != nil || twinErr != nil {
			t.Fatal(err, twinErr)
		}
		if file, mistakes := frontend.Load(m.name, text, frontend.Options{}); len(mistakes) > 0 || file.Theorems[0].Name != m.theorem {
			t.Error(m.name, mistakes)
		}
	}
}
