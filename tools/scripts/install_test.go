//go:build install

// Package scripts tests the ways in which parvc reaches a machine that has no checkout of it.
package scripts

import (
	"debug/buildinfo"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/creack/pty"
)

const module = "github.com/parvc/parvc"

func run(t *testing.T, dir string, environment []string, argv ...string) string {
	t.Helper()
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), environment...)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", argv, err, output)
	}
	return strings.TrimSpace(string(output))
}

func checkVerifies(t *testing.T, binary, example string) {
	t.Helper()
	if output := run(t, t.TempDir(), nil, binary, "verify", example); !strings.Contains(output, "proved Mutex") {
		t.Errorf("%s says:\n%s", binary, output)
	}
}

func TestArchive(t *testing.T) {
	dir := t.TempDir()
	name := strings.TrimPrefix(run(t, "", nil, "./dist", dir, runtime.GOOS+"/"+runtime.GOARCH), "built ")
	run(t, dir, nil, "tar", "-xzf", name+".tar.gz")
	checkVerifies(t, filepath.Join(dir, name, "parvc"), filepath.Join(dir, name, "examples", "bakery.par"))
	shipped := []string{"editors/vim/syntax/par.vim", "editors/vscode/package.json", "licenses/go/LICENSE"}
	build, err := buildinfo.ReadFile(filepath.Join(dir, name, "parvc"))
	if err != nil || len(build.Deps) == 0 {
		t.Fatal("the binary lists no modules: ", err)
	}
	for _, linked := range build.Deps {
		shipped = append(shipped, "licenses/"+linked.Path)
	}
	for _, path := range shipped {
		if _, err := os.Stat(filepath.Join(dir, name, path)); err != nil {
			t.Error(err)
		}
	}
}

// TestNeedAsksBeforeSudo gives the script a machine on which it is not root, and whose programs only say that they ran.
func TestNeedAsksBeforeSudo(t *testing.T) {
	dir := t.TempDir()
	for name, script := range map[string]string{"id": "echo 1000", "sudo": "echo SUDO $* >&2", "apt-get": "echo APT >&2"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		answer string // empty for no terminal
		sudo   bool
	}{{"", false}, {"\n", false}, {"n\n", false}, {"y\n", true}} {
		cmd := exec.Command("./need", "no-such-program")
		cmd.Env = append(os.Environ(), "PATH="+dir+":"+os.Getenv("PATH"))
		if c.answer != "" {
			cmd.Stdin = typed(t, c.answer)
		}
		output, err := cmd.CombinedOutput()
		if err == nil || strings.Contains(string(output), "SUDO") != c.sudo || !strings.Contains(string(output), "`sudo apt-get install no-such-program`") {
			t.Errorf("after %q: %v\n%s", c.answer, err, output)
		}
	}
}

// typed is a terminal on which some text waits to be read.
func typed(t *testing.T, text string) *os.File {
	keyboard, terminal, err := pty.Open()
	if err == nil {
		_, err = keyboard.WriteString(text)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = errors.Join(keyboard.Close(), terminal.Close()) })
	return terminal
}

// TestGoInstall installs the last commit, with git told to find the module's repository here.
func TestGoInstall(t *testing.T) {
	root, dir := run(t, "", nil, "git", "rev-parse", "--show-toplevel"), t.TempDir()
	run(t, root, nil, "go", "mod", "download")
	cache := filepath.Join(run(t, "", nil, "go", "env", "GOMODCACHE"), "cache", "download")
	run(t, dir, []string{
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + root + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
		"GIT_ALLOW_PROTOCOL=file", "GOPRIVATE=" + module, "GONOPROXY=" + module, "GOSUMDB=off", "GOPROXY=file://" + cache,
		"GOBIN=" + dir, "CGO_ENABLED=0",
	}, "go", "install", "-trimpath", module+"/cmd/parvc@"+run(t, root, nil, "git", "rev-parse", "HEAD"))
	checkVerifies(t, filepath.Join(dir, "parvc"), filepath.Join(root, "examples", "bakery.par"))
}
