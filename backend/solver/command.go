// Package solver runs an SMT solver as a child process. Terms go in, and answers and models come out.
// A solver that says anything unexpected is stopped, and nothing that it said beside that counts.
package solver

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/kballard/go-shellquote"
)

// A Command says how to start a solver.
type Command struct {
	Name string // for messages
	Argv []string

	trying       sync.Mutex // guards what givesCores has found out
	tried, cores bool
}

// ErrMissing is wrapped by the error for a solver that is not installed.
var ErrMissing = errors.New("SMT solver not found")

// InstallAdvice says how to get a solver.
const InstallAdvice = "install Z3 (`apt install z3`, `brew install z3` or `conda install -c conda-forge z3-solver`) " +
	"or cvc5 (`apt install cvc5`), and put it on PATH"

// Find locates a solver without starting it. The spec is "z3", "cvc5", a command with its
// arguments, or empty for Z3 if it is installed and else cvc5.
func Find(spec string) (*Command, error) {
	if strings.TrimSpace(spec) == "" {
		for _, name := range []string{"z3", "cvc5"} {
			if command, err := Find(name); err == nil {
				return command, nil
			}
		}
		return nil, fmt.Errorf("%w: %s", ErrMissing, InstallAdvice)
	}
	// A whole spec that names a program is one, whatever spaces and backslashes its path has.
	if path, ok := locate(spec); ok {
		return &Command{Name: filepath.Base(spec), Argv: []string{path}}, nil
	}
	words, err := shellquote.Split(spec)
	if err != nil || len(words) == 0 {
		return nil, fmt.Errorf("the solver command %q has an unclosed quote or escape", spec)
	}
	path, ok := locate(words[0])
	if !ok {
		return nil, fmt.Errorf("%w: there is no program %q to run; %s", ErrMissing, words[0], InstallAdvice)
	}
	return &Command{Name: filepath.Base(words[0]), Argv: append([]string{path}, words[1:]...)}, nil
}

func locate(program string) (string, bool) {
	path, err := exec.LookPath(program)
	if self, selfErr := os.Executable(); err != nil && selfErr == nil && filepath.Base(program) == program {
		path, err = exec.LookPath(filepath.Join(filepath.Dir(self), "..", ".tools", "bin", program))
	}
	return path, err == nil
}

func (c *Command) is(program string) bool {
	return strings.HasPrefix(strings.ToLower(filepath.Base(c.Argv[0])), program)
}

// IsZ3 reports whether the program is Z3, judging by its name.
func (c *Command) IsZ3() bool { return c.is("z3") }

func (c *Command) isKnown() bool { return c.IsZ3() || c.is("cvc5") }

// arguments adds what a known solver needs in order to hold a dialogue on its standard input.
func (c *Command) arguments(memory int64) []string {
	var extra []string
	switch {
	case c.IsZ3():
		extra = []string{"-in", "-smt2"}
		if memory > 0 {
			extra = append(extra, fmt.Sprintf("-memory:%d", max(memory>>20, 1)))
		}
	case c.is("cvc5"):
		extra = []string{"--incremental", "--lang=smt2"}
	}
	return append(c.Argv[1:len(c.Argv):len(c.Argv)], extra...)
}
