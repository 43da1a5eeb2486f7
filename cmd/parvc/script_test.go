package main

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
)

var update = flag.Bool("update", false, "rewrite the expected output of the scripts and the manual")

const checkout = "../.."

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"parvc": main,
		"panicking-parvc": func() {
			root := newRoot()
			root.Run = func(*cobra.Command, []string) { panic("a broken promise") }
			os.Exit(int(execute(root)))
		},
	})
}

func absolute(t *testing.T, path string) string {
	t.Helper()
	path, err := filepath.Abs(filepath.Join(checkout, path))
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestScripts(t *testing.T) {
	folders := map[string]string{"EXAMPLES": "examples", "STUDIES": "testdata/studies", "SCALE": "testdata/scale", "SAVED": "cmd/parvc/testdata/saved"}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *update, RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			for name, folder := range folders {
				env.Setenv(name, absolute(t, folder))
			}
			env.Setenv("HOME", t.TempDir())
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "untimed": untimed, "json": isJSON},
	})
}

func exitCode(err error) int {
	if ended, ok := errors.AsType[*exec.ExitError](err); ok {
		return ended.ExitCode()
	} else if err != nil {
		return -1
	}
	return 0
}

// exits STATUS COMMAND... runs a command that must end with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	if err := ts.Exec(args[1], args[2:]...); strconv.Itoa(exitCode(err)) != args[0] {
		ts.Fatalf("want exit status %s, got %v", args[0], err)
	}
}

var times = regexp.MustCompile(`, [\d.]+ m?s\)|"seconds":[\d.e-]+`)

// untimed takes the times out of the last output.
func untimed(ts *testscript.TestScript, _ bool, _ []string) {
	_, err := ts.Stdout().Write(times.ReplaceAllFunc([]byte(ts.ReadFile("stdout")), func(time []byte) []byte {
		if time[0] == ',' {
			return []byte(")")
		}
		return []byte(`"seconds":0`)
	}))
	ts.Check(err)
}

// isJSON wants the last output to be one JSON value.
func isJSON(ts *testscript.TestScript, _ bool, _ []string) {
	output := []byte(ts.ReadFile("stdout"))
	if !json.Valid(output) {
		ts.Fatalf("the output is not JSON")
	}
	_, err := ts.Stdout().Write(output)
	ts.Check(err)
}
