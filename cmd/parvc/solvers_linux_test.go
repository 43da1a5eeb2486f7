package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

// counters has a theorem that needs no solver, a true one and a false one that each need one.
const counters = `var x, y: int = 0;
theorem Small; run x := 1; show always x <= 1;
theorem Holds; run while true do choose x, y := x + 1, y + 1 [] x, y := x + y, y + y end; show always x = y;
theorem Fails; run begin x := ?; y := ? end; show always 1009 * x + 9973 * y <> 5000011;
`

// A bench is a folder with the theorems, and a stand-in solver that lists the processes it starts.
type bench struct {
	*testing.T
	dir string
}

// newBench makes a solver from a shell script.
func newBench(t *testing.T, script string) bench {
	b := bench{t, t.TempDir()}
	write(t, filepath.Join(b.dir, "counters.par"), counters)
	write(t, filepath.Join(b.dir, "solver.sh"), "echo $$ >>pids\n"+script+"\n")
	return b
}

// answering is a solver that runs a command for each query.
func answering(command string) string {
	return `while read -r line; do case $line in *check-sat*) ` + command + `;; *"(echo"*) echo end-of-answer;; esac; done`
}

func (b bench) command(args ...string) (*exec.Cmd, *bytes.Buffer) {
	cmd, output := exec.Command("parvc", append([]string{"verify", "counters.par"}, args...)...), &bytes.Buffer{}
	cmd.Dir, cmd.Stdout, cmd.Stderr = b.dir, output, output
	return cmd, output
}

func (b bench) started() []string {
	pids, _ := os.ReadFile(filepath.Join(b.dir, "pids"))
	return strings.Fields(string(pids))
}

func (b bench) eventually(what string, holds func() bool) {
	b.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatal("waited in vain until ", what)
		}
	}
}

func (b bench) expectNoStray() {
	b.Helper()
	for _, pid := range b.started() {
		b.eventually("process "+pid+" is gone", func() bool { return isInState(pid, "Z") })
	}
}

// isInState reports whether a process is gone, or in the state that /proc gives this letter.
func isInState(pid, letter string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err != nil || bytes.Contains(stat, []byte(") "+letter+" "))
}

func (b bench) expect(status int, pattern string, args ...string) {
	b.Helper()
	cmd, output := b.command(args...)
	if got := exitCode(cmd.Run()); got != status || !regexp.MustCompile(pattern).Match(output.Bytes()) {
		b.Errorf("%v: want status %d and %s, got %d and\n%s", args, status, pattern, got, output)
	}
	b.expectNoStray()
}

func TestMisbehavingSolvers(t *testing.T) {
	for name, c := range map[string]struct{ script, cause string }{
		"crash":       {answering("kill -SEGV $$"), "segmentation fault"},
		"exit":        {"echo 'no licence' >&2; exit 7", "exit status 7.*no licence"},
		"error":       {answering(`echo '(error "unknown sort")'; echo unsat`), "reported an error.*unknown sort"},
		"garbage":     {answering("echo 'hello, world'"), "printed .*hello, world"},
		"half":        {answering("printf uns"), "half an answer"},
		"two answers": {answering("echo unsat; echo unsat"), "instead of sat, unsat or unknown"},
		"flood":       {"exec yes unsat", "far more than an answer"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBench(t, c.script)
			for _, theorem := range []string{"Holds", "Fails"} {
				b.expect(4, `(?s)unknown `+theorem+`.*the solver sh .*`+c.cause, "--theorem", theorem, "--solver", "sh solver.sh", "--engine", "houdini,bmc")
			}
			b.expect(0, `^proved Small`, "--theorem", "Small", "--solver", "sh solver.sh")
			b.expect(4, `(?s)^unknown Holds.*the solver sh .*`+c.cause, "--theorem", "Holds", "--recheck", "sh solver.sh", "--engine", "houdini")
		})
	}
}

func TestAWrongModelRefutesNothing(t *testing.T) {
	b := newBench(t, `z3 -in | sed -u 's/^unsat$/sat/; s/ [0-9][0-9]*)/ 7)/g'`)
	for _, theorem := range []string{"Holds", "Fails"} {
		b.expect(4, `(?s)^unknown `+theorem+`.*the solver sh `, "--theorem", theorem, "--solver", "sh solver.sh", "--engine", "bmc")
	}
}

func TestAWrongUnsatProvesNothing(t *testing.T) {
	b := newBench(t, answering("echo unsat"))
	b.expect(4, `(?s)^unknown Fails.*plainly sat`, "--theorem", "Fails", "--solver", "sh solver.sh", "--engine", "houdini")

	// Under a trusted name, it takes a second solver to find out.
	write(t, filepath.Join(b.dir, "z3"), "#!/bin/sh\nexec sh solver.sh\n")
	b.expect(3, `(?s)^unknown Fails.*cvc5 does not confirm`, "--theorem", "Fails", "--solver", "./z3", "--recheck", "cvc5", "--engine", "houdini")
}

func TestAMissingSolver(t *testing.T) {
	b := newBench(t, "")
	b.expect(0, `(?s)no program "nowhere".*install Z3.*proved Small`, "--theorem", "Small", "--solver", "nowhere")
	b.expect(4, `(?s)unknown Holds.*The solver nowhere could not be started`, "--theorem", "Holds", "--solver", "nowhere", "--timeout", "1s")
}

// stubborn ignores signals and the end of its input, and has a child that does so too.
const stubborn = `trap '' INT TERM HUP PIPE; sleep 1000 & echo $! >>pids; wait`

func TestAHangingSolverIsStoppedAtTheTimeLimit(t *testing.T) {
	b := newBench(t, stubborn)
	b.expect(3, `^unknown Holds.*\n.*time limit of 1s`, "--theorem", "Holds", "--solver", "sh solver.sh", "--timeout", "1s")
}

func TestAGreedySolverIsStoppedAtTheMemoryLimit(t *testing.T) {
	b := newBench(t, `yes | tr -d '\n' | tail -n 1 & echo $! >>pids; wait`)
	b.expect(3, `^unknown Fails.*\n.*memory limit of 200 MB`, "--theorem", "Fails", "--solver", "sh solver.sh", "--engine", "bmc", "--memory", "200MB")
}

func TestSignalsLeaveNoSolver(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(fmt.Sprint(signal), func(t *testing.T) {
			b := newBench(t, stubborn)
			// On one core, all but one of the searches are paused at any moment.
			cmd, output := b.command("--theorem", "Small,Holds", "--solver", "sh solver.sh", "--jobs", "1")
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			b.eventually("two solvers have started", func() bool { return len(b.started()) >= 4 })
			if err := cmd.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			status := exitCode(cmd.Wait())
			b.expectNoStray()
			soFar := regexp.MustCompile(`(?s)^proved Small.*unknown Holds.*interrupted.*1 proved, 1 unknown`)
			if signal != syscall.SIGKILL && (status != 3 || !soFar.Match(output.Bytes())) {
				t.Errorf("status %d, after\n%s", status, output)
			}
		})
	}
}

func TestSuspendingStopsTheSolversAndTheClock(t *testing.T) {
	t.Parallel()
	const limit = 3 * time.Second
	b := newBench(t, `while [ ! -e go-on ]; do sleep 0.05; done; exec z3 -in`)
	cmd, output := b.command("--theorem", "Fails", "--solver", "sh solver.sh", "--engine", "bmc", "--timeout", limit.String())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer cmd.Process.Kill() //nolint:errcheck // it has ended, unless the test failed
	b.eventually("the solver has started", func() bool { return len(b.started()) > 0 })
	if err := cmd.Process.Signal(syscall.SIGTSTP); err != nil {
		t.Fatal(err)
	}
	for _, pid := range append(b.started(), fmt.Sprint(cmd.Process.Pid)) {
		// A shell that was just starting a child waits for it in state D.
		b.eventually("process "+pid+" is stopped", func() bool { return isInState(pid, "T") || isInState(pid, "D") })
	}
	time.Sleep(limit)
	write(t, filepath.Join(b.dir, "go-on"), "")
	if err := cmd.Process.Signal(syscall.SIGCONT); err != nil {
		t.Fatal(err)
	}
	if status := exitCode(cmd.Wait()); status != 1 {
		t.Errorf("status %d, after\n%s", status, output)
	}
	b.expectNoStray()
}

func TestASolverWithoutCores(t *testing.T) {
	b := newBench(t, `sed -u 's/(get-unsat-assumptions)/(echo "unsupported")/' | z3 -in`)
	b.expect(0, `\Aproved Holds.*\n.*\n\z`, "--theorem", "Holds", "--solver", "sh solver.sh", "--engine", "houdini")
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	b := newBench(t, stubborn)
	cmd, output := b.command("--solver", "sh solver.sh")
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer writer.Close()
	cmd.Stdout = writer
	if status := exitCode(cmd.Run()); status != 141 || output.Len() > 0 {
		t.Errorf("status %d, after\n%s", status, output)
	}
	b.expectNoStray()
}
