//go:build unix

package lsp_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/search/portfolio"
)

// hanging is a solver that notes its process and never answers. The function lists those that live.
func hanging(t *testing.T) (portfolio.Options, func() []int) {
	notes := filepath.Join(t.TempDir(), "pids")
	smt := &solver.Command{Name: "hanging", Argv: []string{"/bin/sh", "-c", `echo $$ >>"$0"; exec sleep 600`, notes}}
	return portfolio.Options{Solver: smt, Engines: []portfolio.Engine{portfolio.Houdini, portfolio.Bounded}}, func() []int {
		text, _ := os.ReadFile(notes)
		var pids []int
		for field := range strings.FieldsSeq(string(text)) {
			pid, _ := strconv.Atoi(field)
			pids = append(pids, pid)
		}
		return slices.DeleteFunc(pids, func(pid int) bool { return syscall.Kill(pid, 0) != nil })
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("it never happened that " + what)
		}
	}
}

const needsASolver = "theorem Cubes(a, b, c: int); given a > 0, b > 0; show a * a * a + b * b * b <> c * c * c;"

func TestAnEditStopsTheSolvers(t *testing.T) {
	opts, alive := hanging(t)
	e := open(t, opts, needsASolver)
	e.save()
	eventually(t, "a solver ran", func() bool { return len(alive()) > 0 })
	e.edit(needsASolver + "\n")
	eventually(t, "the solvers ended", func() bool { return len(alive()) == 0 })
	if found := e.await(nil); len(found) > 0 {
		t.Errorf("the cancelled proof left %+v", found)
	}

	e.save()
	eventually(t, "a solver ran again", func() bool { return len(alive()) > 0 })
	e.call("shutdown", nil, nil)
	if pids := alive(); len(pids) > 0 {
		t.Errorf("the solvers %v outlive the shutdown", pids)
	}
}
