package solver_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parvc/parvc/backend/solver"
	"github.com/parvc/parvc/backend/solvertest"
	"github.com/parvc/parvc/ir"
)

// standIn is a solver that runs one shell command for each check-sat, and another for each get-value.
func standIn(t *testing.T, onCheck, onValues string) *solver.Command {
	t.Helper()
	path := filepath.Join(t.TempDir(), "stand in")
	script := fmt.Sprintf(`while read -r line; do case "$line" in
  "(check-sat"*) %s ;;
  "(get-value"*) %s ;;
  "(echo"*) echo end-of-answer ;;
esac; done`, onCheck, onValues)
	if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	return &solver.Command{Name: "stand-in", Argv: []string{"/bin/sh", path}}
}

func expectFault(t *testing.T, err error, cause string) {
	t.Helper()
	var fault *solver.Fault
	if !errors.As(err, &fault) || !strings.Contains(err.Error(), "stand-in") || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a fault that names the solver and says %q", err, cause)
	}
}

func TestBadAnswers(t *testing.T) {
	for name, c := range map[string]struct{ script, cause string }{
		"crash":             {"kill -s SEGV $$", "segmentation fault"},
		"exit":              {"echo no licence >&2; exit 3", `exit status 3: "no licence"`},
		"unsat, then crash": {"echo unsat; exit 1", "ended without an answer"},
		"orphan":            {"sleep 60 & exit 1", "ended without an answer"},
		"closed output":     {"exec >&-; sleep 60", "closed its output"},
		"error, then unsat": {`echo '(error "line 3: unknown constant")'; echo unsat`, "unknown constant"},
		"unsat, then error": {`echo unsat; echo '(error "oops")'`, "oops"},
		"garbage":           {`printf '\001\377 unsat\n'`, "instead of sat"},
		"half an answer":    {"printf uns", "half an answer"},
		"two answers":       {"echo unsat; echo sat", "instead of sat"},
		"no answer":         {":", "instead of sat"},
		"flood of answers":  {"yes unsat", "far more than an answer"},
		"flood of blanks":   {"yes ''", "far more than an answer"},
		"one endless line":  {"cat /dev/zero", "far more than an answer"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			command := standIn(t, c.script, ":")
			s := start(t, command, solver.Options{})
			for range 2 {
				answer, err := s.Check(0)
				expectFault(t, err, c.cause)
				if answer != solver.Unknown {
					t.Errorf("got %v", answer)
				}
			}
			answers, err := start(t, command, solver.Options{}).CheckEach(0, []*ir.Term{ir.True, ir.True})
			expectFault(t, err, c.cause)
			if answers != nil {
				t.Errorf("got %v", answers)
			}
		})
	}
}

func TestBadModels(t *testing.T) {
	n := ir.NewVar("n", ir.Nat, ir.Static).Term()
	for name, c := range map[string]struct{ script, cause string }{
		"half":             {"echo '((v_n 1)'", "stops half-way"},
		"too few":          {"echo '()'", "one value for each term"},
		"wrong sort":       {"echo '((v_n true))'", "wrong model"},
		"fraction":         {"echo '((v_n (/ 1 2)))'", "wrong model"},
		"outside its type": {"echo '((v_n (- 1)))'", "wrong model"},
		"deep":             {"head -c 200000 /dev/zero | tr '\\0' '('; echo", "nested too deeply"},
		"flood":            {"cat /dev/zero", "far more than an answer"},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, standIn(t, "echo sat", c.script), solver.Options{})
			expect(t, s, solver.Sat, ir.Lt(n, ir.Number(9)))
			_, err := s.Values([]*ir.Term{n})
			expectFault(t, err, c.cause)
		})
	}
}

func TestASolverThatCannotBeStarted(t *testing.T) {
	_, err := solver.Start(t.Context(), &solver.Command{Name: "stand-in", Argv: []string{t.TempDir()}}, solver.Options{})
	expectFault(t, err, "could not be started")
}

func TestHangingGivesUnknown(t *testing.T) {
	for name, command := range map[string]*solver.Command{
		"hangs":           standIn(t, "sleep 60", ":"),
		"ignores signals": standIn(t, "trap '' INT TERM HUP; sleep 60; echo unsat", ":"),
		"floods stderr":   standIn(t, "yes >&2", ":"),
		"never reads":     {Name: "stand-in", Argv: []string{"sleep", "60"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, command, solver.Options{})
			s.Assert(pigeons(80))
			if answer, err := s.Check(20 * time.Millisecond); answer != solver.Unknown || err != nil || s.Reason() != solver.ReasonTime {
				t.Errorf("got %v, %v, %q", answer, err, s.Reason())
			}
		})
	}
}

func TestMemoryLimit(t *testing.T) {
	for name, command := range map[string]*solver.Command{
		"a grandchild grows": standIn(t, "head -c 300000000 /dev/zero | tail -c 200000000 | sleep 60", ":"),
		"z3":                 solvertest.Find(t, "z3"),
		"cvc5":               solvertest.Find(t, "cvc5"),
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, command, solver.Options{Memory: 20 << 20})
			if answer, err := s.Check(limit, pigeons(150)); answer != solver.Unknown || err != nil || s.Reason() != solver.ReasonMemory {
				t.Errorf("got %v, %v, %q", answer, err, s.Reason())
			}
		})
	}
}

// wrapper is a solver that hangs in a child of its own. The function waits for that, and gives both process ids.
func wrapper(t *testing.T) (*solver.Command, func() []string) {
	path := filepath.Join(t.TempDir(), "pids")
	return standIn(t, fmt.Sprintf("sleep 60 & echo $$ $! > '%s'; wait", path), ":"), func() (pids []string) {
		eventually(t, "the stand-in starts", func() bool {
			text, _ := os.ReadFile(path)
			pids = strings.Fields(string(text))
			return len(pids) == 2
		})
		return pids
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(limit); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never happens that %s", what)
		}
	}
}

func expectGone(t *testing.T, pids []string) {
	t.Helper()
	for _, pid := range pids {
		eventually(t, "process "+pid+" ends", func() bool {
			stat, err := os.ReadFile("/proc/" + pid + "/stat")
			return err != nil || strings.Contains(string(stat), ") Z ")
		})
	}
}

func TestNothingIsLeftAfterCancelOrClose(t *testing.T) {
	command, running := wrapper(t)
	ctx, cancel := context.WithCancel(t.Context())
	s, err := solver.Start(ctx, command, solver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	result := make(chan error)
	go func() {
		_, err := s.Check(0)
		result <- err
	}()
	pids := running()
	cancel()
	if !errors.Is(<-result, context.Canceled) {
		t.Error("the error is not the context's")
	}
	expectGone(t, pids)

	path := filepath.Join(t.TempDir(), "pids")
	s = start(t, standIn(t, fmt.Sprintf("sleep 60 & echo $$ $! > '%s'; echo sat", path), ":"), solver.Options{})
	expect(t, s, solver.Sat)
	s.Close()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	expectGone(t, strings.Fields(string(text)))
}

func TestNothingIsLeftAfterTheParentIsKilled(t *testing.T) {
	const scriptVariable = "PARVC_TEST_STAND_IN"
	if script := os.Getenv(scriptVariable); script != "" {
		expect(t, start(t, &solver.Command{Argv: []string{"/bin/sh", script}}, solver.Options{}), solver.Sat)
		return
	}
	command, running := wrapper(t)
	parent := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	parent.Env = append(os.Environ(), scriptVariable+"="+command.Argv[1])
	if err := parent.Start(); err != nil {
		t.Fatal(err)
	}
	pids := running()
	if err := parent.Process.Kill(); err != nil || parent.Wait() == nil {
		t.Fatalf("the parent was not killed: %v", err)
	}
	expectGone(t, pids)
}
